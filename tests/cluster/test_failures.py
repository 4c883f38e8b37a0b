import itertools
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from hitpoint_client import Client, HitpointError, Stream
from tests.api.wire import ZONE_AND_BALL, Wire, ball, move, spawn
from tests.cluster.games import Listener, typescript
from tests.cluster.rig import KEY, until


@pytest.fixture
def client(rig):
    with Client(rig.door.url, KEY) as client:
        yield client


def positions(level):
    return {actor.id: tuple(actor.position) for actor in level.actors()}


def test_after_a_node_is_killed_its_stored_levels_serve_again(rig, client):
    doomed, survivor = rig.nodes
    actors = [ZONE_AND_BALL[0], {**ZONE_AND_BALL[1], "owner": "ann"}]
    level = client.level(rig.create_on(doomed, actors=actors, tick_rate=20))
    fleeting = client.level(rig.create_on(doomed, stored=False, tick_rate=20))
    bystander = client.level(rig.create_on(survivor, tick_rate=20))
    ticket, acknowledged = level.token("player", subject="ann"), []

    def add_until_the_move():
        for n in itertools.count():
            try:
                acknowledged.append(level.add(ball(f"far {n}", (100 + 5 * n, 0))).id)
            except HitpointError as error:
                assert error.code in ("outcome_unknown", "host_unreachable", "level_moving")
            if len(backend.epochs) > 1 or n > 5000:
                return

    streams = level.stream(), Stream.join(ticket.stream_url, ticket.token), fleeting.stream(), bystander.stream()
    with ExitStack() as stack:
        backend, player, lost, untouched = (stack.enter_context(Listener(stream)) for stream in streams)
        scripted = stack.enter_context(typescript("player.ts", ticket.stream_url, ticket.token))
        assert [scripted.stdout.readline() for _ in range(2)] == ["enter Z\n", "epoch\n"]
        level.subscribe("sparks")
        sparks = {"subscription": "sparks", "commands": [spawn(ball("spark", (1, 1)))]}
        rig.http.post(f"/v1/levels/{level.id}/batch", json=sparks)
        until(lambda: backend.touching == [("P", "Z"), ("Z", "spark")])
        adding = stack.enter_context(ThreadPoolExecutor()).submit(add_until_the_move)
        until(lambda: len(acknowledged) > 10)
        rig.kill(doomed)
        for listener in (backend, player):
            listener.await_new_epoch()
            assert listener.touching == [("P", "Z")]
        adding.result()
        calls = list(itertools.takewhile(lambda line: line != "epoch\n", scripted.stdout))
        assert rig.node_of(level.id) is survivor
        assert set(acknowledged) <= positions(level).keys()
        level.actor("P").update(position=(50, 50))
        until(lambda: backend.touching == player.touching == [])
        # A client that is back before the level's first tick finds no contact, and then sees it begin again.
        assert "".join([*calls, *scripted.stdout]) in ("exit Z\n", "exit Z\nenter Z\nexit Z\n")
        assert until(lambda: lost.error).code == "level_not_found"
        assert (backend.error, player.error, untouched.error, len(untouched.epochs)) == (None, None, None, 1)
    assert rig.http.get(f"/v1/levels/{fleeting.id}").json()["code"] == "level_not_found"
    client.create_level(fleeting.id, dimensions=2)


def test_ray_starts_a_host_again_when_only_its_process_dies(rig, client):
    level = client.level(rig.create_on(rig.nodes[0], actors=ZONE_AND_BALL))
    before = set(rig.sql("SELECT key FROM hitpoint_hosts"))
    rig.nodes[0].host_process().kill()
    until(lambda: len(now := set(rig.sql("SELECT key FROM hitpoint_hosts"))) == 2 and now != before)
    assert positions(level) == {"Z": (5, 5), "P": (5, 5)}


def read_ticks(wire, seconds):
    """Until it has been silent for that long, or is closed."""
    ticks = []
    with suppress(TimeoutError, ConnectionClosed):
        while True:
            message = json.loads(wire.socket.recv(timeout=seconds))
            ticks += [message["tick"]] if message["type"] == "tick" else []
    return ticks


def dial(level):
    return Wire(level.info().stream_url, ping_interval=None).greet(token=KEY, every_tick=True)


