"""Answers queries: works out the subject, the groups and the moment, and puts the kernels' hits into words."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from hitpoint_protocol.commands import RaycastMany
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.frames import RAY_HIT
from hitpoint_protocol.queries import Filter, Nearest, Overlap, Raycast, ShapeQuery, Slide, Sweep
from hitpoint_server.collision.history.rewind import NOW, Moment
from hitpoint_server.collision.long_work import offload
from hitpoint_server.collision.queries import single as kernels
from hitpoint_server.collision.queries.parts import part_under_subject
from hitpoint_server.collision.queries.rays import cast_rays, first_bad_ray
from hitpoint_server.collision.queries.single import Found, Question
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.build.checks import too_far
from hitpoint_server.geometry.naming.names import NO_PART
from hitpoint_server.geometry.pose import IDENTITY
from hitpoint_server.geometry.slide import Piece, Slid, Touch
from hitpoint_server.geometry.vectors import ZERO, Vec3, add
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.actors.reader import ActorReader
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.movement.corrections import describe_ground, describe_hit
from hitpoint_server.level.movement.moves import column
from hitpoint_server.level.movement.rule_table import RuleTable, hash_ids
from hitpoint_server.level.queries.budget import TESTS_A_HIT, QueryBudget
from hitpoint_server.level.queries.parts import part_of_hit, parts_of_rays, touched_parts
from hitpoint_server.level.space import Space

_PartHit = tuple[Any, Label, dict[str, Any]]
"""The numbers of a kernel's Hit, its collider, and the fields that name its cell or triangle."""

_QUESTIONS, _PIECES, _FOUND, _TOUCHES = Packer(Question), Packer(Piece), Packer(Found), Packer(Touch)
_MANY_HITS = 1000
_TESTS_A_RAY = 256
"""What each of many rays adds to their joint budget."""
_RAY_TESTS_A_TEST = 8


def moment_of(scene: Scene, at_tick: float | None) -> tuple[Moment, dict[str, Any]]:
    """The moment that a query sees, and the fields of its result that say so."""
    frame_store = scene.frame_store
    if at_tick is None:
        return NOW, {"tick": frame_store.tick}
    used = min(max(at_tick, frame_store.oldest_tick), frame_store.tick)
    whole = math.floor(used)
    told: dict[str, Any] = {"tick": whole if used == whole else used} | ({} if used == at_tick else {"clamped": True})
    has_ticked = frame_store.tick and scene.world.time
    return Moment(whole, float(used - whole), 0) if has_ticked else NOW, told


def _ignored_by(query: Raycast | ShapeQuery) -> Span[int]:
    """An actor that was made again would otherwise meet its former self in the past."""
    own = query.actor if isinstance(query, ShapeQuery) and query.at_tick is not None else None
    return hash_ids(query.ignore if own is None else [*query.ignore, own])


