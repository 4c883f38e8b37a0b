"""Every digit of four long seeded games is pinned, so that no change to the engine alters a result unnoticed.

These hashes don't say that a result is right: the brute-force twins and the oracles do. They say that it is the same.
Change one only in a commit that says which result changed, and why. Only named fields are hashed, so that a new
field changes nothing here. The games with no blocking are apart, so that a change to the mover leaves them as they are.
"""

import hashlib
import json
import platform
import random
import sys

import numpy as np
import pytest

from hitpoint_protocol.errors import HitpointError
from hitpoint_server.level import Level

PINNED = {
    (2, "free"): "ec48d27afe5e7625",
    (3, "free"): "b2bc2726f92f2775",
    (2, "blocked"): "c86d139720d8a0f1",
    (3, "blocked"): "df11283b6c70cc5d",
}
TICKS, ACTORS, REACH = 1000, 40, 12


class Game:
    def __init__(self, dimensions, is_blocked):
        # `random()` is the one method whose sequence Python promises to keep.
        self.random = random.Random(dimensions).random
        self.dimensions, self.is_blocked, self.hash = dimensions, is_blocked, hashlib.sha256()
        self.counts = {"events": 0, "hits": 0, "corrections": 0}
        profiles = {
            "Wall": {},
            "Body": {"collides_with": ["*"], "blocked_by": ["Wall"] if is_blocked else []},
            "Bullet": {"collides_with": ["Body", "Wall"]},
            "Zone": {"collides_with": ["Body"], "sensor": True},
        }
        self.level = Level(dimensions, profiles, clock="manual", exit_margin=0.05)
        self.level.spawn(self.scenery())
        self.level.spawn(self.body(f"a{number}") for number in range(ACTORS))

    def play(self):
        for number in range(TICKS):
            for actor in range(ACTORS):
                if self.random() < 0.5:
                    self.attempt(self.move(f"a{actor}"))
            self.attempt({"op": "spawn", "actor": self.bullet(f"b{number}")})
            if number % 7 == 0:
                name = f"a{self.index(ACTORS)}"
                self.level.despawn(name)
                self.level.spawn([self.body(name)])
            self.note_tick(self.level.step())
            self.ask()
        self.note([[actor["id"], actor["position"], actor.get("rotation")] for actor in self.level.export()["actors"]])
        return self.hash.hexdigest()[:16]

    def attempt(self, command):
        try:
            correction = self.level.apply(command).get("correction")
        except HitpointError as error:
            self.note(error.code)
        else:
            self.note(correction and correction["position"])
            self.counts["corrections"] += bool(correction)

    def note_tick(self, tick):
        for event in tick.describe():
            sides = [event[side][name] for side in "ab" for name in ("actor", "collider")]
            self.note([*sides, *(event.get(name) for name in ("type", "reason", "point", "normal", "depth"))])
        self.counts["events"] += len(tick.events)

    def ask(self):
        place, past = self.point(), max(1, self.level.tick - self.index(5))
        queries = [
            {"type": "raycast", "origin": place, "direction": self.point(), "max_distance": 30, "at_tick": past},
            {"type": "overlap", "shape": self.shape(), "position": place},
            {"type": "sweep", "shape": self.shape(), "position": place, "motion": self.point(4)},
            {"type": "nearest", "shape": {"type": "point"}, "position": place, "max_distance": 5},
        ]
        for hit in self.level.query(self.pick(queries)).hits:
            self.note([hit.actor, hit.collider, hit.point, hit.normal, hit.distance])
            self.counts["hits"] += 1
        origins, directions = (np.array([self.point() for _ in range(4)]) for _ in range(2))
        self.note(self.level.raycast_many(origins, directions, 30)["distance"].tolist())

    def note(self, value):
        self.hash.update(json.dumps(value).encode())

    def scenery(self):
        if self.dimensions == 2:
            rows = [[int(self.random() < 0.1) for _ in range(2 * REACH)] for _ in range(2 * REACH)]
            ground = {"type": "tiles", "cell_size": [1, 1], "rows": rows}
            line = {"type": "polyline", "points": [[x, self.between(-1, 1)] for x in range(0, 2 * REACH, 2)]}
            placed = [(ground, [-REACH, -REACH]), (line, [-REACH, -REACH])]
        else:
            heights = [[self.between(0, 1.5) for _ in range(REACH + 1)] for _ in range(REACH + 1)]
            ground = {"type": "heightfield", "cell_size": [2, 2], "heights": heights}
            corners = [self.point(5) for _ in range(36)]
            mesh = {"type": "mesh", "vertices": corners, "triangles": [[n, n + 1, n + 2] for n in range(0, 36, 3)]}
            placed = [(ground, [-REACH, -4, -REACH]), (mesh, [0, 0, 0])]
        placed += [(self.shape(), self.point()) for _ in range(20)]
        for number, (shape, position) in enumerate(placed):
            channel = "Zone" if number >= 18 else "Wall"
            yield {
                "id": f"s{number}",
                "position": position,
                "static": True,
                "colliders": [{"shape": shape, "channel": channel}],
            }

    def body(self, name):
        colliders = [{"name": "body", "shape": self.shape(), "channel": "Body"}]
        if self.random() < 0.3:
            colliders.append({"name": "arm", "shape": self.shape(), "channel": "Body", "offset": self.point(1)})
        character = {"character": {"step_height": 0.3}} if self.is_blocked and self.random() < 0.5 else {}
        return {"id": name, "position": self.point(), "colliders": colliders, **character}

    def bullet(self, name):
        flight = {"velocity": self.point(200), "acceleration": self.point(), "lifetime": 0.2, "continuous": True}
        colliders = [{"shape": self.ball(0.1), "channel": "Bullet"}]
        return {"id": name, "position": self.point(), "colliders": colliders, "despawn_on_enter": True, **flight}

    def move(self, name):
        if self.random() < 0.02:
            return {"op": "move", "actor": name, "position": self.point(), "teleport": True}
        turn = {"rotation": self.rotation()} if self.random() < 0.1 else {}
        return {"op": "move", "actor": name, "by": self.point(0.5), **turn}

    def shape(self):
        size = self.between(0.3, 1.2)
        shapes = [
            self.ball(size),
            {"type": "box", "size": [self.between(0.5, 2) for _ in range(self.dimensions)]},
            {"type": "capsule", "radius": size / 2, "height": 2 * size},
        ]
        if self.dimensions == 2:
            return self.pick([*shapes, {"type": "polygon", "points": [[0, 0], [2 * size, 0], [size, 1.5]]}])
        hull = {"type": "hull", "points": [[0, 0, 0], [2 * size, 0, 0], [size, 1.5, 0], [size, 1, 1.5]]}
        return self.pick([*shapes, hull, {"type": "cylinder", "radius": size, "height": 1.5}])

    def ball(self, radius):
        return {"type": "circle" if self.dimensions == 2 else "sphere", "radius": radius}

    def rotation(self):
        return self.between(-3, 3) if self.dimensions == 2 else [self.between(-1, 1) for _ in range(4)]

    def point(self, reach=REACH):
        """A level in 3D is low, so that things meet."""
        extents = (reach, reach) if self.dimensions == 2 else (reach, reach / 4, reach)
        return [self.between(-extent, extent) for extent in extents]

    def between(self, low, high):
        return low + (high - low) * self.random()

    def index(self, count):
        return int(self.random() * count)

    def pick(self, options):
        return options[self.index(len(options))]


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"),
    reason="sines and cosines come from the platform, and these hashes are those of Linux on x86-64",
)
@pytest.mark.parametrize(("dimensions", "kind"), PINNED)
def test_a_long_seeded_game_gives_the_pinned_results(dimensions, kind):
    game = Game(dimensions, kind == "blocked")
    digest = game.play()
    assert min(game.counts["events"], game.counts["hits"]) > 500
    assert kind == "free" or game.counts["corrections"] > 500
    assert digest == PINNED[dimensions, kind]
