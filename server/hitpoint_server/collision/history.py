"""What each row was before it changed: the memory of lag compensation, and the start of each swept path.

Frame `n` holds an entry for each row that changed on the way from tick `n - 1` to tick `n`, and none for the rest. An
entry links to the same row's previous one. A link is a frame's number above a place in that frame.
"""

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, Body, Stance, Word
from hitpoint_server.compiled import Float32, Int32, Span, Struct, address_of, inlined, view
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.pose import Quat, same_rotation
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING, POSITION_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, largest, same


class Entry(Struct):
    logged: int
    row_and_channel: Int32
    radius: Float32
    """On each axis, the collider stayed within this of its position here until the frame's end, or until it jumped."""
    x: float
    y: float
    z: float
    """A 2D entry ends before it."""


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
    entries: Span[Word]
    """As words, `History.entry_words` to each."""
    stances: Span[PastStance]
    wakers: Span[Int32]
    """The places of the entries whose rows are not in the frame before."""
    channels: int
    oldest_link: int
    """A rewind to before this link's frame finds all of these rows in earlier frames."""


class History(Struct):
    open: int
    """The number of the coming tick."""
    entry_words: int
    latest: Frame
    """The open frame. Its spans have room for every row, and the three counts say how much is used."""
    entry_count: int
    stance_count: int
    waker_count: int
    frames: Span[Frame]
    """The closed frames, as a ring whose length is a power of two."""


@inlined
def words_an_entry(dimensions: int) -> int:
    return 2 + dimensions


@inlined
def entry_in(words: Span[Word], place: int, entry_words: int) -> Entry:
    return view(Entry, address_of(words[place * entry_words]))


@inlined
def count_entries(history: History, closed: Frame) -> int:
    return len(closed.entries) // history.entry_words


@inlined
def position_in(entry: Entry, entry_words: int) -> Vec3:
    return (entry.x, entry.y, entry.z if entry_words == words_an_entry(3) else 0.0)


@inlined
def note_position(entry: Entry, position: Vec3, entry_words: int) -> None:
    entry.x, entry.y = position[0], position[1]
    if entry_words == words_an_entry(3):
        entry.z = position[2]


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
    return count_entries(history, frame) if number == tick + 1 else len(frame.wakers)


@inlined
def suspect_in(history: History, number: int, tick: int, place: int) -> Entry:
    frame = frame_at(history, number)
    return entry_in(frame.entries, place if number == tick + 1 else frame.wakers[place], history.entry_words)


@inlined
def is_first_since(entry: Entry, tick: int, channels: int) -> bool:
    return (channels >> (entry.row_and_channel >> SLOT_BITS) & 1 != 0) & (entry.logged >> SLOT_BITS <= tick)


@inlined
def row_of(entry: Entry) -> int:
    return entry.row_and_channel & SLOT_MASK


@inlined
def entry_at(history: History, link: int) -> Entry:
    return entry_in(frame_at(history, link >> SLOT_BITS).entries, link & SLOT_MASK, history.entry_words)


@inlined
def start_of_tick(history: History, body: Body) -> Vec3:
    """Where a body stood that has changed in the open frame."""
    words = history.entry_words
    return position_in(entry_in(history.latest.entries, body.logged & SLOT_MASK, words), words)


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
def entry_bounds(history: History, entry: Entry) -> Bounds:
    position = position_in(entry, history.entry_words)
    return padded(Bounds(position, position), entry.radius + 4.0 * POSITION_ROUNDING * largest(position))


@inlined
def widen(entry: Entry, by: float) -> None:
    entry.radius = (entry.radius + by) * (1.0 + FLOAT32_ROUNDING)


@inlined
def log_body(history: History, body: Body, row: int, radius: float) -> Entry:
    """Call before changing a body. Gives its entry in the open frame."""
    frame = history.latest
    if body.logged >> SLOT_BITS == history.open:
        return entry_in(frame.entries, body.logged & SLOT_MASK, history.entry_words)
    place = history.entry_count
    entry = entry_in(frame.entries, place, history.entry_words)
    note_position(entry, body.position, history.entry_words)
    entry.logged, entry.radius = body.logged, radius
    entry.row_and_channel = body.channel << SLOT_BITS | row
    frame.channels |= 1 << body.channel
    if body.logged >> SLOT_BITS != history.open - 1:
        frame.wakers[history.waker_count] = place
        history.waker_count += 1
    frame.oldest_link = body.logged if body.logged < frame.oldest_link else frame.oldest_link
    body.logged, history.entry_count = history.open << SLOT_BITS | place, place + 1
    return entry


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
