"""Owns a world's memory: grows its tables, and does for the kernels what they can't do without allocating."""

import math

import numpy as np

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.collision.archive import Archive
from hitpoint_server.collision.edits import retest_channels
from hitpoint_server.collision.movement.blocking import Yard
from hitpoint_server.collision.passes import Pass
from hitpoint_server.collision.rewind import Moment
from hitpoint_server.collision.search import charge_searches
from hitpoint_server.collision.shelving import Shelving
from hitpoint_server.collision.snapshots import Snapshots
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.slide import MOST_BENDS, MOST_TOUCHES, Touch
from hitpoint_server.geometry.vectors import Vec3

EVERY_BIT = -1


class Scene:
    def __init__(self, dimensions: int, limits: LevelLimits) -> None:
        self.world = world = World(
            dimensions=dimensions,
            max_coordinate=limits.max_coordinate,
            max_size=limits.max_size,
            max_part_tests=limits.max_part_tests,
        )
        self.dimensions = dimensions
        self.shelving = Shelving(world)
        self.archive = Archive(world, limits.max_history_changes)
        self.snapshots = Snapshots(world)
        self.collision_pass = Pass(world, limits)
        self.yard = Yard(touches=Span.empty(Touch, MOST_TOUCHES + 1), bends=Span.empty(Vec3, MOST_BENDS))
        self._moves_expected = 0
        self._lengths = (0, 0, 0, 0)
        self.make_room(1, 1, 1, 1)
        world.legs = world.legs.at_least(1)
        world.rules.array["max_speed"][0] = world.rules.array["max_fall_speed"][0] = math.inf

    def make_room(self, rows: int, forms: int, actors: int, rules: int) -> None:
        """Makes each table at least that long."""
        lengths, world = self._lengths, self.world
        if rows <= lengths[0] and forms <= lengths[1] and actors <= lengths[2] and rules <= lengths[3]:
            return
        world.forms, world.actors = world.forms.at_least(forms), world.actors.at_least(actors)
        world.rules, world.plain_rows = world.rules.at_least(rules), world.plain_rows.at_least(actors)
        world.bodies, world.stances = world.bodies.at_least(rows), world.stances.at_least(rows)
        world.mounts, world.index.links = world.mounts.at_least(rows), world.index.links.at_least(rows)
        world.radii, world.index.loose_in = world.radii.at_least(rows), world.index.loose_in.at_least(rows)
        self._fit_to_tables()

    def fill_from(self, original: "Scene") -> None:
        """Makes this new scene a copy of another, with its shapes and shelves but not its contacts or its past."""
        world, source = self.world, original.world
        world.bodies, world.stances, world.mounts = source.bodies.copy(), source.stances.copy(), source.mounts.copy()
        world.forms, world.actors, world.rules = source.forms.copy(), source.actors.copy(), source.rules.copy()
        world.radii, world.plain_rows = source.radii.copy(), source.plain_rows.copy()
        world.index.memory[:] = source.index.memory
        world.index.links, world.index.shelves = source.index.links.copy(), source.index.shelves.copy()
        world.index.loose_in = source.index.loose_in.copy()
        world.population.array[:], world.continuous.array[:] = source.population.array, source.continuous.array
        world.bodies.array["logged"] = world.stances.array["logged"] = 0
        world.rules.array[["legs_tick", "overdrawn_until", "fall_overdrawn_until"]] = 0
        world.forms.array["since"] = world.index.shelves.array["first_tick"] = 1
        self.shelving = original.shelving.shared_with(world)
        self._fit_to_tables()
        retest_channels(world, EVERY_BIT)

    def _fit_to_tables(self) -> None:
        world, rows = self.world, len(self.world.bodies)
        if rows != self._lengths[0]:
            world.marks, world.changed = world.marks.grown(rows), world.changed.grown(rows)
            self.archive.make_room(rows)
        self._lengths = (rows, len(world.forms), len(world.actors), len(world.rules))
        # Python reads one number from a memoryview several times faster than from an array.
        self.form_of_row = world.bodies.array["form"].data
        self.row_after = world.mounts.array["next"].data
        self.first_row = world.actors.array["first"].data
        self.actor_handle = world.actors.array["handle"].data
        self.form_collider = world.forms.array["collider"].data
        self.form_flags = world.forms.array["flags"].data
        shapes = world.forms.array["shape"]
        self.form_kind, self.form_half, self.form_radius = (shapes[field].data for field in ("kind", "half", "radius"))
        self.rules_bytes = world.rules.array.view(np.uint8).data

    def rows_of(self, actor_slot: int) -> list[int]:
        rows = [self.first_row[actor_slot]]
        while row := self.row_after[rows[-1]]:
            rows.append(row)
        return rows

    def expect_searches(self, channels: int, moment: Moment, searches: int) -> Moment:
        """Builds whichever trees those searches would pay for, and gives the moment to search at."""
        if charge_searches(self.world, channels, searches):
            self.shelving.tidy()
        return moment if moment.tick < 0 else self.snapshots.prepare(moment, channels, searches)

    def expect_moves(self, moves: int) -> None:
        self._moves_expected, wanted = moves, self.world.leg_count + moves + 1
        self.world.legs = legs = self.world.legs.at_least(wanted + MOST_BENDS)
        self.yard.spare_legs = len(legs) - wanted

    def unblock(self) -> None:
        """Gives a blocked move whatever it stopped for."""
        yard = self.yard
        self.shelving.tidy()
        self.expect_moves(self._moves_expected)
        yard.pieces = yard.pieces.at_least(yard.pieces_wanted)
        yard.corrections = yard.corrections.at_least(yard.correction_count + 8)
        yard.bumps = yard.bumps.at_least(yard.bump_count + 2 * MOST_TOUCHES)
