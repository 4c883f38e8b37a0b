"""Finds out whose moves are costly. They are then applied apart from the rest, so that they can be charged to it.

Moves are applied as one array, which doesn't show who took the time. So after a slow array, one drain times each
sender's alone. That takes about ten times as long.
"""

from collections.abc import Container
from typing import Generic, TypeVar

Sender = TypeVar("Sender")

_USUAL_SECONDS_A_BATCH, _COSTLY_SECONDS, _SECONDS_APART = 1e-5, 5e-4, 10.0
_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 1.0, 32.0


class Audit(Generic[Sender]):
    __slots__ = ("_allowed_at", "_costly_until", "_interval", "_is_due")

    def __init__(self) -> None:
        self._allowed_at, self._interval, self._is_due = 0.0, _SHORTEST_INTERVAL, False
        self._costly_until: dict[Sender, float] = {}

    def start_drain(self, now: float) -> tuple[bool, Container[Sender]]:
        """Whether it times every sender alone, and the senders that it does in any case."""
        is_due, self._is_due = self._is_due, False
        if self._costly_until:
            self._costly_until = {sender: until for sender, until in self._costly_until.items() if until > now}
        return is_due, self._costly_until

    def time_sender(self, sender: Sender, batches: int, seconds: float, now: float) -> None:
        if seconds > _COSTLY_SECONDS + _USUAL_SECONDS_A_BATCH * batches:
            self._costly_until[sender] = now + _SECONDS_APART

    def time_array(self, batches: int, seconds: float, now: float) -> None:
        if seconds > 4 * _COSTLY_SECONDS + _USUAL_SECONDS_A_BATCH * batches and now > self._allowed_at:
            # A level that stays slow with nobody to blame is only busy, and audits would make that worse.
            was_in_vain = not self._costly_until and now < self._allowed_at + self._interval
            self._interval = min(2 * self._interval, _LONGEST_INTERVAL) if was_in_vain else _SHORTEST_INTERVAL
            self._is_due, self._allowed_at = True, now + self._interval
