"""The actors that a stream has spawned, which go when it does."""

from collections.abc import Iterable, Sequence

from hitpoint_protocol.commands import Despawn, Spawn
from hitpoint_protocol.errors import HitpointError
from hitpoint_server.level import Level

_FEWEST_WORTH_A_SWEEP = 1024


def spawned_by(level: Level, commands: Sequence[object], results: Sequence[object]) -> list[tuple[int, Spawn]]:
    """The handle and the command of each actor that these commands have just added."""
    if Spawn not in map(type, commands):
        return []
    last_spawns = {
        command.actor.id: command
        for command, result in zip(commands, results, strict=True)
        if type(command) is Spawn and not isinstance(result, HitpointError)
    }
    return [(handle, spawn) for name, spawn in last_spawns.items() if (handle := level.find(name)) is not None]


class Spawned:
    """They go by handle, so an actor that someone else has since made under the same id is left alone."""

    def __init__(self, handles: Iterable[int] = ()) -> None:
        self._handles = list(handles)
        self._sweep_at = _FEWEST_WORTH_A_SWEEP

    def add(self, level: Level, handles: Iterable[int]) -> None:
        self._handles += handles
        if len(self._handles) > self._sweep_at:
            self._handles = [handle for handle in self._handles if level.id_of(handle) is not None]
            self._sweep_at = 2 * len(self._handles) + _FEWEST_WORTH_A_SWEEP

    def __len__(self) -> int:
        return len(self._handles)

    def removals(self, level: Level) -> list[Despawn]:
        return [Despawn(actor=name) for name in map(level.id_of, self._handles) if name is not None]
