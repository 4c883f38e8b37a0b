"""The slab test of an AABB that travels in a straight line. A diagonal path meets far less than its bounds do."""

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tolerances import SIZE_ROUNDING
from hitpoint_server.geometry.vectors import Vec3, greater, lesser, subtract


@inlined
def meets_on_way(bounds: Bounds, motion: Vec3, other: Bounds) -> bool:
    ahead, behind, enters, leaves = subtract(other.low, bounds.high), subtract(other.high, bounds.low), 0.0, 1.0
    for axis in range(3):
        if motion[axis] != 0.0:
            first, second = ahead[axis] / motion[axis], behind[axis] / motion[axis]
            enters, leaves = greater(enters, lesser(first, second)), lesser(leaves, greater(first, second))
        elif ahead[axis] > 0.0 or behind[axis] < 0.0:
            return False
    return enters <= leaves + SIZE_ROUNDING
