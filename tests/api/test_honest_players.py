"""A player that only plays loses no move: not to a fast screen, a slow level, a stalled link or a pause."""

import pytest

from tests.api.wire import ball

NUDGE = {"op": "move", "actor": "hero", "by": [1, 0]}


@pytest.mark.parametrize(
    ("moves", "level"),
    [
        pytest.param(18, {}, id="60 a second through a stall of 300 ms"),
        pytest.param(300, {}, id="60 a second through a stall of 5 s"),
        pytest.param(1800, {}, id="360 a second through a stall of 5 s"),
        pytest.param(144, {"tick_rate": 15}, id="144 on a slow level"),
        pytest.param(360, {"tick_rate": 1}, id="360 on the slowest"),
        pytest.param(20, {"paused": True}, id="20 on a paused level"),
    ],
)
def test_moves_that_come_all_at_once_are_all_made(new_site, encoding, moves, level):
    site = new_site([ball("hero", (0, 0), owner="ann")], clock="fixed", **level)
    ann = site.stream(token=site.token("player", "ann"), encoding=encoding)
    for _ in range(moves):
        ann.post(NUDGE)
    assert ann.drain() == []
    assert site.get("/actors/hero")["position"] == [moves, 0]
