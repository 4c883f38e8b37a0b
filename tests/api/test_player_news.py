"""`public`, messages, players' comings and goings, `view_tick`, and the routes of players."""

import time

import pytest

from tests.api.wire import STEP, ball, eventually, move

PROFILES = {"Body": {"collides_with": ["View"]}, "View": {"collides_with": ["Body"], "sensor": True}}


@pytest.fixture
def site(new_site):
    orc = ball("orc", (5, 0), channel="Body", public={"hp": 3}, data="loot")
    return new_site([ball("eye", (0, 0), 10, "View", owner="ann"), orc], profiles=PROFILES)


def join(site, subject, **hello):
    return site.stream(token=site.token("player", subject), **hello)


def send(data, to=None):
    return {"op": "send", "to": to, "data": data}


def publish(public):
    return {"op": "update", "actor": "orc", "set": {"public": public}}


def messages(ticks):
    return [message["data"] for tick in ticks for message in tick.get("messages", ())]


def publics(wire):
    return [pose["public"] for tick in wire.drain() for pose in tick.get("poses", ()) if "public" in pose]


def test_public_comes_on_entering_a_view_and_when_it_changes(site, encoding):
    ann = join(site, "ann", encoding=encoding, poses=True)
    site.step()
    (tick,) = ann.drain()
    assert tick["events"][0]["b"] == {"actor": "orc", "collider": "body", "channel": "Body", "public": {"hp": 3}}
    assert [pose.get("public") for pose in tick["poses"]] == [None, {"hp": 3}]
    for commands, expected in [
        ([move("orc", 6, 0)], []),
        ([publish({"hp": 2})], [{"hp": 2}]),
        ([{"op": "update", "actor": "orc", "set": {"data": "gold"}}], []),
        ([move("orc", 60, 0), STEP, publish(1), STEP], []),
        ([move("orc", 6, 0)], [1]),
        ([publish(None)], [None]),
    ]:
        site.batch(*commands, STEP)
        assert publics(ann) == expected


def test_a_change_of_public_between_two_updates_of_poses_is_not_lost(site, encoding):
    ann = join(site, "ann", encoding=encoding, poses=True, pose_every=3)
    site.batch(STEP, STEP, STEP, publish(2), STEP, STEP, STEP, STEP, STEP, STEP)
    assert publics(ann) == [{"hp": 3}, 2]


def test_public_is_read_back_exported_and_copied(site, new_site, encoding):
    copy = new_site(copy_of=site.id)
    ann = join(copy, "ann", encoding=encoding, poses=True)
    copy.step()
    assert [site.get("/actors/orc")["public"], site.get("/export")["actors"][1]["public"]] == publics(ann) * 2
    assert site.get("/actors/orc")["public"] == {"hp": 3}


def test_a_value_that_is_too_large_is_refused_by_name(site):
    results = site.batch(
        publish("x" * 1024),
        send("x" * 1024),
        {"op": "spawn", "actor": ball("a", (0, 0), channel="Body", public="x" * 1024)},
    )
    assert [result["error"]["errors"][0]["field"] for result in results] == ["set.public", "data", "actor.public"]
    assert {result["error"]["code"] for result in results} == {"limit_exceeded"}


def test_messages_reach_only_their_players_in_order_and_once_across_a_resume(site, encoding):
    ann, bob = join(site, "ann", encoding=encoding), join(site, "bob", encoding=encoding)
    others = [site.stream(), site.stream(as_player="ann"), site.stream(token=site.token("viewer", "ann"))]
    site.batch(send(1, ["ann", "ann"]), send(2), send(3, ["bob", "cy"]), send(4, []), send(5, ["ann"]), STEP, STEP)
    assert (messages(ann.drain()), messages(bob.drain())) == ([1, 2, 5], [2, 3])
    ann.cut()
    site.batch(send(6, ["ann"]), STEP, send(7), STEP)
    again = site.dial()
    again.labels, again.seq = ann.labels, ann.seq
    again.greet(
        token=site.token("player", "ann"),
        encoding=encoding,
        resume={"stream": ann.welcome["stream"], "tick": 2, "seq": 1},
    )
    assert messages(again.drain()) == [6, 7]
    assert [messages(wire.drain()) for wire in others] == [[], [], []]


