"""That a tick is encoded once for all who see it alike can't be told from outside."""

from hitpoint_server.level import Level
from hitpoint_server.runtime.replication.subscribers import Subscribers
from hitpoint_server.runtime.replication.view import Options
from hitpoint_server.runtime.replication.watches import WatchSpec
from tests.api.wire import ZONE_AND_BALL


def test_readers_share_a_message_whenever_they_see_alike():
    level = Level(2)
    level.spawn(ZONE_AND_BALL)
    subscribers = Subscribers(level, 2**20)

    def sharing():
        subscribers.before_tick()
        return sorted("".join(sorted(readers)) for message, readers in subscribers.after_tick(level.step()) if message)

    for reader in "abc":
        subscribers.add(reader, Options(WatchSpec(everything=True), binary=True, pose_every=1))
    subscribers.add("d", Options(WatchSpec(everything=True)))
    assert [sharing(), sharing()] == [["a", "b", "c", "d"], ["abc", "d"]]
    subscribers.set_laggards({"b"})
    assert [sharing(), sharing()] == [["ac", "d"]] * 2  # One that lags is spared a tick with nothing but stays.
    subscribers.set_laggards(set())
    assert [sharing(), sharing()] == [["ac", "b", "d"], ["abc", "d"]]
