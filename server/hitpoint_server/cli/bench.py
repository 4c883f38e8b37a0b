"""`hitpoint bench`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

import typer

from hitpoint_server.cli.demo import private_server

_MOST_ACTORS = 500_000
"""Any more, and their contacts would overload a pass."""


def bench(
    tick_rate: Annotated[int, typer.Option(min=1, max=240, help="Ticks a second.")] = 60,
    dimensions: Annotated[int, typer.Option(min=2, max=3, help="Of the level.")] = 2,
    most: Annotated[int, typer.Option(min=1, max=_MOST_ACTORS, help="The most actors to try.")] = 200_000,
) -> None:
    """Find how many moving actors one level holds on this machine, on a server of its own."""
    from hitpoint_server.cli.bench_trials import trials

    budget, held, trial = 1 / tick_rate, 0, None
    with _server_in_a_process() as url:
        typer.echo(f"Each tick moves every actor over a socket, and has {1e3 * budget:.1f} ms to get its events back.")
        typer.echo(f"{'actors':>9} {'contacts':>9} {'median, ms':>11} {'95%, ms':>9}")
        for trial in trials(url, dimensions, budget, most):
            figures = f"{trial.actors:9,} {trial.contacts:9,} {1e3 * trial.median:11.2f} {1e3 * trial.slow:9.2f}"
            typer.echo(figures if trial.fits else f"{figures}  too slow")
            held = trial.actors if trial.fits else held
    assert trial is not None
    scene = f"moving actors in one {dimensions}D level at {tick_rate} Hz"
    if not held:
        typer.echo(f"This machine didn't hold {trial.actors:,} {scene}. Is it busy with something else?")
    else:
        typer.echo(f"This machine holds {'at least ' if held == most else ''}{held:,} {scene}.")


@contextmanager
def _server_in_a_process() -> Iterator[str]:
    """In this one, it would share the interpreter with its own load."""
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,))
    process.start()
    theirs.close()
    try:
        try:
            url = ours.recv()
        except EOFError:
            typer.echo("The server didn't start.", err=True)
            raise typer.Exit(1) from None
        yield url
    finally:
        ours.close()
        process.join(2)
        process.kill()  # It may still be compiling.
        process.join()


def _serve(parent: Any) -> None:
    """Until the pipe closes, as it does however the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from hitpoint_server.api.server import tune_process

    with private_server() as url, suppress(EOFError, OSError):
        tune_process()
        parent.send(url)
        parent.recv()
