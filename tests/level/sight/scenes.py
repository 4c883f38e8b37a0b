"""A looker at the origin, and a wall that spans x from 4 to 6 and y from -5 to 5. In 3D it is 10 deep too."""

from hitpoint_server import Level


def at(dimensions, x, y):
    return [x, y, 0][:dimensions]


def ball(dimensions, radius):
    return {"type": "circle" if dimensions == 2 else "sphere", "radius": radius}


def actor(name, position, channel, shape, **fields):
    return {"id": name, "position": position, "colliders": [{"channel": channel, "shape": shape}], **fields}


def yard(dimensions, limits=None, **sight):
    profiles = {
        "Wall": {},
        "Body": {"collides_with": ["View"]},
        "View": {"collides_with": ["Body"], "sensor": True, "occluded_by": ["Wall"], **sight},
    }
    actors = [
        actor("wall", at(dimensions, 5, 0), "Wall", {"type": "box", "size": [2, 10, 10][:dimensions]}, static=True),
        actor("eye", at(dimensions, 0, 0), "View", ball(dimensions, 50)),
        actor("orc", at(dimensions, 10, 0), "Body", ball(dimensions, 0.5)),
    ]
    return Level(dimensions, profiles, limits=limits, actors=actors)


def news(level):
    """The next tick's events, each as its type, or an exit as its reason."""
    return [event.get("reason", event["type"]) for event in level.step().describe()]
