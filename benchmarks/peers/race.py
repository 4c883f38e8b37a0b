"""Times engines on one scene, by turns, in CPU time."""

import gc
from statistics import median
from time import process_time

import numpy as np

ROUNDS, TICKS_A_ROUND = 4, 8


def play(engine, scene, frame, prepared):
    """One tick: all transforms in, the pass, and enters with their points and exits out. Gives the rays that hit."""
    if scene.rays:
        return engine.cast(*scene.rays)
    if len(frame.renewed):
        engine.renew(frame.renewed, prepared)
    share = -(-len(frame.moved) // (scene.queries or 1))
    for start in range(0, len(frame.moved), share):
        engine.move(frame, slice(start, start + share), prepared)
        if scene.queries:
            engine.cast(np.array([[*frame.positions[start] + 1, 0.0]]), np.array([[0.6, 0.8, 0.0]]))
    engine.step()
    return None


def race(heats, rounds=ROUNDS):
    """Each heat is a scene and its engines. All take turns, so a drift in the machine's speed touches all alike.

    For each heat, it gives each engine's median milliseconds a tick, after a round to warm up, and how many contacts or
    hits it ended on.
    """
    results = [({engine.name: [] for engine in engines}, {}) for _, engines in heats]
    gc.collect()
    gc.disable()  # Or each engine would pay for a walk over the others' objects.
    for _ in range(rounds):
        for (scene, engines), (times, found) in zip(heats, results, strict=True):
            frames = [scene.next_frame() for _ in range(TICKS_A_ROUND)]
            for engine in engines:
                for frame in frames:
                    prepared, started = engine.prepare(frame), process_time()
                    hits = play(engine, scene, frame, prepared)
                    times[engine.name].append(1e3 * (process_time() - started))
                found[engine.name] = engine.count_contacts() if hits is None else hits
    gc.enable()
    return [({name: median(each[TICKS_A_ROUND:]) for name, each in times.items()}, found) for times, found in results]
