"""That a tick is encoded once for all who see it alike can't be told from outside."""

from hitpoint_server.level import Level
from hitpoint_server.runtime.news.audience import Audience
from hitpoint_server.runtime.news.view import Options
from hitpoint_server.runtime.news.watching import Interest
from tests.api.wire import ZONE_AND_BALL


def test_readers_share_a_message_whenever_they_see_alike():
    level = Level(2)
    level.spawn(ZONE_AND_BALL)
    audience = Audience(level, 2**20)

    def sharing():
        audience.before_tick()
        return sorted("".join(sorted(readers)) for _, readers in audience.after_tick(level.step()))

    for reader in "abc":
        audience.add(reader, Options(Interest(everything=True), binary=True, pose_every=1))
    audience.add("d", Options(Interest(everything=True)))
    assert [sharing(), sharing()] == [["a", "b", "c", "d"], ["abc", "d"]]
    audience.set_laggards({"b"})
    assert [sharing(), sharing()] == [["ac", "d"]] * 2  # One that lags is spared a tick with nothing but stays.
    audience.set_laggards(set())
    assert [sharing(), sharing()] == [["ac", "b", "d"], ["abc", "d"]]
