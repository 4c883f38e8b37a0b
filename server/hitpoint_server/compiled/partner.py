"""A second process for a cold start. It compiles from the last entry back, while this one starts from the first.

They share nothing but the cache, where each finds what the other has done. So if it fails, the start is only slower.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from subprocess import DEVNULL

_PROGRAM = "import sys, hitpoint_server.compiled.kernels as kernels; kernels.fill_cache_backwards(sys.argv[1:])"


def has_spare_core() -> bool:
    return (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1) > 1


@contextmanager
def partner(modules: Iterable[str]) -> Iterator[None]:
    # Not `multiprocessing`: it would run the main module of a program that merely uses a `Level` a second time.
    command = [sys.executable, "-P", "-c", _PROGRAM, *modules]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    with subprocess.Popen(command, env=environment, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()
