"""Bots wander, turn away from walls, and shoot at whoever they can see. They ask Hitpoint all of that."""

import math
import random

from hitpoint_client import Tick
from rules import SIGHT, SPEED, TICK_RATE, Match, Place

NAMES = ["Bolt", "Cog", "Dial", "Fuse", "Gear", "Pin", "Rivet", "Volt"]
STRIDE = 0.55 * SPEED / TICK_RATE
TICKS_BETWEEN_LOOKS = 40


class Bot:
    def __init__(self, match: Match, number: int) -> None:
        self._stream = match.stream
        self._id = match.join(f"{NAMES[number % len(NAMES)]} (bot)").id
        self._heading = random.uniform(0, math.tau)
        self._looks_on = random.randrange(TICKS_BETWEEN_LOOKS)
        self._place: Place | None = None

    async def play(self, tick: Tick) -> None:
        self._place = next((pose.position for pose in tick.poses if pose.actor == self._id), self._place)
        for correction in tick.corrections:
            if correction.actor == self._id and correction.hits:
                x, y = correction.hits[0].normal
                self._heading = math.atan2(y, x) + random.uniform(-1.2, 1.2)
        if self._place and tick.number % TICKS_BETWEEN_LOOKS == self._looks_on:
            await self._look(self._place)
        self._stream.move(self._id, by=(STRIDE * math.cos(self._heading), STRIDE * math.sin(self._heading)))

    async def _look(self, here: Place) -> None:
        self._heading += random.uniform(-0.6, 0.6)
        for enemy in await self._stream.nearest(SIGHT, actor=self._id, groups=["Player"]):
            aim = math.atan2(enemy.point[1] - here[1], enemy.point[0] - here[0])
            if not await self._stream.raycast(here, (math.cos(aim), math.sin(aim)), enemy.distance, groups=["Wall"]):
                # A bot fires as a player does, so the same rules hold for it.
                self._stream.move(self._id, rotation=aim + random.gauss(0, 0.08))
                self._stream.signal(self._id, {"fire": "bullet"})
