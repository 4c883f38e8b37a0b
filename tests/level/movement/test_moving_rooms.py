"""Seeded play in closed rooms with lifts, doors, turntables and crushers, checked by queries and arithmetic."""

import math

import numpy as np
import pytest
from pytest import approx

from hitpoint_protocol.errors import Conflict
from tests.level.movement.platformer import GRAVITY, HEIGHT, WIDTH, Game, Variant, in_every_variant
from tests.level.movement.stage import ask, messages, move, update

ROOMS = [(2, "box"), (2, "tiles"), (2, "polyline"), (3, "box"), (3, "hull"), (3, "mesh")]
HALF_WIDTH, CEILING, HALF_DEPTH, RATE, PEOPLE = 12.0, 6.0, 3.0, 30, 4

# A pane that nothing moves divides the room, and is all that keeps each person in its own half.
PANE = 0.01


class Room:
    def __init__(self, dimensions, make, seed):
        self.rng, self.dimensions = np.random.default_rng([seed, ROOMS.index((dimensions, make))]), dimensions
        variant = Variant(dimensions, "box", make.replace("tiles", "box"), origin=50_000 * (seed % 2), rate=RATE)
        self.game = game = Game(variant, floor=False)
        self.level, self.time = game.level, 0.0
        self._build(make)
        game.block("lift", (-11, -8.5), (0.1, 0.3))
        game.block("door", (-3.1, -3), (0, 3))
        game.block("crusher", (8, 10), (4, 5))
        game.block("table", (2, 5), (0.6, 0.8) if dimensions == 2 else (0.05, 0.25))
        self.starts = {name: game.metres(self.level.actor(name).position) for name in ("lift", "door", "crusher")}
        self.periods = self.rng.uniform(1.5, 6, 4)
        self.people = {str(number): {} for number in range(PEOPLE)}
        self.counts = dict.fromkeys(("pushed", "carried", "crushed", "no_room", "rests"), 0)
        for name in self.people:
            self._spawn(name)

    def _build(self, make):
        game, (x, y) = self.game, (HALF_WIDTH, CEILING)
        if make == "tiles":
            rows = np.pad(np.zeros((24, 96), int), 4, constant_values=1)
            rows[4, 22:30] = 1
            game.add("tiles", {"type": "tiles", "cell_size": [0.25, 0.25], "rows": rows}, (-x - 1, -1), static=True)
        else:
            sides = [
                ((-x - 1, x + 1), (-1, 0)),
                ((-x - 1, x + 1), (y, y + 1)),
                ((-x - 1, -x), (0, y)),
                ((x, x + 1), (0, y)),
            ]
            for number, side in enumerate([*sides, ((-7.5, -5.5), (0, 0.25))]):
                game.block(f"side-{number}", *side, static=True)
        game.block("pane", (-PANE, PANE), (0, y), static=True)
        game.block("shelf", (5.5, 7.5), (1.1, 1.2), static=True)
        for z in (-HALF_DEPTH - 0.5, HALF_DEPTH + 0.5)[: 2 * (self.dimensions - 2)]:
            game.add(f"end-{z}", {"type": "box", "size": [2 * x + 2, y + 2, 1]}, (0, y / 2, z), static=True)

    def _body(self, name, height):
        game = self.game
        game.variant = game.variant._replace(body=("box", "capsule", "cylinder")[int(name) % self.dimensions])
        return game.body(height)

    def _spawn(self, name):
        """Anywhere that its centre is in the room, so often in a wall or a machine."""
        side, height = self.rng.choice([-1, 1]), self.rng.choice([0.8, HEIGHT])
        x, y, z = self.rng.uniform((0.05, 0.05, -HALF_DEPTH + 0.05), (HALF_WIDTH - 0.05, 3, HALF_DEPTH - 0.05))
        fields = {"character": {"step_height": 0.3}, "acceleration": self.game.vector(0, -GRAVITY)}
        self.game.add(name, self._body(name, height), (side * x, y, z), "Hero", **fields)
        self.people[name] = {"side": side, "wish": None, "inside": 0, "still": 0, "place": None}

    def _run_machines(self):
        self.time += 1 / RATE
        lift, door, crusher, table = (1 - np.cos(2 * np.pi * self.time / self.periods)) / 2
        for name, way in (("lift", (lift, 4.5 * lift)), ("door", (2.9 * door, 0)), ("crusher", (0, -3.9 * crusher))):
            move(self.level, name, position=self.game.point(*self.starts[name][:2] + way))
        turn = 0.5 * self.time
        move(
            self.level,
            "table",
            rotation=0.6 * table - 0.3 if self.dimensions == 2 else (0, math.sin(turn), 0, math.cos(turn)),
        )

    def _act(self, name, person):
        chance = self.rng.random()
        if chance < 0.005:
            self.level.despawn(name)
            self._spawn(name)
        elif chance < 0.025:
            shape = self._body(name, self.rng.choice([0.8, HEIGHT]))
            try:
                self.level.apply({"op": "update", "actor": name, "collider": "body", "set": {"shape": shape}})
            except Conflict:
                self.counts["no_room"] += 1
            person["still"] = 0
        elif chance < 0.045 and self.level.actor(name).grounded:
            update(self.level, name, velocity=self.game.vector(0, self.rng.uniform(3, 12)))
            person["still"] = 0
        elif chance < 0.09:
            wish = self.game.vector(self.rng.normal(0, 5) / RATE, 0, self.rng.normal(0, 3) / RATE)
            person["wish"] = wish if self.rng.random() < 0.6 else None
        if person["wish"]:
            move(self.level, name, by=person["wish"])

    def tick(self):
        self._run_machines()
        for name in self.people:
            self._act(name, self.people[name])
        tick = self.level.step()
        crushed, corrections = {crush["actor"] for crush in messages(tick.crushed)}, messages(tick.corrections)
        self.counts["crushed"] += len(crushed)
        for name, person in self.people.items():
            own = [correction for correction in corrections if correction["actor"] == name]
            for reason in {correction["reason"] for correction in own} & self.counts.keys():
                self.counts[reason] += 1
            self._check(name, person, name in crushed, own, f"{name} in tick {tick.number}")

    def _check(self, name, person, is_crushed, corrections, who):
        actor = self.level.actor(name)
        x, y, z = (*self.game.metres(actor.position), 0)[:3]
        assert PANE < person["side"] * x < HALF_WIDTH and 0 < y < CEILING and abs(z) < HALF_DEPTH, f"{who} got out"
        inside = [
            hit["actor"]
            for hit in ask(self.level, "overlap", actor=name, groups=["Wall"])["hits"]
            if hit["depth"] > 1e-6
        ]
        is_leaving = any(
            hit.get("started_inside") for each in corrections if each["reason"] == "pushed" for hit in each["hits"]
        )
        assert not inside or is_crushed or is_leaving, f"{who} is in {inside}"
        person["inside"] = person["inside"] + 1 if inside and not is_crushed else 0
        assert person["inside"] * WIDTH < 2 * HALF_WIDTH, f"{who} never comes out of {inside}"
        if glides := actor.grounded and any(actor.velocity):
            update(self.level, name, velocity=self.game.vector(0, 0))  # A steep slope has turned its fall sideways.
        is_disturbed = person["wish"] or glides or inside or any(each["reason"] != "blocked" for each in corrections)
        near = (
            []
            if is_disturbed
            else ask(self.level, "nearest", actor=name, groups=["Wall"], max_distance=0.1, limit=9)["hits"]
        )
        is_disturbed = is_disturbed or any(hit["actor"] in (*self.starts, "table") for hit in near)
        person["still"] = person["still"] + 1 if actor.grounded and not is_disturbed else 0
        if person["still"] > 2:
            assert actor.position == person["place"], f"{who} jitters"
            self.counts["rests"] += 1
        person["place"] = actor.position


