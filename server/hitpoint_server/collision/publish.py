"""Writes a ledger out as the protocol's event records."""

import math
from typing import Annotated

from hitpoint_protocol.events import ENTER, EXIT
from hitpoint_server.collision.contacts import Ledger, Sides, Touching
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, view

_SIDES_BYTES = Sides.dtype.itemsize


class _Event(Struct):
    sides: Sides
    numbers: Annotated[Span[float], Inline(8)]
    """Point, normal, depth and fraction. A 2D event is two numbers shorter."""


@inlined
def _write(address: int, number: int, touching: Touching, dimensions: int) -> _Event:
    event = view(_Event, address + number * (_SIDES_BYTES + 16 * (dimensions + 1)))
    event.sides, numbers = touching.sides, event.numbers
    depth, point, normal = touching.contact
    numbers[0], numbers[1], numbers[2] = point
    numbers[dimensions], numbers[dimensions + 1], numbers[dimensions + 2] = normal
    numbers[2 * dimensions], numbers[2 * dimensions + 1] = depth, touching.fraction
    return event


@entry
def write_events(ledger: Ledger, dimensions: int, address: int) -> None:
    """Exits, then enters, then stays, each in the order of their keys."""
    for number in range(ledger.exit_count):
        event = _write(address, number, ledger.before[ledger.exits[number]], dimensions)
        event.sides.type, event.numbers[2 * dimensions + 1] = EXIT, math.nan
    enters, stays = ledger.exit_count, ledger.exit_count + ledger.enter_count
    for place in range(ledger.after_count):
        entered = ledger.after[place].sides.type == ENTER
        _write(address, enters if entered else stays, ledger.after[place], dimensions)
        enters, stays = enters + entered, stays + 1 - entered
