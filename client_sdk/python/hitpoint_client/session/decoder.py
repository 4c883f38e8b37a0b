"""From the messages on the wire to whole welcomes, ticks and replies."""

from typing import Any

import numpy as np
from pydantic_core import from_json

from hitpoint_client.replies import Json
from hitpoint_client.session.tables import Table
from hitpoint_client.ticks import PackedTick, Records, Tick
from hitpoint_protocol.frames import Frame, decode_frame


class Decoder:
    """It lasts as long as the server's stream does, across any number of sockets."""

    def __init__(self) -> None:
        self.labels: Table[Json] = Table()
        self._names: Table[str] = Table()
        self.in_view: dict[str, int] = {}
        """The handle of each actor that has had a pose and isn't gone. A JSON stream has 0 for each."""
        self._parts: list[Any] = []

    def drop_parts(self) -> None:
        """The socket is lost. A message that was only half there comes again whole."""
        self._parts = []

    def read(self, data: str | bytes) -> Tick | Json | None:
        """A tick, another message, or None if more parts are to come."""
        frame = None if isinstance(data, str) else decode_frame(data)
        message: Json = from_json(data) if frame is None else frame.message
        if message["type"] not in ("welcome", "tick"):
            if frame is not None:
                self.labels.update(frame.forget, frame.labels)
            return message
        self._parts.append(frame or message)
        if message.get("more"):
            return None
        parts, self._parts = self._parts, []
        if frame is not None:
            return self._packed_tick(parts)
        whole = _joined(parts)
        return whole if whole["type"] == "welcome" else self._tick(whole)

    def _tick(self, message: Json) -> Tick:
        self._update_view(message, {pose["actor"]: 0 for pose in message.get("poses", ())})
        return Tick(message)

    def _packed_tick(self, frames: list[Frame]) -> PackedTick:
        self.labels.tidy()
        self._names.tidy()
        for frame in frames:
            self.labels.update(frame.forget, frame.labels)
            left = self._update_view(frame.message, {name: handle for handle, name in frame.names.items()})
            self._names.update(left, frame.names)
        events, poses = _stacked([frame.events for frame in frames]), _stacked([frame.poses for frame in frames])
        message = _joined([frame.message for frame in frames])
        details = {handle: fields for frame in frames for handle, fields in frame.details.items()}
        return PackedTick(message, events, poses, self.labels.entries, self._names.entries, details)

    def _update_view(self, message: Json, named: dict[str, int]) -> list[int]:
        """Gives the handles that no longer stand for anything in view."""
        left = [self.in_view.pop(name) for name in (*message.get("gone", ()), *named) if name in self.in_view]
        self.in_view.update(named)
        return left


def _joined(parts: list[Json]) -> Json:
    whole = parts[0]
    for part in parts[1:]:
        for name, value in part.items():
            if isinstance(value, list):
                whole.setdefault(name, []).extend(value)
            else:
                whole[name] = value
    return whole


def _stacked(parts: list[Records]) -> Records:
    return parts[0] if len(parts) == 1 else np.frombuffer(b"".join(part.data for part in parts), parts[0].dtype)
