"""Measures candidate pairs a batch ahead of the merge, since many at once take far less time each."""

from typing import Annotated

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, TURNED
from hitpoint_server.collision.world import World, are_strangers, form_of, pose_of
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, local, prefetch
from hitpoint_server.geometry.contact.columns import (
    ROWS,
    Columns,
    add_pair,
    add_unturned_pair,
    clear_columns,
    measure_columns,
)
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
    bodies, forms, row_a, row_b = world.bodies, world.forms, soon >> SLOT_BITS, soon & SLOT_MASK
    prefetch(bodies[later >> SLOT_BITS])
    prefetch(bodies[later & SLOT_MASK])
    prefetch(forms[bodies[row_a].form])
    prefetch(forms[bodies[row_b].form])
    if (bodies[row_a].flags | bodies[row_b].flags) & TURNED:
        prefetch(world.stances[row_a if bodies[row_a].flags & TURNED else 0])
        prefetch(world.stances[row_b if bodies[row_b].flags & TURNED else 0])


@entry
def measure_batch(batch: Batch, world: World, keys: Span[int]) -> None:
    """Measures the first BATCH keys, each with the level's exit margin."""
    columns = local(Columns)
    clear_columns(columns)
    for place in range(min(len(keys), BATCH)):
        _fetch_ahead(world, keys, place)
        row_a, row_b = keys[place] >> SLOT_BITS, keys[place] & SLOT_MASK
        a, b, body_a, body_b = form_of(world, row_a), form_of(world, row_b), world.bodies[row_a], world.bodies[row_b]
        is_turned = (body_a.flags | body_b.flags) & TURNED
        if not is_turned and add_unturned_pair(columns, place, a.shape, body_a.position, b.shape, body_b.position):
            continue
        wanted = are_strangers(world, a, b)
        if not (wanted and add_pair(columns, place, a.shape, pose_of(world, row_a), b.shape, pose_of(world, row_b))):
            batch.contacts[place] = UNDECIDED
    measure_columns(columns, world.exit_margin, world.dimensions, batch.contacts)
