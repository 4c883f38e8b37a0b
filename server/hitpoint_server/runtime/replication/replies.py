"""What one client alone is sent: its welcome, and the replies and errors that answer its batches."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from http import HTTPStatus
from itertools import compress
from typing import Any

import numpy as np
from pydantic_core import to_json

from hitpoint_protocol.errors import HitpointError, Problem
from hitpoint_protocol.frames.layout import SECTION, Kind, Tag, header, section
from hitpoint_server.collision.long_work import offload
from hitpoint_server.collision.sorted_sets import distinct
from hitpoint_server.level import Level, Tick
from hitpoint_server.level.queries.survey import Surveyed
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.replication.documents import has_long_list, result_in_steps, to_json_in_steps
from hitpoint_server.runtime.replication.encoding import WHOLE, Json, Splitter, json_items
from hitpoint_server.runtime.replication.labels import SentLabels, packed
from hitpoint_server.runtime.replication.notices import Notices
from hitpoint_server.runtime.replication.redaction import redacted_events
from hitpoint_server.runtime.replication.view import Options, View
from hitpoint_server.runtime.replication.view_groups import ViewGroup
from hitpoint_server.runtime.replication.watches import EVERYTHING, Records, ResolvedWatch, WatchSpec, WatchTable
from hitpoint_server.runtime.streams.message import Message

Result = Json | HitpointError | bytes
"""What a command gave. Bytes are JSON that is already encoded."""

MOST_FAILURES = 100
_MOST_SURVEYED_CONTACTS = 20_000
_ACK_SECTION = SECTION.pack(Tag.ACK, 0, 8)


class RefusedMove(HitpointError):
    """A refusal of a player's move of its own actor, with the correction that says where the actor is."""

    def __init__(self, cause: HitpointError, correction: Json) -> None:
        self.cause, self.correction = cause, correction


def problem(error: HitpointError) -> Json:
    """Every refusal passes through here on its way out."""
    metrics.REFUSALS.labels(error.code).inc()
    return error.problem().to_json() if error.errors else _plain_problem(error.status, error.code, error.detail)


@lru_cache(64)
def _plain_problem(status: int, code: str, detail: str) -> Json:
    """These come in floods. If each cost more than the move it refuses, a server that fell behind would stay so."""
    return Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, code=code).to_json()


def _failure(error: HitpointError) -> Json:
    if isinstance(error, RefusedMove):
        return {"error": problem(error.cause), "correction": error.correction}
    return {"error": problem(error)}


def error_message(error: HitpointError, seq: int | None = None) -> Message:
    numbered = {} if seq is None else {"seq": seq}
    return Message([to_json({**problem(error), "type": "error", **numbered})], seq=seq)


def describe_contacts(standing: Tick, records: Records, with_handles: bool = False) -> list[Json]:
    contacts = standing.describe(records)
    for contact in contacts:
        del contact["type"]
        contact.pop("fraction", None)
    if with_handles:
        for contact, *handles in zip(
            contacts, records["collider_a"].tolist(), records["collider_b"].tolist(), strict=True
        ):
            contact["handles"] = handles
    return contacts


def watched_contacts(level: Level, watch: ResolvedWatch) -> tuple[Tick, Records]:
    standing = level.contacts()
    return standing, standing.events.take(WatchTable().kept_by(standing.events, [watch], level.dimensions)[0])


def welcome(fields: Json, level: Level, view: View | None, most_bytes: int, earlier: Tick | None = None) -> Message:
    """With no view, the stream is resumed and knows its contacts. A subscription gives those of an `earlier` tick."""
    splitter, pieces = Splitter(most_bytes), []
    if view is not None:
        standing, contacts = (earlier, earlier.events) if earlier else watched_contacts(level, view.resolved)
        binary = view.options.binary

        def encode(some: Records) -> bytes:
            described = describe_contacts(standing, some, binary)
            return json_items(redacted_events(described) if view.redacts else described)

        pieces = splitter.cut(b"contacts", contacts, encode)
    about = {"tick_rate": level.settings.tick_rate, "dimensions": level.dimensions, "resumed": view is None}
    opening = to_json({"type": "welcome", **fields, **about})[:-1] + b","
    return Message(splitter.json_parts(opening, b"contacts", pieces))


def whole_tick(level: Level, tick: Tick) -> bytes:
    """The tick's message as REST gives it: all of it, in one part."""
    view = View(Options(WatchSpec(everything=True), states="all"), EVERYTHING)
    (message,) = ViewGroup(level, WHOLE, [view]).report(tick, Notices(tick), {})
    assert message is not None
    return message.parts[0]


