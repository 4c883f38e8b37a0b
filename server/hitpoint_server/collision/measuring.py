"""Measures candidate pairs a batch ahead of the merge.

Taken one by one, each pair waits for its rows to come from memory, and then for the processor to find out which
routine it needs. A batch goes through its pairs one routine at a time, and meanwhile fetches the next one's rows.
"""

from typing import Annotated

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, TURNED
from hitpoint_server.collision.world import World, are_strangers, form_of, pose_of
from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined, local, prefetch
from hitpoint_server.geometry.contact.columns import ROWS, Columns, contact_in, measure_columns, put_shape
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.shape import BOX, CAPSULE, Contact, Work

# Enough for long runs of each routine, while the batch's rows still fit in the nearest caches.
BATCH = ROWS

# A ball, a capsule or a box on each side, either of which may come first along x. The rest are left to the merge.
_KINDS = BOX + 1
_LEFT = 2 * _KINDS * _KINDS
_IN_COLUMNS = _LEFT + 1


class Batch(Struct):
    contacts: Annotated[Span[Contact], Inline(BATCH)]
    """By the place of a key. UNDECIDED for a pair that is too costly to measure before it is known to be wanted."""


class _Queues(Struct):
    """For each routine, a list of the places that wait for it."""

    first: Annotated[Span[Int32], Inline(_LEFT + 1)]
    following: Annotated[Span[Int32], Inline(BATCH)]
    in_columns: Annotated[Span[Int32], Inline(BATCH)]


@inlined
def measure(world: World, key: int, margin: float, work: Work) -> Contact:
    row_a, row_b = key >> SLOT_BITS, key & SLOT_MASK
    a, b = form_of(world, row_a).shape, form_of(world, row_b).shape
    return find_contact(a, pose_of(world, row_a), b, pose_of(world, row_b), margin, world.dimensions, work)


@inlined
def _fetch_ahead(world: World, keys: Span[int], place: int) -> None:
    """A few lines for each pair, since the processor drops requests that come in a rush. A body leads to the rest."""
    soon, later = keys[min(place + BATCH, len(keys) - 1)], keys[min(place + 2 * BATCH, len(keys) - 1)]
    for shift in (SLOT_BITS, 0):
        prefetch(world.bodies[later >> shift & SLOT_MASK])
        row = soon >> shift & SLOT_MASK
        prefetch(world.forms[world.bodies[row].form])
        prefetch(world.stances[row if world.bodies[row].flags & TURNED else 0])


@inlined
def _routine(world: World, key: int) -> int:
    body_a, body_b = world.bodies[key >> SLOT_BITS], world.bodies[key & SLOT_MASK]
    a, b = world.forms[body_a.form], world.forms[body_b.form]
    if (a.shape.kind > BOX) | (b.shape.kind > BOX) | (not are_strangers(world, a, b)):
        return _LEFT
    if not (body_a.flags | body_b.flags) & TURNED and (a.shape.kind != CAPSULE) & (b.shape.kind != CAPSULE):
        return _IN_COLUMNS
    leads = (a.shape.kind == b.shape.kind) & (body_a.position[0] < body_b.position[0])
    return 2 * (a.shape.kind * _KINDS + b.shape.kind) + leads


@entry
def measure_batch(batch: Batch, world: World, keys: Span[int], work: Work) -> None:
    """Measures the first BATCH keys, each with the level's exit margin."""
    queues = local(_Queues)
    for routine in range(_LEFT + 1):
        queues.first[routine] = -1
    columns, count = local(Columns), 0
    for place in range(min(len(keys), BATCH)):
        routine = _routine(world, keys[place])
        if routine == _IN_COLUMNS:
            _fetch_ahead(world, keys, place)
            row_a, row_b = keys[place] >> SLOT_BITS, keys[place] & SLOT_MASK
            put_shape(columns.a, count, form_of(world, row_a).shape, world.bodies[row_a].position)
            put_shape(columns.b, count, form_of(world, row_b).shape, world.bodies[row_b].position)
            queues.in_columns[count] = place
            count += 1
        else:
            queues.following[place], queues.first[routine] = queues.first[routine], place
    measure_columns(columns, count, world.exit_margin, world.dimensions)
    for row in range(count):
        batch.contacts[queues.in_columns[row]] = contact_in(columns, row)
    for routine in range(_LEFT + 1):
        place = queues.first[routine]
        while place >= 0:
            _fetch_ahead(world, keys, place)
            batch.contacts[place] = (
                UNDECIDED if routine == _LEFT else measure(world, keys[place], world.exit_margin, work)
            )
            place = queues.following[place]
