"""Subscriptions, spoken by hand over the stream and over REST."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.wire import STEP, ZONE_AND_BALL, ball, box, brief, despawn, eventually, move, pairs, spawn

ZONE = "/subscriptions/zone"
OUT, IN = move("P", 50, 5), move("P", 5, 5)


def signal(data):
    return {"op": "signal", "actor": "P", "data": data}


def ack(tick):
    return {"op": "ack", "tick": tick}


def read(site, **parameters):
    answer = site.request("GET", f"{ZONE}/ticks", params=parameters)
    assert answer.is_success, answer.text
    return answer.json()["ticks"]


def refusal(answer):
    problem = answer.json()
    return answer.status_code, problem["code"], *(error["field"] for error in problem.get("errors", ()))


def ids(site):
    return {actor["id"] for actor in site.get("/actors")["items"]}


@pytest.fixture(scope="module")
def small_server(start_server):
    limits = {"max_subscriptions": 2, "max_idempotency_keys": 30, "max_idempotency_bytes": 1024}
    return start_server(max_backlog_bytes=2**16, max_message_bytes=2**14, resume_seconds=0, **limits)


@pytest.mark.parametrize("more", [(), (0,)], ids=["2D", "3D"])
def test_rest_gives_the_ticks_with_news_until_they_are_acknowledged(new_site, more):
    site = new_site([ball("Z", (0, 0, *more), data="pond"), ball("P", (1, 0, *more))], dimensions=2 + len(more))
    site.step()
    made, again = site.request("PUT", ZONE, {}), site.request("PUT", ZONE)
    assert (made.status_code, again.status_code, made.json()) == (201, 200, again.json())
    assert (made.json()["tick"], pairs(made.json()["contacts"])) == (1, [("P", "Z")])
    spark = spawn(ball("spark", (90, 0, *more), lifetime=0.001))
    results = site.batch(STEP, move("P", 9, 0, *more), STEP, STEP, signal("hi"), spark, STEP)
    assert read(site, after=1) == read(site) == [results[2], results[6]]
    assert (brief(results[2]), results[6]["despawned"][0]["actor"]) == ([("exit", "P", "Z", "separated")], "spark")
    assert [tick["signals"][0]["data"] for tick in read(site, after=3)] == ["hi"]
    assert (site.get(ZONE)["tick"], site.get(ZONE)["contacts"]) == (3, [])
    assert [(it["name"], it["tick"]) for it in site.get("/subscriptions")["items"]] == [("zone", 3)]
    assert read(site, after=5) == []
    site.call("DELETE", ZONE)
    assert refusal(site.request("GET", f"{ZONE}/ticks")) == (404, "subscription_not_found")


def test_a_new_holder_gets_what_the_last_did_not_acknowledge(new_site, encoding):
    site = new_site([*ZONE_AND_BALL, ball("Q", (90, 5))])
    old = site.stream(subscription="zone", encoding=encoding)
    assert brief(old.tick(spawn(ball("monster", (70, 70))))) == [("enter", "P", "Z")]
    assert brief(old.tick(ack(1), move("Q", 9, 9), signal("a")))[0] == ("enter", "Q", "Z")
    old.socket.close(4000)
    site.batch(OUT, STEP, STEP)
    new = site.stream(subscription="zone", encoding=encoding)
    assert (new.welcome["tick"], pairs(new.welcome["contacts"]), new.welcome["acknowledged"]) == (1, [("P", "Z")], True)
    second, third = new.drain()
    assert (second["tick"], brief(second), second["signals"][0]["data"]) == (2, [("enter", "Q", "Z")], "a")
    assert (third["tick"], brief(third)) == (3, [("exit", "P", "Z", "separated")])
    assert "pond" in str(third) and "monster" in ids(site)
    assert all(("handles" in contact) == (encoding == "binary") for contact in new.welcome["contacts"])
    assert brief(new.tick()) == [("stay", "Q", "Z")]
    site.call("DELETE", ZONE)
    assert (new.last_words()[1], ids(site)) == (4404, {"Z", "P", "Q"})


def test_a_holder_that_was_replaced_stays_so(new_site):
    site = new_site(ZONE_AND_BALL)
    old, new = site.stream(subscription="zone"), site.stream(subscription="zone")
    back = site.stream(subscription="zone", resume={"stream": old.welcome["stream"], "tick": 0})
    assert [wire.last_words()[1] for wire in (old, back)] == [4409, 4409]
    site.call("PUT", ZONE, {"holder": "one"})
    assert new.last_words()[1] == 4409
    site.call("PUT", ZONE, {"holder": "two"})
    late = site.request("POST", "/batch", {"subscription": "zone", "holder": "one", "commands": [despawn("P")]})
    assert refusal(late) == refusal(site.request("GET", f"{ZONE}/ticks?holder=one")) == (409, "stream_replaced")
    assert "P" in ids(site)


def test_a_holder_that_is_back_after_the_resume_window_goes_on_from_its_last_tick(site_on, small_server):
    site = site_on(small_server, ZONE_AND_BALL)
    old = site.stream(subscription="zone")
    old.tick()
    old.cut()
    eventually(lambda: not site.get(ZONE)["attached"])
    site.batch(OUT, STEP)
    new = site.stream(subscription="zone", resume={"stream": old.welcome["stream"], "tick": 1})
    assert (new.welcome["resumed"], new.welcome["tick"], pairs(new.welcome["contacts"])) == (False, 1, [("P", "Z")])
    assert [tick["tick"] for tick in new.drain()] == [2] and len(read(site)) == 2


def test_the_watch_belongs_to_the_subscription(new_site):
    site = new_site([*ZONE_AND_BALL, ball("Q", (9, 9))])
    site.call("PUT", ZONE, {"watch": {"actors": ["P"]}})
    site.batch(STEP, despawn("P"))
    wire = site.stream(subscription="zone")
    assert brief(wire.tick()) == [("exit", "P", "Z", "removed")]
    assert brief(wire.tick({"op": "watch", "actors": ["Q"]})) == [("enter", "Q", "Z")]
    assert [brief(tick)[0][:2] for tick in read(site)] == [("enter", "P"), ("exit", "P"), ("enter", "Q")]


def test_names_outlast_the_labels_that_a_long_log_forgets(new_site):
    site = new_site([box("Z", (0, 0), (9, 9))])
    site.call("PUT", ZONE)
    for turn in range(12):
        names = [f"{turn}-{n}" for n in range(150)]
        site.batch(*(spawn(ball(it, (0, 0), channel="Player")) for it in names), STEP, *map(despawn, names), STEP)
        ticks = read(site, after=max(2 * turn - 1, 0))
        assert [{event[1] for event in brief(tick)} for tick in ticks[-2:]] == [set(names)] * 2
        assert len(site.get(ZONE)["contacts"]) == (150 if turn else 0)


def test_a_waiting_request_holds_up_nobody_and_gets_the_first_tick(new_site):
    site = new_site(ZONE_AND_BALL)
    site.call("PUT", ZONE, {"expires_after": 0.5})
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(read, site, after=0, wait=30)
        eventually(lambda: site.get(ZONE)["attached"])
        time.sleep(0.6)
        assert not waiting.done()
        site.step()
        assert [brief(tick) for tick in waiting.result(20)] == [[("enter", "P", "Z")]]
    assert read(site, after=1, wait=0.01) == []


def test_one_that_expires_takes_its_spawns_and_says_so(new_site):
    site = new_site(ZONE_AND_BALL)
    site.call("PUT", ZONE)
    commands = [spawn(ball("monster", (70, 70))), spawn(ball("chest", (80, 80)), keep=True), STEP]
    site.call("POST", "/batch", {"subscription": "zone", "commands": commands})
    site.call("PUT", ZONE, {"expires_after": 0.05})
    eventually(lambda: ids(site) == {"Z", "P", "chest"})
    assert refusal(site.request("GET", f"{ZONE}/ticks")) == (410, "subscription_lapsed")
    welcome = site.stream(subscription="zone").welcome
    assert (welcome["lapsed"], welcome["tick"], pairs(welcome["contacts"])) == (True, 1, [("P", "Z")])


def test_one_that_is_not_acknowledged_lapses_at_its_bound_and_keeps_its_spawns(site_on, small_server):
    site = site_on(small_server, ZONE_AND_BALL)
    wire = site.stream(subscription="zone")
    wire.run(spawn(ball("monster", (70, 70))))
    for _ in range(4):
        site.batch(*[OUT, STEP, IN, STEP] * 25)
    error, code = wire.last_words()
    assert (error["code"], code) == ("subscription_lapsed", 4430)
    assert refusal(site.request("GET", f"{ZONE}/ticks")) == (410, "subscription_lapsed")
    assert site.get("/subscriptions")["items"][0]["backlog_bytes"] == 0
    again = site.request("PUT", ZONE)
    assert (again.status_code, again.json()["lapsed"], pairs(again.json()["contacts"])) == (201, True, [("P", "Z")])
    assert "monster" in ids(site)
    site.call("DELETE", ZONE)
    assert "monster" not in ids(site)


def test_a_nearly_full_log_is_read_in_pages_and_replayed_whole(site_on, small_server, encoding):
    site = site_on(small_server, [box("Z", (5, 5), (10, 10), data="x" * 900), ball("P", (50, 5))])
    site.call("PUT", ZONE)
    site.batch(*[IN, STEP, OUT, STEP] * 70)
    first = site.get(f"{ZONE}/ticks")
    assert first["more"] and 0 < len(first["ticks"]) < 140
    wire = site.stream(subscription="zone", encoding=encoding)
    assert [tick["tick"] for tick in wire.exchange(IN, STEP)[0]] == list(range(1, 142))


def test_bad_input_is_refused_by_name(site_on, small_server):
    site = site_on(small_server, ZONE_AND_BALL)
    site.batch(STEP, STEP)
    for name in ("zone", "other"):
        site.call("PUT", f"/subscriptions/{name}")
    for query, expected in {
        "after=3": ("tick_in_future", "after"),
        "after=1": ("tick_dropped", "after"),
        "after=x": ("invalid_input", "after"),
        "wait=31": ("limit_exceeded", "wait"),
        "wait=nan": ("invalid_input", "wait"),
    }.items():
        assert refusal(site.request("GET", f"{ZONE}/ticks?{query}")) == (422, *expected)
    assert refusal(site.request("PUT", ZONE, {"expires_after": 0})) == (422, "invalid_input", "expires_after")
    assert refusal(site.request("PUT", ZONE, {"watch": {"groups": ["No"]}}))[2] == "watch.groups[0]"
    assert refusal(site.request("PUT", "/subscriptions/" + "n" * 999)) == (422, "invalid_input", "name")
    assert "max_subscriptions" in site.request("PUT", "/subscriptions/third").json()["detail"]
    assert site.stream(subscription="third").last_words()[1] == 4429
    assert site.stream(subscription="zone", token=site.token("viewer")).last_words()[1] == 4403
    viewer = {"Authorization": f"Bearer {site.token('viewer')}"}
    assert site.request("POST", "/batch", {"subscription": "zone", "commands": []}, headers=viewer).status_code == 403
    assert site.stream(subscription="zone").run(ack(3))[0]["error"]["code"] == "tick_in_future"
    assert site.stream().run(ack(1))[0]["error"]["errors"][0]["field"] == "op"


def test_a_signal_that_nobody_would_get_is_refused(new_site):
    site = new_site([ball("P", (0, 0), owner="ann")], clock="fixed")
    player, _ = site.stream(token=site.token("player", "ann")), site.stream(token=site.token("viewer"))

    def codes():
        return [it.get("error", {}).get("code") for it in (*player.run(signal(1)), *site.batch(signal(2)))]

    assert codes() == ["no_backend"] * 2
    site.call("PUT", ZONE)
    assert codes() == [None] * 2
    eventually(lambda: [it["data"] for tick in read(site) for it in tick["signals"]] == [1, 2])
    site.call("DELETE", ZONE)
    backend = site.stream()
    assert codes() == [None] * 2
    backend.socket.close(4000)
    eventually(lambda: codes() == ["no_backend"] * 2)


def keyed(site, key, *commands, route="/batch", **headers):
    body = {"commands": commands} if commands else None
    return site.request("POST", route, body, headers={"Idempotency-Key": key, **headers})


NUDGE = {"op": "move", "actor": "P", "by": [1, 0]}


def test_a_repeat_gets_the_first_answer_and_applies_nothing(new_site):
    site = new_site(ZONE_AND_BALL)
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(lambda _: keyed(site, "a", NUDGE, *[STEP] * 200).content, range(6)))
    assert len(set(answers)) == 1
    assert [keyed(site, "b", route="/step").json()["tick"] for _ in range(2)] == [201, 201]
    assert refusal(keyed(site, "a", NUDGE)) == (422, "idempotency_key_reused", "Idempotency-Key")
    assert refusal(keyed(site, "k" * 256, NUDGE)) == (422, "invalid_input", "Idempotency-Key")
    assert refusal(keyed(site, "c", NUDGE, **{"Idempotency-Age": "61"})) == (409, "outcome_unknown")
    assert (site.get()["tick"], site.get("/actors/P")["position"]) == (201, [6, 5])


def test_keys_and_their_answers_are_bounded(site_on, small_server):
    site = site_on(small_server, ZONE_AND_BALL)
    assert all(keyed(site, str(n), NUDGE, STEP).is_success for n in range(30))
    assert "max_idempotency_keys" in keyed(site, "one more", NUDGE).json()["detail"]
    assert refusal(keyed(site, "0", NUDGE, STEP)) == (410, "answer_dropped")
    assert keyed(site, "29", NUDGE, STEP).json()["tick"] == 30
    assert site.get("/actors/P")["position"] == [35, 5]


def test_players_that_come_and_go_reach_a_subscription(new_site):
    site = new_site()
    site.call("PUT", ZONE, {})
    site.stream(token=site.token("player", "ann"))
    site.step()
    site.call("DELETE", "/players/ann")
    site.step()
    changes = [(it["subject"], it["connected"]) for tick in read(site) for it in tick.get("players", [])]
    assert changes == [("ann", True), ("ann", False)]
