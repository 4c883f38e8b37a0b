"""The levels of the hierarchical grid. Proxies are sorted into tiers by size, and each tier has cells to suit."""

from typing import Annotated

import numpy as np

from hitpoint_server.collision.broadphase.clusters import sampled
from hitpoint_server.collision.broadphase.proxies import Proxy, ProxySet, channel_of
from hitpoint_server.collision.state.tables import TRAITS
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, inlined, kernel, local
from hitpoint_server.compiled.lanes import (
    corner_of,
    corners_swapped,
    exponent,
    lanes_max,
    load_box,
    splat,
)
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, greater, largest, lesser, maximum, times

# An octave is a power of two of size, from 2**-20 up.
_OCTAVES = 64
_SMALLEST_OCTAVE = -20
SMALLEST = 2.0**_SMALLEST_OCTAVE

# Each tier costs every smaller proxy a probe. So one takes in all sizes within this many doublings of volume, and then
# smaller ones for as long as they no more than double it, or it still has only a few.
_DOUBLINGS_IN_A_TIER = 4
_FEW = 24

# A probe reads a whole run of cells along x at once, and pays for each run. So cells are narrow, and they are tall
# enough that nearly every probe meets at most two rows and two layers of them.
_WIDTH_2D, _WIDTH_3D = 0.5, 0.25
_HEIGHT = 2.001

_PASSIVE_SAMPLES = _SIZE_SAMPLES = 32
_GOLDEN = 0.6180339887

# While the table fits in the nearest cache anyway, spare buckets save probes from reading strangers.
_SPARSE_UP_TO = 2048
MOST_BUCKETS_A_PROXY = 8

# Steps between rows and between layers of cells, as parts of the table. These spread a lattice most evenly.
_ROW_STEP_2D = _GOLDEN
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
    first: int
    """Those in use run from here to the end."""
    by_octave: Annotated[Span[UInt8], Inline(_OCTAVES)]
    buckets: int
    passive_size: Vec3


class _Histogram(Struct):
    octaves: Annotated[Span[Tier], Inline(_OCTAVES)]


@inlined
def size_of(proxy: Proxy) -> Vec3:
    box = proxy.box
    return (box[3] - box[0], box[4] - box[1], box[5] - box[2])


@inlined
def octave_of(size: Vec3) -> int:
    return exponent(lesser(greater(largest(size), SMALLEST), SMALLEST * 2.0 ** (_OCTAVES - 1))) - _SMALLEST_OCTAVE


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
    x, y, z = maximum(maximum(tier.widest, visitor), (SMALLEST, SMALLEST, SMALLEST))
    flat = dimensions == 2
    width = x * (_WIDTH_2D if flat else _WIDTH_3D)
    tier.per_cell = (1.0 / width, 1.0 / (y * _HEIGHT), 0.0 if flat else 1.0 / (z * _HEIGHT))
    buckets = (2 if tier.count > _SPARSE_UP_TO else MOST_BUCKETS_A_PROXY) << exponent(float(tier.count))
    tier.first_bucket, tier.bucket_mask = tiers.buckets, buckets - 1
    tier.row_step = int(buckets * (_ROW_STEP_2D if flat else _ROW_STEP_3D)) | 1
    tier.layer_step = int(buckets * _LAYER_STEP) | 1
    tiers.buckets += buckets


@kernel
def _typical_passive_size(proxy_set: ProxySet) -> Vec3:
    """Weighted by their share of the proxies, since a few large ones can afford to read many cells."""
    total, step = ZERO, proxy_set.count // _PASSIVE_SAMPLES + 1
    for index in range(0, proxy_set.count, step):
        if proxy_set.passive[proxy_set.proxies[index].family]:
            total = add(total, size_of(proxy_set.proxies[index]))
    return times(total, step / proxy_set.count)


@kernel
def _make_one_tier(tiers: Tiers, proxies: Span[Proxy], binned: Span[Int32], dimensions: int) -> bool:
    """If most of a sample are about as large as the largest. That takes a fifth of the time that a census does."""
    widest, channels, traits = splat(0.0), 0, TRAITS
    for index in range(len(binned)):
        proxy = proxies[binned[index]]
        widest = lanes_max(widest, corners_swapped(load_box(proxy.box)) - load_box(proxy.box))
        channels, traits = channels | 1 << channel_of(proxy.family), traits & proxy.traits
    top, samples, alike = octave_of(corner_of(widest)), min(len(binned), _SIZE_SAMPLES), 0
    for sample in range(samples):
        proxy = proxies[binned[sampled(sample, len(binned))]]
        alike += (top - octave_of(size_of(proxy))) * dimensions <= _DOUBLINGS_IN_A_TIER
    if 3 * alike <= 2 * samples:
        return False
    tiers.first = _OCTAVES - 1
    _empty(tiers.tiers[tiers.first])
    _absorb(tiers.tiers[tiers.first], len(binned), corner_of(widest), channels, traits)
    return True


@kernel
def _make_tiers(tiers: Tiers, proxies: Span[Proxy], binned: Span[Int32], dimensions: int) -> None:
    octaves = local(_Histogram).octaves
    for octave in range(_OCTAVES):
        _empty(octaves[octave])
    for index in range(len(binned)):
        proxy = proxies[binned[index]]
        size = size_of(proxy)
        proxy.octave = octave = octave_of(size)
        _absorb(octaves[octave], 1, size, 1 << channel_of(proxy.family), proxy.traits)
    tiers.first, top, core = _OCTAVES, 0, 0
    for octave in range(_OCTAVES - 1, -1, -1):
        found = octaves[octave]
        if not found.count:
            continue
        alike = core > 0 and (top - octave) * dimensions <= _DOUBLINGS_IN_A_TIER
        if not (alike or (core > 0 and tiers.tiers[tiers.first].count + found.count <= max(2 * core, _FEW))):
            tiers.first, top, core, alike = tiers.first - 1, octave, 0, True
            _empty(tiers.tiers[tiers.first])
        core += found.count if alike else 0
        _absorb(tiers.tiers[tiers.first], found.count, found.widest, found.channels, found.shared_traits)
        tiers.by_octave[octave] = tiers.first


@kernel
def plan_tiers(tiers: Tiers, proxy_set: ProxySet, binned: Span[Int32], dimensions: int) -> None:
    """The smallest tier comes first."""
    if not _make_one_tier(tiers, proxy_set.proxies, binned, dimensions):
        _make_tiers(tiers, proxy_set.proxies, binned, dimensions)
    tiers.buckets = 0
    # Cells suit those who probe them too: passive proxies, and the proxies of smaller tiers.
    tiers.passive_size = visitor = _typical_passive_size(proxy_set)
    for number in range(tiers.first, _OCTAVES):
        _lay_out(tiers, tiers.tiers[number], visitor, dimensions)
        visitor = maximum(visitor, tiers.tiers[number].widest)


@inlined
def cell(coordinate: float, per_cell: float) -> int:
    """Only the order matters, and rounding keeps it. So float32 will do, and so will a cell twice as wide at zero."""
    return int(np.float32(coordinate) * np.float32(per_cell))


@inlined
def cell_behind(coordinate: float, reach: float, per_cell: float) -> int:
    """No corner within `reach` of the coordinate is in an earlier one."""
    return int((np.float32(coordinate) - np.float32(reach)) * np.float32(per_cell))
