"""Bad input gets an error that names its field. Nothing changes, and a stream stays open."""

import json
import math

import numpy as np
import pytest

from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.frames import encode_batch
from tests.api.wire import STEP, ZONE_AND_BALL, Site, ball, brief, despawn, move, spawn

BAD_ACTORS = [
    (ball("n", (0, 0), colour="red"), "colour"),
    (ball("n", (0, 0), channel="player"), "colliders[0].channel"),
    (ball("n", (math.nan, 0)), "position[0]"),
    (ball("n", (0, math.inf)), "position[1]"),
    (ball("n", (0, 2e9)), "position"),
    (ball("n", (0, 0), radius=-1), "colliders[0].shape.radius"),
    (ball("n", (0, 0), rotation=[0, 0, 0, 0]), "rotation"),
    (ball("n", (0, 0), data=math.nan), "data"),
    (ball("n", (0, 0), data="x" * 2000), "data"),
    (ball("n", (0, 0), character={"max_slope": 45}), "character.max_slope"),
    (ball("a/b", (0, 0)), "id"),
    ({**ball("n", (0, 0, 0)), "position": [0, 0]}, "colliders[0].shape"),
    ({**ball("n", (0, 0)), "position": [0, 0, 0]}, "position"),
]
BAD_REQUESTS = [
    ("PATCH", "", {"tick_rate": 1000}, "tick_rate"),
    ("PATCH", "", {"dimensions": 3}, "dimensions"),
    ("PATCH", "/actors/P", {"position": [1, 2, 3]}, "position"),
    ("PATCH", "/actors/P/colliders/body", {"channel": "Nobody"}, "channel"),
    ("PUT", "/actors/P/colliders/x", {"shape": {"type": "point"}, "offset": [1, 2, 3]}, "offset"),
    ("PUT", "/profiles/Wall", {"collides_with": ["Nobody"]}, "collides_with[0]"),
    ("PATCH", "/profiles", {"Wall": {"collides_with": ["Nobody"]}}, "Wall.collides_with[0]"),
    ("POST", "/query", {"type": "overlap", "actor": "P", "groups": ["Nobody"]}, "groups[0]"),
    ("POST", "/query", {"type": "raycast", "origin": [0, 0], "direction": [0, 0]}, "direction"),
    ("POST", "/batch", {"commands": despawn("P")}, "commands"),
    ("POST", "/batch", {"commands": [despawn("P")], "atomic": True}, "atomic"),
    ("POST", "/step", {"count": 10}, "count"),
    ("POST", "/actors", [ball("n", (0, 0)), ball("m", (0, 0), radius=-1)], "[1].colliders[0].shape.radius"),
    ("POST", "/tokens", {"role": "player"}, "subject"),
    ("GET", "/actors?limit=0", None, "limit"),
    ("GET", "/actors?grop=Player", None, "grop"),
    ("GET", "/contacts?cursor=abc", None, "cursor"),
    *(("POST", "/actors", actor, field) for actor, field in BAD_ACTORS),
]


@pytest.fixture(scope="module")
def site(server):
    site = Site(server, ZONE_AND_BALL)
    site.step()
    before = site.get("/export")
    yield site
    assert site.get("/export") == before
    assert brief(site.step()) == [("stay", "P", "Z")]
    site.close()


@pytest.mark.parametrize(("method", "route", "body", "field"), BAD_REQUESTS, ids=[row[3] for row in BAD_REQUESTS])
def test_a_bad_request_is_refused_by_name(site, method, route, body, field):
    refused = site.request(method, route, content=body and json.dumps(body))
    assert (refused.status_code, refused.headers["content-type"]) == (422, "application/problem+json")
    assert refused.json()["errors"][0]["field"].removesuffix(".type") == field
    assert field in refused.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"id=hero", b"\xff\xfe{\x00}\x00", b'{"id": "\\ud800"}', b"null", b"[" * 100_000, b"1" * 5000],
    ids=lambda body: ascii(body[:12]),
)
def test_a_body_that_is_not_json_is_refused(site, body):
    refused = site.request("POST", "/actors", content=body)
    assert refused.status_code == 422
    assert len(refused.json()["detail"]) < 1000


def test_an_unknown_route_or_method_is_a_problem_document_too(site):
    assert site.request("GET", "/nothing").json()["code"] == "not_found"
    assert site.request("PUT", "/step").json()["code"] == "method_not_allowed"


