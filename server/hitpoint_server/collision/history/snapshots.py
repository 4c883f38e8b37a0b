"""Snapshots: BVHs over the colliders that have changed since an earlier tick, as they were then.

Without one, a rewound search scans the frames since that tick. As in the live index, a tick gets a snapshot once those
scans have cost as much as building it would. One snapshot serves every fraction of its tick.
"""

from collections import OrderedDict
from dataclasses import dataclass

import numpy as np

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.broadphase.bvh_builder import LONG_BUILD
from hitpoint_server.collision.broadphase.index import SCAN_COST, pays_for_tree
from hitpoint_server.collision.history.frames import count_candidates, frame_at, place_of_candidate, row_of
from hitpoint_server.collision.history.rewind import Moment, Shortcut, Trace, trace_bounds, trace_row
from hitpoint_server.collision.long_work import offload
from hitpoint_server.collision.state.tables import IN_PLAY, SLOT_BITS, SLOT_MASK
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, Struct, entry
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree import Tree, build_tree

# The least recently used go first. The latest stays, whatever its size.
_MOST_SNAPSHOTS = 256
_MOST_TRACES = 1 << 17


class Snapshot(Struct):
    tree: Tree
    traces: Span[Trace]
    frame: int
    place: int
    """With `frame`, the first candidate that it doesn't cover."""


@dataclass
class _Entry:
    snapshot: Snapshot
    scan_cost: int = 0


class Snapshots:
    def __init__(self, world: World) -> None:
        self._world = world
        self._entries: OrderedDict[tuple[int, bool, int], _Entry] = OrderedDict()
        self._traces = 0

    def prepare(self, moment: Moment, channels: int, searches: int) -> Moment:
        """Counts the cost of searches that are about to run. The moment that it gives is good for them until the next
        call.
        """
        key = moment.tick, moment.blend > 0.0, channels
        cached = self._entries.get(key) or self._add(key)
        self._entries.move_to_end(key)
        scanned, rows = _scan_and_build_sizes(self._world, cached.snapshot, moment.tick, channels)
        cached.scan_cost += searches * SCAN_COST * scanned
        if pays_for_tree(cached.scan_cost, rows):
            offload(lambda: self._build(cached, *key), rows > LONG_BUILD)
        while len(self._entries) > 1 and (len(self._entries) > _MOST_SNAPSHOTS or self._traces > _MOST_TRACES):
            self._drop(next(iter(self._entries)))
        return Moment(moment.tick, moment.blend, cached.snapshot.address)

    def forget_before(self, tick: int) -> None:
        for key in [key for key in self._entries if key[0] < tick] if self._entries else ():
            self._drop(key)

    def _add(self, key: tuple[int, bool, int]) -> _Entry:
        self._entries[key] = _Entry(Snapshot(frame=key[0] + 1))
        return self._entries[key]

    def _drop(self, key: tuple[int, bool, int]) -> None:
        self._traces -= len(self._entries.pop(key).snapshot.traces)

    def _build(self, cached: _Entry, tick: int, blends: bool, channels: int) -> None:
        snapshot, rows = cached.snapshot, Span.empty(int, len(self._world.bodies))
        count = _list_changed(self._world, snapshot, tick, channels, rows)
        traces, bounds = Span.empty(Trace, count), Span.empty(Bounds, count)
        shortcuts = Span.zeros(Shortcut, len(rows))
        if tick + 2 < self._world.history.open:
            _find_shortcuts(self._world, tick + 2, shortcuts)
        count = _trace_rows(self._world, rows.part(0, count), tick, blends, shortcuts, traces, bounds)
        self._traces += count - len(snapshot.traces)
        tree, cached.scan_cost = build_tree(bounds.array[:count].view(np.float64).reshape(-1, 6)), 0
        snapshot.traces, snapshot.tree.nodes, snapshot.tree.origin = traces.part(0, count), tree.nodes, tree.origin


@entry
def _scan_and_build_sizes(world: World, snapshot: Snapshot, tick: int, channels: int) -> tuple[int, int]:
    """How many frames and entries a search reads past the snapshot, and roughly how many rows a new one would have."""
    scanned, population = 0, 0
    for number in range(snapshot.frame, world.history.open + 1):
        scanned += count_candidates(world.history, number, tick, channels) + (number > snapshot.frame)
    for channel in range(MOST_CHANNELS):
        population += world.population[channel] if channels >> channel & 1 else 0
    scanned -= snapshot.place
    return scanned, len(snapshot.traces) + (scanned if scanned < population else population)


@entry
def _list_changed(world: World, snapshot: Snapshot, tick: int, channels: int, rows: Span[int]) -> int:
    history, count = world.history, 0
    for number in range(tick + 1, history.open + 1):
        snapshot.frame, snapshot.place = number, count_candidates(history, number, tick, channels)
        frame = frame_at(history, number)
        for candidate in range(snapshot.place):
            place = place_of_candidate(frame, number, tick, candidate, channels)
            if place >= 0:
                rows[count] = row_of(frame.entries[place])
                count += 1
    return count


@entry
def _find_shortcuts(world: World, number: int, shortcuts: Span[Shortcut]) -> None:
    """Into a closed frame, by row. Without them, tracing a row that moves on every tick reads every frame since."""
    frame = frame_at(world.history, number)
    for place in range(len(frame.entries)):
        shortcuts[row_of(frame.entries[place])] = Shortcut(number << SLOT_BITS | place, 0)
    place = 0
    while place < len(frame.transforms):
        definition = world.definitions[frame.transforms[place].definition]
        # A definition that began in this frame may have ended in it too, and its slot be another collider's by now.
        row = definition.collider & SLOT_MASK if definition.since < number else 0
        shortcuts[row] = Shortcut(shortcuts[row].entry, number << SLOT_BITS | place)
        place += 1 + frame.transforms[place].has_offset


@entry
def _trace_rows(
    world: World,
    rows: Span[int],
    tick: int,
    blends: bool,
    shortcuts: Span[Shortcut],
    traces: Span[Trace],
    bounds: Span[Bounds],
) -> int:
    """Keeps those that were in play."""
    count = 0
    for index in range(len(rows)):
        trace_row(world, rows[index], tick, blends, shortcuts[rows[index]], traces[count])
        if world.definitions[traces[count].definition].flags & IN_PLAY:
            bounds[count] = trace_bounds(world, traces[count])
            count += 1
    return count
