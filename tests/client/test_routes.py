import socket

import numpy as np
import pytest

from hitpoint_client import (
    Actor,
    Box,
    Circle,
    Collider,
    Conflict,
    ConnectionFailed,
    InvalidInput,
    NotFound,
    OutcomeUnknown,
    Polygon,
    Profile,
)
from tests.client.either import done, listed, opened
from tests.client.scenes import ball, kinds, pond


async def test_a_level_is_created_changed_listed_and_deleted(client):
    level = await done(client.create_level("a level?#%", dimensions=3, tick_rate=20, paused=True))
    assert (await done(level.update(tick_rate=30))).tick_rate == 30
    info = await done(client.level("a level?#%").info())
    assert (info.dimensions, info.tick_rate, info.paused) == (3, 30, True)
    assert level.id in [each.id for each in await listed(client.levels())]
    await done(level.delete())
    with pytest.raises(NotFound):
        await done(level.info())


async def test_a_copy_and_an_export_keep_the_originals_settings_and_actors(client, level):
    await done(level.update(tick_rate=24))
    await done(level.add(pond()))
    copy = await done(client.create_level(copy_of=level, actors=[ball("duck", (5, 5))]))
    again = await done(client.create_level(**await done(copy.export())))
    info = await done(again.info())
    assert (info.tick_rate, info.clock, info.actors) == (24, "manual", 2)
    assert kinds(await done(again.step())) == ["enter"]


async def test_profiles_are_set_merged_and_removed(level):
    changed = await done(level.set_profile("Wall", Profile(collides_with=["Player"])))
    assert "Player" in changed.warnings[0]
    await done(level.update_profiles({"Wall": Profile(sensor=True)}))
    wall = await done(level.profile(changed.order))
    assert (wall.channel, wall.collides_with, wall.sensor) == ("Wall", ["Player"], True)
    await done(level.remove_profile("Wall"))
    assert [group.order for group in await listed(level.groups())] == [0, 1, 2, 3, 4]


async def test_what_was_read_can_be_changed_and_written_back(level):
    duck = await done(level.add(ball("duck", (1, 2))))
    info, body, player = await done(duck.info()), await done(duck.collider()), await done(level.profile("Player"))
    info.id, body.offset, player.sensor = "twin", (0, 3), True
    assert (await done((await done(level.add(info))).info())).position == (1, 2)
    assert (await done(duck.set_collider(body))).offset == (0, 3)
    assert (await done(level.set_profile("Player", player))).sensor
    assert (await done(level.update_profiles({"Player": player}))).items == [player]


async def test_a_model_takes_an_actor_or_a_numpy_integer_for_an_id(level):
    duck = await done(level.add(ball("duck", (0, 0))))
    shot = Actor(id=np.int64(7), position=(0, 0), ignore=[duck], colliders=[Collider(shape=Circle(radius=1))])
    info = await done((await done(level.add(shot))).info())
    assert (info.id, info.ignore) == ("7", ["duck"])


async def test_an_actor_and_its_colliders_are_edited(level):
    duck = await done(level.add(ball("a duck 🦆?", (0, 0), data={"hp": 3})))
    info = await done(duck.update(position=np.array([1, 2]), data=None))
    assert (info.position, info.data) == ((1, 2), None)
    await done(duck.set_collider(Collider(name="beak", shape=Box(size=(1, 1)))))
    await done(duck.update_collider("beak", offset=(1, 0)))
    assert (await done(duck.collider("beak"))).offset == (1, 0)
    await done(duck.remove_collider("body"))
    assert [collider.name for collider in (await done(duck.info())).colliders] == ["beak"]
    await done(duck.remove())
    assert await listed(level.actors()) == []


async def test_a_list_longer_than_a_page_comes_whole(level):
    await done(level.add_many(ball(number, (3 * number, 0)) for number in range(1001)))
    assert sorted(int(actor.id) for actor in await listed(level.actors())) == list(range(1001))


async def test_an_actor_asks_every_query_about_itself(level):
    duck, _ = await done(level.add_many([ball("duck", (-5, 5)), pond("Monster")]))
    assert not await done(duck.overlap(groups=["Monster"]))
    monsters = await done(duck.overlap(offset=(4.5, 0)))
    assert (len(monsters), monsters[0].depth, [hit.actor for hit in monsters]) == (1, pytest.approx(0.5), ["pond"])
    assert (await done(duck.sweep((20, 0)))).hits[0].distance == pytest.approx(4)
    assert (await done(duck.nearest())).hits[0].distance == pytest.approx(4)
    assert (await done(duck.slide((5, 1)))).position == pytest.approx((-1, 6), abs=0.002)
    assert (await done(duck.explain("pond"))).pairs[0].gap == pytest.approx(4)
    wedge = Polygon(points=np.array([[0, 0], [2, 0], [0, 2]]))
    assert (await done(level.nearest(shape=wedge, position=(13, 5), ignore=duck))).hits[0].distance == pytest.approx(3)


async def test_a_batch_is_one_request_and_raises_the_refusal_that_nobody_read(level):
    await done(level.add_many([ball("duck", (20, 5)), pond()]))
    with pytest.raises(NotFound, match="goose"):
        async with opened(level.batch()) as batch:
            batch.move("goose", (0, 0))
            batch.move("duck", (5, 5))
            stepped = batch.step()
    assert kinds(stepped.result()) == ["enter"]
    assert len(await listed(level.actor("duck").contacts())) == 1


async def test_refusals_are_typed_and_name_the_field(level):
    await done(level.add(pond()))
    with pytest.raises(Conflict) as taken:
        await done(level.add(pond()))
    with pytest.raises(InvalidInput) as unknown:
        await done(level.add(ball("duck", (0, 0), "player")))
    with pytest.raises(InvalidInput) as negative:
        await done(level.add_many([{**ball("duck", (0, 0)).to_json(), "scale": -1}]))
    assert taken.value.code == "id_taken"
    assert [error.value.errors[0].field for error in (unknown, negative)] == ["colliders[0].channel", "[0].scale"]


@pytest.mark.parametrize("id", ["..", "a/b", "", None])
def test_an_id_that_would_name_another_route_is_never_sent(level, id):
    with pytest.raises(InvalidInput):
        level.actor(id)


async def test_a_request_that_never_left_is_told_from_one_that_got_no_answer(kind):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        async with opened(kind(f"http://127.0.0.1:{silent.getsockname()[1]}", timeout=0.1)) as client:
            with pytest.raises(ConnectionFailed) as refused:
                await done(client.create_level(dimensions=2))
            silent.listen()
            with pytest.raises(OutcomeUnknown):
                await done(client.level("any").step())
            with pytest.raises(ConnectionFailed) as unanswered:  # A query changes nothing.
                await done(client.level("any").overlap(shape=Circle(radius=1), position=(0, 0)))
    assert not isinstance(unanswered.value, OutcomeUnknown)
    assert refused.value.code == "connection_failed"
