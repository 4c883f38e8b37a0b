"""Checks that a blocked actor has room for an edit of its size, and shifts it clear once the edit is made."""

from collections.abc import Callable, Iterable

from hitpoint_protocol.errors import Conflict, quoted
from hitpoint_server.collision.long_work import brief_tests, offload
from hitpoint_server.collision.movement.resizing import measure_room, shift_clear
from hitpoint_server.collision.movement.scratch import UNASKED
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.geometry.slide.room import AMPLE_ROOM, Room
from hitpoint_server.geometry.vectors import ZERO
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.actors.plans import ActorPlan, ColliderPlan
from hitpoint_server.level.actors.spawn_batch import COLLIDERS, SpawnBatch
from hitpoint_server.level.movement.corrections import Corrections
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY, Notice


def no_room(blocker: str | None = None) -> Conflict:
    inside = "a blocker" if blocker is None else quoted(blocker)
    return Conflict("no_room", f"the change would leave the actor inside {inside} with no way out; move it clear first")


class RoomCheck:
    def __init__(
        self,
        scene: Scene,
        space: Space,
        labels: Labels,
        directory: ActorDirectory,
        note: Callable[[Iterable[Notice]], None],
    ) -> None:
        self._scene, self._space, self._labels, self._directory, self._note = scene, space, labels, directory, note

    def measure(self, handle: int, actor: ActorPlan, collider: ColliderPlan | None) -> Room:
        """For the actor at the plan's scale, with that collider added or replaced."""
        scene, changed, row = self._scene, SpawnBatch(), 0
        if not scene.world.blocking_channels:
            return AMPLE_ROOM
        if collider is not None:
            changed.add_collider(actor, collider)
            row = self._directory.find_row(handle, collider.name) or 0
        descs, slot = COLLIDERS.span(changed.colliders), handle & SLOT_MASK
        scene.scratch.allowance = brief_tests()
        while not (measured := measure_room(scene.world, scene.scratch, slot, actor.scale, row, descs)).ready:
            scene.grow_move_scratch()
            if scene.scratch.allowance < 0:
                return offload(lambda: self.measure(handle, actor, collider))
        return measured.room

    def check(self, handle: int, actor: ActorPlan, collider: ColliderPlan | None) -> None:
        if not (room := self.measure(handle, actor, collider)).fits:
            raise no_room(self._labels.by_slot[room.item & SLOT_MASK].actor if room.item >= 0 else None)

    def shift_into(self, handle: int, room: Room | None) -> None:
        """If the room has gone since the check, the actor is left to the tick's push-out."""
        if room is not None and room.shift != ZERO:
            shift_clear(self._scene.world, self._scene.scratch, handle & SLOT_MASK, room, UNASKED)
            self._note(Corrections(self._scene, self._labels, self._space, NOBODY))
