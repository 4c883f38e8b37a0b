"""Loads the engine's kernels, and says so when that means compiling them."""

import gc

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

_NOTICE = "Compiling the collision engine for this machine. It takes up to a minute, and only the first time."


def load_kernels() -> None:
    import hitpoint_server.level  # noqa: F401 - its imports define the kernels
    from hitpoint_server.compiled import compile_kernels

    console = Console(stderr=True, highlight=False, soft_wrap=True)
    bar = Progress(BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), console=console, transient=True)
    task, tenths = bar.add_task(""), -1

    def show(done: int, total: int) -> None:
        nonlocal tenths
        if tenths < 0:
            console.print(_NOTICE)
            gc.enable()  # Unlike loading, compiling leaves much garbage.
        if console.is_terminal:
            bar.start()
            bar.update(task, completed=done, total=total)
        elif 10 * done // total > tenths:
            console.print(f"Compiled {done} of {total}")
        tenths = 10 * done // total

    try:
        compile_kernels(show)
    finally:
        if bar.live.is_started:
            bar.stop()
