"""The queries as methods. `Result` is whatever asking gives: a result, a coroutine or a stream's reply."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypedDict, TypeVar, Unpack

from hitpoint_client.arguments import Coordinates, Fields, Group, Named, Orientation, built, id_of, ids_of
from hitpoint_protocol.actors import Character
from hitpoint_protocol.commands import Ask
from hitpoint_protocol.queries import Explain, Filter, Nearest, Overlap, Raycast, Slide, Sweep
from hitpoint_protocol.shapes import Shape

Result = TypeVar("Result", covariant=True)


class Filters(TypedDict, total=False):
    groups: Sequence[Group] | None
    ignore: Iterable[Named]
    at_tick: float | None


class Options(Filters, total=False):
    limit: int


class Subject(Options, total=False):
    """An `actor`, perhaps with one `collider`, or a `shape` with a `position`."""

    actor: Named
    collider: str | None
    shape: Shape | Fields
    position: Coordinates
    rotation: Orientation | None


def with_ids(fields: Fields) -> dict[str, Any]:
    """The same fields, with ids where they name actors."""
    named = {name: id_of(fields[name]) for name in ("actor", "a", "b") if fields.get(name) is not None}
    ignored = {"ignore": ids_of(fields["ignore"])} if fields.get("ignore") is not None else {}
    return {**fields, **named, **ignored}


def query_json(query: Filter | Fields) -> dict[str, Any]:
    return built(Ask, query=query).query.to_json()


class ShapeQueries(ABC, Generic[Result]):
    @abstractmethod
    def query(self, query: Filter | Fields) -> Result:
        """Asks a query that is already a model, or its JSON."""

    def _ask(self, kind: type[Filter], /, **fields: Any) -> Result:
        return self.query(built(kind, **with_ids(fields)))

    def overlap(
        self,
        *,
        offset: Coordinates | None = None,
        occluded_by: Sequence[Group] | None = None,
        parts: bool = False,
        **subject: Unpack[Subject],
    ) -> Result:
        """What does the subject touch, here or `offset` further on? Deepest first. `parts` lists each cell."""
        return self._ask(Overlap, offset=offset, occluded_by=occluded_by, parts=parts, **subject)

    def sweep(self, motion: Coordinates, **subject: Unpack[Subject]) -> Result:
        """What does the subject hit on the way? Nearest first."""
        return self._ask(Sweep, motion=motion, **subject)

    def nearest(
        self,
        max_distance: float | None = None,
        *,
        occluded_by: Sequence[Group] | None = None,
        **subject: Unpack[Subject],
    ) -> Result:
        """What is closest to the subject? Nearest first."""
        return self._ask(Nearest, max_distance=max_distance, occluded_by=occluded_by, **subject)

    def slide(
        self, motion: Coordinates, *, character: Character | Fields | None = None, **subject: Unpack[Subject]
    ) -> Result:
        """Where does the subject end up, sliding along what is in its way? Nothing moves."""
        return self._ask(Slide, motion=motion, character=character, **subject)


class LevelQueries(ShapeQueries[Result]):
    def raycast(
        self, origin: Coordinates, direction: Coordinates, max_distance: float | None = None, **options: Unpack[Options]
    ) -> Result:
        """What does this line hit? Nearest first."""
        return self._ask(Raycast, origin=origin, direction=direction, max_distance=max_distance, **options)

    def explain(self, a: Named, b: Named, **options: Unpack[Options]) -> Result:
        """Why do these two actors touch, or not? The result has `pairs`."""
        return self._ask(Explain, a=a, b=b, **options)


class ActorQueries(ShapeQueries[Result]):
    """The queries with one actor as their subject."""

    id: str

    def _ask(self, kind: type[Filter], /, **fields: Any) -> Result:
        return super()._ask(kind, actor=self.id, **fields)

    def explain(self, other: Named, **options: Unpack[Options]) -> Result:
        """Why does it touch that actor, or not? The result has `pairs`."""
        return self.query(built(Explain, **with_ids({"a": self.id, "b": other, **options})))
