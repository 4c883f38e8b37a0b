"""Inputs as they travel, what a modified client can't do with them, and what a predicting one is told."""

import json
import math
import re
from pathlib import Path

import pytest
from pytest import approx

from hitpoint_client import Client, Stream
from hitpoint_protocol.commands import PackedInput
from tests.api.wire import STEP, Site, ball, despawn, move, spawn
from tests.level.movement.driving import NEAR, PROFILES, block, crouch, walker
from tests.recording.replaying import printed, replay
from tests.serving import ServerProcess

FLOOR = block(3, "floor", (-200, 200), (-1, 0), static=True, data="secret")
SEEING = PROFILES | {"Sight": {"collides_with": ["Wall"], "sensor": True}, "Wall": {"collides_with": ["Sight"]}}
CROUCHING = {"stances": {"crouch": crouch(3)}}


def press(x=0, y=0, **fields):
    return {"op": "input", "actor": "ann", "direction": [x, y, 0], **fields}


class Game:
    def __init__(self, new_site, encoding, actors=(FLOOR,), predict=False, **ann):
        self.site = new_site([*actors, walker(3, **ann)], dimensions=3, profiles=SEEING)
        self.backend = self.site.stream(encoding=encoding, poses=True, every_tick=True)
        self.player = self.site.stream(token=self.site.token("player", "ann", predict=predict), encoding=encoding)
        self.play()

    def play(self, *commands):
        """One tick, after the player's commands. Gives the player's state."""
        self.results = self.player.run(*commands)
        self.tick = self.backend.tick()
        (self.own,) = self.player.drain()
        return self.own["states"][0]


@pytest.fixture
def game(new_site, encoding):
    return lambda *actors, **ann: Game(new_site, encoding, *actors, **ann)


def test_the_owner_gets_states_and_others_get_velocity_stance_and_teleports(game):
    game = game(controller=CROUCHING)
    state = game.play(press(1, n=12, stance="crouch", yaw=0))
    assert state == state | {
        "actor": "ann",
        "n": 12,
        "position": approx([0.05, 0.901, 0]),
        "rotation": [0, 0, 0, 1],
        "velocity": [3, 0, 0],
        "ground": {"actor": "floor", "collider": "body", "normal": [0, 1, 0]},
        "stance": "crouch",
    }
    shown, shared = game.site.get("/actors/ann"), ("n", "position", "rotation", "velocity", "ground", "stance")
    assert [shown[name] for name in shared] == [state[name] for name in shared]
    assert "states" not in game.tick
    assert game.tick["poses"] == [
        {name: state[name] for name in ("actor", "position", "rotation", "scale", "velocity", "stance")}
    ]
    game.play(press(stance="crouch"))
    assert game.tick["poses"][0]["velocity"] == [0, 0, 0]
    game.site.batch(move("ann", 9, 0.901, 0, teleport=True))
    assert game.play(press())["teleported"] and game.tick["poses"][0]["teleported"]
    assert not game.play(press(1))["teleported"] and "teleported" not in game.tick["poses"][0]


def test_bad_inputs_fail_alone_and_by_name(game, encoding):
    game = game([FLOOR, ball("pet", (0, 9, 0), channel="Ladder", owner="ann")])
    bad = [
        (press(n=5), "n_repeated", "n"),
        (press(n=4), "n_repeated", "n"),
        (press(stance="prone"), "unknown_stance", "stance"),
        (press(direction=[1, 0]), "invalid_input", "direction"),
        (press(yaw=1e300), "invalid_input", "yaw"),
        (press(actor="pet"), "no_controller", "actor"),
        (press(data="x" * 10_000), "limit_exceeded", "data"),
    ]
    if encoding == "binary":
        bad += [
            (PackedInput("ann", None, (math.nan, 0, 0), None, False, False, None), "invalid_input", "direction"),
            (PackedInput("ann", None, None, math.inf, False, False, None), "invalid_input", "yaw"),
            (PackedInput("ann", -7, None, None, False, False, None), "invalid_input", "n"),
        ]
    else:
        bad.append((press(math.nan), "invalid_input", "direction[0]"))
    state = game.play(press(1, n=5), *(command for command, _, _ in bad), press(1, n=6))
    first, *refused, last = game.results
    assert [(it["error"]["code"], it["error"]["errors"][0]["field"]) for it in refused] == [row[1:] for row in bad]
    assert (first, last, state["n"], game.play()["n"]) == ({}, {}, 5, 6)


