"""When to try the server again."""

import random

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
_STEADY = 1.0
"""A connection that ends sooner than this many seconds counts as one more failure, against a tight loop."""


class Backoff:
    """The first try is at once. Then pauses double, with jitter so that a server's clients don't all come together."""

    def __init__(self, patience: float) -> None:
        self.next_try = 0.0
        self._patience = patience
        self._pause = 0.0
        self._connected_at: float | None = None
        self._give_up_at = 0.0

    def connected(self, now: float) -> None:
        self._connected_at = now

    def failed(self, now: float) -> bool:
        """The connection was lost, or a try failed. Says whether to try again."""
        if self._connected_at is not None:
            self._give_up_at = now + self._patience
            if now - self._connected_at >= _STEADY:
                self._pause = 0.0
            self._connected_at = None
        self.next_try = min(now + self._pause * random.uniform(0.5, 1.0), self._give_up_at)
        self._pause = min(max(2 * self._pause, _FIRST_PAUSE), _LONGEST_PAUSE)
        return now < self._give_up_at
