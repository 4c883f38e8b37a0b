"""A view: what some streams have asked to be told of each tick, and what they have been told so far."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.events import ENTER
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.level import Level, Notice, Tick
from hitpoint_server.runtime.backlog import Parcel
from hitpoint_server.runtime.news.encoding import Column, Json, json_parts, keyed, listed, packed, tick_frames
from hitpoint_server.runtime.news.labels import Told
from hitpoint_server.runtime.news.sight import Sight, Sighting
from hitpoint_server.runtime.news.watching import Focus, Interest, Records, joined


class Options(NamedTuple):
    interest: Interest
    binary: bool = False
    stay_every: int = 1
    every_tick: bool = True
    pose_every: int = 0
    """0 for no poses."""
    signals: bool = True


@dataclass(eq=False)
class View:
    options: Options
    focus: Focus
    """As it was at the last tick, so it covers exactly the contacts that the view's readers have seen enter."""
    sight: Sight = field(default_factory=Sight)
    told: Told = field(default_factory=Told)
    lagging: bool = False
    """Stays are left out, and poses wait until the reader has caught up."""

    def copy(self) -> "View":
        return View(self.options, self.focus, self.sight.copy(), self.told.copy(), self.lagging)

    def stays_are_due(self, tick: Tick) -> bool:
        return self.options.stay_every > 0 and tick.number % self.options.stay_every == 0

    def poses_are_due(self, tick: Tick) -> bool:
        return self.options.pose_every > 0 and tick.number % self.options.pose_every == 0 and not self.lagging

    def report(self, level: Level, tick: Tick, changes: Records, stays: Records, most_bytes: int) -> Parcel | None:
        """The tick's message, if it has one. `changes` are the exits and enters that are in focus."""
        events = joined(changes, stays) if self.stays_are_due(tick) and not self.lagging else changes
        notices = self._notices(tick) if tick.corrections or tick.despawned or tick.signals else {}
        seen = self.sight.look(level, self.focus, [_enters(changes), stays]) if self.poses_are_due(tick) else None
        if seen and seen.gone:
            notices["gone"] = listed(seen.gone)
        if not (self.options.every_tick or len(events) or notices or tick.overloaded or (seen and len(seen.poses))):
            return None
        flags = {"overloaded": True} if tick.overloaded else {}
        if self.options.binary:
            columns = self._sections(level, tick, events, notices, seen)
            return Parcel(tick_frames(tick.number, level.dimensions, flags, columns, most_bytes), True, tick.number)
        columns = {"events": listed(events, tick.describe), **notices}
        if seen and len(seen.poses):
            columns["poses"] = listed(seen.poses, self._describe_poses)
        return Parcel(json_parts({"type": "tick", "tick": tick.number, **flags}, columns, most_bytes), tick=tick.number)

    def _notices(self, tick: Tick) -> dict[str, Column]:
        lists = {
            "corrections": [self._correction(notice) for notice in tick.corrections if self.focus.covers(notice)],
            "despawned": [notice.message for notice in tick.despawned if self.focus.covers(notice)],
            "signals": [notice.message for notice in tick.signals] if self.options.signals else [],
        }
        return {name: listed(messages) for name, messages in lists.items() if messages}

    def _correction(self, notice: Notice) -> Json:
        if self.options.interest.owner in (None, notice.origin.player):
            return notice.message
        # The player would take a backend's `seq` for one of its own.
        return {name: value for name, value in notice.message.items() if name != "seq"}

    def _sections(
        self, level: Level, tick: Tick, events: Records, notices: dict[str, Column], seen: Sighting | None
    ) -> dict[Any, Column]:
        columns: dict[Any, Column] = {}
        if len(events):
            if labels := self.told.tell(used := np.concatenate([events["label_a"], events["label_b"]]), tick.label):
                if self.told.is_stale(level.counts()["colliders"] + len(events)):
                    columns[Tag.FORGET] = packed(self.told.forget())
                    labels = self.told.tell(used, tick.label)
                columns[Tag.LABELS] = keyed(labels)
            columns[Tag.EVENTS] = packed(events)
        columns |= notices
        if seen and seen.named:
            columns[Tag.NAMES] = keyed(seen.named)
        if seen:
            columns[Tag.POSES] = packed(seen.poses)
        return columns

    def _describe_poses(self, poses: Records) -> list[Json]:
        ids = self.sight.ids
        rows = zip(*(poses[name].tolist() for name in ("actor", "position", "rotation", "scale")), strict=True)
        return [
            {"actor": ids[actor], "position": at, "rotation": turn, "scale": scale} for actor, at, turn, scale in rows
        ]


def _enters(changes: Records) -> Records:
    return changes[changes["type"] == ENTER] if len(changes) else changes
