"""Every route and every command, tried by everyone."""

from typing import get_args

import numpy as np
import pytest
from fastapi.routing import iter_route_contexts

from hitpoint_protocol.commands import AnyCommand, Command, InvalidCommand, MoveMany, PackedInput, RaycastMany
from hitpoint_server.api.app import create_app
from hitpoint_server.api.settings import Settings
from tests.api.wire import STEP, ball, despawn, move, spawn

ROLES = ["backend", "viewer", "player", "nobody"]
BACKEND, READERS, MEMBERS, ANYONE = ({*ROLES[:count]} for count in (1, 2, 3, 4))
OWNERS = {"backend", "player"}

POINT = {"shape": {"type": "point"}}
OVERLAP = {"type": "overlap", "actor": "mine"}
LEVEL, ACTOR = "/v1/levels/{level}", "/v1/levels/{level}/actors/{actor}"

FILES = ("/docs", "/openapi.json", "/static-offline-docs", "/viewer")
ROUTES = {
    ("GET", "/healthz"): (ANYONE, None),
    ("GET", "/readyz"): (ANYONE, None),
    ("GET", "/metrics"): (BACKEND, None),
    ("GET", "/v1/levels"): (BACKEND, None),
    ("POST", "/v1/levels"): (BACKEND, {"dimensions": 2, "clock": "manual"}),
    ("GET", LEVEL): (MEMBERS, None),
    ("PATCH", LEVEL): (BACKEND, {"tick_rate": 5}),
    ("GET", f"{LEVEL}/export"): (READERS, None),
    ("POST", f"{LEVEL}/tokens"): (BACKEND, {"role": "viewer"}),
    ("GET", f"{LEVEL}/controller.wasm"): (MEMBERS, None),
    ("GET", f"{LEVEL}/players"): (READERS, None),
    ("DELETE", f"{LEVEL}/players/{{subject}}"): (BACKEND, None),
    ("GET", f"{LEVEL}/profiles"): (READERS, None),
    ("PATCH", f"{LEVEL}/profiles"): (BACKEND, {"Wall": {}}),
    ("GET", f"{LEVEL}/profiles/{{channel}}"): (READERS, None),
    ("PUT", f"{LEVEL}/profiles/{{channel}}"): (BACKEND, {}),
    ("DELETE", f"{LEVEL}/profiles/{{channel}}"): (BACKEND, None),
    ("GET", f"{LEVEL}/groups"): (READERS, None),
    ("GET", f"{LEVEL}/contacts"): (READERS, None),
    ("POST", f"{LEVEL}/query"): (READERS, OVERLAP),
    ("POST", f"{LEVEL}/batch"): (READERS, {"commands": []}),
    ("POST", f"{LEVEL}/step"): (BACKEND, None),
    ("PUT", f"{LEVEL}/subscriptions/{{name}}"): (BACKEND, {}),
    ("GET", f"{LEVEL}/subscriptions"): (BACKEND, None),
    ("GET", f"{LEVEL}/subscriptions/{{name}}"): (BACKEND, None),
    ("GET", f"{LEVEL}/subscriptions/{{name}}/ticks"): (BACKEND, None),
    ("DELETE", f"{LEVEL}/subscriptions/{{name}}"): (BACKEND, None),
    ("GET", f"{LEVEL}/actors"): (READERS, None),
    ("POST", f"{LEVEL}/actors"): (BACKEND, ball("new", (0, 0))),
    ("GET", ACTOR): (READERS, None),
    ("PATCH", ACTOR): (BACKEND, {"scale": 2}),
    ("GET", f"{ACTOR}/colliders/{{name}}"): (READERS, None),
    ("PUT", f"{ACTOR}/colliders/{{name}}"): (BACKEND, POINT),
    ("PATCH", f"{ACTOR}/colliders/{{name}}"): (BACKEND, {"enabled": False}),
    ("DELETE", f"{ACTOR}/colliders/{{name}}"): (BACKEND, None),
    ("DELETE", ACTOR): (BACKEND, None),
    ("DELETE", LEVEL): (BACKEND, None),
}
COMMANDS = [
    (OWNERS, move("mine", 1, 1, rotation=1)),
    (BACKEND, move("theirs", 1, 1)),
    (BACKEND, move("mine", 2, 2, teleport=True)),
    (BACKEND, move("mine", 3, 3, scale=2)),
    (BACKEND, move("mine", 4, 4, collider="hat")),
    (OWNERS, {"op": "signal", "actor": "mine", "data": "fire"}),
    (BACKEND, {"op": "signal", "actor": "theirs"}),
    (OWNERS, {"op": "input", "actor": "driven", "direction": [1, 0]}),
    (BACKEND, {"op": "input", "actor": "bot"}),
    (BACKEND, move("driven", 1, 9)),
    (BACKEND, {"op": "impulse", "actor": "driven", "velocity": [1, 0]}),
    (BACKEND, {"op": "set_cells", "actor": "cave", "cells": [[0, 0, 0]]}),
    (BACKEND, {"op": "scenery", "actor": "driven"}),
    (BACKEND, {"op": "send", "to": ["bob"], "data": "hello"}),
    (MEMBERS, {"op": "resolve", "actors": ["mine"]}),
    (READERS, {"op": "resolve", "actors": ["mine", "theirs"]}),
    (READERS, {"op": "resolve", "actors": ["mine"], "collider": "hat"}),
    (READERS, {"op": "query", "query": OVERLAP}),
    (READERS, {"op": "survey"}),
    (READERS, {"op": "watch", "actors": ["theirs"]}),
    (BACKEND, spawn(ball("new", (0, 0), owner="ann"))),
    (BACKEND, {"op": "update", "actor": "mine", "set": {"max_speed": 9}}),
    (BACKEND, STEP),
    (BACKEND, {"op": "ack", "tick": 0}),
    (BACKEND, despawn("new")),
]


