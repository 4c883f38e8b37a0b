"""The poses that many views are sent, against what each should know by plain arithmetic."""

import json
import math
import random

import pytest

from hitpoint_protocol.frames import decode_frame
from hitpoint_server.level import Level
from hitpoint_server.runtime.replication.subscribers import Subscribers
from hitpoint_server.runtime.replication.view import Options
from hitpoint_server.runtime.replication.watches import WatchSpec
from tests.api.wire import ball

RADIUS = 3
IDS = [*(f"actor {number}" for number in range(40)), 'a},{"actor":"b', ',{"actor":', "back\\slash", "é\u2028🦆"]


class Reader:
    def __init__(self, watched, binary, every):
        self.watched, self.every = watched, every
        self.options = Options(WatchSpec(actors=frozenset([watched])), binary, 0, pose_every=every)
        self.known, self.names = {}, {}

    def read(self, parts):
        """Gives the ids that it got a pose for."""
        gone, poses = [], []
        for part in parts:
            if self.options.binary:
                frame = decode_frame(part)
                self.names |= frame.names
                gone += frame.message.get("gone", [])
                poses += [(self.names[pose["actor"]], pose["position"].tolist()) for pose in frame.poses]
            else:
                gone += json.loads(part).get("gone", [])
                poses += [(pose["actor"], pose["position"]) for pose in json.loads(part).get("poses", [])]
        for name in gone:
            del self.known[name]
        self.known.update(poses)
        return [name for name, _ in poses]


@pytest.mark.parametrize("most_bytes", [1400, 2**20])
@pytest.mark.parametrize("dimensions", [2, 3])
def test_each_reader_knows_what_touches_its_actor_and_is_told_only_what_changed(dimensions, most_bytes):
    chance, level, places, stirred_at = random.Random(dimensions), Level(dimensions, exit_margin=0), {}, {}
    subscribers = Subscribers(level, most_bytes)
    readers = [Reader(name, index % 2 == 0, 1 + index % 3) for index, name in enumerate(IDS[-12:])]
    for reader in readers:
        subscribers.add(reader, reader.options)
    most_parts = 0
    for number in range(1, 61):
        for name in chance.sample(IDS, 15):
            place, stirred_at[name] = [chance.uniform(0, 8) for _ in range(dimensions)], number
            if name in places and chance.random() < 0.3:
                level.despawn(name)
                del places[name]
                if chance.random() < 0.5:
                    continue
            level.move(name, place) if name in places else level.spawn(ball(name, place, RADIUS))
            places[name] = place
        subscribers.before_tick()
        for message, some in subscribers.after_tick(level.step()):
            assert max(map(len, message.parts)) <= most_bytes
            most_parts = max(most_parts, len(message.parts))
            for reader in some:
                before, told = reader.known.copy(), reader.read(message.parts)
                if number % reader.every:
                    assert reader.known == before
                    continue
                centre = places.get(reader.watched)
                near = {name: at for name, at in places.items() if centre and math.dist(at, centre) <= 2 * RADIUS}
                assert reader.known == near
                news = [name for name in near if name not in before or stirred_at[name] > number - reader.every]
                assert sorted(told) == sorted(news)
    assert (most_parts > 1) == (most_bytes < 2**20)
