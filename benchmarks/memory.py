"""A server's memory as things come and go: `python -m benchmarks.memory [spawns|connections|levels] [COUNT]`."""

import json
import sys
import tempfile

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
    """Each is stored in SQLite, ticks, and has a stream."""
    for done in range(1, count + 1):
        site = Site(server, [ball(index, (index, 0)) for index in range(10)], clock="fixed", tick_rate=240)
        site.stream(every_tick=True).receive()
        site.close()
        yield done


CHURNS = {"spawns": (spawns, 10_000_000), "connections": (connections, 10_000), "levels": (levels, 10_000)}


def store_for(churn, folder):
    """What a batch spawns is never stored."""
    return f"sqlite:///{folder}/levels.db" if churn is levels else "memory"


def main(only=None, count=None):
    for name in [only] if only else CHURNS:
        churn, whole = CHURNS[name][0], int(count or CHURNS[name][1])
        print(f"Resident MiB after each tenth of {whole:,} {name}:", end="")
        with (
            tempfile.TemporaryDirectory() as folder,
            ServerProcess(store=store_for(churn, folder), resume_seconds=0.2) as server,
        ):
            for done in churn(server, whole):
                if done % (whole // SAMPLES) == 0:
                    print(f" {server.metric('process_resident_memory_bytes') / 2**20:.0f}", end="", flush=True)
        print()


if __name__ == "__main__":
    main(*sys.argv[1:])
