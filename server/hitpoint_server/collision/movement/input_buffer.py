"""Each controlled actor's inputs, from when they arrive until a tick runs them."""

import math

from hitpoint_server.collision.state.tables import Word
from hitpoint_server.compiled import Span, Struct, UInt8, entry, inlined
from hitpoint_server.geometry.controller.types import Input
from hitpoint_server.geometry.controller.yaw import GREATEST_YAW
from hitpoint_server.geometry.vectors import ZERO, Vec3, add

QUEUED, NOT_CONTROLLED, REPEATED, BAD_N, BAD_DIRECTION, BAD_YAW = range(6)
NO_N = -1
_LAST_N = 2**53 - 1


class QueuedInput(Struct):
    actor: int
    slot: int
    """Of the actor's `Controlled` row."""
    n: int
    """`NO_N` asks for the next."""
    pressed: Input
    has_data: bool


class InputBuffer(Struct):
    """A jitter buffer. An actor waits for a late input, and makes the tick up later."""

    ring: Span[QueuedInput]
    first: int
    count: int
    last_accepted: int
    """An `n`, or `NO_N`."""
    waited: int
    """Ticks since it last had an input, up to the grace."""
    hovered: int
    """Ticks that it has waited in the air since it left the ground, and not made up."""
    owed: int
    """Ticks that it has waited and not made up. It may run as many extra inputs."""
    depth: int
    """It catches up only while more than this many inputs would be left."""
    calm: int
    """Ticks since it ran dry, or since `depth` was last reviewed."""
    fewest: int
    most: int
    """The fewest and the most inputs that were left after one of those ticks."""


class Controlled(Struct):
    """An actor that has a controller. Its pose, velocity and ground are in the world's tables."""

    actor: int
    """0 in an unused row."""
    controller: int
    """The address of its `Controller`."""
    stance_count: int
    buffer: InputBuffer
    n: int
    """Of the last input that it ran."""
    due: int
    """Inputs that it has yet to run in this tick. If the buffer has none, they are empty ones."""
    caught_up: bool
    """It runs two in this tick."""
    signalled: int
    """The `n` of an input with `data` that it has run in this tick, or `NO_N`."""
    velocity: Vec3
    """As the controller left it. If the world's differs, something else has set that."""
    momentum: Vec3
    stance: int
    coyote_ticks: int
    jumping: bool
    applied_stance: int
    """The one that its colliders have."""
    stance_name: Span[Word]
    stance_name_bytes: int
    named_ground: int
    """The handle of the collider that its states name, or 0. At -1 their names have to be written anew."""
    named_part: tuple[int, int, int]
    """Of that collider, as a `PartName`."""
    last_ground: int
    """The handle of the last collider that it stood on."""


class Controls(Struct):
    rows: Span[Controlled]
    slots: Span[int]
    """For the slot of each actor that has a row, that row. It reaches only as far as the last such actor."""
    grace: int
    """The level's `input_grace`, in ticks."""
    review_ticks: int
    listed: Span[int]
    """Room for a kernel to list rows in."""


@inlined
def take_first(buffer: InputBuffer) -> None:
    buffer.first, buffer.count = (buffer.first + 1) % len(buffer.ring), buffer.count - 1


@inlined
def _fault_in(controls: Controls, given: QueuedInput) -> int:
    if not (0 <= given.slot < len(controls.rows) and given.actor and controls.rows[given.slot].actor == given.actor):
        return NOT_CONTROLLED
    row, (x, y, z) = controls.rows[given.slot], given.pressed.direction
    if not 0 <= given.pressed.stance < row.stance_count:
        return NOT_CONTROLLED
    if not (abs(x) < math.inf and abs(y) < math.inf and abs(z) < math.inf):
        return BAD_DIRECTION
    if not abs(given.pressed.yaw) <= GREATEST_YAW:
        return BAD_YAW
    if given.n == NO_N:
        given.n = max(row.buffer.last_accepted, 0) + 1
    if not 0 <= given.n <= _LAST_N:
        return BAD_N
    return REPEATED if given.n <= row.buffer.last_accepted else QUEUED


@entry
def queue_inputs(controls: Controls, inputs: Span[QueuedInput], faults: Span[UInt8]) -> int:
    """Counts those that it refuses. A full buffer loses its oldest."""
    refused = 0
    for place in range(len(inputs)):
        given = inputs[place]
        faults[place] = _fault_in(controls, given)
        if faults[place]:
            refused += 1
            continue
        buffer = controls.rows[given.slot].buffer
        if buffer.count == len(buffer.ring):
            take_first(buffer)
        # JSON loses the sign of a zero, and an input has to mean the same in both encodings.
        given.pressed.direction, given.pressed.yaw = add(given.pressed.direction, ZERO), given.pressed.yaw + 0.0
        buffer.ring[(buffer.first + buffer.count) % len(buffer.ring)] = given
        buffer.count, buffer.last_accepted = buffer.count + 1, given.n
    return refused


@inlined
def _review_depth(buffer: InputBuffer, left: int, review_ticks: int) -> None:
    """The depth grows each time the buffer runs dry, and shrinks to what its length has lately varied by."""
    if buffer.calm == 0:
        buffer.fewest = buffer.most = left
    buffer.fewest, buffer.most, buffer.calm = min(buffer.fewest, left), max(buffer.most, left), buffer.calm + 1
    if buffer.calm >= review_ticks:
        buffer.depth, buffer.calm = min(buffer.depth, buffer.most - buffer.fewest), 0


@inlined
def inputs_due(controls: Controls, buffer: InputBuffer, is_airborne: bool) -> int:
    """How many inputs this tick runs. It has to be called once a tick."""
    grace = controls.grace
    if not is_airborne:
        buffer.hovered = 0
    if buffer.count == 0:
        # Waits in the air add up, or one input in each grace would keep an actor hanging there.
        if buffer.last_accepted == NO_N or buffer.waited >= grace or buffer.hovered >= grace:
            return 1
        if buffer.waited == 0:
            buffer.depth, buffer.calm = min(buffer.depth + 1, grace // 2), 0
        buffer.waited, buffer.owed = buffer.waited + 1, min(buffer.owed + 1, grace)
        buffer.hovered += is_airborne
        return 0
    buffer.waited = 0
    _review_depth(buffer, buffer.count - 1, controls.review_ticks)
    # An input with `data` ends its tick. So a shot comes from a pose that others are shown, and has its own aim.
    if buffer.owed == 0 or buffer.count - 1 <= buffer.depth or buffer.ring[buffer.first].has_data:
        return 1
    buffer.owed, buffer.hovered = buffer.owed - 1, max(buffer.hovered - 1, 0)
    return 2
