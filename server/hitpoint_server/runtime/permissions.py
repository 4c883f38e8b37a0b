"""Permissions. Every route and every command is decided here, and whatever isn't granted is refused."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Literal

from hitpoint_protocol.commands import (
    COLLIDERS,
    SCALES,
    TELEPORT,
    Ask,
    MoveMany,
    RaycastMany,
    ReadScenery,
    Resolve,
    SetWatch,
    Signal,
    Survey,
)
from hitpoint_protocol.errors import Conflict, Forbidden, TooMany, Unauthorized, quoted
from hitpoint_server.level import Level
from hitpoint_server.level.players import allowed_view_tick
from hitpoint_server.runtime.limits import BURST_SECONDS, Limits
from hitpoint_server.runtime.scheduling.token_bucket import TokenBucket

Role = Literal["backend", "viewer", "player"]


class Right(Enum):
    """What a route asks for."""

    LOCATE = auto()
    """To look up a level's `stream_url`, and open its stream."""
    READ = auto()
    MANAGE = auto()


_RIGHTS: dict[Role, set[Right]] = {
    "backend": set(Right),
    "viewer": {Right.LOCATE, Right.READ},
    "player": {Right.LOCATE},
}
_COMMANDS: dict[Role, tuple[type[Any], ...]] = {
    "backend": (object,),
    "viewer": (Ask, RaycastMany, SetWatch, Resolve, Survey),
    "player": (MoveMany, Signal, Resolve, ReadScenery),
}
_IN_WORDS: dict[Role, str] = {
    "viewer": "a viewer can only read and query its level",
    "player": "a player can only send moves, inputs and signals for its own actors, over the stream",
}


@dataclass(frozen=True, slots=True)
class Grant:
    """What a key or a token stands for."""

    role: Role
    level: str | None = None
    """The one level that a token is good for."""
    subject: str | None = None
    expires_at: float | None = None
    revocations: int = 0
    """How often its subject's tokens had been revoked when it was minted."""
    predicts: bool = False
    """A player may read its actors' scenery."""

    @property
    def player(self) -> str | None:
        return self.subject if self.role == "player" else None

    def has(self, right: Right) -> bool:
        return right in _RIGHTS[self.role]

    def require(self, right: Right, level: str | None) -> None:
        if self.level is not None and level is not None and level != self.level:
            raise Forbidden("wrong_level", f"this token is for level {quoted(self.level)}")
        if not self.has(right):
            raise Forbidden("forbidden", _IN_WORDS[self.role])

    def is_revoked(self, revocations: Mapping[str, int]) -> bool:
        return self.subject is not None and self.revocations < revocations.get(self.subject, 0)

    def is_same_holder(self, other: "Grant") -> bool:
        """A renewed token still resumes its holder's stream."""
        return (self.role, self.level, self.subject) == (other.role, other.level, other.subject)


BACKEND = Grant("backend")


def revoked() -> Unauthorized:
    return Unauthorized("token_revoked", "the token has been revoked")


class _Quota:
    """Each actor gets so many a tick. A token bucket covers the rest: fast clients, stalled links and paused levels."""

    __slots__ = ("_buckets", "_limit", "_most", "_rate", "_spent")

    def __init__(self, limits: Limits, limit: str) -> None:
        self._spent: dict[int, int] = {}
        self._buckets: dict[int, TokenBucket] = {}
        self._limit, self._most, self._rate = limit, getattr(limits, limit), limits.max_player_messages

    def start_tick(self) -> None:
        self._spent.clear()
        if self._buckets:
            self._buckets = {handle: bucket for handle, bucket in self._buckets.items() if not bucket.is_full}

    def spend(self, handle: int) -> None:
        if (spent := self._spent.get(handle, 0)) < self._most:
            self._spent[handle] = spent + 1
            return
        if handle not in self._buckets:
            self._buckets[handle] = TokenBucket(self._rate, self._rate * BURST_SECONDS)
        if not self._buckets[handle].take():
            allowed = f"{self._limit}, {self._most} a tick, and max_player_messages, {self._rate} a second"
            raise TooMany("limit_exceeded", f"this actor has had more than {allowed}")


