"""Levels, profiles, actors and colliders over REST."""

import json
from urllib.parse import quote

import pytest

from tests.api.wire import STEP, ZONE_AND_BALL, ball, box, brief, despawn, eventually, move, pairs, spawn


def all_pages(site, route, **parameters):
    items, cursor = [], {}
    while True:
        page = site.request("GET", route, params={**parameters, **cursor}).json()
        items += page["items"]
        if page["next"] is None:
            return items
        cursor = {"cursor": page["next"]}


def test_a_level_is_created_read_changed_and_deleted(server):
    made = server.http.post("/v1/levels", json={"id": "crud", "dimensions": 3, "paused": True})
    expected = {"id": "crud", "dimensions": 3, "tick_rate": 60, "clock": "fixed", "tick": 0, "actors": 0}
    assert made.status_code == 201
    assert made.json().items() >= expected.items()
    assert made.json()["stream_url"] == f"ws://127.0.0.1:{server.port}/v1/levels/crud/stream"
    taken = server.http.post("/v1/levels", json={"id": "crud", "dimensions": 2})
    assert (taken.status_code, taken.json()["code"]) == (409, "id_taken")
    assert server.http.patch("/v1/levels/crud", json={"tick_rate": 20}).json()["tick_rate"] == 20
    assert server.http.get("/v1/levels/crud").json() == {**made.json(), "tick_rate": 20}
    assert server.http.delete("/v1/levels/crud").status_code == 204
    assert server.http.get("/v1/levels/crud").json()["code"] == "level_not_found"


@pytest.mark.parametrize("name", ["Höhle 7", "洞窟", "a?b#c%20&+", "<b>", "stream", "007"])
def test_any_id_survives_its_urls(new_site, name):
    site = new_site([ball(name, (0, 0))], id=name)
    assert site.get()["id"] == name
    assert site.get(f"/actors/{quote(name, safe='')}")["id"] == name
    assert site.stream().welcome["type"] == "welcome"


def test_a_level_file_makes_the_same_level_and_a_copy_leaves_its_original_alone(new_site):
    original = new_site(ZONE_AND_BALL, tick_rate=30)
    level_file = original.get("/export")
    assert new_site(**level_file).get("/export") == level_file
    copy = new_site([ball("Q", (6, 5))], copy_of=original.id)
    assert copy.get()["tick_rate"] == 30
    assert sorted(brief(copy.step())) == [("enter", "P", "Q"), ("enter", "P", "Z"), ("enter", "Q", "Z")]
    copy.call("DELETE", "/actors/Z")
    assert original.get("/export") == level_file


def test_profiles_are_set_together_and_warn_of_one_sided_pairs(new_site):
    site = new_site()
    changed = site.call("PATCH", "/profiles", {"Wall": {"collides_with": ["Player", "Ghost"]}, "Ghost": {}})
    assert [(profile["channel"], profile["order"]) for profile in changed["items"]] == [("Wall", 5), ("Ghost", 6)]
    assert any("Wall" in warning and "Player" in warning for warning in changed["warnings"])
    assert site.get("/profiles/5") == site.get("/profiles/Wall")
    assert site.request("PUT", "/profiles/Door", {"sensor": True}).status_code == 201
    assert site.request("PUT", "/profiles/7", {}).json()["channel"] == "Door"
    site.call("POST", "/actors", ball("gate", (0, 0), channel="Door"))
    assert site.request("DELETE", "/profiles/Door").status_code == 409
    assert all_pages(site, "/groups", limit=3)[-1] == {"channel": "Door", "order": 7, "colliders": 1}
    site.call("DELETE", "/profiles/Ghost")
    assert site.request("GET", "/profiles/Ghost").status_code == 404


def test_a_list_of_actors_is_added_whole_or_not_at_all(new_site):
    site = new_site([ball("old", (0, 0))])
    refused = site.request("POST", "/actors", [ball("new", (0, 0)), ball("old", (1, 0))])
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (409, "[1].id")
    assert site.get()["actors"] == 1
    assert site.call("POST", "/actors", []) == []
    added = site.call("POST", "/actors", [ball(7, (0, 0)), ball("fancy", (1, 2), scale=2, character={}, data=[None])])
    assert added == [site.get("/actors/7"), site.get("/actors/fancy")]


