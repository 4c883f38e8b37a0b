"""Whether some of a collider can be seen from a point, by any-hit rays to its centre and its outline.

Most rays to a hidden collider are stopped by the same few facets, test after test, so those are tried first.
"""

from typing import Annotated

from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.queries.search import Search, next_found, start_search
from hitpoint_server.collision.state.tables import SLOT_MASK, ColliderDef
from hitpoint_server.collision.state.world import World, contains
from hitpoint_server.compiled import Inline, Span, Struct, address_of, entry, inlined, kernel, local, prefetch, view
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.contact.support import farthest_of
from hitpoint_server.geometry.pose import Pose, to_world
from hitpoint_server.geometry.ray import cast_ray
from hitpoint_server.geometry.shape import NO_HIT, PARTS, Shape, Work
from hitpoint_server.geometry.sight.facets import Facet, crosses, find_facet
from hitpoint_server.geometry.sight.outline import Outline, axes_across, trace_outline
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, largest, length, negate, subtract, times, unit

HIDDEN, NEARLY_SEEN, SEEN = range(3)
"""A collider that is nearly seen is hidden, and could come into sight by moving as far as `peek`."""

_FACETS = 12
_CLEARANCE, _DEPTH = 0.01, 0.1
"""Shares of the skin. A ray leaves out the first at each end, so that an eye may lie on a surface. One that is aimed at
a surface goes on by the second, so that a thin wall in the same place hides it."""
_SLANT = 0.02
_PREFETCHED = 3


class Viewpoint(Struct):
    eye: Vec3
    peek: float
    occluders: int
    """A bit for each channel."""
    searched: int
    """The channels that `moment` was prepared for, which include the occluders."""
    moment: Moment
    looker: int
    """The handle of an actor that hides nothing, or 0."""
    ignored: Span[int]
    """Sorted hashes of the ids of more such actors."""


class _Entry(Struct):
    """A facet, after what tells whether its collider has changed."""

    label: int
    logged: int
    facet: Facet


class OccluderCache(Struct):
    """What has lately stopped rays. It only saves work, so any tests may share one. All zeros is an empty one."""

    target: int
    """The handle of the collider that is being looked at, which doesn't hide itself."""
    kept: int
    """A bit for each facet that holds."""
    used: int
    """A bit for each that has stopped a ray in this test. Only those are kept for the next."""
    latest: int
    """The one that stopped the last ray."""
    convex: int
    """The definition of the last convex collider that stopped one in this test, or 0."""
    entries: Annotated[Span[_Entry], Inline(_FACETS)]
    convex_pose: Pose


@inlined
def prefetch_cache(cache: OccluderCache) -> None:
    """The start of it, which is all that most tests read."""
    prefetch(view(_Entry, address_of(cache)))
    for index in range(_PREFETCHED):
        prefetch(cache.entries[index])


@inlined
def _hides(viewpoint: Viewpoint, cache: OccluderCache, definition: ColliderDef) -> bool:
    if definition.collider == cache.target or definition.actor == viewpoint.looker:
        return False
    return viewpoint.occluders >> definition.channel & 1 != 0 and not contains(viewpoint.ignored, definition.id_hash)


@inlined
def _use(cache: OccluderCache, index: int) -> None:
    cache.latest, cache.kept, cache.used = index, cache.kept | 1 << index, cache.used | 1 << index


@inlined
def _free_place(cache: OccluderCache) -> int:
    free, idle = ~cache.kept & (1 << _FACETS) - 1, cache.kept & ~cache.used
    return lowest_bit(free if free else idle) if free | idle else (cache.latest + 1) % _FACETS


@entry
def _finds_occluder(
    world: World, viewpoint: Viewpoint, cache: OccluderCache, start: Vec3, run: Vec3, work: Work
) -> bool:
    whole, clearance, dimensions = length(run), _CLEARANCE * world.skin, world.dimensions
    if whole <= 2.0 * clearance:
        return False
    direction, distance = times(run, 1.0 / whole), whole - 2.0 * clearance
    origin, search, facet = along(start, direction, clearance), local(Search), local(Facet)
    if cache.convex:
        shape = world.definitions[cache.convex].shape
        if cast_ray(shape, cache.convex_pose, origin, direction, distance, dimensions).distance != NO_HIT.distance:
            return True
    bounds = padded(Bounds(origin, origin), 4.0 * POSITION_ROUNDING * largest(origin))
    start_search(search, world, viewpoint.searched, bounds, direction, viewpoint.moment)
    while work.remaining >= 0 and next_found(search, world, distance):
        work.remaining -= 1
        definition = world.definitions[search.definition]
        if not _hides(viewpoint, cache, definition):
            continue
        shape = definition.shape
        if shape.kind == PARTS:
            if find_facet(shape, search.pose, origin, direction, distance, dimensions, facet, work):
                _use(cache, _free_place(cache))
                source = cache.entries[cache.latest]
                source.facet = facet
                source.label, source.logged = definition.label, world.bodies[definition.collider & SLOT_MASK].logged
                return True
        elif cast_ray(shape, search.pose, origin, direction, distance, dimensions).distance != NO_HIT.distance:
            cache.convex, cache.convex_pose = search.definition, search.pose
            return True
    return work.remaining < 0


@kernel
def _is_clear(world: World, viewpoint: Viewpoint, cache: OccluderCache, start: Vec3, end: Vec3, work: Work) -> bool:
    run, dimensions = subtract(end, start), world.dimensions
    work.remaining -= 1
    if cache.used and crosses(cache.entries[cache.latest].facet, start, run, dimensions):
        return False
    left = cache.kept & ~(cache.used & 1 << cache.latest)
    while left:
        index, left = lowest_bit(left), left & left - 1
        if crosses(cache.entries[index].facet, start, run, dimensions):
            _use(cache, index)
            return False
    return not _finds_occluder(world, viewpoint, cache, start, run, work)


