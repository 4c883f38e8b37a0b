"""Makes a move that the rules have allowed, and keeps its path if the actor is continuous."""

from hitpoint_server.collision.movement.scratch import MoveScratch
from hitpoint_server.collision.state.changes import mark, place_actor
from hitpoint_server.collision.state.tables import BENT, DISCRETE, SWUNG, Actor, Rules
from hitpoint_server.collision.state.world import World, definition_of
from hitpoint_server.compiled import entry, inlined, kernel
from hitpoint_server.geometry.bounds import reach
from hitpoint_server.geometry.pose import Pose, same_rotation
from hitpoint_server.geometry.turning import turn_between, turn_from
from hitpoint_server.geometry.vectors import Vec3, add, clamp, greater, length, subtract

# Past this many moves in one tick, the last leg is stretched. A paused level would otherwise gather them without end.
MOST_LEGS = 1024


@kernel
def _add_leg(world: World, rules: Rules, start: Pose, end: Pose, arc: float) -> None:
    """A leg takes its share of the tick by its length, or by the `arc` of its turn if that is longer."""
    distance = greater(length(subtract(end.position, start.position)), arc)
    if distance == 0.0:
        return
    if rules.legs_tick != world.history.open:
        rules.legs_tick, rules.legs = world.history.open, 0
    last = world.legs[rules.last_leg if rules.legs else 0]
    so_far = last.length_so_far + distance
    if rules.legs == MOST_LEGS:
        last.end, last.end_rotation, last.length_so_far = end.position, end.rotation, so_far
        return
    world.leg_count += 1
    leg = world.legs[world.leg_count]
    leg.start, leg.end, leg.length_so_far, leg.next = start.position, end.position, so_far, 0
    leg.start_rotation, leg.end_rotation = start.rotation, end.rotation
    if rules.legs:
        last.next = world.leg_count
    else:
        rules.first_leg = world.leg_count
    rules.last_leg, rules.legs = world.leg_count, rules.legs + 1


@inlined
def _arc_of(world: World, actor: Actor, start: Pose, end: Pose) -> float:
    """Of the farthest point that the turn moves. A ball's surface goes nowhere."""
    row, radius = actor.first, 0.0
    while row:
        shape = definition_of(world, row).shape
        radius = greater(radius, length(world.transforms[row].offset) + reach(shape, 1.0) - shape.radius)
        row = world.local_transforms[row].next
    return turn_from(start.rotation, end.rotation).angle * radius * end.scale


@inlined
def _corner(scratch: MoveScratch, start: Pose, end: Pose, bends: int, index: int) -> Vec3:
    return add(start.position, scratch.bends[index]) if index < bends else end.position


@entry
def _keep_path(world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, bends: int) -> None:
    arc = 0.0 if same_rotation(start.rotation, end.rotation) else _arc_of(world, actor, start, end)
    rules, whole, position = world.rules[actor.rules], 0.0, start.position
    for index in range(bends + 1 if arc > 0.0 else 0):
        corner = _corner(scratch, start, end, bends, index)
        whole, position = whole + length(subtract(corner, position)), corner
    pose, done = start, 0.0
    for index in range(bends + 1):
        corner = _corner(scratch, start, end, bends, index)
        part = length(subtract(corner, pose.position)) / whole if whole > 0.0 else 1.0 - done
        done += part
        rotation = turn_between(start.rotation, end.rotation, done) if arc > 0.0 and index < bends else end.rotation
        _add_leg(world, rules, pose, Pose(corner, rotation, end.scale), arc * part)
        pose = Pose(corner, rotation, end.scale)
    scratch.spare_legs -= bends
    marks = BENT * (rules.legs > 1) | SWUNG * (arc > 0.0)
    row = actor.first if marks else 0
    while row:
        mark(world, row, marks)
        row = world.local_transforms[row].next


@inlined
def travel(world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, bends: int) -> None:
    """The path goes by way of the scratch's first `bends`, and turns in step with them."""
    if actor.enabled and not world.bodies[actor.first].flags & DISCRETE:
        _keep_path(world, scratch, actor, start, end, bends)
    place_actor(world, actor, end, False)


@kernel
def displace(world: World, scratch: MoveScratch, actor: Actor, start: Pose, motion: Vec3) -> Pose:
    """A straight move that nobody asked for, so no leg was set aside for it. It stops at the limit on coordinates."""
    x, y, z = add(start.position, motion)
    most = world.max_coordinate
    end = Pose((clamp(x, most), clamp(y, most), clamp(z, most)), start.rotation, start.scale)
    legs = world.leg_count
    travel(world, scratch, actor, start, end, 0)
    scratch.spare_legs -= world.leg_count - legs
    return end
