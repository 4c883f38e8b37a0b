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


def test_an_actor_moves_eight_times_a_tick_however_many_sockets_ask(site, ann):
    second = site.stream(token=site.token("player", "ann"))
    nudge = {"op": "move", "actor": "hero", "by": [1, 0]}
    assert ann.run(*[nudge] * 5) == [{}] * 5
    results = second.run(*[nudge] * 4)
    assert results[:3] == [{}] * 3
    assert "max_player_moves" in results[3]["error"]["detail"]
    site.step()
    assert ann.run(nudge) == [{}]
    assert site.get("/actors/hero")["position"] == [9, 0]


def test_a_signal_reaches_backends_alone_with_the_pose_at_that_command(site, ann, encoding):
    backend = site.stream(encoding=encoding, watch={"actors": []})
    viewer = site.stream(token=site.token("viewer"))
    ann.run(move("hero", 1, 2, rotation=0.5), {"op": "signal", "actor": "hero", "data": "fire"}, move("hero", 3, 4))
    (signal,) = backend.tick()["signals"]
    assert signal.pop("rotation") == pytest.approx(0.5)
    assert signal == {"actor": "hero", "position": [1, 2], "scale": 1, "data": "fire", "subject": "ann"}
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
