"""Rebuilds actors from the tables, to be edited or to be shown. No model of one is kept."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from hitpoint_protocol.actors import ActorInfo, ColliderInfo
from hitpoint_protocol.values import Model
from hitpoint_server.collision.long_work import is_on_loop, offload
from hitpoint_server.collision.queries.parts import part_under_actor
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.readings import ActorReading, ColliderReading, read_colliders
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.naming.names import NO_PART
from hitpoint_server.geometry.pose import IDENTITY
from hitpoint_server.geometry.vectors import ZERO
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.actors.plans import NO_MOVEMENT, ActorPlan, ColliderPlan
from hitpoint_server.level.actors.shapes import describe_shape, rebuild, recover
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.gc_pause import gc_paused
from hitpoint_server.level.movement.corrections import describe_ground
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.space import UNROTATED, Space

_ACTORS, _COLLIDERS = Packer(ActorReading), Packer(ColliderReading)

_MANY_COLLIDERS = 200
"""More than this are read off the event loop."""


class ActorReader:
    def __init__(
        self,
        scene: Scene,
        space: Space,
        channels: Channels,
        labels: Labels,
        directory: ActorDirectory,
        rule_table: RuleTable,
    ) -> None:
        self._scene, self._space, self._channels = scene, space, channels
        self._labels, self._directory, self._rule_table = labels, directory, rule_table
        self.describe_controlled: Callable[[int, dict[str, Any], bool], None] = lambda *_: None
        """Amends the document of an actor that has a controller."""

    def plan(self, handle: int, rows: Sequence[int] | None = None) -> ActorPlan:
        """With the colliders in `rows`, or with all of them."""
        if rows is None and self._directory.collider_count(handle) > _MANY_COLLIDERS and is_on_loop():
            return offload(lambda: self.plan(handle))
        space, label = self._space, self._directory.first_label(handle)
        colliders = []
        for _, number, channel, *numbers, angle, enabled in self._colliders(
            self._scene.rows_of(handle & SLOT_MASK) if rows is None else rows
        ):
            own, kept = self._labels.by_slot[number & SLOT_MASK], self._labels.shapes[number & SLOT_MASK]
            built = rebuild(recover(kept, self._scene, number & SLOT_MASK), space.dimensions, space.limits)
            x, y, z, *rotation = numbers
            orientation: Any = (tuple(rotation), angle)
            channel = self._channels.by_order[channel]
            data, one_way = own.collider_data, self._scene.one_way_of(number)
            colliders.append(
                ColliderPlan(own.collider, channel, built, kept, (x, y, z), orientation, enabled, data, one_way)
            )
        _, x, y, z, *rotation, scale, angle, static, enabled, _, _, _, _ = next(self._actors([handle]))
        orientation, movement = (tuple(rotation), angle), self._rule_table.read(handle)
        return ActorPlan(
            label.actor,
            (x, y, z),
            orientation,
            scale,
            static,
            enabled,
            label.data,
            label.owner,
            movement,
            colliders,
            label.public,
        )

    def pose(self, handle: int) -> dict[str, Any]:
        _, x, y, z, *rotation, scale, angle, _, _, _, _, _, _ = next(self._actors([handle]))
        position, orientation = self._space.shown((x, y, z)), self._space.shown_rotation(rotation, angle)
        return {
            "actor": self._directory.first_label(handle).actor,
            "position": position,
            "rotation": orientation,
            "scale": scale,
        }

    def footing(self, handle: int) -> dict[str, Any]:
        """The fields `grounded` and `ground`."""
        row, normal = self._rule_table.ground_of(handle)
        part = part_under_actor(self._scene.world, handle & SLOT_MASK) if row else NO_PART
        return describe_ground(self._directory.label_at(row) if row else None, normal, self._space.dimensions, part)

    def actors(self, handles: Sequence[int], *, in_full: bool, arrays: bool = True) -> list[dict[str, Any]]:
        """As JSON. `in_full` adds handles, and poses that are zero. Without, it is what a level file holds."""
        if is_on_loop() and sum(map(self._directory.collider_count, handles)) > _MANY_COLLIDERS:
            return offload(lambda: self.actors(handles, in_full=in_full, arrays=arrays))
        rows = [row for handle in handles for row in self._scene.rows_of(handle & SLOT_MASK)]
        colliders, space, described = self.colliders(rows, in_full=in_full, arrays=arrays), self._space, []
        for handle, reading in zip(handles, self._actors(handles), strict=True):
            _, x, y, z, *rotation, scale, angle, static, enabled, _, _, _, count = reading
            label = self._directory.first_label(handle)
            actor: dict[str, Any] = {"id": label.actor, "position": space.shown((x, y, z))}
            if in_full or (tuple(rotation), angle) != UNROTATED:
                actor["rotation"] = space.shown_rotation(rotation, angle)
            actor |= _unusual(scale=(scale, 1.0), static=(static, False), enabled=(enabled, True))
            actor |= _unusual(data=(label.data, None), public=(label.public, None), owner=(label.owner, None))
            if (movement := self._rule_table.read(handle)) is not NO_MOVEMENT:
                given = zip(movement._fields, movement, NO_MOVEMENT, strict=True)
                actor |= {field: _as_json(value) for field, value, usual in given if value != usual}
                if in_full and movement.character is not None:
                    actor |= {name: value for name, value in self.footing(handle).items() if value is not None}
            actor["colliders"] = [next(colliders) for _ in range(count)]
            if movement.controller is not None:
                self.describe_controlled(handle, actor, in_full)
            described.append(actor | {"handle": handle} if in_full else actor)
        return described

    def infos(self, handles: Sequence[int]) -> list[ActorInfo]:
        def info(actor: dict[str, Any]) -> ActorInfo:
            # One by one, since pydantic holds the interpreter until it is done.
            colliders = [ColliderInfo.model_validate(collider) for collider in actor["colliders"]]
            return ActorInfo.model_validate(actor | {"colliders": colliders})

        with gc_paused(count := sum(map(self._directory.collider_count, handles))):
            return offload(lambda: [info(it) for it in self.actors(handles, in_full=True)], count > _MANY_COLLIDERS)

    def colliders(self, rows: Sequence[int], *, in_full: bool, arrays: bool = True) -> Iterator[dict[str, Any]]:
        space = self._space
        for handle, number, _, x, y, z, *rotation, angle, enabled in self._colliders(rows):
            label = self._labels.by_slot[number & SLOT_MASK]
            collider = {"name": label.collider, "channel": label.channel, "shape": self.shape(number, arrays)}
            collider |= _unusual(enabled=(enabled, True), data=(label.collider_data, None))
            if (one_way := self._scene.one_way_of(number)) is not None:
                collider["one_way"] = space.shown(one_way)
            mounting: dict[str, Any] = {"handle": handle} if in_full else {}
            if in_full or (x, y, z) != ZERO:
                mounting["offset"] = space.shown((x, y, z))
            if in_full or angle or tuple(rotation) != IDENTITY:
                mounting["rotation"] = space.shown_rotation(rotation, angle)
            yield collider | mounting

    def shape(self, label: int, arrays: bool) -> dict[str, Any]:
        return describe_shape(recover(self._labels.shapes[label & SLOT_MASK], self._scene, label & SLOT_MASK), arrays)

    def _actors(self, handles: Sequence[int]) -> Iterator[tuple[Any, ...]]:
        return _ACTORS.unpack(self._directory.read(handles), len(handles))

    def _colliders(self, rows: Sequence[int]) -> Iterator[tuple[Any, ...]]:
        readings = Span.empty(ColliderReading, len(rows))
        read_colliders(self._scene.world, Span(np.array(rows, np.int64)), readings)
        return _COLLIDERS.unpack(readings, len(rows))


def _unusual(**fields: tuple[Any, Any]) -> dict[str, Any]:
    return {name: value for name, (value, usual) in fields.items() if value != usual}


def _as_json(value: object) -> object:
    return value.to_json() if isinstance(value, Model) else list(value) if isinstance(value, tuple) else value
