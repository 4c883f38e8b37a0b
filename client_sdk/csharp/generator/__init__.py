"""Turns protocol/spec into C#. Each declaration is a list of lines."""

import re
import textwrap
from html import escape
from typing import Any

Json = dict[str, Any]


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def block(opening: str, lines: list[str], closing: str = "}") -> list[str]:
    return [opening, "{", *(f"    {line}" for line in lines), closing]


def summary(text: str | None) -> list[str]:
    marked = re.sub(r"`([^`]*)`", r"<c>\1</c>", escape(text or "", quote=False))
    return [f"/// {line}" for line in textwrap.wrap(f"<summary>{marked}</summary>", 108)] if text else []
