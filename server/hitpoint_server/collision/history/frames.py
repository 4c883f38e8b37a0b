"""What each row was before it changed: the memory of lag compensation, and the start of each swept path.

Frame `n` holds an entry for each row that changed on the way from tick `n - 1` to tick `n`, and none for the rest. An
entry links to the same row's previous one. A link is a frame's number above a place in that frame.

Positions and radii have lists of their own. So when the same rows move tick after tick, frames can share their entries.
"""

from hitpoint_server.collision.state.tables import SLOT_BITS, SLOT_MASK, Body, Transform
from hitpoint_server.compiled import Float32, Int32, Span, Struct, address_of, inlined, view
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.pose import Quat, same_rotation
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING, POSITION_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, largest, same


class Entry(Struct):
    row_and_channel: Int32
    previous: Int32
    """The place of its row's entry in the frame before. If there is none, it is `~place` in `Frame.wakers`."""


class Waker(Struct):
    """Links an entry to its row's last one, when the row didn't change in the frame before."""

    previous_link: int
    place: int


class PastTransform(Struct):
    """Half of a `Transform`. Most colliders stand as their actors do, and their other half goes without saying."""

    actor_rotation: Quat
    scale: float
    logged: int
    definition: Int32
    jumped: bool
    """The row left this transform by a jump, so nothing lies between the two."""
    has_offset: bool
    """The next place in the list holds the other half."""


class _OtherHalf(Struct):
    rotation: Quat
    offset: Vec3


assert _OtherHalf.dtype.itemsize == PastTransform.dtype.itemsize


class Frame(Struct):
    entries: Span[Entry]
    positions: Span[float]
    """Where each entry's row stood, a number for each dimension."""
    radii: Span[Float32]
    """On each axis, the collider stayed within this of there until the frame's end, or until it jumped."""
    transforms: Span[PastTransform]
    wakers: Span[Waker]
    channels: int
    oldest_link: int
    """A rewind to before this link's frame finds all of these rows in earlier frames."""


class History(Struct):
    open: int
    """The number of the coming tick."""
    dimensions: int
    latest: Frame
    """The open frame. Its spans have room for every row, and the three counts say how much is used."""
    entry_count: int
    transform_count: int
    waker_count: int
    frames: Span[Frame]
    """The closed frames, as a ring whose length is a power of two."""


@inlined
def position_in(positions: Span[float], place: int, dimensions: int) -> Vec3:
    start = place * dimensions
    return (positions[start], positions[start + 1], positions[start + 2] if dimensions == 3 else 0.0)


@inlined
def note_position(positions: Span[float], place: int, position: Vec3, dimensions: int) -> None:
    start = place * dimensions
    positions[start], positions[start + 1] = position[0], position[1]
    if dimensions == 3:
        positions[start + 2] = position[2]


@inlined
def frame_at(history: History, number: int) -> Frame:
    return history.latest if number == history.open else history.frames[number & (len(history.frames) - 1)]


@inlined
def count_candidates(history: History, number: int, tick: int, channels: int) -> int:
    """How many of a frame's entries may be a row's first change since `tick`. After the next frame, only wakers can."""
    frame = frame_at(history, number)
    if not frame.channels & channels or frame.oldest_link >> SLOT_BITS > tick:
        return 0
    if number == history.open:
        return history.entry_count if number == tick + 1 else history.waker_count
    return len(frame.entries) if number == tick + 1 else len(frame.wakers)


@inlined
def place_of_candidate(frame: Frame, number: int, tick: int, candidate: int, channels: int) -> int:
    """Of its entry, if that is the first change since `tick` of a row in one of the channels. Otherwise -1."""
    if number > tick + 1 and frame.wakers[candidate].previous_link >> SLOT_BITS > tick:
        return -1
    place = frame.wakers[candidate].place if number > tick + 1 else candidate
    return place if channels >> (frame.entries[place].row_and_channel >> SLOT_BITS) & 1 else -1


