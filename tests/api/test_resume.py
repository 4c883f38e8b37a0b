"""A lost socket or a slow reader costs stays and old poses, and nothing else."""

import socket

from tests.api.wire import STEP, ZONE_AND_BALL, ball, brief, despawn, eventually, move, pairs, spawn

NUDGE = {"op": "move", "actor": "P", "by": [1, 0]}
CROWD = [ball(f"b{index}", (index / 100, 0)) for index in range(30)]


def resumed(site, wire, tick, seq=0, **hello):
    again = site.stream(resume={"stream": wire.welcome["stream"], "tick": tick, "seq": seq}, **hello)
    again.labels, again.names, again.seq = wire.labels, wire.names, wire.seq
    return again


def slow_stream(site, **hello):
    """It takes next to nothing from the server until it is read."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    narrow.connect(("127.0.0.1", site.server.port))
    return site.dial(sock=narrow, max_queue=1, ping_interval=None).greet(**hello)


def test_what_was_missed_is_replayed_and_nothing_else(new_site, encoding):
    site = new_site(ZONE_AND_BALL)
    wire = site.stream(encoding=encoding, watch={"actors": ["P"]})
    wire.tick()
    wire.cut()
    site.batch(move("P", 50, 5), STEP)
    again = resumed(site, wire, tick=1, seq=1)
    assert (again.welcome["resumed"], again.welcome["tick"], again.welcome["contacts"]) == (True, 1, [])
    assert again.welcome["epoch"] == wire.welcome["epoch"]
    assert [(tick["tick"], brief(tick)) for tick in again.drain()] == [(2, [("exit", "P", "Z", "separated")])]


def test_a_lost_reply_comes_again_and_its_batch_is_applied_once(new_site):
    site = new_site(ZONE_AND_BALL)
    wire = site.stream()
    wire.run(NUDGE)
    again = resumed(site, wire, tick=0, seq=0)
    again.post(NUDGE, seq=1)
    assert again.drain() == [{"type": "reply", "seq": 1, "tick": 0, "results": [{}]}]
    assert site.get("/actors/P")["position"] == [6, 5]
    assert wire.last_words()[1] == 4409


def test_after_the_window_a_stream_starts_afresh_and_its_spawns_are_gone(site_on, strict_server):
    site = site_on(strict_server, ZONE_AND_BALL)
    wire = site.stream()
    wire.tick(spawn(ball("own", (50, 0))), spawn(ball("kept", (60, 0)), keep=True), spawn(ball("reused", (70, 0))))
    site.batch(despawn("reused"), spawn(ball("reused", (80, 0))))
    wire.cut()
    eventually(lambda: site.request("GET", "/actors/own").status_code == 404)
    again = resumed(site, wire, tick=1, seq=1)
    assert (again.welcome["resumed"], pairs(again.welcome["contacts"])) == (False, [("P", "Z")])
    assert {actor["id"] for actor in site.get("/actors")["items"]} == {"Z", "P", "kept", "reused"}


def test_spawns_outlive_a_lost_socket_but_not_a_goodbye(new_site):
    site = new_site()
    wire = site.stream()
    wire.run(spawn(ball("own", (0, 0))))
    wire.cut()
    again = resumed(site, wire, tick=0, seq=1)
    assert site.get()["actors"] == 1
    again.socket.close(4000)
    eventually(lambda: site.get()["actors"] == 0, seconds=5)


def test_only_its_holder_resumes_a_stream(new_site):
    site = new_site(ZONE_AND_BALL)
    wire = site.stream(token=site.token("player", "ann"))
    for token in (site.token("player", "bob"), site.token("viewer", "ann"), None):
        assert not resumed(site, wire, tick=0, token=token).welcome["resumed"]
    assert resumed(site, wire, tick=0, token=site.token("player", "ann", expires_in=99)).welcome["resumed"]


def test_what_is_no_longer_kept_cannot_be_resumed_from(site_on, strict_server):
    site = site_on(strict_server, CROWD)
    wire = site.stream()
    while sum(wire.sizes) < 2**21:
        wire.tick()
    assert not resumed(site, wire, tick=0, seq=wire.seq).welcome["resumed"]


def test_a_slow_reader_loses_stays_and_old_poses_but_no_enter_or_exit(site_on, strict_server):
    site = site_on(strict_server, [*CROWD, ball("P", (50, 0)), ball("Q", (60, 0))])
    slow, driver = slow_stream(site, poses=True), site.stream(watch={"actors": []})
    dropped = strict_server.metric("hitpoint_dropped_stays_total")
    while strict_server.metric("hitpoint_dropped_stays_total") == dropped:
        driver.run(*[STEP] * 20)
    driver.run(move("P", 59, 0), STEP, move("P", 70, 0), STEP, move("P", 80, 0), STEP)
    ticks = slow.drain()
    ticks.append(slow.tick())
    assert [event[0] for tick in ticks for event in brief(tick) if "P" in event] == ["enter", "exit"]
    assert [pose["position"][0] for tick in ticks for pose in tick.get("poses", []) if pose["actor"] == "P"] == [50, 80]
    assert len(ticks[-1]["events"]) == 30 * 29 // 2


def test_a_reader_that_stops_is_closed_and_holds_up_nobody(site_on, strict_server):
    site = site_on(strict_server, CROWD)
    stopped, driver = slow_stream(site), site.stream(watch={"actors": []})
    stopped.run(spawn(ball("own", (90, 90))))
    switch = [
        {"op": "update", "actor": actor["id"], "set": {"enabled": on}} for on in (False, True) for actor in CROWD[:20]
    ]
    while site.request("GET", "/actors/own").is_success:
        assert driver.run(*switch[:20], STEP, *switch[20:], STEP)[-1]["tick"] < 2000
    error, code = stopped.last_words()
    assert (error["code"], code) == ("fell_behind", 4430)
    assert "max_backlog_bytes" in error["detail"]
