"""Probes the grid, eight members at a time.

Whether a cell is empty, or a box is met, is a coin toss that a processor would guess wrong half the time. So there are
three stages with no such branch in them, each leaving a list for the next: runs of members to test, the runs in which
something was met, and pairs.
"""

from typing import Annotated

from hitpoint_server.collision.pairs.grid import Grid
from hitpoint_server.collision.pairs.members import Gathering, Member, channel_of, shares_trait
from hitpoint_server.collision.pairs.screen import SCREENED_FROM, screen_probes
from hitpoint_server.collision.pairs.tiers import Tier, cell, cell_behind
from hitpoint_server.collision.tables import SLOT_BITS
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Inline, Int32, Span, Struct, inlined, kernel, local
from hitpoint_server.compiled.lanes import WIDTH, load_lanes, lowest_bit, splat

_MOST_RUNS = 512


class Pairs(Struct):
    keys: Span[int]
    """The lower row above the higher. A pair may come more than once."""
    count: int
    """It counts on past the end of `keys`, which tells the caller how far to grow."""
    budget: int
    """What is left to spend on boxes that meet, and on every 64 that don't."""


class _Run(Struct):
    probe: Int32
    start: Int32
    stop: Int32
    lanes: Int32
    """Which of the first eight were met."""


class _Lists(Struct):
    runs: Annotated[Span[_Run], Inline(_MOST_RUNS + 4)]
    met: Annotated[Span[_Run], Inline(_MOST_RUNS + 4)]


@inlined
def note_pair(keys: Span[int], count: int, a: int, b: int) -> None:
    if count < len(keys):
        keys[count] = min(a, b) << SLOT_BITS | max(a, b)


@inlined
def _test_runs(grid: Grid, probes: Span[Member], lists: _Lists, count: int, flat: bool) -> tuple[int, int]:
    """Tests the start of each run. Counts the runs that go on, and those that met something."""
    planes, stride, longer, meetings = grid.planes, grid.count + WIDTH, 0, 0
    for index in range(count):
        run = lists.runs[index]
        probe, start, stop = run.probe, run.start, run.stop
        box, lanes = probes[probe].box, (1 << min(stop - start, WIDTH)) - 1
        for axis in range(2):
            lanes &= load_lanes(planes, axis * stride + start) <= splat(box[axis + 3])
            lanes &= splat(box[axis]) <= load_lanes(planes, (axis + 3) * stride + start)
        if not flat:
            lanes &= load_lanes(planes, 2 * stride + start) <= splat(box[5])
            lanes &= splat(box[2]) <= load_lanes(planes, 5 * stride + start)
        met, rest = lists.met[meetings], lists.runs[longer]
        met.probe, met.start, met.lanes = probe, start, lanes
        rest.probe, rest.start, rest.stop = probe, start + WIDTH, stop
        longer, meetings = longer + (start + WIDTH < stop), meetings + (lanes != 0)
    return longer, meetings


@inlined
def _note_pairs(grid: Grid, world: World, probes: Span[Member], met: Span[_Run], meetings: int, pairs: Pairs) -> None:
    in_order, keys, count = grid.sorted, pairs.keys, pairs.count
    while meetings:
        pairs.budget -= meetings
        meetings, pending = 0, meetings
        for index in range(pending):
            number, start, lanes = met[index].probe, met[index].start, met[index].lanes
            probe, other = probes[number], in_order[start + lowest_bit(lanes)]
            meets = world.meets[channel_of(probe.family)] >> channel_of(other.family) & 1
            wanted = meets & (probe.traits & other.traits == 0)
            note_pair(keys, count, probe.row, other.row)
            rest, lanes = met[meetings], lanes & (lanes - 1)
            rest.probe, rest.start, rest.lanes = number, start, lanes
            count, meetings = count + wanted, meetings + (lanes != 0)
    pairs.count = count


@kernel
def _drain(grid: Grid, world: World, probes: Span[Member], lists: _Lists, count: int, pairs: Pairs) -> None:
    while count and pairs.budget >= 0:
        pairs.budget -= count // WIDTH
        count, meetings = _test_runs(grid, probes, lists, count, world.dimensions == 2)
        _note_pairs(grid, world, probes, lists.met, meetings, pairs)