def _play(dimensions, make, seed, ticks):
    room = Room(dimensions, make, seed)
    for _ in range(ticks):
        room.tick()
    return room.counts


@pytest.mark.parametrize(("dimensions", "make"), ROOMS)
def test_a_room_with_machines_holds_its_people(dimensions, make):
    counts = _play(dimensions, make, 1, 400)
    assert min(counts["pushed"], counts["rests"]) > 0


@pytest.mark.long
@pytest.mark.parametrize(("dimensions", "make"), ROOMS)
def test_rooms_with_machines_hold_their_people_for_100_000_ticks(dimensions, make):
    seeds, ticks = range(100, 110), 1700
    assert len(ROOMS) * len(seeds) * ticks >= 100_000
    counts = [_play(dimensions, make, seed, ticks) for seed in seeds]
    assert min(sum(each[name] for each in counts) for name in counts[0]) > 10


def _course(rng):
    """Outlines of low obstacles with faces and tops of any lean, and the x of the first that is higher than a step."""
    outlines, heights = [], [*rng.uniform(0.02, 0.295, 5), rng.uniform(0.305, 0.6)]
    for number, height in enumerate(heights):
        x, lean, ramp = 1 + 2.5 * number, rng.choice([0, rng.uniform(-0.3, 0.9)]), rng.choice([0, rng.uniform(0, 0.9)])
        top = rng.uniform(0.1, 0.8)
        outlines.append(
            [(x, 0), (x + 1.3, 0), (x + lean * height + top, height + ramp * top), (x + lean * height, height)]
        )
    return outlines, x


@in_every_variant
def test_the_same_walk_at_20_and_at_120_hz_climbs_the_same_things(variant):
    rng = np.random.default_rng(list(str(variant).encode()))
    (outlines, too_high), speed = _course(rng), rng.choice([5, 10])
    for rate in (20, 120):
        game = Game(variant._replace(rate=rate))
        for number, outline in enumerate(outlines):
            game.prism(str(number), outline)
        game.spawn()
        for _ in game.play(20 / speed, speed):
            if game.x > too_high - 1.2 and not game.hero.grounded:
                game.run(0.5)
        assert (game.x, game.feet) == (approx(too_high - WIDTH / 2, abs=0.2), approx(0, abs=game.near)), rate
