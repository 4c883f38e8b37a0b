"""Names the field that a refusal is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from hitpoint_protocol.errors import HitpointError


@contextmanager
def within(field: str) -> Iterator[None]:
    try:
        yield
    except HitpointError as error:
        raise error.within(field) from None
