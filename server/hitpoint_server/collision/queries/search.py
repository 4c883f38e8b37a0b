"""Goes through the colliders near a box or along a path, as they are or as they were.

    search = local(Search)
    start_search(search, world, channels, bounds, direction, NOW)
    while next_found(search, world, limit):
        use(world.definitions[search.definition], search.pose)

It visits the BVHs, then the unindexed lists, then, in a rewind, the snapshot and the frames that it doesn't cover.
It finds a collider once at most.
"""

from hitpoint_server.collision.broadphase.index import FIRST_BVH, Bvh, count_scans
from hitpoint_server.collision.history.frames import (
    count_candidates,
    entry_bounds,
    frame_at,
    place_of_candidate,
    row_of,
)
from hitpoint_server.collision.history.rewind import Moment, look_back, pose_along
from hitpoint_server.collision.history.snapshots import Snapshot
from hitpoint_server.collision.state.tables import IN_PLAY, SLOT_BITS, body_bounds
from hitpoint_server.collision.state.world import World, pose_of
from hitpoint_server.compiled import Struct, entry, inlined, kernel, view
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING, POSITION_ROUNDING
from hitpoint_server.geometry.tree import Tree, Walk, next_along, next_nearest, start_cast, start_walk
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    absolute,
    add,
    along,
    dot,
    greater,
    largest,
    lesser,
    maximum,
    same,
    subtract,
    times,
)

_LATEST = 2**62
_FASTEST = 1e200
_FARTHEST = 1e15


class Search(Struct):
    definition: int
    pose: Pose

    channels: int
    bounds: Bounds
    direction: Vec3
    per_unit: Vec3
    casts: bool
    moment: Moment
    unchanged_since: int
    """A link from which on a row's latest change is too recent for the row itself to tell how it was."""

    walk: Walk
    walking: bool
    bvh: int
    unindexed_channels: int
    row: int
    in_snapshot: bool
    """Whether `walk` has gone on from the BVHs to the snapshot."""
    frame: int
    place: int


@inlined
def start_search(search: Search, world: World, channels: int, bounds: Bounds, direction: Vec3, moment: Moment) -> None:
    """With a unit `direction`, a limit is how far `bounds` travel. With ZERO, it is how far around them to look."""
    search.channels, search.bounds, search.direction, search.moment = channels, bounds, direction, moment
    search.casts, search.per_unit = not same(direction, ZERO), ZERO
    search.walking, search.bvh, search.row = False, FIRST_BVH - 1, 0
    search.unindexed_channels = channels & world.index.unindexed_channels
    rewinds = moment.tick >= 0
    search.unchanged_since = (moment.tick + 1) << SLOT_BITS if rewinds else _LATEST
    if rewinds:
        snapshot = view(Snapshot, moment.snapshot)
        search.in_snapshot, search.frame, search.place = False, snapshot.frame, snapshot.place
    if search.casts and (search.unindexed_channels or rewinds):
        search.per_unit = (_per_unit(direction[0]), _per_unit(direction[1]), _per_unit(direction[2]))


@inlined
def _per_unit(component: float) -> float:
    return greater(-_FASTEST, lesser(1.0 / component, _FASTEST))


@entry
def count_searches(world: World, channels: int, searches: int) -> bool:
    """Counts the cost of searches that are about to run. Says whether a BVH should be built first."""
    count_scans(world.index, channels, searches)
    return world.index.overdue_channels != 0


@inlined
def _reaches(search: Search, other: Bounds, limit: float) -> bool:
    ahead, behind = subtract(other.low, search.bounds.high), subtract(other.high, search.bounds.low)
    if not search.casts:
        gap = maximum(maximum(ahead, subtract(ZERO, behind)), ZERO)
        return dot(gap, gap) <= limit * limit * (1.0 + FLOAT32_ROUNDING)
    enters, leaves = 0.0, limit
    for axis in range(3):
        first, second = ahead[axis] * search.per_unit[axis], behind[axis] * search.per_unit[axis]
        enters, leaves = greater(enters, lesser(first, second)), lesser(leaves, greater(first, second))
    return enters <= leaves * (1.0 + FLOAT32_ROUNDING)


@kernel
def _start_tree(search: Search, tree: Tree) -> None:
    search.walking = True
    if search.casts:
        start_cast(search.walk, tree, search.bounds, search.direction)
    else:
        start_walk(search.walk, tree, search.bounds)


@kernel
def _walk_on(search: Search, limit: float) -> bool:
    search.walking = next_along(search.walk, limit) if search.casts else next_nearest(search.walk, limit)
    return search.walking