def test_a_player_cant_move_a_controlled_actor_or_give_it_an_impulse(game):
    game = game()
    tilted = move("ann", 0, 0.901, 0, rotation=[1, 0, 0, 0])
    state = game.play(move("ann", 0, 50, 0), tilted, {"op": "impulse", "actor": "ann", "velocity": [0, 9, 0]})
    assert [result["error"]["code"] for result in game.results] == ["forbidden"] * 3
    assert (state["position"], state["rotation"]) == ([0, 0.901, 0], [0, 0, 0, 1])


def test_a_player_cant_fly(game):
    game = game(controller={"stances": {"climb": {"gravity": 0, "within": ["Ladder"]}}})
    heights = [game.play(press(0, 1e9, jump=True, stance="climb"))["position"][1] for _ in range(60)]
    assert max(heights) == approx(0.9 + 7**2 / 40, abs=NEAR)


def test_a_player_cant_hover_beyond_the_grace_by_holding_its_inputs_back(game):
    game = game(feet=100)
    for _ in range(4):
        game.player.run(press())
        game.backend.run(*[STEP] * 29)
    falling = (1 + 4 * 29 - 30) / 60
    assert game.site.get("/actors/ann")["position"][1] == approx(100.901 - 10 * falling**2)


def test_a_player_cant_gain_speed_by_more_inputs_or_longer_ones(game):
    game = game(controller=CROUCHING)
    for tick in range(40):
        state = game.play(
            *[press(1e308, direction=[1e308, 0, 1e308])] * (0 if 10 <= tick < 20 else 1 if tick < 10 else 5)
        )
        assert math.hypot(*state["position"][::2]) <= 0.1 * (tick + 1) + 1e-9
    assert math.hypot(*state["position"][::2]) == approx(4)


def test_a_player_cant_drop_faster(game):
    game = game(feet=100)
    for _ in range(29):
        state = game.play(*[press(0, -1e9, drop=True)] * 3)
    assert state["position"][1] == approx(100.901 - 10 * 0.5**2)


def test_a_player_cant_tilt(game):
    game = game()
    x, _, z, _ = game.play(press(1, 1, yaw=2), press(rotation=[1, 0, 0, 0]))["rotation"]
    assert (x, z, game.results[1]["error"]["errors"][0]["field"]) == (0, 0, "rotation")


def test_a_player_cant_fire_from_where_nobody_could_see_it(game):
    game = game()
    for commands in [[press()], *[[]] * 10]:  # It saves up ticks, so that two of its inputs could run in one.
        game.play(*commands)
    game.play(press(1, yaw=1, data="fire"), *[press(-1, yaw=2)] * 5)
    ((signal,), (pose,)) = game.tick["signals"], game.tick["poses"]
    assert (signal["data"], signal["subject"], signal["position"][0]) == ("fire", "ann", approx(0.1))
    assert (signal["position"], signal["rotation"]) == (pose["position"], pose["rotation"])
    assert game.play()["n"] == 4 and game.tick["poses"][0]["caught_up"]


def test_every_cheat_that_the_manual_says_inputs_stop_is_tried_here():
    tried = {
        "Flying": test_a_player_cant_fly,
        "Hovering": test_a_player_cant_hover_beyond_the_grace_by_holding_its_inputs_back,
        "Gaining speed": test_a_player_cant_gain_speed_by_more_inputs_or_longer_ones,
        "Dropping faster": test_a_player_cant_drop_faster,
        "Tilting": test_a_player_cant_tilt,
        "Firing from where nobody could see it": test_a_player_cant_fire_from_where_nobody_could_see_it,
    }
    page = (Path(__file__).parents[2] / "docs/shooter.md").read_text("utf-8")
    table = page.split("## Which cheats inputs stop")[1].split("\n## ")[0]
    assert re.findall(r"^\| (.+?) \|", table, re.MULTILINE)[1:] == list(tried)


def test_an_inputs_view_tick_is_cut_as_a_signals_is(game):
    game = game()
    for _ in range(40):
        game.play()
    claims = [(39.5, 39.5), (1000, 42)]
    for claimed, allowed in claims:
        game.play(press(data="fire", view_tick=claimed))
        assert game.tick["signals"][0]["view_tick"] == allowed
    game.play(press(data="fire", view_tick=0))
    assert 0 < game.tick["signals"][0]["view_tick"] <= 43 - 6


def test_scenery_is_forbidden_without_predict_and_for_anothers_actor(game):
    asked = {"op": "scenery", "actor": "ann"}
    plain = game()
    assert plain.player.run(asked)[0]["error"]["code"] == "forbidden"
    other = plain.site.stream(token=plain.site.token("player", "bob", predict=True))
    assert other.run(asked)[0]["error"]["code"] == "not_owner"


