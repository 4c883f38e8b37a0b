"""Seeded faults between a real server and the session that both clients are built on."""

import random
import socket
import time
from collections import Counter
from contextlib import suppress

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed

from hitpoint_client import Client, OutcomeUnknown
from hitpoint_client.blocking.transport import open_socket
from hitpoint_client.session.controls import StreamControls
from hitpoint_client.session.options import hello_of
from hitpoint_client.session.profiles import KnownProfiles
from tests.client.scenes import ball

BALLS = [f"ball {number}" for number in range(10)]
PROFILES = {"Default": {"collides_with": ["Default"]}, "Tally": {}}
FAULTS = {
    "drop": 20,
    "lost_reply": 20,
    "lost_batch": 12,
    "drop_while_resuming": 12,
    "stall": 10,
    "half_open": 10,
    "long_outage": 8,
    "new_epoch": 8,
}


class Session(StreamControls):
    """A stream whose every read, write and connection is the test's to make or to spoil."""

    def __init__(self, key, encoding):
        super().__init__(hello_of(key, {"encoding": encoding, "poses": True}), KnownProfiles())
        self.conversation, self.socket = self._conversation, None
        self.on_error(lambda error, command: None)  # Random commands often name a ball that isn't there.

    def _wait(self, reply, timeout):
        self.transmit()
        while not reply.done:
            self.read()

    def connect(self, url):
        self.conversation.lose_socket()
        self.socket = open_socket(url)
        self.socket.send(self.conversation.hello())

    def transmit(self):
        while message := self.conversation.next_message():
            self.socket.send(message)

    def read(self, timeout=30):
        self.conversation.receive(self.socket.recv(timeout))

    def take_ticks(self):
        inbox = self.conversation.inbox
        while inbox.waiting:
            tick = inbox.begin()
            list(self._due_calls())
            inbox.finish(tick)
            yield tick


def cut(connection):
    with suppress(OSError):
        connection.socket.shutdown(socket.SHUT_RDWR)
    connection.close()


