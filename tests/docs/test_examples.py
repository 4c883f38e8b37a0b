"""Runs the examples of the README and docs/ against a real server.

A page's `python` blocks, and its `sh` blocks that call curl, run in order and share their variables. Python may use
`await` outside a function. `no-run` after the language skips a block. A `text output` or `json output` block is what
the block before it must print: `...` stands for anything, and JSON objects may leave fields out.
"""

import ast
import asyncio
import doctest
import inspect
import io
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import pytest

from hitpoint_client import Client
from tests.matching import matches

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
ADDRESS = "127.0.0.1:8700"
FENCED = re.compile(r"^```(\w*) *([\w-]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
ELSEWHERE = re.compile(rf"\b(?:http|ws)s?://(?!{re.escape(ADDRESS)})|\b(?:Async)?Client\((?:\)|token=|timeout=)")


@dataclass
class Example:
    line: int
    language: str
    source: str
    output: str | None = None
    output_is_json: bool = False


def examples_of(text):
    examples, last = [], None
    for block in FENCED.finditer(text):
        language, mark, body = block.groups()
        if mark == "output":
            if last is not None:
                last.output, last.output_is_json = body, language == "json"
            last = None
        elif mark != "no-run" and (language == "python" or (language == "sh" and re.search(r"\bcurl\b", body))):
            examples.append(last := Example(text.count("\n", 0, block.start()) + 1, language, body))
        else:
            last = None
    return examples


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def run_python(example, page, variables, loop):
    # The blank lines make a traceback point into the page.
    code = compile("\n" * example.line + example.source, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    with redirect_stdout(io.StringIO()) as printed:
        if inspect.iscoroutine(awaiting := eval(code, variables)):
            loop.run(awaiting)
    return printed.getvalue()


def run_shell(example):
    if not (shutil.which("curl") and shutil.which("bash")):
        pytest.skip("this page's examples need curl and bash")
    refusals_fail = "--fail" if example.output is None else ""
    script = f"""
        set -ae -o pipefail
        curl() {{ command curl --silent --show-error --noproxy '*' {refusals_fail} "$@"; }}
        touch .variables; source ./.variables
        {example.source}
        export -p > .variables
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ran = subprocess.run(["bash", "-c", script], env={**os.environ, "PATH": path}, capture_output=True, text=True)
    assert ran.returncode == 0, f"line {example.line}: {ran.stderr}"
    return ran.stdout


def json_values(text):
    values = []
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def prints_as_shown(example, printed):
    if example.output_is_json:
        return matches(json_values(example.output), json_values(printed))
    return doctest.OutputChecker().check_output(example.output.strip(), printed.strip(), doctest.ELLIPSIS)


@pytest.mark.parametrize("page", [page for page in PAGES if examples_of(page.read_text("utf-8"))], ids=name_of)
def test_a_pages_examples_run_and_print_what_it_shows(page, empty_server, tmp_path, monkeypatch):
    for folder in ("docs", "examples", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    for example in examples_of(text):
        assert not ELSEWHERE.search(example.source), f"line {example.line}: write http://{ADDRESS}, or mark it no-run"
    variables = {"__name__": "__main__"}
    with asyncio.Runner() as loop:
        for example in examples_of(text.replace(ADDRESS, empty_server.url.removeprefix("http://"))):
            printed = run_shell(example) if example.language == "sh" else run_python(example, page, variables, loop)
            assert example.output is None or prints_as_shown(example, printed), f"line {example.line} gave\n{printed}"


@pytest.fixture(scope="module")
def docs_server(start_server):
    return start_server()


@pytest.fixture
def empty_server(docs_server):
    with Client(docs_server.url) as client:
        for level in list(client.levels()):
            client.level(level.id).delete()
    return docs_server


def test_a_wrong_output_is_noticed():
    text, data = examples_of(
        '```python\n```\n```text output\na ... c\n```\n```sh\ncurl\n```\n```json output\n{"a": 1}\n```'
    )
    assert [prints_as_shown(text, printed) for printed in ("a b c", "a b d")] == [True, False]
    assert [prints_as_shown(data, printed) for printed in ('{"a": 1.0, "b": 2}', '{"a": 2}', "")] == [
        True,
        False,
        False,
    ]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [name_of(page) for page in PAGES[1:] if f"]({name_of(page)})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!\w+:)([^)#\s]+)", FENCED.sub("", page.read_text("utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []
