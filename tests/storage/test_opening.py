"""Which stores a server takes, and that it leaves alone those that it refuses."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event, text

from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.api.settings import Settings
from hitpoint_server.runtime.persistence.store import StoreRefused
from hitpoint_server.storage import open_store, tables
from hitpoint_server.storage.databases import open_database
from tests.api.wire import ball
from tests.serving import environment
from tests.storage.running import running


def test_the_migrations_make_the_tables_that_the_code_uses(store):
    with closing(open_database(store)) as database, database.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": tables.VERSION_TABLE})
        assert (context.get_current_revision(), compare_metadata(context, tables.metadata)) == (tables.VERSION, [])


def test_a_store_from_a_newer_version_is_refused_untouched(store, tmp_path):
    with closing(open_database(store)) as database, database.engine.begin() as connection:
        connection.execute(text("UPDATE hitpoint_version SET version_num = '999'"))
    before = {file: file.read_bytes() for file in tmp_path.glob("*.db")}
    for _ in range(2):  # The first refusal has changed neither its version nor who holds it.
        with pytest.raises(StoreRefused, match=r"a newer Hitpoint wrote it \(its format is 999"):
            open_store(store)
    assert {file: file.read_bytes() for file in tmp_path.glob("*.db")} == before


async def test_a_store_that_another_server_is_using_is_refused_untouched(store):
    async with running(store) as registry:
        runner = await registry.create(LevelSpec(id="arena", dimensions=2))
        command = [sys.executable, "-m", "hitpoint_server", "serve", "--store", store]
        second = subprocess.run(command, env=environment(port=0), capture_output=True, text=True, timeout=60)
        assert (second.returncode, second.stderr.count("\n")) == (2, 1)
        assert "another Hitpoint server is using it" in second.stderr
        await registry.delete(runner)


def test_a_link_to_a_file_that_is_in_use_is_refused_too(sqlite_store, tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "levels.db")
    with closing(open_database(sqlite_store)), pytest.raises(StoreRefused, match="is using it"):
        open_store(f"sqlite:///{tmp_path}/link.db")


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "level.json"
    file.write_text('{"dimensions": 2}')
    with pytest.raises(StoreRefused, match="not a database"):
        open_store(f"sqlite:///{file}")
    assert file.read_text() == '{"dimensions": 2}'
    with pytest.raises(StoreRefused, match="it is a folder"):
        open_store(f"sqlite:///{tmp_path}")


@pytest.mark.parametrize("url", ["levels.db", "Memory", "mysql://a:secret@b/c", "sqlite://", "sqlite://data/levels.db"])
def test_an_address_of_another_form_is_told_the_forms(url):
    with pytest.raises(StoreRefused, match="give sqlite:///PATH, postgresql://") as refusal:
        open_store(url)
    assert "secret" not in str(refusal.value)


def test_a_refusal_of_postgresql_gives_its_cause_and_not_the_password(postgres):
    with pytest.raises(StoreRefused, match='database "nowhere" does not exist') as refusal:
        open_store(postgres.url("nowhere").replace("@", ":secret@") + "?password=secret")
    assert "secret" not in str(refusal.value)


def test_a_store_that_cant_be_written_to_is_refused_at_the_start(postgresql_store):
    open_database(postgresql_store).close()
    with pytest.raises(StoreRefused, match="read-only"):
        open_store(postgresql_store + "?options=-c%20default_transaction_read_only%3Don")


def test_other_tables_in_the_database_are_left_alone(sqlite_store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "levels.db")) as theirs:
        theirs.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('a1')")
        open_database(sqlite_store).close()
        assert theirs.execute("SELECT * FROM alembic_version").fetchall() == [("a1",)]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' data folders can't be moved by a variable")
def test_the_default_store_is_a_private_file_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(folder := tmp_path / "Zoë's 100%25 data?"))
    monkeypatch.delenv("HITPOINT_STORE", raising=False)
    open_database(Settings().store).close()
    assert (folder / "hitpoint" / "levels.db").stat().st_mode & 0o777 == 0o600


async def test_sqlite_is_sent_nothing_that_3_24_lacks_and_an_older_one_is_named_at_the_start(sqlite_store, monkeypatch):
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    monkeypatch.setattr("sqlite3.dbapi2.sqlite_version_info", (3, 24, 0))  # SQLAlchemy goes by this.
    event.listen(Engine, "before_cursor_execute", note)
    try:
        async with running(sqlite_store) as registry:
            await registry.create(LevelSpec(id="arena", dimensions=2, actors=[ball("hero", (0, 0))]))
        async with running(sqlite_store) as registry:
            await registry.delete(registry.find("arena"))
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert statements
    assert not [statement for statement in statements if "RETURNING" in statement]

    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 22, 0))
    with pytest.raises(StoreRefused, match=r"needs SQLite 3\.24"):
        async with running(sqlite_store):
            pass
