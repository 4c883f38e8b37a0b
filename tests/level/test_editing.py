import json
import math

import numpy as np
import pytest

from hitpoint_protocol.actors import Actor
from hitpoint_protocol.commands import Despawn, MoveMany, Spawn
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.level.edits import Configure, PutCollider, RemoveCollider, RemoveProfile, SetProfiles
from tests.level.making import ball, box, events, hits, update
from tests.matching import matches

ORNATE = {
    "id": "héros 1",
    "position": [1.5, -2.0],
    "rotation": 7.0,
    "scale": 2.0,
    "data": {"hp": [1, 2]},
    "owner": "ada",
    "velocity": [1.0, 0.0],
    "lifetime": 4.0,
    "ignore": ["orc"],
    "character": {"up": [0.0, -1.0], "step_height": 0.5, "max_slope": 0.7},
    "colliders": [
        {"name": "body", "channel": "Player", "shape": {"type": "capsule", "radius": 0.1, "height": 0.7}, "data": 0},
        {
            "name": "cape",
            "channel": "Default",
            "shape": {"type": "polygon", "points": [[0, 0], [2, 0], [1, 1], [2, 2], [0, 2]]},
            "offset": [0.5, 0.0],
            "rotation": 0.1,
            "enabled": False,
        },
    ],
}


@pytest.fixture
def level():
    level = Level(2)
    level.spawn([box("pond", (0, 10), (0, 10)), ball("duck", (5, 5))])
    level.step()
    return level


def spawn(**fields):
    return {"op": "spawn", "actor": ball("new", (0, 0)) | fields}


def with_shape(**shape):
    return spawn(colliders=[{"shape": shape}])


