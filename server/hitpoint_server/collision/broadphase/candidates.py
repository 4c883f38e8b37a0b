"""Runs the whole broad phase, and owns the memory that it works in."""

import threading

import numpy as np

from hitpoint_server.collision.broadphase.bvh_pairs import probe_bvh
from hitpoint_server.collision.broadphase.early_prefilter import admit_deferred, channels_to_defer
from hitpoint_server.collision.broadphase.grid import Grid, fill_grid
from hitpoint_server.collision.broadphase.grid_pairs import Pairs, probe_grid
from hitpoint_server.collision.broadphase.index import FIRST_BVH
from hitpoint_server.collision.broadphase.parting import part_cluster
from hitpoint_server.collision.broadphase.path_culling import drop_clear_paths
from hitpoint_server.collision.broadphase.prefilter import PREFILTER_BYTES_A_ROW
from hitpoint_server.collision.broadphase.proxies import ProxySet, choose_passive, collect_proxies
from hitpoint_server.collision.broadphase.sorting import sort_keys
from hitpoint_server.collision.broadphase.tiers import MOST_BUCKETS_A_PROXY
from hitpoint_server.collision.long_work import is_on_loop, offload
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, Struct, entry, inlined
from hitpoint_server.compiled.lanes import WIDTH

_MOST_SHARING_ROWS = 2048
_MOST_CLUSTERS = 64
_BRIEF_PAIRS = 100_000
"""On the event loop, a search may find this many more than twice what the last one did."""
_FEW_ROWS = 400
"""They have fewer pairs than that."""


class _Workspace(Struct):
    """Any level may use it next: a search reads nothing of the last one but which families' sizes to clear."""

    proxy_set: ProxySet
    cluster: ProxySet
    grid: Grid

    def make_room(self, rows: int) -> "_Workspace":
        """For a table of that many rows. Pages that a pass doesn't reach are never mapped."""
        proxy_set, grid = self.proxy_set, self.grid
        proxy_set.rows, proxy_set.proxies = proxy_set.rows.scratch(rows + 1), proxy_set.proxies.scratch(rows + 1)
        cluster = self.cluster
        cluster.rows, cluster.proxies = proxy_set.rows, cluster.proxies.scratch(rows + 1)
        grid.buckets, grid.sorted = grid.buckets.scratch(rows), grid.sorted.scratch(rows)
        grid.starts = grid.starts.scratch(MOST_BUCKETS_A_PROXY * rows + 1)
        grid.planes = grid.planes.scratch(6 * (rows + WIDTH))
        grid.prefilter = grid.prefilter.scratch(PREFILTER_BYTES_A_ROW * rows)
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
        self._pairs, self._rows, self._spent = Pairs(), 0, 0

    def find(self, has_piles: bool = False) -> tuple[Span[int], int] | None:
        """Sorted keys, some of them repeated, and how many there are. None if the budget ran out."""
        brief, index = _BRIEF_PAIRS + 2 * self._spent, self._world.index
        if self._world.bodies.length <= _FEW_ROWS or brief >= self._budget or not is_on_loop():
            return self._find(self._budget, has_piles)
        costs, overdue = index.unindexed.array.tobytes(), index.overdue_channels
        if (found := self._find(brief, has_piles)) is None:
            # A replay makes no such trial, and has to build its BVHs at the same ticks.
            index.unindexed.array.view(np.uint8).data[:], index.overdue_channels = costs, overdue
            found, brief = offload(lambda: self._find(self._budget, has_piles)), self._budget
        self._spent = 0 if found is None else min(brief - self._pairs.budget, _BRIEF_PAIRS)
        return found

    def _find(self, budget: int, has_piles: bool) -> tuple[Span[int], int] | None:
        if (rows := self._world.bodies.length) > _MOST_SHARING_ROWS and rows != self._rows:
            self._workspace, self._rows = (self._workspace or _Workspace()).make_room(rows), rows
        workspace = self._workspace or _SHARED.workspace
        count, wanted = _find_pairs(workspace, self._pairs, self._world, budget, has_piles)
        if count < 0:
            return None
        keys = self._pairs.keys
        if (fitting := keys.scratch(wanted)) is not keys:
            self._pairs.keys, self._pairs.spare = fitting, Span.empty(int, fitting.length)
            if count > keys.length:
                return self._find(budget, has_piles)
        return keys, count


@inlined
def _search(grid: Grid, proxy_set: ProxySet, world: World, pairs: Pairs) -> None:
    fill_grid(grid, proxy_set, world.dimensions)
    probe_grid(grid, proxy_set, world, pairs)
    for number in range(FIRST_BVH, len(world.index.bvhs)):
        if world.index.bvhs[number].channels and not proxy_set.gridded_bvhs[number]:
            probe_bvh(proxy_set, world, number, pairs)


@inlined
def _search_by_clusters(workspace: _Workspace, world: World, pairs: Pairs) -> None:
    """Each far cluster in turn, if there are any, and then the rest."""
    whole, cluster = workspace.proxy_set, workspace.cluster
    for number in range(_MOST_CLUSTERS + 1):
        is_apart = number < _MOST_CLUSTERS and part_cluster(whole, cluster, world)
        if is_apart or whole.count:
            _search(workspace.grid, cluster if is_apart else whole, world, pairs)
        if not is_apart:
            break


@entry
def _find_pairs(workspace: _Workspace, pairs: Pairs, world: World, budget: int, has_piles: bool) -> tuple[int, int]:
    """Gives the number of keys, and the room that they needed.

    Pairs with a continuous side are looked for apart, so that the others aren't burdened with their paths.
    """
    proxy_set = workspace.proxy_set
    pairs.count, pairs.budget = 0, budget
    for swept in range(2 if world.changed_count else 0):
        proxy_set.swept, proxy_set.deferred = swept == 1, 0 if swept else channels_to_defer(world)
        collect_proxies(proxy_set, world)
        if proxy_set.deferred:
            admit_deferred(proxy_set, world, workspace.grid.prefilter)
        if proxy_set.has_changes:
            choose_passive(proxy_set, world, has_piles)
            _search_by_clusters(workspace, world, pairs)
    if pairs.budget < 0:
        return -1, 0
    if pairs.count > len(pairs.keys):
        return pairs.count, pairs.count
    count = drop_clear_paths(world, pairs.keys, pairs.count)
    sort_keys(pairs.keys.part(0, count), pairs.spare, len(world.bodies))
    return count, pairs.count
