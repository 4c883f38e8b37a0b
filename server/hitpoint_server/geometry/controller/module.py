"""The controller's WebAssembly module, as `make controller` built it."""

import json
from functools import cache
from importlib.resources import files


def module_code() -> bytes:
    return files("hitpoint_server.geometry.controller").joinpath("controller.wasm").read_bytes()


@cache
def controller_version() -> str:
    """It changes whenever the kernels' code or their structs do. A native library has to be of the same version."""
    return str(json.loads(module_code().rpartition(b"\x08hitpoint")[2])["version"])
