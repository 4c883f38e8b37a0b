"""Pose replication: each view has an interest set, and is sent only the poses in it that have changed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.collision.interest.interest_sets import InterestChanges
from hitpoint_server.level import Level
from hitpoint_server.runtime.replication.encoding import POSES, Piece, Splitter, json_items
from hitpoint_server.runtime.replication.watches import Records, ResolvedWatch, WatchTable

_HANDLE_BYTES = 8


@dataclass(slots=True)
class InterestSet:
    handles: bytes = b""
    """As bytes, which are far quicker to cut and join than hundreds of small arrays."""
    ids: dict[int, str] = field(default_factory=dict)
    """Kept here, since the level forgets the id of an actor that is removed."""
    tick: int = 0

    def copy(self) -> "InterestSet":
        return InterestSet(self.handles, self.ids.copy(), self.tick)


class PoseReplicator:
    """Looks for all the views of one encoding together."""

    def __init__(self, level: Level, splitter: Splitter, binary: bool) -> None:
        self._level, self._splitter, self._binary = level, splitter, binary
        self._table = WatchTable(with_everything=False)

    def look(
        self, contacts: Records, interest_sets: Sequence[InterestSet], watches: list[ResolvedWatch]
    ) -> list[list[Piece]]:
        """What has changed for each sight since its last look, however long ago that was."""
        level, table = self._level, self._table.of(watches)
        grouped = {place: level.handles(watches[place].orders or None) for place in self._table.wide_places}
        before = [interest_set.handles for interest_set in interest_sets]
        changes = level.interest_sets.compare(
            level.interest_sets.in_view(table, contacts, grouped),
            np.frombuffer(b"".join(before), np.int64),
            [len(handles) // _HANDLE_BYTES for handles in before],
            [interest_set.tick for interest_set in interest_sets],
        )
        in_view, start, tick = changes.in_view.tobytes(), 0, level.tick
        for interest_set, end in zip(interest_sets, changes.view_ends, strict=True):
            interest_set.handles, interest_set.tick, start = (
                in_view[start : end * _HANDLE_BYTES],
                tick,
                end * _HANDLE_BYTES,
            )
        pieces = self._packed_poses(changes) if self._binary else self._json_poses(changes)
        for place, named in self._name_arrivals(changes, interest_sets).items() if changes.arrivals else ():
            if self._binary:
                pieces[place][:0] = self._splitter.table(Tag.NAMES, named)
        for place, gone in self._name_departures(changes, interest_sets).items():
            pieces[place][:0] = self._splitter.cut(b"gone", gone)
        return pieces

    def _name_arrivals(
        self, changes: InterestChanges, interest_sets: Sequence[InterestSet]
    ) -> dict[int, list[tuple[int, str]]]:
        named = defaultdict(list)
        for place, handle in changes.arrivals:
            interest_sets[place].ids[handle] = name = str(self._level.id_of(handle))
            named[place].append((handle, name))
        return named

    def _name_departures(self, changes: InterestChanges, interest_sets: Sequence[InterestSet]) -> dict[int, list[str]]:
        gone = defaultdict(list)
        for place, handle in changes.departures:
            name = interest_sets[place].ids.pop(handle)
            if self._level.find(name) not in interest_sets[place].ids:  # An id that was made again has a pose instead.
                gone[place].append(name)
        return gone

    def _packed_poses(self, changes: InterestChanges) -> list[list[Piece]]:
        packed, size, ends = changes.poses.tobytes(), changes.poses.itemsize, changes.pose_ends
        spans = zip([0, *ends], ends, strict=False)
        return [[(POSES, packed[start * size : end * size])] if start < end else [] for start, end in spans]

    def _json_poses(self, changes: InterestChanges) -> list[list[Piece]]:
        """Each is encoded once, however many see it."""
        _, firsts, which = np.unique(changes.poses["actor"], return_index=True, return_inverse=True)
        shown, id_of = changes.poses.take(firsts), self._level.id_of
        columns = (shown[name].tolist() for name in ("actor", "position", "rotation", "scale"))
        poses = [
            {"actor": id_of(handle), "position": position, "rotation": rotation, "scale": scale}
            for handle, position, rotation, scale in zip(*columns, strict=True)
        ]
        # JSON escapes the quotes and line breaks in an id, so neither can be mistaken for a joint.
        texts = json_items(poses).replace(b',{"actor":', b'\n{"actor":').split(b"\n")
        return self._splitter.runs(b"poses", np.array(texts, object).take(which).tolist(), changes.pose_ends)
