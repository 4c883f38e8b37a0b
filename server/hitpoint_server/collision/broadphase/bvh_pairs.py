"""Probes a BVH with the proxies that changed.

One probe on its own would wait for memory at each node. So visits are made in batches, from a stack that many probes
share, and each node is fetched while the others are tested.
"""

from typing import Annotated

from hitpoint_server.collision.broadphase.grid_pairs import Pairs, note_pair
from hitpoint_server.collision.broadphase.proxies import Proxy, ProxySet, channel_of
from hitpoint_server.collision.movement.ccd import Path, next_leg, start_path
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined, kernel, local, prefetch
from hitpoint_server.compiled.lanes import WIDTH, box_of, lanes_max, load_box, load_lanes, lowest_bit, splat, store_box
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.tree import Walk, next_along, start_cast
from hitpoint_server.geometry.tree.nodes import MOST_PENDING, Node
from hitpoint_server.geometry.vectors import Vec3, largest, length, subtract, unit

_BATCH = 32
_PROBES = 256
# The bounds of a swept path that have met this many colliders fit it badly, if they are this many times its collider's.
_MOST_MET, _LONG_PATH = 64, 4.0
_NOWHERE = 1e30


class _Visit(Struct):
    probe: Int32
    place: Int32
    """Of a node, or the row of a collider."""


class _Opened(Struct):
    probe: Int32
    node: Int32
    lanes: Int32


class _Lists(Struct):
    probes: Annotated[Span[Proxy], Inline(_PROBES)]
    met: Annotated[Span[Int32], Inline(_PROBES)]
    """How many colliders each swept probe has met."""
    pending: Annotated[Span[_Visit], Inline(_PROBES + _BATCH * MOST_PENDING)]
    opened: Annotated[Span[_Opened], Inline(_BATCH + 1)]
    found: Annotated[Span[_Visit], Inline(_BATCH * WIDTH + 1)]


@inlined
def _move_origin(probe: Proxy, by: Vec3) -> None:
    box = load_box(probe.box)
    pad = (lanes_max(box, splat(0.0) - box) + splat(largest(by))) * splat(FLOAT32_ROUNDING)
    store_box(probe.box, box + box_of(by, by) + pad * box_of((-1.0, -1.0, -1.0), (1.0, 1.0, 1.0)))


@inlined
def _open_nodes(lists: _Lists, nodes: Span[Node], start: int, stop: int) -> int:
    count = 0
    for index in range(start, stop):
        visit, opened, lanes = lists.pending[index], lists.opened[count], (1 << WIDTH) - 1
        planes, box = nodes[visit.place].planes, lists.probes[visit.probe].box
        for axis in range(3):
            lanes &= load_lanes(planes, axis * WIDTH) <= splat(box[axis + 3])
            lanes &= splat(box[axis]) <= load_lanes(planes, (axis + 3) * WIDTH)
        opened.probe, opened.node, opened.lanes = visit.probe, visit.place, lanes
        count += lanes != 0
    return count


@inlined
def _list_children(lists: _Lists, world: World, nodes: Span[Node], opened: int, pending: int) -> tuple[int, int]:
    """Writing each child to both lists, and counting it in one, avoids a branch that would be a coin toss."""
    found = 0
    while opened:
        opened, count = 0, opened
        for index in range(count):
            probe, node, lanes = lists.opened[index].probe, lists.opened[index].node, lists.opened[index].lanes
            child, rest, lanes = nodes[node].children[lowest_bit(lanes)], lists.opened[opened], lanes & (lanes - 1)
            prefetch(nodes[max(child, 0)])
            prefetch(world.bodies[max(~child, 0)])
            lists.pending[pending].probe, lists.pending[pending].place = probe, child
            lists.found[found].probe, lists.found[found].place = probe, ~child
            rest.probe, rest.node, rest.lanes = probe, node, lanes
            pending, found, opened = pending + (child >= 0), found + (child < 0), opened + (lanes != 0)
    return pending, found


@inlined
def _note_met(world: World, number: int, probe: Proxy, row: int, pairs: Pairs) -> None:
    other = world.bodies[row]
    wanted = (other.bvh == number) & (probe.traits & other.flags == 0)
    note_pair(pairs.keys, pairs.count, probe.row, row)
    pairs.count += wanted & world.meets[channel_of(probe.family)] >> other.channel


@kernel
def _follow_path(world: World, number: int, probe: Proxy, pairs: Pairs) -> None:
    """Casts a long path through the BVH leg by leg, and ends its probe by bounds."""
    box = probe.box
    if max(box[3] - box[0], box[4] - box[1], box[5] - box[2]) < _LONG_PATH * 2.0 * world.radii[probe.row]:
        return
    store_box(box, box_of((_NOWHERE, _NOWHERE, _NOWHERE), (-_NOWHERE, -_NOWHERE, -_NOWHERE)))
    path, walk = local(Path), local(Walk)
    start_path(path, world, probe.row)
    while pairs.budget >= 0 and next_leg(path, world):
        start_cast(walk, world.index.bvhs[number].tree, path.bounds, unit(path.motion))
        while next_along(walk, length(path.motion)):
            _note_met(world, number, probe, walk.item, pairs)
            pairs.budget -= 1


@entry
def probe_bvh(proxy_set: ProxySet, world: World, number: int, pairs: Pairs) -> None:
    bvh, lists, taken = world.index.bvhs[number], local(_Lists), 0
    nodes, by = bvh.tree.nodes, subtract(proxy_set.origin, bvh.tree.origin)
    while taken < proxy_set.count:
        pending = 0
        while taken < proxy_set.count and pending < _PROBES:
            probe, taken = proxy_set.proxies[taken], taken + 1
            if world.meets[channel_of(probe.family)] & bvh.channels and not probe.traits & bvh.shared_traits:
                lists.probes[pending], lists.met[pending] = probe, 0
                _move_origin(lists.probes[pending], by)
                lists.pending[pending].probe, lists.pending[pending].place = pending, 0
                pending += 1
        while pending and pairs.budget >= 0:
            start = max(pending - _BATCH, 0)
            pending, found = _list_children(lists, world, nodes, _open_nodes(lists, nodes, start, pending), start)
            for index in range(found):
                _note_met(world, number, lists.probes[lists.found[index].probe], lists.found[index].place, pairs)
            for index in range(found if proxy_set.swept else 0):
                place = lists.found[index].probe
                lists.met[place] += 1
                if lists.met[place] == _MOST_MET:
                    _follow_path(world, number, lists.probes[place], pairs)
            pairs.budget -= found + 1
