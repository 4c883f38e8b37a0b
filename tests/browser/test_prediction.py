"""The controller's module in Chromium. The test bundles the client's own rig, so it needs `make web-client` first."""

import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[2]
ENTRY = """
import { Client } from "hitpoint-client";
import { compare } from "./client_sdk/typescript/test/rig/courses.ts";
globalThis.compare = (...given) => compare(new Client(location.origin), ...given);
"""


@pytest.fixture(scope="module")
def script():
    command = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--target=es2022"]
    return subprocess.run(command, input=ENTRY, cwd=ROOT, check=True, capture_output=True, text=True).stdout


@pytest.fixture(scope="module")
def patient_server(start_server):
    return start_server(max_player_moves=100, max_player_messages=100_000, max_player_share=1)


@pytest.fixture
def page(new_page, patient_server, script):
    page = new_page(requests_may_fail=True)  # It has no icon.
    page.goto(f"{patient_server.url}/healthz")
    page.evaluate(script)
    return page


@pytest.mark.parametrize("dimensions", [2, 3])
def test_chromium_predicts_the_servers_states_bit_for_bit(page, dimensions):
    found = page.evaluate(f"compare({dimensions}, 20, 20000)")
    assert (found["inputs"], found["differences"]) == (20_000, [])
    assert {"crouch", "climb"} <= set(found["met"])


def test_a_browser_without_webassembly_gets_a_plain_error(page):
    page.evaluate("delete globalThis.WebAssembly")
    code, message = page.evaluate("compare(2, 0, 1).catch((error) => [error.code, error.message])")
    assert code == "module_failed"
    assert "prediction needs WebAssembly" in message
