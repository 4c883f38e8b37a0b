"""What a stream is told of its level, in both encodings."""

import random

import numpy as np
import pytest

from hitpoint_protocol.commands import MoveMany, RaycastMany
from tests.api.wire import STEP, ZONE_AND_BALL, ball, box, brief, despawn, move, pairs, spawn


def change_channel(actor, channel):
    return {"op": "update", "actor": actor, "collider": "body", "set": {"channel": channel}}


def test_events_come_on_the_tick_of_their_move(new_site, encoding):
    wire = new_site([ZONE_AND_BALL[0], ball("P", (20, 5))]).stream(encoding=encoding)
    ticks = [wire.tick(move("P", x, 5)) for x in (20, 5, 5, 5, 20)]
    enter, stay, leave = ("enter", "P", "Z"), ("stay", "P", "Z"), ("exit", "P", "Z", "separated")
    assert list(map(brief, ticks)) == [[], [enter], [stay], [stay], [leave]]
    assert [tick.get("tick") for tick in ticks] == [None, 2, 3, 4, 5]


def test_an_exit_names_what_is_gone_with_its_data(new_site, encoding):
    site = new_site(ZONE_AND_BALL)
    site.step()
    late = site.stream(encoding=encoding, stay_every=0)
    assert (late.welcome["tick"], pairs(late.welcome["contacts"])) == (1, [("P", "Z")])
    (event,) = late.tick(despawn("Z"), despawn("P"))["events"]
    sides = {side["actor"]: side.get("data") for side in (event["a"], event["b"])}
    assert (event["reason"], sides) == ("removed", {"Z": {"kind": "pond"}, "P": None})


def test_a_pause_keeps_contacts_as_they_are(new_site):
    site = new_site(ZONE_AND_BALL, clock="fixed", paused=True, tick_rate=200)
    wire = site.stream(stay_every=0)
    site.call("PATCH", "", {"paused": False})
    assert brief(wire.receive()) == [("enter", "P", "Z")]
    site.call("PATCH", "/actors/P", {"enabled": False})
    assert brief(wire.receive()) == [("exit", "P", "Z", "disabled")]
    site.call("PATCH", "", {"paused": True})
    site.call("PATCH", "/actors/P", {"enabled": True})
    assert wire.drain() == []
    site.call("PATCH", "", {"paused": False})
    assert brief(wire.receive()) == [("enter", "P", "Z")]


def test_positions_far_from_the_origin_travel_exactly(new_site, encoding):
    site = new_site([ball("a", (10_000_000, 0), 0.5), ball("b", (10_000_001.25, 0), 0.5)])
    wire = site.stream(encoding=encoding)
    assert wire.tick()["events"] == []
    packed = MoveMany(np.array([site.get("/actors/b")["handle"]]), np.array([[10_000_000.75, 0]]))
    assert wire.tick(packed if encoding == "binary" else move("b", 10_000_000.75, 0))["events"][0]["depth"] == 0.25


def test_stays_come_on_the_ticks_that_stay_every_divides(new_site, encoding):
    wire = new_site(ZONE_AND_BALL).stream(encoding=encoding, stay_every=3)
    ticks, _ = wire.exchange(*[STEP] * 7)
    assert [(tick["tick"], tick["events"][0]["type"]) for tick in ticks] == [(1, "enter"), (3, "stay"), (6, "stay")]


def test_a_new_watch_enters_what_it_gains_and_exits_what_it_loses(new_site, encoding):
    site = new_site([*ZONE_AND_BALL, ball("a", (50, 0)), ball("b", (51, 0))])
    wire, twin = (site.stream(encoding=encoding, watch={"actors": ["P"]}) for _ in range(2))
    assert brief(wire.tick()) == [("enter", "P", "Z")]
    changed = wire.tick({"op": "watch", "actors": ["b"]})
    assert brief(changed) == [("exit", "P", "Z", "filtered"), ("enter", "a", "b")]
    assert brief(wire.tick({"op": "watch"})) == [("enter", "P", "Z"), ("stay", "a", "b")]
    assert list(map(brief, twin.drain())) == [[("enter", "P", "Z")], [("stay", "P", "Z")], [("stay", "P", "Z")]]


