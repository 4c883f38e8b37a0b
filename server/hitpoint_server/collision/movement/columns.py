"""Moves that come as columns of numbers, all of one kind."""

import math
from typing import NamedTuple

from hitpoint_server.collision.movement.moves import (
    DONE,
    NOT_READY,
    POSITION,
    ROTATION,
    SCALE,
    Request,
    fault_in,
    make_move,
)
from hitpoint_server.collision.movement.scratch import MoveScratch
from hitpoint_server.collision.state.changes import (
    normalised,
    prepare_to_turn,
    shift,
    shift_many,
    take_back_shifts,
    turn_by_angle,
    turn_plainly,
)
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.collision.state.world import World, is_actor, plain_row
from hitpoint_server.compiled import Span, UInt8, entry, inlined, kernel, local, prefetch

# The rows of so few moves may lie anywhere, and all fit in the nearest cache, so they are fetched together.
_FEW = 256
_LEAD = 8


class Columns(NamedTuple):
    parts: int
    handles: Span[int]
    positions: Span[float]
    rotations: Span[float]
    scales: Span[float]


@inlined
def _read_row(request: Request, columns: Columns, place: int, dimensions: int) -> None:
    request.handle, request.parts = columns.handles[place], columns.parts
    if columns.parts & POSITION:
        numbers, start = columns.positions, place * dimensions
        request.position = (numbers[start], numbers[start + 1], numbers[start + 2] if dimensions == 3 else 0.0)
    if columns.parts & ROTATION and dimensions == 2:
        request.rotation[0] = columns.rotations[place]
    elif columns.parts & ROTATION:
        for index in range(4):
            request.rotation[index] = columns.rotations[4 * place + index]
    if columns.parts & SCALE:
        request.scale = columns.scales[place]


@kernel
def _count_beyond(numbers: Span[float], most: float) -> int:
    count = 0
    for index in range(len(numbers)):
        count += not abs(numbers[index]) <= most
    return count


@kernel
def _is_plainly_sound(world: World, columns: Columns) -> bool:
    """A column at a time, which is several times faster than a row at a time."""
    if columns.parts & ~(POSITION | ROTATION):
        return False
    handles, rotations = columns.handles, columns.rotations
    faults = _count_beyond(columns.positions, world.max_coordinate) + _count_beyond(rotations, 1e300)
    has_quaternions = world.dimensions == 3 and len(rotations) > 0
    for place in range(len(handles)):
        if not (plain_row(world, handles[place]) or is_actor(world, handles[place])):
            return False
        if has_quaternions:
            given = rotations.part(4 * place, 4 * place + 4)
            faults += abs(given[0]) + abs(given[1]) + abs(given[2]) + abs(given[3]) < 1e-299
    return faults == 0


@entry
def _shift_columns(world: World, columns: Columns, place: int) -> int:
    """Each call of `shift_many` has its dimensions as a constant, and is compiled for them."""
    if world.dimensions == 2:
        return shift_many(world, columns.handles, columns.positions, place, 2)
    return shift_many(world, columns.handles, columns.positions, place, 3)


@entry
def begin_all_or_none(world: World, columns: Columns, faults: Span[UInt8]) -> int:
    """Gives the place for `move_columns` to go on from. If a row would be refused, it notes why and gives -1.

    The commonest moves check themselves and are easily undone, so they are made first. Often they are all there is.
    """
    entry_count, request, refused = world.history.entry_count, local(Request), False
    made = _shift_columns(world, columns, 0) if columns.parts == POSITION else 0
    if made == len(columns.handles):
        return made
    for place in range(made):
        faults[place] = DONE
    for place in range(made, 0 if _is_plainly_sound(world, columns) else len(columns.handles)):
        _read_row(request, columns, place, world.dimensions)
        faults[place] = fault_in(world, request)
        refused |= faults[place] != DONE
    if refused:
        take_back_shifts(world, entry_count)
    return -1 if refused else made


@kernel
def _turn_many(world: World, columns: Columns, start: int) -> int:
    """Moves and turns plain actors that no rule holds. Gives the place of the first other move."""
    handles, positions, rotations, flat = columns.handles, columns.positions, columns.rotations, world.dimensions == 2
    for place in range(start, len(handles)):
        row = plain_row(world, handles[place])
        if not row:
            return place
        soon, later = handles[min(place + _LEAD, len(handles) - 1)], handles[min(place + 2 * _LEAD, len(handles) - 1)]
        prepare_to_turn(world, plain_row(world, soon), plain_row(world, later), _LEAD)
        if flat:
            x, y, z, rotation = positions[2 * place], positions[2 * place + 1], 0.0, turn_by_angle(rotations[place])
        else:
            x, y, z = positions[3 * place], positions[3 * place + 1], positions[3 * place + 2]
            given = rotations.part(4 * place, 4 * place + 4)
            rotation = normalised((given[0], given[1], given[2], given[3]))
        # A rotation that is zero, infinite or NaN has become NaN by now.
        sound = abs(x) + abs(y) + abs(z) <= world.max_coordinate and not math.isnan(rotation[3])
        if not sound or world.blocking_channels >> world.bodies[row].channel & 1:
            return place
        if flat:
            world.actors[handles[place] & SLOT_MASK].angle = rotations[place]
        turn_plainly(world, row, (x, y, z), rotation)
    return len(handles)


@inlined
def _wake(world: World, request: Request) -> bool:
    """Moves a plain actor that no rule holds, such as one that lay still until now. Says whether it was one."""
    row = plain_row(world, request.handle)
    if request.parts != POSITION or not row:
        return False
    body, (x, y, z) = world.bodies[row], request.position
    if not world.blocking_channels >> body.channel & 1 and abs(x) + abs(y) + abs(z) <= world.max_coordinate:
        shift(world, body, row, request.position)
        return True
    return False


@entry
def move_columns(world: World, scratch: MoveScratch, columns: Columns, faults: Span[UInt8], place: int) -> int:
    """Notes the faults, counting them in the scratch. Gives the place at which it had to stop."""
    request, handles = local(Request), columns.handles
    for index in range(place, len(handles)):
        faults[index] = DONE
    for index in range(place, len(handles) if len(handles) <= _FEW else 0):
        prefetch(world.bodies[plain_row(world, handles[index])])
    while place < len(handles):
        if columns.parts == POSITION:
            place = _shift_columns(world, columns, place)
        elif columns.parts == POSITION | ROTATION:
            place = _turn_many(world, columns, place)
        if place == len(handles):
            break
        _read_row(request, columns, place, world.dimensions)
        fault = DONE if _wake(world, request) else make_move(world, scratch, request, place)
        if fault == NOT_READY:
            break
        faults[place] = fault
        scratch.refusals += fault != DONE
        place += 1
    return place
