"""Actors and colliders that have been checked, and that can go into the tables without fail."""

from typing import Any, NamedTuple

from pydantic import JsonValue

from hitpoint_protocol.actors import Actor, ActorPatch, Bounce, Character, Collider, ColliderPatch
from hitpoint_protocol.controllers import Controller
from hitpoint_protocol.errors import HitpointError, InvalidInput, quoted
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.vectors import Vec3
from hitpoint_server.level.actors.shapes import KeptShape, keep
from hitpoint_server.level.channels import Channel, Channels
from hitpoint_server.level.movement.controller_plans import check_controller, has_gravity, unknown_stance
from hitpoint_server.level.space import Orientation, Space


class Movement(NamedTuple):
    """An actor's fields of movement, as they were given."""

    continuous: bool | None = None
    velocity: tuple[float, ...] | None = None
    acceleration: tuple[float, ...] | None = None
    lifetime: float | None = None
    despawn_on_enter: bool = False
    ignore: tuple[str, ...] = ()
    max_speed: float | None = None
    character: Character | None = None
    pushes: bool = True
    carries: bool = True
    bounce: Bounce | None = None
    controller: Controller | None = None
    stance: str | None = None
    """The one that it started in."""


NO_MOVEMENT = Movement()


class ColliderPlan(NamedTuple):
    name: str
    channel: Channel
    built: BuiltShape
    kept: KeptShape
    offset: Vec3
    orientation: Orientation
    enabled: bool
    data: JsonValue
    one_way: Vec3 | None


class ActorPlan(NamedTuple):
    id: str
    position: Vec3
    orientation: Orientation
    scale: float
    static: bool
    enabled: bool
    data: JsonValue
    owner: str | None
    movement: Movement
    colliders: list[ColliderPlan]
    public: JsonValue = None


