"""Keeps the table of controlled actors: their built controllers, their input buffers and their stances."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from hitpoint_protocol.controllers import Controller
from hitpoint_protocol.errors import Conflict, quoted
from hitpoint_protocol.levels import LevelSettings
from hitpoint_server.collision.movement.controlling import list_outdated
from hitpoint_server.collision.movement.input_buffer import NO_N, Controlled, Controls, QueuedInput
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import SLOT_MASK, Word
from hitpoint_server.compiled import Span
from hitpoint_server.level.actors.plans import ColliderPlan, Movement, Planner
from hitpoint_server.level.actors.reader import ActorReader
from hitpoint_server.level.actors.table import ActorTable
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.movement.controller_plans import BuiltController, Overrides, overrides_of
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import Origin

_REVIEW_SECONDS = 2.0
"""How long a buffer has to have been too deep before it is shortened."""


@dataclass(slots=True)
class Entry:
    """What Python keeps for one row, including all that the row points at."""

    handle: int
    slot: int
    movement: Movement
    stance_numbers: dict[str | None, int] = field(default_factory=dict)
    overrides: list[Overrides] = field(default_factory=list)
    """By the number of the stance."""
    stance: str | None = None
    replaced: Overrides = field(default_factory=dict)
    """What its colliders had in the fields that its stance has overridden."""
    built: BuiltController | None = None
    ring: Span[QueuedInput] = field(default_factory=lambda: Span.zeros(QueuedInput, 0))
    stance_name: Span[Word] | None = None
    data: dict[int, tuple[Any, Origin]] = field(default_factory=dict)
    """Of the waiting inputs that have any, by `n`."""

    @property
    def model(self) -> Controller:
        assert self.movement.controller is not None
        return self.movement.controller


class Controllers:
    def __init__(
        self,
        scene: Scene,
        space: Space,
        channels: Channels,
        planner: Planner,
        reader: ActorReader,
        actors: ActorTable,
        rule_table: RuleTable,
    ) -> None:
        self._world, self._space, self._channels, self._planner = scene.world, space, channels, planner
        self._reader, self._actors, self._rule_table = reader, actors, rule_table
        self.controls = Controls()
        self.entries: dict[int, Entry] = {}
        """By actor handle. It is always this one object, so others may keep it."""
        self.by_slot: dict[int, Entry] = {}
        self.slots: dict[int, int] = {}
        """By actor handle. It is replaced and never changed, so a tick can keep it."""
        self.builds = 0
        """Goes up whenever a controller is built, or an actor loses its own."""
        self.restanced: set[int] | None = None
        """If it is set, each actor that changes its stance is added to it."""
        self._free: list[int] = []
        self._profiles: object = None
        actors.on_controllers_changed, reader.describe_controlled = self._follow_rules, self._describe

    def fill_from(self, original: "Controllers") -> None:
        """A copy has the original's stances and velocities, and none of its inputs."""
        for source in original.entries.values():
            entry, was = self._add(source.handle, source.movement), original.controls.rows.array[source.slot]
            kept = replace(source, slot=entry.slot, ring=entry.ring, data={})
            self.entries[entry.handle] = self.by_slot[entry.slot] = kept
            self._name_stance(kept)
            self._build(kept)
            for name in ("velocity", "momentum", "coyote_ticks", "jumping"):
                self.controls.rows.array[name][entry.slot] = was[name]
        self.slots = {handle: entry.slot for handle, entry in self.entries.items()}

    def configure(self, settings: LevelSettings) -> None:
        self.controls.grace = math.ceil(round(settings.input_grace * settings.tick_rate, 6))
        self.controls.review_ticks, self._profiles = math.ceil(_REVIEW_SECONDS * settings.tick_rate), None
        for entry in self.entries.values():
            self._fit_ring(entry)

    def note_stances(self) -> set[int]:
        """From now on, each actor that changes its stance is added to the set that this gives."""
        self.restanced = restanced = set[int]()
        return restanced

    def refresh(self) -> None:
        """Builds again each controller that an edit has outdated. It changes nothing that a level shows."""
        if self._profiles is not self._channels.by_name:
            self._profiles, outdated = self._channels.by_name, list(self.by_slot)
        else:
            outdated = self.controls.listed.array[: list_outdated(self._world, self.controls)].tolist()
        for slot in outdated:
            self._build(self.by_slot[slot])

    def apply_stance(self, entry: Entry, stance: str | None) -> None:
        """Gives the actor's colliders that stance's overrides, in place of its last one's."""
        wanted = entry.overrides[entry.stance_numbers[stance]]
        if wanted or entry.replaced:
            actor = self._reader.plan(entry.handle)
            given = [
                it for it in self._as_given(entry, actor.colliders) if it.name in wanted or it.name in entry.replaced
            ]
            self._actors.put_colliders(entry.handle, actor, [it._replace(**wanted.get(it.name, {})) for it in given])
            entry.replaced = {
                it.name: {name: getattr(it, name) for name in wanted[it.name]} for it in given if it.name in wanted
            }
        entry.stance = stance
        self._name_stance(entry)
        if self.restanced is not None:
            self.restanced.add(entry.handle)

    def check_channel_is_free(self, group: str | int) -> None:
        channel = self._channels.addressed(group)
        for entry in self.entries.values():
            for name, stance in entry.model.stances.items():
                if channel in map(self._channels.named, stance.within or ()):
                    actor = quoted(self._reader.pose(entry.handle)["actor"])
                    detail = (
                        f"stance {quoted(name)} of actor {actor} is `within` this channel; change its controller first"
                    )
                    raise Conflict("channel_in_use", detail)

    def check_collider_is_free(self, handle: int, collider: str) -> None:
        for name, stance in self.entries[handle].model.stances.items() if handle in self.entries else ():
            if collider in (stance.colliders or ()):
                raise Conflict(
                    "collider_in_use", f"stance {quoted(name)} changes this collider; change the controller first"
                )

    def _follow_rules(self) -> None:
        """For the actors that have gained, changed or lost a controller."""
        changed, self._rule_table.recontrolled = self._rule_table.recontrolled, {}
        for handle in changed:
            entry, rules = self.entries.get(handle), self._rule_table.entries.get(handle)
            if rules is None or rules.movement.controller is None:
                if entry is not None:
                    self._remove(entry, is_alive=rules is not None)
            elif entry is None:
                self._take_controller(self._add(handle, rules.movement), rules.movement, rules.movement.stance)
            elif rules.movement.controller is not entry.model:
                stance = entry.stance
                self.apply_stance(entry, None)
                self._take_controller(entry, rules.movement, stance)
            elif (rules.movement.character, rules.movement.ignore) != (entry.movement.character, entry.movement.ignore):
                entry.movement = rules.movement
                self._build(entry)
        if self.slots.keys() != self.entries.keys():
            self.slots = {handle: entry.slot for handle, entry in self.entries.items()}

    def _add(self, handle: int, movement: Movement) -> Entry:
        controls, slot = self.controls, self._free.pop() if self._free else len(self.by_slot)
        controls.rows, controls.slots = (
            controls.rows.at_least(slot + 1),
            controls.slots.at_least((handle & SLOT_MASK) + 1),
        )
        controls.listed = controls.listed.at_least(len(controls.rows) + 1)
        row, controls.slots[handle & SLOT_MASK] = controls.rows.array[slot], slot
        row["actor"], row["signalled"], row["buffer"]["last_accepted"] = handle, NO_N, NO_N
        entry = self.entries[handle] = self.by_slot[slot] = Entry(handle, slot, movement)
        self._fit_ring(entry)
        return entry

    def _remove(self, entry: Entry, is_alive: bool) -> None:
        if is_alive:
            self.apply_stance(entry, None)
        self.controls.rows.array[entry.slot] = np.zeros((), Controlled.dtype)
        del self.entries[entry.handle], self.by_slot[entry.slot]
        self._free.append(entry.slot)
        self.builds += 1

    def _take_controller(self, entry: Entry, movement: Movement, stance: str | None) -> None:
        """Stances go by name: the actor, and its waiting inputs, keep those that the new controller has too."""
        before, entry.movement = list(entry.stance_numbers), movement
        entry.stance_numbers = {name: number for number, name in enumerate((None, *entry.model.stances))}
        entry.overrides = [
            {},
            *(overrides_of(it, self._planner.collider_changes) for it in entry.model.stances.values()),
        ]
        waiting = entry.ring.array["pressed"]["stance"]
        waiting[:] = np.array([entry.stance_numbers.get(name, 0) for name in before or [None]])[waiting]
        self.apply_stance(entry, stance if stance in entry.stance_numbers else None)
        self._build(entry)

    def _name_stance(self, entry: Entry) -> None:
        name, row = (entry.stance or "").encode(), self.controls.rows.array[entry.slot]
        entry.stance_name = words = Span[Word](np.frombuffer(name + bytes(-len(name) % 8), Word.dtype))
        row["stance"] = row["applied_stance"] = entry.stance_numbers[entry.stance]
        row["stance_name"], row["stance_name_bytes"], row["named_ground"] = (words.address, len(words)), len(name), -1

    def _fit_ring(self, entry: Entry) -> None:
        buffer, length = self.controls.rows.array[entry.slot]["buffer"], max(self.controls.grace, 1)
        if len(entry.ring) != length:
            waiting = np.roll(entry.ring.array, -buffer["first"])[: buffer["count"]][-length:]
            entry.ring = Span.zeros(QueuedInput, length)
            entry.ring.array[: len(waiting)] = waiting
            buffer["ring"], buffer["first"], buffer["count"] = (entry.ring.address, length), 0, len(waiting)

    def _build(self, entry: Entry) -> None:
        actor = self._reader.plan(entry.handle)
        given = self._as_given(entry, actor.colliders)
        colliders = [[it._replace(**overrides.get(it.name, {})) for it in given] for overrides in entry.overrides]
        colliders[entry.stance_numbers[entry.stance]] = actor.colliders
        walker = self._space.walker(entry.movement.character)
        entry.built = BuiltController(entry.model, colliders, walker, actor.enabled, self._world, self._channels)
        row, self.builds = self.controls.rows.array[entry.slot], self.builds + 1
        row["controller"], row["stance_count"] = entry.built.struct.address, len(colliders)

    def _as_given(self, entry: Entry, colliders: Iterable[ColliderPlan]) -> list[ColliderPlan]:
        """Without the stance. A field that has been edited since the stance was taken keeps that edit."""
        overrides, given = entry.overrides[entry.stance_numbers.get(entry.stance, 0)], []
        for collider in colliders:
            fields = dict(entry.replaced.get(collider.name, {}))
            for name in [name for name in fields if name != "kept"]:
                if _comparable(getattr(collider, name)) != _comparable(overrides[collider.name][name]):
                    del fields[name]
            given.append(
                collider._replace(**{name: it for name, it in fields.items() if name != "kept" or "built" in fields})
            )
        return given

    def _describe(self, handle: int, actor: dict[str, Any], in_full: bool) -> None:
        """An actor's document has its colliders as they were given, and its stance, so that it can be added again."""
        entry, space = self.entries[handle], self._space
        actor.pop("stance", None)
        actor |= {"stance": entry.stance} if entry.stance is not None else {}
        actor |= {"n": int(self.controls.rows.array["n"][entry.slot])} if in_full else {}
        given = self._as_given(entry, self._reader.plan(handle).colliders) if entry.replaced else []
        for collider, plan in zip(actor["colliders"], given, strict=False):
            shown = {
                "built": ("shape", plan.built.describe()),
                "offset": ("offset", space.shown(plan.offset)),
                "orientation": ("rotation", space.shown_rotation(*plan.orientation)),
                "enabled": ("enabled", plan.enabled),
            }
            collider.update(shown[name] for name in entry.replaced.get(plan.name, ()) if name in shown)


def _comparable(value: Any) -> Any:
    """A simple shape is built anew each time that it is read."""
    return (value.shape, value.axis_aligned) if hasattr(value, "axis_aligned") else value
