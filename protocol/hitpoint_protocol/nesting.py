"""How deep JSON may nest. Without a cap, one client's `data` could be too deep for another client's parser."""

import numpy as np

from hitpoint_protocol.errors import InvalidInput

MAX_JSON_DEPTH = 64

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_AS_STEPS = bytes.maketrans(b'"[{]}', b"\x00\x01\x01\xff\xff")
_CHUNK = 1 << 20
_SHORT = 512
"""Up to here, counting a text's brackets is quicker than sifting them out."""


def check_nesting(text: bytes, max_json_depth: int) -> None:
    """Refuses JSON that nests too deep, without parsing it."""
    if len(text) <= _SHORT and text.count(b"[") + text.count(b"{") <= max_json_depth:
        return
    if b"\\" in text:
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    steps_as_bytes = text.translate(_AS_STEPS, _NOT_STRUCTURE)
    if steps_as_bytes.count(1) <= max_json_depth:
        return
    marks = np.frombuffer(steps_as_bytes, np.int8)
    depth, quoted = 0, False
    for start in range(0, len(marks), _CHUNK):
        steps = marks[start : start + _CHUNK]
        in_string = np.logical_xor.accumulate(steps == 0) ^ quoted
        depths = np.cumsum(steps * ~in_string, dtype=np.int32)
        if depth + int(depths.max()) > max_json_depth:
            raise InvalidInput("limit_exceeded", f"the JSON nests deeper than max_json_depth, {max_json_depth}")
        depth, quoted = depth + int(depths[-1]), bool(in_string[-1])
