import pytest

from tests.api.wire import Site


@pytest.fixture(scope="session")
def keyed_server(start_server):
    return start_server(api_key="the-key-of-these-tests", log_level="debug")


@pytest.fixture(scope="session")
def strict_server(start_server):
    """Its limits are quick to reach."""
    return start_server(
        max_levels=4,
        max_connections=6,
        hello_seconds=1,
        request_seconds=2,
        max_request_bytes=2**21,
        max_message_bytes=2**14,
        max_hello_bytes=2048,
        max_batch_commands=50,
        max_batch_steps=20,
        max_batch_rays=10,
        max_batch_hits=5,
        resume_seconds=0.5,
        max_backlog_bytes=2**20,
        max_player_streams=2,
        max_colliders=1000,
    )


@pytest.fixture
def site_on():
    sites = []

    def make(*arguments, **spec):
        sites.append(Site(*arguments, **spec))
        return sites[-1]

    yield make
    for site in sites:
        site.close()


@pytest.fixture
def new_site(site_on, server):
    return lambda actors=(), **spec: site_on(server, actors, **spec)


@pytest.fixture(params=["json", "binary"])
def encoding(request):
    return request.param
