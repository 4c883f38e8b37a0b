"""Updates the interest set of each watch: the actors that have come into its view, moved in it, or left it."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.frames import POSE
from hitpoint_server.collision.interest.watches import PLACE_SHIFT, Watches, actors_in_view
from hitpoint_server.collision.sorted_sets import Numbers
from hitpoint_server.collision.state.readings import last_change
from hitpoint_server.collision.state.tables import SLOT_MASK, Actor, Word
from hitpoint_server.collision.state.world import World, actor_pose
from hitpoint_server.compiled import Inline, Span, Struct, address_of, entry, inlined, view


class _PoseRecord(Struct):
    actor: int
    numbers: Annotated[Span[float], Inline(8)]
    """Position, rotation and scale. In 2D they are four numbers."""


class _Turnover(Struct):
    place: int
    handle: int


class InterestChanges(NamedTuple):
    in_view: Numbers
    """Each watch's handles in turn, by slot."""
    poses: NDArray[Any]
    """Each watch's `POSE` records in turn."""
    pose_ends: Numbers
    arrivals: list[tuple[int, int]]
    """The place of a watch, and a handle."""
    departures: list[tuple[int, int]]


def interest_changes(
    world: World,
    watches: Watches,
    contacts: NDArray[Any],
    besides: Mapping[int, Numbers],
    before: Numbers,
    ends: Numbers,
    ticks: Numbers,
) -> InterestChanges:
    """Each watch last looked at its tick, and saw its run of `before`. `ends` ends each run, and is brought up to date.

    `besides` has the handles of more living actors in view, by the place of their watch.
    """
    keys, pose_ends = actors_in_view(watches, world, contacts), ticks.copy()
    if besides:
        keys = np.concatenate([keys, *(place << PLACE_SHIFT | more & SLOT_MASK for place, more in besides.items())])
    keys.sort()
    in_view, poses = np.empty(len(keys), np.int64), np.empty(len(keys), POSE[world.dimensions])
    arrivals, departures = Span.empty(_Turnover, len(keys)), Span.empty(_Turnover, len(before))
    words: Span[Word] = Span(np.frombuffer(poses, Word.dtype))
    arrived, departed = _compare(
        world, Span(keys), Span(before), Span(ends), Span(pose_ends), Span(in_view), words, arrivals, departures
    )
    turnover = arrivals.array[:arrived].tolist(), departures.array[:departed].tolist()
    return InterestChanges(in_view[: ends[-1]], poses[: pose_ends[-1]], pose_ends, *turnover)


@inlined
def _write_pose(world: World, actor: Actor, poses: Span[Word], place: int) -> None:
    pose, flat = actor_pose(world, actor), world.dimensions == 2
    record = view(_PoseRecord, address_of(poses[place * (5 if flat else 9)]))
    record.actor, numbers = actor.handle, record.numbers
    numbers[0], numbers[1], numbers[2] = pose.position
    if flat:
        numbers[2], numbers[3] = actor.angle, pose.scale
    else:
        numbers[3], numbers[4], numbers[5], numbers[6] = pose.rotation
        numbers[7] = pose.scale


@inlined
def _add(turnover: Span[_Turnover], count: int, place: int, handle: int) -> int:
    turnover[count].place, turnover[count].handle = place, handle
    return count + 1


@entry
def _compare(
    world: World,
    keys: Span[int],
    before: Span[int],
    ends: Span[int],
    ticks: Span[int],
    in_view: Span[int],
    poses: Span[Word],
    arrivals: Span[_Turnover],
    departures: Span[_Turnover],
) -> tuple[int, int]:
    """Counts arrivals and departures. It writes the new `ends`, and the ends of the poses over `ticks`."""
    taken, old, seen, posed, arrived, departed = 0, 0, 0, 0, 0, 0
    for place in range(len(ends)):
        old_end = ends[place]
        while taken < len(keys) and keys[taken] >> PLACE_SHIFT == place:
            key = keys[taken]
            while taken < len(keys) and keys[taken] == key:
                taken += 1
            actor = world.actors[key & SLOT_MASK]
            while old < old_end and before[old] & SLOT_MASK < key & SLOT_MASK:
                old, departed = old + 1, _add(departures, departed, place, before[old])
            is_known = old < old_end and before[old] == actor.handle
            if is_known:
                old += 1
            else:
                arrived = _add(arrivals, arrived, place, actor.handle)
            if not is_known or last_change(world, actor) > ticks[place]:
                _write_pose(world, actor, poses, posed)
                posed += 1
            in_view[seen] = actor.handle
            seen += 1
        while old < old_end:
            old, departed = old + 1, _add(departures, departed, place, before[old])
        ends[place], ticks[place] = seen, posed
    return arrived, departed
