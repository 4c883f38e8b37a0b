"""`hitpoint replay`."""

import os
from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A recording: its path, or its name in the server's folder.")
    ],
    tick: Annotated[int | None, typer.Option(min=1, help="Print the commands and events around this tick.")] = None,
    around: Annotated[int, typer.Option(min=0, help="How many ticks to print on each side of --tick.")] = 2,
    actor: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID",
            help="Print only what is about this actor. Without --tick: its enters and exits. Can be repeated.",
        ),
    ] = None,
) -> None:
    """Run a recording again, and check each tick's events against those that the server sent.

    It exits with 0 if all match, 1 if one differs, and 2 if the file can't be read.
    """
    from hitpoint_protocol.errors import HitpointError
    from hitpoint_server.cli.compiling import load_kernels
    from hitpoint_server.cli.replaying import Shown, play
    from hitpoint_server.runtime.persistence.recording.reader import BadRecording, read_recording

    shown = Shown(None if tick is None else range(tick - around, tick + around + 1), frozenset(actor or ()))
    try:
        file = _found(file)
        with file.open("rb") as opened:
            start, entries = read_recording(opened)
            load_kernels()
            matches = play(start, entries, shown, typer.echo)
    except BrokenPipeError:
        raise  # It isn't the file's fault, and Typer ends quietly on it.
    except (BadRecording, HitpointError, OSError) as error:
        typer.echo(f"Can't replay {file}: {getattr(error, 'strerror', None) or error}.", err=True)
        raise typer.Exit(2) from None
    raise typer.Exit(0 if matches else 1)


def _found(file: Path) -> Path:
    """A level's `recording` is a bare name, in a folder that few users have ever seen."""
    if file.exists() or len(file.parts) != 1:
        return file
    from hitpoint_server.api.settings import data_folder

    return Path(os.environ.get("HITPOINT_RECORDINGS") or data_folder() / "recordings").expanduser() / file
