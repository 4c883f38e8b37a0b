"""A side view in metres, with y up, that is played in every make of level: each test is written once for them all."""

import random
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest

from tests.level.movement.stage import SKIN, messages, move, stage

WIDTH, HEIGHT, GRAVITY, DEPTH = 0.6, 1.8, 20.0, 8.0

_UNITS = {"metres": (1, 1), "centimetres": (100, 100), "pixels": (32, -32)}
_FIGURES = [
    *product([2], ("box", "capsule"), ("box", "polygon", "polyline")),
    *product([3], ("box", "capsule", "cylinder"), ("box", "hull", "mesh")),
]


class Variant(NamedTuple):
    dimensions: int
    body: str
    make: str
    units: str = "metres"
    origin: int = 0
    rate: int = 60
    gravity: str = "moves"

    def __str__(self):
        return "-".join(map(str, self))


_SETTINGS = list(product(_UNITS, (0, 50_000), (20, 60, 120), ("moves", "acceleration")))
ALL_VARIANTS = [Variant(*figure, *settings) for figure in _FIGURES for settings in _SETTINGS]


def in_every_variant(test):
    """Each body on each make, with other settings for each test. The whole product is marked `long`."""
    settings = random.Random(test.__name__).sample(_SETTINGS, len(_FIGURES))
    some = [Variant(*figure, *each) for figure, each in zip(_FIGURES, settings, strict=True)]
    marks = [() if variant in some else pytest.mark.long for variant in ALL_VARIANTS]
    cases = [
        pytest.param(variant, marks=mark, id=str(variant)) for variant, mark in zip(ALL_VARIANTS, marks, strict=True)
    ]
    return pytest.mark.parametrize("variant", cases)(test)


def rectangle(xs, ys):
    return [(xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1])]


class Game:
    def __init__(self, variant, floor=True, **settings):
        self.variant, self.rate, dimensions = variant, variant.rate, variant.dimensions
        across, up = _UNITS[variant.units]
        self.scale, self._axes = across, np.array([across, up, across][:dimensions], float)
        self.near = 3 * SKIN / across
        self.level = stage(dimensions=dimensions, tick_rate=variant.rate, **settings)
        self.rising, self.ticks = 0.0, []
        if floor:
            self.block("floor", (-30, 30), (-1, 0), static=True)

    def vector(self, *metres):
        return (np.array([*metres, 0.0][: len(self._axes)]) * self._axes).tolist()

    def point(self, *metres):
        return [part + self.variant.origin for part in self.vector(*metres)]

    def metres(self, point):
        return (np.array(point) - self.variant.origin) / self._axes

    def block(self, name, xs, ys, **fields):
        if self.variant.make != "box":
            return self.prism(name, rectangle(xs, ys), **fields)
        size = np.abs(self.vector(xs[1] - xs[0], ys[1] - ys[0], DEPTH)).tolist()
        return self.add(name, {"type": "box", "size": size}, (np.mean(xs), np.mean(ys)), **fields)

    def prism(self, name, outline, **fields):
        """A convex outline, which in 3D has depth."""
        centre, count = np.mean(outline, axis=0), len(outline)
        depths = (-DEPTH / 2, DEPTH / 2)[: self.variant.dimensions - 1]
        points = [self.vector(x, y, z) for z in depths for x, y in outline - centre]
        if self.variant.make == "mesh":
            sides = [(n, (n + 1) % count, (n + 1) % count + count, n + count) for n in range(count)]
            triangles = [triangle for a, b, c, d in sides for triangle in ((a, b, c), (a, c, d))]
            triangles += [(end, end + n, end + n + 1) for end in (0, count) for n in range(1, count - 1)]
            shape = {"type": "mesh", "vertices": points, "triangles": triangles}
        elif self.variant.make == "polyline":
            shape = {"type": "polyline", "points": [*points, points[0]]}
        else:
            shape = {"type": "polygon" if self.variant.dimensions == 2 else "hull", "points": points}
        return self.add(name, shape, centre, **fields)

    def add(self, name, shape, at, channel="Wall", one_way=None, **fields):
        collider = {"shape": shape, "channel": channel, "one_way": one_way and self.vector(*one_way)}
        self.level.spawn([{"id": name, "position": self.point(*at), "colliders": [collider], **fields}])

    def body(self, height=HEIGHT):
        if self.variant.body == "box":
            return {"type": "box", "size": np.abs(self.vector(WIDTH, height, WIDTH)).tolist()}
        return {"type": self.variant.body, "radius": WIDTH / 2 * self.scale, "height": height * self.scale}

    def spawn(self, x=0.0, feet=0.0, name="hero", height=HEIGHT, step_height=0.3, snap_distance=None, **fields):
        character = {"up": self.vector(0, 1), "step_height": step_height * self.scale}
        character["snap_distance"] = snap_distance and snap_distance * self.scale
        if self.variant.gravity == "acceleration":
            fields["acceleration"] = self.vector(0, -GRAVITY)
        self.height = height
        self.add(name, self.body(height), (x, feet + height / 2), "Hero", character=character, **fields)

    @property
    def hero(self):
        return self.level.actor("hero")

    @property
    def position(self):
        return self.metres(self.level.poses([self.level.handle_of("hero")])["position"][0])

    @property
    def x(self):
        return self.position[0]

    @property
    def feet(self):
        return self.position[1] - self.height / 2

    def jump(self, speed):
        self.rising = speed
        if self.variant.gravity == "acceleration":
            self.level.apply({"op": "update", "actor": "hero", "set": {"velocity": self.vector(0, speed)}})

    def play(self, seconds, speed=0.0, sideways=0.0, drop=None, **moving):
        """Yields after each tick. `moving` gives the velocities of blockers, which are moved first."""
        for _ in range(round(seconds * self.rate)):
            for name, velocity in moving.items():
                move(self.level, name, by=self.vector(*np.divide(velocity, self.rate)))
            rise = 0.0
            if self.variant.gravity == "moves":
                rise, self.rising = self.rising - GRAVITY / self.rate / 2, self.rising - GRAVITY / self.rate
            correction = move(
                self.level, "hero", by=self.vector(*np.divide((speed, rise, sideways), self.rate)), drop=drop
            )
            self.rising, drop = 0.0 if correction and correction["grounded"] else self.rising, None
            self.ticks.append(self.level.step())
            yield self.ticks[-1]

    def run(self, seconds, speed=0.0, **rest):
        for _ in self.play(seconds, speed, **rest):
            pass

    def stays_grounded(self, seconds, speed=0.0, **rest):
        grounded = [self.hero.grounded for _ in self.play(seconds, speed, **rest)]
        return all(grounded)

    def reasons(self):
        return {correction["reason"] for tick in self.ticks for correction in messages(tick.corrections)}

    def crushes(self):
        return [crush for tick in self.ticks for crush in messages(tick.crushed)]
