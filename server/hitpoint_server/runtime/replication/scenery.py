"""Adds changes of scenery to the ticks of the streams that predict. Streams that share a view don't share these."""

from collections import defaultdict

from pydantic_core import to_json

from hitpoint_protocol.frames.layout import Tag, section
from hitpoint_server.level.movement.scenery import TICK_BYTES, Feed, Scenery
from hitpoint_server.runtime.replication.subscribers import Deliveries, Reader
from hitpoint_server.runtime.streams.message import Message
from hitpoint_server.runtime.streams.stream import Stream


def with_scenery(deliveries: Deliveries[Reader], scenery: Scenery) -> Deliveries[Reader]:
    """A stream that is lagging, or that gets no message for this tick, is told with a later one."""
    due: dict[str, list[Feed]] = defaultdict(list)
    for feed in scenery.due:
        due[feed.stream].append(feed)
    for message, streams in deliveries:
        for stream in streams:
            feeds: list[Feed] = []
            if message is not None and isinstance(stream, Stream) and not stream.is_lagging:
                feeds = due.get(stream.id, feeds)
            updates = [update for feed in feeds if len(update := scenery.take_update(feed, TICK_BYTES)) > 1]
            yield (_amended(message, to_json(updates)) if message is not None and updates else message), [stream]


def _amended(tick: Message, updates: bytes) -> Message:
    last = tick.parts[-1]
    if tick.binary:
        last += section(Tag.FIELDS, b'{"scenery":%b}' % updates)
    else:
        last = b'%b,"scenery":%b}' % (last[:-1], updates)
    return Message([*tick.parts[:-1], last], tick.binary, tick.tick)
