"""`hitpoint demo`."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Annotated, Any

import typer


def demo(
    watch: Annotated[bool, typer.Option("--watch", help="Keep two scenes running, to see in the viewer.")] = False,
) -> None:
    """Play a short scene on a server of its own, and print its events."""
    if watch:
        _keep_playing()
        return
    from hitpoint_server.cli.demo_scene import play

    with private_server() as url:
        typer.echo(f"A server is running at {url}, for this demo only.")
        play(url, typer.echo)
    typer.echo("That is all. `hitpoint serve` starts a server for your game.")


def _keep_playing() -> None:
    import asyncio

    from hitpoint_server.cli.showcase import keep_playing

    with suppress(KeyboardInterrupt), private_server() as url:
        typer.echo(f"Open {url}/viewer to watch. Ctrl-C stops it.")
        asyncio.run(keep_playing(url))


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
