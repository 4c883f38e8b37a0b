"""The methods of a stream that don't wait, and so are the same for async and blocking code."""

import logging
import warnings
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hitpoint_client.arguments import Group, Named, built, id_of, ids_of
from hitpoint_client.arrays import Handles, RayHits, snapshot
from hitpoint_client.commanding import Commands
from hitpoint_client.errors import HandlerWarning, MovesRefused
from hitpoint_client.querying import Filters, with_ids
from hitpoint_client.replies import Json, Outgoing, Reply, Value
from hitpoint_client.session.conversation import Conversation, stale_handles
from hitpoint_client.session.handlers import Handler, OnTouch, Selection
from hitpoint_client.session.profiles import KnownProfiles
from hitpoint_protocol.actors import Collider
from hitpoint_protocol.commands import Acknowledge, MoveMany, RaycastMany, Resolve, SetWatch, Step, Watch
from hitpoint_protocol.errors import HitpointError, InvalidInput, quoted
from hitpoint_protocol.events import ENTER, EXIT, STAY, Contact
from hitpoint_protocol.messages import Hello, Welcome
from hitpoint_protocol.queries import Filter

OnError = Callable[[HitpointError, Outgoing], object]

_log = logging.getLogger("hitpoint_client")


class Target(TypedDict, total=False):
    """`actor`, `collider` and `own_group` pick a handler's `own` side; `other` and `group` pick what it meets."""

    actor: Named
    collider: str
    own_group: Group
    other: Named
    group: Group