def test_a_thawed_host_neither_ticks_nor_writes(rig, client):
    sleeper, waker = rig.nodes
    drifter = ball("drifter", (0, 100), velocity=[1, 0])  # So the old host always has a pose that it hasn't saved.
    level = client.level(rig.create_on(sleeper, actors=[*ZONE_AND_BALL, drifter]))
    old, path = dial(level), f"/v1/levels/{level.id}"
    ((key,),) = rig.sql("SELECT host FROM hitpoint_places WHERE level = %s", level.id)
    with ThreadPoolExecutor() as pool, rig.direct(sleeper) as direct:
        # As if it had been caught in the middle of a write.
        stuck = psycopg.connect(rig.store, application_name=key)
        stuck.execute("SELECT FROM hitpoint_hosts WHERE key = %s FOR KEY SHARE", [key])
        with sleeper.frozen():
            stuck.execute("SELECT FROM hitpoint_levels WHERE id = %s FOR UPDATE SKIP LOCKED", [level.id])
            read_ticks(old, 1)
            old.post(move("P", -70, -70), seq=1)
            stale = [
                pool.submit(direct.patch, f"{path}/actors/P", json={"position": [-70, -70]}),
                pool.submit(direct.delete, path),
                pool.submit(direct.post, "/v1/levels", json={"id": "ghost", "dimensions": 2}),
            ]
            assert level.info().stream_url.startswith(f"ws://{waker.name}/")
            level.update(paused=True)
            level.actor("drifter").update(position=(0, -100))
            level.actor("P").update(position=(7, 7))
            level.update(paused=True)
            assert dial(level).welcome["epoch"] != old.welcome["epoch"]
            time.sleep(1.5)  # The new host's last save.
            rows = "SELECT l::text, m::text FROM hitpoint_levels l JOIN hitpoint_motions m ON level = key"
            saved = rig.sql(rows)
        assert read_ticks(old, 30) == []
        assert old.socket.close_code == 4503
        assert [answer.result().status_code for answer in stale] == [503] * 3
    stuck.close()
    until(lambda: len(rig.sql("SELECT FROM hitpoint_hosts")) == 2)
    assert rig.sql(rows) == saved
    assert positions(level) == {"Z": (5, 5), "P": (7, 7), "drifter": (0, -100)}
    assert rig.http.get("/v1/levels/ghost").status_code == 404


def test_a_host_that_cannot_renew_stops_before_its_lease_ends(rig, client):
    node = rig.nodes[0]
    level = client.level(rig.create_on(node, stored=False))
    wire = dial(level)
    with psycopg.connect(rig.store) as blocker:
        blocker.execute("SELECT FROM hitpoint_hosts WHERE url = %s FOR NO KEY UPDATE", [f"http://{node.name}"])
        ticks = read_ticks(wire, 30)
        assert wire.socket.close_code == 4503
        assert rig.sql("SELECT bool_and(lease_ends > now()) FROM hitpoint_hosts") == [(True,)]
        time.sleep(0.5)
        with rig.direct(node) as direct:
            assert direct.get(f"/v1/levels/{level.id}").json()["code"] == "lease_lapsed"
            assert direct.get("/v1/levels").json()["items"][0]["tick"] <= ticks[-1] + 1
    assert dial(level).welcome["epoch"] == wire.welcome["epoch"]


def test_with_the_database_away_changes_get_a_503_and_then_all_recovers(rig, client):
    levels = [
        client.level(rig.create_on(node, actors=ZONE_AND_BALL, tick_rate=20, stored=stored))
        for node, stored in zip(rig.nodes, (True, False), strict=True)
    ]
    with ExitStack() as stack:
        listeners = [stack.enter_context(Listener(level.stream())) for level in levels]
        direct, path = stack.enter_context(rig.direct(rig.nodes[0])), f"/v1/levels/{levels[0].id}"
        rig.postgres.stop()
        try:
            for http in (rig.http, direct):
                refused = http.post(f"{path}/actors", json=ball("lost", (0, 0)))
                assert (refused.status_code, refused.json()["code"]) == (503, "store_unavailable")
                assert http.get("/readyz").status_code == 503
            assert str(rig.postgres.port) not in rig.http.get("/readyz").text + direct.get("/v1/levels/other").text
            assert rig.http.post("/v1/levels", json={"dimensions": 2}).status_code == 503
            until(lambda: direct.get(path).json().get("code") == "lease_lapsed")
            time.sleep(2)  # Until every lease has expired.
        finally:
            rig.postgres.start()
        until(lambda: rig.http.get("/readyz").is_success and direct.get("/readyz").is_success)
        for level, listener in zip(levels, listeners, strict=True):
            until(lambda level=level: rig.http.post(f"/v1/levels/{level.id}/actors", json=ball("Q", (1, 1))).is_success)
            until(lambda listener=listener: listener.touching == [("P", "Z"), ("Q", "Z")])
            assert (listener.error, len(listener.epochs)) == (None, 1)
            assert positions(level).keys() == {"Z", "P", "Q"}


