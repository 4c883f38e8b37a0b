"""Sorts the grid's members into tiers by size, each with cells to suit, so that large and small can be mixed freely."""

import math
from typing import Annotated

from hitpoint_server.collision.pairs.members import Gathering, Member, channel_of
from hitpoint_server.collision.tables import TRAITS
from hitpoint_server.compiled import Inline, Span, Struct, UInt8, inlined, kernel, local
from hitpoint_server.compiled.lanes import exponent
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, greater, largest, lesser, maximum, times

# An octave is a power of two of size, from 2**-20 up.
_OCTAVES = 64
_SMALLEST_OCTAVE = -20
_SMALLEST = 2.0**_SMALLEST_OCTAVE

# Each tier costs every smaller member a probe, so one takes in sizes up to this many doublings of volume apart, and
# any number of octaves while it has few members.
_DOUBLINGS_IN_A_TIER = 5
_FEW = 24

# A probe reads whole runs of cells along x at once, and pays for each run. So cells are narrow, and tall.
_WIDTH = 1.0
_HEIGHT_2D = 2.5
_HEIGHT_3D = 1.25

# Steps between rows and between layers of cells, as parts of the table. These spread a lattice most evenly.
_ROW_STEP_2D = 0.6180339887
_ROW_STEP_3D = 0.7548776662
_LAYER_STEP = 0.5698402910


class Tier(Struct):
    count: int
    widest: Vec3
    channels: int
    shared_traits: int
    per_cell: Vec3
    row_step: int
    layer_step: int
    first_bucket: int
    bucket_mask: int


class Tiers(Struct):
    tiers: Annotated[Span[Tier], Inline(_OCTAVES)]
    count: int
    by_octave: Annotated[Span[UInt8], Inline(_OCTAVES)]
    buckets: int


class _Census(Struct):
    octaves: Annotated[Span[Tier], Inline(_OCTAVES)]


@inlined
def size_of(member: Member) -> Vec3:
    box = member.box
    return (box[3] - box[0], box[4] - box[1], box[5] - box[2])


@inlined
def octave_of(size: Vec3) -> int:
    return exponent(lesser(greater(largest(size), _SMALLEST), _SMALLEST * 2.0 ** (_OCTAVES - 1))) - _SMALLEST_OCTAVE


@inlined
def _absorb(tier: Tier, count: int, widest: Vec3, channels: int, traits: int) -> None:
    tier.count, tier.widest = tier.count + count, maximum(tier.widest, widest)
    tier.channels, tier.shared_traits = tier.channels | channels, tier.shared_traits & traits


@inlined
def _empty(tier: Tier) -> None:
    tier.count, tier.widest, tier.channels, tier.shared_traits = 0, ZERO, 0, TRAITS


@kernel
def _lay_out(tiers: Tiers, tier: Tier, visitor: Vec3, dimensions: int) -> None:
    tier.widest = times(tier.widest, 1.0 + FLOAT32_ROUNDING)
    x, y, z = maximum(maximum(tier.widest, visitor), (_SMALLEST, _SMALLEST, _SMALLEST))
    flat = dimensions == 2
    height = _HEIGHT_2D if flat else _HEIGHT_3D
    tier.per_cell = (1.0 / (x * _WIDTH), 1.0 / (y * height), 0.0 if flat else 1.0 / (z * height))
    buckets = 4 << exponent(float(tier.count))
    tier.first_bucket, tier.bucket_mask = tiers.buckets, buckets - 1
    tier.row_step = int(buckets * (_ROW_STEP_2D if flat else _ROW_STEP_3D)) | 1
    tier.layer_step = int(buckets * _LAYER_STEP) | 1
    tiers.buckets += buckets


@kernel
def plan_tiers(tiers: Tiers, gathering: Gathering, dimensions: int) -> None:
    """A tier has at most four buckets for each member."""
    octaves, passive_sizes = local(_Census).octaves, ZERO
    for octave in range(_OCTAVES):
        _empty(octaves[octave])
    for index in range(gathering.count):
        member = gathering.members[index]
        size = size_of(member)
        if gathering.passive[member.family]:
            passive_sizes = add(passive_sizes, size)
        else:
            _absorb(octaves[octave_of(size)], 1, size, 1 << channel_of(member.family), member.traits)
    tiers.count, tiers.buckets, lowest = 0, 0, 0
    for octave in range(_OCTAVES):
        found = octaves[octave]
        if found.count:
            crowded = tiers.count > 0 and tiers.tiers[tiers.count - 1].count > _FEW
            if tiers.count == 0 or (crowded and (octave - lowest) * dimensions > _DOUBLINGS_IN_A_TIER):
                _empty(tiers.tiers[tiers.count])
                tiers.count += 1
            tier = tiers.tiers[tiers.count - 1]
            lowest = octave if tier.count <= _FEW else lowest
            _absorb(tier, found.count, found.widest, found.channels, found.shared_traits)
            tiers.by_octave[octave] = tiers.count - 1
    # Cells suit those who probe them too: passive members, and the members of smaller tiers.
    visitor = times(passive_sizes, 1.0 / greater(gathering.count, 1.0))
    for number in range(tiers.count):
        _lay_out(tiers, tiers.tiers[number], visitor, dimensions)
        visitor = maximum(visitor, tiers.tiers[number].widest)


@inlined
def cell(coordinate: float, per_cell: float) -> int:
    return math.floor(coordinate * per_cell)
