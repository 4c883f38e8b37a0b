"""Takes a mover into the one-way obstacles that it stands on. It is then not clear of them, so they let it through."""

from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.shape import NO_CONTACT, Work
from hitpoint_server.geometry.slide.mover import Mover, cast, start_mover, survey
from hitpoint_server.geometry.slide.one_way import one_way_contact
from hitpoint_server.geometry.slide.types import Piece, Unreported, Walker
from hitpoint_server.geometry.sweep.course import heads_into
from hitpoint_server.geometry.vectors import ZERO, Vec3, dot, greater, lesser, negate, times

# In skins: how near a surface is that a mover stands on, and how far it then goes to be surely in it.
_STANDING, _SINKING = 2.0, 3.0
DEEPEST_DROP = 12.0


@entry
def drop(movers: Span[Piece], obstacles: Span[Piece], walker: Walker, skin: float, dimensions: int, work: Work) -> Vec3:
    """The motion that does it. ZERO if the mover stands on no such obstacle, or on a solid one as well."""
    mover, spare = local(Mover), local(Unreported)
    start_mover(mover, movers, obstacles, walker, skin, dimensions, spare.touches, spare.bends)
    skin, down, distance = mover.skin, ZERO, 0.0
    for own in range(len(movers)):
        for index in range(len(obstacles)):
            piece, other = movers[own], obstacles[index]
            if other.one_way == ZERO or not piece.mask & other.mask:
                continue
            way = negate(other.one_way)
            under = one_way_contact(piece.shape, piece.pose, other, way, _STANDING * skin, skin, dimensions, work)
            if under.depth != NO_CONTACT.depth and (walker.up == ZERO or heads_into(under.normal, walker.up)):
                down = way
                distance = greater(distance, lesser(_SINKING / dot(under.normal, way), DEEPEST_DROP) * skin)
    if distance == 0.0:
        return ZERO
    mover.passes_one_way = True
    survey(mover, down, work)
    return times(down, distance) if cast(mover, down, distance, work).hit.distance >= distance else ZERO
