"""Hitpoint's Python client: `AsyncClient`, and its blocking twin `Client`."""

from hitpoint_client.arrays import Handles, RayHits
from hitpoint_client.asynchronous.actor import AsyncLevelActor
from hitpoint_client.asynchronous.batch import AsyncBatch
from hitpoint_client.asynchronous.client import AsyncClient
from hitpoint_client.asynchronous.level import AsyncLevel
from hitpoint_client.asynchronous.stream import AsyncStream
from hitpoint_client.blocking.actor import LevelActor
from hitpoint_client.blocking.batch import Batch
from hitpoint_client.blocking.client import Client
from hitpoint_client.blocking.level import Level
from hitpoint_client.blocking.stream import Stream
from hitpoint_client.errors import ConnectionFailed, HandlerWarning, MovesRefused, OutcomeUnknown
from hitpoint_client.replies import Reply
from hitpoint_client.session.handlers import Handler, Touch
from hitpoint_client.ticks import Tick
from hitpoint_protocol.actors import Actor, Bounce, Character, Collider
from hitpoint_protocol.controllers import Controller, Stance, StanceCollider
from hitpoint_protocol.errors import (
    Conflict,
    Forbidden,
    Gone,
    HitpointError,
    InvalidInput,
    NotFound,
    TooLarge,
    TooMany,
    Unauthorized,
    Unavailable,
)
from hitpoint_protocol.profiles import Profile
from hitpoint_protocol.shapes import (
    Box,
    Capsule,
    Circle,
    Cylinder,
    Heightfield,
    Hull,
    Mesh,
    Point,
    Polygon,
    Polyline,
    Segment,
    Sphere,
    Tiles,
)

__all__ = [
    "Actor",
    "AsyncBatch",
    "AsyncClient",
    "AsyncLevel",
    "AsyncLevelActor",
    "AsyncStream",
    "Batch",
    "Bounce",
    "Box",
    "Capsule",
    "Character",
    "Circle",
    "Client",
    "Collider",
    "Conflict",
    "ConnectionFailed",
    "Controller",
    "Cylinder",
    "Forbidden",
    "Gone",
    "Handler",
    "HandlerWarning",
    "Handles",
    "Heightfield",
    "HitpointError",
    "Hull",
    "InvalidInput",
    "Level",
    "LevelActor",
    "Mesh",
    "MovesRefused",
    "NotFound",
    "OutcomeUnknown",
    "Point",
    "Polygon",
    "Polyline",
    "Profile",
    "RayHits",
    "Reply",
    "Segment",
    "Sphere",
    "Stance",
    "StanceCollider",
    "Stream",
    "Tick",
    "Tiles",
    "TooLarge",
    "TooMany",
    "Touch",
    "Unauthorized",
    "Unavailable",
]
