"""Rotations by an angle, from arithmetic alone. Platforms' sines and cosines differ in their last digits."""

from hitpoint_server.compiled import kernel
from hitpoint_server.geometry.pose import IDENTITY, Quat
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, times

GREATEST_YAW = 1e6

# A quarter turn in two parts. The first has 33 bits, so its multiples are exact (Cody and Waite's reduction).
_QUARTER, _QUARTER_REST = 1.5707963267341256, 6.077100506506192e-11
_TERMS = 8
_GREATEST_ANGLE = 1e12


@kernel
def turn_about(axis: Vec3, angle: float) -> Quat:
    """About a unit axis."""
    if not abs(angle) <= _GREATEST_ANGLE:
        return IDENTITY
    half = 0.5 * angle
    quarters = int(half / _QUARTER + (0.5 if half > 0.0 else -0.5))
    rest = (half - quarters * _QUARTER) - quarters * _QUARTER_REST
    sine, cosine, squared = 1.0, 1.0, rest * rest
    for term in range(_TERMS, 0, -1):  # Their Taylor series, by Horner's rule.
        sine = 1.0 - sine * squared / (2 * term * (2 * term + 1))
        cosine = 1.0 - cosine * squared / (2 * term * (2 * term - 1))
    sine *= rest
    if quarters & 1:
        sine, cosine = cosine, -sine
    if quarters & 2:
        sine, cosine = -sine, -cosine
    x, y, z = add(times(axis, sine), ZERO)
    return (x, y, z, cosine)
