"""A level's parts, wired together, and the phases of its tick."""

import math
from collections import Counter
from typing import Any

import numpy as np

from hitpoint_protocol.actors import ActorPatch
from hitpoint_protocol.commands import Impulse, Signal, Update
from hitpoint_protocol.errors import HitpointError, InvalidInput, TooMany
from hitpoint_protocol.levels import LevelSettings
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.collision.contacts.outcome import Outcome
from hitpoint_server.collision.movement import flight
from hitpoint_server.collision.scene import EVERY_BIT, Scene
from hitpoint_server.collision.state.edits import retest_channels
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.vectors import add
from hitpoint_server.level.actors.cells import CellEditor
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.editor import Editor
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.actors.plans import Planner
from hitpoint_server.level.actors.reader import ActorReader
from hitpoint_server.level.actors.table import ActorTable
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.movement.controllers import Controllers
from hitpoint_server.level.movement.dynamics import Dynamics
from hitpoint_server.level.movement.inputs import Inputs
from hitpoint_server.level.movement.moves import Moves
from hitpoint_server.level.movement.room import RoomCheck
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.movement.scenery import Scenery
from hitpoint_server.level.players import Players
from hitpoint_server.level.queries.explain import Explainer
from hitpoint_server.level.queries.queries import Queries
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY, Notice, Origin, Tick

_LABEL_FIELDS = ("label_a", "label_b")

# A level that isn't ticking would otherwise gather signals without end.
_MOST_SIGNALS = 100_000


