"""Describes many lone balls, boxes and capsules at once, which Python would have to pack one at a time."""

import math
from typing import NamedTuple

from hitpoint_server.collision.state.changes import normalised, turn_by_angle
from hitpoint_server.collision.state.edits import ActorDesc, ColliderDesc
from hitpoint_server.collision.state.tables import DISCRETE, IN_PLAY, STATIC
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, UInt8, entry, inlined
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE, Shape
from hitpoint_server.geometry.vectors import ZERO, Vec3, times


class SimpleColumns(NamedTuple):
    """A column for each field. A measure's column skips the shapes that don't have it."""

    kinds: Span[UInt8]
    channels: Span[UInt8]
    static: Span[UInt8]
    positions: Span[float]
    rotations: Span[float]
    sizes: Span[float]
    radii: Span[float]
    heights: Span[float]


@inlined
def _vector_at(numbers: Span[float], place: int, dimensions: int) -> Vec3:
    start = place * dimensions
    return numbers[start], numbers[start + 1], numbers[start + 2] if dimensions == 3 else 0.0


@inlined
def _between(least: float, values: Vec3, most: float) -> bool:
    """False for NaN."""
    return least <= values[0] <= most and least <= values[1] <= most and least <= values[2] <= most


@entry
def describe_simple_actors(
    world: World, columns: SimpleColumns, actors: Span[ActorDesc], colliders: Span[ColliderDesc]
) -> bool:
    """Says whether all of them make sense, and are within the level's limits."""
    boxes, capsules = 0, 0
    for place in range(len(actors)):
        position = _vector_at(columns.positions, place, world.dimensions)
        kind, size, radius, height = columns.kinds[place], ZERO, 0.0, 0.0
        if kind == BOX:
            size, boxes = _vector_at(columns.sizes, boxes, world.dimensions), boxes + 1
        else:
            radius = columns.radii[place - boxes]
        half = times(size, 0.5)
        if kind == CAPSULE:
            height, capsules = columns.heights[capsules], capsules + 1
            half = (0.0, 0.5 * height - radius, 0.0)
            kind = CAPSULE if half[1] > 0.0 else BALL
        if world.dimensions == 2:
            angle, rotation = columns.rotations[place], turn_by_angle(columns.rotations[place])
        else:
            given = columns.rotations.part(4 * place, 4 * place + 4)
            angle, rotation = 0.0, normalised((given[0], given[1], given[2], given[3]))
        sound = _between(0.0, size, world.max_size) and _between(0.0, (2.0 * radius, height, half[1]), world.max_size)
        if not (sound and _between(-world.max_coordinate, position, world.max_coordinate)) or math.isnan(rotation[3]):
            return False
        actor, collider = actors[place], colliders[place]
        actor.pose, actor.angle, actor.enabled = Pose(position, rotation, 1.0), angle, True
        actor.rules, actor.colliders = 0, 1
        collider.shape, collider.channel = Shape(kind, ZERO, half, radius, 0), columns.channels[place]
        collider.flags, collider.enabled = DISCRETE | IN_PLAY | STATIC * columns.static[place], True
        collider.offset, collider.rotation, collider.angle = ZERO, IDENTITY, 0.0
    return True