@kernel
def _sees_surface(
    world: World, viewpoint: Viewpoint, cache: OccluderCache, shape: Shape, pose: Pose, aim: Vec3, work: Work
) -> bool:
    """Whether it sees where a ray toward `aim` meets the shape. The rest of the shape may be sunk in an occluder."""
    run = subtract(aim, viewpoint.eye)
    direction = unit(run) if largest(run) > 0.0 else (1.0, 0.0, 0.0)
    hit = cast_ray(shape, pose, viewpoint.eye, direction, NO_HIT.distance, world.dimensions)
    if hit.distance == NO_HIT.distance or hit.started_inside:
        return hit.started_inside
    return _is_clear(world, viewpoint, cache, viewpoint.eye, along(hit.point, direction, _DEPTH * world.skin), work)


@inlined
def _sides(ahead: Vec3, dimensions: int) -> tuple[Vec3, Vec3]:
    """The axes along which an eye peeks. In 2D only the first is in the plane."""
    return axes_across(ahead, (0.0, 1.0, 0.0) if dimensions == 3 else (0.0, 0.0, 1.0))


@kernel
def _peek(
    world: World, viewpoint: Viewpoint, cache: OccluderCache, side: Vec3, edge: Vec3, far_edge: Vec3, work: Work
) -> int:
    """From `peek` to one side, and from half as far. An eye can't get there through an occluder.

    Round a corner it sees the target's `edge` on that side first. Through a gap it may see only the other one.
    """
    eye, peek = viewpoint.eye, viewpoint.peek
    beside, halfway = along(eye, side, peek), along(eye, side, 0.5 * peek)
    for start, end, result in (
        (beside, edge, SEEN),
        (beside, far_edge, SEEN),
        (halfway, edge, SEEN),
        (beside, along(edge, side, peek), NEARLY_SEEN),
    ):
        if _is_clear(world, viewpoint, cache, start, end, work) and _is_clear(
            world, viewpoint, cache, eye, start, work
        ):
            return result
    return HIDDEN


@inlined
def _forget_stale(world: World, viewpoint: Viewpoint, cache: OccluderCache) -> None:
    """Starts a test, without the facets of colliders that have changed or gone, or that hide nothing in it."""
    left, cache.kept, cache.used = cache.used, 0, 0
    while left:
        index, left = lowest_bit(left), left & left - 1
        source = cache.entries[index]
        definition = world.definitions[source.label & SLOT_MASK]
        body = world.bodies[definition.collider & SLOT_MASK]
        stands = definition.label == source.label and body.definition == source.label & SLOT_MASK
        if stands and body.logged == source.logged and _hides(viewpoint, cache, definition):
            cache.kept |= 1 << index


@inlined
def _is_in_shadow(viewpoint: Viewpoint, cache: OccluderCache, centre: Vec3, radius: float, dimensions: int) -> bool:
    """Whether one facet cuts every edge of a frustum that holds all the rays to a target within that ball."""
    eye, peek, distance = viewpoint.eye, viewpoint.peek, length(subtract(centre, viewpoint.eye))
    if distance <= radius or not cache.kept:
        return False
    ahead = times(subtract(centre, eye), 1.0 / distance)
    side, up = _sides(ahead, dimensions)
    up, run = up if dimensions == 3 else ZERO, times(ahead, distance - radius)
    left = cache.kept
    while left:
        index, left, cuts_all = lowest_bit(left), left & left - 1, True
        for edge in range(2 * dimensions - 2):
            outward = add(negate(side) if edge & 1 else side, negate(up) if edge & 2 else up)
            if not crosses(
                cache.entries[index].facet, along(eye, outward, peek), along(run, outward, radius), dimensions
            ):
                cuts_all = False
                break
        if cuts_all:
            _use(cache, index)
            return True
    return False


@entry
def look_at(
    world: World, viewpoint: Viewpoint, cache: OccluderCache, target: ColliderDef, pose: Pose, near: Vec3, work: Work
) -> int:
    """`near` is a point of the target that is in range, which matters when the target is far larger than that."""
    outline, shape, cache.target, cache.convex = local(Outline), target.shape, target.collider, 0
    centre, eye, dimensions = to_world(pose, shape.centre), viewpoint.eye, world.dimensions
    work.remaining -= 1
    _forget_stale(world, viewpoint, cache)
    if _is_in_shadow(viewpoint, cache, centre, (length(shape.half) + shape.radius) * pose.scale, dimensions):
        return HIDDEN
    if _sees_surface(world, viewpoint, cache, shape, pose, centre, work):
        return SEEN
    trace_outline(outline, shape, pose, eye, dimensions)
    points = outline.points.part(0, outline.count)
    for index in range(len(points)):
        if _is_clear(world, viewpoint, cache, eye, points[index], work):
            return SEEN
    if _sees_surface(world, viewpoint, cache, shape, pose, near, work):
        return SEEN
    best = HIDDEN
    if viewpoint.peek > 0.0 and len(points):
        side, other = _sides(unit(subtract(centre, eye)), dimensions)
        for _ in range(dimensions - 1):
            # Of an upright side, the slant picks the top, which is the last to be hidden by low cover.
            edge = points[farthest_of(points, along(side, other, _SLANT))]
            far_edge = points[farthest_of(points, along(negate(side), other, _SLANT))]
            for _ in range(2):
                best = max(best, _peek(world, viewpoint, cache, side, edge, far_edge, work))
                if best == SEEN:
                    return SEEN
                side, edge, far_edge = negate(side), far_edge, edge
            side, other = other, side
    return best
