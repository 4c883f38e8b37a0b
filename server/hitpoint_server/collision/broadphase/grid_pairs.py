"""Probes the grid, eight proxies at a time.

Whether a cell is empty, or a box is met, is a coin toss that a processor would guess wrong half the time. So there are
three stages with no such branch in them, each leaving a list for the next: runs of proxies to test, the runs in which
something was met, and pairs.
"""

from typing import Annotated, NamedTuple

from hitpoint_server.collision.broadphase.grid import Grid
from hitpoint_server.collision.broadphase.prefilter import PREFILTERED_FROM, prefilter_probes
from hitpoint_server.collision.broadphase.proxies import Proxy, ProxySet, channel_of, shares_trait
from hitpoint_server.collision.broadphase.tiers import Tier, cell, cell_behind
from hitpoint_server.collision.state.tables import SLOT_BITS
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, inlined, kernel, local, local_copy
from hitpoint_server.compiled.lanes import WIDTH, load_lanes, lowest_bit, splat

_MOST_RUNS = 512


class Pairs(Struct):
    keys: Span[int]
    """The lower row above the higher. A pair may come more than once."""
    spare: Span[int]
    """As much room again, to sort them in."""
    count: int
    """It counts on past the end of `keys`, which tells the caller how far to grow."""
    budget: int
    """What is left to spend on boxes that meet, and on every 64 that don't."""


class _Round(NamedTuple):
    """Some proxies' visit to one tier."""

    tier: Tier
    starts: Span[Int32]
    probes: Span[Proxy]
    takes_part: Span[bool]
    """By family."""
    binned: bool
    """The probes are the grid's own, and each tests only the places after its own."""


_Column = Annotated[Span[Int32], Inline(_MOST_RUNS + 16)]


class _Runs(Struct):
    probes: _Column
    starts: _Column
    stops: _Column


class _Overlaps(Struct):
    probes: _Column
    starts: _Column
    lanes: _Column
    """Which of the eight from there were met."""


class _Lists(Struct):
    runs: _Runs
    met: _Overlaps


@inlined
def note_pair(keys: Span[int], count: int, a: int, b: int) -> None:
    if count < len(keys):
        keys[count] = min(a, b) << SLOT_BITS | max(a, b)


@inlined
def _list_run(runs: _Runs, count: int, probe: int, start: int, stop: int) -> int:
    runs.probes[count], runs.starts[count], runs.stops[count] = probe, start, stop
    return count + (start < stop)


@inlined
def _test_runs(grid: Grid, probes: Span[Proxy], lists: _Lists, count: int, flat: bool) -> tuple[int, int]:
    """Tests the start of each run. Counts the runs that go on, and those that met something."""
    planes, stride, runs, met, longer, overlaps = grid.planes, grid.count + WIDTH, lists.runs, lists.met, 0, 0
    for index in range(count):
        probe, start, stop = runs.probes[index], runs.starts[index], runs.stops[index]
        box, lanes = probes[probe].box, (1 << min(stop - start, WIDTH)) - 1
        for axis in range(2):
            lanes &= load_lanes(planes, axis * stride + start) <= splat(box[axis + 3])
            lanes &= splat(box[axis]) <= load_lanes(planes, (axis + 3) * stride + start)
        if not flat:
            lanes &= load_lanes(planes, 2 * stride + start) <= splat(box[5])
            lanes &= splat(box[2]) <= load_lanes(planes, 5 * stride + start)
        met.probes[overlaps], met.starts[overlaps], met.lanes[overlaps] = probe, start, lanes
        longer, overlaps = _list_run(runs, longer, probe, start + WIDTH, stop), overlaps + (lanes != 0)
    return longer, overlaps


@inlined
def _note_pairs(grid: Grid, world: World, probes: Span[Proxy], met: _Overlaps, overlaps: int, pairs: Pairs) -> None:
    in_order, keys, count = grid.sorted, pairs.keys, pairs.count
    while overlaps:
        pairs.budget -= overlaps
        overlaps, pending = 0, overlaps
        for index in range(pending):
            number, start, lanes = met.probes[index], met.starts[index], met.lanes[index]
            probe, other = probes[number], in_order[start + lowest_bit(lanes)]
            meets = world.meets[channel_of(probe.family)] >> channel_of(other.family) & 1
            wanted = meets & (probe.traits & other.traits == 0)
            note_pair(keys, count, probe.row, other.row)
            lanes &= lanes - 1
            met.probes[overlaps], met.starts[overlaps], met.lanes[overlaps] = number, start, lanes
            count, overlaps = count + wanted, overlaps + (lanes != 0)
    pairs.count = count


@kernel
def _drain(grid: Grid, world: World, probes: Span[Proxy], lists: _Lists, count: int, pairs: Pairs) -> None:
    while count and pairs.budget >= 0:
        pairs.budget -= count // WIDTH
        if world.dimensions == 2:
            count, overlaps = _test_runs(grid, probes, lists, count, True)
        else:
            count, overlaps = _test_runs(grid, probes, lists, count, False)
        _note_pairs(grid, world, probes, lists.met, overlaps, pairs)


