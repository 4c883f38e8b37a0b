"""Subscriptions as JSON, for a level's move to another host, where its handles and labels are new."""

from base64 import b64decode, b64encode
from itertools import count

import numpy as np

from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.frames import EVENT
from hitpoint_server.level import Label, Level, slot_of
from hitpoint_server.runtime.replication.encoding import WHOLE, Json
from hitpoint_server.runtime.replication.watches import WatchSpec
from hitpoint_server.runtime.streams.spawned import Spawned
from hitpoint_server.runtime.subscriptions.log import LoggedTick
from hitpoint_server.runtime.subscriptions.table import Subscriptions

_AS_THEY_ARE = ("expires_after", "is_acknowledged", "follows_lapse", "has_overflowed")
_PAIRED = ("channel", "actor", "collider", "label")


def pack_subscriptions(subscriptions: Subscriptions, level: Level) -> Json:
    packed = []
    for name, subscription in subscriptions.by_name.items():
        log, spec = subscription.log, subscriptions.watch_of(subscription)
        packed.append(
            {
                "name": name,
                **{field: getattr(subscription, field) for field in _AS_THEY_ARE},
                "holder_ids": subscription.holder_ids,
                "watch": [spec.everything, sorted(spec.actors), sorted(spec.groups)],
                "spawned": [gone.actor for gone in subscription.spawned.removals(level)],
                "log": [_pack_tick(tick) for tick in (log.contacts_at(log.tick), *log.ticks()[0])],
            }
        )
    return {"live": packed, "lapses": subscriptions.lapses}


def unpack_subscriptions(document: Json, subscriptions: Subscriptions, level: Level) -> None:
    """Before the level's first tick here."""
    renumbering = _Renumbering(level)
    subscriptions.lapses = document["lapses"]
    for packed in document["live"]:
        contacts, *ticks = map(renumbering.unpack_tick, packed["log"])
        log, (everything, actors, groups) = subscriptions.new_log(contacts), packed["watch"]
        for tick in ticks:
            log.backlog.put(tick.encode(True, level.dimensions, WHOLE))
        log.backlog.make_room_for_all()
        spec = WatchSpec(everything, frozenset(actors), frozenset(groups))
        subscription = subscriptions.add(packed["name"], log, spec)
        for field in _AS_THEY_ARE:
            setattr(subscription, field, packed[field])
        subscription.holder_ids = tuple(packed["holder_ids"])
        subscription.spawned = Spawned(map(level.handle_of, packed["spawned"]))
        subscription.count_reader(0)
        standing = log.contacts_at(level.tick)
        labels = {number: Label.of_side(side) for number, side in standing.sides.items()}
        subscriptions.subscribers.carry_over(subscription, standing.events, labels)


def _pack_tick(tick: LoggedTick) -> list[object]:
    return [tick.number, b64encode(tick.events.tobytes()).decode(), list(tick.sides.items()), tick.fields]


class _Renumbering:
    """Gives old events this level's handles. Labels, and what is gone, get numbers that the level never reaches."""

    def __init__(self, level: Level) -> None:
        self._level, self._unused = level, count(2**53 - 1, -1)
        self._labels: dict[int, int] = {}
        self._handles: dict[tuple[str, str | None], int] = {}

    def unpack_tick(self, packed: list[object]) -> LoggedTick:
        number, records, listed, fields = packed
        assert isinstance(number, int) and isinstance(records, str)
        assert isinstance(listed, list) and isinstance(fields, dict)
        events, sides = np.frombuffer(bytearray(b64decode(records)), EVENT[self._level.dimensions]), dict(listed)
        for label in sides.keys() - self._labels.keys():
            self._labels[label] = next(self._unused)
        for side in "ab":
            labels = events[f"label_{side}"].tolist()
            events[f"actor_{side}"] = [self._handle(sides[it]["actor"], None) for it in labels]
            events[f"collider_{side}"] = [self._handle(sides[it]["actor"], sides[it]["collider"]) for it in labels]
            events[f"label_{side}"] = [self._labels[it] for it in labels]
        # Side `a` is the collider in the lower row, and an exit has to have its enter's sides.
        turned = slot_of(events["collider_a"]) > slot_of(events["collider_b"])
        for name in _PAIRED:
            a, b = events[f"{name}_a"], events[f"{name}_b"]
            a[turned], b[turned] = b[turned], a[turned]
        events["normal"][turned] = 0.0 - events["normal"][turned]
        return LoggedTick(number, events, {self._labels[label]: side for label, side in sides.items()}, fields)

    def _handle(self, actor: str, collider: str | None) -> int:
        if (actor, collider) not in self._handles:
            try:
                self._handles[actor, collider] = self._level.handle_of(actor, collider)
            except HitpointError:
                self._handles[actor, collider] = next(self._unused)
        return self._handles[actor, collider]
