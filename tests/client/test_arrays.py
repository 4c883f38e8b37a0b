import sys

import numpy as np
import pytest

from hitpoint_client import Actor, Box, Client, Collider, InvalidInput, MovesRefused
from tests.client.either import done, opened
from tests.client.scenes import ball, kinds, pond


@pytest.mark.parametrize("encoding", ["json", "binary"])
async def test_a_bad_row_is_refused_alone(level, encoding):
    await done(level.add_many([pond(), *(ball(id, (20 + 3 * index, 0)) for index, id in enumerate("abcd"))]))
    async with opened(level.stream(encoding=encoding)) as stream:
        handles = await stream.handles(list("abcd"))
        stream.despawn("b")
        stream.spawn(ball("b", (40, 0)))
        with pytest.raises(MovesRefused) as refused:
            await stream.move_many(handles, [(np.nan, 0), (2, 2), (5, 5), (np.inf, 0)])
        entered = (await done(stream.advance())).enters
    assert (refused.value.count, sorted(refused.value.rows)) == (3, [0, 1, 3])
    assert refused.value.rows[1].code == "stale_handle"
    assert [{event.a.actor, event.b.actor} for event in entered] == [{"pond", "c"}]


async def test_arrays_are_copied_when_given_and_checked_for_shape(level):
    await done(level.add_many([pond(), ball("duck", (20, 5))]))
    async with opened(level.stream()) as stream:
        handles, positions = await stream.handles(["duck"]), np.array([[5, 5]], np.float32)
        stream.move_many(handles, positions)
        positions += 100
        with pytest.raises(InvalidInput, match=r"\(1, 2\)"):
            stream.move_many(handles, [(1, 2, 3)])
        assert kinds(await done(stream.advance())) == ["enter"]


async def test_turns_scales_and_colliders_move_by_handle_in_3d(client):
    crate = Actor(id="crate", position=(0, 0, 0), colliders=[Collider(shape=Box(size=(1, 1, 1)))])
    level = await done(client.create_level(dimensions=3, clock="manual", actors=[crate]))
    async with opened(level.stream(poses=True)) as stream:
        actors, colliders = await stream.handles([crate]), await stream.handles([crate], collider="body")
        stream.move_many(actors, [(0, 1, 0)], [(0, 2, 0, 0)], scales=[2], relative=True)
        stream.move_many(colliders, [(5, 0, 0)])
        (pose,) = (await done(stream.advance())).pose_records()
        # Half a turn about y and a scale of 2 put the box's centre at x = -10.
        assert (await stream.raycast((0, 1, 0), (-1, 0, 0))).hits[0].distance == pytest.approx(9)
    assert (pose["actor"], pose["rotation"].tolist(), pose["scale"]) == (actors.array[0], [0, 1, 0, 0], 2)


async def test_a_batch_of_rays_gives_distances_and_names(level):
    await done(level.add_many([pond(), ball("duck", (-5, 5), data="quack")]))
    async with opened(level.stream()) as stream:
        origins, directions = [(-9, 5), (-9, 5), (5, 5), (-9, 5)], [(2, 0), (-1, 0), (1, 0), (1, 0)]
        rays = await stream.raycast_many(origins, directions, [9, 9, 9, 2])
        past = await stream.raycast_many(origins[:1], directions[:1], ignore=["duck"])
    assert rays.distances.tolist() == [3, np.inf, 0, np.inf]
    assert (rays[0].actor, rays[0].data, rays[0].normal, rays[1]) == ("duck", "quack", (-1, 0), None)
    assert rays[2].started_inside
    assert (past[0].actor, past[0].distance) == ("pond", 9)


def test_old_ticks_and_open_contacts_keep_their_names_through_much_churn(server):
    with Client(server.url) as client:
        level = client.create_level(dimensions=2, clock="manual", actors=[pond(), ball("duck", (1, 1), "Player")])
        with level.stream(stay_every=0) as stream:
            first = stream.advance()
            for wave in range(12):
                ids = [f"{wave} {index}" for index in range(200)]
                for id in ids:
                    stream.spawn(ball(id, (8, 8), "Player"))
                assert len(stream.advance().records("enter")) == 200
                for id in ids:
                    stream.despawn(id)
            stream.advance()
            for contacts in (first.enters, stream.contacts):
                assert [{contact.a.actor, contact.b.actor} for contact in contacts] == [{"pond", "duck"}]


def test_python_does_no_more_for_a_thousand_moves_and_events_than_for_ten(server):
    def lines_run(count):
        actors = [ball(index, (10 * (index // 2), 5 * (index % 2))) for index in range(2 * count)]
        level = client.create_level(dimensions=2, clock="manual", actors=actors)
        lines = []

        def trace(frame, event, _):
            if "hitpoint_" in frame.f_code.co_filename:
                lines.append(frame.f_lineno)
                return trace
            return None

        with level.stream() as stream:
            handles = stream.handles(np.arange(1, 2 * count, 2)).result()
            for y, type, traced in ((1, "enter", None), (5, "exit", trace), (1, "enter", trace)):
                before = sys.gettrace()
                sys.settrace(traced)
                stream.move_many(handles, np.column_stack([10 * np.arange(count), np.full(count, y)]))
                records = stream.advance().records(type)
                sys.settrace(before)
                assert len(records) == count
        return len(lines)

    with Client(server.url) as client:
        assert 0 < lines_run(1000) < lines_run(10) + 100