def test_a_stream_refuses_each_bad_actor_by_name_and_stays_open(site, encoding):
    wire = site.stream(encoding=encoding)
    for actor, field in BAD_ACTORS:
        _, answer = wire.exchange(spawn(actor))
        error = answer if answer["type"] == "error" else answer["results"][0]["error"]
        assert error["errors"][0]["field"].removesuffix(".type").endswith(f"actor.{field}")


@pytest.mark.parametrize("number", ["NaN", "1e999"])
def test_data_with_no_number_is_refused_as_it_is_read_so_that_no_recording_holds_it(site, number):
    wire = site.stream()
    wire.send(f'{{"seq": 1, "commands": [{{"op": "signal", "actor": "a", "data": {{"aim": [0, {number}]}}}}]}}')
    assert wire.receive()["results"][0]["error"]["errors"][0]["field"] == "data"


@pytest.mark.parametrize("number", ["NaN", "1e999", "-Infinity"])
def test_a_move_to_no_number_is_refused_in_both_encodings(site, number):
    wire = site.stream(encoding="binary")
    wire.send(json.dumps({"type": "batch", "commands": [move("P", "X", 5)]}).replace('"X"', number))
    assert wire.receive()["errors"][0]["field"] == "position[0]"
    (resolved,) = wire.run({"op": "resolve", "actors": ["Z", "P"]})
    wire.post(MoveMany(np.array(resolved["handles"]), np.array([[5, 5], [float(number), 5]])))
    (failure,) = wire.receive()["failures"]
    assert (failure["index"], failure["row"], failure["error"]["status"]) == (0, 1, 422)
    assert site.get("/actors/P")["position"] == [5, 5]


@pytest.mark.parametrize("way", ["rest", "json", "binary"])
@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"op": "query", "query": {"type": "raycast", "origin": [0, 0], "direction": [0, 0]}}, "query.direction"),
        ({"op": "move", "actor": "P", "to": [1, 1]}, "to"),
        ({"op": "move", "actor": "P", "position": [1, 1], "by": [1, 1]}, "by"),
        (spawn(ball("n", (0, 0), radius=-1)), "actor.colliders[0].shape.radius"),
        ({"op": "dance"}, ""),
        (7, ""),
    ],
)
def test_a_command_that_fails_the_schema_fails_alone(new_site, way, bad, field):
    site = new_site(ZONE_AND_BALL)
    run = site.batch if way == "rest" else site.stream(encoding=way).run
    moved, refused, stepped = run(move("P", 7, 8), bad, STEP)
    assert (moved, refused["error"]["status"], refused["error"]["errors"][0]["field"]) == ({}, 422, field)
    assert (stepped["tick"], site.get("/actors/P")["position"]) == (1, [7, 8])


def test_a_stale_handle_never_reaches_the_actor_that_took_its_place(new_site):
    site = new_site([ball("old", (0, 0))])
    wire, handle = site.stream(encoding="binary"), site.get("/actors/old")["handle"]
    for commands in ([despawn("old")], [], [], [spawn(ball("old", (0, 0)))]):
        wire.tick(*commands)
    (result,) = wire.run(MoveMany(np.array([handle]), np.array([[9.0, 9.0]])))
    assert result["refused"][0]["error"]["code"] == "stale_handle"
    assert site.get("/actors/old")["position"] == [0, 0]


def test_a_frame_cut_off_anywhere_is_refused_whole(site):
    wire = site.stream(encoding="binary")
    frame = encode_batch([MoveMany(np.array([site.get("/actors/P")["handle"]]), np.array([[50.0, 50.0]]))], 1, 2)
    for length in set(range(len(frame))) - {16}:  # A header alone is an empty batch.
        wire.send(frame[:length])
        error = wire.receive()
        assert (error["code"], error.get("seq")) == ("bad_frame", 1 if length > 16 else None)
    assert wire.run() == []


@pytest.mark.parametrize(
    "text", ["", "[]", '{"type": "hello"}', '{"type": "batch", "seq": -1, "commands": []}', '{"commands": [{"op": 1}]}']
)
def test_a_malformed_message_is_refused_and_the_stream_goes_on(site, text):
    wire = site.stream()
    wire.send(text)
    assert wire.receive()["code"] == "invalid_input"
    assert wire.run() == []


@pytest.mark.parametrize(
    ("hello", "field"),
    [
        ({"encoding": "xml"}, "encoding"),
        ({"stay_every": -1}, "stay_every"),
        ({"watch": {"groups": ["X"]}}, "watch.groups[0]"),
    ],
)
def test_a_bad_hello_is_told_why_before_it_is_closed(site, hello, field):
    error, code = site.stream(**hello).last_words()
    assert (error["errors"][0]["field"], code) == (field, 4400)
