from typing import Any

from hitpoint_client import Actor, Collider
from hitpoint_protocol.shapes import Shape


def prop(name: str, channel: str, shape: Shape, *position: float, **fields: Any) -> Actor:
    """An actor with one collider."""
    return Actor(id=name, position=position, colliders=[Collider(shape=shape, channel=channel)], **fields)
