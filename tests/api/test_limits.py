"""Each limit gives a refusal that names it, and costs other clients nothing."""

import json
import signal
import socket
import time
from contextlib import suppress

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed

from hitpoint_protocol.commands import RaycastMany
from tests.api.wire import STEP, ZONE_AND_BALL, ball, brief, eventually, move, spawn

OVERLAP = {"op": "query", "query": {"type": "overlap", "actor": "P"}}


@pytest.fixture
def site(site_on, strict_server):
    return site_on(strict_server, ZONE_AND_BALL)


def names(error, limit):
    return error["code"] == "limit_exceeded" and limit in error["detail"]


def test_levels_are_capped(site_on, strict_server):
    sites = [site_on(strict_server) for _ in range(4)]
    refused = strict_server.http.post("/v1/levels", json={"dimensions": 2})
    assert refused.status_code == 429
    assert names(refused.json(), "max_levels")
    sites[0].call("DELETE")
    site_on(strict_server)


def test_a_levels_limits_are_settings_too(site):
    crowd = [ball(index, (0, 0)) for index in range(999)]
    assert names(site.request("POST", "/actors", crowd).json(), "max_colliders")


def test_connections_are_capped(site):
    wires = [site.stream() for _ in range(6)]
    error, code = site.dial().last_words()
    assert names(error, "max_connections")
    assert code == 4429
    assert wires[0].run() == []


def test_a_players_streams_are_capped_but_a_lost_one_gives_way(site):
    token = site.token("player", "ann")
    first, _ = site.stream(token=token), site.stream(token=token)
    assert names(site.stream(token=token).last_words()[0], "max_player_streams")
    first.socket.close()
    eventually(lambda: site.stream(token=token).welcome["type"] == "welcome")


def test_a_hello_has_to_be_prompt_and_small(site):
    silent = site.dial()
    error, code = site.stream(watch={"actors": list(range(1000))}).last_words()
    assert (names(error, "max_hello_bytes"), code) == (True, 1009)
    error, code = silent.last_words()
    assert ("hello_seconds" in error["detail"], code) == (True, 4408)


def test_an_oversized_body_is_refused_before_it_is_read(site):
    with socket.create_connection(("127.0.0.1", site.server.port)) as raw:
        raw.sendall(f"POST {site.path}/actors HTTP/1.1\r\nHost: localhost\r\nContent-Length: {2**40}\r\n\r\n".encode())
        assert raw.recv(4096).startswith(b"HTTP/1.1 413")
    unmeasured = site.request("POST", "/actors", content=(b" " * 2**16 for _ in range(40)))
    assert (unmeasured.status_code, names(unmeasured.json(), "max_request_bytes")) == (413, True)


@pytest.mark.parametrize("in_fragments", [False, True])
@pytest.mark.parametrize(("role", "limit"), [(None, "max_message_bytes"), ("player", "max_player_message_bytes")])
def test_an_oversized_message_closes_its_socket(site, role, limit, in_fragments):
    wire = site.stream(token=role and site.token(role, "ann"))
    wire.send(json.dumps({"type": "batch", "seq": 1, "commands": []}).ljust(2**14))
    assert wire.receive()["type"] == "reply"
    with suppress(ConnectionClosed):
        wire.socket.send([" " * 2**10] * 17 if in_fragments else " " * (2**14 + 1))
    error, code = wire.last_words()
    assert (names(error, limit), code) == (True, 1009)


def test_deep_json_is_refused_on_both_ways_in(site):
    deep = json.dumps({"type": "batch", "seq": 1, "commands": [spawn(ball("x", (0, 0), data="D"))]})
    deep = deep.replace('"D"', "[" * 5000 + "]" * 5000)
    assert names(site.request("POST", "/batch", content=deep).json(), "max_json_depth")
    wire = site.stream()
    wire.send(deep)
    error = wire.receive()
    assert (names(error, "max_json_depth"), error["seq"]) == (True, 1)
    assert wire.run() == []


@pytest.mark.parametrize(
    ("commands", "limit"),
    [
        ([move("P", 9, 9)] * 50, "max_batch_commands"),
        ([STEP] * 21, "max_batch_steps"),
        ([OVERLAP] * 11, "max_batch_rays"),
        ([RaycastMany(np.ones((6, 2)), np.ones((6, 2)), np.ones(1))] * 2, "max_batch_rays"),
    ],
)
def test_a_batch_over_its_budget_is_refused_whole(site, commands, limit):
    _, error = site.stream(encoding="binary").exchange(move("P", 9, 9), *commands)
    assert names(error, limit)
    assert site.get("/actors/P")["position"] == [5, 5]


def test_a_batch_that_has_had_its_hits_is_refused_more_queries_but_not_moves(site):
    *found, refused, moved = site.batch(*[OVERLAP] * 6, move("P", 9, 9))
    assert [len(result["hits"]) for result in found] == [1] * 5
    assert (names(refused["error"], "max_batch_hits"), moved) == (True, {})


