"""Clusters of colliders that lie far from the rest, such as a second arena a hundred million units away.

The broad phase keeps boxes in float32, relative to one origin. Far from that they are rounded outward by more than
their size, until all of a cluster's overlap. So such a cluster is searched apart, about an origin of its own.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, local
from hitpoint_server.geometry.bounds import Bounds, padded, union
from hitpoint_server.geometry.vectors import ZERO, Vec3, largest, subtract

SAMPLES = 32

FEWEST_WORTH_PARTING = 128
"""With fewer boxes, trying every pair costs too little to matter."""

# Two samples that fit in this part of their distance from the origin are of a cluster, which is given this much room.
_TIGHT, _ROOM = 2.0**-12, 2.0**-6

_GOLDEN_STEP = int(0.6180339887 * 2**32)


class Sample(Struct):
    boxes: Annotated[Span[Bounds], Inline(SAMPLES)]


@inlined
def sampled(number: int, count: int) -> int:
    """The place of a sample among `count` things. Even steps could fall in with a pattern in their order."""
    return (number * _GOLDEN_STEP & 2**32 - 1) * count >> 32


@inlined
def _is_tight(box: Bounds, origin: Vec3) -> bool:
    return largest(subtract(box.high, box.low)) < _TIGHT * largest(subtract(box.low, origin))


@entry
def find_cluster(boxes: Span[Bounds], origin: Vec3) -> tuple[bool, Bounds]:
    """Whether a sample of the boxes shows a cluster far from the origin, and a cube around that."""
    tight, count = local(Sample).boxes, 0
    for number in range(SAMPLES):
        box = boxes[number if len(boxes) == SAMPLES else sampled(number, len(boxes))]
        if _is_tight(box, origin):
            for earlier in range(count):
                if _is_tight(union(box, tight[earlier]), origin):
                    return True, padded(box, _ROOM * largest(subtract(box.low, origin)))
            tight[count], count = box, count + 1
    return False, Bounds(ZERO, ZERO)
