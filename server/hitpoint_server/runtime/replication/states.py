"""Gives each view the states of the controlled actors that it owns, or watches by id."""

from collections.abc import Iterator, Mapping

from hitpoint_protocol.frames.layout import SECTION
from hitpoint_server.level.tick import PackedStates
from hitpoint_server.runtime.replication.encoding import Piece, Splitter
from hitpoint_server.runtime.replication.watches import ResolvedWatch


class StateReplicator:
    def __init__(self, watches: list[ResolvedWatch], gets_all: bool) -> None:
        self._watches, self._gets_all = watches, gets_all
        self._slots: Mapping[int, int] | None = None
        self._handles: list[list[int]] = []
        self._lone_slots: list[int] | None = None
        """If each view has exactly one such actor, as most players do."""

    def sections(self, states: PackedStates) -> list[bytes]:
        """Each view's, joined."""
        sections, slots = states.sections, states.slots
        self._follow(slots)
        if self._lone_slots is not None:
            return list(map(sections.__getitem__, self._lone_slots))
        return [b"".join([sections[slots[handle]] for handle in handles]) for handles in self._handles]

    def add_json(self, states: PackedStates, splitter: Splitter, pieces: dict[int, list[Piece]]) -> None:
        self._follow(states.slots)
        for place, handles in enumerate(self._handles):
            if handles:
                pieces.setdefault(place, []).extend(splitter.cut(b"states", states.describe(handles)))

    def _follow(self, slots: Mapping[int, int]) -> None:
        if slots is not self._slots:
            self._slots = slots
            self._handles = [sorted(slots if self._gets_all else slots.keys() & it.actors) for it in self._watches]
            are_lone = all(len(handles) == 1 for handles in self._handles)
            self._lone_slots = [slots[handle] for (handle,) in self._handles] if are_lone else None


def pieces_in(sections: bytes) -> Iterator[Piece]:
    """Of whole sections that need no padding."""
    start = 0
    while start < len(sections):
        tag, _, length = SECTION.unpack_from(sections, start)
        start += SECTION.size + length
        yield tag, sections[start - length : start]
