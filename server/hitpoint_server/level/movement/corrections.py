"""Takes the kernels' reports of changed moves, and puts them into words only when someone asks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, repeat
from typing import Any

import numpy as np

from hitpoint_protocol.frames.records import part_fields
from hitpoint_server.collision.movement.scratch import BLOCKED, REASONS, UNASKED, BlockerHit, Correction
from hitpoint_server.collision.queries.parts import PartRecord, name_corrections
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer, layout_of
from hitpoint_server.geometry.naming.names import NO_PART
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY, Notice, Origin

_CORRECTIONS, _BLOCKER_HITS = Packer(Correction), Packer(BlockerHit)
_TOLD = layout_of(Correction.dtype, [name for name in Correction.fields if name not in ("floor", "foot")])
_TOLD_HIT = layout_of(BlockerHit.dtype, ["label", "hit"])


def describe_hit(label: Label, numbers: Sequence[Any], dimensions: int) -> dict[str, Any]:
    """`numbers` are those of a kernel's Hit."""
    hit = label.side()
    hit["point"], hit["normal"] = list(numbers[1 : 1 + dimensions]), list(numbers[4 : 4 + dimensions])
    hit["distance"] = numbers[0]
    if numbers[7]:
        hit["started_inside"] = True
    return hit


def describe_ground(
    label: Label | None, normal: Sequence[float], dimensions: int, part: Sequence[int] = NO_PART
) -> dict[str, Any]:
    if label is None:
        return {"grounded": False, "ground": None}
    ground = {"actor": label.actor, "collider": label.collider, "normal": [part + 0.0 for part in normal[:dimensions]]}
    return {"grounded": True, "ground": ground | part_fields(*part)}


class Corrections:
    """Those that are in the scratch, which this empties."""

    def __init__(self, scene: Scene, labels: Labels, space: Space, origin: Origin) -> None:
        self._space, self._origin, self._skin, scratch = space, origin, scene.world.skin, scene.scratch
        self._notices: list[Notice] | None = None
        self._corrections = _CORRECTIONS.copy(scratch.corrections, scratch.correction_count)
        self._blocker_hits = _BLOCKER_HITS.copy(scratch.blocker_hits, scratch.blocker_hit_count)
        self._label_of = labels.share(self._corrections.array, ("label", "ground"))
        self._obstacle_of = labels.share(self._blocker_hits.array, ("label",))
        self._shapes = self._shapes_met(labels) if scene.scenery_channels else ()
        """Keeps alive what the records point at."""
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

    def _shapes_met(self, labels: Labels) -> Sequence[object]:
        corrections, hits = self._corrections.array, self._blocker_hits.array
        met = np.concatenate((corrections["ground"], hits["blocker"]["label"], corrections["foot"]["label"]))
        return list(map(labels.shapes.__getitem__, (met & SLOT_MASK).tolist()))

    def _parts(self) -> tuple[Iterable[Sequence[int]], Iterable[Sequence[int]]]:
        """Of each correction's ground, and of each hit."""
        if not self._shapes:
            return repeat(NO_PART), repeat(NO_PART)
        records = Span.empty(PartRecord, len(self._corrections) + len(self._blocker_hits))
        name_corrections(self._corrections, self._blocker_hits, self._skin, self._space.dimensions, records)
        parts = records.array.tolist()
        return parts[: len(self._corrections)], parts[len(self._corrections) :]

    def _describe(self) -> Iterator[Notice]:
        space, (ground_parts, hit_parts) = self._space, self._parts()
        blocker_hits = zip(_TOLD_HIT.iter_unpack(self._blocker_hits.array.data), hit_parts, strict=False)
        for correction, underfoot in zip(_TOLD.iter_unpack(self._corrections.array.data), ground_parts, strict=False):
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
                    | part_fields(*part)
                    for blocker_hit, part in islice(blocker_hits, hits)
                ],
                **describe_ground(self._label_of(ground) if ground else None, normal, space.dimensions, underfoot),
            }
            if reason == BLOCKED and too_fast:
                message["too_fast"] = True
            if turn_refused:
                message["rotation"] = space.shown_rotation(rotation, angle)
            yield Notice(actor, channels % 2**64, label.owner, origin, message)
