"""Batches wait in a level's input queue for its next tick, and nobody can tell."""

import pytest

from hitpoint_protocol.frames import encode_batch
from tests.api.wire import ball, box, move

PROFILES = {"Default": {"blocked_by": ["Wall"]}, "Wall": {}}
NUDGE = {"op": "move", "actor": "hero", "by": [1, 0]}


@pytest.fixture
def site(new_site):
    actors = [
        ball("hero", (0, 0), owner="ann"),
        ball("orc", (0, 9), owner="bob"),
        box("wall", (-5, 0), (2, 40), "Wall"),
    ]
    return new_site(actors, profiles=PROFILES, clock="fixed", tick_rate=2)


@pytest.fixture
def ann(site, encoding):
    return site.stream(token=site.token("player", "ann"), encoding=encoding, every_tick=True)


def post_for_an_ack(wire, seq, *commands):
    if wire.binary:
        wire.send(encode_batch(commands, seq, 2, reply=False))
    else:
        wire.send({"type": "batch", "seq": seq, "reply": False, "commands": commands})


def until_read(wire):
    assert wire.socket.ping().wait(30)


def up_to_the_ack(wire, seq):
    messages = [wire.receive()]
    while messages[-1].get("ack") != seq:
        messages.append(wire.receive())
    return messages


def test_a_request_sees_the_moves_that_were_sent_before_it(site, ann):
    for x in range(1, 6):
        ann.post(NUDGE)
        until_read(ann)
        assert site.get("/actors/hero")["position"] == [x, 0]


def test_a_tick_acknowledges_moves_and_only_one_with_something_to_say_gets_a_reply(site, ann):
    for seq, command in enumerate([NUDGE, move("hero", -9, 0), move("orc", 0, 0), NUDGE, NUDGE], 1):
        post_for_an_ack(ann, seq, command)
    blocked, refused = (message for message in up_to_the_ack(ann, 5) if message["type"] != "tick")
    assert (blocked["seq"], blocked["results"][0]["correction"]["seq"]) == (2, 2)
    assert (refused["seq"], refused["results"][0]["error"]["code"]) == (3, "not_owner")
    assert site.get("/actors/hero")["position"] == pytest.approx([-1, 0], abs=0.002)


def test_moves_that_are_applied_together_keep_their_own_senders(site, ann):
    bob = site.stream(token=site.token("player", "bob"), every_tick=True)
    for wire, seq, name in ((ann, 7, "hero"), (bob, 40, "orc")):
        post_for_an_ack(wire, seq, {"op": "move", "actor": name, "by": [-9, 0]})
        post_for_an_ack(wire, seq + 1, {"op": "move", "actor": name, "by": [1, 0]})
    for wire, seq, name in ((ann, 7, "hero"), (bob, 40, "orc")):
        corrections = [it for message in up_to_the_ack(wire, seq + 1) for it in message.get("corrections", [])]
        assert [(it["actor"], it["seq"]) for it in corrections] == [(name, seq)]


def test_a_pause_answers_what_was_waiting_for_a_tick(site, ann):
    post_for_an_ack(ann, 1, NUDGE)
    until_read(ann)
    site.call("PATCH", "", {"paused": True})
    post_for_an_ack(ann, 2, NUDGE)
    ann.seq = 2
    assert [seq for message in ann.drain() if (seq := message.get("seq") or message.get("ack"))] == [1, 2]


def test_a_move_that_is_sent_again_after_a_resume_is_made_once(site, ann, encoding):
    post_for_an_ack(ann, 1, NUDGE)
    until_read(ann)
    ann.cut()
    resume = {"stream": ann.welcome["stream"], "tick": ann.welcome["tick"]}
    again = site.stream(token=site.token("player", "ann"), encoding=encoding, resume=resume)
    for seq in (1, 2):
        post_for_an_ack(again, seq, NUDGE)
    assert {message["type"] for message in up_to_the_ack(again, 2)} == {"tick"}
    assert site.get("/actors/hero")["position"] == [2, 0]


def test_moves_sent_just_before_a_close_are_made(site, ann):
    ann.post(NUDGE)
    ann.socket.close(4000)
    assert site.get("/actors/hero")["position"] == [1, 0]