@pytest.mark.parametrize(
    ("command", "code", "field"),
    [
        (spawn(id="duck"), "id_taken", "actor.id"),
        (spawn(colour="red"), "invalid_input", "actor.colour"),
        (spawn(position=[0, 0, 0]), "invalid_input", "actor.position"),
        (spawn(position=[2e9, 0]), "limit_exceeded", "actor.position"),
        (spawn(rotation=[0, 0, 0, 1]), "invalid_input", "actor.rotation"),
        (spawn(scale=1e8), "limit_exceeded", "actor.scale"),
        (spawn(velocity=[1, 2, 3]), "invalid_input", "actor.velocity"),
        (spawn(character={"up": [0, 0]}), "invalid_input", "actor.character.up"),
        (spawn(data="x" * 1024), "limit_exceeded", "actor.data"),
        (spawn(data=["\ud800"]), "invalid_input", "actor.data"),
        (spawn(colliders=[{"shape": {"type": "point"}}] * 2), "invalid_input", "actor.colliders[1].name"),
        (
            spawn(colliders=[{"shape": {"type": "point"}, "channel": "x"}]),
            "unknown_channel",
            "actor.colliders[0].channel",
        ),
        (with_shape(type="circle", radius=-1), "invalid_input", "actor.colliders[0].shape.radius"),
        (with_shape(type="sphere", radius=1), "invalid_input", "actor.colliders[0].shape.type"),
        ({"op": "move", "actor": "duck", "position": [math.nan, 0]}, "invalid_input", "position[0]"),
        ({"op": "move", "actor": "duck", "by": [1e9, 0]}, "limit_exceeded", "by"),
        ({"op": "move", "actor": "duck", "position": [9, 9], "scale": 1e9}, "limit_exceeded", "scale"),
        ({"op": "move", "actor": "goose", "by": [1, 0]}, "actor_not_found", None),
        (update("duck", "wing", enabled=False), "collider_not_found", None),
        (update("duck", "body", enabled=False, channel=9), "unknown_channel", "set.channel"),
        (update("duck", enabled=False, position=[1, 2, 3]), "invalid_input", "set.position"),
        (RemoveCollider(actor="duck", collider="body"), "last_collider", None),
        (RemoveProfile(channel="Default"), "channel_in_use", None),
        (RemoveProfile(channel="Wall"), "channel_not_found", None),
        (SetProfiles(profiles={"Wall": {"collides_with": ["Ghost"]}}), "unknown_channel", "Wall.collides_with[0]"),
        (SetProfiles(profiles={"Wall": {"order": 1}}), "order_taken", "Wall.order"),
        (SetProfiles(profiles={f"c{number}": {} for number in range(60)}), "limit_exceeded", "c59"),
        (Configure(set={"tick_rate": 241}), "limit_exceeded", "tick_rate"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(level, command, code, field):
    before = level.export()
    with pytest.raises(HitpointError) as refusal:
        level.apply(command)
    assert (refusal.value.code, next((error.field for error in refusal.value.errors), None)) == (code, field)
    assert level.export() == before
    assert events(level.step()) == [("stay", "pond", "duck")]


def test_a_list_of_actors_is_added_whole_or_not_at_all(level):
    with pytest.raises(HitpointError, match=r"\[1\]\.id"):
        level.spawn([ball("twin", (0, 0)), ball("twin", (0, 0))])
    assert level.find("twin") is None


@pytest.mark.parametrize("bad", [math.nan, math.inf, 2e9])
def test_moves_in_bulk_are_all_made_or_none(level, bad):
    with pytest.raises(HitpointError, match=r"positions\[1\]"):
        level.move_many(level.handles(), [[1, 1], [bad, 0]])
    assert level.actor("pond").position == (5, 5)


def test_packed_moves_fail_row_by_row_and_a_stale_handle_reaches_nobody(level):
    pond, duck = level.handles()
    level.despawn("duck")
    level.spawn([ball("heir", (7, 7))])
    result = level.apply(MoveMany(np.array([duck, 0, -1, 2**62, pond]), np.ones((5, 2))))
    assert [(row, error.code) for row, error in result["refused"]] == [(row, "stale_handle") for row in range(4)]
    assert (level.actor("heir").position, level.actor("pond").position) == ((7, 7), (1, 1))


def test_the_limit_on_colliders_counts_those_that_are_left():
    level = Level(2, limits=LevelLimits(max_colliders=1))
    level.spawn([ball("a", (0, 0))])
    for command in (spawn(), PutCollider(actor="a", collider={"name": "arm", "shape": {"type": "point"}})):
        with pytest.raises(HitpointError, match="max_colliders"):
            level.apply(command)
    level.despawn("a")
    assert level.apply(spawn()) == {}


def test_an_actor_reads_back_as_it_was_given_and_survives_a_level_file():
    level = Level(2, exit_margin=0.25)
    level.spawn([ORNATE])
    exported = json.loads(json.dumps(level.export()))
    assert exported["actors"] == [ORNATE]
    assert Level.from_spec(exported).export() == exported
    assert matches(ORNATE, level.actor("héros 1").to_json(), within=0)


def test_a_quaternion_is_normalised_once():
    level = Level(3)
    level.spawn([ball("top", (0, 0, 0), rotation=[1e200, 2e200, 3e200, 4e200])])
    assert level.actor("top").rotation == pytest.approx(np.array([1, 2, 3, 4]) / math.sqrt(30))
    assert Level.from_spec(level.export()).export() == level.export()


def test_pages_miss_and_repeat_nobody_while_actors_come_and_go():
    level, listed, after = Level(2), [], -1
    level.spawn([ball(str(number), (0, 0), channel=number % 2) for number in range(400)])
    while after is not None:
        page, after = level.actors("Player", after, 30)
        listed += [actor.id for actor in page]
        for actor in page:
            level.despawn(actor.id)
            level.despawn(str(int(actor.id) - 1))
    assert listed == [str(number) for number in range(1, 400, 2)]


def test_a_one_sided_pair_gets_a_warning_until_both_sides_agree(level):
    [warning] = level.apply(SetProfiles(profiles={"Wall": {"collides_with": ["Player"]}}))["warnings"]
    assert '"Player" doesn\'t list "Wall"' in warning
    both = {"Wall": {"collides_with": [1]}, "Player": {"collides_with": ["Wall", "Monster", "MonsterAttack"]}}
    assert level.apply(SetProfiles(profiles=both))["warnings"] == []


def test_a_star_takes_in_later_channels_up_to_the_last_order(level):
    level.apply(SetProfiles(profiles={"Late": {"order": 63, "collides_with": ["Default"]}}))
    level.spawn([ball("late", (1, 1), channel=63)])
    assert ("enter", "pond", "late") in events(level.step())
    assert hits(level, type="overlap", actor="pond", groups=["Late"]) == ["late"]


def test_a_removed_channel_leaves_the_lists_of_the_others(level):
    level.apply(RemoveProfile(channel="Monster"))
    assert level.profile("Player").collides_with == ["Default", "MonsterAttack"]


def test_a_change_to_a_copy_never_shows_in_its_original():
    original = Level(2, skin=0.5)
    original.spawn([ball(f"post-{x}", (3 * x, 0), static=True) for x in range(300)] + [ORNATE])
    original.step()
    before = original.export()
    copy = Level.from_spec({"actors": [ball("guest", (30, 0))]}, original=original)
    assert (copy.tick, copy.settings.skin) == (0, 0.5)
    assert ("enter", "post-10", "guest") in events(copy.step())
    copy.move("post-1", (500, 500))
    copy.despawn("post-2")
    copy.apply(update("héros 1", "cape", shape={"type": "point"}))
    assert original.export() == before
    ray = {"type": "raycast", "origin": [1.5, 0], "direction": [1, 0]}
    assert (hits(original, **ray), hits(copy, **ray)) == (["post-1"], ["post-3"])
    del original
    assert hits(copy, **ray) == ["post-3"]


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"static": True, "rotation": 0.5},
        {"rotation": [1, 2, 3, 4]},
        {"rotation": [0, 0, 0, 0]},
        {"rotation": 0},
        {"static": 1},
        *({"id": text} for text in ("a/b", ".", "", "x" * 129, "a\n", "a\x7f", "first")),
        *({"position": [x, 0, 0][:length]} for x in (1e9, -2e9, math.nan, "1", True) for length in (2, 3)),
        *({"colliders": [{"shape": {"type": "box", "size": [x, 1, 2][:n]}}]} for x in (0, -1, 2e7) for n in (2, 3)),
        *(
            {"colliders": [{"shape": {"type": kind, "radius": x}}]}
            for x in (0, -1, 6e6)
            for kind in ("circle", "sphere")
        ),
        *({"colliders": ball("", (0, 0), channel=channel)["colliders"]} for channel in ("Player", "player", "1", 1)),
    ],
)
def test_simple_actors_fare_the_same_by_the_short_cut_as_by_the_long_way(dimensions, fields):
    def outcome(spawn):
        level = Level(dimensions)
        try:
            spawn(level, [ball("first", (0,) * dimensions), ball("second", (1,) * dimensions) | fields])
        except HitpointError as error:
            return error.status, level.export()
        return level.step().events.tobytes(), level.export()

    with_data = outcome(lambda level, actors: level.spawn([actor | {"data": None} for actor in actors]))
    assert outcome(Level.spawn) == with_data


