import signal

import pytest
from playwright.sync_api import expect

from tests.api.wire import STEP, ball, move
from tests.browser.viewing import Viewer

pytestmark = pytest.mark.browser

DUEL = [ball("hero", (0, 0), channel="Player"), ball("orc", (4, 0), channel="Monster")]


@pytest.fixture(scope="module")
def locked(start_server):
    return start_server(api_key="open-sesame-0123456789")


def sign_in(page, credential):
    page.get_by_label("API key or viewer token").fill(credential)
    page.keyboard.press("Enter")


def test_it_asks_for_the_key_and_says_what_is_wrong_with_one(new_page, new_site, locked):
    site = new_site(DUEL, on=locked)
    viewer = Viewer(new_page(requests_may_fail=True), site)
    for credential, message in [
        ("wrong", "neither the API key nor a token"),
        ("“curly”", "ASCII"),
        (site.token("player", "ann"), "a player's token"),
        (new_site(on=locked).token("viewer"), "This token is for level"),
    ]:
        sign_in(viewer.page, credential)
        expect(viewer.alert).to_contain_text(message)
    sign_in(viewer.page, f" {locked.key} ")
    viewer.wait_for("blue")
    viewer.page.reload()
    expect(viewer.button("Step")).to_be_visible()
    viewer.button("Sign out").click()
    expect(viewer.button("Sign in")).to_be_visible()


def test_a_viewer_token_opens_its_level_with_no_controls(new_page, new_site, locked):
    site, page = new_site(DUEL, on=locked, id="cour é"), new_page()
    page.goto(f"{locked.url}/viewer#token={site.token('viewer')}")
    expect(page.get_by_role("heading", level=1)).to_have_text("cour é")
    expect(page.get_by_text("2 colliders")).to_be_visible()
    expect(page.get_by_role("button", name="Step")).to_have_count(0)
    assert "token" not in page.url


def test_a_token_ends_with_its_level(new_page, new_site, locked):
    site = new_site(DUEL, on=locked)
    viewer = Viewer(new_page(requests_may_fail=True), site, token=site.token("viewer"))
    expect(viewer.canvas).to_be_visible()
    site.call("DELETE")
    expect(viewer.alert).to_contain_text("has been deleted, and its tokens ended with it")


def test_a_token_that_expires_is_asked_for_again(new_page, new_site, locked):
    site, page = new_site(DUEL, on=locked), new_page(requests_may_fail=True)
    expect(Viewer(page, site, token=site.token("viewer", expires_in=3)).alert).to_contain_text("expired")


def test_a_deleted_level_says_so_and_shows_again_if_it_is_made_again(new_page, new_site):
    site = new_site(DUEL)
    viewer = Viewer(new_page(requests_may_fail=True), site)
    viewer.wait_for("red")
    site.call("DELETE")
    expect(viewer.alert).to_contain_text("This level has been deleted")
    new_site([ball("hero", (0, 0, 0), channel="Player")], id=site.id, dimensions=3)
    expect(viewer.alert).to_have_count(0)
    expect(viewer.page.get_by_label("The level, in 3D")).to_be_visible()
    viewer.wait_for("blue")
    viewer.wait_for_no("red")


@pytest.mark.parametrize(("level", "message"), [("nowhere", "There is no such level"), ("..", "id")])
def test_a_link_to_no_level_says_so(new_page, server, level, message):
    page = new_page(requests_may_fail=True)
    page.goto(f"{server.url}/viewer#level={level}")
    expect(page.get_by_role("alert")).to_contain_text(message)


def test_it_comes_back_after_a_restart(new_page, new_site, start_server):
    site = new_site(DUEL, on=(server := start_server()))
    viewer = Viewer(new_page(requests_may_fail=True), site)
    site.batch(*[STEP] * 5)
    viewer.wait_for("red")
    server.kill()
    expect(viewer.alert).to_contain_text("The connection is lost")
    server.start()
    new_site([DUEL[0], ball("pond", (3, 0))], on=server, id=site.id)
    expect(viewer.alert).to_have_count(0)
    viewer.wait_for_no("red")
    site.batch(move("hero", 2, 0), STEP)
    expect(viewer.events).to_contain_text(["pond"])
    expect(viewer.page.get_by_test_id("tick")).to_have_text("tick 1")


def test_nothing_is_sent_on_a_socket_that_has_begun_to_close(new_page, new_site, start_server):
    site, page = new_site(DUEL, on=(server := start_server())), new_page(requests_may_fail=True)
    page.add_init_script("""
        window.WebSocket = class extends WebSocket {
            constructor(url) { window.socket = super(url); }
        };
    """)
    viewer = Viewer(page, site)
    viewer.wait_for("red")
    # A frozen server doesn't answer the close, so the socket stays half closed until the client gives up on it.
    server.process.send_signal(signal.SIGSTOP)
    try:
        page.evaluate("socket.close()")
        expect(viewer.alert).to_contain_text("The connection is lost")
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(viewer.alert).to_have_count(0)


def test_without_webgl_it_says_so_and_the_panels_work(new_page, new_site):
    page = new_page()
    page.add_init_script("""
        const {getContext} = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
            return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
        };
    """)
    viewer = Viewer(page, new_site(DUEL))
    expect(viewer.alert).to_contain_text("This browser has no WebGL")
    viewer.pick("hero", "orc")
    expect(viewer.explanation).to_contain_text("They are 2 apart.")
