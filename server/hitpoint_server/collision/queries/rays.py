"""The nearest hit of each of many rays. They go through the BVHs in bundles, which hides the wait for memory."""

import math
from typing import Annotated

from hitpoint_server.collision.broadphase.index import FIRST_BVH
from hitpoint_server.collision.history.snapshots import Snapshot
from hitpoint_server.collision.queries.search import (
    Search,
    is_worth_walking,
    next_found,
    skip_trees,
    start_search,
    take_from_bvh,
    take_traced,
)
from hitpoint_server.collision.queries.single import Question, extra_tests, heading, ray_bounds
from hitpoint_server.collision.state.tables import TURNED, ColliderDef, age_rank
from hitpoint_server.collision.state.world import World, contains
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local, prefetch, view
from hitpoint_server.geometry.ray import cast_counted_ray
from hitpoint_server.geometry.ray.bundles import Shot, cast_shots, is_mesh
from hitpoint_server.geometry.shape import NO_HIT, Hit, Work
from hitpoint_server.geometry.tolerances import SIZE_ROUNDING
from hitpoint_server.geometry.tree import BUNDLE_SIZE, Bundle, Tree, add_cast, advance
from hitpoint_server.geometry.vectors import ZERO, Vec3, lesser

# How many rays ahead a collider is fetched. Asking for a whole bundle's at once would stall until most had come.
_PREFETCH_LEAD = 6


class _Ray(Struct):
    origin: Vec3
    direction: Vec3
    limit: float
    nearest: Hit
    struck: int
    """The definition that `nearest` is on."""


class _Packet(Struct):
    rays: Annotated[Span[_Ray], Inline(BUNDLE_SIZE)]
    bundle: Bundle
    search: Search
    queued: int
    shots: Annotated[Span[Shot], Inline(BUNDLE_SIZE)]
    shooters: Annotated[Span[int], Inline(BUNDLE_SIZE)]
    """The ray that each shot is of."""
    targets: Annotated[Span[int], Inline(BUNDLE_SIZE)]
    """The definition that each shot is at."""
    work: Work


class _RayHit(Struct):
    """Laid out as the protocol's record is. In 2D that is two numbers shorter."""

    distance: float
    actor: int
    collider: int
    label: int
    numbers: Annotated[Span[float], Inline(6)]


class _Flag(Struct):
    value: int


@inlined
def _write_ray(address: int, definition: ColliderDef, hit: Hit, dimensions: int) -> None:
    record = view(_RayHit, address)
    record.distance, record.actor, record.collider, record.label = (
        hit.distance,
        definition.actor,
        definition.collider,
        definition.label,
    )
    for axis in range(dimensions):
        record.numbers[axis], record.numbers[dimensions + axis] = hit.point[axis], hit.normal[axis]
    view(_Flag, address + 32 + 16 * dimensions).value = hit.started_inside


@inlined
def _vector_in(numbers: Span[float], place: int, dimensions: int) -> Vec3:
    start = place * dimensions
    return (numbers[start], numbers[start + 1], numbers[start + 2] if dimensions == 3 else 0.0)


