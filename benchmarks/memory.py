"""A server's resident memory as actors, connections and levels come and go. An argument scales the counts."""

import json
import sys

from tests.api.wire import STEP, Site, ball, box, despawn, spawn
from tests.serving import ServerProcess

SPAWNS_A_TICK = 500
SAMPLES = 10


def spawns(server, count):
    """Each has an id of its own, touches a zone, and is seen by a binary stream with poses."""
    site = Site(server, [box("zone", (0, 0), (9, 9))])
    wire = site.stream(encoding="binary", poses=True)
    commands = [spawn(ball(f"#-{index}", (0, 0), channel="Player")) for index in range(SPAWNS_A_TICK)]
    commands += [STEP, *(despawn(f"#-{index}") for index in range(SPAWNS_A_TICK))]
    batch = json.dumps({"type": "batch", "commands": commands})
    for done in range(SPAWNS_A_TICK, count + 1, SPAWNS_A_TICK):
        wire.send(batch.replace("#", str(done)))
        assert isinstance(wire.socket.recv(), bytes)
        yield done
    site.close()


def connections(server, count):
    """Each spawns an actor. Half say goodbye, and half are cut and wait to be resumed."""
    site = Site(server, [box("zone", (0, 0), (9, 9))])
    for done in range(1, count + 1):
        wire = site.stream(poses=True)
        wire.tick(spawn(ball(done, (0, 0), channel="Player")))
        wire.cut() if done % 2 else wire.socket.close(4000)
        site.wires.clear()
        yield done
    site.close()


def levels(server, count):
    for done in range(1, count + 1):
        site = Site(server, [ball(index, (index, 0)) for index in range(10)], clock="fixed", tick_rate=240)
        site.stream(every_tick=True).receive()
        site.close()
        yield done


def main(scale=1.0):
    print("| made and dropped | resident MiB after each tenth |\n|---|---|")
    for churn, whole in ((spawns, 10_000_000), (connections, 10_000), (levels, 10_000)):
        count = round(whole * scale)
        with ServerProcess(resume_seconds=0.2) as server:
            sizes = [
                server.metric("process_resident_memory_bytes") / 2**20
                for done in churn(server, count)
                if done % (count // SAMPLES) == 0
            ]
        print(f"| {count:,} {churn.__name__} | {', '.join(f'{size:.0f}' for size in sizes)} |", flush=True)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
