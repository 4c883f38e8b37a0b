"""Walks a tree, one item at a time, so that the caller can shorten the search as it finds things.

    walk = local(Walk)
    start_walk(walk, tree, bounds)
    while next_overlap(walk):
        use(walk.item)

A walk may give an item that the bounds narrowly miss, but never leaves out one that they meet.
"""

from typing import Annotated

from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, inlined, kernel, prefetch
from hitpoint_server.compiled.lanes import (
    WIDTH,
    Lanes,
    lanes_max,
    lanes_min,
    load_lanes,
    lowest_bit,
    splat,
    store_sorted,
)
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.tree.nodes import HIGH_X, HIGH_Y, HIGH_Z, LOW_X, LOW_Y, LOW_Z, MOST_PENDING, Node, Tree
from hitpoint_server.geometry.vectors import Vec3, dot, lesser

# Stands in for infinity, which would give NaN when multiplied by zero, and which empty lanes would be within.
_HUGE = 1e36
_LEAST_PAD = 1e-20


class _Slab(Struct):
    axis: Annotated[Span[Float32], Inline(3)]
    low: Float32
    high: Float32


class Walk(Struct):
    item: int
    nodes: Span[Node]
    waiting: int
    slab_count: int
    corners: Annotated[Span[Float32], Inline(6)]
    """The low and the high corner. In a cast: for each axis, the face that enters a box first and the one that
    leaves it last."""
    per_unit: Annotated[Span[Float32], Inline(3)]
    """In a cast: how far it goes for each unit along an axis."""
    near_planes: Annotated[Span[int], Inline(3)]
    pending: Annotated[Span[Int32], Inline(MOST_PENDING)]
    distances: Annotated[Span[Float32], Inline(MOST_PENDING)]
    slabs: Annotated[Span[_Slab], Inline(3)]


@inlined
def start_walk(walk: Walk, tree: Tree, bounds: Bounds) -> None:
    """Readies `walk` for `next_overlap` or `next_nearest`."""
    walk.nodes, walk.waiting = tree.nodes, 1
    walk.pending[0], walk.distances[0] = 0, 0.0
    set_bounds(walk, tree, bounds)


@inlined
def set_bounds(walk: Walk, tree: Tree, bounds: Bounds) -> None:
    """Goes on with smaller bounds, and no slabs. If they are inside out, an item has to span them."""
    walk.slab_count = 0
    for axis in range(3):
        low, high = bounds.low[axis] - tree.origin[axis], bounds.high[axis] - tree.origin[axis]
        walk.corners[axis] = low - abs(low) * FLOAT32_ROUNDING - _LEAST_PAD
        walk.corners[axis + 3] = high + abs(high) * FLOAT32_ROUNDING + _LEAST_PAD


@kernel
def add_slab(walk: Walk, tree: Tree, axis: Vec3, middle: float, half: float, tree_width: float) -> None:
    """Has `next_nearest` measure from a slanted slab too, since bounds alone fit a long, slanted shape badly.

    The slab is within `half` of `middle` along a unit axis. A walk holds three.
    """
    slab, middle = walk.slabs[walk.slab_count], middle - dot(axis, tree.origin)
    pad = 2.0 * FLOAT32_ROUNDING * (tree_width + abs(middle) + abs(half))
    slab.axis[0], slab.axis[1], slab.axis[2] = axis
    slab.low, slab.high = middle - half - pad, middle + half + pad
    walk.slab_count += 1


@inlined
def start_cast(walk: Walk, tree: Tree, bounds: Bounds, direction: Vec3) -> None:
    """Readies `walk` for `next_along`, with `bounds` travelling along `direction`. A ray's bounds are its origin."""
    start_walk(walk, tree, bounds)
    for axis in range(3):
        forward = direction[axis] >= 0.0
        speed = lesser(1.0 / abs(direction[axis]), _HUGE)
        low, high = walk.corners[axis], walk.corners[axis + 3]
        walk.corners[axis], walk.corners[axis + 3] = (high, low) if forward else (low, high)
        walk.per_unit[axis] = speed if forward else -speed
        walk.near_planes[axis] = (axis if forward else axis + 3) * WIDTH


