"""A short cut for spawning a crowd of lone balls, boxes and capsules, given as plain JSON.

It makes no models, and checks a column at a time. It refuses nothing: whatever it is unsure of goes the long way.
"""

import re
import struct
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import repeat
from operator import iadd, itemgetter
from typing import Any

import numpy as np

from hitpoint_server.collision.state.edits import ActorDesc, ColliderDesc
from hitpoint_server.collision.state.simple_descs import SimpleColumns, describe_simple_actors
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, UInt8
from hitpoint_server.geometry.pose import IDENTITY
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE
from hitpoint_server.level.actors.labels import Label
from hitpoint_server.level.actors.spawn_batch import SpawnBatch
from hitpoint_server.level.channels import Channels

# This many actors stay in the processor's cache from the first column to the last.
_AT_ONCE = 256

_PLAIN_IDS = re.compile(r"(?:\w[ -.0-~]{0,127}/)*", re.ASCII)
_ACTOR_FIELDS = {"id", "position", "rotation", "static", "colliders"}
_COLLIDER_FIELDS = {"shape", "channel"}
_KINDS = {2: {"circle": BALL, "box": BOX, "capsule": CAPSULE}, 3: {"sphere": BALL, "box": BOX, "capsule": CAPSULE}}


def pack_simple_actors(given: Sequence[Any], world: World, channels: Channels) -> SpawnBatch | None:
    """None if any actor is otherwise, or is wrong."""
    spawns = SpawnBatch()
    try:
        for start in range(0, len(given), _AT_ONCE):
            _pack_some(spawns, given[start : start + _AT_ONCE], world, channels)
    except (KeyError, OverflowError, TypeError, struct.error):
        return None
    return spawns


def _pack_some(spawns: SpawnBatch, actors: Sequence[Any], world: World, channels: Channels) -> None:
    dimensions, ids = world.dimensions, _column(_objects(actors, _ACTOR_FIELDS), "id")
    _expect(
        _PLAIN_IDS.fullmatch(listed := "/".join(_of_type(ids, str)) + "/") is not None and listed.count("/") == len(ids)
    )
    colliders = _objects(_flattened(_column(actors, "colliders"), 1), _COLLIDER_FIELDS)
    shapes = _of_type(_column(colliders, "shape"), dict)
    kinds = list(map(_KINDS[dimensions].__getitem__, _column(shapes, "type")))
    sizes = [it["size"] for it, kind in zip(shapes, kinds, strict=True) if kind == BOX]
    radii = [it["radius"] for it, kind in zip(shapes, kinds, strict=True) if kind != BOX]
    heights = [it["height"] for it, kind in zip(shapes, kinds, strict=True) if kind == CAPSULE]
    _expect(sum(map(len, shapes)) == len(kinds) + len(sizes) + len(radii) + len(heights))  # And nothing else.
    joined = [channels.by_name[collider.get("channel", "Default")] for collider in colliders]
    rotations = _optional(actors, "rotation", 0.0 if dimensions == 2 else IDENTITY)
    columns = SimpleColumns(
        kinds=_small(kinds),
        channels=_small([channel.order for channel in joined]),
        static=_small(_of_type(_optional(actors, "static", False), bool)),
        positions=_numbers(_flattened(_column(actors, "position"), dimensions)),
        rotations=_numbers(rotations if dimensions == 2 else _flattened(rotations, 4)),
        sizes=_numbers(_flattened(sizes, dimensions)),
        radii=_numbers(radii),
        heights=_numbers(heights),
    )
    actor_descs, collider_descs = Span.empty(ActorDesc, len(ids)), Span.empty(ColliderDesc, len(ids))
    _expect(describe_simple_actors(world, columns, actor_descs, collider_descs))
    spawns.ids += ids
    spawns.actors.append(actor_descs.array.tobytes())
    spawns.colliders.append(collider_descs.array.tobytes())
    # `Label(...)` would run a line of Python for each.
    names, nothing = [channel.name for channel in joined], repeat(None)
    spawns.labels += map(tuple.__new__, repeat(Label), zip(ids, repeat("body"), names, nothing, nothing, nothing))
    spawns.shapes += [
        ("capsule", float(it["radius"]), float(it["height"])) if "height" in it else None for it in shapes
    ]


def _expect(condition: bool) -> None:
    if not condition:
        raise TypeError("not a simple actor")


def _of_type(values: Sequence[Any], *kinds: type) -> Sequence[Any]:
    _expect(set(map(type, values)).issubset(kinds))
    return values


def _objects(values: Sequence[Any], fields: set[str]) -> Sequence[Any]:
    _expect(set().union(*_of_type(values, dict)) <= fields)
    return values


def _column(objects: Iterable[Any], field: str) -> list[Any]:
    return list(map(itemgetter(field), objects))


def _optional(objects: Iterable[Any], field: str, default: object) -> list[Any]:
    return [each.get(field, default) for each in objects]


def _flattened(rows: Sequence[Any], width: int) -> list[Any]:
    _expect(set(map(len, _of_type(rows, list, tuple))) <= {width})
    return reduce(iadd, rows, [])  # `chain` would make an iterator for each row.


def _small(values: Sequence[int]) -> Span[UInt8]:
    return Span(np.frombuffer(bytes(values), np.uint8))


def _numbers(values: Sequence[Any]) -> Span[float]:
    return Span(np.frombuffer(struct.pack(f"{len(values)}d", *_of_type(values, float, int, np.float64))))
