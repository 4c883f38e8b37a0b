"""The kernel cache, tried in fresh processes on a copy of the package that has two tiny kernels."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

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


def test_a_kernel_is_compiled_once_and_again_when_a_helper_in_another_file_changes(tmp_path):
    package = tmp_path / "hitpoint_server"
    shutil.copytree(Path(hitpoint_server.compiled.__file__).parent, package / "compiled")
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)
    environment = os.environ | {"HITPOINT_CACHE_DIR": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}

    def run(factor):
        (package / "helper.py").write_text(HELPER.format(factor))
        return subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment, text=True)

    assert [run(factor).strip() for factor in (2, 2, 3)] == ["compiled 14", "14", "compiled 21"]
