"""Where compiled kernels are kept between runs.

Numba's own cache watches only the file that a function is in, so it goes stale when a helper elsewhere changes.
This one is keyed by every source that the function can reach by imports, and serves any copy of those sources.
"""

import hashlib
import os
import pickle
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Self

import numba
import platformdirs
from numba.core import caching

_PACKAGE = Path(__file__).parent.parent
_IMPORT = re.compile(rb"^(?:from|import) hitpoint_server\.([\w.]+)", re.MULTILINE)


def cache_folder() -> Path:
    return Path(os.environ.get("HITPOINT_CACHE_DIR") or platformdirs.user_cache_dir("hitpoint")) / "kernels"


@cache
def _read(file: Path) -> tuple[bytes, set[Path]]:
    """A file's hash, and the files that it imports. A package stands for all of its modules."""
    source, imported = file.read_bytes(), set[Path]()
    for module in _IMPORT.findall(source):
        path = _PACKAGE.joinpath(*module.decode().split("."))
        imported.update(path.glob("*.py") if path.is_dir() else [path.with_suffix(".py")])
    return hashlib.sha256(source).digest(), imported


def sources_of(file: Path) -> set[Path]:
    """A file, and all of this package's that it reaches by imports."""
    reached, pending = {file}, [file]
    while pending:
        found = _read(pending.pop())[1] - reached
        reached |= found
        pending += found
    return reached


@cache
def _digest(file: Path) -> str:
    reached = sources_of(file)
    options = f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode()
    return hashlib.sha256(options + b"".join(sorted(_read(source)[0] for source in reached))).hexdigest()[:16]


class _Locator(caching._CacheLocator):
    def __init__(self, function: Callable[..., Any], file: str) -> None:
        self._py_file = file
        self.module = function.__module__
        self.digest = _digest(Path(file))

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


class _CheckedFiles(caching.IndexDataCacheFile):
    """A kernel's index and machine code, each behind a checksum. A file that fails its check counts as missing.

    Numba's own files are unpickled and linked on trust, so one that a full disk or a power cut has damaged crashes
    every later start.
    """

    def _load_index(self) -> Any:
        return self._load_data(self._index_name) or {}

    def _save_index(self, overloads: Any) -> None:
        self._save_data(self._index_name, overloads)

    def _load_data(self, name: str) -> Any:
        try:
            checksum, _, pickled = Path(self._data_path(name)).read_bytes().partition(b"\n")
        except OSError:
            return None
        return pickle.loads(pickled) if checksum == self._checksum(name, pickled) else None

    def _save_data(self, name: str, data: Any) -> None:
        pickled = self._dump(data)
        with self._open_for_write(self._data_path(name)) as file:
            file.write(self._checksum(name, pickled) + b"\n" + pickled)

    def _checksum(self, name: str, pickled: bytes) -> bytes:
        """It covers the name and the sources too, so a whole file in another's place fails."""
        return hashlib.sha256(f"{self._source_stamp} {name} ".encode() + pickled).hexdigest().encode()


class KernelCache(caching.FunctionCache):
    _impl_class = _Files

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, self._impl.locator.digest)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Numba's own would first import all that it can compile, SciPy too, which takes as long as the loading."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)
