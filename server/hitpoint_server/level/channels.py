"""The one table of channels. Groups, profiles and the kernels' masks are all views of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.errors import Conflict, InvalidInput, NotFound, quoted
from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_protocol.profiles import EVERY_CHANNEL, LINGER, GroupInfo, Profile, ProfileInfo, ProfilePatch
from hitpoint_server.collision.sight.occlusion import Occlusion
from hitpoint_server.collision.state.edits import retest_channels
from hitpoint_server.collision.state.world import World


class Channel(NamedTuple):
    name: str
    order: int
    enabled: bool = True
    collides_with: tuple[str, ...] = ()
    blocked_by: tuple[str, ...] = ()
    sensor: bool = False
    occluded_by: tuple[str, ...] = ()
    peek: float = 0.0
    linger: float = LINGER

    def lists(self, other: "Channel") -> bool:
        return other.name in self.collides_with or EVERY_CHANNEL in self.collides_with


Table = dict[str, Channel]

_LISTS = ("collides_with", "blocked_by", "occluded_by")
"""The fields that name channels."""


def mask_of(orders: Iterable[int]) -> int:
    """As a signed 64-bit integer, which is how kernels hold it."""
    mask = sum({1 << order for order in orders})
    return mask - (mask >> 63 << 64)


class Channels:
    def __init__(self, world: World, occlusion: Occlusion, most: int) -> None:
        self._world, self._occlusion, self._most = world, occlusion, most
        self.by_name: Table = {}
        self.by_order: dict[int, Channel] = {}
        self._enabled = self._solid = 0

    def named(self, group: str | int, field: str = "channel") -> Channel:
        """For a name inside a request's body."""
        return self.by_name.get(group) or _resolve(self.by_name, group, field)  # type: ignore[arg-type]

    def addressed(self, group: str | int) -> Channel:
        """For a name in a request's path."""
        try:
            return self.named(group, "")
        except InvalidInput as error:
            raise NotFound("channel_not_found", error.detail) from None

    def searched(self, groups: Sequence[str | int] | None, field: str = "groups") -> int:
        """The mask of the channels that a query looks at."""
        if groups is None:
            return self._solid
        named = [self.named(group, f"{field}[{at}]").order for at, group in enumerate(groups) if group != EVERY_CHANNEL]
        return (mask_of(named) | (self._solid if EVERY_CHANNEL in groups else 0)) & self._enabled

    def profile(self, channel: Channel) -> ProfileInfo:
        values = channel._asdict()
        return ProfileInfo(channel=values.pop("name"), **values)

    def groups(self) -> list[GroupInfo]:
        population = self._world.population.array.tolist()
        return [GroupInfo(channel=it.name, order=at, colliders=population[at]) for at, it in self.by_order.items()]

    def prepare_set(self, profiles: Mapping[str, Profile | ProfilePatch]) -> Callable[[], dict[str, Any]]:
        """A Profile replaces what was there, and a ProfilePatch changes it. They may name each other."""
        table, changed = self._with_new_channels(profiles), []
        for name, profile in profiles.items():
            channel = table.get(name) or _resolve(table, name, name)
            given = {
                field: value for field, value in profile if value is not None and field not in ("order", "channel")
            }
            if profile.order not in (None, channel.order):
                message = f"a channel keeps its order, and this one's is {channel.order}; leave `order` out"
                raise Conflict.at(f"{name}.order", message, "order_fixed")
            for field in given.keys() & _LISTS:
                given[field] = _names(table, given[field], f"{name}.{field}")
            changed.append(channel._replace(**given))
            self._check_sight(changed[-1], name)

        def commit() -> dict[str, Any]:
            created = [channel.name for channel in changed if channel.name not in self.by_name]
            self.install(self.by_name | {channel.name: channel for channel in changed})
            names = [channel.name for channel in changed]
            return {"warnings": self._one_sided(names), "channels": names, "created": created}

        return commit

    def prepare_remove(self, group: str | int) -> Callable[[], dict[str, Any]]:
        gone = self.addressed(group)
        if users := int(self._world.population[gone.order]):
            detail = f"channel {quoted(gone.name)} has {users:,} collider(s); remove them or change their channel first"
            raise Conflict("channel_in_use", detail)

        def commit() -> dict[str, Any]:
            self.install({name: _forgetting(it, gone.name) for name, it in self.by_name.items() if name != gone.name})
            return {}

        return commit

    def install(self, table: Table) -> None:
        channels = sorted(table.values(), key=lambda channel: channel.order)
        self.by_name, self.by_order = {it.name: it for it in channels}, {it.order: it for it in channels}
        enabled = [channel for channel in channels if channel.enabled]
        solid = [channel for channel in enabled if not channel.sensor]
        meets, blockers, blocked = np.zeros((3, MOST_CHANNELS), np.int64)
        for own in enabled:
            meets[own.order] = mask_of(other.order for other in enabled if own.lists(other) and other.lists(own))
            stops = (other for other in solid if other.name in own.blocked_by or EVERY_CHANNEL in own.blocked_by)
            blockers[own.order] = mask_of(other.order for other in stops)
        for own in solid:
            blocked[own.order] = mask_of(np.flatnonzero(blockers >> own.order & 1).tolist())
        world = self._world
        self._enabled, self._solid = mask_of(it.order for it in enabled), mask_of(it.order for it in solid)
        world.enabled_channels, world.sensors = self._enabled, mask_of(it.order for it in channels if it.sensor)
        world.blocking_channels = mask_of(np.flatnonzero(blockers | blocked).tolist())
        affected = mask_of(np.flatnonzero((meets != world.meets.array) | (blockers != world.blockers.array)).tolist())
        world.meets.array[:], world.blockers.array[:], world.blocked.array[:] = meets, blockers, blocked
        optics = {it.order: (self.searched(it.occluded_by), it.peek, it.linger) for it in channels if it.occluded_by}
        self._occlusion.configure(mask_of(optics), optics)
        if affected:
            retest_channels(world, affected)

    def _check_sight(self, channel: Channel, name: str) -> None:
        if channel.occluded_by and not channel.sensor:
            raise InvalidInput.at(f"{name}.occluded_by", "only a sensor has it; set `sensor` too, or leave it empty")
        if channel.peek > self._world.max_size:
            raise InvalidInput.at(f"{name}.peek", "it is more than max_size", "limit_exceeded")

    def _with_new_channels(self, profiles: Mapping[str, Profile | ProfilePatch]) -> Table:
        new = {name: profile.order for name, profile in profiles.items() if _find(self.by_name, name) is None}
        if len(self.by_name) + len(new) > self._most:
            message = f"that makes {len(self.by_name) + len(new)} channels, and max_channels is {self._most}"
            raise InvalidInput.at(list(new)[-1], message, "limit_exceeded")
        if EVERY_CHANNEL in new:
            raise InvalidInput.at(EVERY_CHANNEL, '"*" stands for every channel; choose another name')
        table, taken = self.by_name.copy(), {order: channel.name for order, channel in self.by_order.items()}
        for name, order in sorted(new.items(), key=lambda item: item[1] is None):
            if order is not None and order in taken:
                message = f"{quoted(taken[order])} has order {order}; choose another, or leave `order` out"
                raise Conflict.at(f"{name}.order", message, "order_taken")
            order = next(free for free in count() if free not in taken) if order is None else order
            table[name], taken[order] = Channel(name, order), name
        return table

    def _one_sided(self, changed: list[str]) -> list[str]:
        """A `*` is taken to mean "whoever wants to", unless it has just been set and gets no answer at all."""
        warnings, channels = [], self.by_name.values()
        for own in channels:
            ignored = own.name in changed and not any(other.lists(own) for other in channels if other is not own)
            for other in channels:
                named = other.name in own.collides_with and (own.name in changed or other.name in changed)
                if (named or (ignored and own.lists(other))) and not other.lists(own):
                    a, b = quoted(own.name), quoted(other.name)
                    warnings.append(f"{a} lists {b}, but {b} doesn't list {a}, so they never collide")
        return warnings


