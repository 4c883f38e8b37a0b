"""Broad-phase prefilter: a coarse bitmap of the targets rejects most small probes, such as bullets, before the grid.

Each target stamps its channel on the cells from which a small probe could reach it. A probe then reads one byte.
"""

from typing import Annotated

from hitpoint_server.collision.broadphase.grid import Grid
from hitpoint_server.collision.broadphase.proxies import FAMILIES, Proxy, ProxySet, channel_of
from hitpoint_server.collision.broadphase.tiers import SMALLEST, Tier, cell, cell_behind
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Inline, Span, Struct, UInt8, entry, inlined, kernel, local
from hitpoint_server.compiled.lanes import corner_of, corners_swapped, exponent, lanes_max, load_box, splat
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import Vec3, add, largest, times

PREFILTERED_FROM = 4
"""Probes for each proxy."""

_BYTES_A_PROXY = 64
PREFILTER_BYTES_A_ROW = _BYTES_A_PROXY // PREFILTERED_FROM

SMALL = 1.5
"""A probe counts as small up to this many times the typical size. A larger one always passes."""

_ROW_STEP, _LAYER_STEP = 0x9E3779B1, 0x85EBCA77


class _Interests(Struct):
    by_family: Annotated[Span[UInt8], Inline(FAMILIES)]


@inlined
def folded(channels: int) -> int:
    """As stamps have them: eight channels share each bit."""
    for shift in (32, 16, 8):
        channels |= channels >> shift
    return channels & 255


@kernel
def _cell_size(proxies: Span[Proxy], reach: Vec3) -> Vec3:
    """As wide as a proxy and a probe together, and wider by what float32 may lose of a cell's number."""
    widest = farthest = splat(0.0)
    for index in range(len(proxies)):
        box = load_box(proxies[index].box)
        high = corners_swapped(box)
        widest, farthest = lanes_max(widest, high - box), lanes_max(farthest, lanes_max(high, splat(0.0) - box))
    spare = 2.0 * FLOAT32_ROUNDING * (largest(corner_of(farthest)) + largest(reach)) + SMALLEST
    return add(add(corner_of(widest), reach), (spare, spare, spare))


@entry
def stamp(room: Span[UInt8], proxies: Span[Proxy], small: Vec3, flat: bool) -> tuple[Span[UInt8], Vec3]:
    """Gives the stamps, and how many cells there are to a unit."""
    back = times(small, 1.0 + FLOAT32_ROUNDING)
    size = _cell_size(proxies, back)
    per_x, per_y, per_z = 1.0 / size[0], 1.0 / size[1], 0.0 if flat else 1.0 / size[2]
    stamps = room.part(0, _BYTES_A_PROXY << exponent(float(len(proxies))))
    for place in range(len(stamps)):
        stamps[place] = 0
    for index in range(len(proxies)):
        box, bit = proxies[index].box, 1 << (channel_of(proxies[index].family) & 7)
        # Cells are so wide that the two ends of an axis are all of them.
        for z in (cell_behind(box[2], back[2], per_z), cell(box[5], per_z)):
            for y in (cell_behind(box[1], back[1], per_y), cell(box[4], per_y)):
                for x in (cell_behind(box[0], back[0], per_x), cell(box[3], per_x)):
                    stamps[(x + y * _ROW_STEP + z * _LAYER_STEP) & (len(stamps) - 1)] |= bit
            if flat:
                break
    return stamps, (per_x, per_y, per_z)


@inlined
def stamp_at(stamps: Span[UInt8], per_cell: Vec3, low_corner: Vec3, flat: bool) -> int:
    place = cell(low_corner[0], per_cell[0]) + cell(low_corner[1], per_cell[1]) * _ROW_STEP
    place += 0 if flat else cell(low_corner[2], per_cell[2]) * _LAYER_STEP
    return stamps[place & (len(stamps) - 1)]


@kernel
def prefilter_probes(grid: Grid, proxy_set: ProxySet, world: World, tier: Tier) -> Span[Proxy]:
    """Copies of the probing proxies that may meet one of the tier's, in the room after the grid's own."""
    small, flat, first = times(grid.tiers.passive_size, SMALL), world.dimensions == 2, grid.starts[tier.first_bucket]
    stamps, per_cell = stamp(grid.prefilter, grid.sorted.part(first, first + tier.count), small, flat)
    interests, proxies, passed, count = local(_Interests).by_family, proxy_set.proxies, proxy_set.rows, 0
    for index in range(proxy_set.family_count):
        family = proxy_set.families[index]
        interests[family] = folded(world.meets[channel_of(family)]) if proxy_set.probing[family] else 0
    for index in range(proxy_set.count):
        box = proxies[index].box
        large = (box[3] - box[0] > small[0]) | (box[4] - box[1] > small[1])
        if not flat:
            large |= box[5] - box[2] > small[2]
        near = 255 if large else stamp_at(stamps, per_cell, (box[0], box[1], box[2]), flat)
        passed[count] = index
        count += near & interests[proxies[index].family] != 0
    probes = grid.sorted.part(grid.count, grid.count + count)
    for index in range(count):
        probes[index] = proxies[passed[index]]
    return probes
