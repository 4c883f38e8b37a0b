"""One scene query: an overlap, a ray, a sweep, a search for the nearest, or a slide."""

from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.movement.blocking import is_empty, open_corridor
from hitpoint_server.collision.movement.corridor import Corridor
from hitpoint_server.collision.movement.scratch import MoveScratch
from hitpoint_server.collision.movement.sliding import slide_through
from hitpoint_server.collision.queries.search import Search, next_found, start_search
from hitpoint_server.collision.sight.line_of_sight import SEEN, OccluderCache, Viewpoint, look_at
from hitpoint_server.collision.state.tables import IN_PLAY, SLOT_MASK, ColliderDef, age_rank
from hitpoint_server.collision.state.world import World, contains, definition_of, pose_of
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.ray import cast_counted_ray
from hitpoint_server.geometry.shape import HULL, NO_CONTACT, NO_HIT, Hit, Hull, Shape, Work
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces
from hitpoint_server.geometry.slide.types import NO_GROUND, Piece, Slid, Walker, slide_reach
from hitpoint_server.geometry.sweep import sweep
from hitpoint_server.geometry.tolerances import GRAZING, POSITION_ROUNDING, SIZE_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, dot, greater, largest, lesser, subtract, unit

OVERLAP, RAYCAST, SWEEP, NEAREST = range(4)

_NOBODY = 2**63 - 1
_POINTS_A_TEST = 32


class Question(Struct):
    kind: int
    channels: int
    moment: Moment
    asker: int
    """The handle of an actor that is never hit, or 0."""
    origin: Vec3
    direction: Vec3
    """Of any length."""
    reach: float
    occluders: int
    """Channels that hide things from `origin`."""
    only_occluders: int
    """Those of them that are among `channels` only so that one `moment` serves both searches."""


class Found(Struct):
    age_rank: int
    label: int
    hit: Hit
    """For an overlap, the distance is the depth negated, so that less is always better."""


@inlined
def heading(direction: Vec3) -> Vec3:
    """A unit vector, even from one whose square would overflow or vanish."""
    most = largest(direction)
    return unit((direction[0] / most, direction[1] / most, direction[2] / most)) if most > 0.0 else ZERO


@inlined
def extra_tests(shape: Shape) -> int:
    """A test of a hull takes longer for each of its points."""
    return len(view(Hull, shape.address).points) // _POINTS_A_TEST if shape.kind == HULL else 0


@entry
def pose_subject(world: World, slot: int, only_row: int, offset: Vec3, pieces: Span[Piece]) -> int:
    """An actor's colliders as the subject of a query: one that is named, or all that are in play but the sensors."""
    row, count = only_row if only_row else world.actors[slot].first, 0
    while row:
        definition = definition_of(world, row)
        if (
            definition.flags & IN_PLAY
            and (world.enabled_channels & ~(0 if only_row else world.sensors)) >> definition.channel & 1
        ):
            piece, pose = pieces[count], pose_of(world, row)
            piece.shape, piece.mask, piece.item = definition.shape, -1, age_rank(definition)
            piece.pose = Pose(add(pose.position, offset), pose.rotation, pose.scale)
            count += 1
        row = 0 if only_row else world.local_transforms[row].next
    return count


@inlined
def _is_worse(a: Found, b: Found) -> bool:
    return a.hit.distance > b.hit.distance or (a.hit.distance == b.hit.distance and a.age_rank > b.age_rank)


@kernel
def _keep(best: Span[Found], count: int, found: Found) -> int:
    """`best` is a heap with its worst on top. Gives its new count."""
    place = count
    if count < len(best):
        while place and _is_worse(found, best[(place - 1) >> 1]):
            best[place] = best[(place - 1) >> 1]
            place = (place - 1) >> 1
        best[place] = found
        return count + 1
    if _is_worse(best[0], found):
        place = 0
        while 2 * place + 1 < count:
            child = 2 * place + 1
            child += child + 1 < count and _is_worse(best[child + 1], best[child])
            if not _is_worse(best[child], found):
                break
            best[place] = best[child]
            place = child
        best[place] = found
    return count


@inlined
def ray_bounds(origin: Vec3) -> Bounds:
    return padded(Bounds(origin, origin), 4.0 * POSITION_ROUNDING * largest(origin))


@inlined
def _is_passed_over(question: Question, definition: ColliderDef, ignored: Span[int]) -> bool:
    if question.only_occluders >> definition.channel & 1:
        return True
    return definition.actor == question.asker or contains(ignored, definition.id_hash)


@entry
def _ground_of(world: World, question: Question, subject: Span[Piece], ignored: Span[int], work: Work) -> Vec3:
    """The normal of the oldest collider that a sweep only touches at its start and goes along, or ZERO."""
    search, direction, ground, eldest = local(Search), heading(question.direction), ZERO, _NOBODY
    start_search(search, world, question.channels, bounds_of_pieces(subject), ZERO, question.moment)
    while work.remaining >= 0 and next_found(search, world, 0.0):
        definition = world.definitions[search.definition]
        for index in range(0 if _is_passed_over(question, definition, ignored) else len(subject)):
            own = subject[index]
            work.remaining -= 1 + extra_tests(own.shape) + extra_tests(definition.shape)
            depth, _, normal = find_contact(
                own.shape, own.pose, definition.shape, search.pose, 0.0, world.dimensions, work
            )
            if depth == 0.0 and abs(dot(direction, normal)) <= GRAZING and age_rank(definition) < eldest:
                ground, eldest = subtract(ZERO, normal), age_rank(definition)
    return ground