def survey_result(level: Level, told: Surveyed) -> bytes:
    first = told.tick is None
    removed, colliders, more, poses, edited = level.survey(told)
    contacts = level.contacts().events_of_colliders()[:_MOST_SURVEYED_CONTACTS]
    fields = to_json(
        {"tick": level.tick, "first": first, "removed": removed, "more": more} | ({"edited": edited} if edited else {})
    )[:-1]
    lists = to_json_in_steps(colliders), b64encode(poses.tobytes()), b64encode(contacts.tobytes())
    return b'%b,"colliders":%b,"poses":"%b","contacts":"%b"}' % (fields, *lists)


def with_results(fields: Json, results: Sequence[Result]) -> bytes:
    return b'%b,"results":[%b]}' % (to_json(fields)[:-1], _encode_results(results))


def plain_reply(seq: int, tick: int, results: Sequence[Result]) -> Message:
    """To a batch that cast no packed rays."""
    encoded = _encode_results(results)
    return Message([b'{"type":"reply","seq":%d,"tick":%d,"results":[%b]}' % (seq, tick, encoded)], False, None, seq)


def with_ack(tick: Message, seq: int) -> Message:
    """A copy of a tick's message, for one stream."""
    last = tick.parts[-1]
    last = last + _ACK_SECTION + seq.to_bytes(8, "little") if tick.binary else b'%b,"ack":%d}' % (last[:-1], seq)
    return Message([*tick.parts[:-1], last], tick.binary, tick.tick, seq)


def failures_message(results: Sequence[Result]) -> Message | None:
    """All that is said of a batch with no `seq`."""
    failures: list[Json] = []
    for index, result in compress(enumerate(results), results):  # A plain success is empty.
        if len(failures) >= MOST_FAILURES:
            break
        if isinstance(result, HitpointError):
            failures.append({"index": index, **_failure(result)})
        elif isinstance(result, dict) and "refused" in result:
            failures += ({"index": index, "row": row, **_failure(error)} for row, error in result["refused"])
    if not failures:
        return None
    return Message([to_json({**failures[0]["error"], "type": "error", "failures": failures[:MOST_FAILURES]})])


class Replies:
    """Ray hits go by labels, as events do, and the client keeps both in one table."""

    def __init__(self) -> None:
        self._sent_labels = SentLabels()

    def reply(self, seq: int, results: Sequence[Result], level: Level, view: View) -> Message:
        casts = [result for result in results if isinstance(result, dict) and "rays" in result]
        if not casts:
            return plain_reply(seq, level.tick, results)
        forgotten = set[int]()
        if self._sent_labels.era is not view.sent_labels.era or self._sent_labels.is_stale(level.counts()["colliders"]):
            forgotten = self._sent_labels.forget()
            self._sent_labels.era = view.sent_labels.era
        labels: dict[int, Json] = {}
        for cast in casts:
            hit = cast["rays"]["label"][np.isfinite(cast["rays"]["distance"])]
            labels.update(self._sent_labels.tell(distinct(hit).tolist(), cast["labels"]))
        frame = [
            header(Kind.REPLY, level.dimensions, seq),
            section(Tag.FORGET, packed(forgotten - view.sent_labels.known).tobytes()),
            section(Tag.LABELS, to_json(labels)),
            section(Tag.FIELDS, with_results({"tick": level.tick}, results)),
            *(section(Tag.RAY_HITS, cast["rays"].tobytes()) for cast in casts),
            *(section(Tag.RAY_PARTS, cast["parts"].tobytes()) for cast in casts if "parts" in cast),
        ]
        return Message([b"".join(frame)], binary=True, seq=seq)


def _encode_results(results: Sequence[Result]) -> bytes:
    if not any(results):
        return b",".join([b"{}"] * len(results))
    return b",".join([_encode_result(result) if result else b"{}" for result in results])


def _encode_result(result: Any) -> bytes:
    if isinstance(result, bytes):
        return result
    if isinstance(result, HitpointError):
        result = _failure(result)
    elif "refused" in result:
        result = {**result, "refused": [{"row": row, **_failure(error)} for row, error in result["refused"]]}
    elif has_long_list(result):
        return offload(lambda: result_in_steps(result))
    elif "rays" in result:
        result = {name: value for name, value in result.items() if name != "labels"}
        result |= {name: len(result[name]) for name in ("rays", "parts") if name in result}
    return to_json(result)
