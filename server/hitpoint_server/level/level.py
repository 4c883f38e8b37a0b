"""One independent scene, with its profiles, actors and tick counter. It only delegates."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hitpoint_protocol.actors import Actor, ActorInfo, ColliderInfo
from hitpoint_protocol.commands import (
    Input,
    Move,
    MoveMany,
    RaycastMany,
    SetCells,
)
from hitpoint_protocol.errors import HitpointError, InvalidInput, NotFound
from hitpoint_protocol.levels import LevelSettings, LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.profiles import GroupInfo, Profile, ProfileInfo, default_profiles
from hitpoint_protocol.queries import Filter, Query, QueryResult
from hitpoint_server.collision.interest.interest_sets import interest_changes
from hitpoint_server.collision.scene import EVERY_BIT
from hitpoint_server.level.actors.cells import CellEditor
from hitpoint_server.level.actors.motions import Motions
from hitpoint_server.level.actors.publics import Publics
from hitpoint_server.level.channels import mask_of
from hitpoint_server.level.commands import Commands
from hitpoint_server.level.engine import Engine
from hitpoint_server.level.gc_pause import gc_paused
from hitpoint_server.level.movement.inputs import Inputs
from hitpoint_server.level.movement.requests import MovePacker
from hitpoint_server.level.movement.scenery import Scenery
from hitpoint_server.level.parsing import parse
from hitpoint_server.level.players import Players
from hitpoint_server.level.queries.parts import joined_with_parts
from hitpoint_server.level.queries.survey import Findings, Surveyed, survey
from hitpoint_server.level.refusals import within
from hitpoint_server.level.settling import Settling
from hitpoint_server.level.tick import NOBODY, Origin, Tick

_EVERYONE = 2**62
_ONE_ACTOR = (str, int, np.integer)


class Level:
    """The engine with no network. One thread at a time may use a level.

    `Level(dimensions=2)` takes what POST /levels takes. A refusal is a `HitpointError`, and has changed nothing.
    """

    def __init__(
        self,
        dimensions: int,
        profiles: Mapping[str, Profile | Mapping[str, Any]] | None = None,
        *,
        limits: LevelLimits | None = None,
        **settings: Any,
    ) -> None:
        self._build(parse(LevelSpec, {"dimensions": dimensions, "profiles": profiles, **settings}), limits, None)

    @classmethod
    def from_spec(
        cls,
        spec: LevelSpec | Mapping[str, Any],
        limits: LevelLimits | None = None,
        original: "Level | None" = None,
        *,
        tick: int = 0,
    ) -> Self:
        """From a level file's contents. With an `original`, it is a copy of that level, and `spec` adds to it.

        A level that is no copy numbers its ticks on from `tick`.
        """
        level = cls.__new__(cls)
        level._build(parse(LevelSpec, spec), limits, original, tick)
        return level

    def _build(self, spec: LevelSpec, limits: LevelLimits | None, original: "Level | None", tick: int = 0) -> None:
        if spec.copy_of is not None and original is None:
            raise InvalidInput.at(
                "copy_of", "with no server, pass the level itself: Level.from_spec(spec, original=...)"
            )
        dimensions = original.dimensions if original else spec.dimensions
        if dimensions is None or spec.dimensions not in (None, dimensions):
            raise InvalidInput.at("dimensions", f"the original has {dimensions}" if original else "give 2 or 3")
        self.dimensions: int = dimensions
        self.limits: LevelLimits = limits or (original.limits if original else LevelLimits())
        self._engine: Engine = Engine(dimensions, self.limits, original._engine if original else None)
        if original is None:
            self._engine.start_after(tick)
        self._commands = Commands(self._engine)
        self.prepare, self.apply_all = self._commands.prepare, self._commands.apply_all
        self.motions: Motions = Motions(self._engine)
        self.move_packer: MovePacker = self._engine.moves.packer
        self.handles_by_id: Mapping[str, int] = self._engine.directory.handles
        self.owners: Mapping[int, str] = self._engine.directory.owners
        """By handle, for the actors that have one."""
        self.controlled: Container[int] = self._engine.controllers.entries
        self.inputs: Inputs = self._engine.inputs
        self.note_stances = self._engine.controllers.note_stances
        self.scenery: Scenery = self._engine.scenery
        self.cells: CellEditor = self._engine.cells
        self.publics: Publics = self._engine.directory.publics
        self.players: Players = self._engine.players
        self.settling: Settling = Settling(self._engine)
        self.query_budget = self._engine.queries.budget
        self.owed_tests, self.dismantle = self._engine.moves.owed, self._engine.dismantle
        self.size_of = self._engine.directory.size_of
        self.interest_changes = partial(interest_changes, self._engine.scene.world)
        inherited = dict(original.settings) if original else {}
        self._commands.prepare_settings(inherited | {name: getattr(spec, name) for name in spec.model_fields_set})()
        profiles = spec.profiles if spec.profiles is not None else {} if original else default_profiles()
        with within("profiles"):
            self._engine.channels.prepare_set(profiles)()
        with within("actors"), gc_paused(len(spec.actors)):
            self._engine.editor.add(spec.actors, listed=True)()

    @property
    def tick(self) -> int:
        """The number of the last tick, and before the first, the one that it numbers on from."""
        return self._engine.scene.frame_store.tick

    @property
    def settings(self) -> LevelSettings:
        return self._engine.settings

    def spawn(self, actors: Iterable[Actor | Mapping[str, Any]]) -> NDArray[np.int64]:
        """Adds all of them or none, and gives their handles."""
        given = [actors] if isinstance(actors, Actor | Mapping) else list(actors)
        with gc_paused(len(given)):
            return np.array(self._engine.editor.add(parse(list[Actor], given), listed=True)()["handles"], np.int64)

    def despawn(self, *actors: str | int | Iterable[str | int]) -> None:
        """Removes all of them or none. Each is an id or a handle, or a list or an array of those."""
        named = list(chain.from_iterable((it,) if isinstance(it, _ONE_ACTOR) else it for it in actors))
        by_id = self._engine.directory.handles.get
        handles = [(type(actor) is str and by_id(actor)) or self._handle(actor) for actor in named]
        self._engine.actors.remove(list(dict.fromkeys(handles)))

    def move(self, actor: str, position: Sequence[float] | None = None, **fields: Any) -> dict[str, Any]:
        """Takes the fields of a `move` command. The result has a `correction` if the rules changed the move."""
        return self.apply(parse(Move, {"actor": actor, "position": position, **fields}))

    def input(self, actor: str, direction: Sequence[float] | None = None, **fields: Any) -> None:
        """Takes the fields of an `input` command. A step runs it."""
        self.apply(parse(Input, {"actor": actor, "direction": direction, **fields}))

    def set_cells(self, actor: str, cells: Any, collider: str | None = None) -> None:
        """Changes tiles or a heightfield's heights. Each cell is a column, a row and a value."""
        listed = cells.tolist() if isinstance(cells, np.ndarray) else cells
        self.apply(parse(SetCells, {"actor": actor, "collider": collider, "cells": listed}))

    def move_many(
        self, handles: ArrayLike, positions: Any, rotations: Any = None, *, scales: Any = None, teleport: bool = False
    ) -> None:
        """Makes all of the moves or none. Their corrections come in the next tick."""
        numbers = np.asarray(handles)
        if numbers.ndim != 1 or (numbers.size and numbers.dtype.kind not in "iu"):
            raise InvalidInput.at("handles", "give a flat array of the integers that `spawn` returned")
        moves = MoveMany(numbers, positions, rotations, scales, teleport=teleport)
        self._engine.moves.by_handle(moves, NOBODY, all_or_nothing=True)

    def step(self) -> Tick:
        return self._engine.step()

    def contacts(self) -> Tick:
        """The pairs that touched at the last tick, as enters."""
        return self._engine.contacts()

    def survey(self, told: Surveyed) -> Findings:
        """The colliders that have come, gone or moved since `told` was last passed here."""
        return survey(self._engine, told)

    def query(self, query: Query | Mapping[str, Any]) -> QueryResult:
        return QueryResult.model_validate(self._commands.ask(parse(Query, query, tagged=True)))

    def raycast_many(
        self, origins: Any, directions: Any, max_distance: Any = np.inf, *, parts: bool = False, **narrowed: Any
    ) -> NDArray[Any]:
        """The nearest hit of each ray. It takes `groups`, `ignore` and `at_tick`. A miss has an infinite distance.

        With `parts`, each record also has the fields of the protocol's `PART`: `column`, `row` and `value`.
        """
        rays = RaycastMany(origins, directions, max_distance, parse(Filter, narrowed))
        result = self._engine.queries.rays(rays, with_parts=parts)
        hits: NDArray[Any] = result["rays"]
        return joined_with_parts(hits, result.get("parts")) if parts else hits

    def apply(self, command: Any, origin: Origin = NOBODY) -> dict[str, Any]:
        """Takes a batch's command, as a model or as JSON, or one of `level.edits`. Gives its result."""
        return self.prepare(command, origin)()

    def redo(self, edit: Any) -> dict[str, Any]:
        """Applies an edit that was accepted before a restart, whether or not there is room for it now."""
        self._engine.editor.needs_room = False
        try:
            return self.apply(edit)
        finally:
            self._engine.editor.needs_room = True

    def correct(self, handle: int, origin: Origin, refusal: HitpointError) -> dict[str, Any]:
        """The correction for a player's move that was refused. The next tick has it too."""
        return self._engine.correct(handle, origin, refusal)

    def waiting_signals(self) -> list[tuple[Origin, dict[str, Any]]]:
        """Those that the next tick will have."""
        return self._engine.waiting_signals()

    def restore_signal(self, origin: Origin, message: dict[str, Any]) -> None:
        """Takes one of another level's `waiting_signals`."""
        self._engine.restore_signal(origin, message)

    @property
    def overloaded_by(self) -> str | None:
        """The name of the limit that the last tick's pass went over."""
        return self._engine.scene.collision_pass.overloaded_by

    @property
    def collider_count(self) -> int:
        return self._engine.actors.collider_count

    @property
    def names_version(self) -> object:
        """It differs after an actor or a channel has come or gone."""
        directory = self._engine.directory
        return directory.births, len(directory.handles), self._engine.channels.by_name

    def note_owners_in(self, changed: set[str]) -> None:
        """From now on, each subject that gains or loses an actor is added to this set."""
        self._engine.directory.changed_owners = changed

    def counts(self) -> dict[str, int]:
        engine = self._engine
        contacts = engine.scene.collision_pass.contact_count
        return {
            "actors": len(engine.directory.handles),
            "colliders": engine.actors.collider_count,
            "contacts": contacts,
        }

    def actor(self, actor_id: str) -> ActorInfo:
        return self._engine.reader.infos([self.handle_of(actor_id)])[0]

    def collider(self, actor_id: str, name: str) -> ColliderInfo:
        row = self._engine.directory.row_of(self.handle_of(actor_id), name)
        return ColliderInfo.model_validate(next(self._engine.reader.colliders([row], in_full=True)))

    def actors(
        self, group: str | int | None = None, after: int = -1, limit: int = 100
    ) -> tuple[list[ActorInfo], int | None]:
        """A page of actors, oldest first, and the `after` of the next page."""
        channels = EVERY_BIT if group is None else mask_of([self.order_of(group)])
        handles, following = self._engine.directory.page(channels, after, limit)
        return self._engine.reader.infos(handles.tolist()), following

    def profile(self, group: str | int) -> ProfileInfo:
        return self._engine.channels.profile(self._engine.channels.addressed(group))

    def profiles(self) -> list[ProfileInfo]:
        return [self.profile(name) for name in self._engine.channels.by_name]

    def groups(self) -> list[GroupInfo]:
        return self._engine.channels.groups()

    def order_of(self, group: str | int) -> int:
        return self._engine.channels.named(group, "group").order

    def export(self, *, arrays: bool = False) -> dict[str, Any]:
        """A level file's contents. With `arrays`, a shape's large tables are left as NumPy arrays."""
        return self.head() | {"actors": self.describe_actors(self._engine.directory.handles.values(), arrays=arrays)}

    def head(self) -> dict[str, Any]:
        """All of a level file but its actors."""
        profiles = {profile.channel: _in_level_file(profile) for profile in self.profiles()}
        return {"format": 1, "dimensions": self.dimensions, **self.settings.to_json(), "profiles": profiles}

    def describe_actors(
        self, handles: Iterable[int], *, arrays: bool = False, in_full: bool = False
    ) -> list[dict[str, Any]]:
        """Those that are alive, as JSON that `spawn` takes, or with `in_full` as JSON of `ActorInfo`s."""
        living = [int(handle) for handle in handles if self._engine.directory.is_alive(int(handle))]
        with gc_paused(sum(map(self._engine.directory.collider_count, living))):
            return self._engine.reader.actors(living, in_full=in_full, arrays=arrays)

    def handle_of(self, actor_id: str, collider: str | None = None) -> int:
        directory = self._engine.directory
        handle = directory.handle_of(actor_id)
        return handle if collider is None else directory.collider_handle(directory.row_of(handle, collider))

    def find(self, actor_id: str) -> int | None:
        return self._engine.directory.handles.get(actor_id)

    def id_of(self, handle: int) -> str | None:
        directory = self._engine.directory
        return directory.first_label(handle).actor if directory.is_alive(handle) else None

    def owned_by(self, subject: str) -> list[int]:
        return list(self._engine.directory.owned.get(subject, ()))

    def handles(self, orders: Iterable[int] | None = None) -> NDArray[np.int64]:
        """Of every actor, or of those with a collider in one of these groups. Oldest first."""
        return self._engine.directory.page(EVERY_BIT if orders is None else mask_of(orders), -1, _EVERYONE)[0]

    def poses(self, handles: ArrayLike) -> NDArray[Any]:
        """Records of `alive`, `position`, `rotation`, `scale`, and `changed`: the first tick with its last change."""
        return self._engine.directory.poses(handles, self.dimensions)

    def _handle(self, actor: str | int) -> int:
        if isinstance(actor, str):
            return self.handle_of(actor)
        if not self._engine.directory.is_alive(int(actor)):
            raise NotFound("stale_handle", f"no actor has the handle {actor}; to name one by its id, give text")
        return int(actor)


def _in_level_file(profile: ProfileInfo) -> dict[str, Any]:
    """The fields of sight are left out where they have their defaults, as they do in most profiles."""
    return profile.model_dump(exclude={"channel"}, exclude_defaults=True)
