"""The client scenarios, through the front door, with the hosts behind a proxy."""

import json
import re
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from hitpoint_client import AsyncClient, Client
from tests.client.either import opened
from tests.client.relay import Relay
from tests.client.scenario_runner import SCENARIOS, run_scenario
from tests.cluster.games import typescript
from tests.cluster.rig import KEY, checked_rig


class Proxy(Relay):
    """Takes a host's port from the start of the path."""

    def route(self, request):
        start = re.match(rb"GET /(\d+)", request)
        return ("127.0.0.1", int(start[1])), b"GET " + request[start.end() :]


@pytest.fixture(scope="module", params=[True, False], ids=["resuming", "forgetful"])
def stage(request):
    """Streams go through `relay`, which can lose their traffic, and then through `proxy`."""
    scenarios = [scenario for scenario in SCENARIOS if scenario.get("resume", True) == request.param]
    assert scenarios
    with ExitStack() as stack:
        proxy = stack.enter_context(Proxy("http://127.0.0.1"))
        relay = stack.enter_context(Relay(proxy.url))
        rig = stack.enter_context(checked_rig(host_url=relay.url + "/{port}", resume_seconds=10 * request.param))
        rig.fill()
        yield SimpleNamespace(door=rig.door.url, relay=relay, proxy=proxy, scenarios=scenarios)


@pytest.mark.parametrize(("kind", "encoding"), [(AsyncClient, "json"), (Client, "binary")])
async def test_the_scenarios_pass_with_a_python_client(stage, kind, encoding):
    async with opened(kind(stage.door, KEY)) as client:
        for scenario in stage.scenarios:
            await run_scenario(scenario, client, stage.relay, encoding)


def test_the_scenarios_pass_with_the_typescript_client(stage, monkeypatch):
    with typescript("scenarios.ts", stage.door, KEY, stage.proxy.url) as program:
        its_relay = urlsplit(program.stdout.readline().strip())
        monkeypatch.setattr(stage.relay, "target", (its_relay.hostname, its_relay.port))
        passed, _ = program.communicate(json.dumps(stage.scenarios))
    assert passed.splitlines() == [scenario["name"] for scenario in stage.scenarios]
