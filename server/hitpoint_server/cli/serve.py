"""`hitpoint serve`."""

import gc
import signal
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer


def serve(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Maps or level files to start with.")
    ] = None,
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 takes any free port.", show_default="8700")] = None,
    store: Annotated[
        str | None,
        typer.Option(help="sqlite:///PATH, postgresql://... or memory.", show_default="SQLite, in your data folder"),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Let a FILE replace the stored level of its id.")] = False,
) -> None:
    """Start the server.

    Each flag is also a variable, such as HITPOINT_PORT. With no HITPOINT_API_KEY, it serves loopback only.
    """
    from pydantic import ValidationError

    from hitpoint_server.api.logs import log_to_stderr
    from hitpoint_server.api.settings import Settings

    flags: dict[str, Any] = {"host": host, "port": port, "store": store}
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        _fail("\n".join(_in_words(fault, flags) for fault in error.errors(include_input=False)))
    log_to_stderr(settings.log_level)
    gc.disable()  # Starting makes many objects and little garbage.
    from hitpoint_server.api.server import Server, tune_process
    from hitpoint_server.cli.compiling import load_kernels
    from hitpoint_server.cli.preload import Preload
    from hitpoint_server.maps import MapError
    from hitpoint_server.runtime.keeping import StoreRefused
    from hitpoint_server.runtime.registry import Registry

    try:
        preload = Preload(files or [], settings, replace=replace)
    except MapError as error:
        _fail(str(error))
    refusals: list[str] = []

    async def prepare(registry: Registry) -> None:
        try:
            await preload.create_levels(registry)
        except MapError as error:  # Raised from here, it would be logged as a crash.
            refusals.append(str(error))
            server.should_exit = True

    try:
        server = Server(settings, lambda url: typer.echo(f"Hitpoint is ready at {url} (docs at {url}/docs)"), prepare)
    except StoreRefused as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Can't listen on {settings.host}, port {settings.port}: {error.strerror}. Try another --host or --port.")
    load_kernels()
    tune_process()
    # Once it has stopped, uvicorn raises the signal again, which would make a clean stop look like a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run()
    if refusals:
        _fail(refusals[0])


def _in_words(fault: Mapping[str, Any], flags: Mapping[str, Any]) -> str:
    message = str(fault["msg"]).removeprefix("Value error, ")
    if not fault["loc"]:
        return message
    name = fault["loc"][0]
    return f"HITPOINT_{name.upper()}: {message}" if flags.get(name) is None else f"--{name}: {message}"


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)
