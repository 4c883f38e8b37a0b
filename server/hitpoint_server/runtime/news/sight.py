"""The actors that each view has been shown, so that it is sent only the poses that are news to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.collision.sights import Glance
from hitpoint_server.level import Level
from hitpoint_server.runtime.news.encoding import POSES, Cutter, Piece, json_items
from hitpoint_server.runtime.news.watching import Focus, Records, WatchTable

_HANDLE_BYTES = 8


@dataclass(slots=True)
class Sight:
    handles: bytes = b""
    """As bytes, which are far quicker to cut and join than hundreds of small arrays."""
    ids: dict[int, str] = field(default_factory=dict)
    """Kept here, since the level forgets the id of an actor that is removed."""
    tick: int = 0

    def copy(self) -> "Sight":
        return Sight(self.handles, self.ids.copy(), self.tick)


class Lookout:
    """Looks for all the views of one encoding together."""

    def __init__(self, level: Level, cutter: Cutter, binary: bool) -> None:
        self._level, self._cutter, self._binary = level, cutter, binary
        self._table = WatchTable(with_everything=False)

    def look(self, contacts: Records, sights: Sequence[Sight], foci: list[Focus]) -> list[list[Piece]]:
        """What has changed for each sight since its last look, however long ago that was."""
        level, watches = self._level, self._table.of(foci)
        grouped = {place: level.handles(foci[place].orders or None) for place in self._table.wide_places}
        before = [sight.handles for sight in sights]
        glance = level.sights.compare(
            level.sights.in_view(watches, contacts, grouped),
            np.frombuffer(b"".join(before), np.int64),
            [len(handles) // _HANDLE_BYTES for handles in before],
            [sight.tick for sight in sights],
        )
        in_view, start, tick = glance.in_view.tobytes(), 0, level.tick
        for sight, end in zip(sights, glance.view_ends, strict=True):
            sight.handles, sight.tick, start = in_view[start : end * _HANDLE_BYTES], tick, end * _HANDLE_BYTES
        pieces = self._packed_poses(glance) if self._binary else self._json_poses(glance)
        for place, named in self._name_arrivals(glance, sights).items() if glance.arrivals else ():
            if self._binary:
                pieces[place][:0] = self._cutter.table(Tag.NAMES, named)
        for place, gone in self._name_departures(glance, sights).items():
            pieces[place][:0] = self._cutter.cut(b"gone", gone)
        return pieces

    def _name_arrivals(self, glance: Glance, sights: Sequence[Sight]) -> dict[int, list[tuple[int, str]]]:
        named = defaultdict(list)
        for place, handle in glance.arrivals:
            sights[place].ids[handle] = name = str(self._level.id_of(handle))
            named[place].append((handle, name))
        return named

    def _name_departures(self, glance: Glance, sights: Sequence[Sight]) -> dict[int, list[str]]:
        gone = defaultdict(list)
        for place, handle in glance.departures:
            name = sights[place].ids.pop(handle)
            if self._level.find(name) not in sights[place].ids:  # An id that was made again has a pose instead.
                gone[place].append(name)
        return gone

    def _packed_poses(self, glance: Glance) -> list[list[Piece]]:
        packed, size, ends = glance.poses.tobytes(), glance.poses.itemsize, glance.pose_ends
        spans = zip([0, *ends], ends, strict=False)
        return [[(POSES, packed[start * size : end * size])] if start < end else [] for start, end in spans]

    def _json_poses(self, glance: Glance) -> list[list[Piece]]:
        """Each is encoded once, however many see it."""
        _, firsts, which = np.unique(glance.poses["actor"], return_index=True, return_inverse=True)
        shown, id_of = glance.poses.take(firsts), self._level.id_of
        columns = (shown[name].tolist() for name in ("actor", "position", "rotation", "scale"))
        poses = [
            {"actor": id_of(handle), "position": position, "rotation": rotation, "scale": scale}
            for handle, position, rotation, scale in zip(*columns, strict=True)
        ]
        # JSON escapes the quotes and line breaks in an id, so neither can be mistaken for a joint.
        texts = json_items(poses).replace(b',{"actor":', b'\n{"actor":').split(b"\n")
        return self._cutter.runs(b"poses", np.array(texts, object).take(which).tolist(), glance.pose_ends)
