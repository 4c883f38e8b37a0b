"""The actors that a view has been shown, so that it is sent only the poses that are news to it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.frames import POSE
from hitpoint_server.level import Level
from hitpoint_server.runtime.news.watching import NO_NUMBERS, Focus, Numbers, Records, among, distinct


class Sighting(NamedTuple):
    poses: Records
    named: list[tuple[int, str]]
    """The handle and the id of each actor that has come into view."""
    gone: list[str]


@dataclass
class Sight:
    handles: Numbers = field(default_factory=lambda: NO_NUMBERS)
    ids: dict[int, str] = field(default_factory=dict)
    """Kept here, since the level forgets the id of an actor that is removed."""
    tick: int = 0

    def copy(self) -> "Sight":
        return Sight(self.handles, self.ids.copy(), self.tick)

    def look(self, level: Level, focus: Focus, contacts: list[Records]) -> Sighting:
        """What has changed since the last look, however long ago that was."""
        handles = _in_view(level, focus, contacts)
        states: Any = level.poses(handles)
        if not states["alive"].all():
            handles, states = handles[states["alive"]], states[states["alive"]]
        is_news = states["changed"] > self.tick
        named: list[tuple[int, str]] = []
        gone: list[str] = []
        if handles.tobytes() != self.handles.tobytes():
            arrived = ~among(handles, self.handles)
            is_news |= arrived
            named = [(handle, str(level.id_of(handle))) for handle in handles[arrived].tolist()]
            left = map(self.ids.pop, self.handles[~among(self.handles, handles)].tolist())
            reborn = {name for _, name in named}
            gone = [name for name in left if name not in reborn]
            self.ids.update(named)
        self.handles, self.tick = handles, level.tick
        poses = np.empty(len(handles), POSE[level.dimensions])
        poses["actor"] = handles
        for name in ("position", "rotation", "scale"):
            poses[name] = states[name]
        return Sighting(poses.compress(is_news), named, gone)


def _in_view(level: Level, focus: Focus, contacts: list[Records]) -> Numbers:
    if focus.everything:
        return np.sort(level.handles())
    watched = [np.fromiter(focus.actors, np.int64)]
    if focus.orders:
        watched.append(level.handles(sorted(focus.orders)))
    return distinct(np.concatenate(watched + [part[side] for part in contacts for side in ("actor_a", "actor_b")]))