def test_a_collider_that_joins_and_leaves_a_watched_group_enters_and_exits(new_site, encoding):
    wire = new_site(ZONE_AND_BALL).stream(encoding=encoding, watch={"groups": ["Monster"]})
    assert brief(wire.tick()) == []
    assert [event[0] for event in brief(wire.tick(change_channel("P", "Monster")))] == ["enter"]
    assert [event[0] for event in brief(wire.tick(change_channel("P", "Default")))] == ["exit"]


def test_a_watched_bullet_that_lives_for_one_tick_is_seen_whole(new_site, encoding):
    wire = new_site([box("wall", (5, 0), (1, 9))]).stream(encoding=encoding, watch={"actors": ["shot"]})
    first = wire.tick(spawn(ball("shot", (0, 0), 0.1, velocity=[600, 0], despawn_on_enter=True)))
    assert (brief(first), first["despawned"]) == ([("enter", "shot", "wall")], [{"actor": "shot", "reason": "hit"}])
    assert brief(wire.tick()) == [("exit", "shot", "wall", "removed")]


def test_only_a_failure_answers_a_batch_with_no_seq(new_site, encoding):
    site = new_site(ZONE_AND_BALL)
    wire = site.stream(encoding=encoding)
    wire.post(move("P", 6, 6))
    wire.post(move("P", 7, 7), move("nobody", 0, 0))
    (error,) = wire.drain()
    assert (error["type"], error["code"], error["failures"][0]["index"]) == ("error", "actor_not_found", 1)
    assert site.get("/actors/P")["position"] == [7, 7]


def test_a_seq_that_does_not_rise_is_not_applied(new_site):
    site = new_site(ZONE_AND_BALL)
    wire = site.stream()
    for seq in (5, 5, 4):
        wire.post({"op": "move", "actor": "P", "by": [1, 0]}, seq=seq)
    assert [wire.receive().get("code") for _ in range(3)] == [None, "seq_repeated", "seq_repeated"]
    assert site.get("/actors/P")["position"] == [6, 5]


def test_no_tick_splits_a_batch_however_long(new_site):
    wire = new_site([ZONE_AND_BALL[0], ball("P", (50, 5))], clock="fixed", tick_rate=240).stream()
    asks = [{"op": "query", "query": {"type": "overlap", "actor": "P"}}] * 1000
    ticks, reply = wire.exchange(move("P", 5, 5), *asks, move("P", 50, 5))
    assert ticks == []
    assert {(result["tick"], result["hit"]) for result in reply["results"][1:-1]} == {(reply["tick"], True)}


def test_a_batch_sent_on_the_heels_of_the_hello_is_applied(new_site):
    wire = new_site(ZONE_AND_BALL).dial()
    wire.send({"type": "hello"})
    wire.post(*[move("P", 1, 1)] * 40_000, seq=1)
    assert [wire.receive()["type"] for _ in range(2)] == ["welcome", "reply"]


def test_packed_rays_come_back_with_the_names_of_what_they_hit(new_site):
    wire = new_site([ball("near", (3, 0)), ball("far", (0, 9))]).stream(encoding="binary")
    rays = RaycastMany(np.zeros((3, 2)), np.array([[1.0, 0], [0, 1], [-1, 0]]), np.array([100.0]))
    for _ in range(2):
        hits = wire.run(rays)[0]["rays"]
        assert hits["distance"].tolist() == [2, 8, np.inf]
        assert [wire.labels[label]["actor"] for label in hits["label"][:2]] == ["near", "far"]


def test_poses_follow_what_touches_the_watched(new_site, encoding):
    site = new_site([ball("eye", (0, 0), 10), ball("near", (5, 0)), ball("far", (50, 0))])
    wire = site.stream(encoding=encoding, watch={"actors": ["eye"]}, poses=True, every_tick=True)

    def seen(*commands):
        tick = wire.tick(*commands)
        return {pose["actor"]: pose["position"] for pose in tick.get("poses", [])}, tick.get("gone", [])

    assert seen() == ({"eye": [0, 0], "near": [5, 0]}, [])
    assert seen(move("far", 40, 0)) == ({}, [])
    assert seen(move("near", 6, 0), move("far", 0, 9)) == ({"near": [6, 0], "far": [0, 9]}, [])
    assert seen(move("near", 30, 0)) == ({}, ["near"])
    assert seen(despawn("far"), spawn(ball("far", (0, 8)))) == ({"far": [0, 8]}, [])
    assert seen(despawn("far")) == ({}, ["far"])


