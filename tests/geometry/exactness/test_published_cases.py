"""Cases from the suites of Parry, Jolt, Box2D, FCL and libccd, asked of a `Level` as a game would ask them."""

import json
from pathlib import Path

import pytest

from hitpoint_server import Level

FILE = Path(__file__).parents[4] / "shared" / "vectors" / "vectors.json"
CASES = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else []

pytestmark = pytest.mark.skipif(not CASES, reason="the published cases are not at ../shared/vectors/vectors.json")


def _cases(*operations):
    return [pytest.param(case, id=case["id"]) for case in CASES if case["op"] in operations]


def _level_with(case, *sides):
    level = Level(dimensions=case["dim"])
    for side in sides:
        pose = {field: case[side][field] for field in ("position", "rotation")}
        level.spawn([{"id": side, **pose, "colliders": [{"shape": case[side]["shape"]}]}])
    return level


def _check(expected, hits):
    assert bool(hits) == expected["hit"]
    for field in expected.keys() & {"depth", "distance", "normal"}:
        tolerance = 1e-3 if field == "normal" else expected["tolerance"]
        assert hits[0][field] == pytest.approx(expected[field], abs=tolerance), field


@pytest.mark.parametrize("case", _cases("overlap", "raycast", "sweep"))
def test_a_query_gives_the_published_answer(case):
    result = _level_with(case, "b").query({"type": case["op"], **case["a"]})
    _check(case["expect"], [hit.model_dump() for hit in result.hits])


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize("case", _cases("overlap"))
def test_a_tick_gives_the_published_contact(case, order):
    level = _level_with(case, *order)
    hits = [
        {"depth": event["depth"], "normal": event["normal"] * (1 if event["actor_a"] == level.handle_of("a") else -1)}
        for event in level.step().events
    ]
    _check(case["expect"], hits)
