"""A level is edited at random, and each tick is compared with a model that tests every pair."""

import math
from dataclasses import dataclass, field
from itertools import combinations, count

import numpy as np
import pytest
import shapely
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from hitpoint_server import Level
from hitpoint_server.level.edits import PutCollider, RemoveCollider, SetProfiles
from tests.level.making import update

CHANNELS = ["a", "b", "c"]
GRAZE = 1e-9

halves = st.integers(-6, 6).map(lambda steps: steps / 2)
points = st.tuples(halves, halves)
sizes = st.sampled_from([0.5, 1.0, 3.0, 40.0])
angles = st.sampled_from([0.0, 0.0, 0.5, math.pi / 2])
channels = st.sampled_from(CHANNELS)
shapes = st.one_of(
    st.builds(dict, type=st.just("circle"), radius=sizes),
    st.builds(dict, type=st.just("box"), size=st.tuples(sizes, sizes)),
    st.builds(dict, type=st.just("segment"), start=points, end=points),
    st.just({"type": "point"}),
)
colliders = st.builds(dict, shape=shapes, channel=channels, offset=st.just((0, 0)) | points, rotation=angles)
names = st.sampled_from(["body", "arm"])
ids = st.sampled_from("ABCDEFG")
picks = st.integers(0, 100)


@dataclass
class Thing:
    fields: dict
    colliders: dict = field(default_factory=dict)


def placed(point, rotation, scale, position):
    cos, sin = math.cos(rotation) * scale, math.sin(rotation) * scale
    return (position[0] + point[0] * cos - point[1] * sin, position[1] + point[0] * sin + point[1] * cos)


def figure(actor, collider):
    """A core, and a radius around it."""
    shape = collider["shape"]
    width, height = shape.get("size", (0, 0))
    corners = [(x * width / 2, y * height / 2) for x in (-1, 1) for y in (-1, 1)]
    local = [shape["start"], shape["end"]] if shape["type"] == "segment" else corners
    mounted = [placed(point, collider["rotation"], 1, collider["offset"]) for point in local]
    world = [placed(point, actor["rotation"], actor["scale"], actor["position"]) for point in mounted]
    return shapely.MultiPoint(world).convex_hull, shape.get("radius", 0) * actor["scale"]


