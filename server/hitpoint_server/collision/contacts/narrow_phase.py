"""The narrow phase: finds the contacts of candidate pairs, a batch at a time, which is far faster than one by one."""

from typing import Annotated

from hitpoint_server.collision.state.tables import GRADE_SHIFT, SLOT_BITS, SLOT_MASK, TURNED, RotationAndScale
from hitpoint_server.collision.state.world import World, bodies_can_collide, definition_of, pose_of
from hitpoint_server.compiled import (
    Inline,
    Span,
    Struct,
    address_of,
    entry,
    inlined,
    local,
    prefetch,
    prefetch_at,
    view,
)
from hitpoint_server.geometry.contact.columns import (
    ALIGNED,
    ASKEW,
    ROWS,
    Columns,
    add_unturned_pair,
    book_pair,
    clear_columns,
    fill_row,
    measure_columns,
)
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.shape import Contact

BATCH = ROWS

# How many pairs ahead rows are asked for: far enough to arrive in time, and near enough to stay in the nearest cache.
_LEAD = 16


class Batch(Struct):
    contacts: Annotated[Span[Contact], Inline(BATCH)]
    """By the place of a key. UNDECIDED for a pair that has to be measured alone, if it turns out to be wanted."""


@inlined
def _take_unturned(columns: Columns, world: World, keys: Span[int]) -> int:
    """For as long as pairs are of unturned balls and boxes, as all often are, one loop will do. Says how many."""
    bodies, definitions = world.bodies, world.definitions
    for place in range(min(len(keys), BATCH)):
        a, b = bodies[keys[place] >> SLOT_BITS], bodies[keys[place] & SLOT_MASK]
        if (a.flags | b.flags) & (TURNED | ASKEW << GRADE_SHIFT):
            return place
        soon, later = keys[min(place + _LEAD, len(keys) - 1)], keys[min(place + 2 * _LEAD, len(keys) - 1)]
        prefetch(bodies[later >> SLOT_BITS])
        prefetch(bodies[later & SLOT_MASK])
        prefetch_at(definitions, bodies[soon >> SLOT_BITS].definition)
        prefetch_at(definitions, bodies[soon & SLOT_MASK].definition)
        add_unturned_pair(
            columns, place, definitions[a.definition].shape, a.position, definitions[b.definition].shape, b.position
        )
    return min(len(keys), BATCH)


@inlined
def _book(columns: Columns, batch: Batch, world: World, keys: Span[int], start: int) -> None:
    """It reads only bodies, and prefetches the lines of definitions and transforms that `_fill` will read."""
    bodies = world.bodies
    for place in range(start, min(len(keys), BATCH)):
        row_a, row_b, later = keys[place] >> SLOT_BITS, keys[place] & SLOT_MASK, keys[min(place + _LEAD, len(keys) - 1)]
        prefetch(bodies[later >> SLOT_BITS])
        prefetch(bodies[later & SLOT_MASK])
        a, b = bodies[row_a], bodies[row_b]
        flags, grade_a, grade_b = a.flags | b.flags, a.flags >> GRADE_SHIFT, b.flags >> GRADE_SHIFT
        prefetch_at(world.definitions, a.definition)
        prefetch_at(world.definitions, b.definition)
        if flags & TURNED:
            prefetch(view(RotationAndScale, address_of(world.transforms[row_a if a.flags & TURNED else 0])))
            prefetch(view(RotationAndScale, address_of(world.transforms[row_b if b.flags & TURNED else 0])))
        wanted = bodies_can_collide(world, a, b)
        if not wanted or book_pair(columns, place, grade_a, a.position[0], grade_b, b.position[0]) < 0:
            batch.contacts[place] = UNDECIDED


@inlined
def _fill(columns: Columns, routine: int, world: World, keys: Span[int], start: int) -> None:
    table = columns.tables[routine]
    for row in range(start, table.count):
        row_a, row_b = keys[table.places[row]] >> SLOT_BITS, keys[table.places[row]] & SLOT_MASK
        a, b = definition_of(world, row_a).shape, definition_of(world, row_b).shape
        fill_row(columns, routine, row, a, pose_of(world, row_a), b, pose_of(world, row_b))


@entry
def measure_batch(batch: Batch, world: World, keys: Span[int]) -> None:
    """Measures the first BATCH keys, each with the level's exit margin."""
    columns = local(Columns)
    clear_columns(columns)
    taken = _take_unturned(columns, world, keys)
    _book(columns, batch, world, keys, taken)
    for routine in range(len(columns.tables)):
        _fill(columns, routine, world, keys, taken if routine == ALIGNED else 0)
    measure_columns(columns, world.exit_margin, world.dimensions, batch.contacts)