@inlined
def _list_run(runs: Span[_Run], count: int, probe: int, start: int, stop: int, wanted: bool) -> int:
    run = runs[count]
    run.probe, run.start, run.stop = probe, start, stop
    return count + (wanted & (start < stop))


@kernel
def _probe_tier(
    grid: Grid, world: World, tier: Tier, probes: Span[Member], takes_part: Span[bool], binned: bool, pairs: Pairs
) -> None:
    """A probe reaches back by the tier's widest member. One that is binned tests only the places after its own."""
    lists, count, flat = local(_Lists), 0, world.dimensions == 2
    runs, mask, row_step, layer_step = lists.runs, tier.bucket_mask, tier.row_step, tier.layer_step
    starts = grid.starts.part(tier.first_bucket, tier.first_bucket + mask + 2)
    widest, per_cell = tier.widest, tier.per_cell
    for probe in range(len(probes)):
        if not takes_part[probes[probe].family]:
            continue
        box, first = probes[probe].box, probe + 1 if binned else 0
        x, y = cell_behind(box[0], widest[0], per_cell[0]), cell_behind(box[1], widest[1], per_cell[1])
        across, rows, layers = cell(box[3], per_cell[0]) - x + 1, cell(box[4], per_cell[1]) - y + 1, 1
        corner = x + y * row_step
        if not flat:
            z = cell_behind(box[2], widest[2], per_cell[2])
            corner, layers = corner + z * layer_step, cell(box[5], per_cell[2]) - z + 1
        listed, usual = count, (rows <= 2) & (layers <= 2)
        for layer in range(1 if flat else 2):
            for row in range(2):
                bucket = (corner + row * row_step + layer * layer_step) & mask
                usual &= bucket + across <= mask
                start, stop = max(starts[bucket], first), starts[(bucket + across) & mask]
                listed = _list_run(runs, listed, probe, start, stop, (row < rows) & (layer < layers))
        if usual and listed < _MOST_RUNS:
            count = listed
            continue
        if float(rows) * float(layers) * (float(across) + 2.0 * WIDTH) > mask:
            corner, across, rows, layers = 0, mask + 1, 1, 1  # Reading the whole tier is less work.
        for layer in range(layers):
            for row in range(rows):
                if count + 2 >= _MOST_RUNS:
                    _drain(grid, world, probes, lists, count, pairs)
                    count = 0
                bucket = (corner + row * row_step + layer * layer_step) & mask
                wrapped = max(bucket + across - mask - 1, 0)
                stop = starts[bucket + across - wrapped]
                count = _list_run(runs, count, probe, max(starts[bucket], first), stop, True)
                count = _list_run(runs, count, probe, max(starts[0], first), starts[wrapped], True)
        pairs.budget -= rows * layers // WIDTH
        if pairs.budget < 0:
            return
    _drain(grid, world, probes, lists, count, pairs)


@kernel
def probe_grid(grid: Grid, gathering: Gathering, world: World, pairs: Pairs) -> None:
    """Each tier is probed by its own members, by those of smaller tiers, and by the passive ones."""
    for number in range(grid.tiers.first, len(grid.tiers.tiers)):
        tier = grid.tiers.tiers[number]
        for passive in range(2):
            probers = 0
            for index in range(gathering.family_count):
                family = gathering.families[index]
                may_meet = world.meets[channel_of(family)] & tier.channels != 0
                may_meet &= not shares_trait(family, tier.shared_traits)
                gathering.probing[family] = may_meet and gathering.passive[family] == passive
                probers += gathering.sizes[family] if gathering.probing[family] else 0
            visitors = grid.sorted.part(0, grid.starts[tier.first_bucket + tier.bucket_mask + 1])
            probes = gathering.members.part(0, gathering.count) if passive else visitors
            if passive and probers > SCREENED_FROM * tier.count:
                probes = screen_probes(grid, gathering, world, tier)
            if probers:
                _probe_tier(grid, world, tier, probes, gathering.probing, not passive, pairs)
