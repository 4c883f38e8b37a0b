"""The limits of a server, beside those of each of its levels. Each is a setting, and a refusal names it."""

from pydantic import Field

from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.nesting import MAX_JSON_DEPTH

KIB, MIB = 2**10, 2**20
BURST_SECONDS = 6
"""A link that has stalled for up to 5 s delivers all that its player sent meanwhile at once."""
TESTS_A_COMMAND = 200
"""Each of a viewer's commands counts as this many tests, before any that it makes."""


class Limits(LevelLimits):
    max_levels: int = Field(default=10_000, ge=1)
    max_connections: int = Field(default=10_000, ge=1)
    """Open websockets. As many streams again may wait to be resumed."""
    hello_seconds: float = Field(default=5, gt=0)
    """How long a new socket may take to send its `hello`."""

    request_seconds: float = Field(default=10, gt=0)
    """How long an HTTP connection may take to send a request's headers, or may pause in its body."""
    max_request_bytes: int = Field(default=128 * MIB, ge=KIB)
    max_message_bytes: int = Field(default=16 * MIB, ge=16 * KIB)
    """One message of a stream, in either direction. A larger tick or welcome is split."""
    max_hello_bytes: int = Field(default=256 * KIB, ge=KIB)
    """It is read before its sender is known."""
    max_json_depth: int = Field(default=MAX_JSON_DEPTH, ge=16, le=128)

    max_batch_commands: int = Field(default=200_000, ge=1)
    """A section of packed moves or rays is one command."""
    max_batch_steps: int = Field(default=1000, ge=1)
    max_batch_rays: int = Field(default=250_000, ge=1)
    """Packed rays and queries of any type, together."""
    max_batch_hits: int = Field(default=500_000, ge=1)
    """Hits, and over REST the events of steps. Once a batch has had this many, its queries and steps are refused."""

    max_recording_bytes: int = Field(default=256 * MIB, ge=16 * KIB)
    """One recording. At this size it ends, and its level goes on."""

    resume_seconds: float = Field(default=10, ge=0)
    """How long a stream outlives its socket."""
    max_backlog_bytes: int = Field(default=32 * MIB, ge=KIB)
    """What a stream may have waiting to be sent. As much again is kept after it is sent, to resume from."""

    max_subscriptions: int = Field(default=64, ge=1)
    """In one level. Each keeps up to `max_backlog_bytes` of ticks."""
    max_wait_seconds: float = Field(default=30, ge=0)
    """How long a request may wait for a subscription's next tick."""
    max_idempotency_keys: int = Field(default=100_000, ge=1)
    """In one level, within a minute."""
    max_idempotency_bytes: int = Field(default=64 * MIB, ge=KIB)
    """The answers that one level keeps for those keys. Past it, the oldest answers go and their keys stay."""
    max_player_backlog_bytes: int = Field(default=MIB, ge=KIB)
    max_player_message_bytes: int = Field(default=16 * KIB, ge=256)
    max_player_messages: int = Field(default=480, ge=1)
    """A second, on one socket. `BURST_SECONDS` worth may come at once."""
    max_player_share: float = Field(default=0.1, gt=0, le=1)
    """Of the server's time, for one subject in one level. Past it, its next messages and requests wait."""
    max_player_moves: int = Field(default=8, ge=1)
    """Of one actor, between two ticks. Any more draw on an allowance of `max_player_messages` a second."""
    max_player_signals: int = Field(default=32, ge=1)
    """Of one actor, between two ticks. Any more draw on an allowance of `max_player_messages` a second."""
    max_player_streams: int = Field(default=8, ge=1)
    """For one subject in one level."""

    max_viewer_share: float = Field(default=0.25, gt=0, le=1)
    """As `max_player_share`. A token with no subject has a share of its own."""
    max_viewer_tests: int = Field(default=200_000, ge=TESTS_A_COMMAND)
    """For all the queries of a viewer's batch together."""