def test_a_drain_under_load_loses_no_actor(rig, client):
    leaving, staying = rig.nodes
    shore = {
        "id": "shore",
        "position": [0, -99],
        "colliders": [{"shape": {"type": "tiles", "cell_size": [1, 1], "rows": [[1, 0]] * 40}}],
    }
    arrow = ball("arrow", (0, 200), velocity=[3, 0], lifetime=1000)
    levels = [
        client.level(rig.create_on(leaving, actors=ZONE_AND_BALL, tick_rate=20, stored=n % 2 == 0)) for n in range(6)
    ]
    tokens = {level.id: level.token("viewer").token for level in levels}
    spawned, added, shot_at = {level.id: [] for level in levels}, [], {}

    def player(level):
        def play(listener):
            if len(listener.epochs) == 1:  # Each tick's spawn is beside where it has just put P.
                name, x = f"s{listener.ticks}", 100.0 + 5 * listener.ticks
                listener.stream.move("P", (x, 5))
                (reply := listener.stream.spawn(ball(name, (x, 50)))).claimed = True
                spawned[level.id].append((name, x, reply))

        return play

    with ExitStack() as stack:
        listeners = [stack.enter_context(Listener(level.stream(), player(level))) for level in levels]
        for level, listener in zip(levels, listeners, strict=True):
            shot = rig.http.post(f"/v1/levels/{level.id}/batch", json={"commands": [spawn(shore), spawn(arrow)]})
            shot_at[level.id] = shot.json()["tick"]
            listener.await_ticks(10)
        draining = stack.enter_context(ThreadPoolExecutor()).submit(rig.command, "drain", leaving.name)
        while not draining.done():  # No request is refused meanwhile.
            level = levels[len(added) % len(levels)]
            added.append((level, level.add(ball(f"r{len(added)}", (5 * len(added), -50))).id))
        assert draining.result().returncode == 0, draining.result().stderr
        for listener in listeners:
            listener.await_new_epoch()
        time.sleep(11)  # Past the resume window, after which what no stream has taken over is removed.
        for level, listener in zip(levels, listeners, strict=True):
            found, answered = positions(level), [it for it in spawned[level.id] if succeeded(it[2])]
            assert rig.node_of(level.id) is staying
            assert len(answered) >= 5
            assert all(found[name] == (x, 50) for name, x, _ in answered)
            assert found["P"][0] >= answered[-1][1]
            assert {name for owner, name in added if owner is level} <= found.keys()
            assert level.actor("shore").info().colliders[0].shape.rows == shore["colliders"][0]["shape"]["rows"]
            level.update(paused=True)
            flown = level.actor("arrow").info()
            assert flown.position[0] == pytest.approx(3 * (1000 - flown.lifetime))
            assert flown.position[0] == pytest.approx(3 * (level.info().tick - shot_at[level.id]) / 20)
            assert (listener.error, listener.touching) == (None, [])
            with Client(rig.door.url, tokens[level.id]) as viewer:
                assert viewer.level(level.id).info().stored == (level in levels[::2])
    # What a stream spawned still goes with that stream.
    until(lambda: not any(name.startswith("s") and name != "shore" for level in levels for name in positions(level)))
    assert {host["host"]: host["state"] for host in rig.status()["hosts"]} == {
        leaving.name: "drained",
        staying.name: "serving",
    }
    assert {rig.node_of(client.create_level(dimensions=2).id) for _ in range(3)} == {staying}
    assert "No other host" in rig.command("drain", staying.name).stderr
    assert "There is no host" in rig.command("drain", "nobody").stderr
    rig.command("drain", leaving.name, "--undo").check_returncode()
    until(lambda: rig.node_of(client.create_level(dimensions=2, clock="manual").id) is leaving)


def succeeded(reply):
    with suppress(HitpointError):
        reply.result()
        return True
    return False