class Planner:
    def __init__(self, space: Space, channels: Channels) -> None:
        self._space, self._channels = space, channels

    def collider(self, model: Collider, scale: float) -> ColliderPlan:
        space, channel = self._space, self._channels.named(model.channel)
        built = space.shape(model.shape)
        if scale != 1.0:
            space.check_scale(scale, built.width, "shape")
        offset, orientation, data = (
            space.point("offset", model.offset),
            space.orientation(model.rotation),
            space.data(model.data),
        )
        return ColliderPlan(
            model.name,
            channel,
            built,
            keep(model.shape, built),
            offset,
            orientation,
            model.enabled,
            data,
            self._one_way(model.one_way),
        )

    def actor(self, model: Actor) -> ActorPlan:
        space = self._space
        colliders: list[ColliderPlan] = []
        try:
            for collider in model.colliders:
                colliders.append(self.collider(collider, 1.0))
        except HitpointError as error:
            raise error.within(f"colliders[{len(colliders)}]") from None
        if len(colliders) > 1:
            _check_names(colliders)
        if model.scale != 1.0:
            space.check_scale(model.scale, max(collider.built.width for collider in colliders))
        fields = (
            *(model.continuous, model.velocity, model.acceleration, model.lifetime),
            *(model.despawn_on_enter, tuple(model.ignore), model.max_speed, model.character),
            *(model.pushes, model.carries, model.bounce, model.controller, model.stance),
        )
        movement = NO_MOVEMENT if fields == NO_MOVEMENT else self._checked(Movement(*fields))
        if model.controller is not None or model.stance is not None:
            movement = movement._replace(**self._for_controller(movement, colliders))
        position, orientation = space.point("position", model.position), space.orientation(model.rotation)
        data = space.data(model.data)
        return ActorPlan(
            model.id,
            position,
            orientation,
            model.scale,
            model.static,
            model.enabled,
            data,
            model.owner,
            movement,
            colliders,
            space.data(model.public, "public"),
        )

    def collider_changes(self, patch: ColliderPatch, scale: float) -> dict[str, Any]:
        """Fields of a ColliderPlan."""
        space, changes = self._space, self._common_changes(patch)
        if patch.channel is not None:
            changes["channel"] = self._channels.named(patch.channel)
        if patch.shape is not None:
            changes["built"] = built = space.shape(patch.shape)
            changes["kept"] = keep(patch.shape, built)
            space.check_scale(scale, built.width, "shape")
        if patch.offset is not None:
            changes["offset"] = space.point("offset", patch.offset)
        if "one_way" in patch.model_fields_set:
            changes["one_way"] = self._one_way(patch.one_way)
        return changes

    def actor_changes(self, patch: ActorPatch, now: ActorPlan) -> tuple[dict[str, Any], dict[str, Any]]:
        """Fields of an ActorPlan, and fields of its Movement."""
        changes, given = self._common_changes(patch), patch.model_fields_set
        if patch.position is not None:
            changes["position"] = self._space.point("position", patch.position)
        if patch.scale is not None:
            self._space.check_scale(patch.scale, max(collider.built.width for collider in now.colliders))
            changes["scale"] = patch.scale
        if patch.static is not None:
            changes["static"] = patch.static
        if "public" in given:
            changes["public"] = self._space.data(patch.public, "public")
        if "owner" in given:
            changes["owner"] = patch.owner
        movement = {field: getattr(patch, field) for field in Movement._fields if field in given}
        if "ignore" in movement:
            movement["ignore"] = tuple(movement["ignore"] or ())
        for flag in ("despawn_on_enter", "pushes", "carries"):
            if getattr(patch, flag) is None:
                movement.pop(flag, None)
        self._checked(Movement(**movement))
        if patch.controller is not None or now.movement.controller is not None:
            changed = now.movement._replace(**movement, stance=None)
            stops = {"velocity": None} if changed.controller is None else {}
            movement = stops | movement | self._for_controller(changed, now.colliders if patch.controller else None)
        return changes, movement

    def _common_changes(self, patch: ActorPatch | ColliderPatch) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        if patch.rotation is not None:
            changes["orientation"] = self._space.orientation(patch.rotation)
        if patch.enabled is not None:
            changes["enabled"] = patch.enabled
        if "data" in patch.model_fields_set:
            changes["data"] = self._space.data(patch.data)
        return changes

    def _for_controller(self, movement: Movement, colliders: list[ColliderPlan] | None) -> dict[str, Any]:
        """The fields that its controller implies. Without `colliders`, the controller itself has been checked."""
        controller = movement.controller
        if movement.stance is not None and movement.stance not in (stances := controller.stances if controller else {}):
            raise unknown_stance(movement.stance, stances)
        if controller is None:
            return {}
        for field in ("acceleration", "bounce"):
            if getattr(movement, field) is not None:
                raise InvalidInput.at(
                    field, "an actor with a `controller` has none; for gravity, give `controller.gravity`"
                )
        if colliders is not None:
            names, most = [collider.name for collider in colliders], self._space.limits.max_coordinate
            check_controller(controller, names, self._channels, self.collider_changes, most)
        return {"character": Character()} if movement.character is None and has_gravity(controller) else {}

    def _one_way(self, direction: tuple[float, ...] | None) -> Vec3 | None:
        return None if direction is None else self._space.vector("one_way", direction)

    def _checked(self, movement: Movement) -> Movement:
        for field, rate in (("velocity", movement.velocity), ("acceleration", movement.acceleration)):
            if rate is not None and max(map(abs, self._space.vector(field, rate))) > self._space.limits.max_coordinate:
                raise InvalidInput.at(field, "it is more than max_coordinate in a second", "limit_exceeded")
        self._space.walker(movement.character)
        return movement


def _check_names(colliders: list[ColliderPlan]) -> None:
    seen = set()
    for place, collider in enumerate(colliders):
        if collider.name in seen:
            message = f"the actor already has a collider named {quoted(collider.name)}; give each its own name"
            raise InvalidInput.at(f"colliders[{place}].name", message)
        seen.add(collider.name)
