"""The state machine of random edits, with a channel that is a sensor with occluders."""

from itertools import combinations

import pytest
import shapely
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule, run_state_machine_as_test

from hitpoint_server.level.edits import SetProfiles
from tests.level.test_against_brute_force import Edits, channels, colliders, figure, placed, points

SENSOR = "a"


class EditsInSight(Edits):
    """The model doesn't say exactly what is seen. It holds that events balance, and that a clear line is seen."""

    def __init__(self):
        super().__init__()
        self.occluders = []

    @initialize(crowd=st.lists(st.tuples(points, colliders), min_size=5, max_size=5))
    def start_with_a_crowd(self, crowd):
        self.edit_sight(["b", "c"], 0, 0)
        for actor, (position, collider) in zip("ABCDE", crowd, strict=True):
            self.spawn(actor=actor, position=position, rotation=0.0, static=False, parts={"body": collider})
        for actor, channel, radius, x in (("F", SENSOR, 40.0, -9), ("G", "b", 1.0, -7)):
            collider = {
                "shape": {"type": "circle", "radius": radius},
                "channel": channel,
                "offset": (0, 0),
                "rotation": 0,
            }
            self.spawn(actor=actor, position=(x, 1), rotation=0.0, static=False, parts={"body": collider})
        self.step(1)

    @rule(occluders=st.lists(channels, unique=True), peek=st.sampled_from([0, 1]), linger=st.sampled_from([0, 0.04]))
    def edit_sight(self, occluders, peek, linger):
        self.occluders = occluders
        sight = {"sensor": True, "occluded_by": occluders, "peek": peek, "linger": linger}
        self.level.apply(SetProfiles(profiles={SENSOR: sight}))

    def figure_of(self, side):
        return figure(self.things[side[0]].fields, self.things[side[0]].colliders[side[1]])

    def may_be_hidden(self, pair):
        """Whether an occluder comes near the line from a sensor among the two to the other's centre."""
        for own, other in (pair, pair[::-1]):
            actor, collider = self.things[own[0]].fields, self.things[own[0]].colliders[own[1]]
            if collider["channel"] == SENSOR:
                eye = placed(collider["offset"], actor["rotation"], actor["scale"], actor["position"])
                line = shapely.MultiPoint([eye, self.figure_of(other)[0].centroid]).convex_hull
                for name, thing in self.things.items():
                    for part, each in thing.colliders.items():
                        if name != own[0] and (name, part) != other and each["channel"] in self.occluders:
                            core, radius = self.figure_of((name, part))
                            if line.distance(core) <= radius + 0.01:
                                return True
        return False

    def check_events(self, events):
        occluded = [event for event in events if event.get("reason") == "occluded"]
        assert all(event["type"] == "exit" for event in events[: len(occluded)])
        for event in occluded:
            pair = tuple((event[side]["actor"], event[side]["collider"]) for side in "ab")
            assert self.ending(pair) is None and self.may_be_hidden(pair)
            del self.open[pair]
        EditsInSight.exits += len(occluded)
        super().check_events([event for event in events if event not in occluded])

    def check_contacts(self):
        sides = [(actor, name) for actor, thing in self.things.items() for name in thing.colliders]
        touching = [pair for pair in combinations(sides, 2) if self.obstacle(*pair) is None]
        shown = set(map(frozenset, self.open))
        assert {frozenset(pair) for pair in touching if not self.may_be_hidden(pair)} <= shown
        assert shown <= set(map(frozenset, touching))
        assert len(shown) == self.level.counts()["contacts"]


@pytest.mark.parametrize("examples", [15, pytest.param(2000, marks=pytest.mark.long)])
def test_events_balance_under_occlusion(examples):
    EditsInSight.exits = 0
    chosen = settings(
        max_examples=examples,
        stateful_step_count=60,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(EditsInSight, settings=chosen)
    assert EditsInSight.exits > 0
