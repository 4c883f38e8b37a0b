"""`hitpoint demo`."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

import typer


def demo() -> None:
    """Play a short scene on a server of its own, and print its events."""
    from hitpoint_server.cli.demo_scene import play

    with private_server() as url:
        typer.echo(f"A server is running at {url}, for this demo only.")
        play(url, typer.echo)
    typer.echo("That is all. `hitpoint serve` starts a server for your game.")


@contextmanager
def private_server() -> Iterator[str]:
    """Serves on a free loopback port from a thread, and gives the address. It reads no setting and keeps nothing."""
    from hitpoint_server.api.server import Server
    from hitpoint_server.api.settings import Settings
    from hitpoint_server.cli.compiling import load_kernels

    ready: Future[Any] = Future()
    server = Server(Settings.model_construct(port=0, store="memory"), ready.set_result)
    load_kernels()
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(server.run)
        try:
            # If it ends before it is ready, this raises the reason.
            yield wait([ready, running], return_when=FIRST_COMPLETED).done.pop().result()
        finally:
            server.should_exit = True
