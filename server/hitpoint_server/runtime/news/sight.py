"""The actors that each view has been shown, so that it is sent only the poses that are news to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from pydantic_core import to_json

from hitpoint_protocol.frames import POSE
from hitpoint_server.level import Level
from hitpoint_server.runtime.news.watching import (
    NO_NUMBERS,
    Focus,
    Numbers,
    Records,
    among,
    by_place,
    distinct,
    in_focus,
    keys_of,
    locate,
    split_keys,
    watched_actors,
    watchers_of,
)

_POSE_FIELDS = ("position", "rotation", "scale")


@dataclass(slots=True)
class Sighting:
    poses: Records | list[bytes]
    """Packed, or each as JSON."""
    named: list[tuple[int, str]]
    """The handle and the id of each actor that has come into view."""
    gone: list[str]


@dataclass(slots=True)
class Sight:
    handles: Numbers = field(default_factory=lambda: NO_NUMBERS)
    ids: dict[int, str] = field(default_factory=dict)
    """Kept here, since the level forgets the id of an actor that is removed."""
    tick: int = 0

    def copy(self) -> "Sight":
        return Sight(self.handles, self.ids.copy(), self.tick)


def look(level: Level, contacts: Records, sights: list[Sight], foci: Sequence[Focus], packed: bool) -> list[Sighting]:
    """What has changed for each sight since its last look, however long ago that was.

    All are worked out together: a key stands for one actor in one sight, and sorts by sight and then by handle.
    """
    places, handles = _in_view(level, contacts, foci)
    earlier = np.concatenate([sight.handles for sight in sights])
    everyone = distinct(np.concatenate([handles, earlier]))
    states, count, ranks = level.poses(everyone), len(sights), locate(handles, everyone)
    now = distinct(keys_of(places, ranks)[states["alive"].take(ranks)])
    before = keys_of(np.arange(count).repeat([len(sight.handles) for sight in sights]), locate(earlier, everyone))

    places, ranks = split_keys(now)
    handles, arrived = everyone[ranks], ~among(now, before)
    is_news = arrived | (states["changed"][ranks] > np.array([sight.tick for sight in sights])[places])
    poses = (_packed if packed else _as_json)(level, everyone, states, ranks[is_news])
    sightings = [Sighting(some, [], []) for some in by_place(poses, places[is_news], count)]

    for place, handle in zip(places[arrived].tolist(), handles[arrived].tolist(), strict=True):
        sights[place].ids[handle] = name = str(level.id_of(handle))
        sightings[place].named.append((handle, name))
    left = ~among(before, now)
    for place, handle in zip(split_keys(before[left])[0].tolist(), earlier[left].tolist(), strict=True):
        name = sights[place].ids.pop(handle)
        if level.find(name) not in sights[place].ids:  # An id that was made again has a pose instead.
            sightings[place].gone.append(name)
    tick = level.tick
    for sight, in_view in zip(sights, by_place(handles, places, count), strict=True):
        sight.handles, sight.tick = in_view, tick
    return sightings


def _in_view(level: Level, contacts: Records, foci: Sequence[Focus]) -> tuple[Numbers, Numbers]:
    """Pairs of a focus's place and an actor's handle, some of them more than once."""
    watched = watched_actors(foci)
    pairs = [watched]
    for side, other in (("actor_a", "actor_b"), ("actor_b", "actor_a")):
        places, rows = watchers_of(contacts[side], *watched)
        pairs.append((places, contacts[other][rows]))
    if any(focus.orders for focus in foci):
        places, rows = in_focus(contacts, [Focus(orders=focus.orders) for focus in foci])
        pairs += (places, contacts["actor_a"][rows]), (places, contacts["actor_b"][rows])
    for place, focus in enumerate(foci):
        if focus.everything or focus.orders:
            handles = level.handles(None if focus.everything else focus.orders)
            pairs.append((np.full(len(handles), place), handles))
    return np.concatenate([pair[0] for pair in pairs]), np.concatenate([pair[1] for pair in pairs])


def _packed(level: Level, everyone: Numbers, states: Any, ranks: Numbers) -> Records:
    poses = np.empty(len(everyone), POSE[level.dimensions])
    poses["actor"] = everyone
    for name in _POSE_FIELDS:
        poses[name] = states[name]
    return poses.take(ranks)


def _as_json(level: Level, everyone: Numbers, states: Any, ranks: Numbers) -> list[bytes]:
    shown = distinct(ranks)
    columns = (column[shown].tolist() for column in (everyone, *(states[name] for name in _POSE_FIELDS)))
    texts = [
        to_json({"actor": level.id_of(handle), "position": position, "rotation": rotation, "scale": scale})
        for handle, position, rotation, scale in zip(*columns, strict=True)
    ]
    return [texts[index] for index in shown.searchsorted(ranks).tolist()]