def test_a_stream_as_a_player_is_told_what_that_player_is(site, encoding):
    ann = join(site, "ann", encoding=encoding, poses=True)
    twin = site.stream(token=site.token("viewer"), as_player="ann", encoding=encoding, poses=True)
    site.batch(STEP, move("orc", 60, 0), STEP)
    told = twin.drain()
    assert (len(told), told) == (2, ann.drain())
    assert twin.run({"op": "watch"})[0]["error"]["code"] == "invalid_input"
    assert site.stream(as_player="ann", watch={}).welcome["errors"][0]["field"] == "as_player"
    bob = join(site, "bob", as_player="ann", poses=True)
    site.batch(move("orc", 5, 0), STEP)
    assert bob.drain() == []


def test_a_backend_hears_of_a_players_first_and_last_stream_and_not_of_a_resume(site_on, strict_server, encoding):
    site = site_on(strict_server)
    backend = site.stream(encoding=encoding, watch={"actors": []})
    first = join(site, "ann")
    assert backend.tick()["players"] == [{"subject": "ann", "connected": True}]
    again = join(site, "ann", resume={"stream": first.welcome["stream"], "tick": 0})
    second = join(site, "ann")
    second.socket.close(4000)
    assert again.welcome["resumed"] and "players" not in backend.tick()
    assert again.drain() == []
    again.cut()
    eventually(lambda: not site.get("/players")["items"])
    assert site.step()["players"] == [{"subject": "ann", "connected": False}]


def test_players_are_listed_in_pages_with_their_actors_and_round_trips(site):
    for subject in ("bob", "ann", "ann"):
        join(site, subject)
    eventually(lambda: all(player["rtt"] for player in site.get("/players")["items"]))
    first = site.get("/players?limit=1")
    second = site.get(f"/players?cursor={first['next']}")
    listed = [(player["subject"], player["actors"]) for player in first["items"] + second["items"]]
    assert (listed, second["next"]) == ([("ann", ["eye"]), ("bob", [])], None)


@pytest.mark.parametrize("lag", [0, 0.3])
def test_view_tick_is_cut_to_the_round_trip_and_the_view_delay(site, lag):
    site.call("PATCH", "", {"view_delay": 0.2})
    site.batch(*[STEP] * 300)
    ann = site.dial()
    answer = ann.socket.protocol.recv_frame
    ann.socket.protocol.recv_frame = lambda frame: (time.sleep(lag * (frame.opcode == 9)), answer(frame))
    ann.greet(token=site.token("player", "ann"))
    eventually(lambda: site.get("/players")["items"][0]["rtt"])
    ann.run(*({"op": "signal", "actor": "eye", "view_tick": claimed} for claimed in (0, 290.5, 1e9, None)))
    rtt = site.get("/players")["items"][0]["rtt"]
    assert rtt >= lag
    cut = [signal.get("view_tick") for signal in site.step()["signals"]]
    assert cut == [pytest.approx(300 - 60 * (rtt + 0.2)), 290.5, 300, None]


def test_removing_a_player_closes_its_streams_and_ends_its_tokens_so_far(site):
    token, other = site.token("player", "ann"), site.token("player", "bob")
    ann, lost, bob = site.stream(token=token), site.stream(token=token), site.stream(token=other)
    lost.cut()
    site.call("DELETE", "/players/ann")
    for wire in (ann, site.stream(token=token)):
        error, code = wire.last_words()
        assert (error["code"], code) == ("token_revoked", 4401)
    assert site.request("GET", headers={"Authorization": f"Bearer {token}"}).json()["code"] == "token_revoked"
    assert [player["subject"] for player in site.get("/players")["items"]] == ["bob"]
    assert site.step()["players"][-1] == {"subject": "ann", "connected": False}
    assert bob.run() == []
    assert join(site, "ann", resume={"stream": lost.welcome["stream"], "tick": 0}).welcome["resumed"] is False
    assert "revocations" not in site.get("/export")
    assert site.request("DELETE", "/players/" + "x" * 200).status_code == 422
