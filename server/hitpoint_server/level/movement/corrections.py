"""Takes the kernels' reports of changed moves, and puts them into words only when someone asks."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from hitpoint_server.collision.movement.scratch import BLOCKED, REASONS, UNASKED, BlockerHit, Correction, MoveScratch
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY, Notice, Origin

_CORRECTIONS, _BLOCKER_HITS = Packer(Correction), Packer(BlockerHit)


def describe_hit(label: Label, numbers: Sequence[Any], dimensions: int) -> dict[str, Any]:
    """`numbers` are those of a kernel's Hit."""
    hit = label.side()
    hit["point"], hit["normal"] = list(numbers[1 : 1 + dimensions]), list(numbers[4 : 4 + dimensions])
    hit["distance"] = numbers[0]
    if numbers[7]:
        hit["started_inside"] = True
    return hit


def describe_ground(label: Label | None, normal: Sequence[float], dimensions: int) -> dict[str, Any]:
    if label is None:
        return {"grounded": False, "ground": None}
    ground = {"actor": label.actor, "collider": label.collider, "normal": [part + 0.0 for part in normal[:dimensions]]}
    return {"grounded": True, "ground": ground}


class Corrections:
    """Those that are in the scratch, which this empties."""

    def __init__(self, scratch: MoveScratch, labels: Labels, space: Space, origin: Origin) -> None:
        self._space, self._origin = space, origin
        self._notices: list[Notice] | None = None
        self._corrections = _CORRECTIONS.copy(scratch.corrections, scratch.correction_count)
        self._blocker_hits = _BLOCKER_HITS.copy(scratch.blocker_hits, scratch.blocker_hit_count)
        self._label_of = labels.share(self._corrections.array, ("label", "ground"))
        self._obstacle_of = labels.share(self._blocker_hits.array, ("label",))
        scratch.correction_count = scratch.blocker_hit_count = 0

    @property
    def places(self) -> list[int]:
        """Of the move that each answers, or `UNASKED`."""
        places: list[int] = self._corrections.array["place"].tolist()
        return places

    def __iter__(self) -> Iterator[Notice]:
        if self._notices is None:
            self._notices = list(self._describe())
        return iter(self._notices)

    def _describe(self) -> Iterator[Notice]:
        corrections = _CORRECTIONS.unpack(self._corrections, len(self._corrections))
        space, blocker_hits = self._space, _BLOCKER_HITS.unpack(self._blocker_hits, len(self._blocker_hits))
        for correction in corrections:
            place, actor, number, channels, x, y, z, *rotation, _, angle = correction[:-8]
            ground, *normal, reason, too_fast, turn_refused, hits = correction[-8:]
            label = self._label_of(number)
            origin = NOBODY if place == UNASKED else self._origin
            message = {
                "actor": label.actor,
                "position": space.shown((x, y, z)),
                "reason": REASONS[reason],
                "seq": origin.seq,
                "hits": [
                    describe_hit(self._obstacle_of(blocker_hit[0]), blocker_hit[1:], space.dimensions)
                    for blocker_hit in islice(blocker_hits, hits)
                ],
                **describe_ground(self._label_of(ground) if ground else None, normal, space.dimensions),
            }
            if reason == BLOCKED and too_fast:
                message["too_fast"] = True
            if turn_refused:
                message["rotation"] = space.shown_rotation(rotation, angle)
            yield Notice(actor, channels % 2**64, label.owner, origin, message)
