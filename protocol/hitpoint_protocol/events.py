"""What a level reports: contacts, hits, and what the server did to an actor."""

from typing import Literal

from pydantic import JsonValue

from hitpoint_protocol.values import Answer

EVENT_TYPES = ("enter", "stay", "exit")
"""By their number in arrays and binary frames."""
ENTER, STAY, EXIT = range(3)

EXIT_REASONS = (None, "removed", "disabled", "filtered", "separated", "occluded")
"""By their number in arrays and binary frames. An exit has the first that holds."""
REMOVED, DISABLED, FILTERED, SEPARATED, OCCLUDED = range(1, 6)


PART_FIELDS = ("cell", "triangle", "value")
"""The fields that say which part of a shape is meant."""


class Side(Answer):
    actor: str
    collider: str
    channel: str
    data: JsonValue = None
    collider_data: JsonValue = None
    public: JsonValue = None
    """The actor's. A player gets this, and neither `data` nor `collider_data`."""
    cell: tuple[int, int] | None = None
    """Of tiles or a heightfield: the column and the row."""
    triangle: int | None = None
    """Of a mesh: an index into its `triangles`."""
    value: int | None = None
    """The tile's number, or that cell's or triangle's entry in the shape's `values`."""


class Contact(Answer):
    a: Side
    b: Side
    point: tuple[float, ...]
    """Lies in both shapes."""
    normal: tuple[float, ...]
    """A unit vector. Moving `b` by `normal * depth` parts the two."""
    depth: float


class Event(Contact):
    """An exit has the contact's last point, normal, depth and part. A stay carries no `data` or `public`."""

    type: Literal["enter", "stay", "exit"]
    reason: Literal["removed", "disabled", "filtered", "separated", "occluded"] | None = None
    fraction: float | None = None
    """For a swept enter: how far through the tick the two met, from 0 to 1."""


class Hit(Side):
    point: tuple[float, ...]
    normal: tuple[float, ...]
    """For an overlap, from the subject to the hit. Otherwise the hit surface's, facing the subject."""
    depth: float | None = None
    distance: float | None = None
    started_inside: bool | None = None


class Ground(Answer):
    """What a character stands on."""

    actor: str
    collider: str
    normal: tuple[float, ...]
    """The character's own `up` on the edge of a step."""
    cell: tuple[int, int] | None = None
    """Of tiles or a heightfield: the column and the row."""
    triangle: int | None = None
    """Of a mesh: an index into its `triangles`."""
    value: int | None = None
    """The tile's number, or that cell's or triangle's entry in the shape's `values`."""


class Correction(Answer):
    """The server changed a move that was asked for, or moved the actor on account of a blocker."""

    actor: str
    position: tuple[float, ...]
    rotation: float | tuple[float, ...] | None = None
    """Given when a turn was refused: the rotation that stands."""
    reason: Literal["blocked", "too_fast", "pushed", "carried", "bounced"]
    too_fast: bool | None = None
    """True if a move that was blocked was cut by a speed limit as well."""
    refused: str | None = None
    """The error's code, if a player's move was refused and not made at all."""
    seq: int | None = None
    hits: list[Hit]
    grounded: bool
    ground: Ground | None = None


class Crushed(Answer):
    """An actor is caught in a blocker, and has nowhere to go."""

    actor: str
    by: str


class Despawned(Answer):
    """The server removed an actor."""

    actor: str
    reason: Literal["lifetime", "hit", "out_of_bounds"]


class _Placed(Answer):
    actor: str
    position: tuple[float, ...]
    rotation: float | tuple[float, ...]
    scale: float


class Pose(_Placed):
    public: JsonValue = None
    """Given when the actor comes into view, and when it changes. It is null if it has been cleared."""
    velocity: tuple[float, ...] | None = None
    """Of an actor that has a controller."""
    stance: str | None = None
    teleported: bool | None = None
    """It has been teleported since its last pose, so don't blend from that one."""
    caught_up: bool | None = None
    """The server ran two of its inputs in this tick."""


class State(_Placed):
    """A controlled actor at the end of a tick. It is all that its next input starts from."""

    n: int
    """Of the last input that was run, and 0 before the first."""
    velocity: tuple[float, ...]
    """Its own, without that of the ground that carries it."""
    ground: Ground | None
    stance: str | None
    momentum: tuple[float, ...]
    """The part of `velocity` that came from an impulse or a platform."""
    coyote_ticks: int
    """For this many more inputs it can jump, even with no ground."""
    jumping: bool
    """It is rising from a jump that `jump_cut` can cut short."""
    teleported: bool
    queued: int
    """The inputs that are waiting to be run."""


class Signalled(_Placed):
    """A signal, with its actor's pose: at the end of the tick for a player's, and at that command for a backend's."""

    data: JsonValue = None
    subject: str | None = None
    """The player who sent it."""
    view_tick: float | None = None
    """The tick that the player was drawing, cut to what its round trip and `view_delay` allow. It suits `at_tick`."""


class PlayerMessage(Answer):
    """What a backend sent to a player."""

    data: JsonValue = None


class Presence(Answer):
    """A player's first stream has opened, or its last has ended."""

    subject: str
    connected: bool
