"""A 3D scene: hikers and boulders circle a valley, a fountain throws sparks, a lift rises and balls bounce."""

import math
import random

from hitpoint_client import (
    AsyncClient,
    Bounce,
    Box,
    Capsule,
    Character,
    Cylinder,
    Heightfield,
    Hull,
    Mesh,
    Profile,
    Sphere,
)
from hitpoint_server.cli.showcase.props import prop

PROFILES = {
    "Ground": Profile(collides_with=["Boulder", "Spark"]),
    "Hiker": Profile(collides_with=["Boulder", "Prop", "Spark", "Zone"]),
    "Boulder": Profile(collides_with=["Ground", "Hiker", "Prop", "Spark"]),
    "Prop": Profile(collides_with=["Hiker", "Boulder", "Spark"]),
    "Spark": Profile(collides_with=["Ground", "Hiker", "Boulder", "Prop"]),
    "Zone": Profile(collides_with=["Hiker"], sensor=True),
    "Lift": Profile(),
    "Loose": Profile(blocked_by=["Ground", "Prop", "Lift"]),
}
HALF_WIDTH, HALF_DEPTH = 16, 12
WALKERS, TICKS_BETWEEN_SPARKS, TICKS_BETWEEN_BALLS = 5, 8, 90
GRAVITY = (0, -8, 0)


def _height(x: float, z: float) -> float:
    rim = (x / HALF_WIDTH) ** 2 + (z / HALF_DEPTH) ** 2
    return 1.2 * rim * (0.7 + math.sin(0.45 * x) * math.cos(0.4 * z))


def _on_ground(x: float, z: float, lift: float) -> tuple[float, float, float]:
    return x, _height(x, z) + lift, z


def _on_circuit(angle: float, radius: float, lift: float) -> tuple[float, float, float]:
    return _on_ground(1.35 * radius * math.cos(angle), radius * math.sin(angle), lift)


def _about_y(angle: float) -> tuple[float, float, float, float]:
    return 0.0, math.sin(angle / 2), 0.0, math.cos(angle / 2)


HILLS = Heightfield(
    cell_size=(1, 1),
    heights=[[_height(x, z) for x in range(-HALF_WIDTH, HALF_WIDTH + 1)] for z in range(-HALF_DEPTH, HALF_DEPTH + 1)],
)
TENT = Mesh(
    vertices=[(x, y, z) for z in (-2, 2) for x, y in ((-2, 0), (0, 2.6), (2, 0))],
    triangles=[(0, 1, 3), (1, 4, 3), (1, 2, 4), (2, 5, 4), (0, 2, 1)],
)
CRYSTAL = Hull(points=[(0, 3, 0.2), (1.4, 0.6, 0), (0.3, 1, 1.3), (-1.3, 0.5, 0.5), (-0.5, 0.9, -1.3), (0, -2, 0)])
SCENERY = [
    prop("hills", "Ground", HILLS, -HALF_WIDTH, 0, -HALF_DEPTH, static=True),
    prop("tent", "Prop", TENT, *_on_ground(-11, -6, 0), static=True),
    prop("crystal", "Prop", CRYSTAL, *_on_ground(11, -6.5, 1), static=True),
    prop("fountain", "Prop", Cylinder(radius=1.2, height=2), 0, 1, 0, static=True),
    prop("crate", "Prop", Box(size=(2, 2, 2)), *_on_ground(-7, 6, 0.9), rotation=_about_y(0.5), static=True),
    prop("camp", "Zone", Box(size=(6, 3.5, 6)), 8, 1.9, 4, static=True),
    prop("gate", "Prop", Box(size=(5, 0.4, 0.4)), *_on_ground(0, -6.5, 1.5)),
    prop("lift", "Lift", Box(size=(3, 0.3, 3)), *_on_ground(-13, 2, 1)),
    prop(
        "rider",
        "Loose",
        Capsule(radius=0.6, height=2.6),
        *_on_ground(-13, 2, 2.5),
        character=Character(),
        acceleration=GRAVITY,
    ),
]


async def play(client: AsyncClient) -> None:
    dice = random.Random(1)
    hikers = [
        prop(f"hiker {n + 1}", "Hiker", Capsule(radius=0.6, height=2.6), 0, 1.3, 2 * n - 4) for n in range(WALKERS)
    ]
    boulders = [prop(f"boulder {n + 1}", "Boulder", Sphere(radius=1), 3, 1, 2 * n - 4) for n in range(WALKERS)]
    level = await client.create_level("valley", dimensions=3, profiles=PROFILES, actors=SCENERY + hikers + boulders)
    async with level.stream(watch={"actors": []}) as stream:
        async for tick in stream:
            seconds = tick.number / stream.tick_rate
            for number, (hiker, boulder) in enumerate(zip(hikers, boulders, strict=True)):
                start = number * math.tau / WALKERS
                stream.move(hiker, _on_circuit(start + 0.25 * seconds, 5.5 + 0.5 * number, 1.3))
                bounce = 0.8 + 2.5 * max(math.sin(1.6 * seconds + number), 0)
                stream.move(boulder, _on_circuit(start - 0.2 * seconds, 8 - 0.6 * number, bounce))
            stream.move("gate", rotation=_about_y(0.8 * seconds))
            stream.move("lift", _on_ground(-13, 2, 3 - 2 * math.cos(0.9 * seconds)))
            if tick.number % TICKS_BETWEEN_BALLS == 0:
                flight = {"velocity": (-3, 0, dice.uniform(-2, 0)), "acceleration": GRAVITY, "lifetime": 8}
                name, springy = f"ball {tick.number // TICKS_BETWEEN_BALLS}", Bounce(restitution=0.75, friction=0.05)
                stream.spawn(prop(name, "Loose", Sphere(radius=0.4), 12, 7, 0, **flight, bounce=springy))
            if tick.number % TICKS_BETWEEN_SPARKS == 0:
                throw = {"velocity": (dice.uniform(-4, 4), 9, dice.uniform(-3, 3)), "acceleration": GRAVITY}
                name = f"spark {tick.number // TICKS_BETWEEN_SPARKS}"
                stream.spawn(
                    prop(name, "Spark", Sphere(radius=0.16), 0, 2.3, 0, **throw, despawn_on_enter=True, lifetime=5)
                )
