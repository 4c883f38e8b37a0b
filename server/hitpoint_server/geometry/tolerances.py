"""Every tolerance in the engine, each with its reason."""

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.vectors import largest

# A position reaches us already rounded, and is rounded again when an offset is added: a few units in the last place.
POSITION_ROUNDING = 2.0**-50

# Rotating a shape and iterating over it loses more digits than that, but only in proportion to its size.
SIZE_ROUNDING = 1e-12

# Indexes hold float32. Bounds are widened by this part of their magnitude, which is several of its roundings.
FLOAT32_ROUNDING = 2.0**-21


@inlined
def slack(shape: Shape, pose: Pose) -> float:
    """How far rounding may have moved this shape's surface. Two shapes touch if their gap is within both slacks."""
    size = (largest(shape.centre) + largest(shape.half) + shape.radius) * pose.scale
    return POSITION_ROUNDING * largest(pose.position) + SIZE_ROUNDING * size


# Iteration stops when its bounds on a distance are this part of the shapes' size apart: well clear of the rounding in
# one step, and well within SIZE_ROUNDING.
CONVERGED = 2.0**-45

# Lines at less than this angle are parallel: they meet in the middle of their overlap, not where rounding picks.
PARALLEL = 2.0**-46

# The line between two points that are closer than this part of their shapes' size has too few digits to be a normal.
CLOSE = 2.0**-8

# An edge at less than this angle to a plane lies in it. It is wide because the plane's normal may come from iteration.
LEVEL = 2.0**-30

# An outline's points that differ by this part of their coordinates are one point, such as a circle's first and last.
SAME_POINT = 2.0**-48

# A ray from the origin at a point on the origin has no rounding at all, yet its routines divide by it and square it.
LEAST_ROUNDING = 1e-100

# A ray that meets a face at less than this angle skims it: a small error off the face is a large one along the ray.
SKIMMING = 2.0**-10

# A path at less than this angle to a surface runs along it: sliding leaves a direction a few roundings off true.
GRAZING = 2.0**-40

# A shape that slides on a surface passes over whatever stands out from it by less than this many slacks.
SEAM_SLACKS = 8.0

# Beside a seam, rounding leans a normal away from its face's, but their dot product stays above this.
LEANING = 0.9