def test_spawns_and_despawns_in_a_row_each_succeed_or_fail_alone():
    level = Level(2, limits=LevelLimits(max_colliders=2))
    spawns = [Spawn(actor=ball(name, (0, 0))) for name in "aabc"]
    results = level.apply_all(spawns + [Despawn(actor=name) for name in "aac"])
    codes = [getattr(result, "code", None) for result in results]
    assert codes == [None, "id_taken", None, "limit_exceeded", None, "actor_not_found", "actor_not_found"]
    assert [actor["id"] for actor in level.export()["actors"]] == ["b"]


def test_a_copy_has_every_setting_of_its_original():
    original = Level(2, tick_rate=20, exit_margin=0.5, idle_timeout=100)
    assert Level.from_spec({}, original=original).settings == original.settings


def test_despawn_takes_what_spawn_gave_and_lists_of_ids():
    level = Level(2)
    handles = level.spawn([ball(name, (0, 0)) for name in "abcdef"])
    level.despawn(handles[:2], ["c", "d"], handles[4])
    assert [actor["id"] for actor in level.export()["actors"]] == ["f"]


def test_neither_a_slide_nor_a_fall_leads_to_a_state_that_would_be_refused_as_input():
    ramp = {
        "id": "ramp",
        "position": [1e9, 0],
        "rotation": -0.5,
        "colliders": [{"shape": {"type": "box", "size": [1000, 1]}}],
    }
    actors = [ramp, ball("hero", (1e9 - 5, 20), channel="Hero"), ball("stone", (-1e9, 0), acceleration=(1e9, 0))]
    level = Level(2, {"Default": {}, "Hero": {"blocked_by": ["Default"]}}, actors=actors)
    with pytest.raises(HitpointError, match="max_coordinate"):
        level.move("hero", (1e9, -400))
    for _ in range(70):
        level.step()
    again = Level.from_spec(level.export())
    assert (again.actor("hero").position, again.actor("stone").velocity) == ((1e9 - 5, 20), (1e9, 0))


