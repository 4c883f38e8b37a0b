"""An editor's names and properties, as ids, channels and `data` that a level accepts."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from hitpoint_protocol.errors import quoted
from hitpoint_protocol.profiles import EVERY_CHANNEL
from hitpoint_server.maps.errors import map_error

Properties = Mapping[str, Any]

_NOT_IN_AN_ID = re.compile(r"[/\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_ID = 128
_LONGEST_STEM = 96
"""Leaves room for the suffixes that tell namesakes and pieces apart."""


class ColliderMetadata(NamedTuple):
    """A collider's channel, `data` and `one_way`."""

    channel: str
    data: dict[str, Any] | None = None
    one_way: tuple[float, ...] | None = None
    """In the map's axes. `LevelBuilder.add` turns it into the collider's."""

    def key(self) -> tuple[str, str]:
        return self.channel, json.dumps([self.data, self.one_way], sort_keys=True)


class UniqueIds:
    """Makes ids from names. The same names in the same order give the same ids."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def new(self, name: str) -> str:
        stem = unique = as_id(name)
        while unique in self._uses:
            self._uses[stem] += 1
            unique = f"{stem}~{self._uses[stem]}"
        self._uses[unique] = 1
        return unique


def as_id(name: str) -> str:
    text = _NOT_IN_AN_ID.sub("_", name)
    if len(text) > _LONGEST_STEM:
        return f"{text[: _LONGEST_STEM - 9]}~{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    return text if text.strip(".") else f"unnamed{text}"


def is_id(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_ID and text not in (".", "..") and not _NOT_IN_AN_ID.search(text)


def is_channel_name(value: object) -> bool:
    return isinstance(value, str) and value != EVERY_CHANNEL and is_id(value)


def checked_channel(name: str) -> str:
    """A channel's name that was given in a flag."""
    if not is_channel_name(name):
        raise map_error(f'{quoted(name)} can\'t name a channel: use 1 to 128 characters, without "/"')
    return name


def channel_property(properties: Properties) -> object:
    """The `channel` property, in any letter case, since LDtk capitalises the names of fields."""
    return next((value for name, value in reversed(list(properties.items())) if name.lower() == "channel"), None)


def fit_data(fields: Mapping[str, Any], properties: Properties, most_bytes: int) -> tuple[dict[str, Any], list[str]]:
    """The `data` of these fields and properties, and the names of those, largest first, that didn't fit in it."""
    data = {name: value for name, value in fields.items() if value not in (None, "", [])}
    kept = dict(sorted(properties.items()))
    whole = _compact({**data, "properties": kept} if kept else data)
    excess, dropped = len(whole) - most_bytes, []
    if excess > 0:
        entries = [(len(_compact({name: held[name]})) - 1, name, held) for held in (kept, data) for name in held]
        for size, name, holder in sorted(entries, key=lambda entry: -entry[0]):
            if excess < 0:  # Not at 0: the last entry of an object frees no comma.
                break
            del holder[name]
            excess -= size
            dropped.append(name)
        whole = _compact({**data, "properties": kept} if kept else data)
    return json.loads(whole, parse_constant=lambda _: None), dropped


def _compact(value: object) -> bytes:
    # NaN and infinity, which no level accepts, are read back as null, and that is a byte longer than "NaN".
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if "NaN" in text:
        text = json.dumps(json.loads(text, parse_constant=lambda _: None), ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")
