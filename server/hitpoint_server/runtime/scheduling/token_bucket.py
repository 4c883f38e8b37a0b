"""A token bucket, by the wall clock."""

from time import monotonic


class TokenBucket:
    """It starts full, and gains `rate` tokens a second up to `capacity`."""

    __slots__ = ("_capacity", "_counted_at", "_tokens", "rate")

    def __init__(self, rate: float, capacity: float) -> None:
        self.rate, self._capacity, self._tokens, self._counted_at = rate, capacity, capacity, monotonic()

    @property
    def is_full(self) -> bool:
        return self._tokens + (monotonic() - self._counted_at) * self.rate >= self._capacity

    def take(self, tokens: float = 1.0) -> bool:
        """False, and nothing is taken, if there aren't that many."""
        now = monotonic()
        held = self._tokens + (now - self._counted_at) * self.rate
        if held < tokens:
            return False
        # Each of a player's messages comes through here, and `min` takes as long as all the rest.
        self._tokens, self._counted_at = (held if held < self._capacity else self._capacity) - tokens, now
        return True
