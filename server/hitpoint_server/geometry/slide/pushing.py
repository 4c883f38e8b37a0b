"""What a blocker's move does to a mover: it carries one that rides it, and pushes one that is in its way.

A push is a slide in the blocker's frame, where the blocker stands still and the mover comes at it.
"""

from typing import NamedTuple

from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.pose import Pose, rotate, same_rotation, to_local, to_world, unrotate
from hitpoint_server.geometry.shape import Hit, Work
from hitpoint_server.geometry.slide.overlaps import Surroundings, deepest_overlap, surround
from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces, centre_of_pieces, shift_pieces
from hitpoint_server.geometry.slide.types import NO_WALKER, Piece, Slid, Touch, Unreported, Walker, slide_reach
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    absolute,
    add,
    along,
    dot,
    length,
    negate,
    reject,
    same,
    subtract,
    times,
)

WEDGING = 8.0
"""A mover that is squeezed along a wall goes at most this many times as far as its pusher. Past that it is stuck."""

_MOST_TRIES = 7

# In skins: a mover has kept up with its pusher if it lacks less than this.
_KEPT_UP = 1.0 / 16.0

# A turn that moves a unit `up` by less than this is about `up`.
_NO_TILT = 1e-9


class Push(Struct):
    """One mover and one blocker. A blocker that turns takes several short steps, with `push_along` called for each."""

    movers: Span[Piece]
    """They are moved."""
    obstacles: Span[Piece]
    """The blocker's pieces come last, as they stand after the step."""
    before: Span[Piece]
    """The blocker's pieces before the step."""
    walker: Walker
    skin: float
    dimensions: int
    reach: float
    """Of the obstacles, from where the mover started."""
    rides: bool

    moved: Vec3
    is_hindered: bool
    lack: Vec3
    """How much farther it had to go, in the last step in which it couldn't get out of the way."""
    touches: Span[Touch]
    """The blocker's, if it pushed, and then those of what the mover was moved against."""
    touched: int


class _Demand(NamedTuple):
    motion: Vec3
    touched: int


@inlined
def _is_shift(start: Pose, end: Pose) -> bool:
    return same_rotation(start.rotation, end.rotation) and start.scale == end.scale


@kernel
def _carried(point: Vec3, start: Pose, end: Pose) -> Vec3:
    """The motion of a point that is fixed to a frame."""
    if _is_shift(start, end):
        return subtract(end.position, start.position)
    return subtract(to_world(end, to_local(start, point)), point)


@kernel
def _slide(push: Push, obstacles: Span[Piece], motion: Vec3, walker: Walker, touches: Span[Touch], work: Work) -> Slid:
    bends, follows = local(Unreported).bends, walker.snap_distance > 0.0
    return slide(
        push.movers, obstacles, motion, ZERO, walker, follows, push.skin, push.dimensions, work, touches, bends
    )


@inlined
def _move(push: Push, motion: Vec3) -> None:
    shift_pieces(push.movers, motion)
    push.moved = add(push.moved, motion)


@inlined
def _ride(push: Push, start: Pose, end: Pose) -> tuple[Vec3, float]:
    """The motion of a rider's foot, and a lift that keeps the rider, which stays upright, out of a floor that tilts."""
    if _is_shift(start, end):
        return subtract(end.position, start.position), 0.0
    up, (low, high) = push.walker.up, bounds_of_pieces(push.movers)
    half, tilt = (
        times(subtract(high, low), 0.5),
        length(subtract(rotate(end.rotation, unrotate(start.rotation, up)), up)),
    )
    foot = along(add(low, half), up, -dot(absolute(up), half))
    lift = 2.0 * tilt * (length(reject(half, up)) + push.skin) if tilt > _NO_TILT else 0.0
    return along(_carried(foot, start, end), up, lift), lift


@inlined
def _kept_ahead(push: Push, start: Pose, end: Pose, work: Work) -> _Demand:
    centre = centre_of_pieces(push.movers)
    slid = _slide(push, push.before, _carried(centre, end, start), NO_WALKER, push.touches.part(0, 1), work)
    if not slid.touches:
        return _Demand(ZERO, 0)
    return _Demand(add(slid.moved, _carried(add(centre, slid.moved), start, end)), 1)


@inlined
def _clear_of_turn(push: Push, blocker: Span[Piece], demand: _Demand, work: Work) -> _Demand:
    """A mover doesn't turn with the blocker, so its corners may end a little way in."""
    around, (motion, touched) = local(Surroundings), demand
    surround(around, push.movers, blocker, push.skin, push.dimensions)
    for _ in range(_MOST_TRIES):
        deepest = deepest_overlap(around, motion, 0.5 * around.skin, work)
        if deepest.obstacle < 0:
            break
        motion = along(motion, deepest.normal, deepest.depth + around.skin)
        if not (touched or push.rides):
            touch, touched = push.touches[0], 1
            touch.item, touch.hit = blocker[deepest.obstacle].item, Hit(0.0, deepest.point, deepest.normal, False)
    return _Demand(motion, touched)


@inlined
def _follow(push: Push, others: Span[Piece], blocker: Span[Piece], demand: _Demand, work: Work) -> None:
    """Moves among the other obstacles. What they deflect is made up, by going on along them, while that helps."""
    walker = Walker(push.walker.up, push.walker.step_height, push.walker.least_up, 0.0)
    spare, wish, lack = local(Unreported).touches, demand.motion, demand.motion
    for attempt in range(_MOST_TRIES):
        got = wish
        if length(push.moved) + slide_reach(wish, walker, push.skin) > push.reach:
            got = ZERO
        elif len(others):
            touches = spare if attempt else push.touches.part(demand.touched, len(push.touches))
            slid = _slide(push, others, wish, walker, touches, work)
            got, push.touched = slid.moved, push.touched + (0 if attempt else slid.touches)
        _move(push, got)
        if attempt == 0 and same(got, wish):
            return
        # From the place that is clear of the blocker, it goes as near to where it really is as the blocker lets it.
        push.is_hindered, lack = True, subtract(lack, got)
        shift_pieces(push.movers, lack)
        back = _slide(push, blocker, negate(lack), NO_WALKER, spare, work).moved
        shift_pieces(push.movers, negate(lack))
        lack = add(lack, back)
        if length(lack) <= _KEPT_UP * push.skin:
            return
        gain = dot(got, lack)
        if attempt & 1 and WEDGING * gain <= length(got) * length(lack):
            break
        wish = times(got, dot(lack, lack) / gain) if attempt & 1 else lack
    push.lack = lack


@entry
def push_along(push: Push, start: Pose, end: Pose, work: Work) -> None:
    """Moves the mover for one step of the blocker, whose frame goes from `start` to `end`."""
    obstacles, count = push.obstacles, len(push.obstacles) - len(push.before)
    others, blocker, lift = obstacles.part(0, count), obstacles.part(count, len(obstacles)), 0.0
    if push.rides:
        motion, lift = _ride(push, start, end)
        demand = _Demand(motion, 0)
    else:
        demand = _kept_ahead(push, start, end, work)
    if not _is_shift(start, end):
        demand = _clear_of_turn(push, blocker, demand, work)
    if same(demand.motion, ZERO):
        return
    push.touched = demand.touched
    _follow(push, others, blocker, demand, work)
    if lift > 0.0:
        walker = Walker(push.walker.up, push.walker.step_height, push.walker.least_up, 2.0 * (lift + push.skin))
        slid = _slide(push, obstacles, ZERO, walker, local(Unreported).touches, work)
        _move(push, slid.moved)
        push.rides, push.is_hindered = slid.grounded, True
