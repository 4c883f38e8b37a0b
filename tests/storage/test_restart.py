"""What a real server has after it is killed, or stopped."""

import time

from tests.api.wire import Site, ball, box, despawn, move, spawn
from tests.serving import ServerProcess
from tests.storage.forking import ForkedServer

RAY = {"type": "raycast", "origin": [0, 0], "direction": [1, 0], "max_distance": 100}


def test_a_killed_server_comes_back_with_what_it_promised(store):
    with ServerProcess(store=store, api_key="key") as server:
        site = Site(server, [box("wall", (10, 0), (2, 2), static=True), ball("hero", (0, 5)), ball("orc", (0, 9))])
        passing, deleted = Site(server, [ball("a", (0, 0))], stored=False), Site(server)
        token = site.token("viewer")
        deleted.close()
        site.stream().run(spawn(ball("bullet", (5, 5))), move("hero", 1, 5), despawn("orc"))
        site.call("PUT", "/profiles/Wall", {"collides_with": ["Default"]})
        assert site.call("POST", "/actors", [ball("chest", (7, 7))])[0]["stored"] is True
        assert site.call("PATCH", "/actors/chest", {"data": {"gold": 3}})["stored"] is True
        shown = {actor["id"]: actor["stored"] for actor in site.get("/actors")["items"]}
        assert shown == {"wall": True, "hero": True, "bullet": False, "chest": True}
        assert (site.get()["stored"], passing.get()["stored"], passing.get("/actors/a")["stored"]) == (
            True,
            False,
            False,
        )
        before = site.call("POST", "/query", RAY)
        site.step()

        server.restart()

        assert [level["id"] for level in server.http.get("/v1/levels").json()["items"]] == [site.id]
        assert site.get()["tick"] >= 1
        assert site.call("POST", "/query", RAY)["hits"] == before["hits"]
        assert (before["hits"][0]["actor"], before["hits"][0]["distance"]) == ("wall", 9)
        actors = [(actor["id"], actor["position"], actor.get("data")) for actor in site.get("/actors")["items"]]
        assert actors == [("wall", [10, 0], None), ("hero", [1, 5], None), ("chest", [7, 7], {"gold": 3})]
        assert site.get("/profiles/Wall")["collides_with"] == ["Default"]
        assert site.request("GET", headers={"Authorization": f"Bearer {token}"}).status_code == 200
        assert '"error"' not in server.log


def test_a_batch_is_saved_within_about_a_second_and_at_a_clean_stop(sqlite_store):
    with ForkedServer(store=sqlite_store) as server:
        site = Site(server, [ball("hero", (0, 0))])
        site.batch(move("hero", 1, 2))
        time.sleep(2)
        server.restart()
        assert site.get("/actors/hero")["position"] == [1, 2]
        site.batch(move("hero", 3, 4))
        assert server.stop() == 0
        server.start()
        assert site.get("/actors/hero")["position"] == [3, 4]


def test_a_streams_lone_move_is_saved(sqlite_store):
    with ForkedServer(store=sqlite_store) as server:
        site = Site(server, [ball("hero", (0, 0))])
        server.restart()
        assert site.stream().run(move("hero", 5, 6)) == [{}]
        assert server.stop() == 0
        server.start()
        assert site.get("/actors/hero")["position"] == [5, 6]


def test_a_server_whose_store_is_memory_says_that_nothing_is_stored(server):
    site = Site(server, [ball("hero", (0, 0))])
    assert (site.get()["stored"], site.get("/actors/hero")["stored"]) == (False, False)
    site.close()
