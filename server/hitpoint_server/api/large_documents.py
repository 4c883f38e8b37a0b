"""Millions of objects that live for one request. Collecting them, or freeing them at once, would stop every level."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from pydantic import BaseModel

_FREED_AT_ONCE = 500

_open = 0


@asynccontextmanager
async def deferring_gc(needed: bool = True) -> AsyncIterator[list[Any]]:
    """Pauses the garbage collector. A document put in the list that it gives is emptied afterwards, bit by bit."""
    global _open
    documents: list[Any] = []
    if not needed:
        yield documents
        return
    _open += 1
    gc.disable()
    try:
        yield documents
    finally:
        try:
            await asyncio.to_thread(_dismantle, documents)
        finally:
            _open -= 1
            if not _open:
                gc.enable()


def _dismantle(documents: list[Any]) -> None:
    for document in documents:
        fields = document.__dict__ if isinstance(document, BaseModel) else document
        for items in fields.values() if isinstance(fields, dict) else [fields]:
            while isinstance(items, list) and items:
                del items[-_FREED_AT_ONCE:]
