"""What a player can do, and all that it learns."""

import json

import numpy as np
import pytest

from hitpoint_protocol.commands import MoveMany
from tests.api.wire import STEP, ball, box, brief, despawn, move, pairs, spawn

PROFILES = {
    "Body": {"collides_with": ["Body", "Sight"], "blocked_by": ["Wall"]},
    "Sight": {"collides_with": ["Body"], "sensor": True},
    "Wall": {},
}


def hero(name, position, owner):
    actor = ball(name, position, channel="Body", owner=owner)
    actor["colliders"].append({"name": "eyes", "channel": "Sight", "shape": {"type": "circle", "radius": 10}})
    return actor


@pytest.fixture
def site(new_site):
    walls = [box("wall", (-5, 0), (2, 20), "Wall"), box("secret wall", (105, 0), (2, 20), "Wall")]
    others = [hero("secret", (100, 0), "bob"), ball("secret coin", (101, 0), channel="Body", lifetime=0.03)]
    return new_site([hero("hero", (0, 0), "ann"), *others, *walls], profiles=PROFILES)


@pytest.fixture
def ann(site, encoding):
    return site.stream(token=site.token("player", "ann"), encoding=encoding, poses=True, every_tick=True)


def test_a_player_learns_nothing_of_what_is_out_of_its_view(site, encoding):
    site.step()
    token = site.token("player", "ann")
    ann = site.stream(token=token, encoding=encoding, poses=True, watch={"actors": ["secret"], "groups": ["X"]})
    bob = site.stream(token=site.token("player", "bob"))
    bob.run(move("secret", 110, 0), {"op": "signal", "actor": "secret", "data": "secret"})
    ann.run(move("hero", -9, 0))
    site.batch(STEP, STEP, STEP)
    heard = ann.drain()
    assert heard[0]["corrections"][0]["hits"][0]["actor"] == "wall"
    assert "secret" not in json.dumps([ann.welcome, heard, ann.labels, ann.names])
    assert set(site.request("GET", headers={"Authorization": f"Bearer {token}"}).json()) == {"id", "stream_url"}


def test_a_player_cannot_tell_someone_elses_actor_from_none(site, ann):
    for command in (lambda name: move(name, 0, 0), lambda name: {"op": "resolve", "actors": [name]}):
        there, missing = ann.run(command("secret"), command("secre"))
        assert there == missing
        assert there["error"]["code"] == "not_owner"


def test_each_row_of_a_players_packed_moves_stands_alone(site):
    ann = site.stream(token=site.token("player", "ann"), encoding="binary")
    own, other = (site.get(f"/actors/{name}")["handle"] for name in ("hero", "secret"))
    handles = np.array([other, own, -1, own, 2**62, other + 1000])
    (result,) = ann.run(MoveMany(handles, np.array([[1.0, 1], [2, 2], [3, 3], [np.nan, 4], [5, 5], [6, 6]])))
    codes = {refused["row"]: refused["error"]["code"] for refused in result["refused"]}
    assert codes == {0: "not_owner", 2: "not_owner", 3: "invalid_input", 4: "not_owner", 5: "not_owner"}
    assert [site.get(f"/actors/{name}")["position"] for name in ("hero", "secret")] == [[2, 2], [100, 0]]


def test_an_actors_moves_are_limited_however_many_sockets_ask_and_a_refusal_says_where_it_is(site_on, start_server):
    site = site_on(start_server(max_player_messages=1), [ball("hero", (0, 0), owner="ann")])
    first, second = (site.stream(token=site.token("player", "ann")) for _ in range(2))
    nudge = {"op": "move", "actor": "hero", "by": [1, 0]}
    assert first.run(*[nudge] * 9) == [{}] * 9
    results = second.run(*[nudge] * 20)
    made = 9 + results.count({})
    assert 8 + 6 <= made < 20  # Eight a tick, six seconds' worth besides, and what came in meanwhile.
    assert "max_player_moves" in results[-1]["error"]["detail"]
    assert results[-1]["correction"]["position"] == [made, 0]
    site.step()
    (correction,) = first.receive()["corrections"]
    assert (correction["position"], correction["refused"]) == ([made, 0], "limit_exceeded")
    assert first.run(nudge) == [{}]


