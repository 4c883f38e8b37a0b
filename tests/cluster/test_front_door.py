import re
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.api.wire import ZONE_AND_BALL, Site, Wire, ball, brief, move, pairs, spawn
from tests.cluster.rig import KEY, until
from tests.matching import matches
from tests.serving import ServerProcess


def test_levels_spread_over_both_nodes_and_streams_go_straight_there(rig):
    until(lambda: rig.sql("SELECT max(load) - min(load) < 0.03 FROM hitpoint_hosts") == [(True,)])
    sites = [Site(rig.door, ZONE_AND_BALL) for _ in range(24)]
    shares = Counter(site.stream_url.split("/")[2] for site in sites)
    assert shares.keys() == {node.name for node in rig.nodes}
    assert min(shares.values()) >= 6
    for node in rig.nodes:
        ports = {connection.laddr.port for connection in node.host_process().net_connections()}
        assert int(node.name.split(":")[1]) in ports
    assert brief(sites[0].stream().tick()) == [("enter", "P", "Z")]
    sites[0].close()
    assert {host["host"]: len(host["levels"]) for host in rig.status()["hosts"]} == shares - Counter(
        [sites[0].stream_url.split("/")[2]]
    )
    assert re.search(
        rf'{rig.node_of(sites[1].id).name} +serving[^:]*"{sites[1].id}"', rig.command("status", "--levels").stdout
    )


