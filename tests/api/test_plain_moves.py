"""Batches of plain moves have a fast decoder. With a field that it doesn't know, left empty, they fare the same."""

import json

import pytest

from hitpoint_server.level.movement.plain_moves import read_plain_batch
from tests.api.wire import STEP, ball, box, move

LONG_WAY = '"scale":null,'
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
LONE = [
    *(f'{{"type":"batch","seq":#,"commands":[{{"op":"move",{fields}}}]}}' for fields in FIELDS),
    *(f'{{"commands":[{{{fields},"op":"move"}}]}}' for fields in FIELDS),
    *(
        f'{{{opening},"commands":[{{"op":"move","actor":7,"by":[0,1@]}}]}}'
        for opening in ('"seq":#.0', '"seq":1', '"seq":-1', f'"seq":{2**53}', '"seq":null', '"type":"hello"', '"x":1')
    ),
    '{"seq":#,"commands":[{"actor":7,"by":[0,1@]}]}',
]
FIRST, LAST, AND_STEP = (
    '{"op":"move","actor":"other","by":[0,0.5@]}',
    '{"op":"move","actor":7,"by":[-1,0@]}',
    ',{"op":"step"}',
)
SEVERAL = [
    *(
        f'{{{opening}"commands":[{FIRST},{{"op":"move",{fields}}},{LAST}{ending}]}}'
        for fields in FIELDS
        for opening, ending in (('"seq":#,', ""), ('"seq":#,', AND_STEP), ("", ""))
    ),
    *(
        f'{{"seq":#,"commands":[{FIRST}{rest}]}}'
        for rest in (AND_STEP, AND_STEP * 2, f"{AND_STEP},{LAST}", ',{"op":"step","x":1}', ',{"op":"step","op":"move"}')
    ),
]


@pytest.fixture(scope="module")
def server(start_server):
    return start_server(max_player_messages=100_000, max_batch_commands=4)


def all_that_is_heard(site, role, dimensions, texts, first_field):
    stream, heard = site.stream(token=site.token(role, "ann") if role != "backend" else None), []
    for text in texts:
        stream.seq += 1
        sent = (
            text.replace('"actor":7,', '"actor":"7",', 1)
            .replace("@", ",0" * (dimensions - 2))
            .replace("#", str(stream.seq))
        )
        stream.send(sent.replace("[{", "[{" + first_field, 1))
        answers = stream.drain()
        site.step()
        actor = site.get("/actors/7")
        heard.append(json.dumps([text, answers, stream.drain(), actor["position"], actor["rotation"]]))
    return heard


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("role", ["backend", "player", "viewer"])
@pytest.mark.parametrize("texts", [LONE, SEVERAL], ids=["lone", "several"])
def test_plain_moves_fare_as_they_do_the_long_way(new_site, texts, role, dimensions):
    rest = [0] * (dimensions - 2)
    actors = [ball(7, [0, 0, *rest], owner="ann"), ball("other", [2, 2, *rest])]
    actors.append(box("wall", [-5, 0, *rest], [2, 200, 200][:dimensions], "Wall"))
    short, long = (
        all_that_is_heard(new_site(actors, profiles=PROFILES, dimensions=dimensions), role, dimensions, texts, field)
        for field in (" " * len(LONG_WAY), LONG_WAY)
    )
    assert short == long
    assert any("correction" in said for said in short) == (role != "viewer")


def test_only_the_plain_text_takes_the_fast_decoder():
    text = '{"commands":[{%s"op":"move","actor":"7","by":[0,1]}]}'
    assert read_plain_batch((text % "").encode()) is not None
    assert read_plain_batch((text % LONG_WAY).encode()) is None


def test_plain_moves_count_against_the_limit_on_commands(new_site):
    site = new_site([ball("hero", (0, 0))])
    stream = site.stream()
    assert stream.run(*[move("hero", 2, 2)] * 3, STEP) == [{}, {}, {}, {"tick": 1}]
    _, refusal = stream.exchange(*[move("hero", 5, 5)] * 4, STEP)
    assert "max_batch_commands is 4" in refusal["detail"]
    assert site.get("/actors/hero")["position"] == [2, 2]


def test_deep_nesting_ahead_of_the_op_is_refused_and_the_stream_goes_on(new_site):
    stream = new_site([ball("hero", (0, 0))]).stream()
    stream.send('{"commands":[{"actor":%s,"op":"move"}]}' % ("[" * 50_000 + "]" * 50_000))
    assert [(said["type"], said["status"]) for said in stream.drain()] == [("error", 422)]


def test_text_that_is_not_utf_8_fails_the_connection(new_site):
    stream = new_site([ball("hero", (0, 0))]).stream()
    stream.socket.send(b'{"commands":[{"op":"move","actor":"\xff","position":[1,1]}]}', text=True)
    assert stream.last_words()[1] == 1007
