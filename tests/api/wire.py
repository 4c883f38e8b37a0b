"""The protocol spoken by hand, so that these tests see what travels and not what a client makes of it."""

import json
import time
from urllib.parse import quote

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hitpoint_protocol.events import EVENT_TYPES, EXIT_REASONS
from hitpoint_protocol.frames import decode_frame, encode_batch

STEP = {"op": "step"}
NAMES = ("actor", "collider", "channel", "cell", "triangle", "value")


def ball(name, position, radius=1, channel="Default", **fields):
    shape = {"type": "circle" if len(position) == 2 else "sphere", "radius": radius}
    return {"id": name, "position": list(position), "colliders": [{"channel": channel, "shape": shape}], **fields}


def box(name, position, size, channel="Default", **fields):
    collider = {"channel": channel, "shape": {"type": "box", "size": list(size)}}
    return {"id": name, "position": list(position), "colliders": [collider], **fields}


ZONE_AND_BALL = [box("Z", (5, 5), (10, 10), data={"kind": "pond"}), ball("P", (5, 5))]


def move(actor, *position, **fields):
    return {"op": "move", "actor": actor, "position": list(position), **fields}


def spawn(actor, **fields):
    return {"op": "spawn", "actor": actor, **fields}


def despawn(actor):
    return {"op": "despawn", "actor": actor}


def brief(tick):
    """Each event as its type, its two actors in order of name, and an exit's reason."""
    return [
        (event["type"], *sorted([event["a"]["actor"], event["b"]["actor"]]), *filter(None, [event.get("reason")]))
        for event in tick["events"]
    ]


def pairs(contacts):
    return sorted(tuple(sorted([contact["a"]["actor"], contact["b"]["actor"]])) for contact in contacts)


class Site:
    """A level on a server, as a backend reaches it. It has a manual clock unless told otherwise."""

    def __init__(self, server, actors=(), **spec):
        self.server = server
        made = server.http.post("/v1/levels", json={"dimensions": 2, "clock": "manual", "actors": actors, **spec})
        assert made.status_code == 201, made.text
        self.id, self.stream_url = made.json()["id"], made.json()["stream_url"]
        self.path = f"/v1/levels/{quote(self.id, safe='')}"
        self.wires = []

    def close(self):
        self.request("DELETE")
        for wire in self.wires:
            wire.socket.close()

    def request(self, method, route="", body=None, **options):
        return self.server.http.request(method, self.path + route, json=body, **options)

    def call(self, method, route="", body=None):
        answer = self.request(method, route, body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def get(self, route=""):
        return self.call("GET", route)

    def batch(self, *commands):
        return self.call("POST", "/batch", {"commands": commands})["results"]

    def step(self):
        return self.call("POST", "/step")

    def token(self, role, subject=None, **fields):
        return self.call("POST", "/tokens", {"role": role, "subject": subject, **fields})["token"]

    def dial(self, **options):
        self.wires.append(Wire(self.stream_url, **options))
        return self.wires[-1]

    def stream(self, **hello):
        return self.dial().greet(**{"token": self.server.key, **hello})


class Wire:
    """It gives a binary message as the JSON one that holds the same facts."""

    def __init__(self, url, **options):
        self.socket = connect(url, **{"max_size": None, "proxy": None, "close_timeout": 0.2, **options}).__enter__()
        self.labels, self.names, self.sizes, self.heard = {}, {}, [], []
        self.seq, self.binary = 0, False

    def greet(self, **hello):
        self.binary = hello.get("encoding") == "binary"
        self.send({"type": "hello", **hello})
        self.welcome = self.receive()
        return self

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def post(self, *commands, seq=None):
        if self.binary:
            self.send(encode_batch(commands, seq, self.welcome["dimensions"]))
        else:
            self.send({"type": "batch", "seq": seq, "commands": commands})

    def exchange(self, *commands):
        """The messages up to the batch's reply, and then that reply."""
        self.seq += 1
        self.post(*commands, seq=self.seq)
        messages = [self.receive()]
        while messages[-1].get("seq") != self.seq:
            messages.append(self.receive())
        return messages[:-1], messages[-1]

    def run(self, *commands):
        return self.exchange(*commands)[1]["results"]

    def tick(self, *commands):
        """Applies the commands, steps, and gives that tick's message."""
        ticks, reply = self.exchange(*commands, STEP)
        assert not any("error" in result for result in reply["results"]), reply
        return ticks[-1] if ticks else {"events": []}

    def drain(self):
        """All that has been sent so far."""
        return self.exchange()[0]

    def receive(self):
        message = self._part()
        while message.pop("more", False):
            for name, value in self._part().items():
                message[name] = message.get(name, []) + value if isinstance(value, list) else value
        publics = {told["actor"]: told for told in message.pop("publics", ())}
        for pose in message.get("poses", ()):
            pose |= publics.get(pose["actor"], {})
        return message

    def last_words(self):
        """Reads to the end. Gives the last message and the close code."""
        message = getattr(self, "welcome", None)
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                message = self.receive()
        return message, closed.value.rcvd and closed.value.rcvd.code

    def cut(self):
        self.socket.socket.shutdown(2)

    def _part(self):
        data = self.socket.recv(timeout=60)
        self.sizes.append(len(data))
        self.heard.append(data)
        if isinstance(data, str):
            return json.loads(data)
        frame = decode_frame(data)
        for label in frame.forget:
            self.labels.pop(label, None)
        self.labels |= frame.labels
        self.names |= frame.names
        if frame.message["type"] == "reply":
            return frame.message
        poses = (
            {"poses": [self._pose(it) | frame.details.get(it["actor"], {}) for it in frame.poses]}
            if len(frame.poses)
            else {}
        )
        return {**frame.message, "events": list(map(self._event, frame.events)), **poses}

    def _event(self, record):
        kind = EVENT_TYPES[record["type"]]
        event = {"type": kind, **{name: record[name].tolist() for name in ("point", "normal", "depth")}}
        for side in "ab":
            label = self.labels[record[f"label_{side}"]]
            event[side] = {name: value for name, value in label.items() if kind != "stay" or name in NAMES}
        if record["reason"]:
            event["reason"] = EXIT_REASONS[record["reason"]]
        if not np.isnan(record["fraction"]):
            event["fraction"] = record["fraction"].item()
        return event

    def _pose(self, record):
        pose = {name: record[name].tolist() for name in ("position", "rotation", "scale")}
        return {"actor": self.names[record["actor"]], **pose}


def eventually(holds, seconds=30):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)