def test_a_collider_is_put_changed_and_removed(new_site):
    site = new_site([ball("hero", (0, 0)), ball("orc", (5, 0))])
    sword = {"shape": {"type": "box", "size": [4, 1]}}
    assert site.request("PUT", "/actors/hero/colliders/sword", sword).status_code == 201
    assert site.request("PUT", "/actors/hero/colliders/sword", sword).status_code == 200
    assert site.request("PUT", "/actors/hero/colliders/sword", {**sword, "name": "axe"}).status_code == 422
    assert site.call("PATCH", "/actors/hero/colliders/sword", {"offset": [3, 0]})["offset"] == [3, 0]
    assert brief(site.step()) == [("enter", "hero", "orc")]
    site.call("DELETE", "/actors/hero/colliders/sword")
    assert brief(site.step()) == [("exit", "hero", "orc", "removed")]
    assert site.request("DELETE", "/actors/hero/colliders/body").status_code == 409


def test_pages_hold_each_item_once(new_site):
    row = [ball(f"b{index}", (1.5 * index, 0), channel="Player" if index % 2 else "Default") for index in range(9)]
    site = new_site(row)
    site.step()
    assert [actor["id"] for actor in all_pages(site, "/actors", limit=2)] == [f"b{index}" for index in range(9)]
    assert [actor["id"] for actor in all_pages(site, "/actors", limit=3, group=1)] == ["b1", "b3", "b5", "b7"]
    assert pairs(all_pages(site, "/contacts", limit=3)) == [(f"b{index}", f"b{index + 1}") for index in range(8)]
    assert pairs(all_pages(site, "/contacts", limit=1, actor="b4")) == [("b3", "b4"), ("b4", "b5")]


def test_an_actors_contacts_are_those_of_the_last_tick_though_it_is_gone_or_made_again(new_site):
    site = new_site([ball("hero", (0, 0)), ball("orc", (1, 0)), ball("bat", (-1.5, 0))])
    site.batch(STEP, despawn("orc"), despawn("bat"))
    assert pairs(all_pages(site, "/contacts", actor="orc")) == [("hero", "orc")]
    site.batch(spawn(ball("orc", (50, 0))))
    assert pairs(all_pages(site, "/contacts", actor="orc")) == [("hero", "orc")]
    site.step()
    assert all_pages(site, "/contacts", actor="orc") == []
    assert site.request("GET", "/contacts?actor=bat").json()["code"] == "actor_not_found"


def test_one_request_does_a_whole_frame(new_site):
    site = new_site([ball("hero", (5, 0)), box("wall", (20, 0), (2, 2))])
    touching = {"op": "query", "query": {"type": "overlap", "actor": "hero"}}
    before, moved, missing, after, tick = site.batch(touching, move("hero", 18.5, 0), move("x", 0, 0), touching, STEP)
    assert (before["hit"], moved, missing["error"]["code"]) == (False, {}, "actor_not_found")
    assert [(hit["actor"], hit["depth"]) for hit in after["hits"]] == [("wall", 0.5)]
    assert (tick["type"], tick["tick"], brief(tick)) == ("tick", 1, [("enter", "hero", "wall")])


def test_a_fixed_clock_ticks_by_itself_until_it_is_paused(new_site):
    site = new_site(clock="fixed", tick_rate=200)
    wire = site.stream(every_tick=True)
    first = wire.welcome["tick"] + 1
    assert [wire.receive()["tick"] for _ in range(10)] == list(range(first, first + 10))
    assert site.request("POST", "/step").json()["code"] == "clock_is_fixed"
    paused_at = site.call("PATCH", "", {"paused": True})["tick"]
    witness = new_site(clock="fixed", tick_rate=200)
    eventually(lambda: witness.get()["tick"] > 10)
    assert site.get()["tick"] == paused_at
    site.call("PATCH", "", {"paused": False})
    eventually(lambda: site.get()["tick"] > paused_at)


def test_an_idle_level_is_deleted_but_not_while_it_has_a_stream(server, new_site):
    def is_listed(site):
        return site.id in [level["id"] for level in server.http.get("/v1/levels?limit=1000").json()["items"]]

    watched = new_site()
    wire = watched.stream()
    watched.call("PATCH", "", {"idle_timeout": 0.05})
    alone = new_site(idle_timeout=0.2)
    eventually(lambda: not is_listed(alone))
    assert is_listed(watched)
    wire.socket.close()
    eventually(lambda: not is_listed(watched))


