"""From bytes to models. A large text is parsed in another process, since pydantic never lets go of the interpreter.

That process imports this module, so it imports nothing of the engine.
"""

import asyncio
import codecs
import gc
import multiprocessing
import os
import re
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from itertools import islice
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Discriminator, Field, Tag, TypeAdapter, ValidationError

from hitpoint_protocol.actors import Actor
from hitpoint_protocol.commands import AnyCommand, read_documents, validate_each
from hitpoint_protocol.errors import InvalidInput, Unavailable, invalid_input
from hitpoint_protocol.frames.batches import MOST_SECTIONS, decode_batch, wants_reply
from hitpoint_protocol.frames.layout import Tag as Section
from hitpoint_protocol.frames.layout import read_sections
from hitpoint_protocol.messages import Batch
from hitpoint_protocol.messages_rest import BatchRequest
from hitpoint_protocol.nesting import check_nesting
from hitpoint_protocol.values import Answer, Count

Value = TypeVar("Value")

MOST_INLINE_BYTES = 64 * 1024
_MOST_THREADED_BYTES = 512 * 1024
_WORKERS = 2
_HOLDERS = frozenset(("commands", "actors", "actor", "colliders", "set", "query"))

_LIST_OPENING = re.compile(rb"\s*\[")
_OPENING = re.compile(rb'\s*\{\s*(?:"type"\s*:\s*"batch"\s*,\s*)?"seq"\s*:\s*([0-9]{1,15})\s*,')


class _Numbered(Answer):
    seq: Count | None = None


def _one_or_list(value: object) -> str:
    return "list" if isinstance(value, list) else "one"


_ActorList = Annotated[list[Actor], Field(fail_fast=True)]
Actors = Annotated[Annotated[Actor, Tag("one")] | Annotated[_ActorList, Tag("list")], Discriminator(_one_or_list)]


def read_json(text: bytes, kind: Any, max_json_depth: int) -> Any:
    """Windows tools start a file with a byte order mark, which JSON's standard lets a reader pass over."""
    check_nesting(text, max_json_depth)
    text = text.removeprefix(codecs.BOM_UTF8)
    if kind == Actors:  # For a discriminator to see it, all of the text would be made into objects in one long call.
        kind = _ActorList if _LIST_OPENING.match(text) else Actor
    adapter, tagged = _adapter(kind)
    try:
        return adapter.validator.validate_json(text)
    except ValidationError as error:
        faults = error.errors(include_input=False, include_url=False)
    document = read_documents(text) if kind in (Batch, BatchRequest) else None
    if not isinstance(document, dict) or not isinstance(document.get("commands"), list):
        raise invalid_input(faults, tagged=tagged)
    try:
        batch = kind.model_validate(document | {"commands": []})
    except ValidationError as error:
        raise invalid_input(error.errors(include_input=False)) from None
    return batch.model_copy(update={"commands": validate_each(document["commands"])})


def read_batch(data: bytes, binary: bool, dimensions: int, depth: int) -> tuple[int | None, list[AnyCommand], bool]:
    """Its `seq`, commands and `reply`."""
    if binary:
        return *decode_batch(data, dimensions, depth), wants_reply(data)
    batch = read_json(data, Batch, depth)
    return batch.seq, batch.commands, batch.reply


def seq_in_json(text: bytes) -> int | None:
    """The `seq` of a batch that was refused, so that its sender can tell which it was."""
    try:
        return _Numbered.model_validate_json(text).seq
    except ValidationError:
        # Too deep for the parser, or cut off. Clients write `seq` before `commands`.
        opening = _OPENING.match(text)
        return int(opening[1]) if opening else None


def burden(text: bytes) -> int:
    """The bytes that count. Between two objects a thread lets others run, so text that is all small ones is lighter."""
    is_light = _MOST_THREADED_BYTES < len(text) <= 8 * _MOST_THREADED_BYTES and 200 * text.count(b"{") > len(text)
    return _MOST_THREADED_BYTES if is_light else len(text)


def is_large(size: int) -> bool:
    return size >= _MOST_THREADED_BYTES


def json_bytes_in(frame: bytes) -> int:
    """Packed sections cost next to nothing to read, however large."""
    try:
        sections = islice(read_sections(frame), MOST_SECTIONS) if len(frame) > MOST_INLINE_BYTES else ()
        return sum(len(payload) + 256 if tag == Section.COMMANDS else 256 for tag, _, payload in sections)
    except InvalidInput:
        return len(frame)


class Parser:
    def __init__(self) -> None:
        self._workers: ProcessPoolExecutor | None = None

    async def parse(self, size: int, read: Callable[..., Value], *arguments: Any) -> Value:
        """`size` is the bytes of JSON that `read` has to get through."""
        if size <= MOST_INLINE_BYTES:
            return read(*arguments)
        if size <= _MOST_THREADED_BYTES:
            return await asyncio.to_thread(read, *arguments)
        if self._workers is None:
            self._workers = ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), _serve_parent)
        workers = self._workers
        try:
            parsed: Value = await asyncio.wrap_future(workers.submit(_read_to_arrays, read, arguments))
        except BrokenExecutor:
            if self._workers is workers:
                self._workers = None
            raise Unavailable("parser_failed", "the process that parses large bodies died; try again") from None
        return parsed

    def close(self) -> None:
        if self._workers is not None:
            self._workers.shutdown(wait=False, cancel_futures=True)


@cache
def _adapter(kind: Any) -> tuple[TypeAdapter[Any], bool]:
    adapter = TypeAdapter[Any](kind)
    adapter.rebuild()
    schema = adapter.core_schema
    return adapter, (schema["schema"] if schema["type"] == "definitions" else schema)["type"] == "tagged-union"


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # Models hold no cycles.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)


def _read_to_arrays(read: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    parsed = read(*arguments)
    _pack_shapes(parsed)
    return parsed


def _pack_shapes(value: Any) -> None:
    """As lists, a mesh's numbers would take the server as long to unpickle as to parse."""
    if isinstance(value, list | tuple):
        for item in value:
            _pack_shapes(item)
    elif isinstance(value, BaseModel):
        if (shape := value.__dict__.get("shape")) is not None and list in map(type, shape.__dict__.values()):
            value.__dict__["shape"] = shape.as_arrays()
        for holder in _HOLDERS.intersection(value.__dict__):
            _pack_shapes(value.__dict__[holder])
