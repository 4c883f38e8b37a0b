"""What a level keeps about its players: messages and arrivals that wait for the next tick, and revoked tokens."""

from collections import deque
from collections.abc import Sequence

from hitpoint_protocol.commands import Send
from hitpoint_protocol.errors import TooMany
from hitpoint_protocol.levels import LevelSettings
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY, Addressed, Notice

# A level that isn't ticking would otherwise gather them without end.
_MOST_WAITING = 100_000


def allowed_view_tick(claimed: float, tick: int, round_trip: float, settings: LevelSettings) -> float:
    """The nearest to `claimed` that a player can have been drawing, for what it sent that came in after `tick`."""
    earliest = tick - (round_trip + settings.view_delay) * settings.tick_rate
    return float(min(max(claimed, earliest, 0), tick))


class Players:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._messages: list[Addressed] = []
        self._presence: deque[Notice] = deque(maxlen=_MOST_WAITING)
        self.has_news = False
        self.revocations: dict[str, int] = {}
        """How often each subject's tokens have been revoked. A token is good while the count is as at its minting."""

    def send(self, command: Send) -> None:
        if len(self._messages) == _MOST_WAITING:
            raise TooMany("limit_exceeded", f"{_MOST_WAITING:,} messages are already waiting for the next tick")
        to = None if command.to is None else frozenset(command.to)
        self._messages.append(Addressed(to, Notice(0, 0, None, NOBODY, {"data": self._space.data(command.data)})))
        self.has_news = True

    def note_presence(self, subject: str, connected: bool) -> None:
        self._presence.append(Notice(0, 0, subject, NOBODY, {"subject": subject, "connected": connected}))
        self.has_news = True

    def take_news(self) -> tuple[Sequence[Addressed], Sequence[Notice]]:
        """The messages, and the comings and goings, since the last call."""
        news, self._messages, self.has_news = (self._messages, list(self._presence)), [], False
        self._presence.clear()
        return news

    def revoke(self, subject: str) -> None:
        self.revocations[subject] = self.revocations.get(subject, 0) + 1