class Queries:
    def __init__(
        self,
        scene: Scene,
        space: Space,
        channels: Channels,
        labels: Labels,
        directory: ActorDirectory,
        rule_table: RuleTable,
        reader: ActorReader,
    ) -> None:
        self._scene, self._space, self._channels, self._labels = scene, space, channels, labels
        self._directory, self._rule_table, self._reader = directory, rule_table, reader
        self.budget = QueryBudget(space.limits.max_part_tests)
        self._question = Question()
        self._question_bytes = self._question.memory.view(np.uint8).data
        self._moment = NOW
        self._best: Span[Found] = Span.empty(Found, 0)
        self._subject_shape: BuiltShape | None = None
        """Keeps alive what the subject's piece points at."""

    def hits(self, query: Overlap | Raycast | Sweep | Nearest) -> dict[str, Any]:
        space, limits = self._space, self._space.limits
        if isinstance(query, Raycast):
            kind, asker, pieces = kernels.RAYCAST, 0, 0
            path = *space.point("origin", query.origin), *space.vector("direction", query.direction)
            reach = math.inf if query.max_distance is None else query.max_distance
        elif isinstance(query, Sweep):
            motion = self._motion(query.motion)
            kind, (asker, pieces), path, reach = kernels.SWEEP, self._subject(query), ZERO + motion, math.hypot(*motion)
        elif isinstance(query, Overlap):
            asker, pieces = self._subject(query, space.point("offset", query.offset))
            kind, path, reach = kernels.OVERLAP, ZERO + ZERO, 0.0
        else:
            kind, (asker, pieces), path = kernels.NEAREST, self._subject(query), ZERO + ZERO
            reach = math.inf if query.max_distance is None else query.max_distance
        occluders = 0
        if isinstance(query, Overlap | Nearest) and query.occluded_by:
            occluders, path = self._channels.searched(query.occluded_by, "occluded_by"), self._eye(query, asker) + ZERO
        result = self._pose_question(query, 1, kind, asker, *path, reach, occluders=occluders)
        # One more than is wanted, to tell whether there were more.
        by_part = isinstance(query, Overlap) and query.parts and query.limit > 0
        # Any collider may have the deepest part, whatever the depth of the whole.
        room = min(limits.max_hits if by_part else query.limit, limits.max_hits, len(self._scene.definition_of_row)) + 1
        self._best = self._best.scratch(room)
        world, subject, ignored = self._scene.world, self._scene.scratch.pieces, _ignored_by(query)
        asked = world, self._question, subject, pieces, ignored, self._best, room, query.limit == 0, self.budget.work
        count = self.budget.run(lambda: kernels.ask(*asked))
        parts = self.budget.run(lambda: self._each_part(count, pieces, query.limit)) if by_part else None
        count = count if parts is None else len(parts)
        if count > limits.max_hits < query.limit:
            message = f"there are more hits than max_hits, which is {limits.max_hits:,}; lower the limit"
            raise InvalidInput.at("limit", message, "limit_exceeded")
        self.budget.spend(TESTS_A_HIT * count)
        hits = offload(lambda: self._describe(count, parts, query.limit, kind), count > _MANY_HITS)
        return result | {"hit": count > 0, "hits": hits, "truncated": count > query.limit}

    def _nearest_first(self, count: int) -> list[tuple[Any, ...]]:
        if count > _MANY_HITS:  # Python's sort holds the interpreter throughout, but is quick for what is in order.
            best = self._best.array[:count]
            best[:] = best[np.lexsort((best["age_rank"], best["hit"]["distance"]))]
        return sorted(_FOUND.unpack(self._best, count), key=lambda numbers: (numbers[2], numbers[0]))

    def _describe(self, count: int, parts: list[_PartHit] | None, limit: int, kind: int) -> list[dict[str, Any]]:
        if parts is None:
            outward = -1.0 if kind == kernels.OVERLAP else 1.0
            hits = [self._hit(it[0], it[2:], outward) for it in self._nearest_first(count)[:limit]]
        else:
            hits = [describe_hit(label, hit, self._space.dimensions) | part for hit, label, part in parts[:limit]]
        for hit in hits if kind == kernels.OVERLAP else ():
            hit["depth"] = 0.0 - hit.pop("distance")
        return hits

    def slide(self, query: Slide) -> dict[str, Any]:
        scene, space, scratch, motion = self._scene, self._space, self._scene.scratch, self._motion(query.motion)
        asker, pieces = self._subject(query)
        walker = space.walker(query.character or self._rule_table.read(asker).character)
        start = space.point("position", query.position or tuple(self._reader.pose(asker)["position"]))
        result = self._pose_question(query, 1, kernels.SWEEP, asker, *ZERO, *motion, 0.0)
        ignored, grounded = _ignored_by(query), self._rule_table.ground_of(asker)[0] != 0
        subject = scratch.pieces.array[:pieces].copy()

        def attempt() -> Slid:
            while True:
                scratch.work.remaining, scratch.pieces.array[:pieces] = self.budget.work.remaining, subject
                is_ready, slid = kernels.ask_slide(
                    scene.world, scratch, self._question, pieces, ignored, walker, grounded
                )
                if is_ready:
                    self.budget.work.remaining = scratch.work.remaining
                    return slid
                scene.grow_move_scratch()

        slid = self.budget.run(attempt)
        touches = _TOUCHES.unpack(scratch.touches, min(slid.touches, query.limit))
        hits = [self._hit(it[0], it[1:]) for it in touches]
        result |= {"hit": slid.touches > 0, "hits": hits, "truncated": slid.touches > query.limit}
        ground = self._labels.by_slot[slid.ground.item & SLOT_MASK] if slid.grounded else None
        result["position"] = space.shown(add(start, slid.moved))
        part, (item, normal) = NO_PART, slid.ground
        if ground is not None:
            part = part_under_subject(
                scene.world, item, self._moment, scratch.pieces.part(0, pieces), slid.moved, normal
            )
        return result | describe_ground(ground, normal, space.dimensions, part)

    def rays(self, rays: RaycastMany, with_parts: bool) -> dict[str, Any]:
        count, dimensions = len(rays.origins), self._space.dimensions
        origins = column("origins", rays.origins, (count, dimensions))
        directions = column("directions", rays.directions, (count, dimensions))
        given = np.atleast_1d(rays.max_distances)
        reaches = column("max_distances", given, (1 if len(given) == 1 else count,))
        if (row := first_bad_ray(self._scene.world, origins, directions, reaches)) >= 0:
            raise self._bad_ray(row, origins.array.reshape(count, -1)[row], directions.array.reshape(count, -1)[row])
        result = self._pose_question(rays.filter, count, kernels.RAYCAST, 0, *ZERO, *ZERO, 0.0)
        hits, ignored = np.empty(count, RAY_HIT[dimensions]), hash_ids(rays.filter.ignore)
        given_rays, done = (self._scene.world, self._question, origins, directions, reaches, ignored), 0

        def cast() -> None:
            nonlocal done
            done = cast_rays(*given_rays, hits.ctypes.data, done, self.budget.work)

        self.budget.run(cast, _TESTS_A_RAY * count, _RAY_TESTS_A_TEST)
        parts = parts_of_rays(self._scene, self._moment, hits) if with_parts else None
        return result | {"rays": hits} | ({} if parts is None else {"parts": parts})

    def _hit(self, label: int, hit: Sequence[Any], outward: float = 1.0) -> dict[str, Any]:
        described = describe_hit(self._labels.by_slot[label & SLOT_MASK], hit, self._space.dimensions)
        return described | part_of_hit(self._scene, label, self._moment, hit, outward)

    def _each_part(self, count: int, pieces: int, limit: int) -> list[_PartHit]:
        """An overlap's hits with one for each cell or triangle, deepest first. It lists enough to pass the limit."""
        scene, work, listed = self._scene, self.budget.work, list[_PartHit]()
        subject, most = scene.scratch.pieces.part(0, pieces), min(limit, self._space.limits.max_hits) + 1
        for label, _, *whole in self._nearest_first(count):
            work.remaining -= TESTS_A_HIT
            touched = touched_parts(scene, label, self._moment, subject, work, most)
            if work.remaining < 0:
                return []
            each = touched or [(tuple(whole), part_of_hit(scene, label, self._moment, whole, -1.0))]
            listed += ((hit, self._labels.by_slot[label & SLOT_MASK], part) for hit, part in each)
        return sorted(listed, key=lambda it: it[0][0])

    def _pose_question(
        self, narrowed: Filter, searches: int, kind: int, *rest: float, occluders: int = 0
    ) -> dict[str, Any]:
        channels, (moment, told) = self._channels.searched(narrowed.groups), moment_of(self._scene, narrowed.at_tick)
        self._moment = moment = self._scene.expect_searches(channels | occluders, moment, searches)
        self._question_bytes[:] = _QUESTIONS.pack(
            kind, channels | occluders, *moment, *rest, occluders, occluders & ~channels
        )
        return told

    def _subject(self, query: ShapeQuery, offset: Vec3 = ZERO) -> tuple[int, int]:
        """Puts it in the scratch. Gives its actor's handle, or 0, and the number of its pieces."""
        scratch, directory, space = self._scene.scratch, self._directory, self._space
        handle = 0 if query.actor is None else directory.handle_of(query.actor)
        if len(scratch.pieces) < (wanted := len(directory.rows_by_name.get(handle, ())) + 1):
            scratch.pieces = scratch.pieces.at_least(wanted)
        if query.shape is None:
            row = 0 if query.collider is None else directory.row_of(handle, query.collider)
            return handle, kernels.pose_subject(self._scene.world, handle & SLOT_MASK, row, offset, scratch.pieces)
        self._subject_shape = built = space.shape(query.shape)
        position, (rotation, _) = (
            add(space.point("position", query.position), offset),
            space.orientation(query.rotation),
        )
        kind, centre, half, radius, address = built.shape
        pose = (*position, *(IDENTITY if built.axis_aligned else rotation), 1.0)
        packed = _PIECES.pack(kind, *centre, *half, radius, address, *pose, -1, 0, *ZERO, False)
        scratch.pieces.array.view(np.uint8).data[: len(packed)] = packed
        return 0, 1

    def _eye(self, query: Overlap | Nearest, asker: int) -> Vec3:
        """Where the subject stands: its shape, its named collider or its actor."""
        if query.collider is not None:
            position = self._scene.world.bodies.array["position"][
                self._directory.row_of(asker, query.collider)
            ].tolist()
        else:
            position = query.position or self._reader.pose(asker)["position"]
        x, y, z = (*position, 0.0)[:3]
        return add((x, y, z), self._space.point("offset", query.offset)) if isinstance(query, Overlap) else (x, y, z)

    def _motion(self, motion: tuple[float, ...]) -> Vec3:
        vector = self._space.vector("motion", motion)
        if max(map(abs, vector)) > 2.0 * self._space.limits.max_coordinate:
            raise too_far("motion", self._space.limits)
        return vector

    def _bad_ray(self, row: int, origin: Any, direction: Any) -> InvalidInput:
        if not np.isfinite(origin).all():
            return InvalidInput.at(f"origins[{row}]", "it holds NaN or infinity; give finite numbers")
        if np.abs(origin).max() > self._space.limits.max_coordinate:
            return too_far(f"origins[{row}]", self._space.limits)
        if not (np.isfinite(direction).all() and direction.any()):
            return InvalidInput.at(f"directions[{row}]", "a direction is made of finite numbers, and can't be zero")
        return InvalidInput.at(f"max_distances[{row}]", "a distance is zero or more; infinity is no limit")
