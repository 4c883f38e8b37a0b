import pytest
from playwright.sync_api import expect

from tests.api.wire import STEP, ZONE_AND_BALL, ball, despawn, eventually
from tests.browser.viewing import Viewer

pytestmark = pytest.mark.browser

TAG = '<img src=x onerror="alert(1)"> & #?%41 é'


def test_names_and_data_show_as_typed(new_page, new_site, server):
    marked = ball(TAG, (0, 0), channel="<b>", data="<script>alert(1)</script>")
    site = new_site([marked, ball("orc", (1, 0), channel="<b>")], id=TAG, profiles={"<b>": {"collides_with": ["*"]}})
    page = new_page()
    page.goto(f"{server.url}/viewer/")
    page.get_by_role("link", name=TAG).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(TAG)
    expect(page.locator("canvas")).to_have_count(2)
    site.step()
    page.get_by_role("region", name="Events").get_by_role("button", name=TAG).click()
    card = page.get_by_role("article")
    expect(card.get_by_role("heading")).to_have_text(TAG)
    expect(card).to_contain_text('"<script>alert(1)</script>"')
    expect(page.get_by_role("rowheader")).to_have_text("<b>")
    expect(page.locator("main :is(img, script, b)")).to_have_count(0)


def test_the_log_is_filtered_by_type_channel_and_name(new_page, new_site):
    site = new_site([*ZONE_AND_BALL, ball("Hero", (50, 0), channel="Player"), ball("orc", (51, 0), channel="Monster")])
    viewer = Viewer(page := new_page(), site)
    expect(viewer.canvas).to_be_visible()
    site.batch(STEP, despawn("orc"), STEP)
    expect(viewer.events).to_have_count(3)
    page.get_by_label("Filter by name").fill(" hero")
    expect(viewer.events).to_contain_text(["removed", "depth 1"])
    expect(viewer.events).to_have_count(2)
    page.get_by_label("Filter by name").clear()
    page.get_by_label("exit", exact=True).uncheck()
    page.get_by_label("Channel", exact=True).select_option("Monster")
    expect(viewer.events).to_contain_text(["depth 1"])
    expect(viewer.events).to_have_count(1)


def test_the_matrix_marks_one_sided_pairs_and_follows_edits(new_page, new_site):
    site = new_site()
    page = Viewer(new_page(), site).page
    expect(page.get_by_title("Player and Monster meet")).to_be_visible()
    expect(page.get_by_title("One-sided")).to_have_count(0)
    site.call("PATCH", "/profiles", {"Monster": {"collides_with": ["Default", "PlayerAttack"]}})
    expect(page.get_by_title("One-sided: Player lists Monster, but Monster doesn't list Player")).to_have_count(2)


def test_pause_and_step(new_page, new_site):
    site = new_site(ZONE_AND_BALL, clock="fixed", tick_rate=20)
    viewer = Viewer(new_page(), site)
    expect(viewer.page.get_by_text("of 50.0 ms a tick")).to_be_visible()
    viewer.button("Pause").click()
    expect(viewer.button("Resume")).to_be_enabled()
    tick = site.get()["tick"]
    viewer.button("Step").click()
    expect(viewer.page.get_by_test_id("tick")).to_have_text(f"tick {tick + 1}")
    expect(viewer.button("Resume")).to_be_enabled()
    assert [site.get()[name] for name in ("tick", "clock", "paused")] == [tick + 1, "fixed", True]
    viewer.button("Resume").click()
    eventually(lambda: site.get()["tick"] > tick + 5)


def test_step_keeps_the_focus_loses_no_press_and_changes_no_setting(new_page, new_site):
    site = new_site(ZONE_AND_BALL, clock="fixed", paused=True)
    viewer, patches = Viewer(new_page(), site), []
    viewer.page.on("request", lambda request: request.method == "PATCH" and patches.append(request.post_data))
    expect(viewer.button("Step")).to_be_enabled()
    viewer.button("Step").focus()
    for _ in range(10):
        viewer.page.keyboard.press("Enter")
    expect(viewer.page.get_by_test_id("tick")).to_have_text("tick 10")
    expect(viewer.button("Step")).to_be_focused()
    assert not [patch for patch in patches if "clock" in patch]


def test_an_error_leaves_the_top_bar_once_it_is_over(new_page, new_site):
    viewer = Viewer(page := new_page(requests_may_fail=True), new_site(ZONE_AND_BALL))
    page.route("**/step", lambda route: route.fulfill(status=409), times=1)  # A lost answer is asked for again.
    viewer.button("Step").click()
    expect(viewer.alert).to_have_count(1)
    expect(viewer.alert).to_have_count(0)


def test_a_whole_id_filters_the_log_to_that_actor_and_a_new_level_starts_a_fresh_log(new_page, new_site):
    slimes = [ball(f"slime {number}", (3 * number, 0)) for number in (1, 10, 11, 12)]
    site = new_site([ball("pond", (0, 0), 50), *slimes], id="swamp")
    viewer = Viewer(page := new_page(), site)
    expect(viewer.canvas).to_be_visible()
    site.step()
    expect(viewer.events).to_have_count(4)
    page.get_by_label("Filter by name").fill("slime 1")
    expect(viewer.events).to_have_count(1)
    site.close()
    site = new_site(ZONE_AND_BALL, id="swamp")
    expect(page.get_by_label("Filter by name")).to_have_value("")
    expect(viewer.button("Step")).to_be_enabled()
    site.step()
    expect(viewer.events).to_have_count(1)
    expect(viewer.events).not_to_contain_text("slime")


def test_a_y_down_level_opens_the_right_way_up(new_page, new_site):
    actors = [ball("top", (0, 0), 5, "Player"), ball("bottom", (0, 30), 5, "Monster")]
    viewer = Viewer(new_page(), new_site(actors, y_down=True))
    assert viewer.middle("blue")[1] < viewer.middle("red")[1]


def test_a_narrow_window_needs_no_sideways_scrolling(new_page, new_site):
    name = "a-very-long-name-" * 7
    site = new_site([ball(name, (0, 0), channel=name, data=name)], id=name, profiles={name: {}})
    viewer = Viewer(new_page(viewport={"width": 360, "height": 700}), site)
    viewer.pick(name)
    expect(viewer.card(name)).to_contain_text("circle")
    assert viewer.page.evaluate("document.documentElement.scrollWidth") == 360