class Engine:
    def __init__(self, dimensions: int, limits: LevelLimits, original: "Engine | None" = None) -> None:
        self.space = space = Space(dimensions, limits)
        self.scene = scene = Scene(dimensions, limits)
        self.labels: Labels = original.labels.copy() if original else Labels()
        self.channels = channels = Channels(scene.world, scene.collision_pass.occlusion, limits.max_channels)
        self.directory = directory = ActorDirectory(scene, self.labels)
        self.rule_table = rule_table = RuleTable(scene, space)
        self.actors = ActorTable(scene, self.labels, directory, rule_table, limits.max_colliders)
        self.reader = ActorReader(scene, space, channels, self.labels, directory, rule_table)
        self.moves = Moves(scene, space, self.labels, directory, rule_table)
        room = RoomCheck(scene, space, self.labels, directory, self.moves.add_corrections)
        planner = Planner(space, channels)
        self.editor = Editor(self.actors, directory, planner, self.reader, room)
        self.cells = CellEditor(scene, space, self.labels, directory, self.reader, self.actors)
        self.dynamics = Dynamics(scene, space, self.labels, rule_table)
        self.controllers = Controllers(scene, space, channels, planner, self.reader, self.actors, rule_table)
        self.inputs = Inputs(scene, space, directory, self.controllers, self._signal_input)
        self.scenery = Scenery(scene, self.labels, directory, self.controllers, self.inputs)
        self.queries = Queries(scene, space, channels, self.labels, directory, rule_table, self.reader)
        self.explainer = Explainer(scene, space, channels, self.labels, directory, rule_table, self.queries.budget)
        self.players = Players(space)
        self.settings = LevelSettings()
        self._signals: list[Notice] = []
        self._signals_by: Counter[str] = Counter()
        self._ended: Span[int] = Span.empty(int, 0)
        self._history_ticks = self._start_tick = 0
        if original:
            scene.fill_from(original.scene)
            channels.install(original.channels.by_name)
            directory.fill_from(original.directory)
            rule_table.fill_from(original.rule_table)
            self.actors.fill_from(original.actors)
            self.configure(original.settings)
            self.controllers.fill_from(original.controllers)

    def start_after(self, tick: int) -> None:
        """Numbers the ticks on from that one. It has to come before anything is added."""
        frame_store = self.scene.frame_store
        self._start_tick = frame_store.tick = frame_store.oldest_tick = tick
        self.scene.world.history.open = tick + 1

    def check_settings(self, settings: LevelSettings) -> None:
        limits = self.space.limits
        for field, limit in (("tick_rate", "max_tick_rate"), ("exit_margin", "max_size"), ("skin", "max_size")):
            if getattr(settings, field) > getattr(limits, limit):
                message = f"it is more than {limit}, which is {getattr(limits, limit):.10g}"
                raise InvalidInput.at(field, message, "limit_exceeded")

    def configure(self, settings: LevelSettings) -> None:
        world = self.scene.world
        if settings.exit_margin < self.settings.exit_margin:
            retest_channels(world, EVERY_BIT)
        world.tick_seconds, world.exit_margin = 1.0 / settings.tick_rate, settings.exit_margin
        world.skin, self.settings = settings.skin, settings
        self._history_ticks = math.ceil(round(settings.history_seconds * settings.tick_rate, 6))
        self.scene.collision_pass.occlusion.note_tick_rate(settings.tick_rate)
        self.controllers.configure(settings)

    def step(self) -> Tick:
        scene, frame_store, has_rules = self.scene, self.scene.frame_store, bool(self.rule_table.entries)
        number = frame_store.tick + 1
        run_inputs = self.inputs.run if self.controllers.entries else None
        corrections, (flown, crushes) = self.moves.take_corrections(), self.dynamics.advance(run_inputs)
        crushed = [self._crushed(*handles) for handles in crushes] if crushes else ()
        if self.scenery.feeds:
            self.scenery.note_changes()
        outcome = scene.collision_pass.run()
        if scene.scenery_channels:
            scene.part_labeller.relabel(outcome, scene.scenery_channels)
        self.actors.last_pass = number
        if flown:
            corrections.append(flown)
        signals = self._take_signals() if self._signals else ()
        despawned = self._despawn([(handle, "hit") for handle in outcome.spent]) if outcome.spent else []
        if has_rules:
            despawned += self._age()
        scene.bvh_builder.tidy()
        # There is nothing to rewind to before the first tick.
        frame_store.close_frame(self._history_ticks if number > self._start_tick + 1 else 0)
        scene.snapshots.forget_before(frame_store.oldest_tick)
        self.labels.release_retired(number, frame_store.oldest_tick)
        labels = self.labels.share(outcome.events, _LABEL_FIELDS, number, scene.part_labeller.latest)
        messages, players = self.players.take_news() if self.players.has_news else ((), ())
        tick = Tick(number, outcome, labels, corrections, despawned, signals, crushed, messages, players)
        tick.part_contacts = scene.part_labeller.latest
        if self.controllers.entries:
            tick.packed_states = self.inputs.states()
        if self.scenery.feeds:
            self.scenery.after_tick(outcome.events[outcome.exits :])
        return tick

    def skip_history(self, ticks: int) -> None:
        """Numbers on past ticks in which nothing changed, and lets go of what is then too old to rewind to."""
        frame_store = self.scene.frame_store
        frame_store.skip(ticks, self._history_ticks)
        self.actors.last_pass = frame_store.tick
        self.scene.snapshots.forget_before(frame_store.oldest_tick)
        self.labels.release_retired(frame_store.tick, frame_store.oldest_tick)

    def dismantle(self) -> None:
        """For a level that will never be used again: frees most of its objects, without holding the interpreter."""
        self.labels.clear()
        for table in (self.directory.handles, self.rule_table.entries):
            while table:
                table.popitem()

    def contacts(self) -> Tick:
        contacts, number = self.scene.collision_pass.contacts(), self.scene.frame_store.tick
        parts = self.scene.part_labeller.latest
        tick = Tick(
            number, Outcome(contacts, 0, len(contacts)), self.labels.share(contacts, _LABEL_FIELDS, number, parts)
        )
        tick.part_contacts = parts
        return tick

    def signal(self, command: Signal, origin: Origin) -> None:
        handle = self.directory.handle_of(command.actor)
        if len(self._signals) == _MOST_SIGNALS:
            raise TooMany("limit_exceeded", f"{_MOST_SIGNALS:,} signals are already waiting for the next tick")
        if origin.player is not None:  # So that one player can't use up the room of all.
            self._signals_by[origin.player] += 1
            if self._signals_by[origin.player] > _MOST_SIGNALS // 20:
                raise TooMany(
                    "limit_exceeded", f"{_MOST_SIGNALS // 20:,} of your signals are waiting for the next tick"
                )
        message = self.reader.pose(handle) | {"data": self.space.data(command.data)}
        if origin.player is not None:
            message["subject"] = origin.player
        if command.view_tick is not None:
            message["view_tick"] = command.view_tick
        self._signals.append(self._notice(handle, origin, message))

    def add_impulse(self, command: Impulse) -> None:
        handle = self.directory.handle_of(command.actor)
        if handle in self.controllers.entries:
            return self.inputs.add_impulse(handle, command.velocity)
        now = self.space.vector("velocity", self.rule_table.read(handle).velocity)
        velocity = self.space.shown(add(now, self.space.vector("velocity", command.velocity)))
        self.editor.update(Update(actor=command.actor, set=ActorPatch(velocity=tuple(velocity))))()
        return None

    def waiting_signals(self) -> list[tuple[Origin, dict[str, Any]]]:
        return [(signal.origin, signal.message) for signal in self._signals]

    def restore_signal(self, origin: Origin, message: dict[str, Any]) -> None:
        handle = self.directory.handles.get(message["actor"], 0)
        self._signals.append(Notice(handle, 0, self.directory.owners.get(handle), origin, message))

    def correct(self, handle: int, origin: Origin, refusal: HitpointError) -> dict[str, Any]:
        """Says where an actor really is, now and in the next tick, after a player's move of it was refused."""
        message = self.reader.pose(handle) | {"reason": "too_fast" if isinstance(refusal, TooMany) else "blocked"}
        del message["scale"]
        message |= {
            "refused": refusal.code,
            "seq": origin.seq,
            "hits": [],
            **self.reader.footing(handle),
        }
        self.moves.add_corrections([self._notice(handle, origin, message)])
        return message

    def _signal_input(self, handle: int, fields: dict[str, Any], origin: Origin) -> None:
        subject = {} if origin.player is None else {"subject": origin.player}
        self._signals.append(self._notice(handle, origin, self.reader.pose(handle) | fields | subject))

    def _take_signals(self) -> list[Notice]:
        """A player's gets the pose that this tick has, or it could step out, fire and step back without being seen."""
        signals, self._signals = self._signals, []
        self._signals_by.clear()
        for signal in signals:
            if signal.origin.player is not None and self.directory.is_alive(signal.actor):
                signal.message.update(self.reader.pose(signal.actor))
        return signals

    def _crushed(self, handle: int, by: int) -> Notice:
        actor, crusher = self.directory.first_label(handle).actor, self.directory.first_label(by).actor
        return self._notice(handle, NOBODY, {"actor": actor, "by": crusher})

    def _age(self) -> list[Notice]:
        if not self.rule_table.entries:
            return []
        self._ended = self._ended.scratch(len(self.rule_table.entries))
        ended = self._ended.array[: flight.age(self.scene.world, self._ended)].tolist()
        return self._despawn([(abs(handle), "lifetime" if handle > 0 else "out_of_bounds") for handle in ended])

    def _despawn(self, doomed: list[tuple[int, str]]) -> list[Notice]:
        if not doomed:
            return []
        labels, channels = self.actors.remove([handle for handle, _ in doomed])
        return [
            Notice(handle, bits, label.owner, NOBODY, {"actor": label.actor, "reason": reason})
            for (handle, reason), label, bits in zip(doomed, labels, channels.tolist(), strict=True)
        ]

    def _notice(self, handle: int, origin: Origin, message: dict[str, Any]) -> Notice:
        label = self.directory.first_label(handle)
        channels = 1 << self.channels.by_name[label.channel].order
        if handle in self.directory.rows_by_name:
            channels = int(self.directory.read([handle]).array["channels"].view(np.uint64)[0])
        return Notice(handle, channels, label.owner, origin, message)