@inlined
def _take_row(search: Search, world: World, row: int) -> bool:
    body = world.bodies[row]
    if body.logged >= search.unchanged_since or not search.channels >> body.channel & 1:
        return False
    search.definition, search.pose = body.definition, pose_of(world, row)
    return search.moment.tick < 0 or world.definitions[body.definition].since <= search.moment.tick


@inlined
def take_from_bvh(search: Search, world: World, bvh: int, row: int) -> bool:
    """Makes a row of a BVH's tree the one that is found, unless it has left the BVH or isn't searched for."""
    return world.bodies[row].bvh == bvh and _take_row(search, world, row)


@inlined
def take_traced(search: Search, world: World, item: int) -> None:
    """Makes an item of the snapshot's tree the one that is found."""
    trace = view(Snapshot, search.moment.snapshot).traces[item]
    search.definition, search.pose = trace.definition, pose_along(world, trace, search.moment.blend)


@inlined
def skip_trees(search: Search, world: World) -> None:
    """For a caller that walks the BVHs and the snapshot itself."""
    search.bvh, search.in_snapshot = len(world.index.bvhs), True


@inlined
def is_worth_walking(search: Search, bvh: Bvh) -> bool:
    return bvh.channels & search.channels != 0 and not 0 <= search.moment.tick < bvh.first_tick


@inlined
def _next_in_bvhs(search: Search, world: World, limit: float) -> bool:
    bvhs = world.index.bvhs
    while search.bvh < len(bvhs):
        while search.walking and _walk_on(search, limit):
            if take_from_bvh(search, world, search.bvh, search.walk.item):
                return True
        search.bvh += 1
        if search.bvh < len(bvhs) and is_worth_walking(search, bvhs[search.bvh]):
            _start_tree(search, bvhs[search.bvh].tree)
    return False


@inlined
def _region(search: Search, limit: float) -> tuple[Vec3, Vec3]:
    """The centre and the half size of a box around all that the search can reach."""
    reach, (low, high) = lesser(limit, _FARTHEST), search.bounds
    way = times(search.direction, 0.5 * reach)
    centre, half = along(way, add(low, high), 0.5), along(absolute(way), subtract(high, low), 0.5)
    pad = FLOAT32_ROUNDING * (largest(half) + reach) + 16.0 * POSITION_ROUNDING * largest(centre)
    pad += 0.0 if search.casts else reach
    return centre, add(half, (pad, pad, pad))


@kernel
def _next_unindexed(search: Search, world: World, limit: float) -> bool:
    """A cube around each collider rules out most of them, at a third of the cost of its true bounds."""
    row, links, bodies, radii = search.row, world.index.links, world.bodies, world.radii
    (x, y, z), (across_x, across_y, across_z) = _region(search, limit)
    while row or search.unindexed_channels:
        if not row:
            row = world.index.unindexed[lowest_bit(search.unindexed_channels)].first
            search.unindexed_channels &= search.unindexed_channels - 1
        found, row = row, links[row].next
        position = bodies[found].position
        outside = greater(abs(position[0] - x) - across_x, abs(position[1] - y) - across_y)
        if greater(outside, abs(position[2] - z) - across_z) > radii[found]:
            continue
        if _reaches(search, body_bounds(bodies[found]), limit) and _take_row(search, world, found):
            search.row = row
            return True
    search.row = 0
    return False


@inlined
def _next_traced(search: Search, world: World, limit: float) -> bool:
    snapshot = view(Snapshot, search.moment.snapshot)
    if not search.in_snapshot and len(snapshot.traces):
        search.in_snapshot = True
        _start_tree(search, snapshot.tree)
    if search.walking and _walk_on(search, limit):
        take_traced(search, world, search.walk.item)
        return True
    return False


@inlined
def _next_logged(search: Search, world: World, limit: float) -> bool:
    history, tick, channels = world.history, search.moment.tick, search.channels
    while search.frame <= history.open:
        frame = frame_at(history, search.frame)
        for candidate in range(search.place, count_candidates(history, search.frame, tick, channels)):
            place = place_of_candidate(frame, search.frame, tick, candidate, channels)
            if place >= 0 and _reaches(search, entry_bounds(history, frame, place), limit):
                search.definition, search.pose = look_back(world, row_of(frame.entries[place]), search.moment)
                if world.definitions[search.definition].flags & IN_PLAY:
                    search.place = candidate + 1
                    return True
        search.frame, search.place = search.frame + 1, 0
    return False


@entry
def next_found(search: Search, world: World, limit: float) -> bool:
    if _next_in_bvhs(search, world, limit):
        return True
    if (search.row or search.unindexed_channels) and _next_unindexed(search, world, limit):
        return True
    return search.moment.tick >= 0 and (_next_traced(search, world, limit) or _next_logged(search, world, limit))
