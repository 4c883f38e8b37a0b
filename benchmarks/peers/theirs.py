"""The peers, each set up to do as little as it can beyond finding contacts and their points."""

import math

import numpy as np
import pymunk
import pymunk.batch
import rapier3d as rapier

from benchmarks.peers.scenes import BALL, BOX


def masks(scene):
    return (scene.meets[:32, :32] @ (1 << np.arange(min(len(scene.meets), 32)))).tolist()


class Pymunk:
    """Bodies that no solver moves, and the batch API. It lists contacts, so enters and exits are found here."""

    name = "pymunk"
    ARBITER = pymunk.batch.ArbiterFields

    def __init__(self, scene):
        self.scene, self.masks, self.space = scene, masks(scene), pymunk.Space()
        self.space.iterations, self.space.collision_bias, self.space.collision_persistence = 1, 1.0, 1
        if scene.halves.max() < 1:  # Among mixed sizes, its default tree is the faster.
            self.space.use_spatial_hash(2.0, 2 * len(scene.kinds))
        self.shapes = [self.add(index) for index in range(len(scene.kinds))]
        self.poses, self.arbiters, self.touching = pymunk.batch.Buffer(), pymunk.batch.Buffer(), np.empty(0, np.int64)

    def add(self, index):
        body, (width, height, _) = pymunk.Body(1, math.inf), (2 * self.scene.halves[index]).tolist()
        body.position, channel = self.scene.positions[index, :2].tolist(), int(self.scene.channels[index]) % 32
        boxed = self.scene.kinds[index] == BOX
        shape = pymunk.Poly.create_box(body, (width, height)) if boxed else pymunk.Circle(body, width / 2)
        shape.filter = pymunk.ShapeFilter(categories=1 << channel, mask=self.masks[channel])
        self.space.add(body, shape)
        return shape, body

    def prepare(self, frame):
        return None

    def renew(self, indexes, prepared):
        for index in indexes.tolist():
            self.space.remove(*self.shapes[index])
            self.shapes[index] = self.add(index)

    def move(self, frame, part, prepared):
        if len(frame.moved[part]) == len(self.shapes) and not len(frame.renewed):
            self.poses.set_float_buf(frame.positions.ravel())
            pymunk.batch.set_space_bodies(self.space, pymunk.batch.BodyFields.POSITION, self.poses)
            return
        for index, position in zip(frame.moved[part].tolist(), frame.positions[part].tolist(), strict=True):
            shape, body = self.shapes[index]
            body.position = position
            if self.scene.queries:
                self.space.reindex_shape(shape)

    def cast(self, origins, directions):
        ends, anything = (origins + 100 * directions)[:, :2].tolist(), pymunk.ShapeFilter()
        rays = zip(origins[:, :2].tolist(), ends, strict=True)
        return sum(self.space.segment_query_first(start, end, 0, anything) is not None for start, end in rays)

    def step(self):
        self.space.step(1 / 60)
        self.arbiters.clear()
        fields = self.ARBITER.BODY_A_ID | self.ARBITER.BODY_B_ID | self.ARBITER.POINT_A_1
        pymunk.batch.get_space_arbiters(self.space, fields, self.arbiters)
        a, b = np.frombuffer(self.arbiters.int_buf(), np.int64).reshape(-1, 2).T
        before, self.touching = self.touching, np.minimum(a, b) << 32 | np.maximum(a, b)
        points = np.frombuffer(self.arbiters.float_buf()).reshape(-1, 2)
        return points[~np.isin(self.touching, before, True)], before[~np.isin(before, self.touching, True)]

    def count_contacts(self):
        return len(self.touching)


class Rapier:
    """Colliders with no bodies, in the pipeline that only detects. A 2D scene is run at z = 0."""

    name = "rapier3d"

    def __init__(self, scene):
        self.scene, self.masks, self.world = scene, masks(scene), rapier.PhysicsWorld()
        self.world.set_num_threads(1)
        self.world.integration_parameters.normalized_prediction_distance = 0.0
        self.events, self.ground = rapier.ChannelEventCollector(), self.world.add_body(rapier.RigidBody.fixed())
        self.handles = [self.add(index) for index in range(len(scene.kinds))]
        self.colliders = [self.world.colliders[handle] for handle in self.handles]
        self.contacts = 0
        if scene.rays or scene.queries:
            self.step()

    def add(self, index):
        scene, half, (x, y, z, w) = self.scene, self.scene.halves[index].tolist(), self.scene.rotations[index].tolist()
        kind, channel = scene.kinds[index], int(scene.channels[index]) % 32
        if kind == BOX:
            made = rapier.Collider.cuboid(*half[:2], half[2] if scene.dimensions == 3 else max(half[:2]) + 0.5)
        else:
            made = rapier.Collider.ball(half[0]) if kind == BALL else rapier.Collider.capsule_y(half[1], half[0])
        groups = rapier.InteractionGroups(rapier.Group(1 << channel), rapier.Group(self.masks[channel]))
        made = made.collision_groups(groups).solver_groups(rapier.InteractionGroups.none())
        made = made.position(rapier.Isometry3(tuple(scene.positions[index].tolist()), rapier.Rotation3(w, x, y, z)))
        if scene.static[index] and index not in scene.movers[-1:]:
            return self.world.add_collider(made, self.ground)  # Colliders of one body are never tested together.
        made = made.active_events(rapier.ActiveEvents.COLLISION_EVENTS)
        return self.world.add_collider(made.active_collision_types(rapier.ActiveCollisionTypes.all()), None)

    def prepare(self, frame):
        return None

    def renew(self, indexes, prepared):
        for index in indexes.tolist():
            self.world.remove_collider(self.handles[index])
            self.handles[index] = self.add(index)
            self.colliders[index] = self.world.colliders[self.handles[index]]

    def move(self, frame, part, prepared):
        columns = frame.positions[part].T.tolist()
        columns += [[0.0] * len(columns[0])] * (3 - len(columns))
        moved = [self.colliders[index] for index in frame.moved[part].tolist()]
        for collider, position in zip(moved, zip(*columns, strict=True), strict=True):
            collider.translation = position
        if frame.rotations is not None:
            for collider, rotation in zip(moved, zip(*frame.rotations[part].T.tolist(), strict=True), strict=True):
                collider.rotation = rotation

    def cast(self, origins, directions):
        if self.scene.queries:
            self.step()  # Its index learns of a move only in a step, and a query has to see every move before it.
        cast, rays = self.world.query_pipeline.cast_ray, (map(tuple, each.tolist()) for each in (origins, directions))
        return sum(cast(ray, 100.0, True) is not None for ray in map(rapier.Ray, *rays))

    def step(self):
        world, points = self.world, []
        parts = (world.islands, world.broad_phase, world.narrow_phase, world.rigid_bodies, world.colliders)
        world.collision_pipeline.step(0.0, *parts, None, self.events)
        events = self.events.drain_collision_events()
        for event in events:
            if event.started:
                pair = world.narrow_phase.contact_pair(event.collider1, event.collider2)
                deepest = pair.find_deepest_contact()
                points.append(deepest and world.colliders[pair.collider1].position.transform_point(deepest.local_p1))
        self.contacts += 2 * len(points) - len(events)
        return points

    def count_contacts(self):
        return self.contacts
