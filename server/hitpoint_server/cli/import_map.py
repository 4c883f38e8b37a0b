"""`hitpoint import`."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

_SECONDS_BETWEEN_LOG_LINES = 1.0


def import_command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A Tiled, LDtk, glTF, OBJ, STL or heightmap file, or a level file.")
    ],
    output: Annotated[Path | None, typer.Option(metavar="OUT.json", help="Write a level file.")] = None,
    level: Annotated[str | None, typer.Option(metavar="ID", help="Create this level on a running server.")] = None,
    layer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[=CHANNEL]",
            help="Take this layer's shapes, or this 3D node. Takes * and ?, and can be repeated.",
        ),
    ] = None,
    solid: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=CHANNEL]", help="Make this layer's non-empty cells solid. Can be repeated."),
    ] = None,
    solid_if: Annotated[
        list[str] | None,
        typer.Option(metavar="PROPERTY[=VALUE]", help="Take only Tiled tiles with this property. Can be repeated."),
    ] = None,
    channel: Annotated[
        list[str] | None,
        typer.Option(metavar="CLASS=CHANNEL", help="Put a class or an IntGrid value on a channel. Can be repeated."),
    ] = None,
    blocks: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CHANNEL",
            help="Make walls stop moves. Name the walls' channel, or the one to stop, such as Player. Can be repeated.",
        ),
    ] = None,
    scale: Annotated[str, typer.Option(metavar="FACTOR", help="Multiply all lengths, as by 0.01 or 1/16.")] = "1",
    values: Annotated[str | None, typer.Option(metavar="1,3", help="Take only these LDtk IntGrid values.")] = None,
    map_level: Annotated[
        str | None, typer.Option(metavar="NAME", help="Take one LDtk level, in its own pixels, or one world.")
    ] = None,
    project: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The .tiled-project with class defaults.", show_default="the nearest one"),
    ] = None,
    all_meshes: Annotated[
        bool, typer.Option("--all-meshes", help="Take a 3D scene's meshes, and ignore its collision markup.")
    ] = False,
    cell_size: Annotated[
        float | None, typer.Option(help="The distance between a heightmap's pixels.", show_default="1")
    ] = None,
    height: Annotated[float | None, typer.Option(help="The height of a heightmap's white.", show_default="255")] = None,
    root: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Open the files that the map refers to only under this folder.",
            show_default="the working folder if the map is in it, else the map's folder",
        ),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(
            "--url",
            metavar="URL",
            envvar="HITPOINT_URL",
            help="The server for --level. Its key is read from HITPOINT_API_KEY.",
            show_default="http://127.0.0.1:8700, or HITPOINT_PORT",
        ),
    ] = None,
) -> None:
    """Make a level of static actors from a map. With no layer named, it takes what plainly is collision."""
    from hitpoint_server.cli.import_limits import limits_from_environment
    from hitpoint_server.maps import MapError, import_map
    from hitpoint_server.maps.errors import map_error, printable
    from hitpoint_server.maps.metadata import is_id
    from hitpoint_server.maps.output import atomic_write, create_on_server, level_file

    url = url or f"http://127.0.0.1:{os.environ.get('HITPOINT_PORT') or 8700}"
    try:
        if level is not None and not is_id(level):
            raise map_error(f'--level "{level}" isn\'t an id: use 1 to 128 characters, without "/"')
        if output and output.exists() and file.exists() and output.samefile(file):
            raise map_error(f"--output {output} is the map itself; name another file")
        limits, content = limits_from_environment(), b""
        with _progress() as progress, ExitStack() as outputs:
            spec, summary = import_map(
                file,
                layers=layer or (),
                solid=solid or (),
                solid_if=solid_if or (),
                channels=channel or (),
                blocks=blocks or (),
                scale=_factor(scale),
                values=_whole_numbers(values),
                map_level=map_level,
                project=project,
                all_meshes=all_meshes,
                cell_size=cell_size,
                height=height,
                root=root,
                limits=limits,
                progress=lambda step: progress(printable(step)),
            )
            if level is not None:
                spec.id = level
            if output or level is not None:
                progress("Writing the level")
                content = level_file(spec)
            if output:
                outputs.enter_context(atomic_write(output, content))
            if level is not None:
                progress("Creating the level on the server")
                create_on_server(url, os.environ.get("HITPOINT_API_KEY"), content)
    except MapError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None

    if len(content) > limits.max_request_bytes:
        size = f"the level file has {len(content):,} bytes, which is past a server's max_request_bytes"
        summary.notes.append(f"{size}; raise that, or load the file with `hitpoint serve`")
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows can't take names in every script.
        sys.stdout.reconfigure(errors="backslashreplace")
    typer.echo(f"{printable(file.name)}: {summary}")
    if output:
        typer.echo(printable(f"Wrote {output}"))
    if level is not None:
        typer.echo(printable(f'Created the level "{level}" at {url}'))
    elif not output:
        typer.echo("Nothing was saved: --output writes a level file, and --level creates the level on a server.")


def _factor(text: str) -> float:
    numerator, slash, denominator = text.partition("/")
    try:
        return float(numerator) / float(denominator if slash else 1)
    except (ValueError, ZeroDivisionError):
        raise typer.BadParameter("give a number or a fraction, such as 0.01 or 1/16", param_hint="--scale") from None


def _whole_numbers(text: str | None) -> list[int] | None:
    if text is None:
        return None
    words = text.replace(",", " ").split()
    if not words or not all(word.isdecimal() for word in words):
        raise typer.BadParameter("give whole numbers with commas between them, such as 1,3", param_hint="--values")
    return [int(word) for word in words]


@contextmanager
def _progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal. In a log, a line a second at most, so that a quick import leaves none."""
    console = Console(stderr=True)
    if console.is_terminal:
        with console.status("") as status:
            yield lambda step: status.update(Text(step))
        return
    last_line = time.monotonic()

    def log(step: str) -> None:
        nonlocal last_line
        if time.monotonic() - last_line >= _SECONDS_BETWEEN_LOG_LINES:
            last_line = time.monotonic()
            typer.echo(step, err=True)

    yield log
