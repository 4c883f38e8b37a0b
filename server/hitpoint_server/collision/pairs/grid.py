"""A hashed grid, rebuilt for each pass by a counting sort, and probed eight members at a time.

A member is binned once, by its low corner, so a probe reaches back by its tier's widest member. The hash is linear:
cells that follow each other along x are buckets that do, and their members lie together in memory.
"""

from typing import Annotated

from hitpoint_server.collision.pairs.members import Gathering, Member, channel_of
from hitpoint_server.collision.pairs.tiers import Tier, Tiers, cell, octave_of, plan_tiers, size_of
from hitpoint_server.collision.tables import SLOT_BITS
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, UInt8, UInt16, inlined, kernel
from hitpoint_server.compiled.lanes import WIDTH, load_lanes, lowest_bit, splat

_MOST_MEETINGS = 256


class Tag(Struct):
    row: Int32
    family: UInt16
    traits: UInt8


class _Meeting(Struct):
    """A probe's box met some of the eight members from `start` on."""

    probe: Tag
    start: Int32
    lanes: Int32


class Pairs(Struct):
    keys: Span[int]
    """The lower row above the higher. A pair may come more than once."""
    count: int
    """It counts on past the end of `keys`, which tells the caller how far to grow."""
    budget: int
    """What is left to spend on boxes that meet, and on every eighth run of boxes that don't."""


class Grid(Struct):
    tiers: Tiers
    starts: Span[Int32]
    """Where each bucket's members start."""
    buckets: Span[Int32]
    """By member."""
    planes: Span[Float32]
    """The sorted members' boxes: six runs, `stride` apart."""
    stride: int
    tags: Span[Tag]
    # Noting meetings without a branch, and reading them later, spares the probes a wrong guess at every other run.
    meetings: Annotated[Span[_Meeting], Inline(_MOST_MEETINGS)]
    meeting_count: int
    runs: int


@inlined
def note_pair(pairs: Pairs, a: int, b: int, wanted: bool) -> None:
    if pairs.count < len(pairs.keys):
        pairs.keys[pairs.count] = (a << SLOT_BITS | b) if a < b else (b << SLOT_BITS | a)
    pairs.count += wanted
    pairs.budget -= 1


@kernel
def fill_grid(grid: Grid, gathering: Gathering, dimensions: int) -> None:
    tiers, starts, members = grid.tiers, grid.starts, gathering.members
    plan_tiers(tiers, gathering, dimensions)
    for bucket in range(tiers.buckets + 1):
        starts[bucket] = 0
    for index in range(gathering.count):
        member = members[index]
        if not gathering.passive[member.family]:
            tier, box = tiers.tiers[tiers.by_octave[octave_of(size_of(member))]], member.box
            place = cell(box[0], tier.per_cell[0]) + cell(box[1], tier.per_cell[1]) * tier.row_step
            place += cell(box[2], tier.per_cell[2]) * tier.layer_step
            grid.buckets[index] = tier.first_bucket + (place & tier.bucket_mask)
            starts[grid.buckets[index]] += 1
    total = 0
    for bucket in range(tiers.buckets + 1):
        total += starts[bucket]
        starts[bucket] = total
    planes, stride = grid.planes, total + WIDTH
    grid.stride = stride
    for index in range(gathering.count):
        member = members[index]
        if not gathering.passive[member.family]:
            place = starts[grid.buckets[index]] - 1
            starts[grid.buckets[index]] = place
            for plane in range(6):
                planes[plane * stride + place] = member.box[plane]
            tag = grid.tags[place]
            tag.row, tag.family, tag.traits = member.row, member.family, member.traits


@kernel
def _read_meetings(grid: Grid, world: World, pairs: Pairs) -> None:
    for index in range(grid.meeting_count):
        meeting = grid.meetings[index]
        probe, lanes = meeting.probe, meeting.lanes
        meets = world.meets[channel_of(probe.family)]
        while lanes:
            other = grid.tags[meeting.start + lowest_bit(lanes)]
            lanes &= lanes - 1
            wanted = (meets >> channel_of(other.family) & 1 != 0) & (probe.traits & other.traits == 0)
            note_pair(pairs, probe.row, other.row, wanted)
    grid.meeting_count = 0


