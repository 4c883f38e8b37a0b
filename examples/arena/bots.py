"""Bots wander, turn away from walls, and shoot at whoever they can see. They ask Hitpoint all of that."""

import math
import random

from hitpoint_client import Tick
from rules import SIGHT, SPEED, Match, Place

NAMES = ["Bolt", "Cog", "Dial", "Fuse", "Gear", "Pin", "Rivet", "Volt"]
PACE = 0.55
TICKS_BETWEEN_LOOKS = 40


class Bot:
    def __init__(self, match: Match, number: int) -> None:
        self._stream = match.stream
        self._id = match.join(f"{NAMES[number % len(NAMES)]} (bot)").id
        self._heading = random.uniform(0, math.tau)
        self._looks_on = random.randrange(TICKS_BETWEEN_LOOKS)
        self._place: Place | None = None
        self._is_blocked = False

    async def play(self, tick: Tick) -> None:
        """A bot sends inputs as a player does, so the same rules hold for it."""
        for pose in tick.poses:
            if pose.actor == self._id:
                self._place, self._is_blocked = pose.position, math.hypot(*pose.velocity or ()) < 0.9 * PACE * SPEED
        if self._is_blocked:
            self._heading += 0.3
        aim = (
            await self._aim(self._place)
            if self._place and tick.number % TICKS_BETWEEN_LOOKS == self._looks_on
            else None
        )
        way = (PACE * math.cos(self._heading), PACE * math.sin(self._heading))
        self._stream.input(self._id, way, yaw=aim, data=None if aim is None else {"fire": "bullet"})

    async def _aim(self, here: Place) -> float | None:
        self._heading += random.uniform(-0.6, 0.6)
        for enemy in await self._stream.nearest(SIGHT, actor=self._id, groups=["Player"]):
            aim = math.atan2(enemy.point[1] - here[1], enemy.point[0] - here[0])
            if not await self._stream.raycast(here, (math.cos(aim), math.sin(aim)), enemy.distance, groups=["Wall"]):
                return aim + random.gauss(0, 0.08)
        return None
