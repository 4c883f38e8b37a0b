"""Drops the candidate pairs of a swept path and a map whose parts it doesn't come near.

A map's AABB holds every bullet in the level, so without this each of them would reach the narrow phase.
"""

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.movement.ccd import swept_bounds
from hitpoint_server.collision.state.tables import DISCRETE, SCENERY, SLOT_BITS, SLOT_MASK
from hitpoint_server.collision.state.world import World, definition_of, pose_of
from hitpoint_server.compiled import Span, entry, inlined, local, prefetch
from hitpoint_server.geometry.bounds import Bounds, padded, turned_half_size
from hitpoint_server.geometry.parts import PartWalk, next_near, start_near
from hitpoint_server.geometry.pose import Pose, inverse, is_identity, unrotate
from hitpoint_server.geometry.tolerances import SEAM_SLACKS, slack
from hitpoint_server.geometry.tree import next_overlap
from hitpoint_server.geometry.vectors import add, subtract, times

_LEAD = 8


@inlined
def _other_row(key: int, row: int) -> int:
    return key & SLOT_MASK if key >> SLOT_BITS == row else key >> SLOT_BITS


@inlined
def _seen_from(frame: Pose, bounds: Bounds) -> Bounds:
    low, high = subtract(bounds.low, frame.position), subtract(bounds.high, frame.position)
    if is_identity(frame.rotation) and frame.scale == 1.0:
        return Bounds(low, high)
    centre = unrotate(frame.rotation, times(add(low, high), 0.5 / frame.scale))
    half = turned_half_size(inverse(frame.rotation), times(subtract(high, low), 0.5 / frame.scale))
    return Bounds(subtract(centre, half), add(centre, half))


@inlined
def _is_still_map(world: World, row: int) -> bool:
    body = world.bodies[row]
    return body.flags & SCENERY != 0 and body.logged >> SLOT_BITS != world.history.open


@inlined
def _sift_run(world: World, keys: Span[int], map_row: int, place: int, kept: int) -> tuple[int, int]:
    """Takes the pairs with this map that come next. Gives the place after them, and how many are kept by then."""
    shape, pose, walk = definition_of(world, map_row).shape, pose_of(world, map_row), local(PartWalk)
    pad = SEAM_SLACKS * slack(shape, pose)
    while place < len(keys) and (keys[place] >> SLOT_BITS == map_row or keys[place] & SLOT_MASK == map_row):
        row, later = _other_row(keys[place], map_row), _other_row(keys[min(place + _LEAD, len(keys) - 1)], map_row)
        prefetch(world.bodies[later])
        keys[kept], near = keys[place], world.bodies[row].flags & DISCRETE != 0
        if not near:
            start_near(walk, shape, _seen_from(pose, padded(swept_bounds(world, row), pad)))
            near = next_near(walk, 0.0) if walk.depth else next_overlap(walk.items)
        place, kept = place + 1, kept + near
    return place, kept


@entry
def drop_clear_paths(world: World, keys: Span[int], count: int) -> int:
    """Keeps the candidate pairs that may have met, and counts them."""
    continuous, kept = 0, 0
    for channel in range(MOST_CHANNELS):
        continuous += world.continuous[channel]
    if not continuous:
        return count
    place = 0
    while place < count:
        a, b = keys[place] >> SLOT_BITS, keys[place] & SLOT_MASK
        map_row = a if world.bodies[a].flags & SCENERY else b
        if _is_still_map(world, map_row):
            place, kept = _sift_run(world, keys.part(0, count), map_row, place, kept)
        else:
            keys[kept] = keys[place]
            place, kept = place + 1, kept + 1
    return kept
