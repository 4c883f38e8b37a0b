"""What a cluster costs, and how fast it recovers: `make bench-cluster [ARGS="PART..."]`.

The parts are `sizing`, `round_trip` and `failover`. All run on two Ray nodes of one core, with default settings.
"""

import itertools
import sys
import time
from contextlib import ExitStack

import numpy as np

from hitpoint_client import Client
from tests.api.wire import ball
from tests.cluster.games import Listener
from tests.cluster.rig import KEY, Rig
from tests.serving import ServerProcess

PATHS = np.random.default_rng(1).uniform(-1, 1, (100, 2, 2)).tolist()
MATCH = {
    "tick_rate": 30,
    "actors": [ball(f"b{n}", (30 * x, 30 * y), velocity=velocity) for n, ((x, y), velocity) in enumerate(PATHS)],
}
"""All of its actors move, so a stored one has all of its poses to save each time."""
MATCHES = 20


def race(plays, processes, rounds, turn):
    """For each play, in ms: the median, and the CPU time of its process. They take turns, to meet the same noise."""
    taken, spent = [[] for _ in plays], np.zeros(len(plays))
    for number, (index, play) in itertools.product(range(rounds + 1), enumerate(plays)):
        before = cpu_seconds(processes[index])
        for _ in range(turn):
            started = time.perf_counter()
            play()
            taken[index].append(time.perf_counter() - started)
        spent[index] += cpu_seconds(processes[index]) - before if number else 0
    return 1e3 * np.stack([np.median(np.array(taken)[:, turn:], axis=1), spent / rounds / turn], axis=1)


def cpu_seconds(process):
    return time.clock_gettime(~process.pid << 3 | 2)  # Linux's clock for all of a process's threads.


def database_seconds(rig):
    return sum(sum(process.cpu_times()[:4]) for process in rig.database_processes())


def frame_of(url, count, held):
    """Plays one frame: it moves `count` balls, steps, and reads the tick."""
    chance = np.random.default_rng(1)
    centres = chance.uniform(0, (40 * count) ** 0.5, (count, 2))
    frames = itertools.cycle(centres + chance.uniform(-0.2, 0.2, (20, count, 2)))
    actors = [ball(str(n), centre) for n, centre in enumerate(centres.tolist())]
    level = held.enter_context(Client(url, KEY)).create_level(dimensions=2, clock="manual", actors=actors)
    stream = held.enter_context(level.stream(stay_every=0))
    handles = stream.handles(map(str, range(count))).result()

    def play():
        stream.move_many(handles, next(frames))
        stream.advance()

    return play


def query_of(http):
    level = http.post("/v1/levels", json={"dimensions": 2, "clock": "manual", "actors": MATCH["actors"]}).json()["id"]
    query = {"type": "overlap", "actor": "b0"}
    return lambda: http.post(f"/v1/levels/{level}/query", json=query).raise_for_status()


def round_trip(rig):
    print("| round trip | lone server, ms | host, ms | ratio | their CPU time, ms |\n|---|--:|--:|--:|--:|")

    def row(name, lone, host):
        print(f"| {name} | {lone[0]:.2f} | {host[0]:.2f} | {host[0] / lone[0]:.2f} | {lone[1]:.2f}, {host[1]:.2f} |")

    node = rig.nodes[0]
    with ServerProcess(api_key=KEY, store=rig.postgres.new_database()) as lone, rig.direct(node) as direct:
        processes = lone.process, node.host_process()
        for name, count, turn in ("1 move", 1, 100), ("10,000 moves", 10_000, 10):
            with ExitStack() as held:
                plays = [frame_of(url, count, held) for url in (lone.url, f"http://{node.name}")]
                row(f"{name} and a tick, on a stream", *race(plays, processes, 40, turn))
            rig.clear()
        plays, database = [query_of(http) for http in (lone.http, direct, rig.http)], database_seconds(rig)
        alone, at_host, at_door = race(plays, [*processes, rig.door.process], 20, 25)
        row("A REST query", alone, at_host)
    database = 1e3 * (database_seconds(rig) - database) / (21 * 25)
    print(
        f"\nThat query through the door: {at_door[0]:.2f} ms, with {at_door[1]:.2f} ms of the door's CPU time", end=""
    )
    print(f" and at most {database:.2f} ms of PostgreSQL's")


