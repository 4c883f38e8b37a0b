"""For work that makes a great many objects at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused(count: int) -> Iterator[None]:
    """Pauses the garbage collector, which would go over all the new objects many times and triple the cost."""
    pause = count > 500 and gc.isenabled()
    if pause:
        gc.disable()
    try:
        yield
    finally:
        if pause:
            gc.enable()