def test_scenery_has_only_what_stops_the_actor_and_moving_blockers_only_in_view(game):
    body = walker(3)["colliders"]
    sight = {"name": "eyes", "channel": "Sight", "shape": {"type": "sphere", "radius": 10}}
    actors = [
        FLOOR,
        block(3, "trap", (3, 4), (0, 1), channel="Ladder", static=True),
        block(3, "gate", (50, 51), (0, 3)),
    ]
    game = game(actors, predict=True, colliders=[*body, sight])
    (result,) = game.player.run({"op": "scenery", "actor": "ann"})
    assert [collider["actor"] for collider in result["colliders"]] == ["floor"]
    assert "secret" not in json.dumps(result)

    def told(*commands):
        game.site.batch(*commands)
        game.play()
        return {name: len(value) for it in game.own.get("scenery", ()) for name, value in it.items() if name != "actor"}

    assert told(move("gate", 40, 1.5, 0)) == {}
    assert told(move("gate", 9, 1.5, 0)) == {"colliders": 1}
    assert told(move("gate", 8, 1.5, 0)) == {"moved": 1}
    assert told(move("gate", 40, 1.5, 0)) == {"removed": 1}
    assert told(spawn(block(3, "far", (90, 91), (0, 3), static=True))) == {"colliders": 1}
    assert told(despawn("far"), despawn("trap")) == {"removed": 1}


@pytest.mark.parametrize("encoding", ["json", "binary"])
def test_the_python_client_sends_inputs_and_reads_states(server, encoding):
    with Client(server.url) as client:
        actors = [FLOOR, walker(3, controller=CROUCHING)]
        level = client.create_level(dimensions=3, clock="manual", profiles=PROFILES, actors=actors)
        ticket = level.token("player", "ann")
        with Stream.join(ticket.stream_url, ticket.token, encoding=encoding, poses=True) as stream:
            stream.input("ann", (0, 0, -1), stance="crouch").result()
            level.step()
            tick = stream.next_tick()
            assert (tick.states[0].n, tick.states[0].position) == (1, approx((0, 0.901, -0.05), abs=NEAR))
            assert (tick.poses[0].velocity, tick.poses[0].stance) == ((0, 0, -3), "crouch")
        level.delete()


def test_a_stance_outlasts_a_restart_and_inputs_replay_from_a_recording(tmp_path):
    with ServerProcess(store=f"sqlite:///{tmp_path}/levels.db", recordings=tmp_path) as server:
        pebble = ball("pebble", (0.5, 0.3, 0), 0.1, "Sight")
        profiles = SEEING | {
            "Sight": {"collides_with": ["Player"]},
            "Player": PROFILES["Player"] | {"collides_with": ["Sight"]},
        }
        site = Site(
            server, [FLOOR, pebble, walker(3, controller=CROUCHING)], dimensions=3, profiles=profiles, record=True
        )
        recording = tmp_path / site.get()["recording"]
        site.batch(*[press(1, stance="crouch", data={"fire": 1}), STEP] * 20)
        site.call("PATCH", "/actors/pebble", {"scale": 1})  # A stored edit saves all that came before it.
        before = site.get("/actors/ann")
        server.restart()
        after = site.get("/actors/ann")
        assert (after["stance"], after["colliders"][0]["shape"]["height"]) == ("crouch", 1.8)
        assert (after["position"], after["velocity"]) == (before["position"], [3, 0, 0])
    code, output = replay(recording, "--tick", 10)
    assert code == 0
    assert press(1, stance="crouch", data={"fire": 1}) in [line for _, line in printed(output, "command")]
    assert {line["n"]: line["position"][0] for _, line in printed(output, "state")}[10] == approx(0.5)


def test_the_module_is_served_compressed_and_is_small(new_site):
    site = new_site()
    answer = site.request("GET", "/controller.wasm")
    assert (answer.content[:4], answer.headers["content-type"]) == (b"\0asm", "application/wasm")
    assert answer.num_bytes_downloaded < 100_000
    assert site.request("GET", "/controller.wasm", headers={"If-None-Match": answer.headers["etag"]}).status_code == 304


def test_an_input_whose_data_nobody_would_get_is_refused(new_site, encoding):
    site = new_site([FLOOR, walker(3)], dimensions=3, profiles=SEEING, clock="fixed")
    player = site.stream(token=site.token("player", "ann"), encoding=encoding)

    def codes():
        return [result.get("error", {}).get("code") for result in player.run(press(1), press(1, data="fire"))]

    assert codes() == [None, "no_backend"]
    site.stream()
    assert codes() == [None, None]
