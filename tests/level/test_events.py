import pytest

from hitpoint_server import Level
from hitpoint_server.level.edits import Configure, PutCollider, RemoveCollider, SetProfiles
from tests.level.making import ball, box, events, update

ENTER, STAY = [("enter", "pond", "duck")], [("stay", "pond", "duck")]


def exits(reason):
    return [("exit", "pond", "duck", reason)]


@pytest.fixture
def level():
    level = Level(2)
    level.spawn([box("pond", (0, 10), (0, 10), channel="Monster", data={"wet": True})])
    level.spawn([ball("duck", (5, 5), channel="Player")])
    assert events(level.step()) == ENTER
    return level


def only_event(*actors):
    level = Level(len(actors[0]["position"]))
    level.spawn(actors)
    [event] = level.step().describe()
    return event


@pytest.mark.parametrize("removed", [["duck"], ["pond"], ["duck", "pond"]])
def test_removing_a_touching_actor_sends_one_exit_that_names_both_sides(level, removed):
    for actor in removed:
        level.despawn(actor)
    [event] = level.step().describe()
    assert (event["type"], event["reason"]) == ("exit", "removed")
    assert event["a"] == {"actor": "pond", "collider": "body", "channel": "Monster", "data": {"wet": True}}
    assert event["b"] == {"actor": "duck", "collider": "body", "channel": "Player"}
    assert events(level.step()) == []


def test_a_profile_edit_ends_and_restarts_a_contact_though_nothing_moves(level):
    level.apply(SetProfiles(profiles={"Player": {"collides_with": []}}))
    assert events(level.step()) == exits("filtered")
    level.apply(SetProfiles(profiles={"Player": {"collides_with": ["Monster"]}}))
    assert events(level.step()) == ENTER


@pytest.mark.parametrize(
    "switch",
    [
        lambda on: update("duck", enabled=on),
        lambda on: update("duck", "body", enabled=on),
        lambda on: SetProfiles(profiles={"Monster": {"enabled": on}}),
    ],
)
def test_disabling_ends_a_contact_and_enabling_during_a_pause_restarts_it(level, switch):
    level.apply(switch(False))
    assert events(level.step()) == exits("disabled")
    level.apply(Configure(set={"paused": True}))
    level.apply(switch(True))
    level.apply(Configure(set={"paused": False}))
    assert events(level.step()) == ENTER


def test_resizing_ends_a_contact_only_when_the_shapes_part(level):
    level.apply(update("pond", "body", shape={"type": "box", "size": [6, 6]}))
    assert events(level.step()) == STAY
    level.apply(update("pond", "body", shape={"type": "box", "size": [3, 3]}, offset=[-3.5, -3.5]))
    assert events(level.step()) == exits("separated")


def test_standing_still_gives_only_stays(level):
    assert all(events(level.step()) == STAY for _ in range(1000))
    level.move("duck", (5.1, 5))
    assert events(level.step()) == STAY


def test_each_event_comes_on_the_tick_of_its_move():
    level, seen = Level(2), []
    level.spawn([box("pond", (0, 10), (0, 10)), ball("duck", (20, 5))])
    for x in (20, 5, 5, 5, 20):
        level.move("duck", (x, 5))
        seen.append(events(level.step()))
    assert seen == [[], ENTER, STAY, STAY, exits("separated")]


def test_a_capsule_that_crosses_a_box_enters_and_exits_once():
    level, seen = Level(3), []
    capsule = {"shape": {"type": "capsule", "radius": 0.4, "height": 1.8}}
    level.spawn([box("crate", *[(-1, 1)] * 3), {"id": "hero", "position": [-3, 0, 0], "colliders": [capsule]}])
    for step in range(25):
        level.move("hero", (-3 + step / 4, 0, 0))
        seen += [(event[0], -3 + step / 4) for event in events(level.step()) if event[0] != "stay"]
    assert seen == [("enter", -1.25), ("exit", 1.5)]


def test_boxes_that_only_touch_do_not_flicker():
    level = Level(2)
    level.spawn([box("pond", (0, 1), (0, 1)), box("duck", (1, 2), (0, 1))])
    [event] = level.step().describe()
    assert (event["type"], event["depth"], event["point"]) == ("enter", 0, [1, 0.5])
    for _ in range(99):
        level.move("duck", by=(0, 1))
        level.move("duck", by=(0, -1))
        assert events(level.step()) == STAY


def test_circles_that_never_move_enter():
    assert only_event(ball("a", (0, 0)), ball("b", (1.5, 0)))["depth"] == 0.5


