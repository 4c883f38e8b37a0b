"""A turned box against another box, by separating axes. `a` spans `-half` to `half`, and `b` is in its frame."""

import math

from hitpoint_server.compiled import entry, inlined
from hitpoint_server.compiled.quads import Quad, each_greater, each_lesser, each_sqrt, greatest_of, quad, sum_of, where
from hitpoint_server.geometry.contact.aligned import widest_face
from hitpoint_server.geometry.contact.cores import UNDECIDED, Axis
from hitpoint_server.geometry.contact.fours import (
    Four,
    first_of_four,
    four_absolute,
    four_along,
    four_dot,
    four_of,
    four_squared,
    four_where,
)
from hitpoint_server.geometry.pose import Quat
from hitpoint_server.geometry.shape import NO_CONTACT, Contact
from hitpoint_server.geometry.tolerances import CONVERGED
from hitpoint_server.geometry.vectors import (
    VANISHING,
    ZERO,
    Vec3,
    absolute,
    add,
    along,
    dot,
    greater,
    largest,
    negate,
    subtract,
    times,
    unit,
)

Matrix = tuple[Vec3, Vec3, Vec3]


@inlined
def steepness(half_edge: Vec3) -> Vec3:
    """What `clip_to_box` takes in place of the edge, so that parallel edges share the divisions."""
    x, y, z = half_edge
    return (
        1.0 / (x if abs(x) > VANISHING else VANISHING),
        1.0 / (y if abs(y) > VANISHING else VANISHING),
        1.0 / (z if abs(z) > VANISHING else VANISHING),
    )


@inlined
def clip_to_box(half: Vec3, centres: Four, steep: Vec3) -> tuple[Quad, Quad]:
    """The stretch of each edge, from -1 to 1, that is inside the box. It runs backward if there is none."""
    x, y, z = centres[0] * -steep[0], centres[1] * -steep[1], centres[2] * -steep[2]
    wide_x, wide_y, wide_z = half[0] * abs(steep[0]), half[1] * abs(steep[1]), half[2] * abs(steep[2])
    enters = each_greater(each_greater(x - wide_x, y - wide_y), each_greater(z - wide_z, -1.0))
    return enters, each_lesser(each_lesser(x + wide_x, y + wide_y), each_lesser(z + wide_z, 1.0))


@inlined
def face_or_edge(face: Axis, gaps: Quad, directions: Four, offset: Vec3, rounding: float) -> Axis:
    """The widest of a face and four directions, turned toward `offset`. The face, being cleaner, wins a tie."""
    widest = greatest_of(gaps)
    if widest <= face.gap + rounding:
        return face
    direction = first_of_four(gaps >= widest, directions)
    return Axis(widest, times(unit(direction), math.copysign(1.0, dot(direction, offset))))


@entry
def box_box_contact(
    half_a: Vec3, centre_b: Vec3, rotation_b: Quat, half_b: Vec3, reach: float, slack: float, flat: bool
) -> Contact:
    """Boxes that are apart, yet within reach, are left undecided: no face or edge need give their distance."""
    axes_b = _axes(rotation_b)
    axes_a = _transposed(axes_b)
    gaps_a = subtract(absolute(centre_b), add(half_a, _extents(axes_a, half_b)))
    centre_a = negate(_apply(axes_b, centre_b))
    gaps_b = subtract(absolute(centre_a), add(half_b, _extents(axes_b, half_a)))
    if _greatest(gaps_a) > abs(reach) or _greatest(gaps_b) > abs(reach):
        return NO_CONTACT
    best, face_b = widest_face(gaps_a, centre_b, flat), widest_face(gaps_b, negate(centre_a), flat)
    if face_b.gap > best.gap:
        best = Axis(face_b.gap, _apply(axes_a, face_b.normal))
    if not flat:
        best = _widest_edge_pair(best, half_a, centre_b, axes_b, half_b)
    if best.gap > reach:
        return NO_CONTACT
    # The true distance is at most the square root of 3 times the widest of these gaps.
    spare = 0.5 * slack
    if best.gap > spare:
        return UNDECIDED
    sum_b, count_b = _edges_inside(add(half_a, (spare, spare, spare)), centre_b, axes_b, half_b)
    sum_a, count_a = _edges_inside(add(half_b, (spare, spare, spare)), centre_a, axes_a, half_a)
    if count_a + count_b == 0.0:
        return UNDECIDED
    total = add(sum_b, along(_apply(axes_a, sum_a), centre_b, count_a))
    return Contact(-best.gap, times(total, 1.0 / (count_a + count_b)), best.normal)


