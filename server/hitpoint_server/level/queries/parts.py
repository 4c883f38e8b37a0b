"""Says which cell or triangle a query's hits are on."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.frames import PART
from hitpoint_protocol.frames.records import part_fields
from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.queries import parts as kernels
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import SCENERY, SLOT_MASK
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.naming.names import NO_PART
from hitpoint_server.geometry.naming.touching import TouchedPart
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide import Piece

_TOUCHED = Packer(TouchedPart)


def part_of_hit(scene: Scene, label: int, moment: Moment, hit: Sequence[Any], outward: float = 1.0) -> dict[str, Any]:
    """`hit` is the numbers of a kernel's Hit, whose normal times `outward` leads out of the collider."""
    if not scene.definition_flags[label & SLOT_MASK] & SCENERY:
        return {}
    _, x, y, z, *normal = hit
    away = outward * normal[0], outward * normal[1], outward * normal[2]
    return part_fields(*kernels.part_of_hit(scene.world, label, moment, (x, y, z), away))


def parts_of_rays(scene: Scene, moment: Moment, hits: NDArray[Any]) -> NDArray[Any] | None:
    """A `PART` for each, or None if no ray hit one."""
    if not scene.scenery_channels or not len(hits):
        return None
    records = Span.empty(kernels.PartRecord, len(hits))
    numbers, words = Span[float](np.frombuffer(hits, np.float64)), Span[int](np.frombuffer(hits, np.int64))
    return records.array.view(PART) if kernels.name_ray_hits(scene.world, moment, numbers, words, records) else None


def joined_with_parts(hits: NDArray[Any], parts: NDArray[Any] | None) -> NDArray[Any]:
    fields = [(name, records[name]) for records in (hits.dtype, PART) for name in records.names or ()]
    joined = np.empty(len(hits), fields)
    joined[list(hits.dtype.names or ())], joined[list(NO_PART._fields)] = hits, NO_PART if parts is None else parts
    return joined


def touched_parts(
    scene: Scene, label: int, moment: Moment, subject: Span[Piece], work: Work, most: int
) -> list[tuple[tuple[Any, ...], dict[str, Any]]] | None:
    """The deepest `most`, each as the numbers of a kernel's Hit and its fields. None if its parts have no names."""
    if not scene.definition_flags[label & SLOT_MASK] & SCENERY:
        return None
    touched, allowed = Span.empty(TouchedPart, 256), work.remaining
    while (count := kernels.parts_touched(scene.world, label, moment, subject, touched, work)) > len(touched):
        if work.remaining < 0:
            return []
        touched, work.remaining = Span.empty(TouchedPart, count), allowed
    if count < 0:
        return None
    found = touched.array[:count]
    names = found["name"]
    order = np.lexsort((names["column"], names["row"], -found["contact"]["depth"]))
    # A cell's other triangle, or another of the subject's colliders, may have the same name.
    firsts = np.unique((names["row"] << 32 | names["column"])[order], return_index=True)[1]
    kept = Span[TouchedPart](found.take(order[np.sort(firsts)[:most]]))
    return [
        ((0.0 - depth, *numbers, False), part_fields(column, row, value))
        for column, row, value, depth, *numbers in _TOUCHED.unpack(kept, len(kept))
    ]
