"""Runs a recording's entries through a new level, and tells what happens."""

import json
from collections.abc import Callable, Iterator
from copy import copy
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.commands import MoveMany, RaycastMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.events import ENTER, EXIT
from hitpoint_server.level import Level, Origin, Tick
from hitpoint_server.level.movement.inputs import PackedInputs
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.runtime.persistence.recording.layout import digest_of, this_build
from hitpoint_server.runtime.persistence.recording.reader import BadRecording, Commands, End, Skipped, Start, Ticked

Json = dict[str, Any]

_ENDINGS = {
    "closed": "",
    "full": " The recording ends there, at max_recording_bytes.",
    "cut": " The recording is cut off there: its server crashed, or is still writing it.",
}
_NAMING = ("actor", "id", "a", "b", "query", "actors", "hits", "result", "correction")


class Shown(NamedTuple):
    ticks: range | None
    actors: frozenset[str]

    def covers(self, tick: int) -> bool:
        return self.ticks is not None and tick in self.ticks

    def keeps(self, line: Json) -> bool:
        return not self.actors or not self.actors.isdisjoint(_actors_in(line))


def play(
    start: Start, entries: Iterator[Commands | Ticked | Skipped | End], shown: Shown, say: Callable[[str], None]
) -> bool:
    """Whether every tick matches. It plays on past one that doesn't, to show all of an older version's file."""
    say(f"Level {_text(start.level)}, recorded at {_plain(start.time)} by {_plain(start.build)}")
    level = Level.from_spec(start.spec, start.limits, tick=start.tick)
    has_told, first_difference = False, 0
    tick: Tick | None = None

    def tell(tick: int, kind: str, lines: list[Json]) -> None:
        nonlocal has_told
        for line in filter(shown.keeps, lines):
            has_told = True
            say(f"{tick} {kind} {_text(line)}")

    def step() -> Tick:
        tick = level.step()
        for kind, lines in _lines_of(level, tick, shown).items():
            tell(tick.number, kind, lines)
        return tick

    try:
        for entry in entries:
            if isinstance(entry, End):
                if not has_told and (shown.ticks or shown.actors):
                    say("Nothing in it fits the --tick or --actor given.")
                say(_verdict(start, level.tick - start.tick, first_difference, _ENDINGS[entry.reason]))
            elif isinstance(entry, Commands):
                if shown.covers(level.tick + 1):
                    tell(level.tick + 1, "command", _apply_and_describe(level, entry))
                else:
                    level.apply_all(entry.commands, entry.origin)
            elif isinstance(entry, Skipped):
                numbers = range(level.tick + 1, level.tick + 1 + entry.ticks)
                if tick is not None and level.settling.is_idle and numbers.stop == entry.last_tick + 1:
                    level.settling.skip(entry.ticks)
                    for number in filter(shown.covers, numbers if shown.ticks else ()):
                        (alike := copy(tick)).number = number
                        for kind, lines in _lines_of(level, alike, shown).items():
                            tell(number, kind, lines)
                else:
                    first_difference = first_difference or numbers.start
                    for _ in numbers:
                        tick = step()
            else:
                tick = step()
                if not first_difference and (tick.number, digest_of(tick)) != entry:
                    first_difference = tick.number
    except BadRecording as error:
        before = _difference(start, first_difference) if first_difference else None
        raise BadRecording(f"{error}. {before or f'The {level.tick - start.tick:,} ticks before that match'}") from None
    return not first_difference


def _verdict(start: Start, ticks: int, first_difference: int, ending: str) -> str:
    replayed = "1 tick replayed" if ticks == 1 else f"{ticks:,} ticks replayed"
    if first_difference:
        return f"{replayed}.{ending}\n{_difference(start, first_difference)}."
    return f"{replayed}, and {'it matches' if ticks == 1 else 'all match'}.{ending}"


