"""The whole search for pairs, and the memory that it works in."""

import threading

from hitpoint_server.collision.index import FIRST_SHELF
from hitpoint_server.collision.movement.clearance import drop_clear_paths
from hitpoint_server.collision.pairs.crowds import admit_crowds, find_crowds
from hitpoint_server.collision.pairs.grid import Grid, fill_grid
from hitpoint_server.collision.pairs.members import Gathering, choose_passive, gather
from hitpoint_server.collision.pairs.probes import Pairs, probe_grid
from hitpoint_server.collision.pairs.screen import SCREEN_BYTES_A_ROW
from hitpoint_server.collision.pairs.shelves import probe_shelf
from hitpoint_server.collision.pairs.sorting import sort_keys
from hitpoint_server.collision.pairs.tiers import MOST_BUCKETS_A_MEMBER
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span, Struct, entry
from hitpoint_server.compiled.lanes import WIDTH

_MOST_SHARING_ROWS = 2048


class _Workspace(Struct):
    """Any level may use it next: a search reads nothing of the last one but which families' sizes to clear."""

    gathering: Gathering
    grid: Grid

    def make_room(self, rows: int) -> "_Workspace":
        """For a table of that many rows. Pages that a pass doesn't reach are never mapped."""
        gathering, grid = self.gathering, self.grid
        gathering.rows, gathering.members = gathering.rows.scratch(rows + 1), gathering.members.scratch(rows + 1)
        grid.buckets, grid.sorted = grid.buckets.scratch(rows), grid.sorted.scratch(rows)
        grid.starts = grid.starts.scratch(MOST_BUCKETS_A_MEMBER * rows + 1)
        grid.planes = grid.planes.scratch(6 * (rows + WIDTH))
        grid.screen = grid.screen.scratch(SCREEN_BYTES_A_ROW * rows)
        return self


class _Shared(threading.local):
    """Small levels take turns with their thread's workspace, so it stays in the processor's cache."""

    def __init__(self) -> None:
        self.workspace = _Workspace().make_room(_MOST_SHARING_ROWS)


_SHARED = _Shared()


class Candidates:
    def __init__(self, world: World, budget: int) -> None:
        self._world, self._budget = world, budget
        self._workspace: _Workspace | None = None
        self._pairs, self._rows = Pairs(), 0

    def find(self, has_piles: bool = False) -> tuple[Span[int], int] | None:
        """Sorted keys, some of them repeated, and how many there are. None if the budget ran out."""
        if (rows := self._world.bodies.length) > _MOST_SHARING_ROWS and rows != self._rows:
            self._workspace, self._rows = (self._workspace or _Workspace()).make_room(rows), rows
        workspace = self._workspace or _SHARED.workspace
        count, wanted = _find_pairs(workspace, self._pairs, self._world, self._budget, has_piles)
        if count < 0:
            return None
        keys = self._pairs.keys
        if (fitting := keys.scratch(wanted)) is not keys:
            self._pairs.keys, self._pairs.spare = fitting, Span.empty(int, fitting.length)
            if count > keys.length:
                return self.find(has_piles)
        return keys, count


@entry
def _find_pairs(workspace: _Workspace, pairs: Pairs, world: World, budget: int, has_piles: bool) -> tuple[int, int]:
    """Gives the number of keys, and the room that they needed.

    Pairs with a continuous side are looked for apart, so that the others aren't burdened with their paths.
    """
    gathering = workspace.gathering
    pairs.count, pairs.budget = 0, budget
    for swept in range(2 if world.changed_count else 0):
        gathering.swept, gathering.crowds = swept == 1, 0 if swept else find_crowds(world)
        gather(gathering, world)
        if gathering.crowds:
            admit_crowds(gathering, world, workspace.grid.screen)
        if gathering.has_changes:
            choose_passive(gathering, world, has_piles)
            fill_grid(workspace.grid, gathering, world.dimensions)
            probe_grid(workspace.grid, gathering, world, pairs)
            for number in range(FIRST_SHELF, len(world.index.shelves)):
                if world.index.shelves[number].channels and not gathering.gridded_shelves[number]:
                    probe_shelf(gathering, world, number, pairs)
    if pairs.budget < 0:
        return -1, 0
    if pairs.count > len(pairs.keys):
        return pairs.count, pairs.count
    count = drop_clear_paths(world, pairs.keys, pairs.count)
    sort_keys(pairs.keys.part(0, count), pairs.spare, len(world.bodies))
    return count, pairs.count
