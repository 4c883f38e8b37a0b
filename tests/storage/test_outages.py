"""While the disk is full or the database is away, stored changes are refused and change nothing. Then it mends."""

import os
import signal
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from hitpoint_server.storage import tables
from tests.api.wire import Site, ball, eventually, move, spawn
from tests.storage.forking import ForkedServer


@contextmanager
def full_disk(server, request):
    """No file of the server's can grow past the length that SQLite's log has now."""
    import resource

    length = Path(server.settings["store"].removeprefix("sqlite:///") + "-wal").stat().st_size
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (length, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def crashed_database(server, request):
    postgres = request.getfixturevalue("postgres")
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def frozen_database(server, request):
    """The connections stay open, and nothing answers."""
    with psycopg.connect(server.settings["store"]) as connection:
        others = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        processes = [pid for (pid,) in connection.execute(others)]
    for pid in processes:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in processes:
            os.kill(pid, signal.SIGCONT)


@contextmanager
def locked_table(server, request):
    with psycopg.connect(server.settings["store"]) as connection:
        connection.execute(f"LOCK TABLE {tables.levels.name}")
        yield


@contextmanager
def absent_standby(server, request):
    with psycopg.connect(server.settings["store"], autocommit=True) as connection:
        try:
            connection.execute("ALTER SYSTEM SET synchronous_standby_names = 'absent'")
            connection.execute("SELECT pg_reload_conf(), pg_sleep(0.3)")
            yield
        finally:
            connection.execute("ALTER SYSTEM RESET synchronous_standby_names")
            connection.execute("SELECT pg_reload_conf()")


@pytest.mark.parametrize("outage", [locked_table, absent_standby])
def test_a_write_that_waits_is_given_up_and_readiness_says_so_until_it_mends(request, postgresql_store, outage):
    with ForkedServer(store=postgresql_store) as server:
        site = Site(server)
        with outage(server, request):
            refused = site.request("POST", "/actors", ball("late", (9, 9)), timeout=20)
            assert (refused.status_code, refused.json()["code"]) == (503, "store_unavailable")
            for _ in range(4):
                assert server.http.get("/readyz").status_code == 503
                time.sleep(0.5)
            assert server.metric("hitpoint_store_failures_total") > 0
        eventually(lambda: server.http.get("/readyz").is_success)
        site.call("POST", "/actors", ball("later", (9, 9)))
        served = site.get("/export")
        server.restart()
        assert site.get("/export") == served


@pytest.mark.parametrize(
    ("kind", "outage"),
    [
        pytest.param("sqlite", full_disk, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")),
        ("postgresql", crashed_database),
        pytest.param("postgresql", frozen_database, marks=pytest.mark.long),
    ],
)
def test_an_outage_refuses_stored_changes_while_levels_tick_and_then_mends(request, kind, outage):
    with ForkedServer(store=request.getfixturevalue(f"{kind}_store")) as server:
        site = Site(server, [ball("hero", (0, 0)), ball("orc", (5, 5))], id="arena", clock="fixed")
        before = site.get("/export")
        with outage(server, request):
            refused = [
                site.request("POST", "/actors", [ball("late", (9, 9))]),
                site.request("PATCH", "/actors/hero", {"data": 1}),
                site.request("DELETE", "/actors/orc"),
                site.request("PUT", "/profiles/Wall", {}),
                site.request("PATCH", "", {"paused": True}),
                site.request("DELETE"),
                server.http.post("/v1/levels", json={"id": "late", "dimensions": 2}),
                server.http.get("/readyz"),
            ]
            assert {(answer.status_code, answer.json()["code"]) for answer in refused} == {(503, "store_unavailable")}
            assert site.get("/export") == before
            assert site.stream().run(move("hero", 1, 2), spawn(ball("bullet", (3, 3)))) == [{}, {}]
            site.call("DELETE", "/actors/bullet")
            Site(server, stored=False).close()
            tick = site.get()["tick"]
            eventually(lambda: site.get()["tick"] > tick + 5 and server.metric("hitpoint_store_lag_seconds") > 0)
            assert server.http.get("/healthz").status_code == 200
        eventually(lambda: server.http.get("/readyz").is_success and not server.metric("hitpoint_store_lag_seconds"))
        site.call("POST", "/actors", ball("later", (9, 9)))
        server.restart()
        assert [level["id"] for level in server.http.get("/v1/levels").json()["items"]] == ["arena"]
        before["actors"][0]["position"] = [1, 2]
        after = site.get("/export")
        assert (after["actors"].pop()["id"], after) == ("later", before)
        assert '"exception"' not in server.log
