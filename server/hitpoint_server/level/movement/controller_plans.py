"""Checks a controller, and builds it as the kernels take it."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hitpoint_protocol import controllers as models
from hitpoint_protocol.actors import ColliderPatch
from hitpoint_protocol.errors import HitpointError, InvalidInput, quoted
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.images import memory_image
from hitpoint_server.geometry.bounds import reach
from hitpoint_server.geometry.controller.types import Controller, Stance, StanceCollider
from hitpoint_server.geometry.pose import rotate
from hitpoint_server.geometry.shape import BALL, CAPSULE, CYLINDER
from hitpoint_server.geometry.slide.types import Walker
from hitpoint_server.geometry.vectors import ZERO, Vec3, cross, largest, length
from hitpoint_server.level.channels import Channels, mask_of
from hitpoint_server.level.movement.shape_tables import arrays_for_image

if TYPE_CHECKING:
    from hitpoint_server.level.actors.plans import ColliderPlan

Overrides = dict[str, dict[str, Any]]
"""Fields of a `ColliderPlan`, by the collider's name."""
PlanChanges = Callable[[ColliderPatch, float], dict[str, Any]]

_RATES = ("speed", "acceleration", "braking", "gravity", "jump_speed", "max_fall_speed")
# With instant acceleration: an impulse loses this many `speed`s in a second, and an `air_control` of a half gains this.
_BRAKING, _STEERING = 4.0, 10.0
_ROUNDING = 1e-12


def has_gravity(controller: models.Controller) -> bool:
    return bool(controller.gravity) or any(stance.gravity for stance in controller.stances.values())


def unknown_stance(name: str, known: Collection[str]) -> InvalidInput:
    listed = f"it has {', '.join(map(quoted, known))}" if known else "it has none"
    return InvalidInput.at("stance", f"the actor's controller has no stance {quoted(name)}; {listed}", "unknown_stance")


def check_controller(
    controller: models.Controller, colliders: Collection[str], channels: Channels, plan: PlanChanges, most: float
) -> None:
    """`most` is the level's limit on coordinates."""
    stances: dict[str, Any] = {f"controller.stances.{name}": stance for name, stance in controller.stances.items()}
    for field, numbers in {"controller": controller, **stances}.items():
        for rate in _RATES:
            if (getattr(numbers, rate) or 0.0) > most:
                raise InvalidInput.at(f"{field}.{rate}", "it is more than max_coordinate in a second", "limit_exceeded")
    for field, stance in stances.items():
        try:
            for place, channel in enumerate(stance.within or ()):
                channels.named(channel, f"within[{place}]")
            for name in overrides_of(stance, plan):
                if name not in colliders:
                    raise InvalidInput.at(f"colliders.{name}", f"the actor has no collider {quoted(name)}")
        except HitpointError as error:
            raise error.within(field) from None


def overrides_of(stance: models.Stance, plan: PlanChanges) -> Overrides:
    overrides = {}
    for name, collider in (stance.colliders or {}).items():
        try:
            overrides[name] = plan(ColliderPatch.model_construct(**dict(collider)), 1.0)
        except HitpointError as error:
            raise error.within(f"colliders.{name}") from None
    return overrides


class BuiltController:
    """Immutable. It keeps alive all that `struct` points at."""

    def __init__(
        self,
        model: models.Controller,
        colliders: Sequence[Sequence["ColliderPlan"]],
        walker: Walker,
        enabled: bool,
        world: World,
        channels: Channels,
    ) -> None:
        """`colliders` are the actor's with no stance, and then in each of the model's."""
        axis = (0.0, 0.0, 1.0) if world.dimensions == 2 else walker.up if walker.up != ZERO else (0.0, 1.0, 0.0)
        stances, self._spans = Span.zeros(Stance, len(colliders)), list[Span[StanceCollider]]()
        self._shapes, masks, radius, wanted = [], world.blockers.array.tolist(), 0.0, 0
        for row, stance, plans in zip(
            stances.array, (models.Stance(), *model.stances.values()), colliders, strict=True
        ):
            blocked = [(item, plan) for item, plan in enumerate(plans) if plan.enabled and masks[plan.channel.order]]
            self._spans.append(span := Span.zeros(StanceCollider, len(blocked)))
            for place, (item, plan) in enumerate(blocked):
                built, mask = plan.built, masks[plan.channel.order]
                span.array[place] = (built.shape, plan.offset, plan.orientation[0], mask, item, built.axis_aligned)
                radius, wanted = max(radius, length(plan.offset) + reach(built.shape, 1.0)), wanted | mask
                self._shapes.append(built)
            _write_numbers(row, model, stance, world.tick_seconds)
            row["within"] = mask_of(channels.named(name).order for name in stance.within or ())
            row["is_round"] = all(_is_round(plan, axis) for _, plan in blocked)
            row["colliders"], wanted = (span.address, len(span)), wanted | int(row["within"]) & world.enabled_channels
        numbers, self.stances = stances.array, list(model.stances)
        self.struct = Controller(
            stances=stances,
            walker=walker,
            axis=axis,
            channels=wanted,
            own_channels=mask_of(plan.channel.order for plan in colliders[0] if plan.enabled),
            most_colliders=max(map(len, self._spans)),
            radius=radius,
            top_speed=(numbers["speed"] + numbers["jump_speed"] + numbers["gravity"] * world.tick_seconds).max(),
            dimensions=world.dimensions,
            skin=world.skin,
            tick_seconds=world.tick_seconds,
            max_part_tests=world.max_part_tests,
            enabled=enabled,
        )

    @cached_property
    def image(self) -> bytes:
        tables = [array for built in self._shapes for array in arrays_for_image(built)]
        return memory_image(self.struct, [*(span.array for span in self._spans), *tables])


def _write_numbers(row: Any, controller: models.Controller, stance: models.Stance, tick_seconds: float) -> None:
    own = controller.model_copy(update={field: value for field, value in stance if value is not None})
    row["speed"], row["gravity"], row["jump_speed"], row["jump_cut"] = (
        own.speed,
        own.gravity,
        own.jump_speed,
        own.jump_cut,
    )
    row["acceleration"] = own.acceleration or math.inf
    if own.acceleration is not None:
        row["air_acceleration"] = own.acceleration * own.air_control
    else:
        steering = _STEERING * controller.speed * own.air_control
        row["air_acceleration"] = steering / (1.0 - own.air_control) if own.air_control < 1.0 else math.inf
    row["braking"] = own.braking or own.acceleration or _BRAKING * controller.speed or math.inf
    row["max_fall_speed"] = math.inf if own.max_fall_speed is None else own.max_fall_speed
    row["coyote_ticks"] = min(round(own.coyote_time / tick_seconds), 0xFFFF)


def _is_round(plan: "ColliderPlan", axis: Vec3) -> bool:
    shape = plan.built.shape
    spine = (0.0, 1.0, 0.0) if shape.kind == CYLINDER else shape.half
    is_upright = shape.kind in (CAPSULE, CYLINDER) and _is_along(rotate(plan.orientation[0], spine), axis)
    is_centred = _is_along(plan.offset, axis) and shape.centre == ZERO
    return is_centred and (shape.kind == BALL or plan.built.axis_aligned or is_upright)


def _is_along(vector: Vec3, axis: Vec3) -> bool:
    return largest(cross(vector, axis)) <= _ROUNDING * largest(vector)
