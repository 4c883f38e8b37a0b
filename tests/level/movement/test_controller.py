"""Expected values are from the formulas of constant acceleration."""

import math

import pytest
from pytest import approx

from hitpoint_protocol.errors import Conflict, InvalidInput
from hitpoint_server import Level
from hitpoint_server.level.edits import RemoveCollider, RemoveProfile
from tests.level.making import ball, hits, update
from tests.level.movement.driving import NEAR, PROFILES, Course, block, capsule, crouch, walker

pytestmark = pytest.mark.parametrize("dimensions", [2, 3])
DUCT = ("roof", (2, 6), (1.1, 1.3))


def test_a_walk_goes_at_its_speed_and_makes_no_corrections(dimensions):
    course = Course(dimensions, ("wall", (9, 10), (0, 5)))
    course.press(60, 1)
    assert (course.x, course.feet) == approx((6, 0), abs=NEAR)
    assert course.state["velocity"] == course.vector(6)
    assert course.state["ground"] == {"actor": "floor", "collider": "body", "normal": course.vector(0, 1)}
    for _ in range(60):
        course.press(1, 1)
        assert not course.tick.corrections
    assert (course.x, course.state["velocity"][0]) == approx((8.6, 0), abs=NEAR)
    shown = course.level.actor("ann")
    assert (shown.n, list(shown.position), shown.ground.actor) == (120, course.state["position"], "floor")


def test_with_no_gravity_it_goes_any_way_and_no_faster_on_a_diagonal(dimensions):
    course = Course(dimensions, floor=False, controller={"gravity": 0})
    course.press(60, 3, 4)
    assert (course.x, course.feet) == approx((3.6, 4.801))
    course.press(60, -0.5)
    assert course.x == approx(0.6)


def test_acceleration_and_air_control(dimensions):
    course = Course(dimensions, controller={"acceleration": 12, "air_control": 0.25})
    course.press(15, 1)
    assert course.state["velocity"][0] == approx(3)
    course.press(1, 1, jump=True)
    course.press(20, -1)
    assert course.state["velocity"][0] == approx(3.2 - 1)


@pytest.mark.parametrize("tick_rate", [20, 120])
def test_a_jump_rises_as_high_at_any_tick_rate(dimensions, tick_rate):
    course = Course(dimensions, settings={"tick_rate": tick_rate})
    heights = course.press(1, jump=True) + course.press(tick_rate)
    assert (max(heights), heights[-1]) == approx((7**2 / 40, 0), abs=NEAR)


def test_letting_go_cuts_a_jump_short(dimensions):
    course = Course(dimensions, controller={"jump_cut": 0.5})
    heights = course.press(6, jump=True) + course.press(60)
    assert max(heights) == approx(0.6 + 2.5**2 / 40, abs=0.005)


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (6, False)])
def test_a_jump_just_past_a_ledge_counts_for_the_coyote_time(dimensions, late, jumps):
    course = Course(dimensions, ("ledge", (-5, 1), (-1, 0)), floor=False, controller={"coyote_time": 0.1})
    while course.state["ground"]:
        course.press(1, 1)
    course.press(late, 1)
    course.press(1, 1, jump=True)
    assert (course.state["velocity"][1] > 0) == jumps


def test_a_fall_stops_speeding_up(dimensions):
    course = Course(dimensions, floor=False, controller={"max_fall_speed": 10})
    heights = course.press(60)
    assert heights[-2] - heights[-1] == approx(10 / 60)


def test_a_jump_on_a_moving_platform_lands_where_it_left(dimensions):
    platform = block(dimensions, "cart", (-2, 2), (-1, 0), velocity=[3, 0, 0][:dimensions])
    course = Course(dimensions, platform, floor=False)
    course.press(10)
    lead = course.x - course.level.actor("cart").position[0]
    assert max(course.press(1, jump=True) + course.press(70)) > 1
    assert course.x - course.level.actor("cart").position[0] == approx(lead, abs=1e-6)


def test_yaw_turns_it_about_up(dimensions):
    course = Course(dimensions)
    for yaw in (0.5, -3, 7, 12345.678):
        course.press(1, yaw=yaw)
        course.press(1)
        turned = yaw if dimensions == 2 else [0, math.sin(yaw / 2), 0, math.cos(yaw / 2)]
        assert course.state["rotation"] == approx(turned, abs=1e-15)


def test_it_jumps_through_a_one_way_ledge_and_drops_back(dimensions):
    ledge = block(dimensions, "ledge", (-2, 2), (0.99, 1), static=True)
    ledge["colliders"][0]["one_way"] = [0, 1, 0][:dimensions]
    course = Course(dimensions, ledge, feet=1)
    assert course.press(10)[-1] == approx(1, abs=NEAR)
    assert (course.press(1, drop=True) + course.press(40))[-1] == approx(0, abs=NEAR)
    assert (course.press(1, jump=True) + course.press(60))[-1] == approx(1, abs=NEAR)


