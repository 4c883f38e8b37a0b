"""Takes the proxies of a far cluster out of a set, and measures them again from an origin among them."""

from hitpoint_server.collision.broadphase.clusters import FEWEST_WORTH_PARTING, SAMPLES, Sample, find_cluster, sampled
from hitpoint_server.collision.broadphase.proxies import Proxy, ProxySet, set_box
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import entry, inlined, local
from hitpoint_server.geometry.bounds import Bounds, encloses, overlap
from hitpoint_server.geometry.vectors import ZERO, add, along


@inlined
def _bounds_of(proxy: Proxy) -> Bounds:
    box = proxy.box
    return Bounds((box[0], box[1], box[2]), (box[3], box[4], box[5]))


@inlined
def _start_like(cluster: ProxySet, whole: ProxySet, world: World) -> None:
    cluster.count, cluster.family_count, cluster.swept = 0, whole.family_count, whole.swept
    for index in range(whole.family_count):
        family = cluster.families[index] = whole.families[index]
        cluster.sizes[family], cluster.passive[family] = 0, whole.passive[family]
    for number in range(len(world.index.bvhs)):
        cluster.gridded_bvhs[number] = whole.gridded_bvhs[number]


@entry
def part_cluster(whole: ProxySet, cluster: ProxySet, world: World) -> bool:
    """Says whether there was one. A proxy that lies across its border is then in both sets, so no pair is lost."""
    if whole.count < FEWEST_WORTH_PARTING:
        return False
    samples, kept = local(Sample).boxes, 0
    for number in range(SAMPLES):
        samples[number] = _bounds_of(whole.proxies[sampled(number, whole.count)])
    is_found, cube = find_cluster(samples, ZERO)
    if not is_found:
        return False
    _start_like(cluster, whole, world)
    origin = cluster.origin = along(whole.origin, add(cube.low, cube.high), 0.5)
    for index in range(whole.count):
        proxy = whole.proxies[index]
        bounds, row = _bounds_of(proxy), proxy.row
        if overlap(cube, bounds):
            cluster.proxies[cluster.count] = proxy
            travels = whole.swept and world.marks[row] != 0
            set_box(cluster.proxies[cluster.count], world, world.bodies[row], row, origin, travels)
            cluster.count += 1
            cluster.sizes[proxy.family] += 1
            if encloses(cube, bounds):
                whole.sizes[proxy.family] -= 1
                continue
        if kept < index:
            whole.proxies[kept] = proxy
        kept += 1
    whole.count = kept
    return True
