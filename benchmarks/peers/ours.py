"""Hitpoint, through the in-process `Level`."""

import numpy as np

from benchmarks.peers.scenes import BALL, BOX
from hitpoint_server import Level


def profiles(scene):
    return {f"c{own}": {"collides_with": np.flatnonzero(row).tolist()} for own, row in enumerate(scene.meets)}


def actors(scene, indexes):
    flat, columns = scene.dimensions == 2, (scene.kinds, scene.halves, scene.positions, scene.rotations, scene.channels)
    for index, kind, half, position, rotation, channel in zip(
        indexes.tolist(), *(column[indexes].tolist() for column in columns), strict=True
    ):
        if kind == BOX:
            shape = {"type": "box", "size": [2 * each for each in half[: scene.dimensions]]}
        elif kind == BALL:
            shape = {"type": "circle" if flat else "sphere", "radius": half[0]}
        else:
            shape = {"type": "capsule", "radius": half[0], "height": 2 * (half[0] + half[1])}
        pose = {"position": position[:2]} if flat else {"position": position, "rotation": rotation}
        colliders = [{"shape": shape, "channel": f"c{channel}"}]
        yield {"id": str(index), **pose, "static": bool(scene.static[index]), "colliders": colliders}


class Hitpoint:
    name = "hitpoint"

    def __init__(self, scene, **options):
        self.scene, self.level = scene, Level(scene.dimensions, profiles(scene), **options)
        self.handles = self.level.spawn(actors(scene, np.arange(len(scene.kinds))))

    def prepare(self, frame):
        return self.handles[frame.moved] if not len(frame.renewed) else None, list(actors(self.scene, frame.renewed))

    def renew(self, indexes, prepared):
        self.level.despawn([actor["id"] for actor in prepared[1]])
        self.handles[indexes] = self.level.spawn(prepared[1])

    def move(self, frame, part, prepared):
        handles = self.handles[frame.moved] if prepared[0] is None else prepared[0]
        self.level.move_many(
            handles[part], frame.positions[part], None if frame.rotations is None else frame.rotations[part]
        )

    def cast(self, origins, directions):
        dimensions = self.scene.dimensions
        distances = self.level.raycast_many(origins[:, :dimensions], directions[:, :dimensions], 100.0)["distance"]
        return int(np.isfinite(distances).sum())

    def step(self):
        tick = self.level.step()
        assert not tick.overloaded
        return tick.events

    def count_contacts(self):
        return self.level.counts()["contacts"]
