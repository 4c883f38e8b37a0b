"""Runs a scenario of client_sdk/scenarios, whose README has the format."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path

from pydantic_core import to_jsonable_python

from hitpoint_client import AsyncClient, AsyncStream, HitpointError, Stream
from tests.client.either import done, opened
from tests.matching import matches

FOLDER = Path(__file__).parents[2] / "client_sdk" / "scenarios"
SCENARIOS = [scenario for file in sorted(FOLDER.glob("*.json")) for scenario in json.loads(file.read_bytes())]
_ORDER = ("exit", "enter", "stay")
_NEWS = ("resynced", "events", "poses", "gone", "corrections", "crushed", "despawned", "signals")


async def run_scenario(scenario, client, relay, encoding):
    """`client` goes through `relay`. Gives all that each tick brought, to compare with other runs."""
    level = await done(client.create_level(**scenario["level"], clock="manual"))
    for _ in range(scenario.get("ticks_before", 0)):
        await done(level.step())
    options = {**scenario.get("stream", {}), "encoding": encoding}
    if "token" in scenario:
        ticket = await done(level.token(**scenario["token"]))
        kind = AsyncStream if isinstance(client, AsyncClient) else Stream
        unopened = kind.join(ticket.stream_url, ticket.token, **options)
    else:
        unopened = level.stream(**options)
    async with opened(unopened) as stream:
        run = _Run(level, stream, relay, scenario)
        news = [await run.step(step) for step in scenario["steps"] for _ in range(step.get("repeat", 1))]
    await done(level.delete())
    return news


class _Run:
    def __init__(self, level, stream, relay, scenario):
        self.level, self.stream, self.relay = level, stream, relay
        self.matches = partial(matches, within=scenario.get("within", 1e-9))
        self.calls, self.failures = [], []
        stream.on_error(lambda error, command: self.failures.append((error, command)))
        for index, handler in enumerate(scenario.get("handlers", ())):
            target = {name: value for name, value in handler.items() if name not in ("on", "do")}
            stream.on(**dict.fromkeys(handler["on"], partial(self.called, index, handler.get("do", ()))), **target)

    def called(self, handler, commands, touch):
        self.calls.append(to_jsonable_python({"handler": handler, **asdict(touch)}))
        for command in commands:
            _issue(self.stream, command)

    async def step(self, step):
        if "profiles" in step:
            await done(self.level.update_profiles(step["profiles"]))
        await self.command(step)
        number = await self.tick_over_rest(step)
        while (tick := await done(self.stream.next_tick(timeout=30))).number < number:
            pass
        news = to_jsonable_python({name: getattr(tick, name) for name in _NEWS})
        assert self.matches(step.get("tick", {}), news), f"{step} brought {news}"
        self.check_calls(step)
        assert self.failures == []
        return news

    async def command(self, step):
        if direction := {"lose_reply": "down", "lose_batch": "up"}.get(step.get("fault")):
            self.relay.lose_next(direction)
        replies = [_issue(self.stream, command) for command in step.get("commands", ())]
        for reply in replies:
            reply.claimed = True
        await done(self.stream.flush())
        results = [_result(reply) for reply in replies]
        expected = step.get("results", [{"error": None}] * len(replies))
        assert self.matches([{"error": None, **result} for result in expected], results), f"{step} gave {results}"
        assert self.relay.losing is None

    async def tick_over_rest(self, step):
        if step.get("fault") == "drop":
            self.relay.refusing = True
            self.relay.cut()
        try:
            async with opened(self.level.batch()) as batch:
                for command in step.get("backend", ()):
                    _issue(batch, command)
                stepped = batch.step()
        finally:
            self.relay.refusing = False
        return stepped.result().number

    def check_calls(self, step):
        calls, self.calls = self.calls, []
        report = f"{step} called {calls}"
        assert calls == sorted(calls, key=lambda call: (call["tick"], _ORDER.index(call["type"]))), report
        for expected in step.get("calls", ()):
            found = next((call for call in calls if self.matches(expected, call)), None)
            assert found is not None, report
            calls.remove(found)
        assert calls == [], report


def _issue(commands, command):
    fields = dict(command)
    op = fields.pop("op")
    if op == "query":
        query = dict(fields["query"])
        return getattr(commands, query.pop("type"))(**query)
    return getattr(commands, op)(**fields.pop("set", {}), **fields)


def _result(reply):
    try:
        value = to_jsonable_python(reply.result())
    except HitpointError as error:
        return {"error": {"code": error.code, "status": error.status}}
    return {"correction": value} if reply.command["op"] == "move" else value or {}
