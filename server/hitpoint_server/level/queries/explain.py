"""Says in words why two actors' colliders touch, or don't."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.errors import InvalidInput, quoted
from hitpoint_protocol.queries import Explain
from hitpoint_server.collision.contacts.overload import Overload
from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.long_work import offload
from hitpoint_server.collision.queries.gaps import measure_gaps, place_colliders
from hitpoint_server.collision.scene import EVERY_BIT, Scene
from hitpoint_server.collision.state.readings import Placed
from hitpoint_server.collision.state.tables import BULLET, IN_PLAY, SCENERY, SLOT_MASK, STATIC
from hitpoint_server.compiled import Span
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.channels import Channel, Channels, mask_of
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.queries.budget import QueryBudget
from hitpoint_server.level.queries.queries import moment_of
from hitpoint_server.level.space import Space

_MANY_PAIRS = 50
_TESTS_A_PAIR = 100
"""Putting a pair into words takes as long."""


class _Side(NamedTuple):
    collider: int
    label: Label
    channel: Channel
    flags: int
    ignores: tuple[str, ...]


class Explainer:
    def __init__(
        self,
        scene: Scene,
        space: Space,
        channels: Channels,
        labels: Labels,
        directory: ActorDirectory,
        rule_table: RuleTable,
        budget: QueryBudget,
    ) -> None:
        self._budget = budget
        self._scene, self._space, self._channels = scene, space, channels
        self._labels, self._directory, self._rule_table = labels, directory, rule_table

    def explain(self, query: Explain) -> dict[str, Any]:
        world, limits, (moment, result) = self._scene.world, self._space.limits, moment_of(self._scene, query.at_tick)
        channels = EVERY_BIT
        if query.groups is not None:
            channels = mask_of([self._channels.named(group, "groups").order for group in query.groups])
        a, b = self._placed(query.a, moment), self._placed(query.b, moment)
        if len(a) * len(b) > limits.max_hits:
            raise InvalidInput("limit_exceeded", f"the two have more pairs than max_hits, which is {limits.max_hits:,}")
        gaps = Span.empty(float, len(a) * len(b))
        self._budget.run(lambda: measure_gaps(world, a, b, channels, gaps, self._budget.work))
        # Of the pairs that are too far apart to touch, only the nearest can be in the answer.
        count, near = np.count_nonzero(~np.isnan(gaps.array)), np.count_nonzero(gaps.array <= world.exit_margin)
        places = np.argsort(gaps.array, kind="stable")[: min(near + query.limit, count)].tolist()
        self._budget.spend(_TESTS_A_PAIR * len(places))
        overload = self._scene.collision_pass.overload if query.at_tick is None else None

        def described() -> list[dict[str, Any]]:
            standing, is_now = self._standing(query, overload), query.at_tick is None
            sides = ((self._side(a, at // len(b)), self._side(b, at % len(b)), float(gaps[at])) for at in places)
            return [self._pair(*each, standing, overload, is_now) for each in sides]

        pairs = offload(described, len(places) > _MANY_PAIRS)
        pairs.sort(key=lambda pair: not pair["touching"])
        result |= {"hit": any(pair["touching"] for pair in pairs), "hits": [], "truncated": int(count) > query.limit}
        if overload is not None:
            result["overloaded_by"] = overload.limit
        return result | {"pairs": pairs[: query.limit]}

    def _placed(self, actor_id: str, moment: Moment) -> Span[Placed]:
        handle = self._directory.handle_of(actor_id)
        rows = Span[int](self._directory.rows_of(handle))
        placed = Span.empty(Placed, len(rows))
        return placed.part(0, place_colliders(self._scene.world, handle, rows, moment, placed))

    def _side(self, placed: Span[Placed], place: int) -> _Side:
        definition = placed.array[place]["definition"]
        label = self._labels.by_slot[definition["label"] & SLOT_MASK]
        channel = self._channels.by_name.get(label.channel, Channel(label.channel, 0))
        ignores = self._rule_table.read(int(definition["actor"])).ignore
        return _Side(int(definition["collider"]), label, channel, int(definition["flags"]), ignores)

    def _standing(self, query: Explain, overload: Overload | None) -> set[frozenset[int]]:
        """The pairs of colliders in contact, if that may differ from those that overlap."""
        if not (self._scene.world.exit_margin or overload) or query.at_tick is not None:
            return set()
        contacts, handle = self._scene.collision_pass.contacts(), self._directory.handle_of(query.a)
        own = contacts[(contacts["actor_a"] == handle) | (contacts["actor_b"] == handle)]
        return set(map(frozenset, own[["collider_a", "collider_b"]].tolist()))

    def _pair(
        self, a: _Side, b: _Side, gap: float, standing: set[frozenset[int]], overload: Overload | None, is_now: bool
    ) -> dict[str, Any]:
        obstacles, colliders = list(_obstacles(a, b)), {a.collider, b.collider}
        held = colliders in standing and gap <= self._scene.world.exit_margin
        if 0.0 < gap < math.inf and not held:
            obstacles.append(("separated", f"they are {gap:.6g} apart"))
        elif gap == math.inf and not a.flags & b.flags & SCENERY:
            obstacles.append(("separated", "one of the shapes is empty"))
        if not obstacles and is_now and self._scene.collision_pass.occlusion.hides(colliders):
            sensor = a.channel if a.channel.occluded_by else b.channel
            obstacles.append(("occluded", f"at the last tick, the occluded_by of {quoted(sensor.name)} was in the way"))
        if overload and not obstacles and colliders not in standing and overload.holds(colliders):
            obstacles.append(("filtered", f"they are in a pile-up that is over {overload.limit}, and get no enter yet"))
        if gap > 0.0:
            touch = f"they are {gap:.6g} apart, and exit_margin keeps their contact"
        else:
            touch = f"they overlap by {-gap:.6g}" if gap else "they just touch"
        code, reason = (
            (obstacles[0][0], "; ".join(words for _, words in obstacles)) if obstacles else ("touching", touch)
        )
        for mover, blocker in ((a, b), (b, a)):
            if self._blocks(blocker, mover):
                reason += (
                    f"; {quoted(blocker.label.actor)} blocks {quoted(mover.label.actor)}, whose moves end a skin away"
                )
        pair = {"a": a.label.side(), "b": b.label.side(), "touching": not obstacles, "code": code, "reason": reason}
        return pair | ({} if gap == math.inf else {"gap": gap})

    def _blocks(self, blocker: _Side, mover: _Side) -> bool:
        if (
            not mover.flags & blocker.flags & IN_PLAY
            or mover.flags & BULLET
            or mover.label.actor == blocker.label.actor
        ):
            return False
        ignored = blocker.label.actor in mover.ignores or mover.label.actor in blocker.ignores
        return not ignored and bool(int(self._scene.world.blockers[mover.channel.order]) >> blocker.channel.order & 1)


def _obstacles(a: _Side, b: _Side) -> Iterator[tuple[str, str]]:
    if a.label.actor == b.label.actor:
        yield "same_actor", "colliders of one actor never meet"
    for side in (a, b):
        if not side.flags & IN_PLAY:
            yield (
                "disabled",
                f"actor {quoted(side.label.actor)} or its collider {quoted(side.label.collider)} is disabled",
            )
    profiles = dict.fromkeys([(a.channel, b.channel), (b.channel, a.channel)])
    for own, _ in profiles:
        if not own.enabled:
            yield "disabled", f"profile {quoted(own.name)} is disabled"
    for own, other in profiles:
        if not own.lists(other):
            yield "filtered", f"profile {quoted(own.name)} lacks {quoted(other.name)} in collides_with"
    if a.flags & b.flags & STATIC:
        yield "static", "both actors are static, and two static actors never meet"
    if a.flags & b.flags & SCENERY:
        yield "scenery", "both shapes are scenery, and two pieces of scenery never meet"
    for side, opposite in ((a, b), (b, a)):
        if opposite.label.actor in side.ignores:
            yield "ignored", f"{quoted(side.label.actor)} has {quoted(opposite.label.actor)} in its ignore list"
