import math

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.api.wire import STEP, ball, box, despawn, eventually, move, spawn
from tests.browser.viewing import Viewer

pytestmark = pytest.mark.browser


def duel(dimensions, far=0):
    rest = [0] * (dimensions - 1)
    return [ball("hero", (far, *rest), channel="Player"), ball("orc", (far + 4, *rest), channel="Monster")]


@pytest.mark.parametrize("dimensions", [2, 3])
def test_a_contact_appears_is_explained_and_ends(new_page, new_site, dimensions):
    site, rest = new_site(duel(dimensions), dimensions=dimensions), [0] * (dimensions - 1)
    viewer = Viewer(new_page(), site)
    hero, orc = viewer.middle("blue"), viewer.middle("red")
    assert not len(viewer.pixels("yellow"))
    viewer.click(hero)
    expect(viewer.card("hero")).to_contain_text("circle" if dimensions == 2 else "sphere")
    viewer.click(orc)
    expect(viewer.explanation).to_contain_text("They are 2 apart.")

    site.batch(move("hero", 2.5, *rest), STEP)
    expect(viewer.events.first).to_contain_text("enter")
    expect(viewer.events.first).to_contain_text("at 3.25, 0")
    expect(viewer.explanation).to_contain_text("They overlap by 0.5.")
    point = hero + (orc - hero) * 3.25 / 4
    viewer.wait_for("yellow", lambda pixels: len(pixels) and np.linalg.norm(pixels - point, axis=1).max() < 60)

    site.batch(move("hero", 0, *rest), STEP)
    expect(viewer.events).to_have_count(2)
    expect(viewer.events.first).to_contain_text("separated")
    viewer.wait_for_no("yellow")


def reshape(site, shape):
    site.call("PATCH", "/actors/hero/colliders/body", {"shape": shape})


def test_dug_cells_are_drawn_and_an_event_names_its_cell(new_page, new_site):
    cave = {"channel": "Player", "shape": {"type": "tiles", "cell_size": [1, 1], "rows": [[1] * 40] * 20}}
    site = new_site([{"id": "cave", "position": [0, 0], "colliders": [cave]}, ball("orc", (5.5, 5.5), 0.2, "Monster")])
    viewer = Viewer(new_page(), site)
    viewer.page.get_by_label("names").uncheck()
    viewer.wait_for("blue")
    whole = np.ptp(viewer.pixels("blue")[:, 0])
    for first, left in ((30, 0.75), (10, 0.25)):
        cells = [[column, row, 0] for column in range(first, 40) for row in range(20)]
        site.batch({"op": "set_cells", "actor": "cave", "cells": cells}, STEP)
        viewer.wait_for(
            "blue", lambda pixels, left=left: len(pixels) and abs(np.ptp(pixels[:, 0]) / whole - left) < 0.03
        )
    expect(viewer.events.first).to_contain_text("cell 5, 5")


def test_each_2d_shape_is_drawn_where_it_is(new_page, new_site):
    site = new_site([box("frame", (0, 0), (20, 10), "Monster"), ball("hero", (0, 0), channel="Player")])
    viewer = Viewer(new_page(), site)
    viewer.page.get_by_label("names").uncheck()
    viewer.wait_for("red")
    low, high = viewer.pixels("red").min(axis=0), viewer.pixels("red").max(axis=0)
    viewer.page.get_by_role("button", name="Monster 1").click()
    viewer.wait_for_no("red")

    def spans(*expected):
        def holds(pixels):
            places = (pixels - (low + high) / 2) / (high - low) * (20, -10)
            return len(places) and np.allclose([*places.min(axis=0), *places.max(axis=0)], expected, atol=0.15)

        viewer.wait_for("blue", holds)

    for shape, bounds in [
        ({"type": "circle", "radius": 2}, (-2, -2, 2, 2)),
        ({"type": "point"}, (0, 0, 0, 0)),
        ({"type": "segment", "start": [-1, 3], "end": [5, 1]}, (-1, 1, 5, 3)),
        ({"type": "box", "size": [6, 2]}, (-3, -1, 3, 1)),
        ({"type": "capsule", "radius": 1, "height": 7}, (-1, -3.5, 1, 3.5)),
        ({"type": "polyline", "points": [[-6, 0], [-2, 2], [-1, -3]]}, (-6, -3, -1, 2)),
        ({"type": "tiles", "cell_size": [2, 1], "rows": [[0, 0, 0], [0, 1, 1], [0, 1, 0]]}, (2, 1, 6, 3)),
        ({"type": "polygon", "points": [[1, 0], [4, 0], [4, 2], [2, 1], [1, 2]]}, (1, 0, 4, 2)),
    ]:
        reshape(site, shape)
        spans(*bounds)
    site.batch(move("hero", -3, -4, rotation=math.pi / 2, scale=2))
    spans(-7, -2, -3, 4)


