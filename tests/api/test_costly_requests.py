"""Requests that ask for much: a viewer's batches, large answers, and the hellos of senders that are not yet known."""

import pytest

from hitpoint_protocol.messages import CloseCode
from tests.api.wire import ball

EVERYTHING = {"type": "overlap", "shape": {"type": "circle", "radius": 9000}, "position": [0, 0], "limit": 1}


@pytest.fixture
def site(site_on, keyed_server):
    return site_on(keyed_server, [ball(at, (3 * at, 0)) for at in range(2000)])


def test_a_viewers_queries_share_one_budget_in_a_batch_and_a_backends_do_not(site, encoding):
    queries, token = [{"op": "query", "query": EVERYTHING}] * 150, site.token("viewer")
    viewer = site.stream(token=token, encoding=encoding)
    over_rest = site.request("POST", "/batch", {"commands": queries}, headers={"Authorization": f"Bearer {token}"})
    for results in (viewer.run(*queries), viewer.run(*queries), over_rest.json()["results"]):
        answered = sum("hits" in result for result in results)
        # Each tests 2,000 colliders, and the 150 commands count for 30,000 of the 200,000.
        assert answered == pytest.approx(85, abs=1)
        assert all("max_viewer_tests" in result["error"]["detail"] for result in results[answered:])
    assert all("hits" in result for result in site.batch(*queries))


def test_a_viewers_batch_of_too_many_commands_is_refused_whole(site):
    viewer = site.stream(token=site.token("viewer"))
    assert "max_viewer_tests" in viewer.exchange(*[{"op": "watch"}] * 1001)[1]["detail"]
    assert viewer.run(*[{"op": "watch"}] * 1000) == [{}] * 1000


def test_a_hello_is_refused_for_its_credential_before_its_watch_is_looked_at(site, site_on):
    elsewhere = site_on(site.server).token("viewer")
    for token, code in (
        (None, CloseCode.UNAUTHORIZED),
        ("wrong", CloseCode.UNAUTHORIZED),
        (elsewhere, CloseCode.FORBIDDEN),
        (site.server.key, CloseCode.BAD_HELLO),
    ):
        assert site.stream(token=token, watch={"actors": [[]]}).last_words()[1] == code


def test_an_answer_of_thousands_of_hits_is_whole_and_in_order(site_on, keyed_server, encoding):
    site = site_on(keyed_server, [ball(at, (3 * at, 0)) for at in range(4500)])
    query = {"type": "nearest", "shape": {"type": "circle", "radius": 1}, "position": [-5, 0], "limit": 4400}
    (streamed,) = site.stream(encoding=encoding).run({"op": "query", "query": query})
    assert streamed == site.call("POST", "/query", query) and streamed["truncated"]
    assert [hit["actor"] for hit in streamed["hits"]] == [str(at) for at in range(4400)]


def test_a_large_actor_is_patched_read_and_deleted_with_its_level_and_a_copy_keeps_it(site_on, keyed_server):
    shape = {"type": "circle", "radius": 0.4}
    colliders = [{"name": f"c{at}", "shape": shape, "offset": [at, 0]} for at in range(5001)]
    site = site_on(keyed_server, [{"id": "giant", "position": [0, 0], "colliders": colliders}])
    patched = site.call("PATCH", "/actors/giant", {"data": 1})
    assert patched["data"] == 1 and [it["name"] for it in patched["colliders"]] == [it["name"] for it in colliders]
    twin = site_on(keyed_server, copy_of=site.id)
    assert site.request("DELETE").status_code == 204
    assert twin.get("/actors")["items"] == [twin.get("/actors/giant")] == [patched]
