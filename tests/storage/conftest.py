import pytest

from tests.postgres import Postgres, need_postgres


@pytest.fixture(scope="session")
def postgres():
    need_postgres()
    with Postgres() as running:
        yield running


@pytest.fixture
def sqlite_store(tmp_path):
    return f"sqlite:///{tmp_path / 'levels.db'}"


@pytest.fixture
def postgresql_store(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request):
    """The URL of an empty store, of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_store")
