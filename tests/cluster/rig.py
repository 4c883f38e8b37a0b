"""A real cluster on loopback: PostgreSQL, a Ray head, worker nodes of one core each, and a front door."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from unittest.mock import patch
from urllib.parse import quote

import httpx
import psycopg
from platformdirs import user_cache_path

from tests.postgres import Postgres
from tests.serving import ServerProcess, environment, http_client

KEY = "a-key-for-the-cluster"


def until(look, seconds=120):
    """Gives the first thing that is true."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"it didn't happen within {seconds} s"
        time.sleep(0.05)
    return found


@contextmanager
def checked_rig(**settings):
    # Longer than the default, so that a busy machine isn't taken for a dead one.
    with Rig(**{"lease_seconds": 6, **settings}) as rig:
        yield rig
        rig.check_log()


class _UsageSink(BaseHTTPRequestHandler):
    def do_POST(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def _ray_kept_in():
    """With usage statistics off, Ray would still probe cloud addresses, post a report, and look for a route out."""
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise RuntimeError("Ray is started only where there is nothing but loopback: run `make test-cluster`")
    # Ray's sockets go in this folder, and a socket's path has to be short.
    with (
        tempfile.TemporaryDirectory(prefix="ray", dir="/tmp") as home,
        HTTPServer(("127.0.0.1", 0), _UsageSink) as sink,
    ):
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        threading.Thread(target=sink.serve_forever, daemon=True).start()
        variables = {"HITPOINT_CACHE_DIR": str(user_cache_path("hitpoint"))} | environment()
        variables |= {
            "HOME": home,
            "RAY_TMPDIR": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": f"http://127.0.0.1:{sink.server_port}",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "RAY_worker_niceness": "0",
        }
        try:
            with patch.dict(os.environ, variables, clear=True):
                yield Path(home)
        finally:
            sink.shutdown()


def _is_ready(http):
    with suppress(httpx.TransportError):
        return http.get("/readyz").is_success
    return False


def _family(pid):
    import psutil  # Importing Ray has put its own copy on the path.

    return [root := psutil.Process(pid), *root.children(recursive=True)]


class Node:
    """One worker node, and its host."""

    def __init__(self, ray_node):
        self._roots = [info.process.pid for infos in ray_node.all_processes.values() for info in infos]
        self.name = None

    def processes(self):
        return [process for pid in self._roots for process in _family(pid)]

    def host_process(self):
        return next(process for process in self.processes() if "HostActor" in " ".join(process.cmdline()))

    def signal(self, number):
        for pid in [process.pid for process in self.processes()]:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    @contextmanager
    def frozen(self):
        self.signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.signal(signal.SIGCONT)


class Rig(ExitStack):
    """Keyword arguments are the front door's settings. It has no workers until `fill`."""

    def __init__(self, **settings):
        super().__init__()
        self.nodes, self._settings = [], {"api_key": KEY, **settings}

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.close()
            raise
        return self

    def _start(self):
        self._home = self.enter_context(_ray_kept_in())
        from ray.cluster_utils import Cluster

        self.postgres = self.enter_context(Postgres())
        self.store = self.postgres.new_database()
        self._ray = Cluster(initialize_head=True, head_node_args={"num_cpus": 0, "include_dashboard": False})
        self.callback(self._ray.shutdown)
        self.callback(lambda: [node.signal(signal.SIGKILL) for node in self.nodes])
        self.door = self.enter_context(self.another_door())
        self.http = self.door.http

    def another_door(self):
        return ServerProcess("--cluster", self._ray.address, "--store", self.store, **self._settings)

    def fill(self):
        """Nodes join one at a time, while the door runs, until there are two."""
        until(lambda: self.hosts() == {node.name for node in self.nodes})
        while len(self.nodes) < 2:
            before, node = self.hosts(), self.add_node(cores=1)
            (node.name,) = until(lambda before=before: self.hosts() - before, 900)  # It may have to compile.
        for node in self.nodes:  # A host takes a moment to get over the last test's fault.
            with self.direct(node) as http:
                until(lambda http=http: _is_ready(http))

    def add_node(self, cores):
        self.nodes.append(node := Node(self._ray.add_node(wait=False, num_cpus=cores)))
        return node

    def kill(self, node):
        node.signal(signal.SIGKILL)
        self.nodes.remove(node)

    def check_log(self):
        for line in self.log.splitlines():
            assert '"exception"' not in line, json.loads(line)["exception"]

    def hosts(self):
        self.check_log()  # Or a host that can't start would be waited for.
        return {url.removeprefix("http://") for (url,) in self.sql("SELECT url FROM hitpoint_hosts")}

    def sql(self, statement, *values):
        with psycopg.connect(self.store) as connection:
            return connection.execute(statement, values).fetchall()

    def database_processes(self):
        ((pid_file,),) = self.sql("SELECT pg_read_file('postmaster.pid')")
        return _family(int(pid_file.split()[0]))

    def node_of(self, level_id):
        query = "SELECT url FROM hitpoint_places JOIN hitpoint_hosts ON host = key WHERE level = %s"
        found = self.sql(query, level_id)
        return next((node for node in self.nodes if [(f"http://{node.name}",)] == found), None)

    def create_on(self, node, **spec):
        """Gives the id of a new level on that node."""
        with self.direct(node) as http:
            return http.post("/v1/levels", json={"dimensions": 2, **spec}).raise_for_status().json()["id"]

    def direct(self, node):
        return http_client(f"http://{node.name}", headers=self.http.headers)

    def clear(self):
        for level in self.http.get("/v1/levels?limit=1000").raise_for_status().json()["items"]:
            self.http.delete(f"/v1/levels/{quote(level['id'], safe='')}")

    def command(self, *arguments):
        command = [sys.executable, "-m", "hitpoint_server", "cluster", *arguments]
        return subprocess.run(command, env=environment(store=self.store), capture_output=True, text=True)

    def status(self):
        return json.loads(self.command("status", "--json").stdout)

    @property
    def log(self):
        """The front door's and every host's."""
        texts = [self.door.log]
        for file in self._home.glob("ray/session_latest/logs/worker-*.err"):
            with suppress(FileNotFoundError):  # Ray moves a dead worker's log away.
                texts.append(file.read_text())
        return "".join(texts)
