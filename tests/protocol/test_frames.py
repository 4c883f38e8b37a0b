import json
import random
import struct
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.frames import EVENT, POSE, RAY_HIT, decode_batch, encode_batch
from hitpoint_protocol.nesting import check_nesting
from tests.protocol.samples import SAMPLES, decode_every_way


def test_a_frame_is_laid_out_as_the_protocol_page_says():
    by_hand = b"HP\x01\x01\x02\x00\x00\x00" + struct.pack("<q HHI 2q 4d", 7, 2, 1 | 8, 48, 11, 12, 1, 2, 3, 4)
    assert encode_batch([MoveMany(np.array([11, 12]), np.array([[1, 2], [3, 4]]), relative=True)], 7, 2) == by_hand
    seq, (moves,) = decode_batch(by_hand, 2)
    assert (seq, moves.handles.tolist(), moves.positions.tolist(), moves.relative) == (
        7,
        [11, 12],
        [[1, 2], [3, 4]],
        True,
    )
    assert [[record[d].itemsize for d in (2, 3)] for record in (EVENT, POSE, RAY_HIT)] == [
        [104, 120],
        [40, 72],
        [72, 88],
    ]


def test_a_damaged_frame_raises_only_invalid_input():
    assert list(map(decode_every_way, SAMPLES)) == [1] * len(SAMPLES)
    chance, outcomes = random.Random(0), set()
    for _ in range(5000):
        frame = bytearray(chance.choice(SAMPLES))
        frame[chance.randrange(len(frame))] = chance.randrange(256)
        outcomes.add(decode_every_way(bytes(frame[: chance.randrange(4 * len(frame))])))
    assert outcomes == {0, 1}


@pytest.mark.long
def test_ten_minutes_of_fuzzing_find_no_other_error(tmp_path):
    pytest.importorskip("atheris", reason="atheris has no build for this platform")
    options = [str(tmp_path), "-max_total_time=600", "-timeout=25", f"-artifact_prefix={tmp_path}/"]
    ran = subprocess.run([sys.executable, "-m", "tests.protocol.fuzz_frames", *options], capture_output=True)
    assert ran.returncode == 0, ran.stderr[-3000:]
    print(ran.stderr[-300:])


def depth_of(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


TRICKY_TEXT = st.text('[]{}"\\a', max_size=5)


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.recursive(TRICKY_TEXT, lambda inner: st.lists(inner) | st.dictionaries(TRICKY_TEXT, inner), max_leaves=8))
def test_nesting_is_counted_outside_strings_only(value):
    text = json.dumps([value]).encode()
    check_nesting(text, depth_of([value]))
    with pytest.raises(InvalidInput, match="max_json_depth"):
        check_nesting(text, depth_of(value))
