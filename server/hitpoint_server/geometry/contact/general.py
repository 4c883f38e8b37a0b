"""Contact between any two convex shapes, by iteration: for the pairs and the cases that have no closed form."""

from hitpoint_server.compiled import entry, local
from hitpoint_server.geometry.contact.cores import grown_contact, wider
from hitpoint_server.geometry.contact.creases import widest_by_creases
from hitpoint_server.geometry.contact.epa import expand
from hitpoint_server.geometry.contact.gjk import Simplex, approach, nearest_on_a
from hitpoint_server.geometry.contact.polygons import widest_edge
from hitpoint_server.geometry.contact.support import Difference
from hitpoint_server.geometry.pose import to_world
from hitpoint_server.geometry.shape import CYLINDER, NO_CONTACT, Contact
from hitpoint_server.geometry.tolerances import CONVERGED
from hitpoint_server.geometry.vectors import ZERO, along, largest, negate, unit


@entry
def general_contact(difference: Difference, reach: float, flat: bool) -> Contact:
    """The contact in `a`'s frame."""
    a, b, pose_b = difference.a, difference.b, difference.pose_b
    radius_a, radius_b = a.radius * difference.scale_a, b.radius * pose_b.scale
    size_a = (largest(a.centre) + largest(a.half)) * difference.scale_a
    size_b = (largest(b.centre) + largest(b.half)) * pose_b.scale
    difference.tolerance = CONVERGED * (size_a + size_b + largest(pose_b.position))
    guess = unit(along(to_world(pose_b, b.centre), a.centre, -difference.scale_a))
    simplex = local(Simplex)
    limit = radius_a + radius_b + reach
    axis = approach(difference, simplex, (1.0, 0.0, 0.0) if guess == ZERO else guess, limit)
    if axis.gap > limit:
        return NO_CONTACT
    if axis.gap <= difference.tolerance:
        way_out, proved = (widest_edge(difference), True) if flat else expand(difference, simplex, limit)
        axis = wider(way_out, axis)
        if axis.gap > limit:
            return NO_CONTACT
        if not proved and (a.kind == CYLINDER or b.kind == CYLINDER):
            axis = widest_by_creases(difference, axis)
    return grown_contact(axis, nearest_on_a(simplex), negate(simplex.nearest), radius_a, radius_b)
