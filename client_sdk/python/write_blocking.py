"""Writes hitpoint_client/blocking from hitpoint_client/asynchronous. `make format` runs it."""

import re
import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent / "hitpoint_client"
WRITTEN_BY_HAND = {"__init__.py", "transport.py"}
HEADER = "# Written by write_blocking.py from asynchronous/{name}. Edit that file and run `make format`.\n"
REWRITES = {
    r"\bAwaitable\[(\w+)\]": r"\1",
    r"\b(async|await) ": "",
    r"Async(?=[A-Z])": "",
    r"__a(enter|exit|iter|next)__": r"__\1__",
    r"\.aclose\(": ".close(",
    r"\.asynchronous\b": ".blocking",
}


def blocking_twin(source: Path) -> str:
    text = source.read_text(encoding="utf-8")
    for pattern, replacement in REWRITES.items():
        text = re.sub(pattern, replacement, text)
    for tidy in (["check", "--select", "I,F401,SIM117,C416", "--fix-only", "--unsafe-fixes"], ["format"]):
        command = [sys.executable, "-m", "ruff", *tidy, "--quiet", "--stdin-filename", str(source)]
        text = subprocess.run(command, input=text, capture_output=True, check=True, encoding="utf-8").stdout
    return HEADER.format(name=source.name) + text


def blocking_files() -> dict[Path, str]:
    sources = [source for source in (PACKAGE / "asynchronous").glob("*.py") if source.name not in WRITTEN_BY_HAND]
    return {PACKAGE / "blocking" / source.name: blocking_twin(source) for source in sources}


if __name__ == "__main__":
    for file, text in blocking_files().items():
        file.write_text(text, encoding="utf-8")
