"""Room for a blocked actor to change a collider's shape or offset, or its own scale."""

from typing import NamedTuple

from hitpoint_server.collision.movement.blocking import blockers_of, gather_blockers, ground_of, has_pieces, pose_pieces
from hitpoint_server.collision.movement.paths import displace
from hitpoint_server.collision.movement.scratch import (
    PUSHED,
    MoveScratch,
    begin_trial,
    end_trial,
    has_room_to_report,
    report,
)
from hitpoint_server.collision.state.changes import collider_pose
from hitpoint_server.collision.state.edits import ColliderDesc
from hitpoint_server.collision.state.tables import IN_PLAY, STATIC, age_rank
from hitpoint_server.collision.state.world import World, actor_pose, definition_of
from hitpoint_server.compiled import Span, entry
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.slide.room import AMPLE_ROOM, Room, find_room, greatest_shift
from hitpoint_server.geometry.vectors import ZERO, largest


class Measured(NamedTuple):
    ready: bool
    """If not, the scratch or the index needs attention first."""
    room: Room


@entry
def measure_room(
    world: World, scratch: MoveScratch, slot: int, scale: float, row: int, changed: Span[ColliderDesc]
) -> Measured:
    """For an actor at a new scale. `changed` holds at most one collider, which replaces that of `row`, or is added.

    It leaves the scratch ready for `shift_clear`.
    """
    actor, pieces = world.actors[slot], scratch.pieces
    channels, now = blockers_of(world, actor), actor_pose(world, actor)
    if not channels or world.bodies[actor.first].flags & STATIC:
        return Measured(True, AMPLE_ROOM)
    own, pose = pose_pieces(world, actor, now, pieces, 0), Pose(now.position, now.rotation, scale)
    movers = pose_pieces(world, actor, pose, pieces, own)
    if not (has_pieces(scratch, movers + 1) and has_room_to_report(scratch)):
        return Measured(False, AMPLE_ROOM)
    if len(changed):
        desc, place, item = changed[0], own, age_rank(definition_of(world, row))
        if not (desc.flags & IN_PLAY and world.blockers[desc.channel]):
            return Measured(True, AMPLE_ROOM)
        while place < movers and pieces[place].item != item:
            place += 1
        piece, movers, channels = pieces[place], max(movers, place + 1), channels | world.blockers[desc.channel]
        piece.shape, piece.pose = desc.shape, collider_pose(pose, desc.offset, desc.rotation, desc.flags)
        piece.mask, piece.item, piece.one_way, piece.is_crowd = world.blockers[desc.channel], item, ZERO, False
    before, after, skin, dimensions = pieces.part(0, own), pieces.part(own, movers), world.skin, world.dimensions
    leeway = greatest_shift(before, after, True, skin, dimensions)
    count = gather_blockers(world, scratch, actor, movers, channels, largest(leeway) + 2.0 * skin)
    if count <= movers:
        return Measured(count >= 0, AMPLE_ROOM)
    obstacles, up, scratch.work.remaining = (
        pieces.part(movers, count),
        world.rules[actor.rules].walker.up,
        world.max_part_tests,
    )
    begin_trial(scratch)
    room = find_room(before, after, obstacles, True, up, leeway, skin, dimensions, scratch.work)
    return Measured(end_trial(scratch), room)


@entry
def shift_clear(world: World, scratch: MoveScratch, slot: int, room: Room, place: int) -> None:
    """Once the change is made, moves the actor into the room that was measured, with a correction."""
    actor, touch = world.actors[slot], scratch.touches[0]
    displace(world, scratch, actor, actor_pose(world, actor), room.shift)
    touch.item, touch.hit = room.item, room.hit
    report(world, scratch, actor, place, PUSHED, ground_of(world, world.rules[actor.rules]), scratch.touches.part(0, 1))
