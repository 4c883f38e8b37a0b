"""Where compiled kernels are kept between runs.

Numba's own cache watches only the file that a function is in, so it goes stale when a helper elsewhere changes.
This one is keyed by every source that the function can reach, and serves any copy of those sources.
"""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Self

import numba
import platformdirs
from numba.core import caching

# The packages that hold kernels, each of which imports only from those before it.
_LAYERS = tuple(Path(__file__).parent.parent / name for name in ("compiled", "geometry", "collision"))


def cache_folder() -> Path:
    return Path(os.environ.get("HITPOINT_CACHE_DIR") or platformdirs.user_cache_dir("hitpoint")) / "kernels"


@cache
def _digest(sources: tuple[Path, ...]) -> str:
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for source in sources:
        for file in sorted(source.rglob("*.py")) if source.is_dir() else [source]:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _reachable_from(file: Path) -> tuple[Path, ...]:
    for depth, layer in enumerate(_LAYERS):
        if file.is_relative_to(layer):
            return _LAYERS[: depth + 1]
    return (*_LAYERS, file)


class _Locator(caching._CacheLocator):
    def __init__(self, function: Callable[..., Any], file: str) -> None:
        self._py_file = file
        self.module = function.__module__
        self.digest = _digest(_reachable_from(Path(file)))

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Self:
        return cls(function, file)

    def get_cache_path(self) -> str:
        return str(cache_folder() / self.digest)

    def get_source_stamp(self) -> str:
        return self.digest

    def get_disambiguator(self) -> str:
        return self.module


class _Files(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)


class KernelCache(caching.FunctionCache):
    _impl_class = _Files
