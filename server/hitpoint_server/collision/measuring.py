"""Measures candidate pairs a batch ahead of the merge, since many at once take far less time each."""

from typing import Annotated

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, TURNED
from hitpoint_server.collision.world import World, are_strangers, form_of, pose_of
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, local, prefetch
from hitpoint_server.geometry.contact.columns import ROWS, Columns, add_pair, clear_columns, measure_columns
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.shape import Contact

BATCH = ROWS

# How many pairs ahead rows are asked for: far enough to arrive in time, and near enough to stay in the nearest cache.
_LEAD = 12


class Batch(Struct):
    contacts: Annotated[Span[Contact], Inline(BATCH)]
    """By the place of a key. UNDECIDED for a pair that has to be measured alone, if it turns out to be wanted."""


@inlined
def _fetch_ahead(world: World, keys: Span[int], place: int) -> None:
    """A body is fetched first, because it leads to the rest."""
    soon, later = keys[min(place + _LEAD, len(keys) - 1)], keys[min(place + 2 * _LEAD, len(keys) - 1)]
    for shift in (SLOT_BITS, 0):
        prefetch(world.bodies[later >> shift & SLOT_MASK])
        row = soon >> shift & SLOT_MASK
        prefetch(form_of(world, row))
        prefetch(world.stances[row if world.bodies[row].flags & TURNED else 0])


@entry
def measure_batch(batch: Batch, world: World, keys: Span[int]) -> None:
    """Measures the first BATCH keys, each with the level's exit margin."""
    columns = local(Columns)
    clear_columns(columns)
    for place in range(min(len(keys), BATCH)):
        _fetch_ahead(world, keys, place)
        row_a, row_b = keys[place] >> SLOT_BITS, keys[place] & SLOT_MASK
        a, b = form_of(world, row_a), form_of(world, row_b)
        wanted = are_strangers(world, a, b)
        if not (wanted and add_pair(columns, place, a.shape, pose_of(world, row_a), b.shape, pose_of(world, row_b))):
            batch.contacts[place] = UNDECIDED
    measure_columns(columns, world.exit_margin, world.dimensions, batch.contacts)