@pytest.mark.parametrize(
    "saved",
    [lambda text: text.encode(), lambda text: text.encode("utf-8-sig"), lambda text: text.replace("\n", "\r\n")],
)
@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain"])
def test_a_body_is_json_however_it_was_saved_or_labelled(new_site, saved, content_type):
    site = new_site()
    body = saved(json.dumps(ball("Zoë", (1, 2)), indent=2, ensure_ascii=False))
    assert site.request("POST", "/actors", content=body, headers={"Content-Type": content_type}).json()["id"] == "Zoë"


def test_a_whole_number_may_have_a_point_as_godot_writes_it(new_site):
    def with_points(document):
        return json.loads(json.dumps(document), parse_int=float)

    mesh = {"type": "mesh", "vertices": [[0, 0, 0], [1, 0, 0], [0, 0, 1]], "triangles": [[0, 1, 2]]}
    file = new_site([{"id": "floor", "position": [0, 0, 0], "colliders": [{"shape": mesh}]}], dimensions=3).get(
        "/export"
    )
    site = new_site(**with_points(file))
    assert site.get("/export") == file
    ray = {"type": "raycast", "origin": [0.25, 2, 0.25], "direction": [0, -1, 0], "groups": [0], "limit": 1}
    wire = site.stream(stay_every=2.0)
    wire.send(with_points({"type": "batch", "seq": 7, "commands": [{"op": "query", "query": ray}]}))
    reply = wire.receive()
    assert (repr(reply["seq"]), reply["results"][0]["hits"][0]["distance"]) == ("7", 2)
    for limit in (1.5, "1", True):
        assert site.request("POST", "/query", ray | {"limit": limit}).json()["errors"][0]["field"] == "limit"


def test_a_large_body_gives_what_a_small_one_would(new_site):
    side = 150
    vertices = [[x, 0.0, z] for x in range(side + 1) for z in range(side + 1)]
    corners = [x * (side + 1) + z for x in range(side) for z in range(side)]
    triangles = [[at, at + step, at + side + 2] for at in corners for step in (1, side + 1)]
    mesh = {"type": "mesh", "vertices": vertices, "triangles": triangles}
    floor = {"id": "floor", "position": [0, 0, 0], "colliders": [{"shape": mesh}]}
    site = new_site(dimensions=3)
    assert site.call("POST", "/actors", floor)["colliders"][0]["shape"] == mesh
    assert site.get("/export")["actors"][0]["colliders"][0]["shape"] == mesh
    ray = {"type": "raycast", "origin": [100.2, 3, 140.7], "direction": [0, -1, 0]}
    assert site.call("POST", "/query", ray)["hits"][0]["distance"] == 3
    raised = {"op": "spawn", "actor": {**floor, "id": "roof", "position": [0, 1, 0]}}
    assert site.stream(encoding="binary").run(raised, {"op": "query", "query": ray})[1]["hits"][0]["distance"] == 2
    vertices[-1][1] = "high"
    refused = site.request("POST", "/actors", floor).json()
    assert refused["errors"][0]["field"] == f"colliders[0].shape.vertices[{len(vertices) - 1}][1]"


def test_what_get_gave_can_be_added_again_as_a_copy(new_site):
    site = new_site([ball("hero", (1, 2), character={"step_height": 0.3}, max_speed=5, data={"hp": 3})])
    original = site.get("/actors/hero")
    copy = site.call("POST", "/actors", original | {"id": "twin"})
    assert copy.pop("handle") != original.pop("handle")
    assert copy["colliders"][0].pop("handle") != original["colliders"][0].pop("handle")
    assert copy == original | {"id": "twin"}


def test_one_request_steps_a_paused_level_and_leaves_its_clock_alone(new_site):
    site = new_site(clock="fixed", paused=True)
    assert site.step()["tick"] == 1
    assert [site.get()[name] for name in ("tick", "clock", "paused")] == [1, "fixed", True]
    site.call("PATCH", "", {"paused": False})
    assert site.request("POST", "/step").json()["code"] == "clock_is_fixed"
