"""Tick time and memory against size: `python -m benchmarks.growth [PLOT.svg]`."""

import gc
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np

from benchmarks.peers.ours import Hitpoint, actors, profiles
from benchmarks.peers.race import play, race
from benchmarks.peers.scenes import swarm
from benchmarks.peers.theirs import Pymunk, Rapier
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level

SIZES = (1_000, 10_000, 100_000, 1_000_000)
MOST_FOR_PEERS = 100_000
FULL_HISTORY_TICKS = 100
FULL_HISTORY_ROUNDS = 16
"""Sizes take their turns seconds apart, so it takes many rounds to even out the machine's drift between them."""
RAISED = LevelLimits(max_contacts=2_000_000, max_candidate_pairs=100_000_000)


def tick_times():
    """Twice: a new level's history touches fresh memory at each tick, and a running level's uses its own again."""
    heats = []
    for size in SIZES:
        scene = swarm(np.random.default_rng(1), size)
        peers = [Pymunk(scene), Rapier(scene)] if size <= MOST_FOR_PEERS else []
        heats.append((scene, [Hitpoint(scene, limits=RAISED), *peers]))
    print("in a new level:")
    show(race(heats))
    for scene, (ours, *_) in heats:
        while ours.level.tick < FULL_HISTORY_TICKS:
            frame = scene.next_frame()
            play(ours, scene, frame, ours.prepare(frame))
    print("once its history is full:")
    return show(race(heats, FULL_HISTORY_ROUNDS))


def show(results):
    series, last = {}, None
    for size, (times, _) in zip(SIZES, results, strict=True):
        for name, milliseconds in times.items():
            series.setdefault(name, []).append(milliseconds)
        step = f", {times['hitpoint'] / last:.1f} times the last" if last else ""
        print(f"{size:>9,}: " + ", ".join(f"{name} {ms:.2f} ms" for name, ms in times.items()) + step, flush=True)
        last = times["hitpoint"]
    return series


def resident_bytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096


def memory():
    scene = swarm(np.random.default_rng(1), 200_000)
    Level(2).step()
    before, levels = resident_bytes(), [Level(2) for _ in range(500)]
    print(f"an empty level: {(resident_bytes() - before) / len(levels) / 1000:.0f} KB")
    before, level = resident_bytes(), Level(2, profiles(scene))
    for part in np.split(np.arange(200_000), 200):
        level.spawn(actors(scene, part))
    print(f"a collider: {(resident_bytes() - before) / 200_000:.0f} bytes")
    level.step()
    print(f"a collider after a tick, with its share of contacts: {(resident_bytes() - before) / 200_000:.0f} bytes")
    times = []
    for _ in range(100):
        started = process_time()
        level.step()
        times.append(process_time() - started)
    print(f"a tick of 200,000 colliders of which none moved: {median(times) * 1e6:.0f} µs")


def plot(series, path):
    from matplotlib import pyplot, rcParams

    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "hitpoint"})
    figure, axes = pyplot.subplots(figsize=(6.4, 3.8), layout="constrained")
    for name, times in series.items():
        axes.loglog(SIZES[: len(times)], times, marker="o", label=name)
    axes.axhline(1000 / 60, color="grey", linestyle=":", label="a tick at 60 Hz")
    axes.set(xlabel="moving colliders", ylabel="CPU time of a tick, ms")
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    if sys.argv[1:] == ["--memory"]:
        memory()
    else:
        # In a process of its own, where no freed memory is waiting to be used again.
        subprocess.run([sys.executable, "-m", "benchmarks.growth", "--memory"], check=True)
        measured = tick_times()
        for target in sys.argv[1:]:
            plot(measured, target)