def test_each_3d_shape_is_drawn_and_can_be_clicked(new_page, new_site):
    site = new_site([box("frame", (0, 0, 0), (6, 6, 6), "Monster")], dimensions=3)
    viewer = Viewer(new_page(requests_may_fail=True), site)  # A card may ask after an actor that has been removed.
    viewer.wait_for("red")
    viewer.page.get_by_role("button", name="Monster 1").click()
    square = [[-2, 0, -2], [2, 0, -2], [2, 0, 2], [-2, 0, 2]]
    for number, shape in enumerate(
        [
            {"type": "point"},
            {"type": "segment", "start": [-2, 0, 0], "end": [2, 1, 0]},
            {"type": "sphere", "radius": 2},
            {"type": "box", "size": [3, 2, 1]},
            {"type": "capsule", "radius": 1, "height": 4},
            {"type": "cylinder", "radius": 1, "height": 4},
            {"type": "hull", "points": [*square, [0, 3, 0], [0, 1, 0]]},
            {"type": "hull", "points": square},
            {"type": "hull", "points": square[:2]},
            {"type": "hull", "points": square[:1]},
            {"type": "mesh", "vertices": square, "triangles": [[0, 1, 2], [0, 2, 3]]},
            {"type": "heightfield", "cell_size": [2, 2], "heights": [[0, 1], [0.5, 0]]},
        ]
    ):
        name = f"{shape['type']} {number}"
        site.batch(spawn({"id": name, "position": [0, 0, 0], "colliders": [{"channel": "Player", "shape": shape}]}))
        viewer.click(viewer.middle("blue"))
        expect(viewer.card(name)).to_be_visible()
        site.batch(despawn(name))
        viewer.button("Close").click()
        viewer.wait_for_no("blue")


def test_a_level_far_from_the_origin_is_as_sharp(new_page, new_site):
    near, far = (Viewer(new_page(), new_site(duel(2, far))) for far in (0, 9e8))
    assert far.middle("red") == pytest.approx(near.middle("red"), abs=1)


def test_pan_zoom_and_the_y_down_switch(new_page, new_site):
    viewer = Viewer(new_page(), new_site([ball("low", (0, 0), 1, "Player"), ball("high", (0, 9), 1, "Monster")]))
    low, high = viewer.middle("blue"), viewer.middle("red")
    assert high[1] < low[1]
    viewer.page.get_by_label("y down").check()
    eventually(lambda: np.allclose(viewer.middle("red"), low, atol=3))
    viewer.click(low)
    expect(viewer.card("high")).to_be_visible()
    viewer.drag((50, 50), (120, -10))
    eventually(lambda: np.allclose(viewer.middle("red"), low + np.array([120, -10]), atol=3))
    area = len(viewer.pixels("red"))
    viewer.page.mouse.wheel(0, 500)
    viewer.wait_for("red", lambda pixels: 0 < len(pixels) < 0.8 * area)
    viewer.button("Fit").click()
    eventually(lambda: np.allclose(viewer.middle("red"), low, atol=3))


def test_a_3d_view_orbits(new_page, new_site):
    viewer = Viewer(new_page(), new_site(duel(3), dimensions=3))
    assert viewer.middle("blue")[0] < viewer.middle("red")[0]
    viewer.drag((50, 50), (viewer.canvas.bounding_box()["height"] / 2, 0))  # Half a turn.
    eventually(lambda: viewer.middle("blue")[0] > viewer.middle("red")[0])


def test_a_click_goes_through_a_sensor(new_page, new_site):
    profiles = {"Zone": {"sensor": True}, "Player": {}}
    actors = [ball("zone", (0, 0, 0), 5, "Zone"), ball("hero", (0, 0, 0), 1, "Player")]
    viewer = Viewer(new_page(), new_site(actors, dimensions=3, profiles=profiles))
    middle = viewer.middle("blue")
    viewer.click(middle)
    expect(viewer.card("hero")).to_be_visible()
    viewer.click(middle + np.array([70, 0]))
    expect(viewer.card("zone")).to_be_visible()


def test_ten_thousand_movers_are_asked_for_no_faster_than_they_are_drawn(new_page, new_site):
    swarm = [ball(str(n), (3 * (n % 100), 3 * (n // 100)), 1, "Player", velocity=[0.1, 0]) for n in range(10_000)]
    site, page = new_site([*swarm, ball("orc", (-30, 150), 9, "Monster")], clock="fixed"), new_page()
    # A screen that shows at most five frames a second, of a level that ticks sixty times.
    page.add_init_script("""
        const [nextFrame, waiting] = [requestAnimationFrame, []];
        Object.assign(window, {frames_shown: 0, requestAnimationFrame: (call) => waiting.push(call)});
        nextFrame(function show(time) {
            frames_shown++;
            for (const call of waiting.splice(0)) call(time);
            setTimeout(() => nextFrame(show), 200);
        });
    """)
    asked = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda sent: asked.append("survey" in repr(sent))))
    viewer = Viewer(page, site)
    viewer.click(viewer.middle("red"))
    expect(viewer.card("orc")).to_be_visible()
    assert 6 <= sum(asked) <= page.evaluate("frames_shown")
    last = site.call("PATCH", "", {"paused": True})["tick"]
    expect(page.get_by_test_id("tick")).to_have_text(f"tick {last:,}")
