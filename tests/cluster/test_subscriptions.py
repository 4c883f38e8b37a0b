"""Subscriptions and idempotency keys, through a front door and a drain."""

from concurrent.futures import ThreadPoolExecutor

from hitpoint_client import Client
from tests.api.wire import STEP, ZONE_AND_BALL, ball, brief, move, pairs, spawn
from tests.cluster.rig import KEY, until


def test_subscriptions_and_keys_move_with_a_drained_level(rig):
    leaving, staying = rig.nodes
    ids = [rig.create_on(leaving, actors=ZONE_AND_BALL, clock="manual", stored=stored) for stored in (True, False)]
    commands = [spawn(ball("monster", (9, 9))), {"op": "move", "actor": "P", "by": [-1, 0]}, STEP]
    batch = {"json": {"subscription": "zone", "commands": commands}, "headers": {"Idempotency-Key": "first"}}
    answers, waiting = {}, {}
    with ThreadPoolExecutor() as threads, Client(rig.door.url, KEY) as client:
        for level_id in ids:
            path = f"/v1/levels/{level_id}"
            assert rig.http.put(f"{path}/subscriptions/zone").status_code == 201
            answers[level_id] = rig.http.post(f"{path}/batch", **batch).json()
            rig.http.put(f"{path}/subscriptions/waiting")
            waiting[level_id] = threads.submit(rig.http.get, f"{path}/subscriptions/waiting/ticks?after=1&wait=30")
        rig.command("drain", leaving.name).check_returncode()
        for level_id in ids:
            path = f"/v1/levels/{level_id}"
            until(lambda level_id=level_id: rig.node_of(level_id) is staying)
            assert rig.http.post(f"{path}/batch", **batch).json() == answers[level_id]
            rig.http.post(f"{path}/batch", json={"commands": [move("P", 50, 5), STEP]})
            (tick,) = waiting[level_id].result().json()["ticks"]
            assert (tick["tick"], brief(tick)) == (2, [("exit", "P", "Z", "separated")])
            with client.level(level_id).stream(subscription="zone") as stream:
                ticks = [stream.next_tick(20) for _ in range(2)]
                assert [(len(it.enters), len(it.exits)) for it in ticks] == [(2, 0), (0, 1)] and not stream.lapsed
            assert pairs(rig.http.get(f"{path}/subscriptions/zone").json()["contacts"]) == [("Z", "monster")]
            rig.http.delete(f"{path}/subscriptions/zone")
            assert rig.http.get(f"{path}/actors/monster").status_code == 404
