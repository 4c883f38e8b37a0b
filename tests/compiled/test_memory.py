import gc
import pickle
import weakref

import numpy as np
import pytest

from hitpoint_server.collision.state.edits import clear_marks, remove_actors
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Int32, Span, Struct, UInt8
from hitpoint_server.compiled.packing import Packer


class Sample(Struct):
    small: UInt8
    pair: tuple[float, float]
    count: Int32
    items: Span[float]


def test_a_struct_lies_as_in_c():
    assert [Sample.dtype.fields[name][1] for name in Sample.dtype.names] == [0, 8, 24, 32]
    packer = Packer(Sample)
    [record] = packer.span([packer.pack(200, 1.5, 2.5, -3, 0, 0)]).array
    assert (record["small"], record["pair"].tolist(), record["count"]) == (200, [1.5, 2.5], -3)


def test_a_struct_keeps_alive_what_it_points_at():
    numbers = np.arange(3.0)
    sample, watcher = Sample(items=Span(numbers)), weakref.ref(numbers)
    assert sample.memory["items"][0].tolist() == (numbers.ctypes.data, 3)
    del numbers
    gc.collect()
    assert watcher() is not None
    sample.items = Span.zeros(float, 1)
    assert watcher() is None


def test_a_copy_has_spans_of_its_own():
    sample = Sample(count=5, items=Span(np.arange(3.0)))
    twin = sample.copy()
    twin.items[0] = 9.0
    assert (twin.count, twin.items.array.tolist(), sample.items.array.tolist()) == (5, [9, 1, 2], [0, 1, 2])
    with pytest.raises(TypeError, match="addresses"):
        pickle.dumps(sample)


@pytest.mark.parametrize("length", [4, 40_000, 600_000])
def test_a_grown_span_keeps_its_items_and_starts_on_a_cache_line(length):
    grown = Span(np.array([1.0, 2.0, 3.0])).grown(length)
    assert (len(grown), grown.address % 64) == (length, 0)
    assert grown.array[:3].tolist() == [1, 2, 3]
    assert not grown.array[3:].any()


def test_memory_of_the_wrong_layout_never_reaches_a_kernel():
    integers = Span.zeros(int, 0)
    with pytest.raises(TypeError, match="must be a World"):
        clear_marks(Sample())
    with pytest.raises(TypeError, match="must be a span of"):
        remove_actors(World(), integers, integers, integers, integers)
    with pytest.raises(TypeError, match="takes items of"):
        Sample(items=integers)
    with pytest.raises(ValueError, match="contiguous"):
        Span(np.arange(6.0)[::2])
