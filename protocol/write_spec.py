"""Writes `spec/`, the wire as data, from the Python models. With --check, it fails if a file there is out of date."""

import json
import sys
import warnings
from pathlib import Path
from typing import Any

from pydantic.warnings import UnsupportedFieldAttributeWarning

from hitpoint_server.api.app import create_app
from hitpoint_server.api.settings import Settings
from spec_writer import asyncapi, golden_batches, golden_streams, layouts, schemas

SPEC = Path(__file__).with_name("spec")
_WIDTH = 120


def _laid_out(value: Any, indent: str = "", taken: int = 0) -> str:
    """JSON in which whatever fits on a line is on one."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    if len(indent) + taken + len(line) < _WIDTH or not isinstance(value, dict | list | tuple):
        return line
    keys = [f'"{key}": ' for key in value] if isinstance(value, dict) else [""] * len(value)
    items = value.values() if isinstance(value, dict) else value
    lines = (inner + key + _laid_out(item, inner, len(key)) for key, item in zip(keys, items, strict=True))
    return line[0] + "\n" + ",\n".join(lines) + "\n" + indent + line[-1]


def files() -> dict[Path, str]:
    documents = {
        "schemas.json": schemas.document(),
        "asyncapi.json": asyncapi.document(),
        "openapi.json": create_app(Settings(store="memory")).openapi(),
        "layouts.json": layouts.document(),
        "golden/streams.json": golden_streams.document(),
        "golden/batches.json": golden_batches.document(),
    }
    return {SPEC / name: _laid_out(document) + "\n" for name, document in documents.items()}


if __name__ == "__main__":
    warnings.simplefilter("ignore", UnsupportedFieldAttributeWarning)  # It is about a field that FastAPI makes.
    for path, text in files().items():
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if "--check" in sys.argv:
            sys.exit(f"protocol/spec/{path.relative_to(SPEC)} is older than the models. Run `make generate`.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
