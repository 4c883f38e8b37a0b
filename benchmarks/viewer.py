"""What a frame of the viewer costs the page and the server, at 10,000 moving colliders. It needs Chromium.

The page's figure is the CPU time of its main thread. That leaves out the GPU's work, which a headless browser does in
software, in another process.
"""

import random

from tests.api.wire import STEP, Site, ball
from tests.browser.chromium import chromium
from tests.serving import ServerProcess

MOVERS, SECONDS = 10_000, 8
WIDTHS = {2: 450, 3: 100}
"""Of the space that they start in."""


def swarm(dimensions):
    dice = random.Random(1)

    def vector(size):
        return [dice.uniform(-size / 2, size / 2) for _ in range(dimensions)]

    return [ball(str(number), vector(WIDTHS[dimensions]), velocity=vector(10)) for number in range(MOVERS)]


def measure(server, browser, dimensions):
    site = Site(server, swarm(dimensions), dimensions=dimensions)
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(120_000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    asked = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda sent: asked.append("survey" in repr(sent))))

    def spent():
        metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
        return metrics["TaskDuration"]

    page.goto(f"{server.url}/viewer#level={site.id}")
    page.locator("canvas").first.wait_for()
    page.get_by_role("status").wait_for(state="detached")
    site.call("PATCH", "", {"clock": "fixed"})
    page.wait_for_timeout(1000)
    before = spent()
    asked.clear()
    page.wait_for_timeout(1000 * SECONDS)
    page_seconds, frames = spent() - before, sum(asked)
    page.close()

    site.call("PATCH", "", {"clock": "manual"})
    wire, survey = site.stream(watch={"actors": []}), {"op": "survey"}
    while wire.run(survey)[0]["more"]:
        pass
    costs = []
    for commands in ([STEP], [STEP, survey]):
        started = server.metric("process_cpu_seconds_total")
        for _ in range(200):
            wire.run(*commands)
        costs.append((server.metric("process_cpu_seconds_total") - started) / 200)
    print(
        f"{dimensions}D: {frames / SECONDS:.1f} frames a second, "
        f"{1000 * page_seconds / frames:.0f} ms of the page a frame; "
        f"{1000 * (costs[1] - costs[0]):.1f} ms of the server's CPU and {wire.sizes[-1] / 1e6:.2f} MB a survey"
    )
    site.close()


def main():
    with ServerProcess() as server, chromium() as browser:
        for dimensions in WIDTHS:
            measure(server, browser, dimensions)


if __name__ == "__main__":
    main()
