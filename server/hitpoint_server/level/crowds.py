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

from hitpoint_server.collision.drafting import Crowd, draft_crowd
from hitpoint_server.collision.edits import ActorDraft, ColliderDraft
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span, UInt8
from hitpoint_server.geometry.pose import IDENTITY
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.intake import Intake
from hitpoint_server.level.labels import Label

# This many actors stay in the processor's cache from the first column to the last.
_AT_ONCE = 256

_PLAIN_IDS = re.compile(r"(?:\w[ -.0-~]{0,127}/)*", re.ASCII)
_ACTOR_FIELDS = {"id", "position", "rotation", "static", "colliders"}
_COLLIDER_FIELDS = {"shape", "channel"}
_KINDS = {2: {"circle": BALL, "box": BOX, "capsule": CAPSULE}, 3: {"sphere": BALL, "box": BOX, "capsule": CAPSULE}}


def take_in_simple(given: Sequence[Any], world: World, channels: Channels) -> Intake | None:
    """None if any actor is otherwise, or is wrong."""
    intake = Intake()
    try:
        for start in range(0, len(given), _AT_ONCE):
            _take_in(intake, given[start : start + _AT_ONCE], world, channels)
    except (KeyError, OverflowError, TypeError, struct.error):
        return None
    return intake


def _take_in(intake: Intake, actors: Sequence[Any], world: World, channels: Channels) -> None:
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
    crowd = Crowd(
        kinds=_small(kinds),
        channels=_small([channel.order for channel in joined]),
        static=_small(_of_type(_optional(actors, "static", False), bool)),
        positions=_numbers(_flattened(_column(actors, "position"), dimensions)),
        rotations=_numbers(rotations if dimensions == 2 else _flattened(rotations, 4)),
        sizes=_numbers(_flattened(sizes, dimensions)),
        radii=_numbers(radii),
        heights=_numbers(heights),
    )
    actor_drafts, collider_drafts = Span.empty(ActorDraft, len(ids)), Span.empty(ColliderDraft, len(ids))
    _expect(draft_crowd(world, crowd, actor_drafts, collider_drafts))
    intake.ids += ids
    intake.actors.append(actor_drafts.array.tobytes())
    intake.colliders.append(collider_drafts.array.tobytes())
    # `Label(...)` would run a line of Python for each.
    names, nothing = [channel.name for channel in joined], repeat(None)
    intake.labels += map(tuple.__new__, repeat(Label), zip(ids, repeat("body"), names, nothing, nothing, nothing))
    intake.shapes += [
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
