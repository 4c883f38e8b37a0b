import signal
import subprocess
import sys
import textwrap

import pytest

from hitpoint_server.api.settings import Settings
from tests.api.wire import Site
from tests.serving import ServerProcess, environment


def refusal(*flags, **settings):
    command = [sys.executable, "-m", "hitpoint_server", "serve", *flags]
    ended = subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert "Traceback" not in ended.stderr
    return ended.stderr


@pytest.mark.parametrize("how", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.long)])
def test_a_signal_stops_the_server_cleanly_and_tells_its_streams(how):
    with ServerProcess(public_url="https://games.example/hitpoint/") as server:
        assert server.http.get("/readyz").status_code == server.http.get("/healthz").status_code == 200
        site = Site(server, id="arena", clock="fixed")
        assert site.stream_url == "wss://games.example/hitpoint/v1/levels/arena/stream"
        site.stream_url = f"ws://127.0.0.1:{server.port}{site.path}/stream"
        wire = site.stream(every_tick=True)
        assert server.stop(how) == 0
        assert wire.last_words()[1] == 1012
        assert "error" not in server.log


def test_with_no_key_it_refuses_to_listen_beyond_loopback():
    for host in ("0.0.0.0", "::", "", "localhost.example"):
        with pytest.raises(ValueError, match="HITPOINT_API_KEY"):
            Settings(host=host, api_key=None)


def test_a_bad_setting_is_named_and_the_key_is_not_shown():
    said = refusal("--port", "70000", max_levels="many", api_key="my secret")
    assert ("--port" in said, "HITPOINT_MAX_LEVELS" in said, "HITPOINT_API_KEY" in said) == (True, True, True)
    assert "my secret" not in said


def test_a_taken_port_is_reported(server):
    assert f"port {server.port}" in refusal(port=server.port, store="memory")


@pytest.mark.long
def test_only_the_first_start_compiles_and_it_says_so(tmp_path):
    with ServerProcess(cache_dir=tmp_path) as server:
        first = server.log
        server.restart()
        assert ("Compiling" in first, "Compiled" in first, server.log) == (True, True, first)


def test_every_kernel_is_defined_before_the_start_loads_them():
    """One in a module that a request imported later would be compiled during that request."""
    script = """
        import importlib, pkgutil
        import hitpoint_server.api.server
        from hitpoint_server.compiled.kernels import _entries
        at_start = len(_entries)
        for package in (hitpoint_server.geometry, hitpoint_server.collision, hitpoint_server.level):
            for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
                importlib.import_module(module.name)
        assert 0 < at_start == len(_entries), [entry.symbol for entry in _entries[at_start:]]
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(script)], check=True)
