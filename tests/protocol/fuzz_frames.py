"""Feeds the frame decoders with atheris: `python -m tests.protocol.fuzz_frames CORPUS -max_total_time=600`."""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hitpoint_protocol"]):
    from tests.protocol.samples import SAMPLES, decode_every_way

if __name__ == "__main__":
    for number, sample in enumerate(SAMPLES):
        Path(sys.argv[1], f"sample-{number}").write_bytes(sample)
    atheris.Setup(sys.argv, decode_every_way)
    atheris.Fuzz()
