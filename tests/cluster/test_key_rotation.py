import httpx

from tests.api.wire import Site
from tests.cluster.rig import KEY, checked_rig, until


def status_at(url, key):
    try:
        return httpx.get(url, headers={"Authorization": f"Bearer {key}"}, trust_env=False).status_code
    except httpx.TransportError:
        return None


def test_once_the_door_restarts_with_a_new_key_no_host_takes_the_old_one():
    with checked_rig() as rig:
        rig.add_node(cores=1)
        until(rig.hosts, 900)
        path = Site(rig.door).path
        rig.door.stop()
        rig.door.settings["api_key"] = "a-new-key"
        rig.door.start()
        until(lambda: status_at(rig.door.url + path, "a-new-key") == 200)
        urls = [rig.door.url, *(f"http://{host}" for host in rig.hosts())]
        assert {status_at(url + path, KEY) for url in urls} - {None} == {401}