@inlined
def _cells_in_reach(tier: Tier, box: Span[Float32], flat: bool) -> tuple[int, int, int, int]:
    """The first one's hash, and how many there are along each axis. A probe reaches back by the widest proxy."""
    widest, per_cell = tier.widest, tier.per_cell
    x, y = cell_behind(box[0], widest[0], per_cell[0]), cell_behind(box[1], widest[1], per_cell[1])
    corner, across, rows = x + y * tier.row_step, cell(box[3], per_cell[0]) - x + 1, cell(box[4], per_cell[1]) - y + 1
    if flat:
        return corner, across, rows, 1
    z = cell_behind(box[2], widest[2], per_cell[2])
    return corner + z * tier.layer_step, across, rows, cell(box[5], per_cell[2]) - z + 1


@inlined
def _list_usual(runs: _Runs, count: int, round_: _Round, probe: int, flat: bool) -> tuple[int, int]:
    """Takes probes for as long as each reads at most two rows of two layers, and no run wraps round the table.

    Gives the count of runs, and the next probe. `flat` is a constant at each call.
    """
    _, starts, probes, takes_part, binned = round_
    tier, mask = local_copy(round_.tier), round_.tier.bucket_mask
    while probe < len(probes) and count < _MOST_RUNS:
        if takes_part[probes[probe].family]:
            corner, across, rows, layers = _cells_in_reach(tier, probes[probe].box, flat)
            if rows > 2 or layers > 2:
                break
            first, listed = probe + 1 if binned else 0, count
            for layer in range(1 if flat else 2):
                for row in range(2):
                    bucket = (corner + row * tier.row_step + layer * tier.layer_step) & mask
                    end = bucket + across * ((rows - 1 if row else 1) & (layers - 1 if layer else 1))
                    if end > mask:
                        return count, probe
                    listed = _list_run(runs, listed, probe, max(starts[bucket], first), starts[end])
            count = listed
        probe += 1
    return count, probe


@kernel
def _list_unusual(grid: Grid, world: World, round_: _Round, lists: _Lists, count: int, probe: int, pairs: Pairs) -> int:
    tier, starts, mask, first = round_.tier, round_.starts, round_.tier.bucket_mask, probe + 1 if round_.binned else 0
    corner, across, rows, layers = _cells_in_reach(tier, round_.probes[probe].box, world.dimensions == 2)
    if float(rows) * float(layers) * (float(across) + 2.0 * WIDTH) > mask:
        corner, across, rows, layers = 0, mask + 1, 1, 1  # Reading the whole tier is less work.
    for layer in range(layers):
        for row in range(rows):
            if count >= _MOST_RUNS:
                _drain(grid, world, round_.probes, lists, count, pairs)
                count = 0
            bucket = (corner + row * tier.row_step + layer * tier.layer_step) & mask
            wrapped = max(bucket + across - mask - 1, 0)
            count = _list_run(lists.runs, count, probe, max(starts[bucket], first), starts[bucket + across - wrapped])
            count = _list_run(lists.runs, count, probe, max(starts[0], first), starts[wrapped])
    pairs.budget -= rows * layers // WIDTH
    return count


@kernel
def _probe_tier(grid: Grid, world: World, round_: _Round, pairs: Pairs) -> None:
    lists, count, probe = local(_Lists), 0, 0
    while probe < len(round_.probes) and pairs.budget >= 0:
        if world.dimensions == 2:
            count, probe = _list_usual(lists.runs, count, round_, probe, True)
        else:
            count, probe = _list_usual(lists.runs, count, round_, probe, False)
        if count >= _MOST_RUNS:
            _drain(grid, world, round_.probes, lists, count, pairs)
            count = 0
        elif probe < len(round_.probes):
            count, probe = _list_unusual(grid, world, round_, lists, count, probe, pairs), probe + 1
    _drain(grid, world, round_.probes, lists, count, pairs)


@kernel
def probe_grid(grid: Grid, proxy_set: ProxySet, world: World, pairs: Pairs) -> None:
    """Each tier is probed by its own proxies, by those of smaller tiers, and by the passive ones."""
    for number in range(grid.tiers.first, len(grid.tiers.tiers)):
        tier = grid.tiers.tiers[number]
        for passive in range(2):
            probers = 0
            for index in range(proxy_set.family_count):
                family = proxy_set.families[index]
                may_meet = world.meets[channel_of(family)] & tier.channels != 0
                may_meet &= not shares_trait(family, tier.shared_traits)
                proxy_set.probing[family] = may_meet and proxy_set.passive[family] == passive
                probers += proxy_set.sizes[family] if proxy_set.probing[family] else 0
            visitors = grid.sorted.part(0, grid.starts[tier.first_bucket + tier.bucket_mask + 1])
            probes = proxy_set.proxies.part(0, proxy_set.count) if passive else visitors
            if passive and probers > PREFILTERED_FROM * tier.count:
                probes = prefilter_probes(grid, proxy_set, world, tier)
            if probers:
                starts = grid.starts.part(tier.first_bucket, tier.first_bucket + tier.bucket_mask + 2)
                _probe_tier(grid, world, _Round(tier, starts, probes, proxy_set.probing, not passive), pairs)