class Game:
    def __init__(self, server, seed, encoding):
        self.server, self.random, self.id = server, random.Random(seed), f"faults {seed}"
        self.session, self.seen = Session(server.key, encoding), Counter()
        self.touching, self.in_view, self.tallies, self.last_tick = set(), set(), {}, 0
        self.session.on(enter=self.entered, stay=self.stayed, exit=self.exited)
        self.client = Client(server.url, server.key)
        self.create_level()
        self.reconnect()

    def entered(self, touch):
        assert (touch.own.actor, touch.other.actor) not in self.touching
        self.touching.add((touch.own.actor, touch.other.actor))

    def stayed(self, touch):
        assert (touch.own.actor, touch.other.actor) in self.touching

    def exited(self, touch):
        self.touching.remove((touch.own.actor, touch.other.actor))
        self.seen["exits" if touch.reason else "made exits"] += 1

    def place(self):
        return self.random.uniform(0, 6), self.random.uniform(0, 6)

    def create_level(self):
        actors = [ball(id, self.place()) for id in BALLS]
        self.level = self.client.create_level(self.id, dimensions=2, clock="manual", profiles=PROFILES, actors=actors)
        self.url = self.level.info().stream_url

    def command(self, commands):
        for id in self.random.sample(BALLS, 4):
            match self.random.randrange(8):
                case 0:
                    commands.despawn(id)
                case 1 | 2:
                    commands.spawn(ball(id, self.place()), keep=self.random.random() < 0.5)
                case 3:
                    commands.update(id, enabled=self.random.random() < 0.7)
                case _:
                    commands.move(id, self.place())
        commands.step()

    def make_batch(self):
        """Its tally stands at x = 1 if the batch was applied once, and at 2 if it was applied twice."""
        tally = f"tally {self.seen['batches']}"
        self.seen["batches"] += 1
        self.session.spawn(ball(tally, (0, 0), "Tally"), keep=True)
        self.tallies[tally] = self.session.move(tally, by=(1, 0))
        self.session.move_many(np.array([], np.int64), [])  # It makes the batch a binary frame.
        self.command(self.session)

    def send_batches(self):
        for _ in range(self.random.randint(1, 3)):
            self.make_batch()
            self.session.transmit()

    def play_elsewhere(self, ticks):
        with self.level.batch(check=False) as batch:
            for _ in range(ticks):
                self.command(batch)

    def read_some(self):
        with suppress(TimeoutError, ConnectionClosed):
            for _ in range(self.random.randrange(4)):
                self.session.read(timeout=0.005)

    def reconnect(self):
        self.session.connect(self.url)
        while not self.session.conversation.ready:
            self.session.read()
        self.seen["resumed" if self.session.conversation.welcome.resumed else "not resumed"] += 1

    def drop(self):
        self.send_batches()
        self.read_some()
        cut(self.session.socket)
        self.play_elsewhere(self.random.randrange(3))
        self.reconnect()

    def lost_reply(self):
        self.send_batches()
        self.session.socket.recv(30)
        cut(self.session.socket)
        self.reconnect()

    def lost_batch(self):
        self.make_batch()
        assert self.session.conversation.next_message()
        cut(self.session.socket)
        self.reconnect()

    def drop_while_resuming(self):
        self.send_batches()
        cut(self.session.socket)
        self.play_elsewhere(3)
        self.session.connect(self.url)
        self.read_some()
        self.session.transmit()
        cut(self.session.socket)
        self.reconnect()

    def stall(self):
        self.send_batches()
        self.play_elsewhere(30)

    def half_open(self):
        self.stall()
        forsaken = self.session.socket
        self.reconnect()
        cut(forsaken)

    def long_outage(self):
        self.send_batches()
        cut(self.session.socket)
        time.sleep(1.5 * self.server.settings["resume_seconds"])
        self.play_elsewhere(2)
        self.reconnect()

    def new_epoch(self, *, kill=False):
        self.check_tallies()
        self.send_batches()
        self.read_some()
        epoch = self.session.epoch
        if kill:
            self.server.restart()
        else:
            self.level.delete()
        cut(self.session.socket)
        self.create_level()
        self.play_elsewhere(self.random.randrange(3))
        self.reconnect()
        assert self.session.epoch != epoch
        assert not {actor.id for actor in self.level.actors(group="Tally")}, "a batch crossed into the new epoch"
        self.tallies.clear()

    def restart(self):
        self.new_epoch(kill=True)

    def check_events(self):
        number = self.session.step().result()
        for tick in self.session.take_ticks():
            assert tick.resynced or tick.number == self.last_tick + 1
            self.last_tick = tick.number
            self.in_view = (self.in_view - set(tick.gone)) | {pose.actor for pose in tick.poses}
        assert self.last_tick == number
        pairs = {(contact.a.actor, contact.b.actor) for contact in self.level.contacts()}
        assert self.touching == pairs | {(b, a) for a, b in pairs}
        assert {(contact.a.actor, contact.b.actor) for contact in self.session.contacts} == pairs
        assert self.in_view.intersection(BALLS) == {actor.id for actor in self.level.actors(group="Default")}

    def check_tallies(self):
        applied = {actor.id: actor.position[0] for actor in self.level.actors(group="Tally")}
        for tally, reply in self.tallies.items():
            assert reply.done
            if isinstance(reply.error, OutcomeUnknown):
                self.seen["unknown outcomes"] += 1
                assert applied.get(tally, 1) == 1
            else:
                assert (reply.error, applied.get(tally)) == (None, 1)


def survive(server, seed, encoding, *, faults, restarts):
    game = Game(server, seed, encoding)
    plan = [*FAULTS, *["restart"] * restarts]
    plan += game.random.choices(list(FAULTS), list(FAULTS.values()), k=faults - len(plan))
    game.random.shuffle(plan)
    with game.client:
        for fault in plan:
            getattr(game, fault)()
            game.check_events()
        game.check_tallies()
        cut(game.session.socket)
        game.level.delete()
    return game.seen + Counter(plan)


@pytest.mark.parametrize(("seed", "encoding", "restarts"), [(1, "json", 0), (2, "binary", 1)])
def test_handlers_balance_and_no_batch_is_applied_twice(cramped_server, seed, encoding, restarts):
    seen = survive(cramped_server, seed, encoding, faults=20, restarts=restarts)
    assert all(seen[kind] for kind in ("resumed", "not resumed", "exits", "made exits"))


@pytest.mark.long
def test_the_same_holds_over_a_thousand_faults(cramped_server):
    seen = Counter()
    for seed in range(100, 110):
        seen += survive(cramped_server, seed, ("json", "binary")[seed % 2], faults=100, restarts=2)
    print(dict(seen))
    assert sum(seen[fault] for fault in (*FAULTS, "restart")) == 1000
    assert all(seen[kind] for kind in ("resumed", "not resumed", "exits", "made exits", "unknown outcomes"))
