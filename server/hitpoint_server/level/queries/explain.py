"""Says in words why two actors' colliders touch, or don't."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from hitpoint_protocol.errors import InvalidInput, quoted
from hitpoint_protocol.queries import Explain
from hitpoint_server.collision.contacts.overload import Overload
from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.readings import Placed, gap_between, place_collider
from hitpoint_server.collision.state.tables import BULLET, IN_PLAY, SCENERY, SLOT_MASK, STATIC
from hitpoint_server.geometry.shape import Work
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.channels import Channel, Channels
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.queries.queries import moment_of, too_much_work
from hitpoint_server.level.space import Space


class _Side(NamedTuple):
    placed: Placed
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
    ) -> None:
        self._scene, self._space, self._channels = scene, space, channels
        self._labels, self._directory, self._rule_table = labels, directory, rule_table

    def explain(self, query: Explain) -> dict[str, Any]:
        limits, (moment, result) = self._space.limits, moment_of(self._scene, query.at_tick)
        groups = (
            None if query.groups is None else {self._channels.named(group, "groups").name for group in query.groups}
        )
        a, b = self._sides(query.a, moment), self._sides(query.b, moment)
        if len(a) * len(b) > limits.max_hits:
            raise InvalidInput("limit_exceeded", f"the two have more pairs than max_hits, which is {limits.max_hits:,}")
        overload = self._scene.collision_pass.overload if query.at_tick is None else None
        work, standing = Work(remaining=limits.max_part_tests), self._standing(query, overload)
        pairs = [
            self._pair(own, other, standing, overload, query.at_tick is None, work)
            for own, other in product(a, b)
            if groups is None or {own.label.channel, other.label.channel} & groups
        ]
        if work.remaining < 0:
            raise too_much_work(limits.max_part_tests)
        pairs.sort(key=lambda pair: (not pair["touching"], pair.get("gap", math.inf)))
        result |= {"hit": any(pair["touching"] for pair in pairs), "hits": [], "truncated": len(pairs) > query.limit}
        if overload is not None:
            result["overloaded_by"] = overload.limit
        return result | {"pairs": pairs[: query.limit]}

    def _sides(self, actor_id: str, moment: Moment) -> list[_Side]:
        handle, sides = self._directory.handle_of(actor_id), []
        for row in self._scene.rows_of(handle & SLOT_MASK):
            placed = Placed()
            place_collider(self._scene.world, row, moment, placed)
            if placed.definition.actor == handle:
                label = self._labels.by_slot[placed.definition.label & SLOT_MASK]
                channel = self._channels.by_name.get(label.channel, Channel(label.channel, 0))
                sides.append(
                    _Side(placed, label, channel, placed.definition.flags, self._rule_table.read(handle).ignore)
                )
        return sides

    def _standing(self, query: Explain, overload: Overload | None) -> set[frozenset[int]]:
        """The pairs of colliders in contact, if that may differ from those that overlap."""
        if not (self._scene.world.exit_margin or overload) or query.at_tick is not None:
            return set()
        contacts, handle = self._scene.collision_pass.contacts(), self._directory.handle_of(query.a)
        own = contacts[(contacts["actor_a"] == handle) | (contacts["actor_b"] == handle)]
        return set(map(frozenset, own[["collider_a", "collider_b"]].tolist()))

    def _pair(
        self, a: _Side, b: _Side, standing: set[frozenset[int]], overload: Overload | None, is_now: bool, work: Work
    ) -> dict[str, Any]:
        gap, obstacles = gap_between(a.placed, b.placed, self._space.dimensions, work), list(_obstacles(a, b))
        colliders = {a.placed.definition.collider, b.placed.definition.collider}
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
