"""Builds a tree from the top down, splitting by the binned surface area heuristic."""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.compiled.lanes import WIDTH, Lanes, lanes_min, load_lanes, splat, store_lanes
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.tree.nodes import BALANCED_FROM_DEPTH, MOST_PENDING, Node, Tree
from hitpoint_server.geometry.vectors import Vec3, maximum, minimum, subtract

_BINS = 12
_ORIGIN_SAMPLES = 31

Corners = tuple[float, float, float, float, float, float]


class _Leaf(Struct):
    box: Annotated[Span[Float32], Inline(WIDTH)]
    """The low corner and then the negated high one, so that one `lanes_min` is a union."""
    item: Int32


class _Group(Struct):
    """A run of leaves that will become one child."""

    box: Annotated[Span[Float32], Inline(WIDTH)]
    start: int
    stop: int
    node: int
    depth: int


class _Scratch(Struct):
    pending: Annotated[Span[_Group], Inline(MOST_PENDING)]
    groups: Annotated[Span[_Group], Inline(WIDTH)]
    bins: Annotated[Span[_Group], Inline(_BINS)]
    cost_above: Annotated[Span[float], Inline(_BINS)]
    box: Annotated[Span[Float32], Inline(WIDTH)]
    spare: _Leaf


def build_tree(corners: NDArray[np.float64], items: NDArray[np.int32] | None = None) -> Tree:
    """A tree over boxes given as rows of low x, y, z and high x, y, z. Walks give their `items`, or their indexes."""
    count = len(corners)
    sample = corners[:: count // _ORIGIN_SAMPLES + 1, :3]
    origin = tuple(np.sort(sample, axis=0)[len(sample) // 2].tolist()) if count else (0.0, 0.0, 0.0)
    nodes = build_nodes(corners, np.arange(count, dtype=np.int32) if items is None else items, origin)
    return Tree(nodes=Span(nodes).copy(), origin=origin)


def build_nodes(corners: NDArray[np.float64], items: NDArray[np.int32], origin: Vec3) -> NDArray[np.void]:
    """The nodes of a tree with that origin. They are part of a longer array, so copy them to keep them."""
    # Every node but a lone root has two children or more. Pages that the builder doesn't reach are never mapped.
    nodes = Span.empty(Node, max(len(corners), 1))
    used = _build(Span(np.ascontiguousarray(corners)), Span(items), origin, Span.empty(_Leaf, len(corners)), nodes)
    return nodes.array[:used]


@inlined
def _area(box: Span[Float32]) -> float:
    x, y, z = -box[3] - box[0], -box[4] - box[1], -box[5] - box[2]
    # The second term tells flat and thin boxes apart, which have no area to speak of.
    return x * y + y * z + z * x + 0.05 * (x + y + z) * (x + y + z)


@inlined
def _box_of(leaves: Span[_Leaf], start: int, stop: int) -> Lanes:
    box = splat(math.inf)
    for index in range(start, stop):
        box = lanes_min(box, load_lanes(leaves[index].box, 0))
    return box


@inlined
def _bin_of(leaf: _Leaf, axis: int, low: float, bins_per_unit: float) -> int:
    return int((leaf.box[axis] - leaf.box[axis + 3] - low) * bins_per_unit)


@inlined
def _nodes_for(count: int) -> int:
    """A node costs the same to search however full it is, so cuts that fill nodes are cheaper."""
    return (count + WIDTH - 1) // WIDTH


@kernel
def _cheapest_cut(scratch: _Scratch) -> int:
    """The first bin of the upper side. The first and last bins are never empty, so neither side is."""
    bins, box, count = scratch.bins, splat(math.inf), 0
    for index in range(_BINS - 1, 0, -1):
        box, count = lanes_min(box, load_lanes(bins[index].box, 0)), count + bins[index].stop
        store_lanes(scratch.box, 0, box)
        scratch.cost_above[index] = _area(scratch.box) * _nodes_for(count)
    box, count, best, least = splat(math.inf), 0, 1, math.inf
    for index in range(1, _BINS):
        box, count = lanes_min(box, load_lanes(bins[index - 1].box, 0)), count + bins[index - 1].stop
        store_lanes(scratch.box, 0, box)
        cost = _area(scratch.box) * _nodes_for(count) + scratch.cost_above[index]
        if cost < least:
            best, least = index, cost
    return best


@kernel
def _partition(leaves: Span[_Leaf], start: int, stop: int, scratch: _Scratch) -> int:
    """Orders a run into two sides along the axis on which its centres spread most. Gives the second side's start."""
    low, high = (math.inf, math.inf, math.inf), (-math.inf, -math.inf, -math.inf)
    for index in range(start, stop):
        box = leaves[index].box
        centre = (box[0] - box[3], box[1] - box[4], box[2] - box[5])
        low, high = minimum(low, centre), maximum(high, centre)
    spread = subtract(high, low)
    axis = 0 if spread[0] >= spread[1] and spread[0] >= spread[2] else 1 if spread[1] >= spread[2] else 2
    if spread[axis] == 0.0:
        return (start + stop) // 2
    first, bins_per_unit = low[axis], (_BINS - 0.001) / spread[axis]

    for index in range(_BINS):
        store_lanes(scratch.bins[index].box, 0, splat(math.inf))
        scratch.bins[index].stop = 0
    for index in range(start, stop):
        chosen = scratch.bins[_bin_of(leaves[index], axis, first, bins_per_unit)]
        store_lanes(chosen.box, 0, lanes_min(load_lanes(chosen.box, 0), load_lanes(leaves[index].box, 0)))
        chosen.stop += 1
    cut, middle = _cheapest_cut(scratch), start
    for index in range(start, stop):
        # Swapping always and counting sometimes avoids a branch that would be a coin toss.
        below = _bin_of(leaves[index], axis, first, bins_per_unit) < cut
        scratch.spare = leaves[index]
        leaves[index] = leaves[middle]
        leaves[middle] = scratch.spare
        middle += below
    return middle


@kernel
def _divide(leaves: Span[_Leaf], whole: _Group, scratch: _Scratch) -> int:
    """Fills `scratch.groups` with a node's children, and counts them."""
    groups, balanced = scratch.groups, whole.depth >= BALANCED_FROM_DEPTH
    if whole.stop - whole.start <= WIDTH:
        for index in range(whole.start, whole.stop):
            group = groups[index - whole.start]
            group.start, group.stop = index, index + 1
            store_lanes(group.box, 0, load_lanes(leaves[index].box, 0))
        return whole.stop - whole.start
    groups[0] = whole
    for count in range(1, WIDTH):
        heaviest, most = -1, -1.0
        for index in range(count):
            size = groups[index].stop - groups[index].start
            weight = size * (1.0 if balanced else _area(groups[index].box))
            fits_in_spare_lanes = 1 < size <= WIDTH - count + 1
            if (size > WIDTH or fits_in_spare_lanes) and weight > most:
                heaviest, most = index, weight
        if heaviest < 0:
            return count
        lower, upper = groups[heaviest], groups[count]
        middle = (lower.start + lower.stop) // 2 if balanced else _partition(leaves, lower.start, lower.stop, scratch)
        upper.start, upper.stop, lower.stop = middle, lower.stop, middle
        store_lanes(lower.box, 0, _box_of(leaves, lower.start, lower.stop))
        store_lanes(upper.box, 0, _box_of(leaves, upper.start, upper.stop))
    return WIDTH


@entry
def _build(corners: Span[Corners], items: Span[Int32], origin: Vec3, leaves: Span[_Leaf], nodes: Span[Node]) -> int:
    for index in range(len(corners)):
        leaf = leaves[index]
        store_lanes(leaf.box, 0, splat(0.0))
        leaf.item = items[index]
        for axis in range(3):
            low, high = corners[index][axis] - origin[axis], corners[index][axis + 3] - origin[axis]
            leaf.box[axis] = low - abs(low) * FLOAT32_ROUNDING
            leaf.box[axis + 3] = -high - abs(high) * FLOAT32_ROUNDING

    scratch = local(_Scratch)
    root = scratch.pending[0]
    root.start, root.stop, root.node, root.depth = 0, len(leaves), 0, 0
    store_lanes(root.box, 0, _box_of(leaves, 0, len(leaves)))
    waiting, used = 1, 1
    while waiting > 0:
        waiting -= 1
        node, depth = nodes[scratch.pending[waiting].node], scratch.pending[waiting].depth
        for axis in range(3):
            store_lanes(node.planes, axis * WIDTH, splat(math.inf))
            store_lanes(node.planes, (axis + 3) * WIDTH, splat(-math.inf))
        for lane in range(_divide(leaves, scratch.pending[waiting], scratch)):
            group = scratch.groups[lane]
            for axis in range(3):
                node.planes[axis * WIDTH + lane] = group.box[axis]
                node.planes[(axis + 3) * WIDTH + lane] = -group.box[axis + 3]
            if group.stop - group.start == 1:
                node.children[lane] = ~leaves[group.start].item
            else:
                node.children[lane], group.node, group.depth = used, used, depth + 1
                scratch.pending[waiting] = group
                waiting, used = waiting + 1, used + 1
    return used