def _difference(start: Start, tick: int) -> str:
    words = f"Tick {tick} differs from the recording; those before it match"
    if start.build == this_build():
        return words
    return (
        f"{words}. The file was made by {_plain(start.build)}, and this is {this_build()}. From that tick on, what is "
        "printed is this version's result; to see what the server sent, replay it with the version that made it"
    )


def _apply_and_describe(level: Level, entry: Commands) -> list[Json]:
    asked = [_describe(level, command) for command in entry.commands]
    lines, sender = [], _sender(entry.origin)
    for rows, result in zip(asked, level.apply_all(entry.commands, entry.origin), strict=True):
        outcomes = _outcomes(level, result, len(rows))
        lines += [row | sender | outcome for row, outcome in zip(rows, outcomes, strict=True)]
    return lines


def _sender(origin: Origin) -> Json:
    return {name: value for name, value in origin._asdict().items() if value}


def _describe(level: Level, command: Any) -> list[Json]:
    """Packed moves and rays get a line each, as they would have in JSON."""
    if isinstance(command, PackedMoves):
        return [
            level.move_packer.unpack(it) | _sender(by) for it, by in zip(command.records, command.origins, strict=True)
        ]
    if isinstance(command, PackedInputs):
        return [level.inputs.unpack(command, place) | _sender(by) for place, by in enumerate(command.origins)]
    if isinstance(command, MoveMany):
        handles = level.motions.actors_with(command.handles) if command.colliders else command.handles
        names = [level.id_of(handle) for handle in handles.tolist()]
        place = "by" if command.relative else "offset" if command.colliders else "position"
        fields = {"actor": names, place: command.positions, "rotation": command.rotations, "scale": command.scales}
        return _rows({"op": "move"} | ({"teleport": True} if command.teleport else {}), fields)
    if isinstance(command, RaycastMany):
        return _rows(
            {"op": "raycast", **command.filter.to_json()}, {"origin": command.origins, "direction": command.directions}
        )
    return [command.to_json()]


def _rows(shared: Json, columns: Json) -> list[Json]:
    given = {name: np.asarray(column, object).tolist() for name, column in columns.items() if column is not None}
    return [shared | dict(zip(given, row, strict=True)) for row in zip(*given.values(), strict=False)]


def _outcomes(level: Level, result: Json | HitpointError, count: int) -> list[Json]:
    if isinstance(result, HitpointError):
        return [{"error": result.code}] * count
    if "rays" in result:
        hits = zip(result["rays"]["actor"].tolist(), result["rays"]["distance"].tolist(), strict=True)
        return [{"result": {"actor": name, "distance": far}} if (name := level.id_of(hit)) else {} for hit, far in hits]
    if "rows" in result:
        return [_outcomes(level, result["rows"].get(row, {}), 1)[0] for row in range(count)]
    if "refused" in result:
        refused = dict(result["refused"])
        return [{"error": refused[row].code} if row in refused else {} for row in range(count)]
    return [{"result": result} if result else {}] * count


def _lines_of(level: Level, tick: Tick, shown: Shown) -> dict[str, list[Json]]:
    if not shown.covers(tick.number):
        is_following = shown.ticks is None and shown.actors
        return {"event": tick.describe(tick.of_type(EXIT)) + tick.describe(tick.of_type(ENTER))} if is_following else {}
    handles = [handle for name in sorted(shown.actors) if (handle := level.find(name)) is not None]
    return {
        "event": tick.describe(),
        "correction": [notice.message for notice in tick.corrections],
        "crushed": [notice.message for notice in tick.crushed],
        "despawned": [notice.message for notice in tick.despawned],
        "state": tick.states,
        "pose": [
            {"actor": level.id_of(handle)} | {name: pose[name].tolist() for name in ("position", "rotation", "scale")}
            for handle, pose in zip(handles, level.poses(handles), strict=True)
        ],
    }


def _actors_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for inner in value if isinstance(value, list) else map(value.get, _NAMING):
            yield from _actors_in(inner)


def _text(value: Any) -> str:
    """JSON, in any script, but with nothing that a terminal would act on."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def _plain(text: str) -> str:
    return _text(text)[1:-1]
