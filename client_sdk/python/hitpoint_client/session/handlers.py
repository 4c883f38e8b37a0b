"""Who is told of which contact."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hitpoint_client.replies import Json
from hitpoint_client.ticks import IN_ORDER, Tick
from hitpoint_protocol.events import ENTER, Event, Side


@dataclass(frozen=True, slots=True)
class Touch:
    """An event as one of its two sides sees it."""

    type: Literal["enter", "stay", "exit"]
    own: Side
    other: Side
    point: tuple[float, ...]
    normal: tuple[float, ...]
    """From `own` to `other`: moving `other` by `normal * depth` parts the two."""
    depth: float
    reason: str | None
    """Why it exited. None if the exit itself was lost in a gap."""
    fraction: float | None
    """For a swept enter: how far through the tick the two met."""
    tick: int


OnTouch = Callable[[Touch], object]


class Selection(NamedTuple):
    """What a handler is for. None is anything."""

    actor: str | None = None
    collider: str | None = None
    own_group: str | None = None
    other: str | None = None
    group: str | None = None

    def fits(self, own: Json, other: Json) -> bool:
        return (
            self.actor in (None, own["actor"])
            and self.collider in (None, own["collider"])
            and self.own_group in (None, own["channel"])
            and self.other in (None, other["actor"])
            and self.group in (None, other["channel"])
        )


@dataclass(eq=False)
class Handler:
    """A registration, which lasts until `remove()`, even if its actor goes and comes again."""

    selection: Selection
    functions: dict[int, OnTouch]
    _registry: "Handlers"
    active: bool = True

    def remove(self) -> None:
        self._registry.remove(self)


class Handlers:
    """Works out the calls that are due. Whoever owns the socket makes them, so that a handler may wait for a reply."""

    def __init__(self) -> None:
        self._by_actor: dict[int, dict[str | None, list[Handler]]] = {kind: {} for kind in IN_ORDER}
        self._due: deque[tuple[Handler, OnTouch, Touch]] = deque()

    def add(self, selection: Selection, functions: dict[int, OnTouch]) -> Handler:
        handler = Handler(selection, functions, self)
        for kind in functions:
            self._by_actor[kind].setdefault(selection.actor, []).append(handler)
        return handler

    def remove(self, handler: Handler) -> None:
        if not handler.active:
            return
        handler.active = False
        for kind in handler.functions:
            peers = self._by_actor[kind][handler.selection.actor]
            peers.remove(handler)
            if not peers:
                del self._by_actor[kind][handler.selection.actor]

    def catch_up(self, handler: Handler, enters: Iterable[Json], tick: int) -> None:
        """Tells a new handler of the contacts that are already open, since it will be told of their exits."""
        for event in enters:
            for own, other in ("ab", "ba"):
                if handler.selection.fits(event[own], event[other]):
                    touch = _touch(Event.model_validate(event), own == "b", tick)
                    self._due.append((handler, handler.functions[ENTER], touch))

    def dispatch(self, tick: Tick, kinds: Iterable[int] = IN_ORDER) -> None:
        for kind in kinds:
            if not (by_actor := self._by_actor[kind]):
                continue
            wanted = {
                row: calls
                for row, (a, b) in enumerate(tick.sides(kind))
                if (None in by_actor or a["actor"] in by_actor or b["actor"] in by_actor)
                and (calls := list(_interested(by_actor, a, b)))
            }
            for calls, described in zip(wanted.values(), tick.described(kind, list(wanted)), strict=True):
                event = Event.model_validate(described)
                self._due += ((each, each.functions[kind], _touch(event, as_b, tick.number)) for each, as_b in calls)

    def calls(self) -> Iterator[tuple[OnTouch, Touch]]:
        """Each is given once. If one raises, the rest stay due."""
        while self._due:
            handler, function, touch = self._due.popleft()
            if handler.active:
                yield function, touch


def _interested(by_actor: dict[str | None, list[Handler]], a: Json, b: Json) -> Iterator[tuple[Handler, bool]]:
    for own, other, as_b in ((a, b, False), (b, a, True)):
        for handler in (*by_actor.get(own["actor"], ()), *by_actor.get(None, ())):
            if handler.selection.fits(own, other):
                yield handler, as_b


def _touch(event: Event, as_b: bool, tick: int) -> Touch:
    own, other = (event.b, event.a) if as_b else (event.a, event.b)
    normal = tuple(0.0 - part for part in event.normal) if as_b else event.normal  # Plain negation would give -0.0.
    return Touch(event.type, own, other, event.point, normal, event.depth, event.reason, event.fraction, tick)
