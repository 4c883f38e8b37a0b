"""Hitpoint's engine, for use with no network: `from hitpoint_server import Level`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hitpoint_server.level import Level, Tick

__all__ = ["Level", "Tick"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `hitpoint --help` doesn't wait for Numba.
    if name in __all__:
        from hitpoint_server import level

        return getattr(level, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