def test_a_move_that_is_refused_for_any_cause_says_where_the_actor_is(site, ann):
    for fields in ({"teleport": True}, {"position": [1, 2, 3]}, {"position": [1e30, 0]}, {"speed": 9}):
        (result,) = ann.run(move("hero", 1, 1) | fields)
        assert (result["correction"]["position"], result["correction"]["refused"]) == ([0, 0], result["error"]["code"])
    assert "correction" not in ann.run(move("secret", 0, 0))[0]


def test_someone_elses_sensor_reveals_only_a_zone(new_site, encoding):
    lurker = ball("lurker", (400, 0), channel="Body", data="secret")
    lurker["colliders"].append({"name": "aggro", "channel": "Sight", "shape": {"type": "circle", "radius": 450}})
    actors = [ball("hero", (-100, 0), channel="Body", owner="ann"), lurker, ball("pond", (0, 0), 5, "Sight")]
    site = new_site(actors, profiles=PROFILES)
    token, backend = site.token("player", "ann"), site.stream()
    ann = site.stream(token=token, encoding=encoding, poses=True)
    assert brief(backend.tick(move("hero", 0, 0))) == [("enter", "hero", "lurker"), ("enter", "hero", "pond")]
    late = site.stream(token=token, encoding=encoding, poses=True)
    backend.tick(), backend.tick(move("hero", -100, 0))
    heard = ann.drain()
    assert [event[:3] for tick in heard for event in brief(tick)] == [
        (kind, "hero", "pond") for kind in ("enter", "stay", "exit")
    ]
    everything = json.dumps([heard, late.welcome, late.drain(), ann.labels, ann.names, late.labels, late.names])
    assert "lurker" not in everything
    assert "secret" not in everything


def test_a_signal_reaches_backends_alone_with_the_pose_at_the_end_of_its_tick(site, ann, encoding):
    backend = site.stream(encoding=encoding, watch={"actors": []})
    viewer = site.stream(token=site.token("viewer"))
    ann.run(move("hero", 1, 2, rotation=0.5), {"op": "signal", "actor": "hero", "data": "fire"}, move("hero", 3, 4))
    (signal,) = backend.tick()["signals"]
    assert signal.pop("rotation") == pytest.approx(0.5)
    assert signal == {"actor": "hero", "position": [3, 4], "scale": 1, "data": "fire", "subject": "ann"}
    assert "signals" not in ann.receive() | viewer.receive()


def test_a_correction_has_the_seq_only_of_the_players_own_batch(site, ann):
    (result,) = ann.run(move("hero", -9, 0))
    assert result["correction"]["position"] == pytest.approx([-3, 0], abs=0.002)
    site.step()
    assert ann.receive()["corrections"][0]["seq"] == 1
    site.stream().tick(move("hero", -9, 1))
    assert "seq" not in ann.receive()["corrections"][0]


def test_a_players_view_follows_what_it_owns(site, ann):
    def after(*commands):
        site.batch(*commands, STEP)
        tick = ann.receive()
        return brief(tick), sorted(pose["actor"] for pose in tick.get("poses", [])), sorted(tick.get("gone", []))

    assert after(spawn(ball("coin", (5, 0), channel="Body"))) == ([("enter", "coin", "hero")], ["coin", "hero"], [])
    assert pairs(site.stream(token=site.token("player", "ann")).welcome["contacts"]) == [("coin", "hero")]
    sold = {"op": "update", "actor": "hero", "set": {"owner": "bob"}}
    assert after(sold) == ([("exit", "coin", "hero", "filtered")], [], ["coin", "hero"])
    assert after({**sold, "set": {"owner": "ann"}}) == ([("enter", "coin", "hero")], ["coin", "hero"], [])
    assert after(despawn("hero")) == ([("exit", "coin", "hero", "removed")], [], ["coin", "hero"])
