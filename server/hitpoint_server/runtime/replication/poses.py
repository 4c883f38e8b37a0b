"""Pose replication: each view has an interest set, and is sent only the poses in it that have changed."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from pydantic import JsonValue
from pydantic_core import to_json

from hitpoint_protocol.frames.controllers import read_details
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.collision.interest.interest_sets import InterestChanges
from hitpoint_server.collision.sorted_sets import Numbers, among
from hitpoint_server.level import Level
from hitpoint_server.level.movement.inputs import Details
from hitpoint_server.runtime.replication.encoding import Piece, Splitter, json_items
from hitpoint_server.runtime.replication.watches import Records, ResolvedWatch, WatchTable

Publics = dict[int, dict[int, JsonValue]]
"""`public` values, by the place of a view and the handle of an actor."""


@dataclass(slots=True)
class InterestSet:
    """The actors that a view has been shown, as of a tick."""

    handles: Numbers = field(default_factory=lambda: np.empty(0, np.int64))
    ids: dict[int, str] = field(default_factory=dict)
    """Kept here, since the level forgets the id of an actor that is removed."""
    tick: int = 0

    def copy(self) -> "InterestSet":
        return InterestSet(self.handles, self.ids.copy(), self.tick)


class PoseReplicator:
    """Updates many interest sets together. It keeps their handles and ticks in its own arrays, until `write_back`."""

    def __init__(
        self, level: Level, splitter: Splitter, binary: bool, sets: list[InterestSet], watches: list[ResolvedWatch]
    ) -> None:
        self._level, self._splitter, self._binary, self._sets, self._watches = level, splitter, binary, sets, watches
        self._table = WatchTable(with_everything=False)
        self._handles = np.concatenate([each.handles for each in sets])
        self._ends = np.cumsum([len(each.handles) for each in sets])
        self._ticks = np.array([each.tick for each in sets], np.int64)

    def write_back(self) -> None:
        for each, (start, end), tick in zip(
            self._sets, pairwise([0, *self._ends.tolist()]), self._ticks.tolist(), strict=True
        ):
            each.handles, each.tick = self._handles[start:end], tick

    def update(self, contacts: Records, pieces: dict[int, list[Piece]]) -> tuple[bytes, list[int], list[bytes] | None]:
        """Adds what has changed to each view's pieces.

        Binary poses are given apart, with where each view's end, and with each view's sections of details.
        """
        level, table = self._level, self._table.of(self._watches)
        grouped = {place: level.handles(self._watches[place].orders or None) for place in self._table.wide_places}
        changes = level.interest_changes(table, contacts, grouped, self._handles, self._ends, self._ticks)
        details = level.inputs.details(changes.poses["actor"], changes.pose_ends, self._ticks)
        publics = self._due_publics(changes) if level.publics.by_handle else {}
        self._handles, self._ticks[:] = changes.in_view, level.tick
        named = self._name_arrivals(changes)
        for place, gone in self._name_departures(changes).items():
            pieces.setdefault(place, []).extend(self._splitter.cut(b"gone", gone))
        if not self._binary:
            for place, poses in enumerate(self._json_poses(changes, details, publics)):
                if poses:
                    pieces.setdefault(place, []).extend(poses)
            return b"", [0] * len(self._sets), None
        for place, names in named.items():
            pieces.setdefault(place, []).extend(self._splitter.table(Tag.NAMES, names))
        for place, due in publics.items():
            told = [{"actor": self._sets[place].ids[handle], "public": value} for handle, value in due.items()]
            pieces.setdefault(place, []).extend(self._splitter.cut(b"publics", told))
        sections = None if details is None else [details.sections[at:end] for at, end in pairwise([0, *details.ends])]
        return changes.poses.tobytes(), (changes.pose_ends * changes.poses.itemsize).tolist(), sections

    def _due_publics(self, changes: InterestChanges) -> Publics:
        """Of the actors that have come into each view, or whose `public` has changed since it last looked."""
        publics, due = self._level.publics.by_handle, defaultdict[int, dict[int, JsonValue]](dict)
        if changed := self._level.publics.changed_after(int(self._ticks.min())):
            # A change gives the actor new definitions, so each view that has it gets its pose.
            rows = np.flatnonzero(among(changes.poses["actor"], np.sort(changed)))
            places = changes.pose_ends.searchsorted(rows, "right")
            for place, handle in zip(places.tolist(), changes.poses["actor"][rows].tolist(), strict=True):
                if publics[handle].since > self._ticks[place]:
                    due[place][handle] = publics[handle].value
        for place, handle in changes.arrivals:
            if handle in publics and publics[handle].value is not None:
                due[place][handle] = publics[handle].value
        return due

    def _name_arrivals(self, changes: InterestChanges) -> dict[int, list[tuple[int, str]]]:
        named = defaultdict(list)
        for place, handle in changes.arrivals:
            self._sets[place].ids[handle] = name = str(self._level.id_of(handle))
            named[place].append((handle, name))
        return named

    def _name_departures(self, changes: InterestChanges) -> dict[int, list[str]]:
        gone = defaultdict(list)
        for place, handle in changes.departures:
            name = self._sets[place].ids.pop(handle)
            if self._level.find(name) not in self._sets[place].ids:  # An id that was made again has a pose instead.
                gone[place].append(name)
        return gone

    def _json_poses(self, changes: InterestChanges, details: Details | None, publics: Publics) -> list[list[Piece]]:
        """Each is encoded once, however many see it."""
        # An actor has teleported only for the views that last looked before it did.
        keys = changes.poses["actor"] if details is None else 2 * changes.poses["actor"] + (details.starts.clip(0) & 1)
        _, firsts, which = np.unique(keys, return_index=True, return_inverse=True)
        shown, id_of = changes.poses.take(firsts), self._level.id_of
        columns = (shown[name].tolist() for name in ("actor", "position", "rotation", "scale"))
        poses = [
            {"actor": id_of(handle), "position": position, "rotation": rotation, "scale": scale}
            for handle, position, rotation, scale in zip(*columns, strict=True)
        ]
        for pose, start in zip(poses, details.starts[firsts].tolist() if details else (), strict=False):
            if details is not None and start >= 0:
                pose |= read_details(details.sections, 8 * (start >> 1), self._level.dimensions)[1]
        # JSON escapes the quotes and line breaks in an id, so neither can be mistaken for a joint.
        texts = json_items(poses).replace(b',{"actor":', b'\n{"actor":').split(b"\n")
        texts, ends = np.array(texts, object).take(which).tolist(), changes.pose_ends.tolist()
        for place, due in publics.items():
            start = ends[place - 1] if place else 0
            for row, handle in enumerate(changes.poses["actor"][start : ends[place]].tolist(), start):
                if handle in due:
                    texts[row] = b'%b,"public":%b}' % (texts[row][:-1], to_json(due[handle]))
        return self._splitter.runs(b"poses", texts, ends)
