"""Small actors for the client's tests."""

from hitpoint_client import Actor, Box, Circle, Collider


def ball(id, at, channel="Default", **fields):
    return Actor(id=id, position=at, colliders=[Collider(shape=Circle(radius=1), channel=channel)], **fields)


def pond(channel="Default"):
    """It spans 0 to 10 on both axes."""
    return Actor(id="pond", position=(5, 5), colliders=[Collider(shape=Box(size=(10, 10)), channel=channel)])


def kinds(tick):
    return [event.type for event in tick.events]
