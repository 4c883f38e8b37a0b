"""A batch of one move takes a shortcut. Padded past the shortcut's length, the same text must fare the same."""

import json

import pytest

from tests.api.wire import STEP, ball, box, move

PROFILES = {"Default": {"collides_with": ["Default"], "blocked_by": ["Wall"]}, "Wall": {}}

FIELDS = [
    *(
        f'"actor":{name},"position":[1.5,2@]'
        for name in ('"7"', "7", "7.0", "true", '"other"', '"none"', '"a/b"', '""')
    ),
    *(f'"actor":"\\u0037","{name}":[-40,0.1@]' for name in ("position", "by", "offset", "to")),
    *(
        f'"actor":7,"position":[{number},3@]'
        for number in ("-0", "-0.0", "1e-320", "0.1e1", "1e30", "1e999", "NaN", '"1"', "true", "null", "01", "9" * 30)
    ),
    *(f'"actor":7,"by":{vector}' for vector in ("[]", "[1]", "[1,1]", "[1,1,1]", "[1,1,1,1]", "[1e30,0@]", "null")),
    *(
        f'"actor":7,"by":[0.25,0@],{rest}'
        for rest in (
            *(f'"rotation":{turn}' for turn in ("0", "1.25", "null", "true", "[0,3,0,4]", "[0,0,0,0]", "[0,0,1]")),
            *(f'"teleport":{flag}' for flag in ("true", "false", "null", "0")),
            *('"position":[3,3@]', '"position":[]', '"position":null', '"by":[0,1@]', '"scale":2', '"collider":"x"'),
        )
    ),
    '"actor":7,"rotation":0.5',
]
TEXTS = [
    *(f'{{"type":"batch","seq":#,"commands":[{{"op":"move",{fields}}}]}}' for fields in FIELDS),
    *(f'{{"commands":[{{{fields},"op":"move"}}]}}' for fields in FIELDS),
    *(
        f'{{{opening},"commands":[{{"op":"move","actor":7,"by":[0,1@]}}]}}'
        for opening in ('"seq":#.0', '"seq":1', '"seq":-1', f'"seq":{2**53}', '"seq":null', '"type":"hello"', '"x":1')
    ),
    '{"seq":#,"commands":[{"actor":7,"by":[0,1@]}]}',
]


def all_that_is_heard(site, role, dimensions, padding):
    stream, heard = site.stream(token=site.token(role, "ann") if role != "backend" else None), []
    for text in TEXTS:
        stream.seq += 1
        stream.send(text.replace("@", ",0" * (dimensions - 2)).replace("#", str(stream.seq)) + padding)
        answers = stream.drain()
        site.step()
        actor = site.get("/actors/7")
        heard.append(json.dumps([text, answers, stream.drain(), actor["position"], actor["rotation"]]))
    return heard


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("role", ["backend", "player", "viewer"])
def test_a_lone_move_fares_as_it_does_the_long_way(new_site, role, dimensions):
    rest = [0] * (dimensions - 2)
    actors = [ball(7, [0, 0, *rest], owner="ann"), ball("other", [2, 2, *rest])]
    actors.append(box("wall", [-5, 0, *rest], [2, 200, 200][:dimensions], "Wall"))
    short, long = (
        all_that_is_heard(new_site(actors, profiles=PROFILES, dimensions=dimensions), role, dimensions, padding)
        for padding in ("", " " * 2000)
    )
    assert short == long
    assert any("correction" in said for said in short) == (role != "viewer")


def test_lone_moves_count_against_a_players_quota_and_arrive(new_site):
    site = new_site([ball("hero", (0, 0), owner="ann")])
    ann = site.stream(token=site.token("player", "ann"))
    results = [ann.run({"op": "move", "actor": "hero", "by": [1, 0], "rotation": 0.5})[0] for _ in range(10)]
    assert [result.get("error", {}).get("status") for result in results] == [None] * 8 + [429] * 2
    assert (site.get("/actors/hero")["position"], site.get("/actors/hero")["rotation"]) == ([8, 0], 0.5)
    site.batch(STEP)
    assert ann.run(move("hero", 3, 4)) == [{}]


def test_text_that_is_not_utf_8_is_refused_and_the_stream_goes_on(new_site):
    stream = new_site([ball("hero", (0, 0))]).stream()
    stream.socket.send(b'{"commands":[{"op":"move","actor":"\xff","position":[1,1]}]}', text=True)
    assert [(said["type"], said["status"]) for said in stream.drain()] == [("error", 422)]
