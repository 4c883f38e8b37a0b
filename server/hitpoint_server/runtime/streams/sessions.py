"""The stream's protocol, as the server speaks it: a hello, then batches, for as long as one socket lasts."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext

from hitpoint_protocol.errors import Conflict, Forbidden, HitpointError, InvalidInput, TooMany, internal_error
from hitpoint_protocol.messages import CloseCode, Hello
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.movement.plain_moves import MOVES_BY_ID, Instruction
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.inputs.batches import check_budget
from hitpoint_server.runtime.inputs.moves import MOVES
from hitpoint_server.runtime.inputs.queue import QueuedBatch
from hitpoint_server.runtime.permissions import Grant, Right, revoked
from hitpoint_server.runtime.replication.encoding import Splitter
from hitpoint_server.runtime.replication.replies import Result, error_message, failures_message, plain_reply, welcome
from hitpoint_server.runtime.replication.view import Options
from hitpoint_server.runtime.replication.watches import WatchSpec
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import SECONDS_A_MOVE, cost_of, perform
from hitpoint_server.runtime.streams.message import Message
from hitpoint_server.runtime.streams.stream import Socket, Stream
from hitpoint_server.runtime.subscriptions.subscription import replaced


class Session:
    __slots__ = ("_grant", "_origin", "_runner", "_share", "_socket", "_stream")

    def __init__(self, runner: Runner, stream: Stream, socket: Socket) -> None:
        self._runner, self._stream, self._socket = runner, stream, socket
        self._grant, self._origin = stream.grant, Origin(stream.id, None, stream.grant.player)
        self._share = runner.shares.of(stream.grant)
        if self._share is not None:
            self._share.sockets.add(socket)

    @classmethod
    async def open(cls, runner: Runner, socket: Socket, grant: Grant, hello: Hello) -> "Session":
        share = runner.shares.of(grant)
        async with share.turn(runner.lock) if share else nullcontext(), runner.lock as level:
            runner.persistence.check_ownership()
            if grant.is_revoked(runner.revocations):  # It may have been while this waited for the lock.
                raise revoked()
            start = _fresh if hello.subscription is None else _subscribed
            stream = _resumed(runner, socket, grant, hello, level) or await start(runner, socket, grant, hello, level)
        return cls(runner, stream, socket)

    def submit(self, seq: int | None, commands: Sequence[Instruction], reply: bool, size: int) -> None:
        """Appends a batch of `size` bytes to the level's input queue."""
        if len(commands) == 1 and type(commands[0]) in MOVES_BY_ID:
            seconds: float | None = SECONDS_A_MOVE
        else:
            try:
                check_budget(commands, self._runner.limits, self._grant)
            except HitpointError as error:
                return self.refuse(seq, error, size)
            seconds = cost_of(commands) if MOVES.issuperset(map(type, commands)) else None
        origin = self._origin if seq is None else Origin(self._origin.stream, seq, self._origin.player)
        batch = QueuedBatch(commands, self._grant, origin, None, self, seconds, reply and seq is not None, None)
        return self._runner.inputs.put(batch, size)

    def refuse(self, seq: int | None, error: HitpointError, size: int) -> None:
        """A message is refused whole. The stream stays open."""
        self._runner.inputs.put(QueuedBatch((), self._grant, Origin(seq=seq), None, self, 0.0, True, error), size)

    async def flush(self) -> None:
        await self._runner.inputs.flush(self)

    def accepts(self, batch: QueuedBatch) -> bool:
        stream, seq = self._stream, batch.origin.seq
        # What came before a stream's end is still applied, but nothing once another socket has taken it over.
        if stream.socket is not self._socket and not (stream.ended and stream.id in self._runner.streams):
            return False
        if stream.subscription is not None and stream.subscription.stream is not stream:
            return False  # The next holder gets the ticks that led to this batch, and makes its commands again.
        if seq is not None:
            if stream.is_answered(seq, batch.reply):
                return False
            batch.refusal = batch.refusal or stream.take_seq(seq)
        return True

    async def run(self, batch: QueuedBatch, level: Level) -> None:
        runner, stream, seq = self._runner, self._stream, batch.origin.seq
        results = await runner.run(batch.commands, stream.grant, stream, seq)
        if seq is None or not any(results):
            self.answer(batch, results)
        else:
            view, seconds = runner.subscribers.view_of(stream), cost_of(batch.commands)
            stream.send(await perform(lambda: stream.replies.reply(seq, results, level, view), seconds))

    def answer(self, batch: QueuedBatch, results: Sequence[Result]) -> None:
        """`results` may be left empty if each of them is."""
        seq = batch.origin.seq
        if batch.refusal is not None:
            self._stream.send(error_message(batch.refusal, seq))
        elif seq is None:
            if failures := failures_message(results):
                self._stream.send(failures)
        elif batch.reply or any(results) or not self._runner.is_ticking:
            self._stream.send(plain_reply(seq, self._runner.tick, results or batch.results()))
        else:
            self._stream.ack = seq

    def note_round_trip(self, seconds: float) -> None:
        self._stream.round_trip.note(seconds)

    def hold(self) -> Callable[[], None]:
        return self._socket.hold()

    def charge(self, seconds: float) -> None:
        """A token that has used up its share of the server's time goes unread for a while."""
        if self._share is not None:
            self._share.charge(seconds)

    @property
    def wait(self) -> float:
        return 0.0 if self._share is None else self._share.wait

    def fail(self) -> None:
        """A resume would take batches that failed for ones that were applied, so the stream ends."""
        self.end((CloseCode.FAILED, internal_error()))

    def end(self, farewell: tuple[CloseCode, HitpointError] | None = None) -> None:
        if self._stream.socket is self._socket:
            self._stream.end(farewell)

    def lose_socket(self) -> None:
        self._stream.detach(self._socket)
        if self._share is not None:
            self._share.sockets.discard(self._socket)