@kernel
def _try_piece(
    world: World, question: Question, own: Piece, search: Search, ground: Vec3, limit: float, work: Work
) -> Hit:
    shape, pose, dimensions = world.definitions[search.definition].shape, search.pose, world.dimensions
    work.remaining -= 1 + extra_tests(own.shape) + extra_tests(shape)
    if question.kind == SWEEP:
        return sweep(own.shape, own.pose, search.direction, question.reach, shape, pose, 0.0, ground, dimensions, work)
    depth, point, normal = find_contact(own.shape, own.pose, shape, pose, limit, dimensions, work)
    if depth == NO_CONTACT.depth:
        return NO_HIT
    if question.kind == OVERLAP:
        return Hit(-depth, point, normal, False)
    gap = greater(0.0 - depth, 0.0)
    return Hit(gap, along(point, normal, 0.5 * gap), subtract(ZERO, normal), False)


@inlined
def _is_hidden(world: World, question: Question, ignored: Span[int], search: Search, near: Vec3, work: Work) -> bool:
    viewpoint, cache = local(Viewpoint), local(OccluderCache)
    cache.used = cache.latest = 0
    viewpoint.eye, viewpoint.peek, viewpoint.moment = question.origin, 0.0, question.moment
    viewpoint.occluders, viewpoint.looker, viewpoint.ignored = question.occluders, question.asker, ignored
    viewpoint.searched = question.channels if question.moment.tick >= 0 else question.occluders
    return look_at(world, viewpoint, cache, world.definitions[search.definition], search.pose, near, work) != SEEN


@entry
def ask(
    world: World,
    question: Question,
    pieces: Span[Piece],
    piece_count: int,
    ignored: Span[int],
    hits: Span[Found],
    most: int,
    any_will_do: bool,
    work: Work,
) -> int:
    """Puts the `most` best in `hits`, in no order, and counts them. Gives -1 if the work ran out."""
    subject, best = pieces.part(0, piece_count), hits.part(0, most)
    if question.kind != RAYCAST and not piece_count:
        return 0
    search, found, count, limit = local(Search), local(Found), 0, question.reach
    direction = heading(question.direction)
    bounds = ray_bounds(question.origin) if question.kind == RAYCAST else bounds_of_pieces(subject)
    ground = _ground_of(world, question, subject, ignored, work) if question.kind == SWEEP else ZERO
    start_search(search, world, question.channels, bounds, direction, question.moment)
    while next_found(search, world, limit):
        definition = world.definitions[search.definition]
        if _is_passed_over(question, definition, ignored):
            continue
        hit = NO_HIT
        if question.kind == RAYCAST:
            shape, origin = definition.shape, question.origin
            work.remaining -= 1 + extra_tests(shape)
            hit = cast_counted_ray(shape, search.pose, origin, direction, question.reach, world.dimensions, work)
        for index in range(len(subject)):
            other = _try_piece(world, question, subject[index], search, ground, limit, work)
            hit = other if other.distance < hit.distance else hit
        if question.occluders and hit.distance != NO_HIT.distance:
            hit = NO_HIT if _is_hidden(world, question, ignored, search, hit.point, work) else hit
        if work.remaining < 0:
            return -1
        if hit.distance != NO_HIT.distance:
            found.age_rank, found.label, found.hit = age_rank(definition), definition.label, hit
            count = _keep(best, count, found)
            if any_will_do:
                break
            if count == len(best) and question.kind != OVERLAP:
                limit = lesser(best[0].hit.distance * (1.0 + SIZE_ROUNDING), question.reach)
    return count


@entry
def ask_slide(
    world: World,
    scratch: MoveScratch,
    question: Question,
    count: int,
    ignored: Span[int],
    walker: Walker,
    grounded: bool,
) -> tuple[bool, Slid]:
    """Slides the first `count` scratch pieces by the question's direction, with the scratch's work.

    It gives False if the scratch or the index needs attention first.
    """
    actor, motion, corridor = world.actors[question.asker & SLOT_MASK], question.direction, local(Corridor)
    slid = Slid(motion, ZERO, False, 0, 0, NO_GROUND)
    if not count:
        return True, slid
    corridor.own, corridor.channels, corridor.ignored = world.bodies[actor.first].definition, question.channels, ignored
    corridor.moment, corridor.first, corridor.reach = question.moment, count, slide_reach(motion, walker, world.skin)
    open_corridor(world, scratch, corridor, walker, 0.0)
    if corridor.is_ready and not is_empty(corridor):
        movers = scratch.pieces.part(0, count)
        slid = slide_through(world, scratch, corridor, movers, motion, ZERO, walker, grounded, scratch.touches)
    return corridor.is_ready, slid