def cores_used(rig, seconds=15):
    """By the first host and by PostgreSQL, in thousandths of a core; and the kB a second that PostgreSQL logs."""

    def read():
        ((logged,),) = rig.sql("SELECT (pg_current_wal_lsn() - '0/0')::float / 1e6")
        return np.array([cpu_seconds(host), database_seconds(rig), logged, time.perf_counter()])

    host = rig.nodes[0].host_process()
    time.sleep(3)
    before = read()
    time.sleep(seconds)
    *used, passed = read() - before
    return 1e3 * np.array(used) / passed


def sizing(rig):
    node, idle = rig.nodes[0], cores_used(rig)
    print("| each | host, thousandths of a core | PostgreSQL, the same | its log, kB/s |\n|---|--:|--:|--:|")
    row = "| {} | {:.1f} | {:.2f} | {:.1f} |".format
    print(row("Idle host", idle[0], *idle[1:] / len(rig.nodes)))
    for name, stored in ("Match, not stored", False), ("Match, stored", True):
        with Client(rig.door.url, KEY) as client, ExitStack() as held:
            for _ in range(MATCHES):
                held.enter_context(Listener(client.level(rig.create_on(node, **MATCH, stored=stored)).stream()))
            print(row(name, *(cores_used(rig) - idle) / MATCHES))
            named = "SELECT count(*) FROM pg_stat_activity WHERE application_name LIKE 'hitpoint-host-%%'"
            ((connections,),) = rig.sql(f"{named} GROUP BY application_name ORDER BY 1 DESC LIMIT 1")
            memory = node.host_process().memory_info().rss / 2**20
        rig.clear()
    print(f"\nA host with {MATCHES} stored matches: {memory:.0f} MiB resident, {connections} connections")


def outage(rig, cause):
    """The longest that a stream of the first node's matches waits between its last old tick and its first new one."""
    rig.fill()
    node, heard = rig.nodes[0], {}

    def note(listener):
        if len(listener.epochs) == 1:
            heard[listener] = [time.perf_counter()]
        elif len(heard[listener]) == 1:
            heard[listener].append(time.perf_counter())

    with Client(rig.door.url, KEY) as client, ExitStack() as held:
        levels = [client.level(rig.create_on(node, **MATCH)) for _ in range(MATCHES)]
        listeners = [held.enter_context(Listener(level.stream(), note)) for level in levels]
        # A host ends no other's lease until it has held its own for as long.
        time.sleep(5)
        cause(node, held)
        for listener in listeners:
            listener.await_new_epoch()
    rig.clear()
    return max(after - before for before, after in heard.values())


def failover(rig, runs=3):
    causes = {
        "`kill -9` of the node": lambda node, _: rig.kill(node),
        "The node freezes": lambda node, held: held.enter_context(node.frozen()),
        "A drain": lambda node, held: (
            rig.command("drain", node.name).check_returncode(),
            held.callback(rig.command, "drain", node.name, "--undo"),
        ),
    }
    print(f"| {MATCHES} stored matches lose their host | longest wait for a tick, s, in each run |\n|---|---|")
    for name, cause in causes.items():
        print(f"| {name} | {', '.join(f'{outage(rig, cause):.1f}' for _ in range(runs))} |")


def main(*names):
    parts = {part.__name__: part for part in (sizing, round_trip, failover)}
    with Rig() as rig:
        for name in names or parts:
            rig.fill()
            parts[name](rig)
            print(flush=True)
            rig.clear()


if __name__ == "__main__":
    main(*sys.argv[1:])
