"""Takes each kind of command to the part of the engine that checks and applies it."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, TypeVar

from hitpoint_protocol.commands import (
    Ask,
    Command,
    Despawn,
    Impulse,
    Input,
    Move,
    MoveMany,
    RaycastMany,
    Send,
    SetCells,
    Signal,
    Spawn,
    Update,
)
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_protocol.levels import LevelSettings
from hitpoint_protocol.queries import Explain, Query, Slide
from hitpoint_server.collision.long_work import give_way
from hitpoint_server.level.actors.editor import Change
from hitpoint_server.level.edits import (
    AddActors,
    Configure,
    PutCollider,
    RemoveCollider,
    RemoveProfile,
    Revoke,
    SetProfiles,
)
from hitpoint_server.level.engine import Engine
from hitpoint_server.level.gc_pause import gc_paused
from hitpoint_server.level.movement.inputs import PackedInputs
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.level.parsing import parse
from hitpoint_server.level.tick import NOBODY, Origin

T = TypeVar("T")


class Commands:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def apply_all(self, commands: Iterable[Any], origin: Origin = NOBODY) -> list[dict[str, Any] | HitpointError]:
        """Each succeeds or fails alone."""
        results: list[dict[str, Any] | HitpointError] = []
        for kind, run in groupby(commands, type):
            if results:
                give_way()
            if kind is Move:
                results += self._engine.moves.by_id(list(run), origin)
            elif kind is MoveMany:
                results += [_attempt(self._engine.moves.by_handle, moves, origin) for moves in run]
            elif kind is PackedMoves:
                results += map(self._engine.moves.apply, run)
            elif kind is PackedInputs:
                results += map(self._engine.inputs.queue, run)
            elif kind is Spawn:
                results += self._engine.editor.spawn_each(list(run))
            elif kind is Despawn:
                results += self._engine.editor.despawn_each(list(run))
            else:
                results += (_attempt(self._apply, command, origin) for command in run)
        return results

    def prepare(self, command: Any, origin: Origin = NOBODY) -> Change:
        """Checks a command now, and gives a function that applies it.

        For anything but a move, a signal, a message or a query, that function can't fail, unless a command that
        conflicts with it is applied in between.
        """
        engine = self._engine
        match command:
            case MoveMany():
                return lambda: engine.moves.by_handle(command, origin)
            case Move():
                return lambda: _raised(engine.moves.by_id([command], origin)[0])
            case Ask():
                return lambda: self.ask(command.query, "query")
            case Spawn():
                return engine.editor.spawn(command)
            case Despawn():
                return engine.editor.despawn(command)
            case Update():
                return engine.editor.update(command)
            case SetCells():
                return engine.cells.prepare(command)
            case Signal():
                return lambda: _done(engine.signal, command, origin)
            case Input():
                return lambda: engine.inputs.queue_one(command, origin)
            case Impulse():
                return lambda: _done(engine.add_impulse, command)
            case Send():
                return lambda: _done(engine.players.send, command)
            case Revoke():
                return lambda: _done(engine.players.revoke, command.subject)
            case RaycastMany():
                return lambda: self._labelled(engine.queries.rays(command, with_parts=True))
            case AddActors():
                with gc_paused(len(command.actors)):
                    return engine.editor.add(command.actors, command.listed)
            case PutCollider():
                return engine.editor.put_collider(command)
            case RemoveCollider():
                engine.controllers.check_collider_is_free(engine.directory.handle_of(command.actor), command.collider)
                return engine.editor.remove_collider(command)
            case SetProfiles():
                return engine.channels.prepare_set(command.profiles)
            case RemoveProfile():
                engine.controllers.check_channel_is_free(command.channel)
                return engine.channels.prepare_remove(command.channel)
            case Configure():
                return self.prepare_settings(
                    {name: getattr(command.set, name) for name in command.set.model_fields_set}
                )
            case Mapping():
                return self.prepare(parse(Command, command, tagged=True), origin)
        raise InvalidInput.at("op", f"{getattr(command, 'op', type(command).__name__)} is not a level's own command")

    def ask(self, query: Query, field: str = "") -> dict[str, Any]:
        try:
            if isinstance(query, Explain):
                return self._engine.explainer.explain(query)
            return self._engine.queries.slide(query) if isinstance(query, Slide) else self._engine.queries.hits(query)
        except HitpointError as error:
            raise error.within(field) from None

    def _apply(self, command: Any, origin: Origin) -> dict[str, Any]:
        return self.prepare(command, origin)()

    def _labelled(self, result: dict[str, Any]) -> dict[str, Any]:
        return result | {"labels": self._engine.labels.share(result["rays"], ["label"])}

    def prepare_settings(self, given: Mapping[str, Any]) -> Change:
        changes = {
            name: value
            for name, value in given.items()
            if name in LevelSettings.model_fields and (value is not None or name == "idle_timeout")
        }
        self._engine.check_settings(self._engine.settings.model_copy(update=changes))
        return lambda: _done(self._engine.configure, self._engine.settings.model_copy(update=changes))


def _attempt(apply: Callable[[Any, Origin], T], command: Any, origin: Origin) -> T | HitpointError:
    give_way()
    try:
        return apply(command, origin)
    except HitpointError as error:
        return error


def _raised(result: T | HitpointError) -> T:
    if isinstance(result, HitpointError):
        raise result
    return result


def _done(action: Callable[..., None], *arguments: Any) -> dict[str, Any]:
    action(*arguments)
    return {}
