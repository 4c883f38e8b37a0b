"""Takes the kernels' reports of changed moves, and puts them into words only when someone asks."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from hitpoint_server.collision.movement.blocking import BlockerHit, Correction, MoveScratch
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import Notice, Origin

_CORRECTIONS, _BLOCKER_HITS = Packer(Correction), Packer(BlockerHit)


def describe_hit(label: Label, numbers: Sequence[Any], dimensions: int) -> dict[str, Any]:
    """`numbers` are those of a kernel's Hit."""
    hit = label.side()
    hit["point"], hit["normal"] = list(numbers[1 : 1 + dimensions]), list(numbers[4 : 4 + dimensions])
    hit["distance"] = numbers[0]
    if numbers[7]:
        hit["started_inside"] = True
    return hit


def _labels_in(records: Span[Any], labels: Labels) -> list[Label]:
    return list(map(labels.by_slot.__getitem__, (records.array["label"] & SLOT_MASK).tolist()))


class Corrections:
    """Those that are in the scratch, which this empties."""

    def __init__(self, scratch: MoveScratch, labels: Labels, space: Space, origin: Origin) -> None:
        self._space, self._origin = space, origin
        self._corrections = _CORRECTIONS.copy(scratch.corrections, scratch.correction_count)
        self._blocker_hits = _BLOCKER_HITS.copy(scratch.blocker_hits, scratch.blocker_hit_count)
        self._movers, self._obstacles = _labels_in(self._corrections, labels), _labels_in(self._blocker_hits, labels)
        scratch.correction_count = scratch.blocker_hit_count = 0

    @property
    def places(self) -> list[int]:
        places: list[int] = self._corrections.array["place"].tolist()
        return places

    def __iter__(self) -> Iterator[Notice]:
        corrections = _CORRECTIONS.unpack(self._corrections, len(self._corrections))
        space, blocker_hits = (
            self._space,
            zip(self._obstacles, _BLOCKER_HITS.unpack(self._blocker_hits, len(self._blocker_hits)), strict=True),
        )
        for label, correction in zip(self._movers, corrections, strict=True):
            _, actor, _, channels, x, y, z, *rotation, _, angle = correction[:-5]
            blocked, too_fast, turn_refused, grounded, hits = correction[-5:]
            message = {
                "actor": label.actor,
                "position": space.shown((x, y, z)),
                "reason": "blocked" if blocked else "too_fast",
                "seq": self._origin.seq,
                "hits": [
                    describe_hit(other, blocker_hit[1:], space.dimensions)
                    for other, blocker_hit in islice(blocker_hits, hits)
                ],
                "grounded": grounded,
            }
            if blocked and too_fast:
                message["too_fast"] = True
            if turn_refused:
                message["rotation"] = space.shown_rotation(rotation, angle)
            yield Notice(actor, channels % 2**64, label.owner, self._origin, message)
