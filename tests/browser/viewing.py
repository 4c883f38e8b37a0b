"""The viewer as someone in front of it has it: text, clicks and pixels."""

from io import BytesIO
from urllib.parse import urlencode

import numpy as np
from PIL import Image

from tests.api.wire import eventually


class Viewer:
    def __init__(self, page, site, **fragment):
        self.page = page
        page.goto(f"{site.server.url}/viewer#{urlencode({'level': site.id, **fragment})}")
        self.canvas = page.locator("canvas").first
        self.alert = page.get_by_role("alert")
        self.events = page.get_by_role("region", name="Events").locator("tr")
        self.explanation = page.get_by_role("article", name="Explanation")

    def card(self, actor):
        return self.page.get_by_role("article", name=f"Actor {actor}", exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pick(self, *actors):
        for actor in actors:
            self.page.get_by_label("Actor id").fill(actor)
            self.page.keyboard.press("Enter")

    def pixels(self, hue):
        """The x and the y of each: the Player channel is blue, Monster red, and a hit point yellow."""
        shot = self.page.screenshot(clip=self.canvas.bounding_box())
        pixels = np.array(Image.open(BytesIO(shot)).convert("RGB"), int)
        pixels[-80:, -80:] = 0  # The axes of a 3D view.
        red, green, blue = pixels.transpose(2, 0, 1)
        masks = {
            "blue": (blue > 1.9 * red) & (green > 1.6 * red) & (blue > 55),
            "red": (red > 1.5 * green) & (red > 1.2 * blue) & (red > 50),
            "yellow": (red > 230) & (green > 200) & (blue < 130),
        }
        return np.argwhere(masks[hue])[:, ::-1]

    def wait_for(self, hue, holds=len):
        eventually(lambda: holds(self.pixels(hue)))

    def wait_for_no(self, hue):
        self.wait_for(hue, lambda pixels: not len(pixels))

    def middle(self, hue):
        self.wait_for(hue)
        return np.median(self.pixels(hue), axis=0)

    def click(self, place):
        self.canvas.click(position={"x": float(place[0]), "y": float(place[1])})

    def drag(self, start, by):
        corner = self.canvas.bounding_box()
        x, y = corner["x"] + start[0], corner["y"] + start[1]
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + by[0], y + by[1], steps=3)
        self.page.mouse.up()
