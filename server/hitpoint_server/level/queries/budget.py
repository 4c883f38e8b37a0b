"""The tests that queries may make: `max_part_tests` each, and fewer in all for a viewer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from hitpoint_protocol.errors import InvalidInput
from hitpoint_server.collision.long_work import ANY_TESTS, brief_tests, offload
from hitpoint_server.geometry.shape import Work

Value = TypeVar("Value")

TESTS_A_HIT = 10
"""Putting a hit into words takes as long."""


class QueryBudget:
    def __init__(self, max_part_tests: int) -> None:
        self.work = Work()
        """For the kernel that `run` calls."""
        self.left = ANY_TESTS
        self._each, self._shared = max_part_tests, 0

    @contextmanager
    def limited(self, max_viewer_tests: int, spent: int) -> Iterator[None]:
        """Meanwhile all queries share what is left of that limit."""
        self.left, self._shared = max_viewer_tests - spent, max_viewer_tests
        try:
            yield
        finally:
            self.left = ANY_TESTS

    def spend(self, tests: int) -> None:
        """For work outside the kernels."""
        self.left -= tests
        if self.left < 0:
            detail = f"the batch's queries need more than the {self._shared:,} tests of max_viewer_tests; narrow them"
            raise InvalidInput("limit_exceeded", detail)

    def run(self, kernel: Callable[[], Value], more: int = 0, lightness: int = 1) -> Value:
        """Calls `kernel`, and if that proves too long for the event loop, calls it again off the loop.

        It may make `more` tests than one query may. `lightness` is how many of them take one ordinary test's time.
        """
        self.spend(0)
        work, most = self.work, min(self._each + more, self.left)
        work.remaining = given = min(brief_tests() * lightness, most)
        value = kernel()
        if work.remaining < 0 and given < most:
            work.remaining = given = most
            value = offload(kernel)
        self.spend(given - work.remaining)
        if work.remaining < 0:
            detail = f"the query needs more than the {most:,} tests that max_part_tests allows it; narrow it"
            raise InvalidInput("limit_exceeded", detail)
        return value
