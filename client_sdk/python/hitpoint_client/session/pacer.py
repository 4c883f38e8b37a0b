"""Keeps a player's batches under the rate at which the server takes messages."""

import math

_SHARE = 0.9
"""Of the server's limit. The rest is left for pings, and for clocks that differ."""
_SAVED_SECONDS = 0.5


class Pacer:
    def __init__(self, max_messages: int | None = None) -> None:
        self._interval = 1 / (_SHARE * max_messages) if max_messages else 0.0
        self._paid_until = -math.inf

    def spend(self, now: float) -> float:
        """Counts a message, and gives the seconds to wait before sending it."""
        self._paid_until = max(self._paid_until, now - _SAVED_SECONDS) + self._interval
        return max(self._paid_until - now, 0.0)
