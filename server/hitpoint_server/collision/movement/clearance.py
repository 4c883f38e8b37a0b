"""Rules out, cheaply, the paths that come near no part of a map. Its bounds hold every bullet in the level."""

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.movement.paths import swept_bounds
from hitpoint_server.collision.tables import DISCRETE, SCENERY, SLOT_BITS, SLOT_MASK
from hitpoint_server.collision.world import World, form_of, pose_of
from hitpoint_server.compiled import Span, entry, inlined, local, view
from hitpoint_server.geometry.bounds import Bounds, padded, turned_half_size
from hitpoint_server.geometry.parts import Parts
from hitpoint_server.geometry.pose import Pose, inverse, is_identity, unrotate
from hitpoint_server.geometry.tolerances import SEAM_SLACKS, slack
from hitpoint_server.geometry.tree import Walk, next_overlap, start_walk
from hitpoint_server.geometry.vectors import add, subtract, times


@inlined
def _seen_from(frame: Pose, bounds: Bounds) -> Bounds:
    low, high = subtract(bounds.low, frame.position), subtract(bounds.high, frame.position)
    if is_identity(frame.rotation) and frame.scale == 1.0:
        return Bounds(low, high)
    centre = unrotate(frame.rotation, times(add(low, high), 0.5 / frame.scale))
    half = turned_half_size(inverse(frame.rotation), times(subtract(high, low), 0.5 / frame.scale))
    return Bounds(subtract(centre, half), add(centre, half))


@inlined
def _flies_clear(world: World, row: int, map_row: int) -> bool:
    body = world.bodies[map_row]
    if not body.flags & SCENERY or world.bodies[row].flags & DISCRETE or body.logged >> SLOT_BITS == world.history.open:
        return False
    shape, pose, walk = form_of(world, map_row).shape, pose_of(world, map_row), local(Walk)
    path = padded(swept_bounds(world, row), SEAM_SLACKS * slack(shape, pose))
    start_walk(walk, view(Parts, shape.address).tree, _seen_from(pose, path))
    return not next_overlap(walk)


@entry
def drop_clear_paths(world: World, keys: Span[int], count: int) -> int:
    """Keeps the candidate pairs that may have met, and counts them."""
    continuous, kept = 0, 0
    for channel in range(MOST_CHANNELS):
        continuous += world.continuous[channel]
    if not continuous:
        return count
    for index in range(count):
        a, b = keys[index] >> SLOT_BITS, keys[index] & SLOT_MASK
        row, map_row = (b, a) if world.bodies[a].flags & SCENERY else (a, b)
        keys[kept] = keys[index]
        kept += not _flies_clear(world, row, map_row)
    return kept
