"""The bodies that the OpenAPI document shows. Sent in the order of the document, they all succeed."""

from typing import Any

from fastapi import Body


def example(*values: Any) -> Any:
    return Body(examples=list(values))


BODY = {"name": "body", "channel": "Player", "shape": {"type": "box", "size": [32, 48]}, "offset": [10, 10]}
HERO = {"id": "hero", "position": [100, 80], "colliders": [BODY]}
ORC = {
    "id": "orc-1",
    "position": [130, 90],
    "colliders": [{"channel": "Monster", "shape": {"type": "circle", "radius": 16}}],
}
LEVEL = {"id": "arena", "dimensions": 2, "clock": "manual"}
OVERLAP = {"type": "overlap", "actor": "hero", "groups": ["Monster"], "offset": [5, 0]}
RAYCAST = {"type": "raycast", "origin": [0, 90], "direction": [1, 0], "max_distance": 500}
FRAME = {
    "commands": [
        {"op": "move", "actor": "hero", "position": [104, 80]},
        {"op": "query", "query": OVERLAP},
        {"op": "step"},
    ]
}
