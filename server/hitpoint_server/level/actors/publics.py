"""The `public` value of each actor that has had one, and when it last changed."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from pydantic import JsonValue


class Public(NamedTuple):
    value: JsonValue
    since: int
    """The first tick that has it."""


class Publics:
    def __init__(self) -> None:
        self.by_handle: dict[int, Public] = {}
        """In order of change. A value that has been cleared stays as None, since views have to be told of that."""

    def fill_from(self, original: "Publics") -> None:
        self.by_handle = {handle: Public(public.value, 0) for handle, public in original.by_handle.items()}

    def set(self, handle: int, value: JsonValue, tick: int) -> None:
        self.by_handle.pop(handle, None)
        self.by_handle[handle] = Public(value, tick)

    def forget(self, handles: Iterable[int]) -> None:
        for handle in handles if self.by_handle else ():
            self.by_handle.pop(handle, None)

    def changed_after(self, tick: int) -> list[int]:
        return list(takewhile(lambda handle: self.by_handle[handle].since > tick, reversed(self.by_handle)))
