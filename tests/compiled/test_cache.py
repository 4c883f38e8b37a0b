"""The kernel cache, tried in fresh processes on a copy of the package that has two tiny kernels."""

import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hitpoint_server.compiled

HELPER = """
from hitpoint_server.compiled import kernel

@kernel
def factor() -> int:
    return {}
"""
CALLER = """
from hitpoint_server.compiled import entry
from hitpoint_server.helper import factor

@entry
def scaled(number: int) -> int:
    return number * factor()
"""
PROGRAM = """
from hitpoint_server.caller import scaled
from hitpoint_server.compiled import compile_kernels

compile_kernels(lambda done, total: print("compiled", end=" "))
print(scaled(7))
"""


LINK = """
@entry
def step_{0}(number: int) -> int:
    return step_{1}(number) * 2 + 1
"""


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "hitpoint_server"
    shutil.copytree(Path(hitpoint_server.compiled.__file__).parent, folder / "compiled")
    (folder / "__init__.py").touch()
    return folder


def run(package, program):
    environment = os.environ | {"HITPOINT_CACHE_DIR": str(package.parent / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, cwd=package.parent, env=environment, text=True).strip()


def test_a_kernel_is_compiled_once_and_again_when_a_helper_in_another_file_changes(package):
    (package / "caller.py").write_text(CALLER)

    def run_with(factor):
        (package / "helper.py").write_text(HELPER.format(factor))
        return run(package, PROGRAM)

    assert [run_with(factor) for factor in (2, 2, 3)] == ["compiled 14", "14", "compiled 21"]


def write_chain(package):
    (package / "helper.py").write_text(HELPER.format(2))
    links = "".join(LINK.format(number + 1, number) for number in range(10))
    (package / "caller.py").write_text(f"{CALLER}step_0 = scaled\n{links}scaled = step_10")


def test_each_damaged_file_is_a_miss_and_is_compiled_again(package):
    write_chain(package)
    alone = f"import sys; sys.executable = None{PROGRAM}"
    run(package, alone)

    def file(step, suffix):
        [found] = package.parent.glob(f"cache/**/*.step_{step}-*{suffix}")
        return found

    damages = [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:100] + bytes(len(whole[100:4196])) + whole[4196:],
        lambda whole: whole[:-20] + bytes([whole[-20] ^ 1]) + whole[-19:],
    ]
    damaged = {file(9, ".nbc"): file(10, ".nbc").read_bytes()}
    for step, (damage, suffix) in enumerate(itertools.product(damages, [".nbc", ".nbi"]), 1):
        damaged[file(step, suffix)] = damage(file(step, suffix).read_bytes())
    for path, content in damaged.items():
        path.write_bytes(content)

    assert run(package, alone).endswith(f"compiled {15 * 2**10 - 1}")
    assert [path.name for path, content in damaged.items() if path.read_bytes() == content] == []
    assert run(package, alone) == str(15 * 2**10 - 1)


def test_what_a_partner_compiled_before_its_callees_is_linked_to_them_when_it_is_loaded(package):
    write_chain(package)
    waiting = """
import os
from hitpoint_server.compiled.partner import partner

with partner(["hitpoint_server.caller"]):
    os.wait()
"""
    run(package, waiting)
    assert run(package, PROGRAM) == str(15 * 2**10 - 1)


@pytest.mark.parametrize("executable", [None, "", "no-such-python"])
def test_where_no_partner_can_be_started_one_process_compiles_it_all(package, executable):
    write_chain(package)
    assert run(package, f"import sys; sys.executable = {executable!r}{PROGRAM}") == "compiled " * 11 + str(
        15 * 2**10 - 1
    )


def test_a_partner_ends_when_its_parent_is_killed(package):
    fifo = package / "alive"
    os.mkfifo(fifo)
    (package / "slow.py").write_text(f"""
import os, signal, time

alive = open({str(fifo)!r}, "w")
os.kill(os.getppid(), signal.SIGKILL)
time.sleep(30)
print("it lived on", file=alive, flush=True)
""")
    parent = """
import time
from hitpoint_server.compiled.partner import partner

with partner(["hitpoint_server.slow"]):
    time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", parent], cwd=package.parent):
        assert fifo.read_text() == ""
