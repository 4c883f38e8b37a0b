from types import SimpleNamespace

from hitpoint_server.runtime import idempotency
from hitpoint_server.runtime.limits import Limits


async def test_a_key_lasts_a_minute_and_then_makes_room(monkeypatch):
    clock, applied = SimpleNamespace(now=0.0), []
    monkeypatch.setattr(idempotency, "time", SimpleNamespace(monotonic=lambda: clock.now))
    keys = idempotency.IdempotencyKeys(Limits(max_idempotency_keys=1))

    async def apply():
        applied.append(clock.now)
        return b"{}"

    for clock.now, key in (0.0, "a"), (59.0, "a"), (61.0, "a"), (122.0, "b"):
        await keys.once(key, "digest", None, apply)
    assert applied == [0, 61, 122]
