"""Cells and triangles over the stream, in subscriptions and in surveys."""

import json
from base64 import b64decode

import numpy as np

from hitpoint_protocol.commands import RaycastMany
from hitpoint_protocol.frames import EVENT, POSE, RAY_HIT
from hitpoint_protocol.frames.layout import Tag, read_sections
from tests.api.wire import STEP, ball, move
from tests.level.parts.scenes import FLOOR, PROFILES, SQUARE, map_of, part, tiles

SURVEY = {"op": "survey"}


def dig(*cells):
    return {"op": "set_cells", "actor": "map", "cells": cells}


def on_map(events):
    return [(event.get("type"), *part(event["a" if event["a"]["actor"] == "map" else "b"])) for event in events]


def floor_and_rock(new_site, **fields):
    return new_site([map_of(tiles(FLOOR), data="secret"), ball("rock", (3.5, 1), 0.1, **fields)], profiles=PROFILES)


def test_a_player_is_told_the_cell_and_none_of_the_maps_data(new_site, encoding):
    site = floor_and_rock(new_site, owner="ann")
    site.step()
    player = site.stream(token=site.token("player", "ann"), encoding=encoding)
    site.batch(move("rock", 4.5, 1), STEP, dig([4, 0, 0]), STEP)
    assert on_map(player.welcome["contacts"]) == [(None, (3, 0), 103)]
    assert [on_map(tick["events"]) for tick in player.drain()] == [[("stay", (4, 0), 104)], [("exit", (4, 0), 104)]]
    assert not any("secret" in str(message) for message in player.heard)


def test_a_subscription_keeps_the_cells_of_its_events(new_site, encoding):
    site = floor_and_rock(new_site)
    site.call("PUT", "/subscriptions/digger", {})
    site.batch(STEP, move("rock", 4.5, 1), STEP, dig([4, 0, 0]), STEP, dig([4, 0, 8]), *[STEP] * 70)
    expected = [[("enter", (3, 0), 103)], [("exit", (4, 0), 104)], [("enter", (4, 0), 8)]]
    assert [on_map(tick["events"]) for tick in site.get("/subscriptions/digger/ticks")["ticks"]] == expected
    site.get("/subscriptions/digger/ticks?after=1")
    holder = site.stream(subscription="digger", encoding=encoding)
    assert on_map(holder.welcome["contacts"]) == [(None, (3, 0), 103)]
    assert [on_map(tick["events"]) for tick in holder.drain()] == expected[1:]
    assert on_map(site.get("/contacts")["items"]) == [(None, (4, 0), 8)]


def test_a_patch_of_data_keeps_what_was_dug_and_the_exit_has_both(new_site, encoding):
    site = floor_and_rock(new_site)
    wire = site.stream(encoding=encoding)
    wire.tick(dig([3, 0, 7], [9, 0, 0]))
    site.call("PATCH", "/actors/map", {"data": "mined"})
    assert on_map(wire.tick()["events"]) == [("stay", (3, 0), 7)]
    [left] = wire.tick(dig([3, 0, 0]))["events"]
    assert (on_map([left]), left["a"]["data"]) == ([("exit", (3, 0), 7)], "mined")
    [row] = site.get("/actors/map/colliders/body")["shape"]["rows"]
    assert row[:11] == [100, 101, 102, 0, 104, 105, 106, 107, 108, 0, 110]


def test_frames_keep_the_layouts_that_0_1_0_reads(new_site):
    """It skips sections of other tags, and fields of a label that it doesn't know."""
    site = new_site([map_of(SQUARE), ball("rock", (3, 0, 1), 0.1)], dimensions=3, profiles=PROFILES)
    wire, origins = site.stream(encoding="binary"), np.array([[1.0, 5, 3], [9, 5, 9]])
    [_, cast] = wire.run(STEP, RaycastMany(origins, np.array([[0.0, -1, 0]] * 2), np.array([99.0])))
    sizes = {tag: len(payload) for frame in wire.heard[1:] for tag, _, payload in read_sections(frame)}
    assert (sizes[Tag.EVENTS], sizes[Tag.RAY_HITS]) == (120, 2 * 88) == (EVENT[3].itemsize, 2 * RAY_HIT[3].itemsize)
    assert cast["parts"].tolist() == [(2, -1, 7), (-1, -1, -(2**63))]


def test_a_survey_tells_only_the_cells_that_have_changed(new_site):
    rows = np.ones((300, 300), int).tolist()
    wire = new_site([map_of(tiles(rows)), ball("rock", (3.5, 300), 0.1)], profiles=PROFILES).stream()
    [was] = [it["label"] for it in wire.run(SURVEY)[0]["colliders"] if it["actor"] == "map"]
    survey = wire.run(dig([7, 200, 0], [8, 8, 5]), STEP, dig([8, 8, 1], [299, 0, 3]), STEP, SURVEY)[-1]
    [edit] = survey["edited"]
    assert (edit["was"], sorted(edit["cells"])) == (was, [[7, 200, 0], [299, 0, 3]])
    assert survey["removed"] == survey["colliders"] == []
    assert wire.sizes[-1] < 1000
    assert edit["label"] in np.frombuffer(b64decode(survey["poses"]), POSE[2])["actor"]
    assert edit["label"] in np.frombuffer(b64decode(survey["contacts"]), EVENT[2])["label_a"]
    rechannelled = {"op": "update", "actor": "map", "collider": "body", "set": {"channel": "Default"}}
    survey = wire.run(dig([0, 0, 0]), rechannelled, SURVEY)[-1]
    assert (survey["removed"], survey["colliders"][0]["shape"]["rows"][0][:2]) == ([edit["label"]], [0, 1])


def test_a_predicting_player_is_sent_an_edit_and_not_the_map_or_its_numbers(new_site):
    rows = (np.random.default_rng(0).random((160, 160)) < 0.5) * 0x5EC4E7
    walker = ball("ann", (5, 170), 0.5, "Player", owner="ann", controller={"speed": 1})
    site = new_site([map_of(tiles(rows.tolist())), walker], profiles=PROFILES)
    player, updates = site.stream(token=site.token("player", "ann", predict=True)), [{"more": True}]
    while updates[-1].get("more"):
        updates += player.run({"op": "scenery", "actor": "ann"})
    site.batch(dig([70, 70, int(not rows[70, 70])]), STEP)
    [edit] = player.drain()[-1]["scenery"]
    assert "more" not in edit and len(edit["colliders"]) == 1
    assert len(json.dumps(edit)) < 16_000 < len(json.dumps(updates)) / 20
    images = [b64decode(table["content"]) for update in updates for table in update.get("tables", ())]
    assert not any((0x5EC4E7).to_bytes(3, "little") in image for image in images)


def test_large_values_are_read_back_over_rest(new_site):
    field = {"type": "heightfield", "cell_size": [1, 1], "heights": [[0] * 101] * 101, "values": list(range(10_000))}
    site = new_site([map_of(field)], dimensions=3, profiles=PROFILES)
    assert (
        site.get("/actors/map/colliders/body")["shape"]
        == site.get("/export")["actors"][0]["colliders"][0]["shape"]
        == field
    )
