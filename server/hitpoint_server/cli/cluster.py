"""`hitpoint cluster status` and `hitpoint cluster drain`. They need the database, and nothing of Ray."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from hitpoint_server.cluster.directory import Host

cluster = typer.Typer(no_args_is_help=True, help="Look at a cluster, or empty one of its hosts.")

StoreOption = Annotated[str, typer.Option(envvar="HITPOINT_STORE", help="The cluster's postgresql://... address.")]


@cluster.command()
def status(
    store: StoreOption,
    levels: Annotated[bool, typer.Option("--levels", help="List each level with its host.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print all of it as JSON.")] = False,
) -> None:
    """Show the hosts, their levels and their load."""
    from hitpoint_protocol.errors import quoted
    from hitpoint_server.cluster import directory

    with _connected(store) as connection:
        hosts, owned = directory.list_hosts(connection), defaultdict(list)
        for level_id, key in sorted(directory.list_places(connection)):
            owned[key].append(level_id)
    if as_json:
        rows = [
            {"host": host.name, "url": host.public_url, "state": _state(host, len(owned[host.key]))}
            | {"levels": owned[host.key], "streams": host.streams, "load": round(host.load, 3)}
            for host in hosts
        ]
        typer.echo(json.dumps({"hosts": rows, "moving": owned[None]}))
        return
    typer.echo(f"{'host':<22}{'state':<10}{'levels':>7}{'streams':>9}{'load':>7}")
    for host in hosts:
        count = len(owned[host.key])
        typer.echo(f"{host.name:<22}{_state(host, count):<10}{count:>7}{host.streams:>9}{host.load:>7.0%}")
        for level_id in owned[host.key] if levels else ():
            typer.echo(f"  {quoted(level_id)}")
    if owned[None]:
        typer.echo(f"Waiting for a host: {', '.join(map(quoted, owned[None])) if levels else len(owned[None])}")


@cluster.command()
def drain(
    host: Annotated[
        str, typer.Argument(metavar="HOST", help="As `status` shows it, or only the IP address for all of a node's.")
    ],
    store: StoreOption,
    undo: Annotated[bool, typer.Option("--undo", help="Let it take levels again.")] = False,
    timeout: Annotated[float, typer.Option(min=0, help="Seconds to wait until it is empty.")] = 300,
) -> None:
    """Move a host's levels to the others, with their live actors, and give it no new ones."""
    from hitpoint_server.cluster import directory

    with _connected(store) as connection:
        hosts = directory.list_hosts(connection)
        keys = {found.key for found in hosts if host in (found.name, found.name.rpartition(":")[0])}
        if not keys:
            _fail(f"There is no host {host}. The cluster has: {', '.join(found.name for found in hosts) or 'none'}.")
        if not undo and not any(found.is_live and not found.draining and found.key not in keys for found in hosts):
            _fail(f"No other host could take the levels of {host}. Add a node first.")
        directory.set_draining(connection, keys, not undo)
        typer.echo(f"{host} takes levels again." if undo else _await_drain(connection, host, keys, timeout))


def _await_drain(connection: "Connection", name: str, keys: set[str], timeout: float) -> str:
    from hitpoint_server.cluster import directory
    from hitpoint_server.cluster.lease import RENEW_SECONDS

    deadline = time.monotonic() + timeout
    while True:
        time.sleep(2 * RENEW_SECONDS)  # The first wait also lets it hear that it is to take no more.
        owners = Counter(key for _, key in directory.list_places(connection))
        if not all(directory.is_enlisted(connection, key) for key in keys):
            _fail(f"{name} was lost during the drain. Its stored levels fail over, without their live actors.")
        if not (left := sum(owners[key] for key in (*keys, None))):
            return f"{name} is drained, and can be stopped."
        if time.monotonic() > deadline:
            _fail(f"After {timeout:g} s, {left} levels are yet to reach another host. The drain goes on.")


def _state(host: "Host", levels: int) -> str:
    return "silent" if not host.is_live else "serving" if not host.draining else "draining" if levels else "drained"


@contextmanager
def _connected(store: str) -> Iterator["Connection"]:
    from sqlalchemy.exc import SQLAlchemyError

    from hitpoint_server.cluster.directory import open_directory
    from hitpoint_server.runtime.persistence.store import StoreRefused
    from hitpoint_server.storage.databases import cause_of

    try:
        with closing(open_directory(store)) as database, database.engine.connect() as connection:
            yield connection
    except StoreRefused as error:
        _fail(str(error))
    except SQLAlchemyError as error:
        _fail(f"The database has failed: {cause_of(error)}.")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(2)
