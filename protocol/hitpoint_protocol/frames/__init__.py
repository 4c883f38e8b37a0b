"""Binary frames: tagged sections of little-endian records that map straight onto NumPy arrays."""

from hitpoint_protocol.frames.batches import decode_batch, encode_batch, seq_of
from hitpoint_protocol.frames.news import Frame, decode_frame
from hitpoint_protocol.frames.records import EVENT, PART, POSE, RAY_HIT

__all__ = ["EVENT", "PART", "POSE", "RAY_HIT", "Frame", "decode_batch", "decode_frame", "encode_batch", "seq_of"]
