"""New actors, packed for the kernels, with everything but their handles."""

from hitpoint_server.collision.state.edits import ActorDesc, ColliderDesc
from hitpoint_server.collision.state.tables import AXIS_ALIGNED, DISCRETE, IN_PLAY, SCENERY, STATIC
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.vectors import Vec3
from hitpoint_server.level.actors.labels import Label
from hitpoint_server.level.actors.plans import NO_MOVEMENT, ActorPlan, ColliderPlan
from hitpoint_server.level.actors.shapes import KeptShape
from hitpoint_server.level.movement.rule_table import flags_of

ACTORS, COLLIDERS = Packer(ActorDesc), Packer(ColliderDesc)


def flags_of_actor(actor: ActorPlan) -> int:
    moving = DISCRETE if actor.movement is NO_MOVEMENT else flags_of(actor.movement)
    return moving | STATIC * actor.static | IN_PLAY * actor.enabled


class SpawnBatch:
    def __init__(self) -> None:
        self.ids: list[str] = []
        self.actors: list[bytes] = []
        """Descriptions, one or more to an item, as are `colliders`."""
        self.unusual: list[tuple[int, int, ActorPlan]] = []
        """Those with an owner, `public`, rules or several colliders, each after its place and its first collider's."""
        self.colliders: list[bytes] = []
        self.labels: list[Label] = []
        self.shapes: list[KeptShape] = []
        self.one_ways: list[tuple[int, Vec3]] = []
        """Each after the place of its collider."""
        self.scenery_channels: set[int] = set()

    def add_actor(self, plan: ActorPlan) -> None:
        actor_id, position, (rotation, angle), scale, _, enabled, _, owner, movement, colliders, public = plan
        if owner is not None or public is not None or movement is not NO_MOVEMENT or len(colliders) > 1:
            self.unusual.append((len(self.ids), len(self.labels), plan))
        self.ids.append(actor_id)
        self.actors.append(ACTORS.pack(*position, *rotation, scale, angle, 0, len(colliders), enabled))
        for collider in colliders:
            self.add_collider(plan, collider)

    def add_collider(self, actor: ActorPlan, collider: ColliderPlan) -> None:
        name, channel, built, kept, offset, (rotation, angle), enabled, data, one_way = collider
        if one_way is not None:
            self.one_ways.append((len(self.labels), one_way))
        if built.scenery:
            self.scenery_channels.add(channel.order)
        flags = flags_of_actor(actor) & (-1 if enabled else ~IN_PLAY)
        flags |= SCENERY * built.scenery | AXIS_ALIGNED * built.axis_aligned
        kind, centre, half, radius, address = built.shape
        shape = (kind, *centre, *half, radius, address)
        self.colliders.append(COLLIDERS.pack(*shape, flags, channel.order, *offset, *rotation, angle, enabled))
        self.labels.append(Label(actor.id, name, channel.name, actor.data, data, actor.owner, actor.public))
        self.shapes.append(kept)
