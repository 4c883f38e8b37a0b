"""What each row was before it changed: the memory of lag compensation, and the start of each swept path.

Frame `n` holds an entry for each row that changed on the way from tick `n - 1` to tick `n`, and none for the rest. An
entry links to the same row's previous one. A link is a frame's number above a place in that frame.

Positions and radii have lists of their own. So when the same rows move tick after tick, frames can share their entries.
"""

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, Body, Stance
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
    """For an entry whose row is not in the frame before."""

    previous_link: int
    place: int


class PastStance(Struct):
    """Half of a `Stance`. Most colliders stand as their actors do, and their other half goes without saying."""

    actor_rotation: Quat
    scale: float
    logged: int
    form: Int32
    jumped: bool
    """The row left this stance by a jump, so nothing lies between the two."""
    mounted: bool
    """The next place in the list holds the other half."""


class _OtherHalf(Struct):
    rotation: Quat
    offset: Vec3


assert _OtherHalf.dtype.itemsize == PastStance.dtype.itemsize


class Frame(Struct):
    entries: Span[Entry]
    positions: Span[float]
    """Where each entry's row stood, a number for each dimension."""
    radii: Span[Float32]
    """On each axis, the collider stayed within this of there until the frame's end, or until it jumped."""
    stances: Span[PastStance]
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
    stance_count: int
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
def count_suspects(history: History, number: int, tick: int, channels: int) -> int:
    """How many of a frame's entries may be a row's first change since `tick`. After the next frame, only wakers can."""
    frame = frame_at(history, number)
    if not frame.channels & channels or frame.oldest_link >> SLOT_BITS > tick:
        return 0
    if number == history.open:
        return history.entry_count if number == tick + 1 else history.waker_count
    return len(frame.entries) if number == tick + 1 else len(frame.wakers)


@inlined
def place_of_suspect(frame: Frame, number: int, tick: int, suspect: int, channels: int) -> int:
    """Of its entry, if that is the first change since `tick` of a row in one of the channels. Otherwise -1."""
    if number > tick + 1 and frame.wakers[suspect].previous_link >> SLOT_BITS > tick:
        return -1
    place = frame.wakers[suspect].place if number > tick + 1 else suspect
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
def stance_at(history: History, link: int) -> PastStance:
    return frame_at(history, link >> SLOT_BITS).stances[link & SLOT_MASK]


@inlined
def recall_stance(history: History, link: int, stance: Stance) -> None:
    past = stance_at(history, link)
    stance.rotation, stance.scale, stance.offset = past.actor_rotation, past.scale, ZERO
    stance.actor_rotation, stance.logged, stance.form = past.actor_rotation, past.logged, past.form
    if past.mounted:
        rest = view(_OtherHalf, address_of(stance_at(history, link + 1)))
        stance.rotation, stance.offset = rest.rotation, rest.offset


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
def log_stance(history: History, stance: Stance) -> PastStance:
    """Call, after `log_body`, before changing a stance. Gives its copy in the open frame."""
    stances = history.latest.stances
    if stance.logged >> SLOT_BITS != history.open:
        place, past = history.stance_count, stances[history.stance_count]
        mounted = not (same(stance.offset, ZERO) & same_rotation(stance.rotation, stance.actor_rotation))
        past.actor_rotation, past.scale, past.logged = stance.actor_rotation, stance.scale, stance.logged
        past.form, past.jumped, past.mounted = stance.form, False, mounted
        if mounted:
            rest = view(_OtherHalf, address_of(stances[place + 1]))
            rest.rotation, rest.offset = stance.rotation, stance.offset
        stance.logged, history.stance_count = history.open << SLOT_BITS | place, place + 1 + mounted
    return stances[stance.logged & SLOT_MASK]
