"""Batches wait in a level's input queue for its next tick, and nobody can tell."""

import pytest

from hitpoint_protocol.frames import encode_batch
from hitpoint_protocol.frames.layout import Tag, section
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


@pytest.mark.parametrize("second", [{"seq": 2, "commands": 5}, {"seq": 1, "commands": [NUDGE]}])
def test_a_refusal_never_overtakes_the_answer_to_an_earlier_batch(ann, second):
    post_for_an_ack(ann, 1, move("nobody", 0, 0))
    ann.send(second)
    ann.seq = 2
    assert [message["type"] for message in ann.drain() if message["type"] != "tick"] == ["reply", "error"]


def test_no_ack_follows_a_later_reply(ann):
    post_for_an_ack(ann, 1, NUDGE)
    ann.seq = 1
    ann.run(NUDGE)
    assert "ack" not in ann.receive()


def test_moves_that_came_before_a_tokens_end_are_made(new_site):
    site = new_site([ball("hero", (0, 0), owner="ann")], clock="fixed", tick_rate=1)
    wire = site.stream(token=site.token("player", "ann", expires_in=0.6))
    wire.post(NUDGE)
    assert wire.last_words()[1] == 4401
    assert site.get("/actors/hero")["position"] == [1, 0]


@pytest.mark.parametrize("bad", [{"by": [1e300, 0]}, {"teleport": True}, {"by": "far"}])
def test_replaying_the_batches_after_a_corrections_seq_ends_where_the_actor_is(site, ann, bad):
    for seq, command in enumerate([NUDGE, NUDGE | bad, NUDGE, NUDGE], 1):
        post_for_an_ack(ann, seq, command)
    (correction,) = (it for message in up_to_the_ack(ann, 4) for it in message.get("corrections", []))
    assert correction["position"][0] + 4 - correction["seq"] == site.get("/actors/hero")["position"][0] == 3


def test_a_players_other_stream_is_told_the_correction_without_its_seq(site, ann):
    site.stream(token=site.token("player", "ann")).run(move("hero", -9, 0))
    while "corrections" not in (tick := ann.receive()):
        pass
    assert "seq" not in tick["corrections"][0]


def test_half_an_emoji_fails_its_own_command_alone(site, encoding):
    text = b'[{"op":"signal","actor":"hero","data":"\\ud83d"},{"op":"move","actor":"hero","by":[1,0]}]'
    wire = site.stream(encoding=encoding)
    wire.send(
        encode_batch([], 1, 2) + section(Tag.COMMANDS, text)
        if wire.binary
        else f'{{"seq":1,"commands":{text.decode()}}}'
    )
    refused, moved = wire.receive()["results"]
    assert (refused["error"]["status"], moved) == (422, {})