@inlined
def _widest_edge_pair(face: Axis, half_a: Vec3, centre_b: Vec3, axes_b: Matrix, half_b: Vec3) -> Axis:
    first, second, third = axes_b
    x = quad(first[0], second[0], third[0], 0.0)
    y = quad(first[1], second[1], third[1], 0.0)
    z = quad(first[2], second[2], third[2], 0.0)
    directions, zero = four_of(ZERO), quad(0.0, 0.0, 0.0, 0.0)
    widest = zero - math.inf
    for across in ((zero, -z, y), (z, zero, -x), (-y, x, zero)):
        # Measured along `across` as it was rounded, which keeps the test true for nearly parallel edges.
        seen_by_b = (four_dot(across, first), four_dot(across, second), four_dot(across, third))
        extents = four_dot(four_absolute(across), half_a) + four_dot(four_absolute(seen_by_b), half_b)
        squared = four_squared(across)
        gaps = (abs(four_dot(across, centre_b)) - extents) / each_sqrt(squared)
        is_wider = (gaps > widest) & (squared > VANISHING)
        widest, directions = where(is_wider, gaps, widest), four_where(is_wider, across, directions)
    return face_or_edge(face, widest, directions, centre_b, CONVERGED * (largest(half_a) + largest(half_b)))


@inlined
def _edges_inside(half: Vec3, centre: Vec3, axes: Matrix, other_half: Vec3) -> tuple[Vec3, float]:
    """The sum and the count of the midpoints of the other box's edges, as far as they are inside this one."""
    edge, second, third = times(axes[0], other_half[0]), times(axes[1], other_half[1]), times(axes[2], other_half[2])
    x, y, z = four_of(ZERO)
    counts = x
    for _ in range(3):
        sides = four_along(four_of(centre), second, quad(1.0, 1.0, -1.0, -1.0))
        middles = four_along(sides, third, quad(1.0, -1.0, 1.0, -1.0))
        enters, leaves = clip_to_box(half, middles, steepness(edge))
        inside = enters <= leaves
        points = four_where(inside, four_along(middles, edge, (enters + leaves) * 0.5), four_of(ZERO))
        x, y, z, counts = x + points[0], y + points[1], z + points[2], counts + where(inside, 1.0, 0.0)
        edge, second, third = second, third, edge
    return (sum_of(x), sum_of(y), sum_of(z)), sum_of(counts)


@inlined
def _axes(rotation: Quat) -> Matrix:
    x, y, z, w = rotation
    return (
        (1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + z * w), 2.0 * (x * z - y * w)),
        (2.0 * (x * y - z * w), 1.0 - 2.0 * (x * x + z * z), 2.0 * (y * z + x * w)),
        (2.0 * (x * z + y * w), 2.0 * (y * z - x * w), 1.0 - 2.0 * (x * x + y * y)),
    )


@inlined
def _transposed(rows: Matrix) -> Matrix:
    x, y, z = rows
    return ((x[0], y[0], z[0]), (x[1], y[1], z[1]), (x[2], y[2], z[2]))


@inlined
def _apply(rows: Matrix, vector: Vec3) -> Vec3:
    return (dot(rows[0], vector), dot(rows[1], vector), dot(rows[2], vector))


@inlined
def _extents(rows: Matrix, half: Vec3) -> Vec3:
    return (dot(absolute(rows[0]), half), dot(absolute(rows[1]), half), dot(absolute(rows[2]), half))


@inlined
def _greatest(a: Vec3) -> float:
    return greater(greater(a[0], a[1]), a[2])
