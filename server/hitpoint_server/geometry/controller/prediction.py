"""What a client runs: the controller among its own copies of the blockers. These are the WebAssembly module's exports.

The client owns all the memory. It learns where each field lies from the module, which carries the layouts.
"""

import math

from hitpoint_server.compiled import Int32, Span, Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds, overlap, padded, shape_bounds
from hitpoint_server.geometry.controller.step import input_bounds, pose_stance, run_input
from hitpoint_server.geometry.controller.types import Controller, Input, State
from hitpoint_server.geometry.controller.velocity import velocity_of_ground
from hitpoint_server.geometry.controller.yaw import turn_about
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces
from hitpoint_server.geometry.slide.pushing import WEDGING, Push, push_along
from hitpoint_server.geometry.slide.types import Piece, Unreported, Walker, slide_reach
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, length


class Blocker(Struct):
    """A collider that stops or holds the predicted actor. An unused one has no channel."""

    piece: Piece
    before: Pose
    """For one that is moving: its pose a tick ago."""
    actor: int
    """The same for all colliders of one actor."""
    blocked_by: int
    """The channels that block its actor."""
    pushes: bool
    carries: bool


class Prediction(Struct):
    state: State
    pressed: Input
    controller: int
    """The address of a `Controller`."""
    blockers: Span[Blocker]
    bounds: Span[Bounds]
    """Of each blocker. They lie apart so that a search reads little memory."""
    moving: Span[Int32]
    """The blockers that move in this tick, with those of one actor together."""
    pieces: Span[Piece]
    """Scratch, with room for each blocker twice, and for each of the controller's colliders twice."""
    placed: int


@kernel
def _fit_bounds(prediction: Prediction, index: int) -> None:
    piece, nowhere = prediction.blockers[index].piece, (math.inf, math.inf, math.inf)
    prediction.bounds[index] = shape_bounds(piece.shape, piece.pose) if piece.mask else Bounds(nowhere, nowhere)


@entry
def place(prediction: Prediction) -> None:
    """To be called after the blocker `placed` has been written."""
    _fit_bounds(prediction, prediction.placed)


@kernel
def _gather(prediction: Prediction, around: Bounds, without: int, count: int) -> int:
    """Adds to the pieces the blockers that meet the bounds, but for those of one actor."""
    bounds, channels = prediction.bounds, view(Controller, prediction.controller).channels
    for index in range(len(bounds)):
        if overlap(around, bounds[index]):
            blocker = prediction.blockers[index]
            if blocker.actor != without and blocker.piece.mask & channels:
                prediction.pieces[count], count = blocker.piece, count + 1
    return count


@inlined
def _follow(prediction: Prediction, controller: Controller, group: Span[Int32]) -> Vec3:
    """Lets one actor's move carry or push the predicted one. Gives the velocity of the ground, if it is that."""
    state, pieces, skin, seconds = prediction.state, prediction.pieces, controller.skin, controller.tick_seconds
    blocker, push, work = prediction.blockers[group[0]], local(Push), local(Work)
    push.movers, push.rides = pose_stance(controller.stances[state.stance], state.pose, pieces), False
    way = length(velocity_of_ground(blocker.before, blocker.piece.pose, state.pose.position, 1.0)) + skin
    push.reach = slide_reach((WEDGING * way, 0.0, 0.0), controller.walker, skin)
    around, is_near, stood = padded(bounds_of_pieces(push.movers), push.reach), False, False
    for index in range(len(group)):
        is_near |= overlap(around, prediction.bounds[group[index]])
        stood |= prediction.blockers[group[index]].piece.item == state.ground.item
    push.rides = stood and blocker.carries
    if not (is_near and (push.rides or (blocker.pushes and not blocker.blocked_by & controller.own_channels))):
        return ZERO
    own = len(push.movers)
    first = _gather(prediction, around, blocker.actor, own)
    count = first + len(group)
    for index in range(len(group)):
        member = prediction.blockers[group[index]]
        pieces[first + index] = member.piece
        pieces[count + index] = member.piece
        pieces[count + index].pose = member.before
    spare = local(Unreported)
    push.obstacles, push.before = pieces.part(own, count), pieces.part(count, count + len(group))
    push.walker, push.skin, push.dimensions = controller.walker, skin, controller.dimensions
    push.moved, push.lack, push.is_hindered, push.touched, push.touches = ZERO, ZERO, False, 0, spare.touches
    work.remaining, rode = controller.max_part_tests, push.rides
    push_along(push, blocker.before, blocker.piece.pose, work)
    state.pose = Pose(add(state.pose.position, push.moved), state.pose.rotation, state.pose.scale)
    if push.walker.up != ZERO and push.moved != ZERO and (push.is_hindered or not rode):
        walker, touches = Walker(push.walker.up, push.walker.step_height, push.walker.least_up, 0.0), spare.touches
        state.ground = slide(
            push.movers, push.obstacles, ZERO, ZERO, walker, False, skin, push.dimensions, work, touches, spare.bends
        ).ground
    return velocity_of_ground(blocker.before, blocker.piece.pose, state.pose.position, seconds) if rode else ZERO


@entry
def predict(prediction: Prediction) -> None:
    """One tick, in the server's order: the blockers' moves, and then the input."""
    controller, state, moving = view(Controller, prediction.controller), prediction.state, prediction.moving
    if controller.dimensions == 2:
        state.pose = Pose(state.pose.position, turn_about(controller.axis, state.angle), state.pose.scale)
    for index in range(len(moving)):
        _fit_bounds(prediction, moving[index])
    ground_velocity, start = ZERO, 0
    for end in range(1, len(moving) + 1):
        if end == len(moving) or prediction.blockers[moving[end]].actor != prediction.blockers[moving[start]].actor:
            ground_velocity, start = add(ground_velocity, _follow(prediction, controller, moving.part(start, end))), end
    spare, pieces = 2 * controller.most_colliders, prediction.pieces
    count = _gather(prediction, input_bounds(controller, state, prediction.pressed), 0, spare)
    nearby, bends, work = pieces.part(spare, count), local(Unreported).bends, local(Work)
    work.remaining = controller.max_part_tests
    run_input(controller, state, prediction.pressed, ground_velocity, pieces.part(0, spare), nearby, bends, work)
