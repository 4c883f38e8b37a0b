"""What a `survey` answers: all that a tool needs in order to draw a level."""

from pydantic import Field

from hitpoint_protocol.shapes import Shape
from hitpoint_protocol.values import Answer


class SurveyedCollider(Answer):
    label: int
    """Stands for the collider as it is now. Any edit but a move gives it another."""
    actor: str
    collider: str
    channel: str
    order: int
    """Its channel's."""
    shape: Shape
    static: bool
    enabled: bool
    """It and its actor both are."""


class EditedCollider(Answer):
    """A collider that has changed only by `set_cells`. It has a new label, and is otherwise as it was."""

    label: int
    was: int
    """Its last label, which isn't among those `removed`."""
    cells: list[tuple[int, int, float]]
    """As `set_cells` takes them."""


class SurveyResult(Answer):
    tick: int
    first: bool
    """It is this stream's first, so forget the colliders of any other."""
    removed: list[int]
    """Labels."""
    colliders: list[SurveyedCollider]
    """Those that are new to this stream."""
    edited: list[EditedCollider] = Field(default_factory=list)
    more: bool
    """There are more new colliders than one answer takes. Ask again."""
    poses: str
    """Pose records in base64, of the colliders that are new or have moved: a label, and its pose in the level."""
    contacts: str
    """Event records in base64, of the pairs that touched at the last tick, up to 20,000."""
