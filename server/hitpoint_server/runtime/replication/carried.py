"""The first tick of a level that has moved to this host, for a reader that holds contacts open from the last one."""

import numpy as np

from hitpoint_protocol.events import EXIT, FILTERED, REMOVED, SEPARATED, STAY
from hitpoint_server.level import Level
from hitpoint_server.runtime.replication.watches import Records


def after_move(level: Level, carried: Records, everyone: Records, watched: Records) -> Records:
    """To the level, each contact is an enter. Of those that the reader holds, each stays or exits."""
    held, touching, seen = set(_pairs(carried)), set(_pairs(everyone)), set(_pairs(watched))
    ended = [(row, pair) for row, pair in enumerate(_pairs(carried)) if pair not in seen]
    exits = carried.take([row for row, _ in ended])
    alive = level.poses(exits["actor_a"])["alive"] & level.poses(exits["actor_b"])["alive"]
    exits["type"], exits["fraction"] = EXIT, np.nan
    exits["reason"] = np.where([pair in touching for _, pair in ended], FILTERED, np.where(alive, SEPARATED, REMOVED))
    is_held = np.array([pair in held for pair in _pairs(watched)], np.bool_)
    stays = watched[is_held]
    stays["type"], stays["fraction"] = STAY, np.nan
    return np.concatenate([exits, watched[~is_held], stays])


def _pairs(events: Records) -> list[tuple[int, int]]:
    return list(zip(events["collider_a"].tolist(), events["collider_b"].tolist(), strict=True))
