"""All that is asked of Ray: one host on each core of each node, started again when it dies."""

import logging
import os
import threading
import time
from collections.abc import Callable
from hashlib import sha256
from typing import Any

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from hitpoint_server.api.logs import log_to_stderr
from hitpoint_server.api.server import tune_process
from hitpoint_server.api.settings import Settings
from hitpoint_server.cluster.host import HostServer
from hitpoint_server.compiled import compile_kernels

_log = logging.getLogger("hitpoint.cluster")

_LOOK_SECONDS = 1.0
_STOP_SECONDS = 10.0
_OF_A_NODE = ("host_url", "host_port", "recordings")
"""Settings for which a node's own variable wins over the front door's."""


class HostActor:
    """Requests and streams come to its own port, and never through Ray."""

    def __init__(self, given: dict[str, Any]) -> None:
        self._started: list[HostServer] = []
        arguments = given, ray.util.get_node_ip_address(), self._started.append
        self._thread = threading.Thread(target=_serve, args=arguments, name="hitpoint-host")
        self._thread.start()

    def stop(self) -> None:
        """Saves its levels, as on SIGTERM. The call ends when the process does."""
        for server in self._started:
            server.should_exit = True
            self._thread.join()


def _serve(given: dict[str, Any], node_address: str, on_start: Callable[[HostServer], None]) -> None:
    try:
        own = [name for name in _OF_A_NODE if os.environ.get(f"HITPOINT_{name.upper()}")]
        shared = {name: value for name, value in given.items() if name not in own}
        shared["host"] = node_address if given.get("api_key") else "127.0.0.1"
        settings = Settings(**shared)
        log_to_stderr(settings.log_level)
        compile_kernels()
        on_start(server := HostServer(settings))
        tune_process()
        server.run()
    except Exception:
        _log.exception("the host has failed")
        time.sleep(_LOOK_SECONDS)
    finally:
        os._exit(1)  # So that Ray starts a new one.


def connect(address: str) -> None:
    """This machine has to be one of the cluster's nodes."""
    ray.init(address, namespace="hitpoint", log_to_driver=False, logging_level=logging.ERROR)


def keep_nodes_staffed(settings: Settings) -> None:
    """Never returns. Hosts have names and outlive the door that asked for them, so any number of doors can do this."""
    given = settings.model_dump(exclude_unset=True, exclude={"public_url"})
    actor: Any = ray.remote(HostActor)
    key = settings.api_key.get_secret_value() if settings.api_key else ""
    key_tag, has_old_hosts = sha256(f"host {key}".encode()).hexdigest()[:16], True
    seen: set[str] = set()
    while True:
        try:
            if has_old_hosts:
                _end_hosts_with_another_key(key_tag)
                has_old_hosts = False
            for node in ray.nodes():
                if node["Alive"] and node["NodeID"] not in seen:
                    _staff(node, actor, given, key_tag)
                    seen.add(node["NodeID"])
        except Exception:
            _log.exception("Ray couldn't be asked for hosts")
        time.sleep(_LOOK_SECONDS)


def _end_hosts_with_another_key(key_tag: str) -> None:
    """Ray restarts a host with the settings that it was first given, so only a new host is sure to have a new key."""
    names = [name for name in ray.util.list_named_actors() if name.startswith("host-") and not name.endswith(key_tag)]
    hosts: list[Any] = list(map(ray.get_actor, names))
    stopping = [host.stop.remote() for host in hosts if hasattr(host, "stop")]
    if stopping:
        ray.wait(stopping, num_returns=len(stopping), timeout=_STOP_SECONDS)
    for host in hosts:
        ray.kill(host)
    if hosts:
        _log.warning("hosts that had another API key have been ended", extra={"hosts": len(hosts)})


def _staff(node: dict[str, Any], actor: Any, given: dict[str, Any], key_tag: str) -> None:
    address, cores = node["NodeManagerAddress"], int(node["Resources"].get("CPU", 0))
    if not given.get("api_key") and address != ray.util.get_node_ip_address():
        _log.error("with no HITPOINT_API_KEY, hosts run only on this machine", extra={"node": address})
        return
    for core in range(cores):
        actor.options(
            name=f"host-{node['NodeID']}-{core}-{key_tag}",
            get_if_exists=True,
            lifetime="detached",
            num_cpus=1,
            max_restarts=-1,
            scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=False),
        ).remote(given)
    _log.info("node found", extra={"node": address, "hosts": cores})