def packed_commands(site):
    mine, theirs = site.get("/actors/mine"), site.get("/actors/theirs")
    own, other, hat = (np.array([thing["handle"]]) for thing in (mine, theirs, mine["colliders"][1]))
    there = np.array([[7.0, 7.0]])
    return [
        (OWNERS, MoveMany(own, there)),
        (BACKEND, MoveMany(other, there)),
        (BACKEND, MoveMany(own, there + 1, teleport=True)),
        (BACKEND, MoveMany(own, scales=np.array([3.0]))),
        (BACKEND, MoveMany(hat, there, colliders=True)),
        (OWNERS, PackedInput("driven", None, None, None, False, False, None)),
        (BACKEND, PackedInput("bot", None, None, None, False, False, None)),
        (READERS, RaycastMany(there, there, np.array([1.0]))),
    ]


@pytest.fixture
def site(site_on, keyed_server):
    mine = ball("mine", (0, 0), owner="ann")
    mine["colliders"].append({"name": "hat", **POINT})
    driven = [
        ball("driven", (0, 20), owner="ann", controller={"speed": 1}),
        ball("bot", (0, 30), controller={"speed": 1}),
    ]
    cave = {"shape": {"type": "tiles", "cell_size": [1, 1], "rows": [[1]]}}
    dug = {"id": "cave", "position": [0, 90], "owner": "ann", "colliders": [cave]}
    return site_on(keyed_server, [mine, ball("theirs", (50, 0), owner="bob"), *driven, dug])


def credential(site, role):
    return (
        {"backend": site.server.key, "nobody": None}[role] if role in ("backend", "nobody") else site.token(role, "ann")
    )


def ask(site, token, method, path, body=None):
    request = site.server.http.build_request(method, path, json=body)
    del request.headers["Authorization"]
    request.headers.update({"Authorization": f"Bearer {token}"} if token else {})
    return site.server.http.send(request)


def state(site):
    return site.get(), site.get("/export")


def test_every_route_and_every_command_has_a_row(site):
    routes = iter_route_contexts(create_app(Settings(store="memory")).routes)
    served = {(method, route.path) for route in routes for method in route.methods or ["GET"]}
    assert {row for row in served if not row[1].startswith(FILES)} == {*ROUTES, ("GET", f"{LEVEL}/stream")}
    ops = {kind.model_fields["op"].default for kind in get_args(get_args(Command)[0])}
    assert {command["op"] for _, command in COMMANDS} == ops
    assert {type(command) for _, command in packed_commands(site)} == set(get_args(AnyCommand)[1:]) - {InvalidCommand}


@pytest.mark.parametrize("role", ROLES)
def test_a_route_serves_only_those_it_is_granted_to(site, role):
    token, before = credential(site, role), state(site)
    for (method, path), (granted, body) in ROUTES.items():
        answer = ask(
            site,
            token,
            method,
            path.format(level=site.id, actor="mine", name="hat", channel="Monster", subject="bob"),
            body,
        )
        refusal = (401, "unauthorized") if role == "nobody" else (403, "forbidden")
        assert answer.is_success if role in granted else (answer.status_code, answer.json()["code"]) == refusal, path
    assert role == "backend" or state(site) == before


@pytest.mark.parametrize("role", ["viewer", "player"])
def test_a_token_opens_nothing_in_another_level(site, site_on, role):
    token = site_on(site.server).token(role, "ann")
    for (method, path), (_, body) in ROUTES.items():
        if "{level}" in path:
            url = path.format(level=site.id, actor="mine", name="hat", channel="Monster", subject="bob")
            assert ask(site, token, method, url, body).json()["code"] == "wrong_level"
    error, code = site.stream(token=token).last_words()
    assert (error["code"], code) == ("wrong_level", 4403)


@pytest.mark.parametrize("role", ROLES)
def test_a_command_serves_only_those_it_is_granted_to(site, role, encoding):
    subscription = "zone" if role == "backend" else None
    wire = site.stream(token=credential(site, role), encoding=encoding, subscription=subscription)
    if role == "nobody":
        assert wire.last_words()[1] == 4401
        return
    for granted, command in (packed_commands(site) if encoding == "binary" else []) + COMMANDS:
        before = state(site)
        (result,) = wire.run(command)
        error = result["refused"][0]["error"] if "refused" in result else result.get("error")
        if role in granted:
            assert error is None, command
        else:
            assert (error["status"], state(site)) == (403, before), command


def test_a_viewers_batch_over_rest_changes_nothing(site):
    before = state(site)
    rows = [(granted, command) for granted, command in COMMANDS if command["op"] not in ("watch", "survey")]
    answer = ask(site, site.token("viewer"), "POST", f"{site.path}/batch", {"commands": [row[1] for row in rows]})
    assert ["error" not in result for result in answer.json()["results"]] == ["viewer" in row[0] for row in rows]
    assert state(site) == before