def test_a_new_level_avoids_the_busy_host(rig):
    busy, idle = rig.nodes
    crowd = [ball(f"b{n}", (n % 40, n // 40), velocity=[1, 0]) for n in range(1600)]
    rig.create_on(busy, actors=crowd, tick_rate=240, stored=False)
    for _ in range(2):
        rig.create_on(idle, clock="manual")
    loads = "SELECT load FROM hitpoint_hosts WHERE url = %s"
    until(lambda: rig.sql(loads, f"http://{busy.name}")[0][0] > rig.sql(loads, f"http://{idle.name}")[0][0] + 0.06)
    assert rig.node_of(Site(rig.door).id) is idle


LEVEL = "/v1/levels/" + quote("Zoë 勇者 100%?#", safe="")
MESH = {"type": "polyline", "points": [[n / 7, n % 2 / 3] for n in range(60_000)]}
TOUR = [
    ("POST", "/v1/levels", {"id": "Zoë 勇者 100%?#", "dimensions": 2, "clock": "manual", "actors": ZONE_AND_BALL}),
    ("POST", "/v1/levels", {"id": "Zoë 勇者 100%?#", "dimensions": 2}),
    ("POST", "/v1/levels", {"dimensions": 4}),
    ("POST", "/v1/levels", {"copy_of": "nothing"}),
    ("PATCH", LEVEL, {"tick_rate": 30}),
    ("GET", LEVEL, None),
    ("GET", "/v1/levels?limit=1", None),
    ("GET", "/v1/levels?limit=0", None),
    ("PUT", f"{LEVEL}/profiles/Wall", {"collides_with": ["Default"]}),
    ("PATCH", f"{LEVEL}/profiles", {"Wall": {"enabled": False}}),
    ("GET", f"{LEVEL}/profiles?limit=2", None),
    ("GET", f"{LEVEL}/profiles/Wall", None),
    ("DELETE", f"{LEVEL}/profiles/Wall", None),
    ("GET", f"{LEVEL}/groups", None),
    ("POST", f"{LEVEL}/actors", ball("Q", (6, 5))),
    ("PATCH", f"{LEVEL}/actors/Q", {"scale": 2}),
    ("PUT", f"{LEVEL}/actors/Q/colliders/hat", {"shape": {"type": "point"}}),
    ("PATCH", f"{LEVEL}/actors/Q/colliders/hat", {"offset": [0, 1]}),
    ("GET", f"{LEVEL}/actors/Q/colliders/hat", None),
    ("DELETE", f"{LEVEL}/actors/Q/colliders/hat", None),
    ("GET", f"{LEVEL}/actors/Q", None),
    ("GET", f"{LEVEL}/actors?group=Default", None),
    ("POST", f"{LEVEL}/step", None),
    ("GET", f"{LEVEL}/contacts", None),
    ("POST", f"{LEVEL}/query", {"type": "overlap", "actor": "P"}),
    ("POST", f"{LEVEL}/batch", {"commands": [move("P", 50, 50), {"op": "step"}]}),
    ("POST", f"{LEVEL}/tokens", {"role": "viewer"}),
    ("GET", f"{LEVEL}/players", None),
    ("DELETE", f"{LEVEL}/players/ann", None),
    ("GET", f"{LEVEL}/controller.wasm", None),
    ("PUT", f"{LEVEL}/subscriptions/rules", {}),
    ("GET", f"{LEVEL}/subscriptions", None),
    ("GET", f"{LEVEL}/subscriptions/rules", None),
    ("GET", f"{LEVEL}/subscriptions/rules/ticks?wait=0", None),
    ("DELETE", f"{LEVEL}/subscriptions/rules", None),
    ("DELETE", f"{LEVEL}/actors/Q", None),
    # Over a megabyte each way, which the door passes on as it comes.
    ("POST", f"{LEVEL}/actors", {"id": "M", "position": [0, 99], "colliders": [{"shape": MESH}]}),
    ("GET", f"{LEVEL}/export", None),
    ("PUT", LEVEL, None),
    ("GET", "/v1/levels/a%00b", None),
    ("GET", "/nowhere", None),
    ("DELETE", LEVEL, None),
    ("GET", LEVEL, None),
    ("GET", "/healthz", None),
    ("GET", "/readyz", None),
    ("GET", "/openapi.json", None),
    ("GET", "/viewer", None),
    ("GET", "/viewer/", None),
]


def test_every_route_answers_as_a_lone_server_does(rig):
    def seen(http, method, path, body, **options):
        answer = http.request(method, path, json=body, **options)
        text = re.sub(r'"(stream_url|token|epoch|expires_at|tick_seconds)":[^,}]+', "", answer.text)
        return answer.status_code, answer.headers.get("content-type"), answer.headers.get("location"), text

    with ServerProcess(api_key=KEY, store=rig.postgres.new_database()) as lone:
        for request in TOUR:
            assert seen(rig.http, *request) == seen(lone.http, *request), request[:2]
        for path in ("/v1/levels", "/v1/levels/any", "/metrics"):
            wrong = {"headers": {"Authorization": "Bearer wrong"}}
            assert seen(rig.http, "GET", path, None, **wrong) == seen(lone.http, "GET", path, None, **wrong)
        routes = lone.http.get("/openapi.json").json()["paths"]
        has_ray = ["_raylet" in Path(f"/proc/{server.process.pid}/maps").read_text() for server in (lone, rig.door)]
        assert has_ray == [False, True]
    for route, methods in routes.items():
        pattern = re.sub(r"\{\w+\}", "[^/]+", route) + r"(\?.*)?"
        toured = {method.lower() for method, path, _ in TOUR if re.fullmatch(pattern, path)}
        assert route == "/metrics" or toured >= methods.keys(), route


def test_the_list_of_levels_is_paged_across_hosts(rig):
    ids = [rig.create_on(rig.nodes[n % 3 % 2], id=f"level {n:02}", stored=n < 4) for n in range(11)]
    pages = [rig.http.get("/v1/levels?limit=4").json()]
    while pages[-1]["next"]:
        pages.append(rig.http.get("/v1/levels", params={"limit": 4, "cursor": pages[-1]["next"]}).json())
    assert [[level["id"] for level in page["items"]] for page in pages] == [ids[:4], ids[4:8], ids[8:]]


def test_metrics_name_their_hosts(rig):
    rig.create_on(rig.nodes[0])
    families = {family.name: family for family in text_string_to_metric_families(rig.http.get("/metrics").text)}
    counts = {sample.labels["host"]: sample.value for sample in families["hitpoint_levels"].samples}
    assert counts == {rig.nodes[0].name: 1, rig.nodes[1].name: 0}


@pytest.mark.parametrize("stored", [True, False])
def test_an_id_is_taken_on_every_host_until_its_level_is_deleted(rig, stored):
    first, second = rig.nodes
    rig.create_on(first, id="arena", stored=stored)
    with pytest.raises(httpx.HTTPStatusError, match="409"):
        rig.create_on(second, id="arena")
    rig.http.delete("/v1/levels/arena").raise_for_status()
    with pytest.raises(httpx.HTTPStatusError, match="422"):
        rig.create_on(first, id="arena", actors=[ball("a", (0, 0), channel="Nothing")])
    assert rig.node_of(rig.create_on(second, id="arena")) is second


def test_a_token_holds_on_any_host_and_at_the_door(rig):
    site = Site(rig.door, [ball("hero", (0, 0), owner="ann")])
    headers = {"Authorization": f"Bearer {(token := site.token('viewer'))}"}
    for address in (*(node.name for node in rig.nodes), f"127.0.0.1:{rig.door.port}"):
        assert rig.http.get(f"http://{address}{site.path}/actors/hero", headers=headers).json()["owner"] == "ann"
        assert rig.http.delete(f"http://{address}{site.path}", headers=headers).status_code == 403
        site.wires.append(wire := Wire(f"ws://{address}{site.path}/stream").greet(token=token))
        assert wire.welcome["type"] == "welcome"
    site.close()
    assert rig.http.get(site.path, headers=headers).json()["code"] == "invalid_token"


def test_copy_of_reaches_a_level_on_another_host(rig):
    original = rig.create_on(rig.nodes[0], id="the original", actors=ZONE_AND_BALL, clock="manual", tick_rate=20)
    rig.http.post(f"/v1/levels/{original}/batch", json={"commands": [move("P", 6, 6), spawn(ball("S", (1, 1)))]})
    near, far = (rig.create_on(node, copy_of=original, actors=[ball("Q", (9, 9))]) for node in rig.nodes)
    file = rig.http.get(f"/v1/levels/{far}/export").json()
    assert matches({"tick_rate": 20, "actors": [{}, {"position": [6, 6]}, {"id": "S"}, {"id": "Q"}]}, file, within=0)
    assert file == rig.http.get(f"/v1/levels/{near}/export").json()


def test_a_restart_of_the_front_door_drops_no_stream(rig):
    site = Site(rig.door, ZONE_AND_BALL)
    wire, hosts = site.stream(), rig.sql("SELECT key FROM hitpoint_hosts ORDER BY key")
    wire.tick()
    rig.door.kill()
    assert brief(wire.tick(move("P", 50, 50))) == [("exit", "P", "Z", "separated")]
    rig.door.start()
    with rig.another_door() as second:
        assert brief(wire.tick(move("P", 5, 5))) == [("enter", "P", "Z")]
        assert pairs(second.http.get(f"{site.path}/contacts").json()["items"]) == [("P", "Z")]
        assert second.stop() == 0
    assert site.get()["tick"] == 3
    assert rig.sql("SELECT key FROM hitpoint_hosts ORDER BY key") == hosts
    site.close()
