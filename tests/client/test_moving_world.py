"""The fields of a world that moves get through both encodings, a restart and a recording."""

import pytest
from pytest import approx

from hitpoint_client import Client, Conflict
from tests.level.movement.stage import PROFILES, SKIN, box, hero
from tests.recording.replaying import printed, replay
from tests.storage.forking import ForkedServer

LEDGE = box("ledge", (-2, 2), (-0.1, 0), channel="Wall", carries=False)
LEDGE["colliders"][0]["one_way"] = [0, 1]
ACTORS = [
    LEDGE,
    box("floor", (-9, 9), (-3, -2), channel="Wall", pushes=False),
    box("press", (-1, 1), (2, 3), channel="Wall"),
    hero((0, 0.5), character={"snap_distance": 0.25}, bounce={"restitution": 0.25, "friction": 2}),
]


def _create(client, **settings):
    return client.create_level(dimensions=2, clock="manual", profiles=PROFILES, actors=ACTORS, **settings)


def _drop_and_crush(stream):
    landing = stream.move("hero", by=(0, -5), drop=True).result()
    assert (landing.position, landing.ground.actor) == (approx((0, -1.5 + SKIN)), "floor")
    stream.move("press", by=(0, -3.5))
    assert [(crush.actor, crush.by) for crush in stream.advance().crushed] == [("hero", "press")]


@pytest.mark.parametrize("encoding", ["json", "binary"])
def test_a_drop_a_crush_and_a_lack_of_room_reach_a_stream(server, encoding):
    with Client(server.url) as client:
        level = _create(client)
        with level.stream(encoding=encoding) as stream:
            _drop_and_crush(stream)
            stream.update("press", collider="body", shape={"type": "box", "size": [18, 1]})
            with pytest.raises(Conflict, match="no way out"):
                stream.move("hero", scale=1.2).result()
        level.delete()


def test_they_outlast_a_restart_and_so_does_a_push_out(tmp_path):
    with ForkedServer(store=f"sqlite:///{tmp_path / 'levels.db'}") as server:
        with Client(server.url) as client:
            level = _create(client, id="world")
            buried = box("buried", (4, 5), (-2.25, -1.25), channel="Hero")
            level.add(buried)
            level.step()
            before = [actor.to_json() for actor in level.actors()]
        assert server.stop() == 0
        server.start()
        with Client(server.url) as client:
            level = client.level("world")
            assert level.actor("buried").info().position == approx((4.5, -1.5 + SKIN))
            level.step()
            assert [actor.to_json() for actor in level.actors()] == before
    ledge, floor, _, walker, _ = before
    assert (ledge["carries"], ledge["colliders"][0]["one_way"], floor["pushes"]) == (False, [0, 1], False)
    assert (walker["character"]["snap_distance"], walker["bounce"]) == (0.25, {"restitution": 0.25, "friction": 2})


def test_a_recording_replays_them(tmp_path):
    with ForkedServer(recordings=tmp_path) as server, Client(server.url) as client:
        level = _create(client, record=True)
        with level.stream() as stream:
            _drop_and_crush(stream)
        level.delete()
    code, output = replay(next(tmp_path.glob("*.hpr")), "--tick", 1)
    assert (code, printed(output, "crushed")) == (0, [(1, {"actor": "hero", "by": "press"})])
