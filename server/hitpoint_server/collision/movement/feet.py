"""Which of an actor's colliders it stands on."""

import math

from hitpoint_server.collision.state.tables import IN_PLAY, Actor
from hitpoint_server.collision.state.world import World, definition_of, pose_of
from hitpoint_server.compiled import kernel
from hitpoint_server.geometry.naming.feet import sole_of
from hitpoint_server.geometry.vectors import Vec3, dot


@kernel
def foot_of(world: World, actor: Actor, ground_channel: int, normal: Vec3) -> int:
    """The row of the lowest of its colliders that the ground blocks."""
    row, foot, lowest = 0 if actor.lone else actor.first, actor.first, math.inf
    while row:
        definition = definition_of(world, row)
        if definition.flags & IN_PLAY and world.blockers[definition.channel] >> ground_channel & 1:
            height = dot(sole_of(definition.shape, pose_of(world, row), normal), normal)
            foot, lowest = (row, height) if height < lowest else (foot, lowest)
        row = world.local_transforms[row].next
    return foot