def test_a_large_tick_and_a_large_welcome_are_split(site_on, strict_server, encoding):
    site = site_on(strict_server, [ball(f"b{index}", (index / 100, 0), data="é" * 200) for index in range(30)])
    wire = site.stream(encoding=encoding, poses=True)
    site.batch({"op": "step"})
    tick, late = wire.receive(), site.stream(encoding=encoding)
    assert len(set(brief(tick))) == len(set(pairs(late.welcome["contacts"]))) == 30 * 29 // 2
    assert len(tick["poses"]) == 30
    for sizes in (wire.sizes, late.sizes):
        assert len(sizes) > 3
        assert max(sizes) <= 2**14


def test_a_binary_reader_is_told_to_forget_the_labels_of_what_is_long_gone(new_site):
    wire = new_site([ZONE_AND_BALL[0]]).stream(encoding="binary", stay_every=0)
    apart = {"position": [5, 5], "colliders": [{"channel": "Player", "shape": {"type": "point"}}]}
    for _ in range(18):
        assert len(wire.tick(*(spawn({"id": index, **apart}) for index in range(100)))["events"]) == 100
        assert len(wire.tick(*map(despawn, range(100)))["events"]) == 100
    assert len(wire.labels) < 18 * 100 // 2


def test_deleting_a_level_closes_its_streams(new_site):
    site = new_site()
    wire = site.stream()
    site.call("DELETE")
    assert wire.last_words()[1] == site.stream().last_words()[1] == 4404


@pytest.mark.parametrize("seed", range(2))
def test_every_reader_sees_the_part_that_it_watches_whenever_it_joins(new_site, seed):
    """The whole tick, as REST gives it, says what touches. Each reader's own account must agree with that."""
    chance, names, channels = random.Random(seed), "abcdefgh", ["Default", "Player", "Monster"]
    watches = [
        {},
        {"actors": ["a", "b"]},
        {"actors": ["b"]},
        {"groups": ["Monster"]},
        {"actors": ["c"], "groups": ["Player"]},
    ]
    site, readers = new_site(), []

    def key(event):
        return tuple((event[side]["actor"], event[side]["channel"]) for side in "ab")

    def is_watched(pair, watch):
        return not watch or any(
            actor in watch.get("actors", ()) or group in watch.get("groups", ()) for actor, group in pair
        )

    def command():
        name, place = chance.choice(names), (chance.uniform(0, 4), chance.uniform(0, 4))
        channel = chance.choice(channels)
        made, moved = spawn(ball(name, place, channel=channel)), move(name, *place)
        return chance.choice([made, made, moved, moved, despawn(name), change_channel(name, channel)])

    for number in range(60):
        site.batch(command(), command())
        if number % 5 == 0:
            watch = chance.choice(watches)
            wire = site.stream(watch=watch, encoding=chance.choice(["json", "binary"]), stay_every=0, every_tick=True)
            readers.append([wire, watch, set(map(key, wire.welcome["contacts"]))])
        if number % 3 == 0:
            reader = chance.choice(readers)
            reader[1] = chance.choice(watches)
            assert reader[0].run({"op": "watch", **reader[1]}) == [{}]
        touching = {key(event) for event in site.batch(command(), STEP)[-1]["events"] if event["type"] != "exit"}
        for wire, watch, entered in readers:
            for event in wire.receive()["events"]:
                assert (key(event) in entered) == (event["type"] == "exit")
                entered ^= {key(event)}
            assert entered == {pair for pair in touching if is_watched(pair, watch)}


def test_the_same_commands_give_the_same_bytes_in_any_process(site_on, server, keyed_server, encoding):
    """Each server has a hash seed of its own."""
    crowd = [ball(f"b{index}", (index % 7, index % 5), data={"n": index}) for index in range(30)]
    watch = {"actors": [actor["id"] for actor in crowd[::2]]}
    resend_buffers = []
    for host in (server, keyed_server):
        wire = site_on(host, crowd).stream(encoding=encoding, watch=watch, poses=True)
        wire.post(STEP, despawn("b4"), despawn("b9"), move("b2", 3, 3), STEP, seq=1)
        resend_buffers.append([wire.socket.recv() for _ in range(3)])
    assert resend_buffers[0] == resend_buffers[1]
