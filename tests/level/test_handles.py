"""A handle stands for one actor or one collider, and never for one of each."""

import numpy as np
import pytest

from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_server.level import Level
from tests.api.wire import Site
from tests.level.making import ball

CIRCLE = {"type": "circle", "radius": 1}
ANN = {"id": "ann", "position": [0, 0], "colliders": [{"name": name, "shape": CIRCLE} for name in ("body", "head")]}
BOB = ball("bob", (5, 0))


def test_actors_and_colliders_never_share_a_handle_however_slots_are_reused():
    level, actors, colliders = Level(2), set(), set()
    for _ in range(20):
        actors.update(level.spawn([ANN, BOB]).tolist())
        colliders.update(part.handle for name in ("ann", "bob") for part in level.actor(name).colliders)
        level.despawn("ann", "bob")
        level.step()
    assert (len(actors), len(colliders), actors & colliders) == (40, 60, set())
    assert all(0 < handle < 2**53 for handle in actors | colliders)


def test_a_colliders_handle_moves_and_removes_no_actor():
    level = Level(2)
    level.spawn([ANN, BOB])
    before = level.export()
    for part in level.actor("ann").colliders:
        with pytest.raises(HitpointError, match=r"handles\[0\]: this is the handle of a collider"):
            level.move_many(np.array([part.handle]), np.array([[9.0, 9.0]]))
        with pytest.raises(HitpointError, match="no actor has the handle"):
            level.despawn(part.handle)
        assert level.id_of(part.handle) is None
    assert level.export() == before


@pytest.mark.parametrize("of_colliders", [False, True])
def test_on_a_stream_a_handle_of_the_wrong_kind_fails_alone(server, of_colliders):
    site = Site(server, [ANN, BOB])
    head, bob = site.get("/actors/ann")["colliders"][1]["handle"], site.get("/actors/bob")["handle"]
    moves = MoveMany(np.array([head, bob]), np.array([[0.0, 2.0], [7.0, 7.0]]), colliders=of_colliders)
    (result,) = site.stream(encoding="binary").run(moves)
    assert result["refused_count"] == 1
    assert site.get("/actors/bob")["position"] == ([5, 0] if of_colliders else [7, 7])
    assert site.get("/actors/ann")["colliders"][1]["offset"] == ([0, 2] if of_colliders else [0, 0])
    site.close()
