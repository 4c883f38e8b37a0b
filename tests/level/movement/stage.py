"""Levels with walls, heroes, bullets and zones, and short ways to say what happens in them."""

import numpy as np

from hitpoint_protocol.commands import Ask, Move, Update
from hitpoint_server import Level

SKIN = 0.001

PROFILES = {
    "Default": {"collides_with": ["*"]},
    "Wall": {"collides_with": ["Hero", "Bullet"]},
    "Hero": {"collides_with": ["Default", "Wall", "Bullet", "Zone"], "blocked_by": ["Wall"]},
    "Bullet": {"collides_with": ["Default", "Wall", "Hero", "Zone"]},
    "Zone": {"collides_with": ["Default", "Hero", "Bullet"], "sensor": True},
}


def stage(*actors, dimensions=2, profiles=PROFILES, **settings):
    """A level at 10 ticks a second that has had its first tick, unless it is empty."""
    level = Level(dimensions, profiles, **{"tick_rate": 10} | settings)
    if actors:
        level.spawn(list(actors))
        level.step()
    return level


def actor(name, shape, at, channel="Default", **fields):
    return {"id": name, "position": list(at), "colliders": [{"shape": shape, "channel": channel}], **fields}


def ball(name, at, radius=0.5, channel="Default", **fields):
    return actor(name, {"type": "circle" if len(at) == 2 else "sphere", "radius": radius}, at, channel, **fields)


def box(name, *ranges, channel="Default", **fields):
    """By its range along each axis."""
    shape = {"type": "box", "size": [high - low for low, high in ranges]}
    return actor(name, shape, np.mean(ranges, axis=1).tolist(), channel, **fields)


def wall(name, *ranges):
    return box(name, *ranges, channel="Wall", static=True)


def hero(at, radius=0.5, **fields):
    return ball("hero", at, radius, "Hero", **fields)


def bullet(at, velocity, name="bullet", **fields):
    return ball(name, at, 0.1, "Bullet", velocity=velocity, despawn_on_enter=True, **fields)


def move(level, name, **fields):
    """Gives the correction, if there is one."""
    return level.apply(Move(actor=name, **fields)).get("correction")


def update(level, name, **fields):
    level.apply(Update(actor=name, set=fields))


def ask(level, kind, **fields):
    return level.apply(Ask(query={"type": kind, **fields}))


def place_of(level, name):
    return level.actor(name).position


def events(tick):
    return tick.describe(tick.events)


def news(tick):
    """Each event's type and its two actors, in alphabetical order."""
    return [(event["type"], *sorted(event[side]["actor"] for side in "ab")) for event in events(tick)]


def messages(notices):
    return [notice.message for notice in notices]
