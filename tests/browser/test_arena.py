import signal

import httpx
import pytest
from playwright.sync_api import expect

from hitpoint_client import Forbidden, Stream
from tests.api.wire import eventually
from tests.browser.arena import arena

pytestmark = pytest.mark.browser

# At this size the map, 1024 by 640, is drawn one to one in the middle of the page.
WINDOW, CORNER = {"width": 1124, "height": 720}, (50, 40)
# A round trip of 100 ms, on every socket.
LAG = """
globalThis.WebSocket = class extends WebSocket {
  send(data) { setTimeout(() => this.readyState === this.OPEN && super.send(data), 50); }
  set onmessage(hear) { super.onmessage = hear && ((event) => setTimeout(() => hear(event), 50)); }
};
"""


@pytest.fixture(scope="module")
def running():
    with arena(bots=0) as running:
        yield running


@pytest.fixture
def game(running):
    eventually(lambda: not list(running[1].actors(group="Player")))
    return running


def admitted(game, name, place):
    address, level = game
    welcome = httpx.post(f"{address}/play", params={"name": name}, trust_env=False).json()
    eventually(lambda: welcome["id"] in [actor.id for actor in level.actors()])
    level.actor(welcome["id"]).update(position=place)
    return welcome


class Seat:
    def __init__(self, new_page, game, name, place):
        address, level = game
        self.level = level
        before = {actor.id for actor in level.actors(group="Player")}
        self.page = page = new_page(viewport=WINDOW)
        page.add_init_script(LAG)
        page.goto(address)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
        expect(page.locator("#place")).not_to_be_empty()
        (self.actor,) = (level.actor(actor.id) for actor in level.actors(group="Player") if actor.id not in before)
        self.put(place)

    def put(self, place):
        self.actor.update(position=place)
        expect(self.page.locator("#place")).to_have_text(f"{place[0]}, {place[1]}")

    def fire(self, place, button):
        reloaded = self.level.info().tick + 30  # It takes 15 ticks, and the page hears of them a little later.
        eventually(lambda: self.level.info().tick > reloaded)
        self.page.mouse.click(CORNER[0] + place[0], CORNER[1] + place[1], button=button)

    def has(self, gauge, value):
        expect(self.page.get_by_label(gauge, exact=True)).to_have_js_property("value", value)


def test_two_pages_join_and_one_shoots_the_other(new_page, game):
    ann, bob = Seat(new_page, game, "<i>Ann</i>", (100, 80)), Seat(new_page, game, "Bob", (350, 80))
    expect(bob.page.get_by_role("listitem")).to_have_text(["<i>Ann</i>0", "Bob0"])
    ann.fire((350, 80), "left")
    bob.has("Health", 4)
    ann.fire((350, 80), "right")
    bob.has("Health", 2)
    ann.has("Ray", 2)
    ann.fire((350, 80), "right")
    expect(bob.page.get_by_role("listitem")).to_have_text(["<i>Ann</i>1", "Bob0"])
    bob.has("Health", 5)
    ann.has("Health", 5)

    ann.put((512, 320))  # Where the map has a charge.
    ann.has("Ray", 3)
    bob.page.close()
    expect(ann.page.get_by_role("listitem")).to_have_count(1, timeout=15_000)


def test_a_point_blank_bullet_hurts_and_the_ray_fires_while_the_left_button_is_held(new_page, game):
    ann, bob = Seat(new_page, game, "Ann", (100, 80)), Seat(new_page, game, "Bob", (102, 80))
    ann.fire((350, 80), "left")
    bob.has("Health", 4)
    ann.page.mouse.move(CORNER[0] + 100, CORNER[1] + 10)
    bob.put((350, 80))
    ann.page.mouse.down()
    ann.page.mouse.down(button="right")
    ann.has("Ray", 0)


def test_a_page_that_walks_into_a_wall_stops_there(new_page, game):
    ann = Seat(new_page, game, "Ann", (80, 100))
    ann.page.keyboard.down("a")
    eventually(lambda: ann.actor.info().position[0] < 47)
    ann.page.keyboard.up("a")
    # The wall's face is at x = 32, and a player's radius is 14.
    expect(ann.page.locator("#place")).to_have_text("46, 100")
    assert ann.actor.info().position == pytest.approx((46, 100), abs=0.01)


def test_a_client_that_asks_to_cross_a_wall_is_refused(game):
    welcome = admitted(game, "cheat", (140, 200))
    actor = game[1].actor(welcome["id"])
    with Stream.join(welcome["stream_url"], welcome["token"]) as cheat:
        # The wall spans x = 160 to 192.
        with pytest.raises(Forbidden):
            cheat.move(actor.id, (220, 200)).result()
        cheat.input(actor.id, (80, 0), n=1).result()
        cheat.input(actor.id, (80, 0), n=2).result()
        eventually(lambda: actor.info().n == 2)
        assert actor.info().position == pytest.approx((146, 200), abs=0.01)


def test_a_player_behind_a_wall_is_only_a_name_on_the_scoreboard(game):
    ann, bob = admitted(game, "Ann", (140, 200)), admitted(game, "Bob", (212, 200))
    level = game[1]
    forgotten = level.info().tick + 30  # Sight lingers for 15 ticks.
    eventually(lambda: level.info().tick > forgotten)
    with (
        Stream.join(bob["stream_url"], bob["token"]),
        Stream.join(ann["stream_url"], ann["token"], poses=True) as stream,
    ):

        def seen():
            ticks = [stream.next_tick() for _ in range(60)]
            names = {score["name"] for tick in ticks for message in tick.messages for score in message.data}
            return bob["id"] in {pose.actor for tick in ticks for pose in tick.poses}, names

        assert seen() == (False, {"Ann", "Bob"})
        level.actor(bob["id"]).update(position=(100, 200))
        eventually(lambda: seen()[0])


def test_bots_roam_and_shoot():
    with arena(bots=6, stop=signal.SIGTERM) as (_, level), level.stream(stay_every=0) as stream:
        hits = []
        stream.on_enter(hits.append, own_group="Player", group="Bullet")
        for _ in range(60 * 60):
            if stream.next_tick() and hits:
                break
        assert hits