def _find(table: Table, group: str | int) -> Channel | None:
    """An integer is an order before it is a name, and text is a name before it is an order."""
    by_order = next((channel for channel in table.values() if str(channel.order) == str(group)), None)
    return (by_order or table.get(str(group))) if isinstance(group, int) else (table.get(group) or by_order)


def _resolve(table: Table, group: str | int, field: str) -> Channel:
    if channel := _find(table, group):
        return channel
    by_case = {name.casefold(): name for name in table}
    near = get_close_matches(str(group).casefold(), by_case, 1)
    advice = f"did you mean {quoted(by_case[near[0]])}?" if near else "give it a profile first"
    raise InvalidInput.at(field, f"the level has no channel {quoted(group)}; {advice}", "unknown_channel")


def _names(table: Table, groups: list[str | int], field: str) -> tuple[str, ...]:
    names = (
        EVERY_CHANNEL if group == EVERY_CHANNEL else _resolve(table, group, f"{field}[{place}]").name
        for place, group in enumerate(groups)
    )
    return tuple(dict.fromkeys(names))


def _forgetting(channel: Channel, gone: str) -> Channel:
    kept: dict[str, Any] = {field: tuple(it for it in getattr(channel, field) if it != gone) for field in _LISTS}
    return channel._replace(**kept)
