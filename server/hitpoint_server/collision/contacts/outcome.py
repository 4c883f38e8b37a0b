"""What a collision pass gives."""

from typing import Any, NamedTuple

from numpy.typing import NDArray


class Outcome(NamedTuple):
    events: NDArray[Any]
    exits: int
    enters: int
    overloaded_by: str | None = None
    """The name of the limit that the pass went over."""
    spent: tuple[int, ...] = ()
    """The handles of the bullets that hit."""
