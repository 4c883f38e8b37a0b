"""The published description of the wire is true of the Python client, and of a real server."""

import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest

from hitpoint_client import RayHits
from hitpoint_client.session.decoder import Decoder
from hitpoint_client.ticks import Tick
from hitpoint_protocol.commands import MoveMany, RaycastMany
from hitpoint_protocol.frames import decode_batch, encode_batch
from hitpoint_protocol.frames.batches import wants_reply
from hitpoint_protocol.frames.layout import read_sections
from hitpoint_protocol.messages import TickMessage
from tests.api.wire import STEP, Site, ball, despawn, move, spawn

SPEC = Path(__file__).parents[2] / "protocol/spec"
SCHEMAS, ASYNCAPI, OPENAPI, LAYOUTS, STREAMS, BATCHES = (
    json.loads((SPEC / f"{name}.json").read_text("utf-8"))
    for name in ("schemas", "asyncapi", "openapi", "layouts", "golden/streams", "golden/batches")
)
LISTS = ("events", "poses", "gone", "corrections", "crushed", "despawned", "signals", "states", "messages", "players")


def name_of(case):
    return case["name"]


def closed(node):
    """A client passes over a field that it doesn't know. Here, one that the schema lacks is a fault."""
    if isinstance(node, list):
        return list(map(closed, node))
    if not isinstance(node, dict):
        return node
    is_model = node.get("type") == "object" and "properties" in node
    return {key: closed(value) for key, value in node.items()} | ({"additionalProperties": False} if is_model else {})


def check_model(name, value):
    jsonschema.Draft7Validator({"$ref": f"#/definitions/{name}", **CLOSED}).validate(value)


def check_message(message):
    check_model(ASYNCAPI["components"]["messages"][message["type"]]["payload"]["$ref"].rpartition("/")[2], message)


CLOSED = closed(SCHEMAS)


@pytest.mark.parametrize("case", STREAMS, ids=name_of)
def test_the_python_client_decodes_the_golden_frames(case):
    decoder = Decoder()
    decoded = [message for frame in case["frames"] if (message := decoder.read(bytes.fromhex(frame))) is not None]
    for found, expected in zip(decoded, case["messages"], strict=True):
        if isinstance(found, Tick):
            tick = TickMessage.model_validate(expected)
            assert [getattr(found, name) for name in LISTS] == [getattr(tick, name) for name in LISTS]
            assert (found.number, found.overloaded_by, found.message.get("ack")) == (
                (tick.tick, tick.overloaded_by, tick.ack)
            )
            continue
        for result in filter(None, found["results"]):
            hits = RayHits(result["tick"], False, result["rays"], decoder.labels.entries, result.get("parts"))
            result |= {"parts": len(hits)} if "parts" in result else {}
            result["rays"] = [hits[ray] and hits[ray].to_json() for ray in range(len(hits))]
        assert found == expected


@pytest.mark.parametrize("case", BATCHES, ids=name_of)
def test_the_server_decodes_the_golden_batches(case):
    frame = bytes.fromhex(case["frame"])
    seq, commands = decode_batch(frame, case["dimensions"])
    assert (seq, wants_reply(frame)) == (case["seq"], case["reply"])
    for command, section in zip(commands, case["sections"], strict=True):
        (fields,) = section.values()
        assert {name: np.array(getattr(command, name)).tolist() for name in fields} == fields


def test_the_golden_frames_have_every_section():
    frames = [frame for case in STREAMS for frame in case["frames"]] + [case["frame"] for case in BATCHES]
    tags = {tag for frame in frames for tag, _, _ in read_sections(bytes.fromhex(frame))}
    assert tags > {section["tag"] for section in LAYOUTS["sections"].values()}


@pytest.fixture
def site(server):
    walker = ball("ann", (0, 1), channel="Player", owner="ann", controller={"speed": 6, "gravity": 9}, public=1)
    crate = ball("crate", (5, 1), channel="Player", data={"a": 1}, owner="ann")
    tiles = {"channel": "Wall", "shape": {"type": "tiles", "cell_size": [9, 1], "rows": [[1, 0]]}}
    floor = {"id": "map", "position": [-2, -1], "static": True, "colliders": [tiles]}
    profiles = {"Wall": {"collides_with": ["*"]}, "Player": {"collides_with": ["*"], "blocked_by": ["Wall"]}}
    site = Site(server, [floor, walker, crate], profiles=profiles)
    yield site
    site.close()


SHARED_COMMANDS = [
    spawn(ball("spark", (0, 1), channel="Player", lifetime=0)),
    move("crate", 5, -9),
    {"op": "update", "actor": "crate", "set": {"public": None}},
    {"op": "input", "actor": "ann", "direction": [1, 0], "data": 1},
    {"op": "impulse", "actor": "ann", "velocity": [1, 0]},
    {"op": "set_cells", "actor": "map", "cells": [[1, 0, 2]]},
    {"op": "send", "data": "hello"},
    {"op": "signal", "actor": "ann"},
    {"op": "query", "query": {"type": "slide", "actor": "ann", "motion": [0, -1]}},
    {"op": "resolve", "actors": ["ann"]},
    STEP,
    despawn("crate"),
]


def test_a_servers_messages_and_results_are_as_the_asyncapi_document_has_them(site):
    player = site.stream(token=site.token("player", "ann", predict=True), poses=True)
    backend = site.stream(poses=True, subscription="game")
    own = [{"op": "watch"}, {"op": "survey"}, {"op": "scenery", "actor": "ann"}, {"op": "ack", "tick": 1}]
    player.run({"op": "scenery", "actor": "ann"}, move("crate", 0, 0, teleport=True))
    check_message({"type": "batch", "commands": (commands := SHARED_COMMANDS + own)})
    result_of = {
        it["properties"]["op"]["const"]: it["x-result"] for it in CLOSED["definitions"].values() if "x-result" in it
    }
    for command, result in zip(commands, backend.run(*commands), strict=True):
        check_model(result_of[command["op"]], result)

    backend.post(despawn("nobody"))
    backend.send({"type": "batch", "seq": 1, "commands": []})
    backend.drain(), player.drain()
    heard = [json.loads(text) for text in backend.heard + player.heard]
    assert {message["type"] for message in heard} == {"welcome", "tick", "reply", "error"}
    for message in heard:
        check_message(message)


def test_the_results_of_packed_commands_are_as_the_schemas_have_them(site):
    wire, vectors = site.stream(encoding="binary"), np.ones((1, 2))
    wire.send(
        encode_batch(
            [MoveMany(np.array([99]), vectors), RaycastMany(vectors * (-1.5, 5), vectors * (0, -1), np.full(1, 9))],
            1,
            2,
        )
    )
    moves, rays = wire.receive()["results"]
    check_model("MovesResult", moves)
    check_model("RaysResult", rays | {name: len(rays[name]) for name in ("rays", "parts")})


def test_openapi_types_each_result_of_a_batch(site):
    answer = jsonschema.Draft202012Validator({"$ref": "#/components/schemas/BatchAnswer", **closed(OPENAPI)})
    answer.validate(site.call("POST", "/batch", {"commands": [*SHARED_COMMANDS, despawn("nobody")]}))
    assert not answer.is_valid({"tick": 1, "results": [{"handles": "none"}]})
