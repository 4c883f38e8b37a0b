"""Finds a level's actors and colliders by id, owner, age or group."""

from array import array
from bisect import bisect_right
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hitpoint_protocol.errors import NotFound, quoted
from hitpoint_protocol.frames import POSE
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.readings import ActorReading, read_actors
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.compiled import Span
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.actors.publics import Publics
from hitpoint_server.level.actors.slots import COLLIDER_BIT, Handles

_READ_AT_ONCE = 4096
_POSES = {
    dimensions: np.dtype([*record.descr[1:], ("changed", np.int64), ("alive", np.bool_)], align=True)
    for dimensions, record in POSE.items()
}


def no_such_actor(actor_id: str) -> NotFound:
    return NotFound("actor_not_found", f"the level has no actor {quoted(actor_id)}")


class ActorDirectory:
    def __init__(self, scene: Scene, labels: Labels) -> None:
        self._scene, self._labels = scene, labels
        self.handles: dict[str, int] = {}
        self.owned: dict[str, dict[int, None]] = {}
        self.owners: dict[int, str] = {}
        self.publics = Publics()
        self.changed_owners: set[str] | None = None
        self.rows_by_name: dict[int, dict[str, int]] = {}
        """By actor handle, for those that have had more than one collider."""
        self.births = 0
        # In order of birth, the dead included until they are the majority. A page starts with a binary search here.
        self._born, self._born_handles = array("q"), array("q")

    def fill_from(self, original: "ActorDirectory") -> None:
        self.handles, self.births = original.handles.copy(), original.births
        self.owned = {owner: handles.copy() for owner, handles in original.owned.items()}
        self.owners = original.owners.copy()
        self.publics.fill_from(original.publics)
        self.rows_by_name = {handle: rows.copy() for handle, rows in original.rows_by_name.items()}
        self._born, self._born_handles = original._born[:], original._born_handles[:]

    def add(self, ids: list[str], handles: Handles) -> int:
        """Gives the first one's number of birth."""
        self.handles.update(zip(ids, handles.data, strict=True))
        self._born.extend(range(self.births + 1, self.births + len(ids) + 1))
        self._born_handles.frombytes(handles.tobytes())
        self.births += len(ids)
        return self.births - len(ids) + 1

    def remove(self, handles: list[int], labels: list[Label]) -> None:
        for label in labels:
            del self.handles[label.actor]
        self.publics.forget(handles)
        for handle, label in zip(handles, labels, strict=True) if self.rows_by_name or self.owned else ():
            self.rows_by_name.pop(handle, None)
            if label.owner is not None:
                self.change_owner(handle, label.owner, None)
        if len(self._born) > 2 * len(self.handles) + 64:
            born = np.array(self._born_handles)
            alive = self._scene.world.actors.array["handle"][born & SLOT_MASK] == born
            self._born = array("q", np.array(self._born)[alive].tobytes())
            self._born_handles = array("q", born[alive].tobytes())

    def change_owner(self, handle: int, old: str | None, new: str | None) -> None:
        if self.changed_owners is not None:
            self.changed_owners.update(filter(None, (old, new)))
        if old is not None:
            del self.owned[old][handle], self.owners[handle]
            if not self.owned[old]:
                del self.owned[old]
        if new is not None:
            self.owned.setdefault(new, {})[handle] = None
            self.owners[handle] = new

    def handle_of(self, actor_id: str) -> int:
        if (handle := self.handles.get(actor_id)) is None:
            raise no_such_actor(actor_id)
        return handle

    def is_alive(self, handle: int) -> bool:
        slot, handles = handle & SLOT_MASK, self._scene.actor_handle
        return 0 < slot < len(handles) and handles[slot] == handle

    def label_at(self, row: int) -> Label:
        return self._labels.by_slot[self._scene.definition_of_row[row]]

    def label_of(self, handle: int) -> Label | None:
        """Of a collider, or of an actor's first. None if it is gone."""
        if not handle & COLLIDER_BIT:
            return self.first_label(handle) if self.is_alive(handle) else None
        row = handle & SLOT_MASK
        return self.label_at(row) if row < len(self._scene.row_after) and self.collider_handle(row) == handle else None

    def first_label(self, handle: int) -> Label:
        return self.label_at(self._scene.first_row[handle & SLOT_MASK])

    def find_row(self, handle: int, name: str) -> int | None:
        if rows := self.rows_by_name.get(handle):
            return rows.get(name)
        return self._scene.first_row[handle & SLOT_MASK] if self.first_label(handle).collider == name else None

    def row_of(self, handle: int, name: str) -> int:
        if (row := self.find_row(handle, name)) is None:
            actor = quoted(self.first_label(handle).actor)
            raise NotFound("collider_not_found", f"actor {actor} has no collider {quoted(name)}")
        return row

    def rows_of(self, handle: int) -> NDArray[np.int64]:
        """In the order of the actor's colliders."""
        rows = self.rows_by_name.get(handle)
        return np.fromiter(rows.values() if rows else [self._scene.first_row[handle & SLOT_MASK]], np.int64)

    def collider_count(self, handle: int) -> int:
        return len(self.rows_by_name.get(handle, ())) or 1

    def size_of(self, actor_id: str) -> int:
        """How many colliders it has, or 1 if there is no such actor."""
        return self.collider_count(self.handles.get(actor_id, 0))

    def collider_handle(self, row: int) -> int:
        return self._scene.definition_collider[self._scene.definition_of_row[row]]

    def read(self, handles: ArrayLike) -> Span[ActorReading]:
        wanted = Span[int](np.ascontiguousarray(handles, np.int64))
        readings = Span.zeros(ActorReading, len(wanted))
        read_actors(self._scene.world, wanted, readings)
        return readings

    def page(self, channels: int, after: int, limit: int) -> tuple[NDArray[np.int64], int | None]:
        """The oldest actors born after `after` with a collider on those channels, and where the next page starts."""
        start, found, count = bisect_right(self._born, after), [np.empty((0, 2), np.int64)], 0
        while count <= limit and start < len(self._born):
            handles = np.array(self._born_handles[start : start + _READ_AT_ONCE])
            readings: Any = self.read(handles).array
            found.append(np.column_stack((handles, readings["birth"]))[readings["channels"] & channels != 0])
            start, count = start + _READ_AT_ONCE, count + len(found[-1])
        handles, births = np.concatenate(found)[:limit].T
        return handles.copy(), int(births[-1]) if count > limit > 0 else None

    def poses(self, handles: ArrayLike, dimensions: int) -> NDArray[Any]:
        readings, poses = self.read(handles).array, np.empty(np.size(handles), _POSES[dimensions])
        poses["alive"], poses["changed"] = readings["alive"], readings["changed"]
        poses["scale"] = readings["pose"]["scale"]
        poses["position"] = readings["pose"]["position"][:, :dimensions]
        poses["rotation"] = readings["angle"] if dimensions == 2 else readings["pose"]["rotation"]
        return poses