@pytest.mark.parametrize("flood", [lambda wire: wire.post(), lambda wire: wire.socket.pong()], ids=["batches", "pongs"])
def test_a_flooding_player_is_closed_and_others_go_on(site, flood):
    player, backend = site.stream(token=site.token("player", "ann")), site.stream()
    with suppress(ConnectionClosed):
        for _ in range(20_000):
            flood(player)
    error, code = player.last_words()
    assert (names(error, "max_player_messages"), code) == (True, 4429)
    assert backend.tick()["tick"] == 1


def post_steadily(player):
    """Twice what `max_player_messages=10` lets come at once, at well under its rate."""
    for _ in range(20):
        player.post()
        time.sleep(0.15)


def test_messages_that_pile_up_while_the_server_stands_still_are_no_flood(site_on, start_server):
    server = start_server(max_player_messages=10)
    site = site_on(server)
    player = site.stream(token=site.token("player", "ann"))
    server.process.send_signal(signal.SIGSTOP)
    try:
        post_steadily(player)
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert player.run() == []


def test_a_player_saves_up_no_more_than_a_stalls_worth_by_keeping_quiet(site_on, start_server):
    site = site_on(start_server(max_player_messages=10))
    player = site.stream(token=site.token("player", "ann"))
    time.sleep(2)
    with suppress(ConnectionClosed):
        for _ in range(90):  # Six seconds' worth may come at once, and it is slowed ten times before it is closed.
            player.post()
    assert player.last_words()[1] == 4429


def test_an_overloaded_level_says_why_everywhere_and_the_rest_of_it_goes_on(site_on, start_server):
    profiles = {"Body": {"collides_with": ["*"]}, "View": {"collides_with": ["Body"], "sensor": True}}
    view = {"name": "view", "channel": "View", "shape": {"type": "circle", "radius": 100}}
    players = [ball(index, (index % 23, index // 23), 0.25, "Body") for index in range(501)]
    for player in players:
        player["colliders"].append(view)
    far_away = [ball("hero", (5000, 0), channel="Body"), ball("coin", (5001, 0), channel="Body")]
    site = site_on(server := start_server(), players + far_away, profiles=profiles)
    wire = site.stream(stay_every=0, watch={"actors": ["hero"]})
    tick = wire.tick()
    assert (brief(tick), tick["overloaded"], tick["overloaded_by"]) == (
        [("enter", "coin", "hero")],
        True,
        "max_contacts",
    )
    wire.tick()
    explained = site.call("POST", "/query", {"type": "explain", "a": 0, "b": 1})
    assert site.get()["overloaded_by"] == explained["overloaded_by"] == "max_contacts"
    assert any("max_contacts" in pair["reason"] for pair in explained["pairs"])
    assert (server.log.count("max_contacts"), server.metric("hitpoint_overloaded_ticks_total")) == (1, 2)

    assert "overloaded" not in wire.tick(*(move(index, 0, 300 * index) for index in range(501)))
    assert "overloaded_by" not in site.get()


def test_labelled_metrics_start_at_zero(start_server):
    page = start_server().http.get("/metrics").text.splitlines()
    for series in ('refusals_total{code="internal_error"}', 'resumes_total{outcome="fresh"}', 'streams{role="player"}'):
        assert f"hitpoint_{series} 0.0" in page


def test_an_overloaded_tick_keeps_what_a_narrow_watch_sees(new_site):
    site = new_site([ball("eye", (90, 0)), ball("near", (91, 0)), ball("a", (70, 0)), ball("b", (71, 0))])
    wire = site.stream(stay_every=0, watch={"actors": ["eye"]}, poses=True)
    wire.tick()
    site.call("POST", "/actors", [ball(index, (0, 0)) for index in range(800)])
    tick = wire.tick({"op": "watch", "actors": ["eye", "a"]})
    assert (tick["overloaded"], brief(tick), tick.get("gone")) == (True, [("enter", "a", "b")], None)


def test_metrics_count_what_happens_and_name_nothing_that_users_chose(site):
    server, refusals = site.server, 'hitpoint_refusals_total{code="actor_not_found"}'
    ticks, refused = server.metric("hitpoint_tick_seconds_count"), server.metric(refusals)
    site.stream(token=site.token("viewer", "somebody"))
    site.batch(STEP, STEP, move("somebody", 0, 0))
    assert (server.metric("hitpoint_tick_seconds_count"), server.metric(refusals)) == (ticks + 2, refused + 1)
    assert server.metric('hitpoint_tick_seconds_bucket{le="+Inf"}') == ticks + 2
    gauges = ("levels", "colliders", "contacts", 'streams{role="viewer"}')
    assert [server.metric(f"hitpoint_{name}") for name in gauges] == [1, 2, 1, 1]
    page = server.http.get("/metrics").text
    assert site.id not in page
    assert "somebody" not in page
