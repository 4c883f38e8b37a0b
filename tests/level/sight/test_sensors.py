"""Sensors that don't see through walls."""

import numpy as np
import pytest
import shapely

from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.level.edits import Configure, RemoveProfile, SetProfiles
from tests.level.sight.scenes import actor, at, ball, news, yard


def test_a_contact_enters_in_sight_lingers_and_exits_with_its_last_point(dimensions):
    level = yard(dimensions)
    assert (news(level), level.counts()["contacts"], len(level.contacts().events)) == ([], 0, 0)
    assert level.query({"type": "explain", "a": "eye", "b": "orc"}).pairs[0].code == "occluded"
    level.move("orc", at(dimensions, 0, 10))
    assert news(level) == ["enter"]
    assert level.query({"type": "explain", "a": "eye", "b": "orc"}).hit
    level.move("orc", at(dimensions, 10, 0))
    stays = [level.step().describe() for _ in range(15)]
    assert [event["type"] for (event,) in stays] == ["stay"] * 15
    level.move("orc", at(dimensions, 20, 0))
    (ending,) = level.step().describe()
    assert (ending["reason"], ending["point"]) == ("occluded", stays[-1][0]["point"])
    level.despawn("orc")
    assert news(level) == []


@pytest.mark.parametrize("history_seconds", [0, 1])
@pytest.mark.parametrize(
    "opening",
    [
        lambda dimensions: {"op": "move", "actor": "wall", "position": at(dimensions, 5, 50)},
        lambda dimensions: {"op": "move", "actor": "wall", "rotation": 1.57 if dimensions == 2 else [0, 0, 1, 1]},
        lambda _: {"op": "move", "actor": "wall", "scale": 0.01},
        lambda _: {"op": "update", "actor": "wall", "set": {"enabled": False}},
        lambda _: {"op": "update", "actor": "wall", "collider": "body", "set": {"channel": "Glass"}},
        lambda _: {"op": "despawn", "actor": "wall"},
        lambda _: SetProfiles(profiles={"Wall": {"enabled": False}}),
    ],
)
def test_scenery_stops_hiding_as_soon_as_it_changes(dimensions, opening, history_seconds):
    level = yard(dimensions)
    level.apply(Configure(set={"history_seconds": history_seconds}))
    level.apply(SetProfiles(profiles={"Glass": {}}))
    line = {"type": "polyline", "points": [[0, -20], [0, 20]]}
    sheet = {"type": "mesh", "vertices": [[0, -20, -20], [0, -20, 20], [0, 20, 0]], "triangles": [[0, 1, 2]]}
    level.apply(
        {"op": "update", "actor": "wall", "collider": "body", "set": {"shape": line if dimensions == 2 else sheet}}
    )
    level.move("wall", at(dimensions, 5, 3))
    assert [news(level) for _ in range(3)] == [[], [], []]
    level.apply(opening(dimensions))
    assert news(level) == ["enter"]


def test_a_door_that_opens_shows_what_stood_still_behind_it(dimensions):
    level = yard(dimensions, linger=0)
    assert [news(level) for _ in range(3)] == [[], [], []]
    level.move("wall", at(dimensions, 5, 20))
    assert [news(level) for _ in range(3)] == [["enter"], ["stay"], ["stay"]]
    level.move("wall", at(dimensions, 5, 0))
    assert [news(level) for _ in range(2)] == [["occluded"], []]


@pytest.mark.parametrize(("peek", "events"), [(0, []), (1.5, []), (2.5, ["enter"])])
def test_peek_sees_what_an_eye_that_far_to_the_side_would(dimensions, peek, events):
    """A line from the orc's edge at (10, 9.5) over the wall's corner at (4, 5) passes 1.6 from the eye."""
    level = yard(dimensions, peek=peek)
    level.move("orc", at(dimensions, 10, 8.88))
    assert news(level) == events


def test_a_sensor_with_nothing_in_range_has_no_events(dimensions):
    level = yard(dimensions)
    level.move("orc", at(dimensions, 0, 100))
    assert [news(level), news(level)] == [[], []]
    level.move("orc", at(dimensions, 0, 10))
    assert news(level) == ["enter"]


def test_an_eye_cannot_peek_through_the_wall_beside_it():
    level = yard(2, peek=3)
    level.despawn("wall")
    level.spawn([actor("fence", [0, 0], "Wall", {"type": "polyline", "points": [[-50, 1], [50, 1]]})])
    level.move("orc", [30, 2])
    assert news(level) == []


def test_a_wall_does_not_hide_itself_and_an_actor_does_not_blind_its_own_sensor(dimensions):
    level = yard(dimensions, collides_with=["Body", "Wall"], occluded_by=["*"])
    level.apply(SetProfiles(profiles={"Wall": {"collides_with": ["View"]}}))
    eyes = {"name": "eyes", "channel": "View", "shape": ball(dimensions, 50)}
    level.despawn("eye")
    level.spawn(
        [
            {
                "id": "eye",
                "position": at(dimensions, 0, 0),
                "colliders": [{"channel": "Body", "shape": ball(dimensions, 1)}, eyes],
            }
        ]
    )
    assert [{event[side]["actor"] for side in "ab"} for event in level.step().describe()] == [{"eye", "wall"}]


