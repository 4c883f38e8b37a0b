"""Frames that a client sends, each with the values that it is made from."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from hitpoint_protocol.commands import MoveMany, PackedInput, RaycastMany
from hitpoint_protocol.frames import encode_batch
from spec_writer.golden_messages import rotation, vector
from spec_writer.schemas import Json


def _packed(section: Json) -> Any:
    ((name, fields),) = section.items()
    if name == "input":
        return PackedInput(**dict.fromkeys(PackedInput.__slots__) | fields)
    arrays: Json = {key: np.array(value) if isinstance(value, list) else value for key, value in fields.items()}
    return {"moves": MoveMany, "rays": RaycastMany}[name](**arrays) if name != "command" else fields


def _batches(dimensions: int) -> Iterator[tuple[str, bool, list[Json]]]:
    handles, rows = [1, 2**53 - 1], [vector(dimensions, 1), vector(dimensions, 2)]
    whole = {"positions": rows, "rotations": [rotation(dimensions)] * 2, "scales": [1.0, 2.5], "teleport": True}
    rays = {"origins": rows, "directions": rows[::-1]}
    pressed = {"n": 2**32 + 7, "direction": rows[0], "yaw": -0.5, "jump": True, "drop": True, "stance": "crouché"}
    yield "moves with every column", True, [{"moves": {"handles": handles, **whole}}]
    relative = {"handles": handles, "positions": rows, "relative": True, "colliders": True}
    yield "relative moves of colliders, with no reply", False, [{"moves": relative}]
    yield "rays", True, [{"rays": {**rays, "max_distances": distances}} for distances in ([9.5], [1.0, 2.0])]
    yield "inputs", False, [{"input": {"actor": "zoë", **pressed}}, {"input": {"actor": "ann"}}]
    yield "JSON after a packed section", True, [{"input": {"actor": "ann"}}, {"command": {"op": "step"}}]


def document() -> list[Json]:
    return [
        {
            "name": f"{name}, in {dimensions}D",
            "dimensions": dimensions,
            "seq": 1,
            "reply": reply,
            "sections": sections,
            "frame": encode_batch(map(_packed, sections), 1, dimensions, reply).hex(),
        }
        for dimensions in (2, 3)
        for name, reply, sections in _batches(dimensions)
    ]
