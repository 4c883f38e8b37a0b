"""What an input does to a velocity, before the slide and after it."""

from typing import NamedTuple

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.controller.types import Controller, Input, State
from hitpoint_server.geometry.pose import Pose, same_rotation, to_local, to_world
from hitpoint_server.geometry.slide.types import Slid
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    dot,
    greater,
    largest,
    length,
    lesser,
    reject,
    subtract,
    times,
    unit,
)

# An upward speed that is this part of the whole is only rounding, as there is when `up` lies along no axis.
_ROUNDING = 1e-9


class Stride(NamedTuple):
    motion: Vec3
    keeps_ground: bool
    """It starts on the ground, and doesn't mean to leave it."""


@kernel
def velocity_of_ground(before: Pose, now: Pose, point: Vec3, seconds: float) -> Vec3:
    """Of a point that a collider has carried for one tick."""
    if same_rotation(before.rotation, now.rotation):
        return times(subtract(now.position, before.position), 1.0 / seconds)
    return times(subtract(point, to_world(before, to_local(now, point))), 1.0 / seconds)


@kernel
def _approach(velocity: Vec3, target: Vec3, most: float) -> Vec3:
    change = subtract(target, velocity)
    return target if length(change) <= most else along(velocity, unit(change), most)


@inlined
def _heading(direction: Vec3, ignored: Vec3) -> Vec3:
    """Cut to length 1, after the part along `ignored` is taken out."""
    if largest(direction) > 1e100:  # So that squaring can't overflow.
        direction = times(direction, 1e100 / largest(direction))
    direction = reject(direction, ignored)
    return unit(direction) if dot(direction, direction) > 1.0 else direction


@inlined
def steer(controller: Controller, state: State, pressed: Input, ground_velocity: Vec3) -> Stride:
    """Gives the state the velocity that it would end the tick with, if nothing were in its way."""
    stance, seconds, is_grounded = controller.stances[state.stance], controller.tick_seconds, state.ground.item >= 0
    up = controller.walker.up if stance.gravity > 0.0 else ZERO
    rise, momentum = dot(state.velocity, up), reject(state.momentum, up)
    has_grip = up == ZERO or (is_grounded and rise <= _ROUNDING * length(state.velocity))
    walk = _approach(
        subtract(reject(state.velocity, up), momentum),
        times(_heading(pressed.direction, up), stance.speed),
        (stance.acceleration if has_grip else stance.air_acceleration) * seconds,
    )
    if has_grip:
        momentum = _approach(momentum, ZERO, stance.braking * seconds)
    motion = times(add(walk, momentum), seconds)
    if up == ZERO:
        state.velocity, state.momentum, state.coyote_ticks, state.jumping = add(walk, momentum), momentum, 0, False
        return Stride(motion, is_grounded)

    inherited, may_jump = ZERO, has_grip or (state.coyote_ticks > 0 and rise <= 0.0)
    state.coyote_ticks = stance.coyote_ticks if has_grip else state.coyote_ticks - 1 if may_jump else 0
    if pressed.jump and may_jump and stance.jump_speed > 0.0:
        # The ground has carried it in this tick already, so what it inherits moves it only from the next.
        inherited = ground_velocity if has_grip else ZERO
        rise, has_grip, state.coyote_ticks, state.jumping = stance.jump_speed, False, 0, stance.jump_cut < 1.0
    elif state.jumping and not (pressed.jump and rise > 0.0):
        rise, state.jumping = rise * stance.jump_cut if rise > 0.0 else rise, False
    end = 0.0
    if not has_grip:
        rise = greater(rise, -stance.max_fall_speed)
        end = greater(rise - stance.gravity * seconds, -stance.max_fall_speed)
        motion = along(motion, up, 0.5 * (rise + end) * seconds)
    state.velocity = add(along(add(walk, momentum), up, end), inherited)
    state.momentum = add(momentum, reject(inherited, up))
    return Stride(motion, has_grip)


@inlined
def absorb(controller: Controller, state: State, stride: Stride, slid: Slid) -> None:
    """Takes from the velocity what the slide ran into."""
    up = controller.walker.up if controller.stances[state.stance].gravity > 0.0 else ZERO
    rise, across = dot(state.velocity, up), reject(slid.velocity, up)
    into = unit(subtract(reject(state.velocity, up), across))
    momentum = along(state.momentum, into, -greater(dot(state.momentum, into), 0.0))
    if rise > 0.0 and not stride.keeps_ground:
        rise = lesser(rise, dot(slid.velocity, up))
    # A steep slope takes nothing from a fall, or the speed of sliding down it would depend on the tick rate.
    if up != ZERO and slid.grounded and (stride.keeps_ground or rise <= 0.0):
        rise = 0.0
        if not stride.keeps_ground:  # Or one that jumped on a moving platform would skid as it landed.
            across, momentum = subtract(across, momentum), ZERO
    state.velocity, state.momentum = add(along(across, up, rise), ZERO), add(momentum, ZERO)
