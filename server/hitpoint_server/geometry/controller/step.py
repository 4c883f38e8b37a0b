"""Runs one input: a change of stance, a drop, a turn, and the slide."""

import math

from hitpoint_server.compiled import Span, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.controller.types import Controller, Input, Stance, State
from hitpoint_server.geometry.controller.velocity import absorb, steer
from hitpoint_server.geometry.controller.yaw import turn_about
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat, compose, is_identity, same_rotation, to_world
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.dropping import DEEPEST_DROP, drop
from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces, shift_pieces
from hitpoint_server.geometry.slide.room import find_room, greatest_shift
from hitpoint_server.geometry.slide.types import NO_GROUND, Piece, Slid, Unreported, slide_reach
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, cross, largest, length, maximum, minimum, same, subtract

# In skins. A blocked actor stays a skin from a wall, and has to count as touching it.
_TOUCHING = 2.0
_ROUNDING = 1e-12


@kernel
def _needs_room_to_turn(controller: Controller, state: State, pressed: Input) -> bool:
    x, y, z, _ = state.pose.rotation
    is_upright = largest(cross((x, y, z), controller.axis)) <= _ROUNDING
    return pressed.turns and not (is_upright and controller.stances[state.stance].is_round)


@inlined
def _may_change_stance(controller: Controller, state: State, pressed: Input) -> bool:
    return pressed.stance != state.stance or controller.stances[state.stance].within != 0


@entry
def input_bounds(controller: Controller, state: State, pressed: Input) -> Bounds:
    """`run_input` takes exactly the colliders whose bounds meet these, since a slide's rounding depends on them."""
    radius, skin = controller.radius * state.pose.scale, controller.skin
    farthest = (length(state.velocity) + 2.0 * length(state.momentum) + controller.top_speed) * controller.tick_seconds
    reach = radius + slide_reach((farthest, 0.0, 0.0), controller.walker, skin) + DEEPEST_DROP * skin
    if _may_change_stance(controller, state, pressed):
        reach += 3.0 * radius
    elif _needs_room_to_turn(controller, state, pressed):
        reach += radius
    return padded(Bounds(state.pose.position, state.pose.position), reach)


@entry
def pose_stance(stance: Stance, pose: Pose, room: Span[Piece]) -> Span[Piece]:
    """Its colliders as they stand for an actor at that pose, at the start of `room`."""
    for index in range(len(stance.colliders)):
        collider, piece = stance.colliders[index], room[index]
        position = pose.position if same(collider.offset, ZERO) else to_world(pose, collider.offset)
        rotation = pose.rotation if is_identity(collider.rotation) else compose(pose.rotation, collider.rotation)
        piece.shape, piece.mask, piece.item = collider.shape, collider.mask, collider.item
        piece.pose = Pose(position, IDENTITY if collider.axis_aligned else rotation, pose.scale)
        piece.one_way, piece.is_crowd = ZERO, False
    return room.part(0, len(stance.colliders))


@kernel
def _is_held(controller: Controller, within: int, movers: Span[Piece], nearby: Span[Piece], work: Work) -> bool:
    margin = _TOUCHING * controller.skin
    for index in range(len(nearby)):
        other = nearby[index]
        for own in range(len(movers) if other.mask & within else 0):
            piece = movers[own]
            found = find_contact(piece.shape, piece.pose, other.shape, other.pose, margin, controller.dimensions, work)
            if found.depth > -math.inf:
                return True
    return within == 0


@inlined
def _change_stance(
    controller: Controller, state: State, wanted: int, spare: Span[Piece], nearby: Span[Piece], work: Work
) -> None:
    """An actor that asks for a stance where nothing holds it in that one gets none."""
    stances, pose, skin = controller.stances, state.pose, controller.skin
    before, room = pose_stance(stances[state.stance], pose, spare), spare.part(controller.most_colliders, len(spare))
    after = pose_stance(stances[wanted], pose, room)
    if not _is_held(controller, stances[wanted].within, after, nearby, work):
        wanted, after = 0, pose_stance(stances[0], pose, room)
    if wanted == state.stance:
        return
    shift = ZERO
    if len(nearby) and len(after):
        # It may shift by as much as it grows, so standing up never takes it sideways from under a roof.
        before = before if len(before) else after
        (low, high), (old_low, old_high) = bounds_of_pieces(after), bounds_of_pieces(before)
        growth = maximum(maximum(subtract(high, old_high), subtract(old_low, low)), ZERO)
        reach = add(growth, (2.0 * skin, 2.0 * skin, 2.0 * skin))
        found = find_room(before, after, nearby, True, controller.walker.up, reach, skin, controller.dimensions, work)
        if not found.fits:
            return
        shift = found.shift
    state.stance, state.pose = wanted, Pose(add(pose.position, shift), pose.rotation, pose.scale)


