"""All that differs between SQLite and PostgreSQL: how to connect, and how to keep a second server out."""

import sqlite3
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event, func, make_url, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from hitpoint_server.runtime.persistence.store import StoreRefused
from hitpoint_server.storage.rows import try_writing
from hitpoint_server.storage.schema import check_version, migrate
from hitpoint_server.storage.tables import VERSION

PATIENCE_SECONDS = 5
"""How long a database may take to answer before it counts as away."""

_HANDOVER_SECONDS = 1.0
"""The lock of a server that has just been killed may take a moment to go."""
_IN_USE = "another Hitpoint server is using it. Stop that one, or give this one its own --store, such as `memory`"
_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "fullfsync = ON", "journal_size_limit = 16000000")


_OLDEST_SQLITE = (3, 24)
"""The first with `ON CONFLICT`."""
# PostgreSQL answers other connections while one waits, and no timeout of its own ends the wait for a standby.
_STUCK_WRITE = text("""
    SELECT wait_event FROM pg_stat_activity AS waiter
    WHERE datname = current_database() AND application_name = current_setting('application_name')
        AND query_start < now() - make_interval(secs => :seconds)
        AND (wait_event = 'SyncRep' OR wait_event_type = 'Lock' AND NOT EXISTS (
            SELECT FROM pg_stat_activity AS holder WHERE holder.pid = ANY(pg_blocking_pids(waiter.pid))
                AND (holder.application_name = waiter.application_name OR holder.application_name LIKE 'hitpoint-%')))
""")


class Database(ABC):
    writers: int
    """How many transactions are worth running at once."""

    def __init__(self, url: URL, **options: Any) -> None:
        self.engine = create_engine(url, hide_parameters=True, pool_size=self.writers + 1, max_overflow=-1, **options)

    @abstractmethod
    def hold(self) -> None:
        """Takes the store for this server, or checks that it still has it and that no write of its is stuck."""

    def prepare(self) -> None:
        with self.engine.begin() as connection:
            migrate(connection)
            try_writing(connection)

    def close(self) -> None:
        self.engine.dispose()


class Sqlite(Database):
    writers = 1

    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser().resolve()
        self._lock = FileLock(f"{self._path}.lock", _HANDOVER_SECONDS, thread_local=False)
        # Left to itself, the driver begins no transaction before a read or a change of schema.
        options = {"timeout": PATIENCE_SECONDS, "isolation_level": None}
        super().__init__(URL.create("sqlite", database=str(self._path)), connect_args=options)
        event.listen(self.engine, "begin", self._begin)

    def hold(self) -> None:
        if self._lock.is_locked:
            return
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StoreRefused(
                "it needs SQLite {}.{} or later, and Python has {}".format(*_OLDEST_SQLITE, sqlite3.sqlite_version)
            )
        if self._path.is_dir():
            raise StoreRefused("it is a folder; name a file in it")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise StoreRefused(_IN_USE) from None
        if not self._path.exists():
            self._path.touch(0o600)  # It holds the secrets that sign tokens.

    def prepare(self) -> None:
        with self.engine.connect() as connection:
            check_version(connection)
            connection.rollback()
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
        super().prepare()

    def close(self) -> None:
        super().close()
        self._lock.release()

    @staticmethod
    def _begin(connection: Connection) -> None:
        if not connection.info:
            for setting in _PRAGMAS:
                connection.exec_driver_sql(f"PRAGMA {setting}")
            connection.info["is_set_up"] = True
        connection.exec_driver_sql("BEGIN IMMEDIATE")


class Postgres(Database):
    writers = 8
    _LOCK = int.from_bytes(b"hitpoint")

    def __init__(self, url: URL, member: str | None = None) -> None:
        """`member` names one process of a cluster. They share the store, but not with a lone server."""
        self._holder: Connection | None = None
        self._is_alone = member is None
        self._try_lock = func.pg_try_advisory_lock_shared if member else func.pg_try_advisory_lock
        if member:
            url, self.writers = url.update_query_dict({"application_name": member}), 3
        elif "application_name" not in url.query:
            url = url.update_query_dict({"application_name": "hitpoint"})
        probing = {"keepalives_idle": PATIENCE_SECONDS, "keepalives_interval": 1, "keepalives_count": PATIENCE_SECONDS}
        defaults = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": 4000 * PATIENCE_SECONDS, **probing}
        options = {name: value for name, value in defaults.items() if name not in url.query}
        try:
            super().__init__(url.set(drivername="postgresql+psycopg"), connect_args=options, pool_pre_ping=True)
        except ImportError:
            raise StoreRefused('PostgreSQL needs an extra: in a clone, run pip install ".[postgresql]"') from None

        @event.listens_for(self.engine, "connect")
        def probe_from_the_far_end(connection: Any, _: object) -> None:
            """So that the locks of a server whose machine has died go in seconds, and not in hours."""
            for name, value in probing.items():
                connection.execute(f"SET tcp_{name} = {value}")
            connection.commit()

    def hold(self) -> None:
        """The lock lasts as long as one connection does, so it is taken again after the database has been away."""
        try:
            if self._holder is None:
                self._holder = self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
                deadline = time.monotonic() + _HANDOVER_SECONDS
                while not self._holder.scalar(select(self._try_lock(self._LOCK))):
                    if time.monotonic() > deadline:
                        raise StoreRefused(_IN_USE)
                    time.sleep(0.05)
                check_version(self._holder)
            wait = self._holder.scalar(_STUCK_WRITE, {"seconds": PATIENCE_SECONDS - 0.5})
        except (SQLAlchemyError, StoreRefused):
            self._let_go()
            raise
        if wait is not None:
            cause = "a synchronous standby" if wait == "SyncRep" else "a lock that another program holds"
            raise StoreRefused(f"a write has been waiting for {cause}")

    def prepare(self) -> None:
        with self.engine.begin() as connection:
            if check_version(connection) != VERSION:  # Of front doors that start together, one migrates at a time.
                connection.execute(select(func.pg_advisory_xact_lock(self._LOCK + 1)))
                migrate(connection)
            if self._is_alone:  # Members would wait for each other's trial.
                try_writing(connection)

    def close(self) -> None:
        self._let_go()
        super().close()

    def _let_go(self) -> None:
        if self._holder is not None:
            self._holder.invalidate()
            self._holder.close()
            self._holder = None


def open_database(address: str, member: str | None = None) -> Database:
    """Connects, locks and migrates."""
    place, database = _place_of(address), None
    if member and not isinstance(place, URL):
        raise StoreRefused("A cluster's store is PostgreSQL: give --store postgresql://USER:PASSWORD@HOST/DATABASE.")
    try:
        database = Postgres(place, member) if isinstance(place, URL) else Sqlite(place)
        database.hold()
        database.prepare()
    except (StoreRefused, SQLAlchemyError, sqlite3.Error, OSError) as error:
        if database is not None:
            database.close()
        shown = place.set(query={}).render_as_string(hide_password=True) if isinstance(place, URL) else place
        raise StoreRefused(f"Can't use the store {shown}: {cause_of(error)}.") from None
    return database


def _place_of(address: str) -> str | URL:
    """A file's path is taken as it is written, so that a `?` or a `%` in it needs no escape."""
    if (path := address.removeprefix("sqlite:///")) not in (address, "", ":memory:"):
        return path
    with suppress(ArgumentError, ValueError):
        if (url := make_url(address)).get_backend_name() in ("postgresql", "postgres"):
            return url
    forms = "sqlite:///PATH, postgresql://USER:PASSWORD@HOST/DATABASE or memory"
    raise StoreRefused(f"Can't read the store's address: give {forms}.")


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
