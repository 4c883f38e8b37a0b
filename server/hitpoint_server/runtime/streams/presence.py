"""Which players are connected to a level, and how far away they are."""

from collections import deque
from statistics import median_low

from hitpoint_server.level import Level

_SAMPLES = 5


class RoundTrip:
    """The median of the latest measurements, so that one stall of a link doesn't count."""

    __slots__ = ("_samples", "seconds")

    def __init__(self) -> None:
        self._samples: deque[float] = deque(maxlen=_SAMPLES)
        self.seconds: float | None = None

    def note(self, seconds: float) -> None:
        self._samples.append(seconds)
        self.seconds = median_low(self._samples)


class Presence:
    """A player is connected while it has a stream, even one that waits to be resumed. Used under the level's lock."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.round_trips: dict[str, list[RoundTrip]] = {}
        """By subject: one for each of its streams, oldest first."""

    def add(self, subject: str, round_trip: RoundTrip) -> None:
        if subject not in self.round_trips:
            self._level.players.note_presence(subject, connected=True)
        self.round_trips.setdefault(subject, []).append(round_trip)

    def remove(self, subject: str, round_trip: RoundTrip) -> None:
        self.round_trips[subject].remove(round_trip)
        if not self.round_trips[subject]:
            del self.round_trips[subject]
            self._level.players.note_presence(subject, connected=False)

    def describe(self, subject: str) -> dict[str, object]:
        """With the round trip of its newest stream that has one."""
        measured = [each.seconds for each in self.round_trips[subject] if each.seconds is not None]
        actors = list(map(self._level.id_of, self._level.owned_by(subject)))
        return {"subject": subject, "rtt": measured[-1] if measured else None, "actors": actors}