@kernel
def _turn(
    controller: Controller, state: State, yaw: Quat, shifts: bool, spare: Span[Piece], nearby: Span[Piece], work: Work
) -> bool:
    """Says whether there was room."""
    stance, pose, skin, dimensions = (
        controller.stances[state.stance],
        state.pose,
        controller.skin,
        controller.dimensions,
    )
    before = pose_stance(stance, pose, spare)
    after = pose_stance(stance, Pose(pose.position, yaw, pose.scale), spare.part(controller.most_colliders, len(spare)))
    most = controller.radius * pose.scale
    reach = minimum(greatest_shift(before, after, False, skin, dimensions), (most, most, most)) if shifts else ZERO
    found = find_room(before, after, nearby, False, controller.walker.up, reach, skin, dimensions, work)
    if found.fits:
        state.pose = Pose(add(pose.position, found.shift), yaw, pose.scale)
    return found.fits


@entry
def run_input(
    controller: Controller,
    state: State,
    pressed: Input,
    ground_velocity: Vec3,
    spare: Span[Piece],
    nearby: Span[Piece],
    bends: Span[Vec3],
    work: Work,
) -> int:
    """Takes `state` on by one tick. It fills `bends` with the corners of the path, from its start, and counts them.

    `spare` has room for twice the controller's colliders. The result doesn't depend on the order of `nearby`.
    """
    if not controller.enabled:
        return 0
    walker, skin, dimensions = controller.walker, controller.skin, controller.dimensions
    start, rotation, scale = state.pose
    if dimensions == 2:  # A client is told the angle, and has to arrive at the same quaternion.
        rotation = turn_about(controller.axis, state.angle)
        state.pose = Pose(start, rotation, scale)
    if _may_change_stance(controller, state, pressed):
        _change_stance(controller, state, pressed.stance, spare, nearby, work)
    stance = controller.stances[state.stance]
    is_blocked = len(nearby) > 0 and len(stance.colliders) > 0

    yaw, waits = turn_about(controller.axis, pressed.yaw) if pressed.turns else rotation, False
    if is_blocked and not same_rotation(yaw, rotation) and _needs_room_to_turn(controller, state, pressed):
        waits = not _turn(controller, state, yaw, False, spare, nearby, work)
    else:
        state.pose = Pose(state.pose.position, yaw, scale)

    movers, position = pose_stance(stance, state.pose, spare), state.pose.position
    sunk = drop(movers, nearby, walker, skin, dimensions, work) if pressed.drop and is_blocked else ZERO
    if sunk != ZERO:
        shift_pieces(movers, sunk)
        position, state.ground, state.coyote_ticks = add(position, sunk), NO_GROUND, 0

    stride = steer(controller, state, pressed, ground_velocity)
    slid = Slid(stride.motion, state.velocity, False, 0, 0, NO_GROUND)
    if is_blocked:
        motion, follows, touches = stride.motion, stride.keeps_ground, local(Unreported).touches
        slid = slide(movers, nearby, motion, state.velocity, walker, follows, skin, dimensions, work, touches, bends)
    absorb(controller, state, stride, slid)
    state.pose, state.ground = Pose(add(position, slid.moved), state.pose.rotation, scale), slid.ground

    # A turn that didn't fit at the start is made at the end, with a shift if it needs one.
    if (_turn(controller, state, yaw, True, spare, nearby, work) if waits else pressed.turns) and dimensions == 2:
        state.angle = pressed.yaw
    for index in range(slid.bends):
        bends[index] = add(bends[index], subtract(position, start))
    return slid.bends