def test_a_circle_inside_a_box_leaves_by_the_nearest_side():
    event = only_event(box("pond", (0, 10), (0, 10)), ball("duck", (3, 5)))
    assert (event["depth"], event["normal"]) == (4, [-1, 0])


@pytest.mark.parametrize("order", [1, -1])
def test_the_point_does_not_depend_on_who_came_first(order):
    event = only_event(*[ball("large", (0, 0, 0), 3), ball("small", (3, 0, 0))][::order])
    assert (event["depth"], event["point"]) == (1, [2.5, 0, 0])


def test_contacts_are_exact_far_from_the_origin():
    level = Level(2)
    handles = level.spawn([ball("a", (1e7, 0), 0.5), ball("b", (1e7 + 1.25, 0), 0.5)])
    assert events(level.step()) == []
    level.move_many(handles[1:], [[1e7 + 0.75, 0]])
    assert level.step().events["depth"].tolist() == [0.25]


def test_a_capsule_with_no_middle_is_a_ball():
    capsule = {
        "id": "a",
        "position": [0, 0, 0],
        "colliders": [{"shape": {"type": "capsule", "radius": 1, "height": 2}}],
    }
    assert only_event(capsule, ball("b", (1.5, 0, 0)))["depth"] == 0.5


def square(name, left, kind):
    outline = {"type": "polygon", "points": [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]}
    shape = outline if kind == "polygon" else {"type": "box", "size": [1, 1], "axis_aligned": kind == "aligned"}
    return {"id": name, "position": [left + 0.5, 0.5], "colliders": [{"shape": shape}]}


@pytest.mark.parametrize("first", ["box", "aligned", "polygon"])
@pytest.mark.parametrize("second", ["box", "aligned", "polygon"])
def test_squares_side_by_side_touch_however_they_are_written(first, second):
    assert only_event(square("a", 0, first), square("b", 1, second))["depth"] == 0


def test_exit_margin_keeps_a_contact_across_a_small_gap(level):
    level.apply(Configure(set={"exit_margin": 0.1}))
    seen = []
    for x in (10.99, 11.01, 10.99, 11.01, 11.2):
        level.move("duck", (x, 5))
        seen += level.step().describe()
    assert [event["type"] for event in seen] == ["stay"] * 4 + ["exit"]
    assert (seen[1]["depth"], *seen[1]["point"]) == pytest.approx((-0.01, 10.005, 5))
    level.move("duck", (11.01, 5))
    assert events(level.step()) == []


def test_narrowing_exit_margin_ends_the_contacts_that_it_held(level):
    level.apply(Configure(set={"exit_margin": 1}))
    level.move("duck", (11.5, 5))
    assert events(level.step()) == STAY
    level.apply(Configure(set={"exit_margin": 0}))
    assert events(level.step()) == exits("separated")


def test_an_id_made_again_in_one_tick_starts_a_new_contact(level):
    level.despawn("duck")
    level.spawn([ball("duck", (5, 5), channel="Player")])
    assert events(level.step()) == exits("removed") + ENTER


def test_a_change_of_channel_starts_a_new_contact(level):
    level.apply(update("duck", "body", channel="Default"))
    tick = level.step()
    assert events(tick) == exits("filtered") + ENTER
    assert [event["b"]["channel"] for event in tick.describe()] == ["Player", "Default"]


def test_editing_data_keeps_the_contact_and_the_exit_has_the_new_data(level):
    level.apply(update("pond", data="dry"))
    assert events(level.step()) == STAY
    level.move("duck", (50, 5))
    assert level.step().describe()[0]["a"]["data"] == "dry"


def test_each_collider_of_an_actor_has_its_own_contact(level):
    level.apply(PutCollider(actor="duck", collider={"name": "beak", "shape": {"type": "point"}, "offset": [1, 0]}))
    assert [(e["type"], e["b"]["collider"]) for e in level.step().describe()] == [("enter", "beak"), ("stay", "body")]
    level.apply(RemoveCollider(actor="duck", collider="body"))
    assert [(e["type"], e["b"]["collider"]) for e in level.step().describe()] == [("exit", "body"), ("stay", "beak")]


def test_a_tick_keeps_its_names_long_after_their_slots_are_reused(level):
    held = level.step()
    level.despawn("duck")
    for number in range(200):
        level.spawn([ball(f"gull-{number}", (5, 5))])
        level.step()
        level.despawn(f"gull-{number}")
    assert events(held) == STAY