@inlined
def row_of(entry: Entry) -> int:
    return entry.row_and_channel & SLOT_MASK


@inlined
def link_before(history: History, link: int) -> int:
    frame, number = frame_at(history, link >> SLOT_BITS), link >> SLOT_BITS
    previous = frame.entries[link & SLOT_MASK].previous
    return (number - 1) << SLOT_BITS | previous if previous >= 0 else frame.wakers[~previous].previous_link


@inlined
def position_at(history: History, link: int) -> Vec3:
    return position_in(frame_at(history, link >> SLOT_BITS).positions, link & SLOT_MASK, history.dimensions)


@inlined
def start_of_tick(history: History, body: Body) -> Vec3:
    """Where a body stood that has changed in the open frame."""
    return position_in(history.latest.positions, body.logged & SLOT_MASK, history.dimensions)


@inlined
def transform_at(history: History, link: int) -> PastTransform:
    return frame_at(history, link >> SLOT_BITS).transforms[link & SLOT_MASK]


@inlined
def past_transform(history: History, link: int, transform: Transform) -> None:
    past = transform_at(history, link)
    transform.rotation, transform.scale, transform.offset = past.actor_rotation, past.scale, ZERO
    transform.actor_rotation, transform.logged, transform.definition = past.actor_rotation, past.logged, past.definition
    if past.has_offset:
        rest = view(_OtherHalf, address_of(transform_at(history, link + 1)))
        transform.rotation, transform.offset = rest.rotation, rest.offset


@inlined
def entry_bounds(history: History, frame: Frame, place: int) -> Bounds:
    position = position_in(frame.positions, place, history.dimensions)
    return padded(Bounds(position, position), frame.radii[place] + 4.0 * POSITION_ROUNDING * largest(position))


@inlined
def widen(history: History, place: int, by: float) -> None:
    """Adds to the radius of an entry in the open frame."""
    history.latest.radii[place] = (history.latest.radii[place] + by) * (1.0 + FLOAT32_ROUNDING)


@inlined
def log_body(history: History, body: Body, row: int, radius: float) -> int:
    """Call before changing a body. Gives the place of its entry in the open frame."""
    frame, place, link = history.latest, history.entry_count, body.logged
    if link >> SLOT_BITS == history.open:
        return link & SLOT_MASK
    entry = frame.entries[place]
    note_position(frame.positions, place, body.position, history.dimensions)
    entry.row_and_channel, entry.previous = body.channel << SLOT_BITS | row, link & SLOT_MASK
    frame.radii[place] = radius
    if link >> SLOT_BITS != history.open - 1:
        waker = frame.wakers[history.waker_count]
        waker.previous_link, waker.place, entry.previous = link, place, ~history.waker_count
        history.waker_count += 1
    frame.channels, frame.oldest_link = frame.channels | 1 << body.channel, min(link, frame.oldest_link)
    body.logged, history.entry_count = history.open << SLOT_BITS | place, place + 1
    return place


@inlined
def log_transform(history: History, transform: Transform) -> PastTransform:
    """Call, after `log_body`, before changing a transform. Gives its copy in the open frame."""
    transforms = history.latest.transforms
    if transform.logged >> SLOT_BITS != history.open:
        place, past = history.transform_count, transforms[history.transform_count]
        has_offset = not (same(transform.offset, ZERO) & same_rotation(transform.rotation, transform.actor_rotation))
        past.actor_rotation, past.scale, past.logged = transform.actor_rotation, transform.scale, transform.logged
        past.definition, past.jumped, past.has_offset = transform.definition, False, has_offset
        if has_offset:
            rest = view(_OtherHalf, address_of(transforms[place + 1]))
            rest.rotation, rest.offset = transform.rotation, transform.offset
        transform.logged, history.transform_count = history.open << SLOT_BITS | place, place + 1 + has_offset
    return transforms[transform.logged & SLOT_MASK]
