"""Keeps most of a crowd, such as ten thousand bullets, from becoming members at all.

A crowd is a channel that far outnumbers all that it meets. Its rows wait until those are gathered, and are screened.
"""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.index import FIRST_SHELF
from hitpoint_server.collision.pairs.members import Gathering, enrol_late
from hitpoint_server.collision.pairs.screen import SCREENED_FROM, SMALL, folded, stamp, stamp_at
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, inlined, kernel, local, prefetch
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import add, subtract

_FEWEST_IN_A_CROWD = 200
_SAMPLES = 32
_LEAD = 32
_BLOCK = 63


class _Interests(Struct):
    by_channel: Annotated[Span[UInt8], Inline(MOST_CHANNELS)]


@kernel
def find_crowds(world: World) -> int:
    """No two of them meet, since neither could outnumber the other."""
    crowds, remaining = 0, world.index.loose_channels
    while remaining:
        channel = lowest_bit(remaining)
        remaining &= remaining - 1
        size, met, others = min(world.index.loose[channel].count, world.changed_count), world.meets[channel], 0
        if met and size >= _FEWEST_IN_A_CROWD:
            while met:
                met, others = met & (met - 1), others + world.population[lowest_bit(met)]
            crowds |= 1 << channel if size > SCREENED_FROM * others > 0 else 0
    return crowds


@kernel
def _typical_radius(gathering: Gathering, world: World) -> float:
    total, count = 0.0, 0
    for index in range(0, world.changed_count, world.changed_count // _SAMPLES + 1):
        row = world.changed[index]
        if gathering.crowds >> world.bodies[row].channel & 1:
            total, count = total + world.radii[row], count + 1
    return total / max(count, 1)


@inlined
def _screen_rows(gathering: Gathering, world: World, room: Span[UInt8], flat: bool) -> Span[Int32]:
    """`flat` is a constant at each call, so that each gets a loop of its own."""
    small, interests = SMALL * _typical_radius(gathering, world), local(_Interests).by_channel
    reach = small * (1.0 + FLOAT32_ROUNDING)
    stamps, per_cell = stamp(room, gathering.members.part(0, gathering.count), (2 * reach, 2 * reach, 2 * reach), flat)
    for channel in range(MOST_CHANNELS):
        interests[channel] = folded(world.meets[channel]) if gathering.crowds >> channel & 1 else 0
    bodies, radii, changed, passed, count = world.bodies, world.radii, world.changed, gathering.rows, 0
    behind = add(gathering.origin, (reach, reach, reach))
    for stop in range(world.changed_count, 0, -_BLOCK):  # The rows that moved last are still in the cache.
        start, passing = max(stop - _BLOCK, 0), 0
        for index in range(stop - 1, start - 1, -1):
            row = changed[index]
            prefetch(bodies[changed[max(index - _LEAD, 0)]])
            near = stamp_at(stamps, per_cell, subtract(bodies[row].position, behind), flat)
            passing = 2 * passing + ((255 if radii[row] > small else near) & interests[bodies[row].channel] != 0)
        while passing:
            passed[count] = changed[start + lowest_bit(passing)]
            count, passing = count + 1, passing & (passing - 1)
    return passed.part(0, count)


@kernel
def _can_be_screened(gathering: Gathering, world: World) -> bool:
    """All that they meet has to be among the members, and those have to be few."""
    for number in range(FIRST_SHELF, len(world.index.shelves)):
        if world.index.shelves[number].channels & gathering.met_by_crowds and not gathering.gridded_shelves[number]:
            return False
    return 0 < SCREENED_FROM * gathering.count <= world.changed_count


@kernel
def admit_crowds(gathering: Gathering, world: World, room: Span[UInt8]) -> None:
    if not _can_be_screened(gathering, world):
        rows = world.changed.part(0, world.changed_count)
    elif world.dimensions == 2:
        rows = _screen_rows(gathering, world, room, True)
    else:
        rows = _screen_rows(gathering, world, room, False)
    enrol_late(gathering, world, rows)
