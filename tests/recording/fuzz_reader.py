"""Feeds the recording reader with atheris: `python -m tests.recording.fuzz_reader CORPUS -max_total_time=600`."""

import sys
from pathlib import Path

import atheris

import hitpoint_server.level  # noqa: F401 (Numba can't compile what has been instrumented, so it is imported first)

with atheris.instrument_imports():
    from tests.recording.samples import PAYLOADS, WHOLE, read_every_way

if __name__ == "__main__":
    for number, sample in enumerate([WHOLE, *(bytes([kind]) + payload for kind, payload in PAYLOADS)]):
        Path(sys.argv[1], f"sample-{number}").write_bytes(sample)
    atheris.Setup(sys.argv, read_every_way)
    atheris.Fuzz()