def test_a_crouch_fits_a_duct_and_lasts_until_there_is_room_to_stand(dimensions):
    course = Course(dimensions, DUCT, controller={"stances": {"crouch": crouch(dimensions)}})
    course.press(60, 1)
    assert course.x < 2
    start = course.x
    course.press(40, 1, stance="crouch")
    assert course.x == approx(start + 2)
    at_the_head = {"type": "overlap", "shape": {"type": "point"}, "groups": ["Player"]}
    assert hits(course.level, **at_the_head, position=course.vector(course.x, 1.6)) == []
    course.press(10, jump=True)
    assert (course.state["stance"], course.feet < 0.11) == ("crouch", True)
    course.press(90, 1)
    assert course.state["stance"] is None
    assert hits(course.level, **at_the_head, position=course.vector(course.x, 1.6)) == ["ann"]


def test_a_crouched_actor_is_exported_and_copied_with_the_colliders_that_it_was_given(dimensions):
    course = Course(dimensions, DUCT, controller={"stances": {"crouch": crouch(dimensions)}})
    course.press(80, 1, stance="crouch")
    course.level.apply(update("ann", data={"health": 3}))
    assert course.level.actor("ann").colliders[0].shape.height == 1.8
    for twin in (Level.from_spec(course.level.export()), Level.from_spec({}, original=course.level)):
        for tick in range(90):
            twin.input("ann", course.vector(1))
            (state,) = twin.step().states
            assert tick > 0 or (state["stance"], state["position"][0]) == ("crouch", approx(4.05))
        assert (state["stance"], twin.actor("ann").colliders[0].shape.height) == (None, 1.8)


def test_a_ladder_is_climbed_only_while_it_is_touched(dimensions):
    ladder = block(dimensions, "ladder", (2, 3), (0, 4), channel="Ladder", static=True)
    course = Course(dimensions, ladder, controller={"stances": {"climb": {"gravity": 0, "within": ["Ladder"]}}})
    assert max(course.press(20, 0, 1, stance="climb")) == approx(0, abs=NEAR)
    course.press(25, 1)
    assert course.press(30, 0, 1, stance="climb")[-1] == approx(3, abs=NEAR)
    assert course.press(30, stance="climb")[-1] == approx(3, abs=NEAR)
    assert max(course.press(200, 0, 1, stance="climb")) == approx(4.1 + 6**2 / 40, abs=NEAR)


def test_an_impulse_launches_it_or_knocks_it_back(dimensions):
    course = Course(dimensions, controller={"braking": 10})
    course.level.apply({"op": "impulse", "actor": "ann", "velocity": course.vector(0, 10)})
    assert max(course.press(70)) == approx(2.5, abs=NEAR)
    course.level.apply({"op": "impulse", "actor": "ann", "velocity": course.vector(-5)})
    course.press(60)
    assert (course.x, course.state["velocity"][0]) == approx((-1.25, 0), abs=0.05)


def test_an_impulse_adds_to_the_flight_of_an_actor_with_no_controller(dimensions):
    level, ahead = Level(dimensions), [1, 0, 0][:dimensions]
    level.spawn(ball("rock", [0] * dimensions))
    for _ in range(2):
        level.apply({"op": "impulse", "actor": "rock", "velocity": ahead})
    level.step()
    assert level.actor("rock").position[0] == approx(2 / 60)


def test_edits_of_its_colliders_its_controller_and_the_profiles_take_effect(dimensions):
    course = Course(dimensions, DUCT, ("wall", (20, 21), (0, 5)))
    course.level.apply(update("ann", "body", shape=capsule(1), offset=course.vector(0, -0.4)))
    course.level.apply(update("ann", controller={"speed": 12}))
    course.press(120, 1)
    assert course.x == approx(19.6, abs=NEAR)
    course.level.apply(update("ann", ignore=["wall"]))
    course.press(10, 1)
    assert course.x == approx(21.6, abs=NEAR)
    course.level.apply(update("ann", controller=None))
    assert course.level.step().states == []
    assert course.level.actor("ann").position[0] == course.x


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"controller": {"speed": -1}}, "controller.speed"),
        ({"controller": {"speed": 1e300}}, "controller.speed"),
        ({"controller": {"stances": {"up": {"within": ["Rope"]}}}}, "controller.stances.up.within[0]"),
        ({"controller": {"stances": {"low": {"colliders": {"hat": {}}}}}}, "controller.stances.low.colliders.hat"),
        ({"stance": "prone"}, "stance"),
        ({"bounce": {}}, "bounce"),
    ],
)
def test_a_bad_controller_is_refused_by_name(dimensions, fields, field):
    with pytest.raises(InvalidInput) as refusal:
        Level(dimensions, PROFILES).spawn(walker(dimensions, **fields))
    assert refusal.value.errors[0].field == f"[0].{field}"


def test_what_a_stance_names_cant_be_removed(dimensions):
    course = Course(dimensions, controller={"stances": {"crouch": crouch(dimensions) | {"within": ["Ladder"]}}})
    for edit, code in [
        (RemoveProfile(channel="Ladder"), "channel_in_use"),
        (RemoveCollider(actor="ann", collider="body"), "collider_in_use"),
    ]:
        with pytest.raises(Conflict) as refusal:
            course.level.apply(edit)
        assert refusal.value.code == code
