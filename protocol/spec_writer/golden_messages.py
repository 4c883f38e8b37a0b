"""The messages that the golden frames hold. Between them they use every section, field and flag."""

from collections.abc import Iterator

from hitpoint_protocol.events import EXIT_REASONS
from spec_writer.schemas import Json

ANN = {"actor": "zoë 🎯", "collider": "body", "channel": "Player", "public": {"health": 7}}
POND = {"actor": "pond", "collider": "water", "channel": "Zone", "data": [1, None, 'a "b"\n'], "collider_data": 2**60}


def vector(dimensions: int, seed: int) -> list[float]:
    return [seed + 0.1, -seed / 3, seed * 1e-7][:dimensions]


def rotation(dimensions: int) -> float | list[float]:
    return 0.75 if dimensions == 2 else [0.1, 0.5, -0.5, 0.7]


def _bare(side: Json) -> Json:
    return {name: side[name] for name in side if name not in ("data", "collider_data", "public")}


def _tick(number: int, **fields: object) -> Json:
    return {"type": "tick", "tick": number, "events": [], **fields}


def streams(dimensions: int) -> Iterator[tuple[str, list[Json]]]:
    """Each is a name, and the messages of one stream from its start. A ray's hit is null for a miss."""
    surface = {"point": vector(dimensions, 1), "normal": vector(dimensions, 2)}
    placed = {"position": vector(dimensions, 3), "rotation": rotation(dimensions), "scale": 1.5}
    ground = {"actor": "lift", "collider": "deck", "normal": vector(dimensions, 4)}

    def event(kind: str, a: Json = ANN, b: Json = POND, **fields: object) -> Json:
        return {"type": kind, "a": a, "b": b, **surface, "depth": 0.25, **fields}

    exits = [event("exit", reason=reason) for reason in EXIT_REASONS[1:]]
    enters, stay = [event("enter"), event("enter", POND, ANN, fraction=0.5)], event("stay", _bare(ANN), _bare(POND))
    yield "events", [_tick(1, events=[*exits, *enters, stay]), _tick(2, events=[stay]), _tick(2**40, ack=2**33)]

    edited = event("enter", b=POND | {"data": "frozen"})
    yield "labels that are forgotten", [_tick(n, events=[it]) for n, it in enumerate((enters[0], edited, enters[0]), 1)]

    walking = {"actor": ANN["actor"], **placed, "velocity": vector(dimensions, 5)}
    crate = {"actor": "crate", **placed}
    poses = [walking | {"stance": "crouché", "caught_up": True, "public": 7}, crate | {"teleported": True}]
    cleared = _tick(2, poses=[walking | {"public": None}], gone=["crate"])
    yield "poses", [_tick(1, poses=poses), cleared, _tick(3, poses=[crate])]

    state = {**walking, "n": 2**32 + 1, "momentum": vector(dimensions, 6), "coyote_ticks": 3, "queued": 2}
    standing = state | {"ground": ground, "stance": "crouché", "jumping": False, "teleported": True}
    jumping = state | {"actor": "bob", "ground": None, "stance": None, "jumping": True, "teleported": False}
    yield "states", [_tick(1, states=[standing, jumping], ack=4)]

    correction = {"actor": "bob", "position": placed["position"], "reason": "blocked", "seq": 3, "grounded": True}
    notices = _tick(
        1,
        corrections=[correction | {"hits": [POND | surface], "ground": ground}],
        crushed=[{"actor": "bob", "by": "door"}],
        despawned=[{"actor": "bullet", "reason": "out_of_bounds"}],
        signals=[{"actor": "bob", **placed, "data": {"fire": True}, "subject": "bob", "view_tick": 0.5}],
        messages=[{"data": "hello"}],
        players=[{"subject": "bob", "connected": False}],
        overloaded=True,
        overloaded_by="max_contacts",
    )
    yield "notices", [notices]

    first, last = _tick(1, events=exits, poses=poses[:1], more=True), _tick(1, events=enters, poses=poses[1:], ack=1)
    yield "a tick in parts", [first, last]

    far, inside = POND | surface | {"distance": 2.5}, ANN | surface | {"distance": 0.0, "started_inside": True}
    hits = [far, None, inside]
    results = [{"tick": 1.5, "clamped": True, "rays": hits}, {}, {"tick": 2, "rays": hits[:1]}]
    yield "ray hits", [{"type": "reply", "seq": 1, "tick": 2, "results": results}]

    tile = POND | {"actor": "map", "cell": [3, 0], "value": -(2**40)}
    face = POND | {"actor": "rock", "triangle": 0}
    events = [event("enter", b=tile), event("enter", face), event("stay", _bare(face), _bare(tile))]
    on_tile = standing | {"ground": ground | {"cell": [0, 7], "value": 0}}
    on_parts = [tile | far | {"actor": "map"}, None, face | far | {"actor": "rock"}, inside]
    results = [{"tick": 1, "rays": hits[:1]}, {"tick": 1, "rays": on_parts, "parts": len(on_parts)}]
    reply = {"type": "reply", "seq": 1, "tick": 1, "results": results}
    yield "cells and triangles", [_tick(1, events=events, states=[on_tile]), reply]