class StreamControls(Commands):
    def __init__(self, options: Hello, profiles: KnownProfiles) -> None:
        self._conversation = Conversation(options)
        self._profiles = profiles
        self._on_error: OnError = _log_failure
        self._unchecked: list[Selection] | None = []
        """Handlers whose actor's channels have to be looked up. That is done once, at the start."""

    @abstractmethod
    def _wait(self, reply: Reply[Any], timeout: float | None) -> Awaitable[None] | None: ...

    @property
    def tick(self) -> int:
        """The number of the last tick taken, or of the level's when the stream opened."""
        return self._conversation.inbox.number

    @property
    def tick_rate(self) -> float:
        return self._welcome.tick_rate

    @property
    def epoch(self) -> str:
        return self._welcome.epoch

    @property
    def lapsed(self) -> bool:
        """Whether its subscription had lapsed when it last connected, so that ticks were lost."""
        return self._welcome.lapsed

    @property
    def contacts(self) -> list[Contact]:
        """The watched pairs that touch as of `tick`, each as it entered."""
        return [Contact.model_validate(event) for event in self._conversation.inbox.contacts.enters()]

    def on(
        self,
        *,
        enter: OnTouch | None = None,
        stay: OnTouch | None = None,
        exit: OnTouch | None = None,
        **target: Unpack[Target],
    ) -> Handler:
        """Handlers are called as ticks are taken. `enter` is also told of the contacts that are already open."""
        return self._register({ENTER: enter, STAY: stay, EXIT: exit}, target)

    def on_enter(self, function: OnTouch, **target: Unpack[Target]) -> Handler:
        return self._register({ENTER: function}, target)

    def on_stay(self, function: OnTouch, **target: Unpack[Target]) -> Handler:
        return self._register({STAY: function}, target)

    def on_exit(self, function: OnTouch, **target: Unpack[Target]) -> Handler:
        return self._register({EXIT: function}, target)

    def on_error(self, function: OnError) -> None:
        """Called with the error and the command, for each failure that nobody waited for. By default it is logged."""
        self._on_error = function

    def step(self) -> Reply[int]:
        """Runs one tick of a manual clock. The result is its number, and the tick comes as any other does."""
        return self._add(Step().to_json(), lambda result: int(result["tick"]))

    def ack(self) -> None:
        """Acknowledges the ticks taken so far to the subscription, with the next batch.

        Taking another tick does it too, and so does `close`.
        """
        if (tick := self._conversation.due_acknowledgement()) is not None:
            # If it is lost, the next one covers it.
            self._add(Acknowledge(tick=tick).to_json(), lambda _: None).claimed = True

    def watch(self, *, actors: Iterable[Named] | None = None, groups: Sequence[Group] | None = None) -> Reply[None]:
        """Replaces the watch. With neither list, it is everything."""
        watch = built(Watch, actors=None if actors is None else ids_of(actors), groups=groups)

        def remember(result: Json) -> None:
            self._conversation.options.watch = watch  # For the hello of a stream that can't be resumed.

        return self._add(SetWatch(**dict(watch)).to_json(), remember)

    def handles(self, actors: Iterable[Named], *, collider: str | None = None) -> Reply[Handles]:
        """What `move_many` takes: the handles of these actors, or of each one's collider of that name."""
        return self._add(
            built(Resolve, actors=ids_of(actors), collider=collider).to_json(),
            lambda result: Handles(np.array(result["handles"], np.int64), self.epoch, collider is not None),
        )

    def move_many(
        self,
        handles: Handles | NDArray[np.int64],
        positions: ArrayLike | None = None,
        rotations: ArrayLike | None = None,
        *,
        scales: ArrayLike | None = None,
        relative: bool = False,
        teleport: bool = False,
    ) -> Reply[None]:
        """A row for each handle, each of which succeeds or fails alone. Corrections come in the next tick."""
        if isinstance(handles, np.ndarray) and handles.ndim == 1 and handles.dtype.kind in "iu":
            handles = Handles(handles, self.epoch)
        if not isinstance(handles, Handles):
            raise InvalidInput.at("handles", "give what handles() answers, or a flat NumPy array of actors' handles")
        if handles.epoch != self.epoch:
            raise stale_handles()
        count, dimensions = len(handles), self._welcome.dimensions
        moves = MoveMany(
            handles.array.astype(np.int64),
            None if positions is None else snapshot("positions", positions, count, dimensions),
            None if rotations is None else snapshot("rotations", rotations, count, *(() if dimensions == 2 else (4,))),
            None if scales is None else snapshot("scales", scales, count),
            bool(relative),
            bool(teleport),
            handles.of_colliders,
        )
        return self._add(moves, _check_rows)

    def raycast_many(
        self, origins: ArrayLike, directions: ArrayLike, max_distance: ArrayLike = np.inf, **filters: Unpack[Filters]
    ) -> Reply[RayHits]:
        """The nearest hit of each ray, on a binary stream. `max_distance` is one for all, or one for each."""
        count, dimensions = len(np.atleast_1d(origins)), self._welcome.dimensions
        rays = RaycastMany(
            snapshot("origins", origins, count, dimensions),
            snapshot("directions", directions, count, dimensions),
            snapshot("max_distance", np.atleast_1d(max_distance), count if np.ndim(max_distance) else 1),
            built(Filter, **with_ids(filters)),
        )

        def read(result: Json) -> RayHits:
            labels = self._conversation.decoder.labels.entries
            return RayHits(result["tick"], result.get("clamped", False), result["rays"], labels, result.get("parts"))

        return self._add(rays, read)

    @property
    def _welcome(self) -> Welcome:
        if self._conversation.welcome is None:
            raise RuntimeError("the stream isn't open; use it in a `with` block")
        return self._conversation.welcome

    def _add(self, command: Outgoing, read: Callable[[Json], Value]) -> Reply[Value]:
        reply = Reply(command, read, self._wait)
        outbox, ended = self._conversation.outbox, self._conversation.ended
        if ended is not None:
            raise ended.with_traceback(None)
        outbox.made.append(reply)
        return reply

    def _due_calls(self) -> Iterator[object]:
        """Makes the calls that are due, and yields what each returns, which may be a coroutine."""
        yield from self._failure_calls()
        for function, touch in self._conversation.inbox.handlers.calls():
            yield function(touch)

    def _failure_calls(self) -> Iterator[object]:
        failed = self._conversation.outbox.failed
        while failed:
            reply = failed.popleft()
            if reply.error is not None and not reply.claimed:
                yield self._on_error(reply.error, reply.command)

    def _register(self, given: dict[int, OnTouch | None], target: Target) -> Handler:
        functions = {kind: function for kind, function in given.items() if function is not None}
        if unknown := target.keys() - Target.__annotations__.keys():
            raise TypeError(f"a handler has no option {min(unknown)!r}; it has {', '.join(Target.__annotations__)}")
        if not functions or not all(map(callable, functions.values())):
            raise TypeError("give a function for at least one of enter, stay and exit")
        named: dict[str, Any] = {name: value for name, value in target.items() if value is not None}
        selection = Selection(
            **{name: (self._profiles.channel if "group" in name else id_of)(value) for name, value in named.items()}
        )
        colliders = getattr(target.get("actor"), "colliders", None)
        if colliders is None and selection.actor is not None and self._unchecked is not None:
            self._unchecked.append(selection)
        else:
            self._warn_if_dead(selection, colliders)
        if STAY in functions and not self._conversation.options.stay_every:
            warnings.warn("this stay handler can never be called: stay_every is 0", HandlerWarning, stacklevel=3)
        return self._conversation.inbox.register(selection, functions)

    def _warn_if_dead(self, selection: Selection, colliders: Sequence[Collider] | None) -> None:
        own: list[Group] | None = None
        if selection.own_group is not None:
            own = [selection.own_group]
        elif colliders is not None:
            own = [collider.channel for collider in colliders if selection.collider in (None, collider.name)]
        reason = self._profiles.why_never(own, selection.group)
        if own == []:
            reason = f"it has no collider {quoted(str(selection.collider))}"
        if reason:
            whose = "this handler" if selection.actor is None else f"the handler of {quoted(selection.actor)}"
            warnings.warn(f"{whose} can never be called: {reason}", HandlerWarning, stacklevel=4)


def _check_rows(result: Json) -> None:
    if result.get("refused"):
        raise MovesRefused.of_result(result)


def _log_failure(error: HitpointError, command: Outgoing) -> None:
    name = command["op"] if isinstance(command, dict) else type(command).__name__
    _log.warning("a %s command failed with %s: %s", name, error.code, error)
