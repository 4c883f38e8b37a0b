"""What carrying costs: a tick of 200 characters on 50 platforms, when those move and when they stand still."""

import statistics
import time
from typing import Any

import numpy as np

from hitpoint_protocol.commands import MoveMany
from hitpoint_server import Level

PLATFORMS, RIDERS_EACH = 50, 4
WARM_UP_TICKS, TIMED_TICKS, RUNS = 60, 600, 3
TICK_RATE, WALKING_SPEED, GRAVITY = 60, 1.5, 20.0

PROFILES = {"Platform": {}, "Player": {"blocked_by": ["Platform"]}}


def _actor(name: str, shape: dict[str, Any], at: Any, channel: str, **fields: Any) -> dict[str, Any]:
    return {"id": name, "position": at.tolist(), "colliders": [{"shape": shape, "channel": channel}], **fields}


def tick_seconds(dimensions: int, moving: bool) -> float:
    """The median CPU time of the platforms' moves, the characters' moves with their gravity, and the step."""
    level, axes = Level(dimensions, PROFILES, tick_rate=TICK_RATE), np.eye(dimensions)
    homes = np.array([20.0 * (number % 10) * axes[0] + 10.0 * (number // 10) * axes[-1] for number in range(PLATFORMS)])
    slab, body = {"type": "box", "size": [8, 0.5, 8][:dimensions]}, {"type": "capsule", "radius": 0.3, "height": 1.8}
    platforms = level.spawn([_actor(f"platform-{n}", slab, at, "Platform") for n, at in enumerate(homes)])
    places = [home + (1.5 * seat - 2.25) * axes[0] + 1.151 * axes[1] for home in homes for seat in range(RIDERS_EACH)]
    walks = {"character": {"step_height": 0.3}}
    riders = level.spawn([_actor(f"rider-{n}", body, at, "Player", **walks) for n, at in enumerate(places)])
    times = []
    for tick in range(WARM_UP_TICKS + TIMED_TICKS):
        seconds = tick / TICK_RATE
        stride = WALKING_SPEED / TICK_RATE * np.cos(3 * seconds) * axes[0] - GRAVITY / TICK_RATE**2 * axes[1]
        strides, swung = np.tile(stride, (len(riders), 1)), homes + 2 * np.sin(seconds) * (axes[0] + axes[1])
        started = time.process_time()
        if moving:
            level.move_many(platforms, swung)
        level.apply(MoveMany(riders, strides, relative=True))
        level.step()
        times.append(time.process_time() - started)
    assert all(actor.grounded for actor in level.actors("Player", limit=len(riders))[0]), "a rider fell off"
    return statistics.median(times[WARM_UP_TICKS:])


def main() -> None:
    print("| level | still ground | riding | ratio |\n|---|---|---|---|")
    for dimensions in (2, 3):
        runs = [[tick_seconds(dimensions, moving) for moving in (False, True)] for _ in range(RUNS)]
        still, riding = np.median(runs, axis=0)
        print(f"| {dimensions}D | {still * 1e3:.2f} ms | {riding * 1e3:.2f} ms | {riding / still:.2f} |")


if __name__ == "__main__":
    main()
