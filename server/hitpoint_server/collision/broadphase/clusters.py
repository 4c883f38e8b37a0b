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

# Parts of the distance from the origin. Rounding swells a box that is smaller than the first. Two such that fit in the
# second are of a cluster, which is given the third on each side.
_SWOLLEN, _TIGHT, _ROOM = 2.0**-17, 2.0**-12, 2.0**-6

_GOLDEN_STEP = int(0.6180339887 * 2**32)


class Sample(Struct):
    boxes: Annotated[Span[Bounds], Inline(SAMPLES)]


@inlined
def sampled(number: int, count: int) -> int:
    """The place of a sample among `count` things. Even steps could fall in with a pattern in their order."""
    return (number * _GOLDEN_STEP & 2**32 - 1) * count >> 32


@inlined
def _fits_in(part: float, box: Bounds, origin: Vec3) -> bool:
    return largest(subtract(box.high, box.low)) < part * largest(subtract(box.low, origin))


@entry
def find_cluster(boxes: Span[Bounds], origin: Vec3) -> tuple[bool, Bounds]:
    """Whether a sample of the boxes shows a cluster far from the origin, and a cube around that."""
    swollen, count = local(Sample).boxes, 0
    for number in range(SAMPLES):
        box = boxes[number if len(boxes) == SAMPLES else sampled(number, len(boxes))]
        if _fits_in(_SWOLLEN, box, origin):
            for earlier in range(count):
                if _fits_in(_TIGHT, union(box, swollen[earlier]), origin):
                    return True, padded(box, _ROOM * largest(subtract(box.low, origin)))
            swollen[count], count = box, count + 1
    return False, Bounds(ZERO, ZERO)
