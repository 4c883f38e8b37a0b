"""A message on its way to one stream or several."""

_OVERHEAD_BYTES = 256
"""A message costs memory beyond its bytes, and that counts when messages are many and small."""


class Message:
    """One message as it travels, in one part or several. Streams that share a view share their messages."""

    __slots__ = ("binary", "parts", "seq", "size", "tick")

    def __init__(
        self, parts: list[bytes], binary: bool = False, tick: int | None = None, seq: int | None = None
    ) -> None:
        self.parts, self.binary, self.tick, self.seq = parts, binary, tick, seq
        self.size = _OVERHEAD_BYTES + (len(parts[0]) if len(parts) == 1 else sum(map(len, parts)))
