"""A 2D scene: guards and slimes roam a walled yard, and the guards shoot."""

import math
import random

from hitpoint_client import (
    Actor,
    AsyncClient,
    Box,
    Capsule,
    Circle,
    Collider,
    Point,
    Polygon,
    Polyline,
    Profile,
    Segment,
    Tiles,
)
from hitpoint_server.cli.showcase.props import prop

PROFILES = {
    "Wall": Profile(collides_with=["Arrow"]),
    "Guard": Profile(collides_with=["Slime", "Blade", "Zone"], blocked_by=["Wall"]),
    "Slime": Profile(collides_with=["Guard", "Slime", "Arrow", "Zone"], blocked_by=["Wall"]),
    "Arrow": Profile(collides_with=["Wall", "Slime"]),
    # The slimes don't list it in return. That is on purpose, to show how the viewer marks such a mistake.
    "Blade": Profile(collides_with=["Guard", "Slime"]),
    "Zone": Profile(collides_with=["Guard", "Slime"], sensor=True),
}
PLAN = """
################################
#..........#...................#
#..........#...................#
#..........#...................#
#..............................#
#..............................#
#..............................#
#..............................#
####...........................#
#..............................#
#..........................#####
#..............................#
#..............................#
#...................#..........#
#...................#..........#
#...................#..........#
################################
"""
WALLS = Tiles(cell_size=(1, 1), rows=[[int(cell == "#") for cell in row] for row in PLAN.split()])
ROCK = Polygon(points=[(-2, -1), (0.2, -1.6), (2.1, -0.7), (1.7, 1.2), (0.4, 0.4), (-0.6, 1.4), (-2.2, 0.6)])
SCENERY = [
    prop("walls", "Wall", WALLS, 0, 0, static=True),
    prop("rock", "Wall", ROCK, 24.5, 5, static=True),
    prop("fence", "Wall", Polyline(points=[(-2, 0), (-1, 1), (1, 1), (2, 0)]), 6, 12.5, static=True),
    prop("pond", "Zone", Circle(radius=2.6), 6.5, 5, static=True, data={"slows": 0.5}),
    prop("tripwire", "Zone", Segment(start=(0, -2), end=(0, 2)), 20.5, 11, static=True),
    prop("flag", "Zone", Point(), 27, 13.5, static=True),
    prop("mill", "Blade", Box(size=(7, 0.5)), 15.5, 8.5),
]
SPEED, ARROW_SPEED, TICKS_BETWEEN_ARROWS = 2.5, 14.0, 15


def _guard(number: int) -> Actor:
    body = Collider(shape=Capsule(radius=0.5, height=1.8), channel="Guard")
    shield = Collider(name="shield", shape=Box(size=(0.25, 1.3)), offset=(0.7, 0), channel="Guard")
    return Actor(id=f"guard {number}", position=(5 + 4 * number, 9), colliders=[body, shield], data={"health": 100})


async def play(client: AsyncClient) -> None:
    dice = random.Random(1)
    guards = [_guard(number) for number in range(1, 6)]
    slimes = [
        prop(
            f"slime {number}", "Slime", Circle(radius=dice.uniform(0.5, 0.95)), 3 + 1.7 * number, 10.5 - number % 2 * 3
        )
        for number in range(1, 13)
    ]
    headings = {actor.id: dice.uniform(0, math.tau) for actor in guards + slimes}
    level = await client.create_level("courtyard", dimensions=2, profiles=PROFILES, actors=SCENERY + guards + slimes)
    async with level.stream(stay_every=0, poses=True) as stream:
        places = {actor.id: actor.position for actor in guards}
        async for tick in stream:
            places |= {pose.actor: pose.position for pose in tick.poses if pose.actor in places}
            for correction in tick.corrections:
                for wall in correction.hits[:1]:
                    headings[correction.actor] = math.atan2(wall.normal[1], wall.normal[0]) + dice.uniform(-1, 1)
            for name, heading in headings.items():
                stream.move(name, by=_toward(heading, SPEED / stream.tick_rate), rotation=heading)
            stream.move("mill", rotation=0.6 * tick.number / stream.tick_rate)
            if tick.number % TICKS_BETWEEN_ARROWS == 0:
                archer = dice.choice(guards).id
                flight = {"velocity": _toward(headings[archer], ARROW_SPEED), "rotation": headings[archer]}
                shape, name = Box(size=(0.7, 0.12)), f"arrow {tick.number // TICKS_BETWEEN_ARROWS}"
                stream.spawn(prop(name, "Arrow", shape, *places[archer], **flight, despawn_on_enter=True, lifetime=3))


def _toward(heading: float, length: float) -> tuple[float, float]:
    return length * math.cos(heading), length * math.sin(heading)
