"""The `hitpoint` command. Each subcommand is a module that imports what is heavy only when it runs."""

from typing import Annotated

import typer

from hitpoint_server.cli.bench import bench
from hitpoint_server.cli.cluster import cluster
from hitpoint_server.cli.demo import demo
from hitpoint_server.cli.import_map import import_command
from hitpoint_server.cli.replay import replay
from hitpoint_server.cli.serve import serve

# A traceback's local variables could hold the API key.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(demo)
app.command("import")(import_command)
app.command()(replay)
app.command()(bench)
app.add_typer(cluster, name="cluster")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"Hitpoint {version('hitpoint')}")
        raise typer.Exit


@app.callback()
def hitpoint(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """An authoritative collision server for multiplayer games."""