@inlined
def next_overlap(walk: Walk) -> bool:
    """Goes to the next item whose bounds meet the walk's, in no useful order."""
    pending, waiting, corners = walk.pending, walk.waiting, walk.corners
    while waiting > 0:
        waiting -= 1
        child = pending[waiting]
        if child < 0:
            walk.item, walk.waiting = ~child, waiting
            return True
        node = walk.nodes[child]
        planes = node.planes
        met = (load_lanes(planes, LOW_X) <= splat(corners[3])) & (splat(corners[0]) <= load_lanes(planes, HIGH_X))
        met &= (load_lanes(planes, LOW_Y) <= splat(corners[4])) & (splat(corners[1]) <= load_lanes(planes, HIGH_Y))
        met &= (load_lanes(planes, LOW_Z) <= splat(corners[5])) & (splat(corners[2]) <= load_lanes(planes, HIGH_Z))
        while met:
            pending[waiting] = child = node.children[lowest_bit(met)]
            prefetch(walk.nodes[max(child, 0)])
            waiting += 1
            met &= met - 1
    walk.waiting = 0
    return False


@inlined
def widened(limit: float) -> float:
    """A cast's limit, fit to compare with distances in float32."""
    return lesser(limit * (1.0 + FLOAT32_ROUNDING), _HUGE)


@inlined
def _crossing(walk: Walk, node: Node, axis: int) -> tuple[Lanes, Lanes]:
    near, per_unit = walk.near_planes[axis], splat(walk.per_unit[axis])
    far = (2 * axis + 3) * WIDTH - near
    enters = (load_lanes(node.planes, near) - splat(walk.corners[axis])) * per_unit
    return enters, (load_lanes(node.planes, far) - splat(walk.corners[axis + 3])) * per_unit


@inlined
def open_along(walk: Walk, node: Node, limit: float, waiting: int) -> int:
    """Adds the children that the cast meets to the `waiting` ones, nearest last, and counts them all."""
    x, y, z = _crossing(walk, node, 0), _crossing(walk, node, 1), _crossing(walk, node, 2)
    enters = lanes_max(lanes_max(x[0], y[0]), lanes_max(z[0], splat(0.0))) * splat(1.0 - FLOAT32_ROUNDING)
    met = enters <= lanes_min(lanes_min(x[1], y[1]), lanes_min(z[1], splat(limit)))
    return store_sorted(walk.distances, walk.pending, waiting, enters, node.children, met)


@kernel
def next_along(walk: Walk, limit: float) -> bool:
    """Goes to the next item that the cast meets within `limit` times its direction, roughly nearest first."""
    limit, waiting = widened(limit), walk.waiting
    while waiting > 0:
        waiting -= 1
        child = walk.pending[waiting]
        if walk.distances[waiting] > limit:
            continue
        if child < 0:
            walk.item, walk.waiting = ~child, waiting
            return True
        waiting = open_along(walk, walk.nodes[child], limit, waiting)
    walk.waiting = 0
    return False


@inlined
def _squared_gap(slab: _Slab, node: Node) -> Lanes:
    least = most = splat(0.0)
    for axis in range(3):
        low = load_lanes(node.planes, axis * WIDTH) * splat(slab.axis[axis])
        high = load_lanes(node.planes, (axis + 3) * WIDTH) * splat(slab.axis[axis])
        least, most = least + lanes_min(low, high), most + lanes_max(low, high)
    gap = lanes_max(lanes_max(least - splat(slab.high), splat(slab.low) - most), splat(0.0))
    return gap * gap


@kernel
def next_nearest(walk: Walk, limit: float) -> bool:
    """Goes to the next item whose bounds are within `limit` of the walk's, roughly nearest first."""
    squared_limit = lesser(limit * limit * (1.0 + 2 * FLOAT32_ROUNDING), _HUGE) if limit > 0.0 else 0.0
    waiting = walk.waiting
    while waiting > 0:
        waiting -= 1
        child = walk.pending[waiting]
        if walk.distances[waiting] > squared_limit:
            continue
        if child < 0:
            walk.item, walk.waiting = ~child, waiting
            return True
        node = walk.nodes[child]
        squared = splat(0.0)
        for axis in range(3):
            ahead = load_lanes(node.planes, axis * WIDTH) - splat(walk.corners[axis + 3])
            behind = splat(walk.corners[axis]) - load_lanes(node.planes, (axis + 3) * WIDTH)
            gap = lanes_max(lanes_max(ahead, behind), splat(0.0))
            squared = squared + gap * gap
        for slab in range(walk.slab_count):
            squared = lanes_max(_squared_gap(walk.slabs[slab], node), squared)
        met = squared <= splat(squared_limit)
        waiting = store_sorted(walk.distances, walk.pending, waiting, squared, node.children, met)
    walk.waiting = 0
    return False
