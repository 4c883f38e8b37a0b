"""What a predicting client is told of the colliders that stop or hold its actor."""

from pydantic import Field

from hitpoint_protocol.events import State
from hitpoint_protocol.values import Answer


class SceneryCollider(Answer):
    row: int
    """Its number. It replaces any collider that had this number."""
    actor: str
    collider: str
    blocker: str
    """The module's `Blocker` struct in base64, without its trailing zeros."""
    table: str | None = None
    """The key of the table that its shape points at, if it has one."""


class TableLink(Answer):
    """A pointer from one table to another, which came before it."""

    at: int
    """The offset of the 8 bytes that take the other's address."""
    key: str


class TablePart(Answer):
    """Some of a shape's table, which is a memory image. The parts of one table come in order."""

    key: str
    size: int
    start: int
    content: str
    """In base64."""
    links: list[TableLink] = Field(default_factory=list)
    """With a table's last part. Tiles and heightfields are trees of small tables, so that an edit sends only a few."""


class SceneryUpdate(Answer):
    """What has changed since the stream was last told. Apply its fields in this order."""

    actor: str
    first: bool = False
    """Forget all colliders and tables."""
    controller: str | None = None
    """The actor's controller, as a memory image in base64."""
    stances: list[str] | None = None
    """With `controller`: the names of its stances, which the module numbers from 1."""
    tables: list[TablePart] = Field(default_factory=list)
    """At the end of an update without `more`, a table is dropped unless a collider or a kept table names it."""
    removed: list[int] = Field(default_factory=list)
    colliders: list[SceneryCollider] = Field(default_factory=list)
    moved: list[list[float]] = Field(default_factory=list)
    """Each is a row, `pushes`, `carries`, a position of 3, a quaternion, a scale, and any one-way direction."""
    more: bool = False
    """There is more than one update takes. Later ticks bring it, and asking brings it sooner."""


class SceneryResult(SceneryUpdate):
    tick: int
    state: State
    last_n: int
    """Of the last input that the server has accepted, whether or not it has run."""
    controller_version: str
    """A native library has to be of this version, or it would misread the memory images."""
