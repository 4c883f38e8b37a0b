"""What each row was before it changed: the memory of lag compensation, and the start of each swept path.

Frame `n` holds an entry for each row that changed on the way from tick `n - 1` to tick `n`, and none for the rest. An
entry links to the same row's previous one. A link is a frame's number above a place in that frame.
"""

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, Body, Stance
from hitpoint_server.compiled import Float32, Int32, Span, Struct, inlined
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING, POSITION_ROUNDING
from hitpoint_server.geometry.tree import Tree
from hitpoint_server.geometry.vectors import Vec3, greater, largest


class Entry(Struct):
    position: Vec3
    logged: int
    row: Int32
    radius: Float32
    """On each axis, the collider stayed within this of `position` until the frame's end, or until it jumped."""


class Frame(Struct):
    entries: Span[Entry]
    stances: Span[Stance]
    channels: int
    oldest_link: int
    """A rewind to before this link's frame finds all of these rows in earlier frames."""
    tree: Tree
    indexed: int
    """How many of the entries are in `tree`. Like a loose list, a frame gets one when its scans have paid for it."""
    bill: int


class History(Struct):
    open: int
    """The number of the coming tick."""
    latest: Frame
    """The open frame. Its spans have room for every row, and `entry_count` and `stance_count` are used."""
    entry_count: int
    stance_count: int
    frames: Span[Frame]
    """The closed frames, as a ring whose length is a power of two."""
    overdue_frame: int


@inlined
def frame_at(history: History, number: int) -> Frame:
    return history.latest if number == history.open else history.frames[number & (len(history.frames) - 1)]


@inlined
def entries_of(history: History, number: int) -> Span[Entry]:
    entries = frame_at(history, number).entries
    return entries.part(0, history.entry_count) if number == history.open else entries


@inlined
def entry_at(history: History, link: int) -> Entry:
    return frame_at(history, link >> SLOT_BITS).entries[link & SLOT_MASK]


@inlined
def stance_at(history: History, link: int) -> Stance:
    return frame_at(history, link >> SLOT_BITS).stances[link & SLOT_MASK]


@inlined
def entry_bounds(entry: Entry) -> Bounds:
    pad = entry.radius + 4.0 * POSITION_ROUNDING * largest(entry.position)
    return padded(Bounds(entry.position, entry.position), pad)


@inlined
def widen(entry: Entry, by: float) -> None:
    entry.radius = (entry.radius + by) * (1.0 + FLOAT32_ROUNDING)


@inlined
def log_body(history: History, body: Body, row: int) -> Entry:
    """Call before changing a body. Gives its entry in the open frame."""
    frame = history.latest
    if body.logged >> SLOT_BITS == history.open:
        return frame.entries[body.logged & SLOT_MASK]
    place, extents = history.entry_count, body.extents
    entry = frame.entries[place]
    entry.position, entry.logged, entry.row = body.position, body.logged, row
    below = greater(-extents[0], greater(-extents[1], -extents[2]))
    entry.radius = greater(below, greater(extents[3], greater(extents[4], extents[5])))
    frame.channels |= 1 << body.channel
    frame.oldest_link = body.logged if body.logged < frame.oldest_link else frame.oldest_link
    body.logged, history.entry_count = history.open << SLOT_BITS | place, place + 1
    return entry


@inlined
def log_stance(history: History, stance: Stance) -> Stance:
    """Call, after `log_body`, before changing a stance. Gives its copy in the open frame."""
    stances = history.latest.stances
    if stance.logged >> SLOT_BITS != history.open:
        stances[history.stance_count] = stance
        stance.logged = history.open << SLOT_BITS | history.stance_count
        history.stance_count += 1
    return stances[stance.logged & SLOT_MASK]
