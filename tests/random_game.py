"""Seeded play that uses every kind of edit and command, on a level that runs in this process."""

import json
import random
from contextlib import suppress

import numpy as np

from hitpoint_protocol.commands import Command, MoveMany, RaycastMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.api.parsing import _pack_shapes, read_json
from hitpoint_server.level.edits import read_command
from hitpoint_server.runtime.permissions import BACKEND

CHANNELS = ["Default", "Player", "Monster", "Wall", "Zone", 1]
# The second looks like what stands in for an array.
DATA = [None, 7, {"shape": {"rows": {"array": "0", "type": "<f8", "size": [1]}}}, ["é\0", None, 2**70, 0.1]]


class Game:
    def __init__(self, seed, dimensions):
        self.dice, self.dimensions = random.Random(seed), dimensions
        self.runner = None

    def spec(self, **fields):
        profiles = {name: {"collides_with": ["*"]} for name in CHANNELS[:-1]}
        profiles["Player"]["blocked_by"], profiles["Zone"]["sensor"] = ["Wall"], True
        actors = [self.actor(f"a{number}") for number in range(12)]
        return LevelSpec(dimensions=self.dimensions, clock="manual", profiles=profiles, actors=actors, **fields)

    async def join(self, runner):
        self.runner = runner

    async def play(self, turns):
        for _ in range(turns):
            await (self.edit() if self.dice.random() < 0.4 else self.batch())

    async def edit(self):
        with suppress(HitpointError):
            await self.runner.commit(self.an_edit(), lambda *_: None)

    async def batch(self, *given):
        texts = [json.dumps(it, default=np.ndarray.tolist).encode() for it in given or self.commands()]
        commands = [read_json(text, Command, 64) for text in texts]
        if self.chance(0.5):
            _pack_shapes(commands)
        commands += [] if given else await self.runner.read(self.packed)
        async with self.runner.lock.to_run(commands):
            return await self.runner.run(commands, BACKEND)

    async def what_is_promised(self):
        """The level's whole file, since these batches have no stream."""
        return await self.runner.read(lambda level: level.export())

    def an_edit(self):
        name, part, channel = self.name(), self.dice.choice(["body", "arm"]), self.dice.choice(["Zone", "X", "Y"])
        edits = [
            {"op": "add_actors", "actors": [self.actor(self.name()) for _ in range(self.dice.randint(1, 2))]},
            {"op": "add_actors", "actors": [self.actor(name)]},
            {"op": "despawn", "actor": name},
            *self.updates(),
            {"op": "put_collider", "actor": name, "collider": self.collider(part)},
            {"op": "remove_collider", "actor": name, "collider": part},
            {"op": "set_profiles", "profiles": {channel: {"enabled": self.chance(0.8), "collides_with": [1, "Wall"]}}},
            {"op": "remove_profile", "channel": channel},
            {"op": "configure", "set": self.some({"tick_rate": 20, "exit_margin": 0.1, "idle_timeout": 900})},
        ]
        return read_command(self.dice.choice(edits))

    def commands(self):
        name, step = self.name(), {"op": "step"}
        commands = [
            {"op": "spawn", "actor": self.actor(self.name())},
            {"op": "despawn", "actor": self.name()},
            {"op": "move", "actor": name, "by": self.vector(), **self.some({"rotation": self.turn(), "scale": 1.5})},
            {"op": "move", "actor": self.name(), "position": self.vector(), "teleport": self.chance(0.3)},
            {"op": "move", "actor": self.name(), "collider": "body", "offset": self.vector(1), "rotation": self.turn()},
            {"op": "signal", "actor": name, "data": self.dice.choice([*DATA, "x" * 2000])},
            {"op": "query", "query": {"type": "overlap", "shape": self.shape(), "position": self.vector()}},
            *self.updates(),
            *[step] * 3,
        ]
        return self.dice.sample(commands, self.dice.randint(1, 5))

    def packed(self, level):
        actors = level.handles()[:: self.dice.randint(2, 5)]
        bodies = np.array([-1, *(level.actor(level.id_of(it)).colliders[0].handle for it in actors[:2].tolist())])
        commands = [
            MoveMany(actors, self.vectors(len(actors)), relative=True),
            MoveMany(bodies, self.vectors(len(bodies)), colliders=True),
            RaycastMany(self.vectors(3), self.vectors(3), np.array([9.0])),
        ]
        return [command for command in commands if self.chance(0.15)]

    def updates(self):
        fields = self.fields() | self.some({"position": self.vector(), "velocity": None, "lifetime": None}, 0.2)
        patch = self.some(
            {"shape": self.shape(), "channel": self.dice.choice(CHANNELS), "data": self.dice.choice(DATA)}
        )
        return [
            {"op": "update", "actor": self.name(), "set": fields},
            {"op": "update", "actor": self.name(), "collider": "body", "set": patch},
        ]

    def actor(self, name):
        colliders = [self.collider(part) for part in ["body", "arm"][: self.dice.randint(1, 2)]]
        return {"id": name, "position": self.vector(), "colliders": colliders, **self.fields()}

    def fields(self):
        usual = {"rotation": self.turn(), "scale": 0.7, "static": self.chance(0.5), "data": self.dice.choice(DATA)}
        moving = {"velocity": self.vector(), "acceleration": self.vector(), "lifetime": self.dice.uniform(0.1, 1)}
        rare = {"enabled": False, "owner": "ann", "despawn_on_enter": True, "continuous": True, "max_speed": 30}
        rare |= {"ignore": [self.name()], "character": {"step_height": 0.2}}
        return self.some(usual) | self.some(moving, 0.15) | self.some(rare, 0.07)

    def collider(self, name):
        mounting = self.some({"offset": self.vector(1), "rotation": self.turn(), "data": self.dice.choice(DATA)}, 0.3)
        return {"name": name, "channel": self.dice.choice(CHANNELS), "shape": self.shape(), **mounting}

    def shape(self):
        if self.chance(0.08):  # Large enough for its table to be set apart. A large request brings it as an array.
            grid = [[(row * column) % 3 for column in range(56)] for row in range(56)]
            grid = np.array(grid) if self.chance(0.7) else grid
            table = (
                {"type": "tiles", "rows": grid} if self.dimensions == 2 else {"type": "heightfield", "heights": grid}
            )
            return table | {"cell_size": [1, 1]}
        corners = [[0, 0], [2, 0], [1, 2]] if self.dimensions == 2 else [[0, 0, 0], [2, 0, 0], [1, 2, 0], [1, 1, 2]]
        shapes = [
            {"type": "circle" if self.dimensions == 2 else "sphere", "radius": self.dice.uniform(0.5, 2)},
            {"type": "box", "size": [2.5] * self.dimensions, "axis_aligned": self.chance(0.3)},
            {"type": "capsule", "radius": 0.5, "height": 3},
            {"type": "polygon" if self.dimensions == 2 else "hull", "points": corners},
        ]
        return self.dice.choice(shapes)

    def name(self):
        return f"a{self.dice.randrange(24)}"

    def turn(self):
        return self.dice.uniform(-7, 7) if self.dimensions == 2 else [self.dice.uniform(-1, 1) for _ in range(4)]

    def vector(self, reach=5):
        return [self.dice.uniform(-reach, reach) for _ in range(self.dimensions)]

    def vectors(self, count):
        return np.array([self.vector(1) for _ in range(count)]).reshape(count, self.dimensions)

    def chance(self, odds):
        return self.dice.random() < odds

    def some(self, fields, odds=0.5):
        return {name: value for name, value in fields.items() if self.chance(odds)}