def test_a_resting_collider_whose_profile_changes_does_not_find_itself_in_its_tree():
    level = Level(2, {"Few": {}, "Many": {}})
    level.spawn([ball(str(index), (10 * index, 0), channel="Few" if index < 3 else "Many") for index in range(100)])
    for _ in range(3):
        level.raycast_many(np.full((25_000, 2), 99), np.ones((25_000, 2)), 1)
        level.step()
    level.apply(SetProfiles(profiles={"Few": {"collides_with": ["Few"]}}))
    assert events(level.step()) == []


def test_a_change_to_a_whole_actor_keeps_all_that_its_colliders_have_of_their_own():
    colliders = [
        {"name": "ledge", "shape": {"type": "box", "size": [2, 1]}, "one_way": [0, 2], "offset": [3, 0], "data": 7},
        {"name": "off", "shape": {"type": "circle", "radius": 1}, "enabled": False, "channel": "Monster"},
        {"name": "wedge", "shape": {"type": "polygon", "points": [[0, 0], [1, 0], [0, 1]]}, "rotation": 0.5},
        {"name": "knob", "shape": {"type": "circle", "radius": 1}},
    ]
    level = Level(2, actors=[{"id": "A", "position": [0, 0], "colliders": colliders}])
    before = level.actor("A").colliders
    for change in ({"data": 1}, {"enabled": False}, {"enabled": True}, {"static": True}, {"owner": "ann", "public": 2}):
        level.apply(update("A", **change))
        level.step()
        after = level.actor("A")
        assert after.colliders == before and {name: getattr(after, name) for name in change} == change
    everything = level.query({"type": "overlap", "shape": {"type": "circle", "radius": 9}, "position": [0, 0]})
    assert sorted((hit.collider, hit.data) for hit in everything.hits) == [("knob", 1), ("ledge", 1), ("wedge", 1)]


@pytest.mark.parametrize("field", ["data", "public"])
@pytest.mark.parametrize("value", [math.nan, [1, math.inf], {"hp": [math.nan]}], ids=["bare", "list", "nested"])
def test_a_number_that_json_lacks_is_refused_by_its_field_whichever_model_was_built_first(field, value):
    Actor.model_rebuild()
    with pytest.raises(HitpointError) as refusal:
        Level(2).spawn([ball("a", (0, 0), **{field: value})])
    assert [error.field for error in refusal.value.errors] == [f"[0].{field}"]
