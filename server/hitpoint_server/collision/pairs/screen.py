"""Spares most of a crowd of small probes, such as bullets, their look at a tier that has few members.

Each member stamps its channel on the cells from which a small probe could reach it. A probe then reads one byte.
"""

from typing import Annotated

from hitpoint_server.collision.pairs.grid import Grid
from hitpoint_server.collision.pairs.members import FAMILIES, Gathering, Member, channel_of
from hitpoint_server.collision.pairs.tiers import SMALLEST, Tier, cell
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Inline, Span, Struct, UInt8, inlined, kernel, local
from hitpoint_server.compiled.lanes import exponent
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import add, times

SCREENED_FROM = 4
"""Probes for each of the tier's members."""

_BYTES_A_MEMBER = 64
SCREEN_BYTES_A_ROW = _BYTES_A_MEMBER // SCREENED_FROM

# A probe counts as small up to this many times the typical size. A larger one always passes.
_SMALL = 1.5

# Cells are this much wider than they have to be, against the rounding of their numbers.
_ROOM = 1.01

_ROW_STEP, _LAYER_STEP = 0x9E3779B1, 0x85EBCA77


class _Interests(Struct):
    by_family: Annotated[Span[UInt8], Inline(FAMILIES)]


@inlined
def _folded(channels: int) -> int:
    """Eight channels share each bit."""
    for shift in (32, 16, 8):
        channels |= channels >> shift
    return channels & 255


@kernel
def screen_probes(grid: Grid, gathering: Gathering, world: World, tier: Tier) -> Span[Member]:
    """Copies of the probing members that may meet something, in the room after the grid's own."""
    small, flat = times(grid.tiers.passive_size, _SMALL), world.dimensions == 2
    back = times(small, 1.0 + FLOAT32_ROUNDING)
    size = add(times(add(tier.widest, back), _ROOM), (SMALLEST, SMALLEST, SMALLEST))
    per_x, per_y, per_z = 1.0 / size[0], 1.0 / size[1], 0.0 if flat else 1.0 / size[2]
    screen = grid.screen.part(0, _BYTES_A_MEMBER << exponent(float(tier.count)))
    mask, first = len(screen) - 1, grid.starts[tier.first_bucket]
    for place in range(len(screen)):
        screen[place] = 0
    for place in range(first, first + tier.count):
        box, stamp = grid.sorted[place].box, 1 << (channel_of(grid.sorted[place].family) & 7)
        # A cell is as wide as a member and a small probe together, so the two ends of an axis are all of its cells.
        for z in (cell(box[2] - back[2], per_z), cell(box[5], per_z)):
            for y in (cell(box[1] - back[1], per_y), cell(box[4], per_y)):
                for x in (cell(box[0] - back[0], per_x), cell(box[3], per_x)):
                    screen[(x + y * _ROW_STEP + z * _LAYER_STEP) & mask] |= stamp
            if flat:
                break
    interests, members, passed, count = local(_Interests).by_family, gathering.members, gathering.rows, 0
    for index in range(gathering.family_count):
        family = gathering.families[index]
        interests[family] = _folded(world.meets[channel_of(family)]) if gathering.probing[family] else 0
    for index in range(gathering.count):
        box = members[index].box
        place, large = cell(box[0], per_x) + cell(box[1], per_y) * _ROW_STEP, box[3] - box[0] > small[0]
        large |= box[4] - box[1] > small[1]
        if not flat:
            place, large = place + cell(box[2], per_z) * _LAYER_STEP, large | (box[5] - box[2] > small[2])
        passed[count] = index
        count += (255 if large else screen[place & mask]) & interests[members[index].family] != 0
    probes = grid.sorted.part(grid.count, grid.count + count)
    for index in range(count):
        probes[index] = members[passed[index]]
    return probes