@inlined
def _test_run(grid: Grid, world: World, pairs: Pairs, probe: Member, start: int, stop: int) -> None:
    planes, stride, box = grid.planes, grid.stride, probe.box
    while start < stop:
        met = (1 << (stop - start if stop - start < WIDTH else WIDTH)) - 1
        for axis in range(2):
            met &= load_lanes(planes, axis * stride + start) <= splat(box[axis + 3])
            met &= splat(box[axis]) <= load_lanes(planes, (axis + 3) * stride + start)
        if world.dimensions == 3:
            met &= load_lanes(planes, 2 * stride + start) <= splat(box[5])
            met &= splat(box[2]) <= load_lanes(planes, 5 * stride + start)
        meeting = grid.meetings[grid.meeting_count]
        meeting.probe.row, meeting.probe.family, meeting.probe.traits = probe.row, probe.family, probe.traits
        meeting.start, meeting.lanes = start, met
        grid.meeting_count += met != 0
        grid.runs += 1
        if grid.meeting_count == _MOST_MEETINGS:
            _read_meetings(grid, world, pairs)
        start += WIDTH


@inlined
def _probe_tier(grid: Grid, world: World, pairs: Pairs, probe: Member, tier: Tier, first: int) -> None:
    """Tests the members from place `first` on."""
    box, widest, per_cell = probe.box, tier.widest, tier.per_cell
    x, y = cell(box[0] - widest[0], per_cell[0]), cell(box[1] - widest[1], per_cell[1])
    z = cell(box[2] - widest[2], per_cell[2])
    across, rows = cell(box[3], per_cell[0]) - x + 1, cell(box[4], per_cell[1]) - y + 1
    layers, buckets = cell(box[5], per_cell[2]) - z + 1, tier.bucket_mask + 1
    corner = x + y * tier.row_step + z * tier.layer_step
    if float(rows) * float(layers) * (float(across) + 2.0 * WIDTH) > buckets:
        corner, across, rows, layers = 0, buckets, 1, 1  # Reading the whole tier is less work.
    starts = grid.starts.part(tier.first_bucket, tier.first_bucket + buckets + 1)
    for layer in range(layers):
        for row in range(rows):
            bucket, left = (corner + row * tier.row_step + layer * tier.layer_step) & tier.bucket_mask, across
            while True:
                start, stop = starts[bucket], starts[bucket + left if bucket + left < buckets else buckets]
                _test_run(grid, world, pairs, probe, start if start > first else first, stop)
                if bucket + left <= buckets:
                    break
                bucket, left = 0, bucket + left - buckets  # The run wraps round the end of the table.


@inlined
def _may_meet(world: World, probe: Member, tier: Tier) -> bool:
    return world.meets[channel_of(probe.family)] & tier.channels != 0 and not probe.traits & tier.shared_traits


@kernel
def probe_grid(grid: Grid, gathering: Gathering, world: World, pairs: Pairs) -> None:
    """A binned member probes the places after its own, which leaves out smaller tiers. A passive one probes all."""
    binned, spare = grid.stride - WIDTH, gathering.members[gathering.count]
    grid.meeting_count, grid.runs = 0, 0
    for number in range(grid.tiers.count):
        tier = grid.tiers.tiers[number]
        visitors = grid.starts[tier.first_bucket + tier.bucket_mask + 1]
        for index in range(visitors + (gathering.count if binned < gathering.count else 0)):
            if index < visitors:
                probe, first, tag = spare, index + 1, grid.tags[index]
                for plane in range(6):
                    probe.box[plane] = grid.planes[plane * grid.stride + index]
                probe.row, probe.family, probe.traits = tag.row, tag.family, tag.traits
            else:
                probe, first = gathering.members[index - visitors], 0
                if not gathering.passive[probe.family]:
                    continue
            if _may_meet(world, probe, tier):
                _probe_tier(grid, world, pairs, probe, tier, first)
                if pairs.budget < grid.runs >> 3:
                    pairs.budget = -1
                    return
    _read_meetings(grid, world, pairs)
