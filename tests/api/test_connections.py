"""Accepting connections, and closing those that never send a request."""

import asyncio
import socket
import struct
import sys
from contextlib import ExitStack, asynccontextmanager

import pytest

from hitpoint_server.api.http.listener import Listener
from hitpoint_server.api.http.timeouts import RequestTimeouts
from tests.api.wire import eventually
from tests.serving import ServerProcess


@asynccontextmanager
async def listening():
    """Gives the port, and a queue of the transports that were accepted."""
    accepted = asyncio.Queue()

    class Noting(asyncio.Protocol):
        def connection_made(self, transport):
            accepted.put_nowait(transport)

    bound = socket.socket()
    bound.bind(("127.0.0.1", 0))
    listener = Listener(bound, RequestTimeouts(None, 10), lambda _: Noting())
    listener.start()
    try:
        yield bound.getsockname(), accepted
    finally:
        await listener.close()


async def test_an_accepted_socket_has_nagle_off():
    async with listening() as (address, accepted):
        with socket.create_connection(address):
            transport = await accepted.get()
            assert transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            transport.close()


async def test_accepting_goes_on_after_the_errors_that_resets_cause_on_windows(monkeypatch):
    loop = asyncio.get_running_loop()
    errors, accept = (
        [OSError(22, "The specified network name is no longer available"), ConnectionResetError()],
        loop.sock_accept,
    )

    async def failing(listener):
        if errors:
            raise errors.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", failing)
    async with listening() as (address, accepted):
        with socket.create_connection(address):
            (await asyncio.wait_for(accepted.get(), 30)).close()
    assert not errors


def test_clients_that_reset_their_connections_stop_nobody(server):
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    "sent", [b"", b"GET /healthz HT", b"POST /v1/levels HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_request_that_never_ends_is_timed_out(strict_server, sent):
    logged = strict_server.log.count("request_seconds")
    with socket.create_connection(("127.0.0.1", strict_server.port), timeout=30) as client:
        client.sendall(sent)
        assert client.recv(1) == b""
    eventually(lambda: strict_server.log.count("request_seconds") > logged)


def test_an_answer_says_how_long_its_connection_may_idle(server, strict_server):
    """A client that reuses a connection just as it is closed can't tell whether its request was applied."""
    for route in ("/healthz", "/v1/levels/nowhere"):
        hints = [it.http.get(route).headers["keep-alive"] for it in (server, strict_server)]
        assert hints == ["timeout=5", "timeout=2"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_more_silent_connections_than_open_files_leave_room_for_others():
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ServerProcess() as server, ExitStack() as silent:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (1024, 1024))
        for _ in range(1100):
            silent.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert server.http.get("/healthz").status_code == 200
        assert "timed out" in server.log
