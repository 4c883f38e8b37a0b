import subprocess
import sys
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitpoint_server.runtime.persistence.recording.reader import BadRecording
from tests.recording.samples import PAYLOADS, RECORDS, SIGNATURE, WHOLE, entries_of, read_every_way

ENDS = list(accumulate(map(len, RECORDS), initial=len(SIGNATURE)))[1:]


@pytest.mark.parametrize("zeros", [0, 4096])
def test_a_file_that_is_cut_at_any_byte_gives_every_whole_record_before_the_cut(zeros):
    for cut in range(ENDS[0], len(WHOLE)):
        data = WHOLE[:cut] + bytes(zeros)
        *entries, end = entries_of(data)
        assert (len(entries), end.reason) == (sum(data[:at] == WHOLE[:at] for at in ENDS), "cut")
    assert entries_of(WHOLE)[-1].reason == "closed"


def test_a_change_to_any_byte_is_noticed():
    for at in range(len(WHOLE)):
        with pytest.raises(BadRecording):
            entries_of(WHOLE[:at] + bytes([WHOLE[at] ^ 0x81]) + WHOLE[at + 1 :])


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sampled_from(PAYLOADS), st.integers(0, 400), st.integers(0, 4), st.binary(max_size=4))
def test_a_record_with_right_checksums_and_wrong_contents_gives_only_the_documented_error(sample, at, length, other):
    data = bytes([sample[0]]) + sample[1]
    read_every_way(data[:at] + other + data[at + length :])


@pytest.mark.long
def test_ten_minutes_of_fuzzing_find_no_other_error(tmp_path):
    pytest.importorskip("atheris", reason="atheris has no build for this platform")
    options = [str(tmp_path), "-max_total_time=600", "-timeout=25", f"-artifact_prefix={tmp_path}/"]
    ran = subprocess.run([sys.executable, "-m", "tests.recording.fuzz_reader", *options], capture_output=True)
    assert ran.returncode == 0, ran.stdout[-3000:] + ran.stderr[-3000:]
    print(ran.stderr[-300:])
