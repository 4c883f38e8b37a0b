"""Looks up the cells and triangles of hits and of ground."""

import math

from hitpoint_server.collision.history.rewind import Moment, look_back
from hitpoint_server.collision.movement.feet import foot_of
from hitpoint_server.collision.movement.scratch import BlockerHit, Correction
from hitpoint_server.collision.state.tables import SLOT_MASK, ColliderDef
from hitpoint_server.collision.state.world import World, definition_of, is_collider, pose_of
from hitpoint_server.compiled import Int32, Span, Struct, entry, inlined, kernel
from hitpoint_server.geometry.naming.feet import sole_of
from hitpoint_server.geometry.naming.names import NO_PART, PartName, has_named_parts
from hitpoint_server.geometry.naming.points import part_at
from hitpoint_server.geometry.naming.touching import TouchedPart, list_touched, part_under
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.pieces import moved_pose
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.vectors import Vec3, dot


class PartRecord(Struct):
    """Laid out as the protocol's `PART` is."""

    column: Int32
    row: Int32
    value: int


@inlined
def _write(record: PartRecord, name: PartName) -> None:
    record.column, record.row, record.value = name


@kernel
def _pose_at(world: World, definition: ColliderDef, moment: Moment) -> Pose:
    row = definition.collider & SLOT_MASK
    return look_back(world, row, moment).pose if moment.tick >= 0 else pose_of(world, row)


@entry
def part_of_hit(world: World, label: int, moment: Moment, point: Vec3, normal: Vec3) -> PartName:
    """`normal` leads out of the collider."""
    definition = world.definitions[label & SLOT_MASK]
    if not has_named_parts(definition.shape):
        return NO_PART
    return part_at(definition.shape, _pose_at(world, definition, moment), point, normal, math.inf)


@entry
def name_ray_hits(
    world: World, moment: Moment, numbers: Span[float], words: Span[int], records: Span[PartRecord]
) -> bool:
    """`numbers` and `words` are both the protocol's records of ray hits. Says whether any ray hit a part."""
    dimensions, has_any = world.dimensions, False
    for ray in range(len(records)):
        at, name = ray * (5 + 2 * dimensions), NO_PART
        if numbers[at] < math.inf:
            point = (numbers[at + 4], numbers[at + 5], numbers[at + 6] if dimensions == 3 else 0.0)
            normal = numbers.part(at + 4 + dimensions, len(numbers))
            outward = (normal[0], normal[1], normal[2] if dimensions == 3 else 0.0)
            name = part_of_hit(world, words[at + 3], moment, point, outward)
        _write(records[ray], name)
        has_any |= name.column >= 0
    return has_any


@entry
def parts_touched(
    world: World, label: int, moment: Moment, subject: Span[Piece], touched: Span[TouchedPart], work: Work
) -> int:
    """Counts them, past the end of `touched` if need be. Gives -1 for a shape whose parts have no names."""
    definition, count = world.definitions[label & SLOT_MASK], 0
    if not has_named_parts(definition.shape):
        return -1
    pose = _pose_at(world, definition, moment)
    for index in range(len(subject)):
        own = subject[index]
        count = list_touched(definition.shape, pose, own.shape, own.pose, world.dimensions, touched, count, work)
    return count


@entry
def part_under_actor(world: World, slot: int) -> PartName:
    actor = world.actors[slot]
    rules = world.rules[actor.rules]
    if not (rules.grounded and is_collider(world, rules.ground)):
        return NO_PART
    ground, normal = definition_of(world, rules.ground & SLOT_MASK), rules.ground_normal
    if not has_named_parts(ground.shape):
        return NO_PART
    foot, pose = foot_of(world, actor, ground.channel, normal), pose_of(world, rules.ground & SLOT_MASK)
    shape = definition_of(world, foot).shape
    return part_under(ground.shape, pose, shape, pose_of(world, foot), normal, world.skin, world.dimensions)


@entry
def part_under_subject(
    world: World, label: int, moment: Moment, subject: Span[Piece], moved: Vec3, normal: Vec3
) -> PartName:
    """At the end of a query's slide."""
    ground, foot, lowest = world.definitions[label & SLOT_MASK], subject[0], math.inf
    if not has_named_parts(ground.shape):
        return NO_PART
    for index in range(len(subject)):
        height = dot(sole_of(subject[index].shape, subject[index].pose, normal), normal)
        if height < lowest:
            foot, lowest = subject[index], height
    pose = _pose_at(world, ground, moment)
    return part_under(ground.shape, pose, foot.shape, moved_pose(foot, moved), normal, world.skin, world.dimensions)


@entry
def name_corrections(
    corrections: Span[Correction], hits: Span[BlockerHit], skin: float, dimensions: int, records: Span[PartRecord]
) -> None:
    """A record for each correction's ground, and then for each hit. It reads nothing of the level but shapes."""
    for place in range(len(corrections)):
        name, normal = NO_PART, corrections[place].ground_normal
        floor, foot = corrections[place].floor, corrections[place].foot
        if floor.label and has_named_parts(floor.shape):
            name = part_under(floor.shape, floor.pose, foot.shape, foot.pose, normal, skin, dimensions)
        _write(records[place], name)
    for place in range(len(hits)):
        name, hit, blocker = NO_PART, hits[place].hit, hits[place].blocker
        if blocker.label and has_named_parts(blocker.shape):
            name = part_at(blocker.shape, blocker.pose, hit.point, hit.normal, math.inf)
        _write(records[len(corrections) + place], name)
