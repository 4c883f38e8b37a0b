"""A second process for a cold start. It compiles from the last entry back, while this one starts from the first.

They share nothing but the cache, where each finds what the other has done. So if it fails, the start is only slower.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from subprocess import DEVNULL, PIPE

_PROGRAM = "import sys, hitpoint_server.compiled.kernels as kernels; kernels.fill_cache_backwards(sys.argv[1:])"


def can_have_partner() -> bool:
    """In a frozen program, `sys.executable` is that program and not Python."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return cores > 1 and bool(sys.executable) and not getattr(sys, "frozen", False)


@contextmanager
def partner(modules: Iterable[str]) -> Iterator[None]:
    # Not `multiprocessing`: it would run the main module of a program that merely uses a `Level` a second time.
    command = [sys.executable, "-P", "-c", _PROGRAM, *modules]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    with ExitStack() as stack:
        with suppress(OSError):
            process = subprocess.Popen(command, env=environment, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL)
            stack.callback(stack.enter_context(process).kill)
        yield


def end_with_parent() -> None:
    """In the partner. Its input ends when the parent does, even one that is killed."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
