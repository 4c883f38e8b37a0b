import pytest
from playwright.sync_api import expect

from tests.api.wire import eventually
from tests.browser.arena import example

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def running():
    with example("depot/depot.py", "depot", bots=0) as running:
        yield running


@pytest.fixture
def game(running):
    eventually(lambda: not list(running[1].actors(group="Player")))
    return running


class Seat:
    """It looks along -z, 100 ms away. Its window is small, since software draws it."""

    def __init__(self, new_page, game, name, place):
        address, level = game
        before = {actor.id for actor in level.actors(group="Player")}
        self.page = page = new_page(viewport={"width": 480, "height": 320})
        page.goto(address)
        page.get_by_label("Your name").fill(name)
        page.get_by_label("Added lag").select_option("100")
        page.get_by_role("button", name="Join").click()
        expect(page.locator("#place")).not_to_be_empty()
        (self.actor,) = (level.actor(actor.id) for actor in level.actors(group="Player") if actor.id not in before)
        self.put(place)

    def put(self, place):
        self.actor.update(position=place, velocity=(0, 0, 0))
        expect(self.page.locator("#place")).to_have_text(", ".join(f"{part:.1f}" for part in place))

    def hold(self, keys, until):
        """Until the server's actor is so."""
        for key in keys:
            self.page.keyboard.down(key)
        eventually(lambda: until(self.actor.info()))
        for key in keys:
            self.page.keyboard.up(key)
        eventually(lambda: not any(self.actor.info().velocity))


def test_a_shot_takes_a_standing_head_and_a_grenade_throws_its_victim(new_page, game):
    ann, bob = Seat(new_page, game, "<i>Ann</i>", (0, 0.901, 8)), Seat(new_page, game, "Bob", (0, 0.901, 2))
    ann.hold("f", until=lambda _: bob.actor.info().position[2] != 2)
    expect(ann.page.locator("#hit")).to_have_text("Last hit: Bob: head")
    expect(bob.page.get_by_role("listitem").first).to_contain_text("<i>Ann</i>")

    ann.put((13, 0.901, -5))
    bob.put((13, 0.901, -6))  # It comes back off the wall behind him.
    ann.page.keyboard.press("g")
    expect(bob.page.get_by_label("Health")).to_have_js_property("value", 50)
    eventually(lambda: bob.actor.info().position[2] != -6)


def test_a_player_climbs_the_stairs_crawls_the_duct_rides_the_lift_and_opens_the_door(new_page, game):
    ann = Seat(new_page, game, "Ann", (-10.5, 0.901, -2))
    ann.hold("w", until=lambda actor: actor.ground and actor.ground.actor == "Gallery")
    ann.put((12, 0.901, 10))
    ann.hold("cw", until=lambda actor: actor.position[2] < 7)
    assert ann.actor.info().stance == "crouch"
    ann.put((0, 0.901, -4))
    ann.hold(["w", "Space"], until=lambda actor: actor.position[2] < -12)
    ann.actor.update(position=(9.5, 4.5, -8.5), velocity=(0, 0, 0))
    eventually(lambda: (actor := ann.actor.info()).ground and actor.ground.actor == "Lift")
    height = ann.actor.info().position[1]
    eventually(lambda: abs(ann.actor.info().position[1] - height) > 1)


def test_bots_roam_and_shoot():
    with example("depot/depot.py", "depot", bots=4) as (_, level), level.stream(stay_every=0) as stream:
        starts = {actor.id: actor.position for actor in level.actors(group="Player")}
        eventually(lambda: any(stream.next_tick().signals for _ in range(60)))
        eventually(lambda: all(level.actor(name).info().position[::2] != start[::2] for name, start in starts.items()))