class Permissions:
    """Rules on the commands sent to one level. It counts by actor, so a player gains nothing by a second socket."""

    __slots__ = ("_level", "_moves", "_signals", "has_backend", "round_trip_of")

    def __init__(self, level: Level, limits: Limits) -> None:
        self._level = level
        self.has_backend: Callable[[], bool] = lambda: True
        """Whether a backend's stream or a subscription is there to get a signal."""
        self.round_trip_of: Callable[[str | None], float] = lambda _: 0.0
        """In seconds, by the id of a stream."""
        self._moves = _Quota(limits, "max_player_moves")
        self._signals = _Quota(limits, "max_player_signals")

    def start_tick(self) -> None:
        self._moves.start_tick()
        self._signals.start_tick()

    def permit(self, grant: Grant, command: Any) -> None:
        """Raises if the command is refused. Each single move is ruled on by `permit_move`."""
        if not isinstance(command, _COMMANDS[grant.role]):
            raise Forbidden("forbidden", _IN_WORDS[grant.role])
        if type(command) is Signal:
            return self._permit_signal(grant, command)
        if grant.role != "player":
            return None
        if type(command) is ReadScenery:
            if not grant.predicts:
                raise Forbidden("forbidden", 'to read scenery, a player needs a token minted with `"predict": true`')
            self._own(grant, self._level.find(command.actor))
        elif type(command) is Resolve and command.collider is None:
            for actor in command.actors:
                self._own(grant, self._level.find(actor))
        elif type(command) is Resolve or command.flags & (TELEPORT | SCALES | COLLIDERS):
            raise _not_for_players()
        return None

    def permit_move(self, grant: Grant, handle: int | None, is_privileged: object) -> None:
        """For one move by id, or one row of packed moves. A privileged one has `teleport`, `scale` or `collider`."""
        if grant.role == "player":
            if is_privileged:
                raise _not_for_players()
            if (own := self._own(grant, handle)) in self._level.controlled:
                raise Forbidden("forbidden", "this actor has a `controller`, so its player sends inputs and not moves")
            self._moves.spend(own)
        elif grant.role != "backend":
            raise Forbidden("forbidden", _IN_WORDS[grant.role])

    def permit_input(self, grant: Grant, handle: int | None) -> None:
        if grant.role == "player":
            self._moves.spend(self._own(grant, handle))
        elif grant.role != "backend":
            raise Forbidden("forbidden", _IN_WORDS[grant.role])

    def cut_view_tick(self, claimed: float, stream: str | None) -> float:
        """A player's is cut before it is recorded, since a replay knows no round trips."""
        return allowed_view_tick(claimed, self._level.tick, self.round_trip_of(stream), self._level.settings)

    def _permit_signal(self, grant: Grant, signal: Signal) -> None:
        if grant.role == "player":
            self._signals.spend(self._own(grant, self._level.find(signal.actor)))
        self.require_backend()

    def require_backend(self) -> None:
        """Raises if nobody would get a signal. On a manual clock, whoever steps the level gets it."""
        if self._level.settings.clock == "fixed" and not self.has_backend():
            raise Conflict("no_backend", "the level has no backend's stream or subscription to get a signal")

    def _own(self, player: Grant, handle: int | None) -> int:
        # One answer for an actor that is someone else's and one that isn't there, or a player could probe for ids.
        if handle is None or self._level.owners.get(handle, handle) != player.subject:
            raise Forbidden("not_owner", "a player controls only the actors whose `owner` is its subject")
        return handle


def _not_for_players() -> Forbidden:
    return Forbidden("forbidden", "a player can't use `teleport`, `scale` or `collider`")