def test_changing_the_profile_keeps_events_balanced(dimensions):
    level = yard(dimensions, linger=0)
    assert news(level) == []
    level.apply(SetProfiles(profiles={"View": {"occluded_by": []}}))
    assert [news(level), news(level)] == [["enter"], ["stay"]]
    level.apply(SetProfiles(profiles={"View": {"occluded_by": ["Wall"]}}))
    assert [news(level), news(level)] == [["occluded"], []]
    level.despawn("wall")
    level.apply(RemoveProfile(channel="Wall"))
    assert (level.profile("View").occluded_by, news(level)) == ([], ["enter"])


def test_a_copy_and_a_level_file_keep_the_fields_of_sight(dimensions):
    level = yard(dimensions, peek=0.5, linger=2)
    for twin in (Level.from_spec({}, original=level), Level.from_spec(level.export())):
        assert (twin.profile("View"), news(twin)) == (level.profile("View"), [])


def test_a_pickup_with_occluders_goes_to_the_first_that_it_sees(dimensions):
    level = yard(dimensions)
    level.apply({"op": "update", "actor": "eye", "set": {"despawn_on_enter": True}})
    level.spawn([actor("elf", at(dimensions, 12, 0), "Body", ball(dimensions, 0.5))])
    assert (news(level), news(level), level.counts()["actors"]) == ([], [], 4)
    level.despawn("wall")
    tick = level.step()
    assert (len(tick.events), [it.message for it in tick.despawned]) == (1, [{"actor": "eye", "reason": "hit"}])
    assert news(level) == ["removed"]


def test_out_of_budget_a_view_keeps_what_it_had_and_gains_nothing_unseen(dimensions):
    level = yard(dimensions, LevelLimits(max_part_tests=100), linger=0)
    level.move("orc", at(dimensions, 0, 10))
    assert news(level) == ["enter"]
    level.spawn([actor(n, at(dimensions, 10 + n, 0), "Body", ball(dimensions, 0.4)) for n in range(30)])
    level.spawn([actor("elf", at(dimensions, 0, -10), "Body", ball(dimensions, 0.4))])
    ticks = [level.step() for _ in range(20)]
    assert {tick.overloaded_by for tick in ticks} == {level.overloaded_by} == {"max_part_tests"}
    events = [(event["type"], event["b"]["actor"]) for tick in ticks for event in tick.describe()]
    assert events.count(("stay", "orc")) == 20
    assert set(events) == {("stay", "orc"), ("enter", "elf"), ("stay", "elf")}


@pytest.mark.parametrize(
    ("profile", "field", "code"),
    [
        ({"occluded_by": ["Wall"]}, "profiles.View.occluded_by", "invalid_input"),
        ({"sensor": True, "occluded_by": ["Wall", "Wal"]}, "profiles.View.occluded_by[1]", "unknown_channel"),
        ({"sensor": True, "peek": -1}, "profiles.View.peek", "invalid_input"),
        ({"sensor": True, "peek": 1e300}, "profiles.View.peek", "limit_exceeded"),
    ],
)
def test_a_bad_field_of_sight_is_refused_by_name(profile, field, code):
    with pytest.raises(InvalidInput) as refused:
        Level(2, {"Wall": {}, "View": profile})
    assert (refused.value.errors[0].field, refused.value.code) == (field, code)


def test_a_profile_with_occluders_stays_a_sensor():
    with pytest.raises(InvalidInput, match="only a sensor"):
        yard(2).apply(SetProfiles(profiles={"View": {"sensor": False}}))


@pytest.mark.parametrize("seed", range(12))
def test_two_players_who_round_a_corner_never_pop_in(dimensions, seed):
    """Each draws itself where it will be in 100 ms, and the other where the latest tick has it.

    A crowd out of their way spreads the tests over ticks, as in a full match.
    """
    speed, lag, radius, rng = 6, 6, 0.4, np.random.default_rng(seed)
    level = yard(dimensions, peek=speed * (lag / 60 + 1 / 12))
    level.despawn("eye", "orc")
    level.spawn([actor(n, at(dimensions, 500, n / 10), "Body", ball(dimensions, 1)) for n in range(200)])
    level.spawn([actor("crowd", at(dimensions, 500, 0), "View", ball(dimensions, 50))])
    gaps, ways, headings = rng.uniform(0.5, 1.5, 2), rng.uniform(6, 9, 2), np.array([[0, 1], [-1, 0]])
    starts = np.array([[4 - gaps[0], 5 - ways[0]], [4 + ways[1], 5 + gaps[1]]])
    parts = [
        {"channel": "Body", "shape": ball(dimensions, radius)},
        {"name": "eyes", "channel": "View", "shape": ball(dimensions, 50)},
    ]
    handles = level.spawn({"id": f"p{n}", "position": at(dimensions, *starts[n]), "colliders": parts} for n in (0, 1))
    wall, told, drawn = shapely.box(4, -5, 6, 5), [], []
    for tick in range(80):
        places, predicted = (starts + headings * speed * when / 60 for when in (tick, tick + lag))
        level.move_many(handles, [at(dimensions, *place) for place in places])
        sides = [event[side] for event in level.step().describe() for side in "ab"]
        told.append([{"actor": f"p{n}", "collider": "eyes", "channel": "View"} in sides for n in (0, 1)])
        rims = [shapely.Point(places[1 - n]).buffer(radius).exterior.coords for n in (0, 1)]
        drawn.append(
            [not wall.intersects(shapely.linestrings([[predicted[n], it] for it in rims[n]])).all() for n in (0, 1)]
        )
    told, drawn = np.array(told), np.array(drawn)
    assert not told[0].any() and drawn[-1].all()
    assert (told | ~drawn).all()