@entry
def first_bad_ray(world: World, origins: Span[float], directions: Span[float], reaches: Span[float]) -> int:
    """-1 if all are good."""
    dimensions = world.dimensions
    for place in range(len(origins) // dimensions):
        good, points = reaches[place if len(reaches) > 1 else 0] >= 0.0, False
        for index in range(place * dimensions, (place + 1) * dimensions):
            good &= (abs(origins[index]) <= world.max_coordinate) & (abs(directions[index]) < math.inf)
            points |= directions[index] != 0.0
        if not (good and points):
            return place
    return -1


@inlined
def _offer(world: World, packet: _Packet, cast: int, struck: int, hit: Hit) -> None:
    ray = packet.rays[cast]
    tied = hit.distance == ray.nearest.distance < math.inf
    is_elder = tied and age_rank(world.definitions[struck]) < age_rank(world.definitions[ray.struck])
    if hit.distance < ray.nearest.distance or is_elder:
        ray.nearest, ray.struck = hit, struck
        packet.bundle.limits[cast] = ray.limit = lesser(hit.distance * (1.0 + SIZE_ROUNDING), ray.limit)


@entry
def _cast_queued(world: World, packet: _Packet) -> None:
    if packet.queued:
        cast_shots(packet.shots.part(0, packet.queued), packet.work)
    for place in range(packet.queued):
        _offer(world, packet, packet.shooters[place], packet.targets[place], packet.shots[place].hit)
    packet.queued = 0


@kernel
def _try_found(world: World, packet: _Packet, ignored: Span[int], cast: int) -> None:
    """A ray at a mesh is only queued, to go through that mesh's tree in a bundle."""
    search, ray, work = packet.search, packet.rays[cast], packet.work
    definition = world.definitions[search.definition]
    work.remaining -= 1 + extra_tests(definition.shape)
    if work.remaining < 0:
        packet.bundle.limits[cast] = ray.limit = -1.0  # It ends the ray's walks.
        return
    if len(ignored) and contains(ignored, definition.id_hash):
        return
    if not is_mesh(definition.shape):
        hit = cast_counted_ray(
            definition.shape, search.pose, ray.origin, ray.direction, ray.limit, world.dimensions, work
        )
        _offer(world, packet, cast, search.definition, hit)
        return
    place, shot = packet.queued, packet.shots[packet.queued]
    shot.shape, shot.pose, shot.origin, shot.direction = definition.shape, search.pose, ray.origin, ray.direction
    shot.max_distance, packet.shooters[place], packet.targets[place] = ray.limit, cast, search.definition
    packet.queued += 1
    if packet.queued == BUNDLE_SIZE:
        _cast_queued(world, packet)


@inlined
def _prefetch_collider(world: World, bundle: Bundle, place: int) -> None:
    if place < bundle.count:
        row = bundle.walks[bundle.casts[place]].item
        body = world.bodies[row]
        prefetch(world.definitions[body.definition])
        prefetch(world.transforms[row if body.flags & TURNED else 0])


@kernel
def _start_bundle(packet: _Packet, count: int, tree: Tree) -> None:
    packet.bundle.count = 0
    for cast in range(count):
        ray = packet.rays[cast]
        add_cast(packet.bundle, cast, tree, ray_bounds(ray.origin), ray.direction, ray.limit)


@inlined
def _try_snapshot(world: World, packet: _Packet, count: int, snapshot: Snapshot, ignored: Span[int]) -> None:
    bundle = packet.bundle
    _start_bundle(packet, count if len(snapshot.traces) else 0, snapshot.tree)
    while advance(bundle):
        for place in range(bundle.count):
            trace = snapshot.traces[bundle.walks[bundle.casts[place]].item]
            prefetch(trace.before)
            prefetch(world.definitions[trace.definition])
        for place in range(bundle.count):
            cast = bundle.casts[place]
            take_traced(packet.search, world, bundle.walks[cast].item)
            _try_found(world, packet, ignored, cast)
        _cast_queued(world, packet)


@inlined
def _try_bvh(world: World, packet: _Packet, count: int, bvh: int, ignored: Span[int]) -> None:
    bundle = packet.bundle
    _start_bundle(packet, count, world.index.bvhs[bvh].tree)
    while advance(bundle):
        for place in range(bundle.count):
            prefetch(world.bodies[bundle.walks[bundle.casts[place]].item])
        for place in range(_PREFETCH_LEAD):
            _prefetch_collider(world, bundle, place)
        for place in range(bundle.count):
            _prefetch_collider(world, bundle, place + _PREFETCH_LEAD)
            cast = bundle.casts[place]
            if take_from_bvh(packet.search, world, bvh, bundle.walks[cast].item):
                _try_found(world, packet, ignored, cast)
        _cast_queued(world, packet)


@inlined
def _try_outside_bvhs(world: World, question: Question, packet: _Packet, ignored: Span[int], cast: int) -> None:
    search, ray = packet.search, packet.rays[cast]
    start_search(search, world, question.channels, ray_bounds(ray.origin), ray.direction, question.moment)
    skip_trees(search, world)
    while packet.work.remaining >= 0 and next_found(search, world, ray.limit):
        _try_found(world, packet, ignored, cast)


@entry
def cast_rays(
    world: World,
    question: Question,
    origins: Span[float],
    directions: Span[float],
    reaches: Span[float],
    ignored: Span[int],
    address: int,
    start: int,
    work: Work,
) -> int:
    """Writes the nearest hit of each ray, as records from `address` on. It begins with the ray at `start`.

    If the work runs out, it gives the place to go on from.
    """
    packet, dimensions, bvhs = local(_Packet), world.dimensions, world.index.bvhs
    total, all_in_bvhs = len(origins) // dimensions, not question.channels & world.index.unindexed_channels
    start_search(packet.search, world, question.channels, ray_bounds(ZERO), ZERO, question.moment)
    packet.queued, packet.work.remaining = 0, work.remaining
    for first in range(start, total, BUNDLE_SIZE):
        count = min(BUNDLE_SIZE, total - first)
        packet.work.remaining -= count
        for cast in range(count):
            ray, place = packet.rays[cast], first + cast
            ray.origin = _vector_in(origins, place, dimensions)
            ray.direction = heading(_vector_in(directions, place, dimensions))
            ray.limit, ray.nearest, ray.struck = reaches[place if len(reaches) > 1 else 0], NO_HIT, 0
        for bvh in range(FIRST_BVH, len(bvhs)):
            if is_worth_walking(packet.search, bvhs[bvh]):
                _try_bvh(world, packet, count, bvh, ignored)
        if question.moment.tick >= 0:
            _try_snapshot(world, packet, count, view(Snapshot, question.moment.snapshot), ignored)
        for cast in range(count if not all_in_bvhs or question.moment.tick >= 0 else 0):
            _try_outside_bvhs(world, question, packet, ignored, cast)
        _cast_queued(world, packet)
        for cast in range(count):
            ray, record = packet.rays[cast], address + (first + cast) * (40 + 16 * dimensions)
            _write_ray(record, world.definitions[ray.struck], ray.nearest, dimensions)
        work.remaining = packet.work.remaining
        if work.remaining < 0:
            return first
    return total
