"""Questions about a level. They look at groups, not at who collides with whom, and change nothing."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from hitpoint_protocol.actors import Character, IgnoredActors
from hitpoint_protocol.events import Ground, Hit, Side
from hitpoint_protocol.profiles import GroupNames
from hitpoint_protocol.shapes import Shape
from hitpoint_protocol.values import Answer, Count, Direction, Flag, Id, Length, Model, Number, Rotation, Vector


class Filter(Model):
    """What a query may hit."""

    groups: GroupNames | None = None
    """Every group but sensors, unless given."""
    ignore: IgnoredActors = Field(default_factory=list)
    at_tick: Number | None = None
    """Sees the level as it was at that tick. A fraction blends between two."""


class ShapeQuery(Filter):
    """Its subject is an `actor`, or a `shape` at a `position`."""

    actor: Id | None = None
    """Its own colliders are never hit."""
    collider: Id | None = None
    """One of the actor's colliders. Unless given, all but its sensors."""
    shape: Shape | None = None
    position: Vector | None = None
    rotation: Rotation | None = None

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if (self.actor is None) == (self.shape is None):
            raise ValueError("give either `actor`, or `shape` with `position`")
        if self.shape is not None and (self.position is None or self.collider is not None):
            raise ValueError("a `shape` takes a `position`, and no `collider`")
        if self.actor is not None and (self.position is not None or self.rotation is not None):
            raise ValueError("`position` and `rotation` go with `shape`; an `actor` is asked about where it stands")
        return self


class Overlap(ShapeQuery):
    """What do I touch, here or `offset` further on? Deepest first."""

    type: Literal["overlap"] = "overlap"
    offset: Vector | None = None
    occluded_by: GroupNames | None = None
    """Channels that hide things. It hits only colliders of which some can be seen from the subject's position."""
    parts: Flag = False
    """Gives a hit for each cell or triangle that the subject touches, and not only one for each collider."""
    limit: Count = 1000


class Raycast(Filter):
    """What does this line hit? Nearest first."""

    type: Literal["raycast"] = "raycast"
    origin: Vector
    direction: Direction
    """Of any length."""
    max_distance: Length | None = None
    """Unbounded unless given."""
    limit: Count = 1


class Sweep(ShapeQuery):
    """What do I hit on the way? Nearest first."""

    type: Literal["sweep"] = "sweep"
    motion: Vector
    limit: Count = 1


class Nearest(ShapeQuery):
    """What is closest? Nearest first."""

    type: Literal["nearest"] = "nearest"
    occluded_by: GroupNames | None = None
    """Channels that hide things. It hits only colliders of which some can be seen from the subject's position."""
    max_distance: Length | None = None
    """Unbounded unless given."""
    limit: Count = 1


class Slide(ShapeQuery):
    """Where do I end up, sliding along these groups? Hits come as they are met."""

    type: Literal["slide"] = "slide"
    motion: Vector
    character: Character | None = None
    """An actor's own, unless given."""
    limit: Count = 1000


class Explain(Filter):
    """Why do these two touch, or not?"""

    type: Literal["explain"] = "explain"
    a: Id
    b: Id
    limit: Count = 1000


Query = Annotated[Overlap | Raycast | Sweep | Nearest | Slide | Explain, Field(discriminator="type")]


class Explanation(Answer):
    a: Side
    b: Side
    touching: bool
    """Whether the pass gives this pair a contact."""
    code: Literal[
        "touching", "same_actor", "disabled", "filtered", "static", "scenery", "ignored", "separated", "occluded"
    ]
    """The first thing that keeps them apart."""
    reason: str
    """Everything that does, in words."""
    gap: float | None = None
    """The distance between the shapes, negative where they overlap. Two pieces of scenery have none."""


class QueryResult(Answer):
    """In Python it is true if anything was hit, and is a sequence of its `hits`."""

    tick: int | float
    hit: bool
    hits: list[Hit]
    truncated: bool
    """There were more hits than `limit`."""
    clamped: bool | None = None
    """`at_tick` was outside the history, and `tick` was used."""
    position: tuple[float, ...] | None = None
    """Where a slide ends."""
    grounded: bool | None = None
    ground: Ground | None = None
    pairs: list[Explanation] | None = None
    """From `explain`: one for each pair of colliders. Those that touch come first, and then the nearest."""
    overloaded_by: str | None = None
    """From `explain`: the limit that the last tick's pass went over."""

    def __bool__(self) -> bool:
        return self.hit

    def __len__(self) -> int:
        return len(self.hits)

    def __getitem__(self, index: int) -> Hit:
        return self.hits[index]

    def __iter__(self) -> Iterator[Hit]:  # type: ignore[override]
        return iter(self.hits)
