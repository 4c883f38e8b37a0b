import pytest

from hitpoint_client import AsyncClient, Client
from tests.client.either import opened
from tests.client.relay import Relay
from tests.client.scenario_runner import SCENARIOS, run_scenario


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
async def test_both_clients_and_both_encodings_agree_on(scenario, request):
    server = request.getfixturevalue("server" if scenario.get("resume", True) else "forgetful_server")
    runs = []
    with Relay(server.url) as relay:
        for kind in (AsyncClient, Client):
            async with opened(kind(relay.url)) as client:
                runs += [await run_scenario(scenario, client, relay, encoding) for encoding in ("json", "binary")]
    assert runs[1:] == runs[:-1]
