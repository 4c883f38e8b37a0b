import pytest

from tests.api.wire import STEP, ball, box, move
from tests.browser.viewing import Viewer

pytestmark = pytest.mark.browser

PROFILES = {
    "Wall": {"order": 0},
    "Player": {"order": 1},
    "Monster": {"order": 2, "collides_with": ["View"]},
    "View": {"collides_with": ["Monster"], "sensor": True, "occluded_by": ["Wall"], "linger": 0},
}


def test_a_level_is_shown_as_one_player_is_told_it(new_page, new_site):
    hero = ball("hero", (0, 0), channel="Player", owner="ann")
    hero["colliders"].append({"name": "eyes", "channel": "View", "shape": {"type": "box", "size": [12, 12]}})
    wall = box("wall", (3, 0), (1, 6), "Wall", static=True)
    site = new_site([hero, wall, ball("orc", (6.5, 0), channel="Monster")], profiles=PROFILES)
    site.stream(token=site.token("player", "ann"))
    viewer = Viewer(new_page(), site)
    viewer.page.get_by_label("names").uncheck()
    viewer.wait_for("red")
    choice = viewer.page.get_by_label("Show as a player is told it")
    choice.select_option("ann")
    viewer.wait_for_no("red")
    viewer.wait_for("blue", lambda pixels: site.step() and len(pixels))
    assert not len(viewer.pixels("red"))
    site.batch(move("orc", 0, 6.5), STEP)
    viewer.wait_for("red")
    site.batch(move("orc", 6.5, 0), STEP)
    viewer.wait_for_no("red")
    choice.select_option("")
    viewer.wait_for("red")
