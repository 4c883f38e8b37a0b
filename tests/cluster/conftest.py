import pytest

from tests.cluster.rig import checked_rig
from tests.serving import ServerProcess


def pytest_collection_finish():
    """Fills the kernel cache, which on a busy machine takes longer than a test may."""
    with ServerProcess():
        pass


@pytest.fixture(scope="module")
def running():
    with checked_rig() as rig:
        yield rig


@pytest.fixture
def rig(running):
    running.fill()
    yield running
    running.clear()
