"""`hitpoint serve`."""

import gc
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

if TYPE_CHECKING:
    from hitpoint_server.api.server import Server
    from hitpoint_server.api.settings import Settings


def serve(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE", help="Maps or level files to start with.")
    ] = None,
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 takes any free port.", show_default="8700")] = None,
    store: Annotated[
        str | None,
        typer.Option(help="sqlite:///PATH, postgresql://... or memory.", show_default="SQLite, in your data folder"),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="RAY_ADDRESS", help="Be a front door, and run levels on this Ray cluster.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Load each FILE, even if its stored level has changes.")
    ] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Serve each stored level, even if its FILE was edited.")] = False,
) -> None:
    """Start the server.

    Each flag but --replace and --keep is also a variable, such as HITPOINT_PORT.
    With no HITPOINT_API_KEY, it serves loopback only.
    """
    from pydantic import ValidationError

    from hitpoint_server.api.logs import log_to_stderr
    from hitpoint_server.api.settings import Settings

    flags: dict[str, Any] = {"host": host, "port": port, "store": store, "cluster": cluster}
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        _fail("\n".join(_in_words(fault, flags) for fault in error.errors(include_input=False)))
    log_to_stderr(settings.log_level)
    if settings.cluster is not None:
        if files:
            _fail("A front door takes no files. Once it runs, load each with `hitpoint import FILE --level ID`.")
        _serve_front_door(settings, settings.cluster)
        return
    gc.disable()  # Starting makes many objects and little garbage.
    from hitpoint_server.api.server import Server
    from hitpoint_server.cli.compiling import load_kernels
    from hitpoint_server.cli.preload import Preload, fingerprint_folder
    from hitpoint_server.maps import MapError
    from hitpoint_server.runtime.registry import Registry

    try:
        preload = Preload(files or [], settings, replace=replace, keep=keep, folder=fingerprint_folder(settings.store))
    except MapError as error:
        _fail(str(error))
    refusals: list[str] = []

    async def prepare(registry: Registry) -> None:
        try:
            await preload.create_levels(registry)
        except MapError as error:  # Raised from here, it would be logged as a crash.
            refusals.append(str(error))
            server.should_exit = True

    with _opening(settings):
        server = Server(settings, _announce, prepare)
    load_kernels()
    _run(server)
    if refusals:
        _fail(refusals[0])


def _serve_front_door(settings: "Settings", address: str) -> None:
    if find_spec("ray") is None:
        _fail('A cluster needs an extra: in a clone, run pip install ".[cluster]"')
    from hitpoint_server.cluster import nodes
    from hitpoint_server.cluster.door import DoorServer

    with _opening(settings):
        server = DoorServer(settings, _announce)
    try:
        nodes.connect(address)
    except (OSError, ValueError, RuntimeError) as error:
        _fail(f"Can't join the Ray cluster at {address}; is this machine one of its nodes? Ray says: {error}")
    threading.Thread(target=nodes.keep_nodes_staffed, args=(settings,), daemon=True).start()
    _run(server)


@contextmanager
def _opening(settings: "Settings") -> Iterator[None]:
    from hitpoint_server.runtime.persistence.store import StoreRefused

    try:
        yield
    except StoreRefused as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Can't listen on {settings.host}, port {settings.port}: {error.strerror}. Try another --host or --port.")


def _announce(url: str) -> None:
    typer.echo(f"Hitpoint is ready at {url} (docs at {url}/docs, viewer at {url}/viewer)")


def _run(server: "Server") -> None:
    from hitpoint_server.api.server import tune_process

    tune_process()
    # Once it has stopped, uvicorn raises the signal again, which would make a clean stop look like a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run()


def _in_words(fault: Mapping[str, Any], flags: Mapping[str, Any]) -> str:
    message = str(fault["msg"]).removeprefix("Value error, ")
    if not fault["loc"]:
        return message
    name = fault["loc"][0]
    return f"HITPOINT_{name.upper()}: {message}" if flags.get(name) is None else f"--{name}: {message}"


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)
