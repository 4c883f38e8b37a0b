"""The way from a lone server to a cluster, on one machine and with no key."""

from unittest.mock import patch

import pytest

from tests.api.wire import ZONE_AND_BALL, Wire, brief
from tests.cluster.rig import checked_rig, until
from tests.serving import ServerProcess


@pytest.fixture(scope="module")
def bare():
    with checked_rig(api_key="") as rig:
        yield rig


def test_a_cluster_takes_over_a_lone_servers_levels_with_a_host_on_each_core(bare):
    bare.door.stop()
    with ServerProcess(store=bare.store) as lone:
        arena = {"id": "arena", "dimensions": 2, "clock": "manual", "actors": ZONE_AND_BALL}
        lone.http.post("/v1/levels", json=arena).raise_for_status()
    bare.door.start()
    assert bare.http.get("/readyz").json()["code"] == "no_host"
    assert bare.status() == {"hosts": [], "moving": ["arena"]}
    with patch.dict("os.environ", HITPOINT_HOST_PORT="8801"):
        bare.add_node(cores=2)
    until(lambda: bare.hosts() == {"127.0.0.1:8801", "127.0.0.1:8802"})
    wire = Wire(bare.http.get("/v1/levels/arena").json()["stream_url"]).greet()
    assert brief(wire.tick()) == [("enter", "P", "Z")]
    wire.socket.close()


def test_with_no_key_a_foreign_page_is_refused(bare):
    assert bare.http.get("/v1/levels", headers={"Origin": "https://games.example"}).json()["code"] == "foreign_origin"


def test_a_lone_server_is_kept_off_a_clusters_store(bare):
    with pytest.raises(RuntimeError, match="another Hitpoint server is using it"):
        ServerProcess(store=bare.store)


def test_a_cluster_asks_for_postgresql(bare, tmp_path):
    with pytest.raises(RuntimeError, match="A cluster's store is PostgreSQL"):
        ServerProcess(*bare.door.arguments[:2], store=f"sqlite:///{tmp_path}/levels.db")


def test_a_door_with_the_wrong_token_for_ray_says_so(bare):
    with patch.dict("os.environ", RAY_AUTH_TOKEN="mistyped"), pytest.raises(RuntimeError) as refusal:
        bare.another_door()
    assert refusal.match(r"(?is)Can't join the Ray cluster.*token")
    assert "Traceback" not in str(refusal.value)
