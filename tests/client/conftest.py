import pytest

from hitpoint_client import AsyncClient, Client
from tests.client.either import done, opened


@pytest.fixture(params=[AsyncClient, Client], ids=["async", "blocking"])
def kind(request):
    return request.param


@pytest.fixture
async def client(kind, server):
    async with opened(kind(server.url)) as client:
        yield client


@pytest.fixture
async def level(client):
    return await done(client.create_level(dimensions=2, clock="manual"))


@pytest.fixture(scope="session")
def cramped_server(start_server):
    """It has a key, splits messages early, and keeps a lost stream for only a moment."""
    return start_server(api_key="a-key-for-tests", max_message_bytes=2**14, resume_seconds=0.25)


@pytest.fixture(scope="session")
def forgetful_server(start_server):
    return start_server(resume_seconds=0)