class Edits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.profiles = {name: {"enabled": True, "collides_with": list(CHANNELS)} for name in CHANNELS}
        self.level = Level(2, self.profiles)
        self.things, self.open, self.serials = {}, {}, count()

    def pick(self, number):
        return sorted(self.things)[number % len(self.things)]

    def pick_collider(self, number):
        pairs = [(actor, name) for actor in sorted(self.things) for name in self.things[actor].colliders]
        return pairs[number % len(pairs)]

    def fresh(self, collider):
        return {"enabled": True, **collider, "serial": next(self.serials), "restarts": 0}

    @rule(
        actor=ids,
        position=points,
        rotation=angles,
        static=st.booleans(),
        parts=st.dictionaries(names, colliders, min_size=1),
    )
    def spawn(self, actor, position, rotation, static, parts):
        if actor in self.things:
            self.level.despawn(actor)
        fields = {
            "position": position,
            "rotation": rotation,
            "scale": 1,
            "static": static,
            "enabled": True,
            "ignore": [],
        }
        self.level.spawn([{"id": actor, **fields, "colliders": [{"name": n, **part} for n, part in parts.items()]}])
        self.things[actor] = Thing(fields, {name: self.fresh(part) for name, part in parts.items()})

    @precondition(lambda self: self.things)
    @rule(number=picks)
    def despawn(self, number):
        self.level.despawn(self.pick(number))
        del self.things[self.pick(number)]

    @precondition(lambda self: self.things)
    @rule(number=picks, position=points, rotation=st.none() | angles, in_bulk=st.booleans())
    def move(self, number, position, rotation, in_bulk):
        actor = self.pick(number)
        if in_bulk:
            self.level.move_many([self.level.handle_of(actor)], [position], None if rotation is None else [rotation])
        else:
            self.level.move(actor, position, rotation=rotation)
        self.things[actor].fields |= {"position": position} | ({} if rotation is None else {"rotation": rotation})

    @precondition(lambda self: self.things)
    @rule(number=picks, offset=points, rotation=angles)
    def move_collider(self, number, offset, rotation):
        actor, name = self.pick_collider(number)
        self.level.move(actor, collider=name, offset=offset, rotation=rotation)
        self.things[actor].colliders[name] |= {"offset": offset, "rotation": rotation}

    @precondition(lambda self: self.things)
    @rule(
        number=picks,
        change=st.fixed_dictionaries(
            {},
            optional={
                "enabled": st.booleans(),
                "static": st.booleans(),
                "scale": st.sampled_from([0.5, 1.0, 2.0]),
                "position": points,
                "ignore": st.lists(ids, max_size=2),
                "data": picks,
            },
        ),
    )
    def edit_actor(self, number, change):
        self.level.apply(update(self.pick(number), **change))
        self.things[self.pick(number)].fields |= change

    @precondition(lambda self: self.things)
    @rule(
        number=picks,
        change=st.fixed_dictionaries({}, optional={"enabled": st.booleans(), "shape": shapes, "channel": channels}),
    )
    def edit_collider(self, number, change):
        actor, name = self.pick_collider(number)
        self.level.apply(update(actor, name, **change))
        self.change_collider(self.things[actor].colliders[name], change)

    @precondition(lambda self: self.things)
    @rule(number=picks, name=names, collider=colliders)
    def put_collider(self, number, name, collider):
        self.level.apply(PutCollider(actor=self.pick(number), collider={"name": name, **collider}))
        own = self.things[self.pick(number)].colliders
        self.change_collider(own.setdefault(name, self.fresh(collider)), {"enabled": True, **collider})

    @precondition(lambda self: self.things)
    @rule(number=picks)
    def remove_collider(self, number):
        actor, name = self.pick_collider(number)
        if len(self.things[actor].colliders) > 1:
            self.level.apply(RemoveCollider(actor=actor, collider=name))
            del self.things[actor].colliders[name]

    @rule(
        channel=channels,
        enabled=st.sampled_from([True, True, False]),
        others=st.lists(channels, unique=True, min_size=1),
    )
    def edit_profile(self, channel, enabled, others):
        self.profiles[channel] = {"enabled": enabled, "collides_with": others}
        self.level.apply(SetProfiles(profiles={channel: self.profiles[channel]}))

    @rule()
    def cast_enough_rays_to_build_a_tree(self):
        self.level.raycast_many(np.full((25_000, 2), 99), np.ones((25_000, 2)), 1)

    @rule()
    def carry_on_in_a_copy(self):
        self.level, self.open = Level.from_spec({}, original=self.level), {}

    @rule(repeats=st.integers(1, 2))
    def step(self, repeats):
        for _ in range(repeats):
            self.check_events(self.level.step().describe())
            self.check_contacts()

    def teardown(self):
        self.step(1)

    def change_collider(self, collider, change):
        collider["restarts"] += change.get("channel", collider["channel"]) != collider["channel"]
        collider |= change

    def life_of(self, side):
        collider = self.things.get(side[0], Thing({})).colliders.get(side[1])
        return collider and (collider["serial"], collider["restarts"])

    def obstacle(self, a, b):
        actors, own = [self.things[side[0]].fields for side in (a, b)], [self.things[i].colliders[n] for i, n in (a, b)]
        profiles = [self.profiles[collider["channel"]] for collider in own]
        if not all(thing["enabled"] for thing in (*actors, *own, *profiles)):
            return "disabled"
        listed = own[0]["channel"] in profiles[1]["collides_with"] and own[1]["channel"] in profiles[0]["collides_with"]
        ignored = a[0] == b[0] or a[0] in actors[1]["ignore"] or b[0] in actors[0]["ignore"]
        if not listed or ignored or (actors[0]["static"] and actors[1]["static"]):
            return "filtered"
        (core_a, radius_a), (core_b, radius_b) = map(figure, actors, own)
        return "separated" if core_a.distance(core_b) > radius_a + radius_b + GRAZE else None

    def ending(self, pair):
        lives, now = self.open[pair], [self.life_of(side) for side in pair]
        if any(new is None or new[0] != old[0] for old, new in zip(lives, now, strict=True)):
            return "removed"
        obstacle = self.obstacle(*pair)
        return "filtered" if lives != now and obstacle != "disabled" else obstacle

    def check_events(self, events):
        types = [event["type"] for event in events]
        assert types == sorted(types, key=["exit", "enter", "stay"].index)
        awaited = set(self.open)
        for event in events:
            pair = tuple((event[side]["actor"], event[side]["collider"]) for side in "ab")
            if event["type"] == "enter":
                assert pair not in self.open and pair[::-1] not in self.open
                self.open[pair] = [self.life_of(side) for side in pair]
                continue
            awaited.remove(pair)
            assert event.get("reason") == self.ending(pair)
            if event["type"] == "exit":
                del self.open[pair]
        assert not awaited

    def check_contacts(self):
        sides = [(actor, name) for actor, thing in self.things.items() for name in thing.colliders]
        expected = {frozenset(pair) for pair in combinations(sides, 2) if self.obstacle(*pair) is None}
        assert set(map(frozenset, self.open)) == expected


@pytest.mark.parametrize("examples", [40, pytest.param(3000, marks=pytest.mark.long)])
def test_contacts_equal_brute_force_and_events_balance(examples):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=60,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Edits, settings=chosen)
