import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.serving import ServerProcess


def pytest_xdist_setupnodes():
    """Fills the kernel cache first, or each worker would compile everything for itself."""
    program = "import hitpoint_server.api.server, hitpoint_server.compiled.kernels as k; k.compile_kernels()"
    subprocess.run([sys.executable, "-c", program], check=True)


def pytest_sessionstart():
    """A shell's background job ignores SIGINT, and so would the processes that tests start and then interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def start_server():
    """Starts a server with the given settings, which lasts until the tests end. Each start takes about two seconds."""
    servers = []
    with ExitStack() as running:

        def start(**settings):
            servers.append(running.enter_context(ServerProcess(**settings)))
            return servers[-1]

        yield start
        failures = [line for server in servers for line in server.log.splitlines() if '"exception"' in line]
    assert not failures, "a server logged an exception"


@pytest.fixture(scope="session")
def server(start_server):
    """One server with no key and default limits, shared by all tests. Give your levels ids of their own."""
    return start_server()
