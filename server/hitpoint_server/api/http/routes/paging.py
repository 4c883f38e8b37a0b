"""Lists come in pages. A cursor names the last item of a page, so items that come and go don't shift the rest."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from hitpoint_protocol.errors import InvalidInput

Item = TypeVar("Item")


class Paging(BaseModel):
    model_config = ConfigDict(extra="forbid")

    cursor: str | None = Field(default=None, description="The `next` of the page before")
    limit: int = Field(default=100, ge=1, le=1000)

    def after(self, count: int = 1) -> list[int]:
        """The numbers in the cursor. On the first page, each is -1."""
        if self.cursor is None:
            return [-1] * count
        if not re.fullmatch(r"\.".join(["[0-9]{1,16}"] * count), self.cursor):
            raise InvalidInput.at("cursor", "give the `next` of the page before, as it was")
        return [int(number) for number in self.cursor.split(".")]


def page(items: list[Any] | bytes, cursor: str | None) -> bytes:
    listed = items if isinstance(items, bytes) else to_json(items)
    return b'{"items":%b,"next":%b}' % (listed, to_json(cursor))


def first_page(remaining: Iterable[Item], key: Callable[[Item], Any], limit: int) -> tuple[list[Item], str | None]:
    items = sorted(remaining, key=key)
    return items[:limit], str(key(items[limit - 1])) if len(items) > limit else None
