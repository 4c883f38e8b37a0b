"""`kill -9` at random moments, while several backends write."""

import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.api.wire import ball, move
from tests.storage.forking import ForkedServer


class Backend:
    """Changes one level, and keeps its own account of what the level holds: each actor's `data`, and each channel."""

    def __init__(self, server, level_id, seed):
        self._http, self._id, self._dice = server.http, level_id, random.Random(seed)
        self._path, self._counter = f"/v1/levels/{level_id}", itertools.count()
        self.acknowledged = self.in_flight = None
        self.answers = 0

    def write_until_killed(self):
        while True:
            method, path, body, self.in_flight = self._next_change()
            try:
                answer = self._http.request(method, path, json=body)
            except httpx.TransportError:
                return
            assert answer.is_success, answer.text
            self.acknowledged, self.answers = self.in_flight, self.answers + 1

    def check(self):
        """The request that was under way is there whole, or not at all."""
        found, answer = None, self._http.get(f"{self._path}/export")
        if answer.status_code != 404:
            level = answer.json()
            found = {actor["id"]: actor["data"] for actor in level["actors"]}, set(level["profiles"])
        assert found in (self.acknowledged, self.in_flight)
        self.acknowledged = found

    def _next_change(self):
        dice, path, number = self._dice, self._path, next(self._counter)
        new = {f"{number}-{each}": number for each in range(dice.choice([1, 3, 40]))}
        listed = [ball(name, (3 * at, number), data=number, velocity=[1, 0]) for at, name in enumerate(new)]
        if self.acknowledged is None:
            spec = {"id": self._id, "dimensions": 2, "tick_rate": 20, "profiles": {"Default": {}}, "actors": listed}
            return "POST", "/v1/levels", spec, (new, {"Default"})
        actors, channels = self.acknowledged
        if len(actors) > 500 or len(channels) > 60:
            return "DELETE", path, None, None
        add = "POST", f"{path}/actors", listed, (actors | new, channels)
        if not actors:
            return add
        one, pair = dice.choice(sorted(actors)), {f"{number}a": {}, f"{number}b": {}}
        rest = {name: data for name, data in actors.items() if name != one}
        changes = [
            add,
            ("PATCH", f"{path}/actors/{one}", {"data": number}, (actors | {one: number}, channels)),
            ("DELETE", f"{path}/actors/{one}", None, (rest, channels)),
            ("PATCH", f"{path}/profiles", pair, (actors, channels | set(pair))),
            ("POST", f"{path}/batch", {"commands": [move(one, 0, number)]}, (actors, channels)),
        ]
        return dice.choice(changes)


@pytest.mark.parametrize("kills", [1, pytest.param(100, marks=pytest.mark.long)])
def test_every_acknowledged_change_is_there_and_none_is_half_there(store, kills):
    dice = random.Random(kills)
    with ForkedServer(store=store) as server, ThreadPoolExecutor(3) as threads:
        backends = [Backend(server, f"level-{number}", number) for number in range(3)]
        for _ in range(kills):
            before = sum(backend.answers for backend in backends)
            writing = [threads.submit(backend.write_until_killed) for backend in backends]
            while sum(backend.answers for backend in backends) < before + 6 and not any(it.done() for it in writing):
                time.sleep(0.01)
            time.sleep(dice.uniform(0, 0.8))
            server.kill()
            for task in writing:
                task.result()
            server.start()
            for backend in backends:
                backend.check()
        assert '"error"' not in server.log
        print(sum(backend.answers for backend in backends), "requests were acknowledged")
