"""Levels: their settings, and the document that creates one."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from hitpoint_protocol.actors import Actor
from hitpoint_protocol.profiles import Profile
from hitpoint_protocol.values import Answer, Flag, Id, Length, Model, Number, Patch, Positive

TickRate = Annotated[Number, Field(ge=1)]
HistorySeconds = Annotated[Length, Field(le=60)]
InputGrace = Annotated[Length, Field(le=5)]


class LevelSettings(Model):
    tick_rate: TickRate = 60.0
    """Ticks a second. Each adds `1 / tick_rate` seconds of level time, on either clock."""
    clock: Literal["fixed", "manual"] = "fixed"
    """A manual clock ticks on `step`."""
    paused: Flag = False
    """Stops a fixed clock. Commands and queries still work, and so does `step`."""
    exit_margin: Length = 0.0
    """A contact lasts until its gap is wider than this, against flicker."""
    skin: Positive = 0.001
    """How far from a blocker a blocked move ends."""
    history_seconds: HistorySeconds = 1.0
    """How far back `at_tick` can look. Each second costs memory for each collider that moves."""
    input_grace: InputGrace = 0.5
    """Seconds that a controlled actor waits for a late input, and the most inputs that it keeps waiting."""
    view_delay: HistorySeconds = 0.1
    """How many seconds behind its latest tick a player may draw. With its round trip, this limits its `view_tick`."""
    idle_timeout: Positive | None = None
    """The level is deleted after this many seconds with no stream and no request."""
    record: Flag = False
    """The server writes all that is done to it to a file, for `hitpoint replay`. It is fixed at its creation."""
    y_down: Flag | None = None
    """Tells tools, such as the viewer, to draw a 2D level with +y downward. It changes no result."""


class LevelSpec(LevelSettings):
    """What creates a level, and what a level file holds."""

    format: Literal[1] = 1
    """The version of the level file's format."""
    id: Id | None = None
    """Generated unless given."""
    dimensions: Literal[2, 3] | None = None
    """Required, unless `copy_of` is given."""
    profiles: dict[Id, Profile] | None = None
    """The five default profiles unless given. With `copy_of`, they are set on top of the original's."""
    actors: list[Actor] = Field(default_factory=list)
    copy_of: Id | None = None
    """Starts from that level's settings, profiles and actors. What is given here is added."""
    stored: Flag = True
    """It outlasts a restart, if the server has a store. A copy doesn't inherit this."""

    @field_validator("format", mode="before")
    @classmethod
    def _is_not_newer(cls, given: Any) -> Any:
        if type(given) is int and given > 1:
            raise ValueError("a newer Hitpoint wrote this level file, and this one reads format 1; upgrade it")
        return given


class LevelPatch(Patch):
    tick_rate: TickRate | None = None
    clock: Literal["fixed", "manual"] | None = None
    paused: Flag | None = None
    exit_margin: Length | None = None
    skin: Positive | None = None
    history_seconds: HistorySeconds | None = None
    input_grace: InputGrace | None = None
    view_delay: HistorySeconds | None = None
    idle_timeout: Positive | None = None
    y_down: Flag | None = None


class LevelInfo(Answer, LevelSettings):
    model_config = Answer.model_config

    id: str
    dimensions: Literal[2, 3]
    stored: bool
    """False on a server whose store is `memory`."""
    recording: str | None = None
    """The name of the file that it is being recorded to."""
    tick: int
    actors: int
    colliders: int
    contacts: int
    tick_seconds: float
    """The mean time of its last 30 ticks, with sending their news. Its budget is `1 / tick_rate`."""
    overloaded_by: str | None = None
    """The limit that its last tick's pass went over."""
    stream_url: str