def _resumed(runner: Runner, socket: Socket, grant: Grant, hello: Hello, level: Level) -> Stream | None:
    if (resume := hello.resume) is None:
        return None
    stream = runner.streams.get(resume.stream)
    if stream is None or resume.tick > level.tick or not stream.can_resume(grant, resume):
        metrics.RESUMES.labels("fresh").inc()
        if stream is not None and grant.is_same_holder(stream.grant):
            stream.end(
                (CloseCode.REPLACED, Conflict("stream_replaced", "another socket has taken this stream's place"))
            )
        return None
    metrics.RESUMES.labels("resumed").inc()
    fields = _greeting(runner, stream, resume.tick)
    stream.attach(socket, welcome(fields, level, None, runner.limits.max_message_bytes), resume)
    return stream


async def _fresh(runner: Runner, socket: Socket, grant: Grant, hello: Hello, level: Level) -> Stream:
    options = _options(grant, hello, level)
    _make_room(runner, grant)
    stream = runner.new_stream(grant)
    if hello.resume is not None and grant.has(Right.MANAGE):
        stream.spawned = runner.orphaned_spawns.pop(hello.resume.stream, stream.spawned)
    if grant.player is not None:
        options = options._replace(watch_spec=options.watch_spec._replace(stream=stream.id))
    runner.subscribers.add(stream, options)
    fields, view = _greeting(runner, stream, level.tick), runner.subscribers.view_of(stream)
    seconds = 5e-6 * level.counts()["contacts"]
    stream.attach(socket, await perform(lambda: welcome(fields, level, view, runner.limits.max_message_bytes), seconds))
    return stream


async def _subscribed(runner: Runner, socket: Socket, grant: Grant, hello: Hello, level: Level) -> Stream:
    """A stream that holds a subscription, and starts where that has been acknowledged."""
    if not grant.has(Right.MANAGE):
        raise Forbidden.at("subscription", "only a backend can hold one", "forbidden")
    name, resume, options = hello.subscription or "", hello.resume, _options(grant, hello, level)
    # A holder that has lost its link mustn't take the subscription back from the one that replaced it.
    held = runner.subscriptions.by_name.get(name)
    if resume is not None and held is not None and held.holder_ids and resume.stream not in held.holder_ids:
        raise replaced()
    _make_room(runner, grant)
    subscription, is_new = await runner.subscriptions.open(name, hello.watch)
    stream, log = runner.new_stream(grant), subscription.log
    start = log.tick
    if resume is not None:
        subscription.follows_lapse |= is_new
        if resume.stream in subscription.holder_ids and not subscription.follows_lapse:
            start = min(max(resume.tick, start), level.tick)
    subscription.change_holder(stream.id, *([resume.stream] if resume else []))
    subscription.stream, stream.subscription = stream, subscription
    options = options._replace(watch_spec=runner.subscriptions.watch_of(subscription))
    runner.subscribers.add_beside(stream, options, subscription)
    view, most_bytes = runner.subscribers.view_of(stream), runner.limits.max_message_bytes
    fields = _greeting(runner, stream, start)
    fields |= {"acknowledged": subscription.is_acknowledged, "lapsed": subscription.follows_lapse}

    def opening() -> tuple[Message, list[Message]]:
        splitter, ticks = Splitter(most_bytes), (tick for tick in log.ticks()[0] if tick.number > start)
        missed = [tick.encode(options.binary, level.dimensions, splitter) for tick in ticks]
        return welcome(fields, level, view, most_bytes, log.contacts_at(start).as_tick()), missed

    greeting, missed = await perform(opening, log.seconds_to_read)
    stream.replay(missed)
    stream.attach(socket, greeting)
    return stream


def _greeting(runner: Runner, stream: Stream, tick: int) -> dict[str, object]:
    fields, limits = {"stream": stream.id, "epoch": runner.epoch, "tick": tick}, runner.limits
    if stream.grant.player is not None:
        fields |= {"max_messages": limits.max_player_messages, "max_message_bytes": limits.max_player_message_bytes}
    return fields


def _options(grant: Grant, hello: Hello, level: Level) -> Options:
    if grant.player is None and hello.as_player is not None and hello.watch is not None:
        raise InvalidInput.at("as_player", "give either `watch` or `as_player`")
    owner = grant.player or hello.as_player
    try:
        watch_spec = WatchSpec.of(hello.watch, level) if owner is None else WatchSpec(owner=owner)
    except HitpointError as error:
        raise error.within("watch") from None
    binary, pose_every = hello.encoding == "binary", hello.pose_every if hello.poses else 0
    notices = {"signals": grant.has(Right.MANAGE), "messages": grant.player is not None}
    return Options(watch_spec, binary, hello.stay_every, hello.every_tick, pose_every, states="listed", **notices)


def _make_room(runner: Runner, grant: Grant) -> None:
    """A stream that only waits to be resumed gives way to a new one."""
    limit = "max_connections" if grant.player is None else "max_player_streams"
    most = getattr(runner.limits, limit)
    if len(runner.streams) < most:
        return
    rivals = [stream for stream in runner.streams.values() if not stream.ended and stream.grant.player == grant.player]
    if len(rivals) >= most:
        waiting = next((stream for stream in rivals if stream.socket is None), None)
        if waiting is None:
            raise TooMany("limit_exceeded", f"{limit} is {most}; close a stream first")
        waiting.end()
