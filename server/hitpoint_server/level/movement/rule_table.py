"""Keeps the table of movement rules, for the few actors that have any."""

import math
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s
from typing import Any, NamedTuple, cast

import numpy as np

from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import BULLET, DISCRETE, IGNORES, SLOT_MASK, Rules
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.level.actors.plans import NO_MOVEMENT, Movement
from hitpoint_server.level.actors.slots import Slots
from hitpoint_server.level.space import Space

_RULES = Packer(Rules)
_SIZE = Rules.dtype.itemsize
_GIVEN_BYTES = cast(Any, Rules.dtype.fields)["grounded"][1]
"""The fields from here on are the kernels' own, and an edit leaves them as they are."""
_AT_REST = (False, False, 0, 0, 0, 0, 0.0, 0.0, math.inf, 0, 0.0, 0.0, 0.0)
_FALL_SPEEDS = 10
"""A character's `max_fall_speed`, in multiples of its `max_speed`, unless it is given."""


def hash_each(ids: Iterable[str]) -> Span[int]:
    """`ignore` goes by these, so it can name an actor that doesn't exist yet, or that is made again."""
    digests = b"".join([blake2s(each.encode()).digest() for each in ids])
    return Span(np.frombuffer(digests, np.int64)[::4].copy())


@lru_cache(256)
def _sorted_hashes(ids: tuple[str, ...]) -> Span[int]:
    return Span(np.sort(hash_each(ids).array))


def hash_ids(ids: Iterable[str]) -> Span[int]:
    return _sorted_hashes(tuple(ids))


def flags_of(movement: Movement) -> int:
    continuous = movement.despawn_on_enter if movement.continuous is None else movement.continuous
    return DISCRETE * (not continuous) | BULLET * movement.despawn_on_enter | IGNORES * bool(movement.ignore)


@lru_cache(256)
def _shared(*fields: Any) -> Movement:
    return Movement(*fields)


def _without_state(movement: Movement) -> Movement:
    """The table has the velocity and the lifetime. Without them most bullets are alike, and can share one object."""
    continuous, velocity, acceleration, lifetime, *rest = movement
    if movement.character is not None or movement.bounce is not None or movement.controller is not None:
        return movement
    flies, ages = None if velocity is None else (), None if lifetime is None else 0.0
    return _shared(continuous, flies, acceleration, ages, *rest)


class _Entry(NamedTuple):
    handle: int
    movement: Movement
    ignored: Span[int]
    """Held here, since the table only points at it."""


class RuleTable:
    def __init__(self, scene: Scene, space: Space) -> None:
        self._scene, self._space = scene, space
        self._slots = Slots()
        self.entries: dict[int, _Entry] = {}
        """By actor handle. It is always this one object, so others may keep it, to see if there are any rules."""
        self.flying_first: set[int] = set()
        """The actors that fly, and are neither bullets nor characters."""
        self.recontrolled: dict[int, None] = {}
        """The actors whose rules have changed while they had a controller, or so that they have one."""

    def fill_from(self, original: "RuleTable") -> None:
        self._slots = original._slots.copy()
        self.entries.update(original.entries)
        self.flying_first = original.flying_first.copy()

    def write(self, actor: int, movement: Movement) -> int:
        """Gives the slot for `Actor.rules`. An actor keeps its slot for life, even if its rules are cleared."""
        entry = self.entries.get(actor)
        handle = entry.handle if entry else int(self._slots.take(1)[0])
        ignored, space = hash_ids(movement.ignore), self._space
        self.entries[actor] = _Entry(handle, _without_state(movement), ignored)
        self._scene.make_room(0, 0, 0, self._slots.length)
        (up, *walking), bounce = space.walker(movement.character), movement.bounce
        is_controlled = movement.controller is not None
        if is_controlled or (entry and entry.movement.controller is not None):
            self.recontrolled[actor] = None
        flies = (movement.velocity is not None or movement.acceleration is not None) and not is_controlled
        flies_first = flies and not movement.despawn_on_enter and movement.character is None
        (self.flying_first.add if flies_first else self.flying_first.discard)(actor)
        character, max_speed = movement.character, math.inf if movement.max_speed is None else movement.max_speed
        max_fall_speed = None if character is None else character.max_fall_speed
        packed = _RULES.pack(
            actor,
            *space.vector("velocity", movement.velocity),
            *space.vector("acceleration", movement.acceleration),
            math.inf if movement.lifetime is None else movement.lifetime,
            max_speed,
            _FALL_SPEEDS * max_speed if max_fall_speed is None else max_fall_speed,
            character is not None and bool(character.can_tilt),
            *(movement.pushes, movement.carries, bounce is not None, flies_first, is_controlled),
            *((0.0, 0.0) if bounce is None else (bounce.restitution, bounce.friction)),
            *(*up, *walking, ignored.address, ignored.length, *_AT_REST),
        )
        start, size = (handle & SLOT_MASK) * _SIZE, _GIVEN_BYTES if entry else _SIZE
        self._scene.rules_bytes[start : start + size] = packed[:size]
        return handle & SLOT_MASK

    def forget(self, actors: list[int]) -> None:
        if self.entries:
            entries = {actor: self.entries.pop(actor) for actor in actors if actor in self.entries}
            freed = [entry.handle for entry in entries.values()]
            self.recontrolled |= {
                actor: None for actor, entry in entries.items() if entry.movement.controller is not None
            }
            self._slots.give_back(np.array(freed, np.int64))
            self.flying_first.difference_update(actors if self.flying_first else ())

    def read(self, actor: int) -> Movement:
        """With the velocity and the lifetime as they are now."""
        if (entry := self.entries.get(actor)) is None:
            return NO_MOVEMENT
        rules, movement = self._scene.world.rules.array[entry.handle & SLOT_MASK], entry.movement
        if movement.velocity is not None or movement.acceleration is not None or movement.controller is not None:
            movement = movement._replace(velocity=tuple(self._space.shown(rules["velocity"].tolist())))
        return movement if movement.lifetime is None else movement._replace(lifetime=max(float(rules["lifetime"]), 0.0))

    def ground_of(self, actor: int) -> tuple[int, list[float]]:
        """The row of the collider that it stands on, or 0, and the normal there."""
        entry, scene = self.entries.get(actor), self._scene
        if entry is None or entry.movement.character is None:
            return 0, []
        rules = scene.world.rules.array[entry.handle & SLOT_MASK]
        row = int(rules["ground"]) & SLOT_MASK
        if not rules["grounded"] or scene.definition_collider[scene.definition_of_row[row]] != rules["ground"]:
            return 0, []
        return row, rules["ground_normal"].tolist()
