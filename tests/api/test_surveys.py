import math
from base64 import b64decode

import numpy as np
import pytest

from hitpoint_protocol.frames import EVENT, POSE
from hitpoint_protocol.surveys import SurveyResult
from tests.api.wire import STEP, ZONE_AND_BALL, ball, box, despawn, move, spawn

SURVEY = {"op": "survey"}


class Picture:
    """What a tool would draw, kept up to date by surveys alone."""

    def __init__(self, site):
        self.wire, self.colliders, self.poses = site.stream(), {}, {}

    def update(self, *commands):
        dimensions = self.wire.welcome["dimensions"]
        self.last = last = SurveyResult.model_validate(self.wire.run(*commands, SURVEY)[-1])
        for label in last.removed:
            del self.colliders[label], self.poses[label]
        self.colliders |= {collider.label: collider for collider in last.colliders}
        self.moved = np.frombuffer(b64decode(last.poses), POSE[dimensions])
        self.poses |= {pose["actor"]: pose for pose in self.moved}
        self.contacts = np.frombuffer(b64decode(last.contacts), EVENT[dimensions])
        assert self.poses.keys() == self.colliders.keys()
        return {each.actor: self.poses[label]["position"].tolist() for label, each in self.colliders.items()}

    def of(self, actor):
        return next((each, self.poses[label]) for label, each in self.colliders.items() if each.actor == actor)


@pytest.mark.parametrize("history_seconds", [0, 1])
def test_surveys_follow_spawns_moves_and_removals_with_or_without_ticks(new_site, history_seconds):
    picture = Picture(new_site(ZONE_AND_BALL, history_seconds=history_seconds))
    assert picture.update() == {"Z": [5, 5], "P": [5, 5]}
    assert picture.last.first
    assert picture.update(move("P", 6, 5)) == {"Z": [5, 5], "P": [6, 5]}
    assert not picture.last.first
    assert picture.update(move("P", 7, 5), STEP, STEP, STEP) == {"Z": [5, 5], "P": [7, 5]}
    assert picture.update(despawn("P"), spawn(ball("Q", (1, 2)))) == {"Z": [5, 5], "Q": [1, 2]}
    assert picture.update(despawn("Q"), STEP, spawn(ball("Q", (3, 4)))) == {"Z": [5, 5], "Q": [3, 4]}


def test_what_stands_still_is_not_told_again(new_site):
    picture = Picture(new_site(ZONE_AND_BALL))
    picture.update(STEP)
    picture.update(move("P", 6, 5), STEP)
    assert picture.moved["actor"].tolist() == [picture.of("P")[0].label]
    assert picture.last.colliders == picture.last.removed == []


def test_an_edit_replaces_the_collider(new_site):
    picture = Picture(new_site(ZONE_AND_BALL))
    picture.update()
    edit = {"shape": {"type": "circle", "radius": 3}, "channel": "Monster"}
    picture.update({"op": "update", "actor": "P", "collider": "body", "set": edit})
    picture.update({"op": "update", "actor": "P", "set": {"enabled": False, "static": True}})
    told, _ = picture.of("P")
    assert (told.shape.radius, told.channel, told.order, told.enabled, told.static) == (3, "Monster", 2, False, True)
    assert len(picture.colliders) == 2


def test_a_pose_is_the_colliders_own_in_the_level(new_site):
    arm = box("arm", (10, 0), (1, 1), rotation=math.pi / 2, scale=2)
    arm["colliders"][0] |= {"offset": [3, 0], "rotation": 0.25}
    picture = Picture(new_site([arm]))
    assert picture.update()["arm"] == pytest.approx([10, 6])
    assert picture.of("arm")[1][["rotation", "scale"]].tolist() == pytest.approx((math.pi / 2 + 0.25, 2))
    assert picture.update(STEP, move("arm", 0, 1, collider="body"))["arm"] == pytest.approx([8, 0])


def test_contacts_go_by_the_same_labels(new_site):
    picture = Picture(new_site([ball("a", (0, 0, 0)), ball("b", (0, 0, 1.5))], dimensions=3))
    picture.update(STEP)
    (contact,) = picture.contacts
    assert {contact["label_a"], contact["label_b"]} == set(picture.colliders)
    assert contact["point"].tolist() == [0, 0, 0.75]


def test_a_large_level_comes_in_installments_that_miss_nothing(new_site):
    picture = Picture(new_site([ball(str(n), (3 * n, 0)) for n in range(2500)]))
    assert len(picture.update()) == 2000
    assert picture.last.more
    places = picture.update(move("0", 0, 9), move("2499", 5, 9), despawn("2498"), STEP)
    assert (len(places), places["0"], places["2499"], picture.last.more) == (2499, [0, 9], [5, 9], False)


def test_a_survey_whose_answer_would_be_lost_is_refused(new_site):
    site = new_site(ZONE_AND_BALL)
    wire = site.stream()
    wire.post(SURVEY)
    assert "has a `seq`" in wire.receive()["detail"]
    first, second = wire.run(SURVEY, SURVEY)
    assert len(first["colliders"]) == 2
    assert "no other survey" in second["error"]["detail"]
    assert "over a stream" in site.batch(SURVEY)[0]["error"]["detail"]


def test_a_level_tells_how_long_its_ticks_take(new_site):
    site = new_site(ZONE_AND_BALL)
    assert site.get()["tick_seconds"] == 0
    site.step()
    assert site.get()["tick_seconds"] > 0
