"""How many frames a socket may send. A client is not to blame for those that pile up while nobody reads them."""

import asyncio
import time
from weakref import WeakKeyDictionary

_BEAT_SECONDS = 0.2


class _Pulse:
    """Adds up the time for which the running loop has stood still."""

    def __init__(self) -> None:
        self.stalled, self._due = 0.0, time.monotonic()
        self._beat()

    def stalled_by(self, now: float) -> float:
        """After a stall, sockets may be read before the next beat has counted it."""
        return self.stalled + max(now - self._due, 0.0)

    def _beat(self) -> None:
        now = time.monotonic()
        self.stalled, self._due = self.stalled_by(now), now + _BEAT_SECONDS
        asyncio.get_running_loop().call_later(_BEAT_SECONDS, self._beat)


_PULSES: WeakKeyDictionary[asyncio.AbstractEventLoop, _Pulse] = WeakKeyDictionary()


class Allowance:
    """A second's worth may come at once, and besides that the worth of the time that the socket last went unread."""

    __slots__ = ("_left", "_most", "_paused", "_pulse", "_stalled", "counted_at", "rate")

    def __init__(self, rate: float, now: float) -> None:
        if (loop := asyncio.get_running_loop()) not in _PULSES:
            _PULSES[loop] = _Pulse()
        self._pulse = _PULSES[loop]
        self.rate = self._left = self._most = float(rate)
        self.counted_at, self._stalled, self._paused = now, self._pulse.stalled, 0.0

    def excuse(self, seconds: float) -> None:
        """Reading was paused for that long."""
        self._paused += seconds

    def spend(self, now: float) -> bool:
        """False if there was nothing left."""
        gap = now - self.counted_at
        if gap > 1.0:
            unread = self._paused + self._pulse.stalled_by(now) - self._stalled
            self._most = self.rate * (1 + min(unread, gap))
        elif self._most > self.rate:
            self._most -= 1.0
        left = self._left + gap * self.rate
        self._left = (left if left < self._most else self._most) - 1.0
        self.counted_at, self._stalled, self._paused = now, self._pulse.stalled, 0.0
        return self._left >= 0.0
