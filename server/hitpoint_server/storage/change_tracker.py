"""Change tracking: which of a level's actors are stored, and what has changed since they were last saved."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import COLLIDERS, Impulse, MoveMany, SetCells, Spawn, Update
from hitpoint_protocol.errors import HitpointError
from hitpoint_server.geometry.build.grids import Cell, chunk_corner
from hitpoint_server.level import Level, slot_of
from hitpoint_server.level.actors.motions import MOTION
from hitpoint_server.level.edits import AddActors
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.storage.patches import Place, pack_patch
from hitpoint_server.storage.rows import Changes

MOTION_RECORD = {dimensions: np.dtype([("number", "<i8"), ("motion", motion)]) for dimensions, motion in MOTION.items()}

_NUMBER, _MOTION = 0, slice(1, None)

_SECONDS_A_COLLIDER, _SECONDS_A_GLANCE, _SECONDS_A_MOTION, _SECONDS_A_PATCH = 3e-5, 1e-8, 4e-8, 3e-5

_SHORT_LIFETIME = 2.0
"""In seconds. On a running clock, an actor with no more than this would be gone before a crashed server was back."""


class ChangeTracker:
    """A pose that changes is saved in the level's one block of motions. Edited cells are saved as patches.

    Anything else rewrites the actor's document.
    """

    def __init__(self, level: Level) -> None:
        self.is_dirty = False
        """Something may have changed since the last `collect`."""
        self._level = level
        # By the actor's slot. A slot with no stored actor has the handle 0.
        self._handles: NDArray[Any] = np.zeros(0, np.int64)
        self._has_moved: NDArray[Any] = np.zeros(0, np.bool_)
        # False until its document has been collected. A short-lived actor's never is, unless it is asked for.
        self._is_described: NDArray[Any] = np.zeros(0, np.bool_)
        # Each `MOTION_RECORD` as a row of words, which NumPy copies and compares many times faster than fields.
        self._records: NDArray[Any] = np.zeros((0, MOTION_RECORD[level.dimensions].itemsize // 8), np.int64)
        self._last_number, self._looked_at = 0, level.tick
        self._edited: set[int] = set()
        self._dug: set[tuple[int, str, Cell]] = set()
        """The actor, the collider and the corner of each patch that may have changed."""
        self._gone: list[int] = []
        self._restanced = level.note_stances()
        self._motions_are_stale = False

    @property
    def seconds_to_collect(self) -> float:
        each = _SECONDS_A_GLANCE * len(self._handles) + _SECONDS_A_MOTION * int(np.count_nonzero(self._has_moved))
        each += _SECONDS_A_PATCH * len(self._dug)
        if not self._edited:
            return each
        # One actor can be a whole map.
        colliders = len(self._edited) if len(self._edited) > 1000 else self._level.motions.count_colliders(self._edited)
        return _SECONDS_A_COLLIDER * colliders + each

    def holds(self, handle: int) -> bool:
        slot = slot_of(handle)
        return slot < len(self._handles) and bool(self._handles[slot] == handle)

    def add(self, handles: NDArray[np.int64]) -> None:
        """New actors, oldest first."""
        self._add_undescribed(handles)
        self._edited.update(handles.tolist())

    def add_spawned(self, spawns: Sequence[tuple[int, Spawn]]) -> None:
        self._add_undescribed(np.array([handle for handle, _ in spawns], np.int64))
        self._edited.update(handle for handle, it in spawns if (it.actor.lifetime or np.inf) > _SHORT_LIFETIME)

    def include_short_lived(self) -> None:
        """The next `collect` has them too."""
        if len(handles := self._handles[~self._is_described & (self._handles != 0)]):
            self._edited.update(handles.tolist())
            self.is_dirty = True

    def restore(self, handles: NDArray[np.int64], numbers: NDArray[np.int64], moved: NDArray[np.int64]) -> None:
        """Actors that the store has. `moved` is the numbers of those in its block of motions."""
        slots = slot_of(handles)
        self._make_room(int(slots.max(initial=0)) + 1)
        self._remove(slots[self._handles[slots] != 0])
        self._handles[slots], self._has_moved[slots] = handles, np.isin(numbers, moved)
        self._records[slots, _NUMBER], self._records[slots, _MOTION] = numbers, self._level.motions.of(handles)
        self._is_described[slots] = True
        self._last_number = int(numbers.max(initial=self._last_number))

    def note_edit(self, edit: Any, result: dict[str, Any]) -> None:
        if isinstance(edit, AddActors):
            self.add(np.array(result["handles"], np.int64))
        elif hasattr(edit, "actor"):
            self._note_edited(edit.actor)
        self.is_dirty = True

    def note_batch(self, commands: Sequence[Any]) -> None:
        """Moves of whole actors and removals need no note: the level's tables show them."""
        for command in commands:
            if type(command) is Update or type(command) is Impulse:
                self._note_edited(command.actor)
            elif type(command) is SetCells:
                self._note_dug(command)
            elif type(command) is MoveMany and command.colliders:
                self._note_moved_colliders(command.handles)
            elif type(command) is PackedMoves and command.origins[0].player is None:
                self._note_moved_colliders(command.records["handle"][command.records["parts"] & COLLIDERS != 0])
        self.is_dirty = True

    def collect(self, changes: Changes) -> None:
        """Adds what has changed since the last call."""
        level, self.is_dirty = self._level, False
        changed, gone = level.motions.refresh(self._handles, self._records, self._has_moved, self._looked_at)
        self._has_moved &= self._is_described
        self._motions_are_stale |= changed > 0 and bool(self._has_moved.any())
        if gone:
            slots = np.flatnonzero(self._handles)
            self._remove(slots[~level.motions.are_alive(self._handles[slots])])
        changes.actors.update(dict.fromkeys(self._gone))
        self._edited |= self._restanced
        self._restanced.clear()
        if self._edited:
            self._describe(self._held(np.fromiter(self._edited, np.int64)), changes)
        if changes.patches and (self._edited or self._gone):
            rewritten = {*self._gone, *self._numbers_of(self._held(np.fromiter(self._edited, np.int64)))}
            changes.patches = {place: it for place, it in changes.patches.items() if place.number not in rewritten}
        if self._dug:
            self._collect_patches(changes)
        if self._motions_are_stale:
            changes.motions = self._records.compress(self._has_moved, axis=0).tobytes()
        self._looked_at, self._edited, self._gone, self._motions_are_stale = level.tick, set(), [], False

    def _add_undescribed(self, handles: NDArray[np.int64]) -> None:
        self.restore(handles, np.arange(len(handles)) + self._last_number + 1, np.zeros(0, np.int64))
        self._is_described[slot_of(handles)], self.is_dirty = False, True

    def _describe(self, handles: NDArray[np.int64], changes: Changes) -> None:
        slots, documents = slot_of(handles), self._level.describe_actors(handles.tolist(), arrays=True)
        changes.actors.update(zip(self._records[slots, _NUMBER].tolist(), documents, strict=True))
        self._records[slots, _MOTION], self._is_described[slots] = self._level.motions.of(handles), True
        self._forget_motions(slots)

    def _numbers_of(self, handles: NDArray[np.int64]) -> list[int]:
        numbers: list[int] = self._records[slot_of(handles), _NUMBER].tolist()
        return numbers

    def _note_dug(self, command: SetCells) -> None:
        """It may have been refused. Saving a patch that hasn't changed does no harm."""
        if (handle := self._level.find(command.actor)) is None or not self.holds(handle):
            return
        if handle in self._level.controlled:  # Its document may have another shape than its stance gives it.
            self._edited.add(handle)
            return
        with suppress(HitpointError):
            collider = self._level.cells.collider_of(handle, command.collider)
            self._dug.update((handle, collider, chunk_corner(column, row)) for column, row, _ in command.cells)

    def _collect_patches(self, changes: Changes) -> None:
        dug, self._dug = self._dug, set()
        for handle, collider, corner in dug:
            is_due = handle not in self._edited and self.holds(handle) and self._is_described[slot_of(handle)]
            if is_due and (table := self._level.cells.patch(handle, collider, corner)) is not None:
                place = Place(int(self._records[slot_of(handle), _NUMBER]), collider, *corner)
                changes.patches[place] = pack_patch(table)

    def _note_moved_colliders(self, handles: NDArray[np.int64]) -> None:
        if len(handles):
            self._edited.update(self._held(self._level.motions.actors_with(handles)).tolist())

    def _note_edited(self, actor_id: str) -> None:
        if (handle := self._level.find(actor_id)) is not None and self.holds(handle):
            self._edited.add(handle)

    def _held(self, handles: NDArray[np.int64]) -> NDArray[np.int64]:
        handles = handles[(slot_of(handles) < len(self._handles)) & (handles != 0)]
        held: NDArray[np.int64] = handles[self._handles[slot_of(handles)] == handles]
        return held

    def _remove(self, slots: NDArray[np.int64]) -> None:
        self._gone += self._records[slots[self._is_described[slots]], _NUMBER].tolist()
        self._handles[slots] = 0
        self._forget_motions(slots)

    def _forget_motions(self, slots: NDArray[np.int64]) -> None:
        self._motions_are_stale |= bool(self._has_moved[slots].any())
        self._has_moved[slots] = False

    def _make_room(self, length: int) -> None:
        if length > len(self._handles):
            more = max(length - len(self._handles), len(self._handles) // 2)
            self._handles, self._has_moved, self._is_described, self._records = (
                np.concatenate((column, np.zeros((more, *column.shape[1:]), column.dtype)))
                for column in (self._handles, self._has_moved, self._is_described, self._records)
            )
