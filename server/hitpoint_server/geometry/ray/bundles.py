"""Many rays at meshes, by turns. Each gets the answer that `cast_ray` would give it.

A large mesh lies far outside the processor's cache. A ray alone waits for each node, then for a triangle's indexes,
and then for its vertices. Here each of those is asked for a turn before it is read.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, local, prefetch_at, view
from hitpoint_server.geometry.parts.layout import MESH, Parts
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.ray.cast import hit_in_level, ray_into_frame
from hitpoint_server.geometry.ray.faces import FaceCast, arrival_of, origin_bounds, search_limit, start_faces, try_part
from hitpoint_server.geometry.shape import NO_HIT, PARTS, Hit, Shape, Work
from hitpoint_server.geometry.tree import BUNDLE_SIZE, Bundle, add_cast
from hitpoint_server.geometry.tree.bundle import open_nodes, take_next
from hitpoint_server.geometry.vectors import Vec3


class Shot(Struct):
    """The arguments of `cast_ray`, and its answer."""

    shape: Shape
    pose: Pose
    origin: Vec3
    direction: Vec3
    max_distance: float
    hit: Hit


class _Turns(Struct):
    bundle: Bundle
    casts: Annotated[Span[FaceCast], Inline(BUNDLE_SIZE)]
    limits: Annotated[Span[float], Inline(BUNDLE_SIZE)]
    """In the shape's own units, or negative for a ray that doesn't come near it."""
    fetching: Annotated[Span[int], Inline(2 * BUNDLE_SIZE)]
    """The casts that came to an item in the last turn, and those that did in the one before, by halves."""


@inlined
def is_mesh(shape: Shape) -> bool:
    return shape.kind == PARTS and view(Parts, shape.address).kind == MESH


@inlined
def _fetch_indexes(mesh: Parts, triangle: int) -> None:
    prefetch_at(mesh.indexes, 3 * triangle)
    prefetch_at(mesh.indexes, 3 * triangle + 2)


@inlined
def _fetch_corners(mesh: Parts, triangle: int) -> None:
    for corner in range(3):
        prefetch_at(mesh.vertices, mesh.indexes[3 * triangle + corner])
        prefetch_at(mesh.vertices, mesh.indexes[3 * triangle + corner] + 1)  # A vertex may lie across two lines.


@inlined
def _walk_all(turns: _Turns, shots: Span[Shot], work: Work) -> None:
    bundle, arrived, descending, ready = turns.bundle, 0, 0, 0
    older, newer = turns.fetching.part(0, BUNDLE_SIZE), turns.fetching.part(BUNDLE_SIZE, 2 * BUNDLE_SIZE)
    for place in range(bundle.count):
        arrived, descending = take_next(bundle, bundle.casts[place], 1, arrived, descending)
    while (arrived or descending or ready) and work.remaining >= 0:
        work.remaining -= ready
        fetching = arrived
        for place in range(fetching):
            newer[place] = number = bundle.casts[place]
            _fetch_indexes(view(Parts, shots[number].shape.address), bundle.walks[number].item)
        for place in range(ready):
            _fetch_corners(view(Parts, shots[older[place]].shape.address), bundle.walks[older[place]].item)
        arrived, descending = open_nodes(bundle, 0, descending)
        for place in range(ready):
            number = older[place]
            walk, cast = bundle.walks[number], turns.casts[number]
            try_part(cast, shots[number].shape, walk.item, 3)
            bundle.limits[number] = search_limit(cast) if cast.distance > 0.0 else -1.0
            arrived, descending = take_next(bundle, number, walk.waiting, arrived, descending)
        older, newer, ready = newer, older, fetching


@entry
def cast_shots(shots: Span[Shot], work: Work) -> None:
    """Up to BUNDLE_SIZE of them, whose shapes are all meshes. If the work runs out, their answers are void."""
    turns = local(_Turns)
    turns.bundle.count = 0
    for number in range(len(shots)):
        shot, cast = shots[number], turns.casts[number]
        ray, limit = ray_into_frame(shot.shape, shot.pose, shot.origin, shot.direction, shot.max_distance)
        turns.limits[number], shot.hit = -1.0, NO_HIT
        if start_faces(cast, ray, shot.shape, limit):
            turns.limits[number], tree = limit, view(Parts, shot.shape.address).tree
            add_cast(turns.bundle, number, tree, origin_bounds(cast), ray.direction, search_limit(cast))
    _walk_all(turns, shots, work)
    for number in range(len(shots)):
        shot, limit = shots[number], turns.limits[number]
        if limit >= 0.0:
            arrival = arrival_of(turns.casts[number])
            shot.hit = hit_in_level(
                arrival, limit, shot.shape, shot.pose, shot.origin, shot.direction, shot.max_distance
            )
