"""The stream's protocol, as the server speaks it: a hello, then batches, for as long as one socket lasts."""

import time
from collections.abc import Sequence

from hitpoint_protocol.errors import Conflict, HitpointError, TooMany, Unavailable
from hitpoint_protocol.messages import CloseCode, Hello
from hitpoint_server.level import Level
from hitpoint_server.level.movement.plain_moves import Instruction, PlainBatch, PlainMove
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.batches import check_budget
from hitpoint_server.runtime.permissions import BACKEND, Grant, Right
from hitpoint_server.runtime.replication.replies import Result, error_message, failures_message, plain_reply, welcome
from hitpoint_server.runtime.replication.view import Options
from hitpoint_server.runtime.replication.watches import WatchSpec
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import cost_of, perform
from hitpoint_server.runtime.streams.stream import Socket, Stream


class Session:
    __slots__ = ("_runner", "_socket", "_stream", "_takes_plain_moves", "waited")

    def __init__(self, runner: Runner, stream: Stream, socket: Socket) -> None:
        self._runner, self._stream, self._socket = runner, stream, socket
        self._takes_plain_moves = runner.recorder is None and stream.grant.role in ("player", "backend")
        self.waited = 0.0
        """The seconds that its batches have waited for the lock."""

    @classmethod
    async def open(cls, runner: Runner, socket: Socket, grant: Grant, hello: Hello) -> "Session":
        async with runner.lock as level:
            runner.persistence.check_ownership()
            stream = _resumed(runner, socket, grant, hello, level) or await _fresh(runner, socket, grant, hello, level)
        return cls(runner, stream, socket)

    async def run(self, seq: int | None, commands: Sequence[Instruction]) -> None:
        runner, stream, asked = self._runner, self._stream, time.monotonic()
        brief_seconds = runner.cost_at_once(commands)
        async with runner.lock.to_run(commands, brief_seconds is not None) as level:
            self.waited += time.monotonic() - asked
            if brief_seconds is not None:
                self._move(seq, commands, brief_seconds)
                return
            if not self._accepts(seq, commands, is_light=False):
                return
            results = await runner.run(commands, stream.grant, stream, seq)
            if seq is None:
                self._report_failures(results)
            else:
                view, seconds = runner.subscribers.view_of(stream), cost_of(commands)
                stream.send(await perform(lambda: stream.replies.reply(seq, results, level, view), seconds))

    def run_at_once(self, seq: int | None, commands: Sequence[Instruction]) -> bool:
        """Most batches are a few moves for a level that is idle. For any other it does nothing, and gives False."""
        runner = self._runner
        if not runner.lock.is_free or (seconds := runner.cost_at_once(commands)) is None:
            return False
        self._move(seq, commands, seconds)
        return True

    def move_plainly(self, batch: PlainBatch) -> bool:
        """As `run_at_once`, for a batch of one move."""
        runner, move, seq = self._runner, batch.commands[0], batch.seq
        if len(batch.commands) > 1 or type(move) is not PlainMove or not self._takes_plain_moves:
            return False
        if not (runner.lock.is_free and (packed := runner.plain_moves.pack(move))):
            return False
        if self._accepts(seq, (), is_light=True):
            result = runner.move_plainly(move, *packed, self._stream, seq)
            if seq is not None:
                self._stream.send(plain_reply(seq, runner.tick, [result]))
            elif result:
                self._report_failures([result])
        return True

    def pack(self, batch: PlainBatch) -> list[Instruction] | None:
        """For `run` or `run_at_once`. Only where nothing has to look at each move: a referee, a recorder or a limit."""
        runner = self._runner
        if self._stream.grant is not BACKEND or runner.recorder is not None:
            return None
        return runner.plain_moves.pack_all(batch) if len(batch.commands) <= runner.limits.max_batch_commands else None

    def refuse(self, seq: int | None, error: HitpointError) -> None:
        """A message couldn't be read. The stream stays open."""
        if self._stream.socket is self._socket and not self._stream.is_answered(seq):
            self._stream.send(error_message(error, seq))

    def end(self, farewell: tuple[CloseCode, HitpointError] | None = None) -> None:
        if self._stream.socket is self._socket:
            self._stream.end(farewell)

    def lose_socket(self) -> None:
        self._stream.detach(self._socket)

    def _move(self, seq: int | None, moves: Sequence[Instruction], seconds: float) -> None:
        if self._accepts(seq, moves, is_light=len(moves) == 1):
            results = self._runner.run_at_once(moves, seconds, self._stream, seq)
            if seq is None:
                self._report_failures(results)
            else:
                self._stream.send(plain_reply(seq, self._runner.tick, results))

    def _accepts(self, seq: int | None, commands: Sequence[Instruction], is_light: bool) -> bool:
        """One that `is_light` is within any budget."""
        stream = self._stream
        if stream.socket is not self._socket or (seq is not None and stream.is_answered(seq)):
            return False
        try:
            self._runner.persistence.check_ownership()
            if not is_light:
                check_budget(commands, self._runner.limits)
            if seq is not None:
                stream.pending_edit(seq)
        except Unavailable:  # That has closed the socket. The batch is left unanswered, for a resume to send again.
            return False
        except HitpointError as error:
            stream.send(error_message(error, seq))
            return False
        return True

    def _report_failures(self, results: Sequence[Result]) -> None:
        if any(results) and (failures := failures_message(results)):
            self._stream.send(failures)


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
    runner.subscribers.add(stream, options)
    fields, view = _greeting(runner, stream, level.tick), runner.subscribers.view_of(stream)
    seconds = 5e-6 * level.counts()["contacts"]
    stream.attach(socket, await perform(lambda: welcome(fields, level, view, runner.limits.max_message_bytes), seconds))
    return stream


def _greeting(runner: Runner, stream: Stream, tick: int) -> dict[str, object]:
    fields, limits = {"stream": stream.id, "epoch": runner.epoch, "tick": tick}, runner.limits
    if stream.grant.player is not None:
        fields |= {"max_messages": limits.max_player_messages, "max_message_bytes": limits.max_player_message_bytes}
    return fields


def _options(grant: Grant, hello: Hello, level: Level) -> Options:
    try:
        watch_spec = WatchSpec.of(hello.watch, level) if grant.player is None else WatchSpec(owner=grant.player)
    except HitpointError as error:
        raise error.within("watch") from None
    binary, pose_every = hello.encoding == "binary", hello.pose_every if hello.poses else 0
    return Options(watch_spec, binary, hello.stay_every, hello.every_tick, pose_every, grant.has(Right.MANAGE))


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
