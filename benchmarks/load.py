"""Whether a server keeps 60 Hz under this process's load: `python -m benchmarks.load [SECONDS] [SCENE] [PLAYERS]`.

The server has its default kind of store, SQLite, and every actor is stored.
"""

import json
import socket
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle

import numpy as np
from pydantic_core import to_json
from websockets.frames import Frame, Opcode

from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.frames import encode_batch
from tests.api.wire import STEP, Site, ball, move, spawn
from tests.serving import ServerProcess

RATE = 60
FRAMES = 60
"""Each client's moves are encoded beforehand and sent round and round, so that the generator costs little."""
LAST_SEQ = 2**50


class Sender:
    """Once greeted, it writes ready-made frames. Of what it reads, it heeds only pings."""

    def __init__(self, site, messages, **hello):
        self.socket = socket.create_connection(("127.0.0.1", site.server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        self.socket.sendall(
            f"GET {site.path}/stream HTTP/1.1\r\nHost: localhost\r\n{upgrade}\r\n{key}\r\n\r\n".encode()
        )
        assert b" 101 " in self.socket.recv(4096)
        self.socket.sendall(framed(json.dumps({"type": "hello", "every_tick": True, **hello})))
        assert b"welcome" in self.socket.recv(4096, socket.MSG_PEEK)
        self.socket.sendall(framed('{"commands":[]}'))  # So that `catch_up` isn't the first use of the JSON parser.
        self.frames, self.unread = cycle([framed(message) for message in messages]), bytearray()
        self.scratch = memoryview(np.empty(2**21, np.uint8))

    def play(self):
        self.socket.sendall(next(self.frames))
        with suppress(BlockingIOError):
            self.read(socket.MSG_DONTWAIT)

    def exchange(self):
        """Sends a frame, and waits for a binary one."""
        self.socket.sendall(next(self.frames))
        while Opcode.BINARY not in self.read():
            pass

    def catch_up(self):
        """Waits until the server has applied all that was sent. Nothing more can be read afterwards."""
        self.socket.sendall(framed(json.dumps({"type": "batch", "seq": LAST_SEQ, "commands": []})))
        while b'"seq":%d' % LAST_SEQ not in self.unread:
            size = self.socket.recv_into(self.scratch)
            assert size, "the server closed a stream"
            self.unread += self.scratch[:size]

    def read(self, flags=0):
        """Gives the opcode of each frame that is now whole."""
        size, opcodes = self.socket.recv_into(self.scratch, 0, flags), []
        assert size, "the server closed a stream"
        self.unread += self.scratch[:size]
        while len(self.unread) >= 2:
            opening, length = self.unread[:2]
            start = {126: 4, 127: 10}.get(length, 2)
            end = start + (length if start == 2 else int.from_bytes(self.unread[2:start]))
            if end > len(self.unread):
                break
            opcodes.append(opening & 15)
            if opcodes[-1] == Opcode.PING:
                self.socket.sendall(Frame(Opcode.PONG, bytes(self.unread[start:end])).serialize(mask=True))
            del self.unread[:end]
        return opcodes


def framed(message):
    frame = Frame(Opcode.TEXT, message.encode()) if isinstance(message, str) else Frame(Opcode.BINARY, message)
    return frame.serialize(mask=True)


def paths(count, room):
    """For each frame, where each of `count` actors is on a circle of its own. Each has `room` square units."""
    chance = np.random.default_rng(count)
    centres, phases = chance.uniform(0, (count * room) ** 0.5, (count, 2)), chance.uniform(0, 2 * np.pi, count)
    angles = phases + np.linspace(0, 2 * np.pi, FRAMES, endpoint=False)[:, None]
    return centres + 2 * np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def swarm(server, count):
    frames = paths(count, room=40)
    site = Site(server, [ball(index, place) for index, place in enumerate(frames[0].tolist())])
    handles = np.array(site.batch({"op": "resolve", "actors": list(range(count))})[0]["handles"])
    messages = [encode_batch([MoveMany(handles, frame)], None, 2) for frame in frames]
    return site, Sender(site, messages, encoding="binary", stay_every=0)


def one_backend_with_30_000_actors(server):
    site, sender = swarm(server, 30_000)
    return [site], [sender]


def a_hundred_levels_of_100_actors(server):
    return zip(*(swarm(server, 100) for _ in range(100)), strict=True)


def numbered(moves, fields):
    """Batches with a rising `seq`, as the clients send them. A mask of zeros leaves the text as it is."""
    for seq, commands in enumerate(cycle(moves), 1):
        text = b'{"type":"batch","seq":%d,%b"commands":%b}' % (seq, fields, commands)
        assert len(text) < 126
        yield b"\x81%c\0\0\0\0%b" % (0x80 | len(text), text)


def players(server, count, encoding="binary", packed=False, fields=None, busy=False, record=False):
    """Each sees about ten others, and is sent their poses. With `fields`, each batch has those and a `seq`."""
    frames, profiles = paths(count, room=125).round(4), {"Default": {"collides_with": ["*"]}}
    profiles["Sight"] = {"collides_with": ["Default"], "sensor": True}
    actors = [ball(index, place, owner=index) for index, place in enumerate(frames[0].tolist())]
    for actor in actors:
        actor["colliders"].append({"name": "eyes", "channel": "Sight", "shape": {"type": "circle", "radius": 20}})
    site, senders = Site(server, actors, profiles=profiles, record=record), []
    handles = np.array(site.batch({"op": "resolve", "actors": list(range(count))})[0]["handles"])
    for index, path in enumerate(frames.swapaxes(0, 1)):
        moves = [[move(str(index), *place)] for place in path.tolist()]
        messages = [json.dumps({"type": "batch", "commands": commands}) for commands in moves]
        if packed:
            messages = [encode_batch([MoveMany(handles[[index]], place[None])], None, 2) for place in path]
        hello = {"token": site.token("player", index), "encoding": encoding, "stay_every": 0, "poses": True}
        senders.append(Sender(site, messages, **hello))
        if fields is not None:
            senders[-1].frames = numbered(list(map(to_json, moves)), fields)
    if busy:
        shots = [
            [{"op": "signal", "actor": 0}, spawn(ball(f"shot {at}", (0, 0), lifetime=0.2))] for at in range(FRAMES)
        ]
        senders.append(Sender(site, [json.dumps({"commands": shot}) for shot in shots], watch={"actors": []}))
    return [site], senders


SCENES = {
    "30,000 actors from one backend": one_backend_with_30_000_actors,
    "100 levels of 100 actors": a_hundred_levels_of_100_actors,
    "players: moves in JSON, ticks in binary": players,
    "players: packed moves": partial(players, packed=True),
    "players: batches as the clients send them": partial(players, fields=b'"reply":false,'),
    "players: a reply to each move": partial(players, fields=b""),
    "players: a signal and a spawn in every tick": partial(players, busy=True),
    "players: a recorded level": partial(players, record=True),
    "players: moves and ticks in JSON": partial(players, encoding="json"),
}
COUNTERS = ["tick_seconds_count", "late_ticks_total", "dropped_ticks_total"]


@contextmanager
def stored_server():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(store=f"sqlite:///{folder}/levels.db", recordings=folder) as server,
    ):
        yield server


def play(senders, seconds, rate=RATE):
    started = time.monotonic()
    for number in range(round(seconds * rate)):
        time.sleep(max(started + number / rate - time.monotonic(), 0))
        for sender in senders:
            sender.play()


def read_counters(server):
    """CPU seconds, `COUNTERS`, and refusals of any kind."""
    lines = server.http.get("/metrics").text.splitlines()
    names = ["process_cpu_seconds_total", *map("hitpoint_{}".format, [*COUNTERS, "refusals_total"])]
    return np.array([sum(float(line.split()[-1]) for line in lines if line.startswith(name)) for name in names])


def json_frame(server, frames=600):
    """For 500 moves in JSON, their tick, and all of its events: the median round trip, and the server's CPU time."""
    moves = paths(500, room=40).tolist()
    wire = Site(server, [ball(str(index), place) for index, place in enumerate(moves[0])]).stream(every_tick=True)
    commands = [[*(move(str(index), *place) for index, place in enumerate(frame)), STEP] for frame in moves]
    batches = [json.dumps({"type": "batch", "commands": frame}) for frame in commands]

    def round_trip(number):
        started = time.perf_counter()
        wire.send(batches[number % FRAMES])
        assert json.loads(wire.socket.recv())["events"]
        return time.perf_counter() - started

    round_trip(0)
    before = server.cpu_seconds()
    return np.median([round_trip(number) for number in range(1, frames + 1)]), (server.cpu_seconds() - before) / frames


def main(seconds="60", only="", player_count="400"):
    columns = ["scene", "ticks on time", "dropped", "moves refused", "last moves' wait, ms", "CPU time a frame, ms"]
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    for name, scene in SCENES.items():
        if only not in name:
            continue
        with stored_server() as server:
            sites, senders = scene(server, int(player_count)) if name.startswith("players") else scene(server)
            for site in sites:
                site.call("PATCH", "", {"clock": "fixed", "tick_rate": RATE})
            play(senders, 2)
            before = read_counters(server)
            play(senders, float(seconds))
            ended = time.monotonic()
            senders[-1].catch_up()  # Ticks that are on time are worth little if moves pile up unread.
            wait = time.monotonic() - ended
            busy, ticks, late, dropped, refused = read_counters(server) - before
            streams = sum(server.metric(f'hitpoint_streams{{role="{role}"}}') for role in ("backend", "player"))
            assert streams == len(senders)
        a_frame = busy / (RATE * float(seconds))
        counts = f"{1 - late / ticks:.2%} | {dropped:.0f} | {refused:.0f}"
        print(f"| {name} | {counts} | {1e3 * wait:.0f} | {1e3 * a_frame:.1f} |", flush=True)
    if only in "500 moves":
        with stored_server() as server:
            trip, busy = json_frame(server)
        print(f"| 500 moves in JSON and a step: a round trip takes {1e3 * trip:.1f} ms | | | | | {1e3 * busy:.1f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
