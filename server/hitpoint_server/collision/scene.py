"""Owns a world's memory: grows its tables, and does for the kernels what they can't do without allocating."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.collision.broadphase.bvh_builder import BvhBuilder
from hitpoint_server.collision.contacts.part_labels import PartLabeller
from hitpoint_server.collision.contacts.passes import Pass
from hitpoint_server.collision.history.frame_store import FrameStore
from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.history.snapshots import Snapshots
from hitpoint_server.collision.long_work import brief_tests, has_time, offload
from hitpoint_server.collision.movement.scratch import BlockerMove, MoveScratch
from hitpoint_server.collision.queries.search import count_searches
from hitpoint_server.collision.state.edits import retest_channels
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.collision.state.world import World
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
            max_player_tests=limits.max_player_tests,
        )
        self.dimensions = dimensions
        self.bvh_builder = BvhBuilder(world)
        self.frame_store = FrameStore(world, limits.max_history_changes)
        self.snapshots = Snapshots(world)
        self.collision_pass = Pass(world, limits)
        self.part_labeller = PartLabeller(world)
        self.scenery_channels = 0
        """Those that have ever had any. Without them, nobody looks for cells and triangles."""
        self.scratch = MoveScratch(touches=Span.empty(Touch, MOST_TOUCHES + 1), bends=Span.empty(Vec3, MOST_BENDS))
        self.scratch.blocker_moves = Span.empty(BlockerMove, 1)
        self._moves_expected = 0
        self._lengths = (0, 0, 0, 0)
        self.make_room(1, 1, 1, 1)
        world.legs = world.legs.at_least(1)
        world.rules.array["max_speed"][0] = world.rules.array["max_fall_speed"][0] = math.inf
        world.rules.array["pushes"][0] = world.rules.array["carries"][0] = True

    def make_room(self, rows: int, definitions: int, actors: int, rules: int) -> None:
        """Makes each table at least that long."""
        lengths, world = self._lengths, self.world
        if rows <= lengths[0] and definitions <= lengths[1] and actors <= lengths[2] and rules <= lengths[3]:
            return
        world.definitions, world.actors = world.definitions.at_least(definitions), world.actors.at_least(actors)
        world.rules, world.plain_rows = world.rules.at_least(rules), world.plain_rows.at_least(actors)
        world.bodies, world.transforms = world.bodies.at_least(rows), world.transforms.at_least(rows)
        world.local_transforms, world.index.links = (
            world.local_transforms.at_least(rows),
            world.index.links.at_least(rows),
        )
        world.radii, world.index.unindexed_in = world.radii.at_least(rows), world.index.unindexed_in.at_least(rows)
        self._fit_to_tables()

    def fill_from(self, original: "Scene") -> None:
        """Makes this new scene a copy of another, with its shapes and BVHs but not its contacts or its past."""
        world, source = self.world, original.world
        world.bodies, world.transforms, world.local_transforms = (
            source.bodies.copy(),
            source.transforms.copy(),
            source.local_transforms.copy(),
        )
        world.definitions, world.actors, world.rules = (
            source.definitions.copy(),
            source.actors.copy(),
            source.rules.copy(),
        )
        world.radii, world.plain_rows = source.radii.copy(), source.plain_rows.copy()
        world.one_ways, self.scenery_channels = source.one_ways.copy(), original.scenery_channels
        world.index.memory[:] = source.index.memory
        world.index.links, world.index.bvhs = source.index.links.copy(), source.index.bvhs.copy()
        world.index.unindexed_in = source.index.unindexed_in.copy()
        world.population.array[:], world.continuous.array[:] = source.population.array, source.continuous.array
        world.bodies.array["logged"] = world.transforms.array["logged"] = world.actors.array["teleported_at"] = 0
        world.rules.array[["legs_tick", "overdrawn_until", "fall_overdrawn_until"]] = 0
        world.definitions.array["since"] = world.index.bvhs.array["first_tick"] = 1
        self.bvh_builder = original.bvh_builder.shared_with(world)
        self._fit_to_tables()
        retest_channels(world, EVERY_BIT)

    def _fit_to_tables(self) -> None:
        world, rows = self.world, len(self.world.bodies)
        if rows != self._lengths[0]:
            world.marks, world.changed = world.marks.grown(rows), world.changed.grown(rows)
            self.frame_store.make_room(rows)
        self._lengths = (rows, len(world.definitions), len(world.actors), len(world.rules))
        # Python reads one number from a memoryview several times faster than from an array.
        self.definition_of_row = world.bodies.array["definition"].data
        self.row_after = world.local_transforms.array["next"].data
        self.first_row = world.actors.array["first"].data
        self.actor_handle = world.actors.array["handle"].data
        self.definition_collider = world.definitions.array["collider"].data
        self.definition_flags = world.definitions.array["flags"].data
        self.definition_is_one_way = world.definitions.array["is_one_way"].data
        shapes = world.definitions.array["shape"]
        self.definition_kind, self.definition_half, self.definition_radius = (
            shapes[field].data for field in ("kind", "half", "radius")
        )
        self.rules_bytes = world.rules.array.view(np.uint8).data

    def rows_of(self, actor_slot: int) -> list[int]:
        rows = [self.first_row[actor_slot]]
        while row := self.row_after[rows[-1]]:
            rows.append(row)
        return rows

    def set_one_way(self, label: int, direction: Vec3) -> None:
        """For a definition that has just been made."""
        world, slot = self.world, label & SLOT_MASK
        world.one_ways = world.one_ways.at_least(slot + 1)
        world.one_ways.array[slot], world.definitions.array["is_one_way"][slot] = direction, True

    def note_scenery(self, channel: int) -> None:
        self.scenery_channels |= 1 << channel if channel < 63 else -1 << 63  # Kernels take it as a signed word.

    def one_way_of(self, label: int) -> Vec3 | None:
        if not self.definition_is_one_way[label & SLOT_MASK]:
            return None
        x, y, z = self.world.one_ways.array[label & SLOT_MASK].tolist()
        return x, y, z

    def expect_searches(self, channels: int, moment: Moment, searches: int) -> Moment:
        """Builds whichever trees those searches would pay for, and gives the moment to search at."""
        if count_searches(self.world, channels, searches):
            self.bvh_builder.tidy()
        return moment if moment.tick < 0 else self.snapshots.prepare(moment, channels, searches)

    def expect_moves(self, moves: int) -> None:
        self._moves_expected, wanted = moves, self.world.leg_count + moves + 1
        self.world.legs = legs = self.world.legs.at_least(wanted + 2 * MOST_BENDS)
        self.scratch.spare_legs = len(legs) - wanted

    def run_moves(self, kernel: Callable[..., int], start: int, count: int, *arguments: Any) -> None:
        """Calls a kernel that gives the place at which it had to stop, until that is `count`."""
        world, scratch = self.world, self.scratch
        scratch.allowance, allowed_at = brief_tests(), start
        while start < count and (start := kernel(world, scratch, *arguments, start)) < count:
            self.grow_move_scratch()
            if scratch.allowance < 0:
                if start == allowed_at or not has_time():
                    return offload(partial(self.run_moves, kernel, start, count, *arguments))
                scratch.allowance, allowed_at = brief_tests(), start
        return None

    def grow_move_scratch(self) -> None:
        """Provides the room or the BVH that a kernel stopped for, so that it can go on."""
        scratch = self.scratch
        self.bvh_builder.tidy()
        self.expect_moves(self._moves_expected)
        scratch.pieces = scratch.pieces.at_least(scratch.pieces_wanted)
        scratch.corrections = scratch.corrections.at_least(scratch.correction_count + 2 * MOST_TOUCHES)
        scratch.blocker_hits = scratch.blocker_hits.at_least(scratch.blocker_hit_count + 2 * MOST_TOUCHES)
        scratch.blocker_moves = scratch.blocker_moves.at_least(scratch.blocker_move_count + 1)
        scratch.gathered_by = scratch.gathered_by.at_least(len(self.world.definitions))
        if len(scratch.penetrations) < (actors := len(self.world.actors)):
            scratch.penetrations, scratch.targets = scratch.penetrations.grown(actors), scratch.targets.grown(actors)
            scratch.penetrating = scratch.penetrating.grown(actors)
