"""What one dug cell costs, on a map and on one with ten times the cells: `python -m benchmarks.digging`."""

import json
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level

SIDES, EDITS, RUNS, WALKERS = (500, 1581), 300, 3, 20
MOST_SECONDS, MOST_BYTES = 1e-3, 64 * 1024

MAPS: dict[str, Callable[[Any], dict[str, Any]]] = {
    "Solid tiles": lambda noise: {"type": "tiles", "rows": np.ones(noise.shape, np.uint8)},
    "Tiles, half of them solid at random": lambda noise: {"type": "tiles", "rows": noise < 0.5},
    "Heightfield": lambda noise: {"type": "heightfield", "heights": noise},
}


class Mine:
    """A map with a few balls in contact with it. Every edit changes its cell."""

    def __init__(self, name: str, side: int) -> None:
        self._random, self._side = np.random.default_rng(0), side
        shape = MAPS[name](self._random.random((side, side))) | {"cell_size": [1, 1]}
        dimensions, self._table = (2, shape["rows"] != 0) if "rows" in shape else (3, np.zeros((side, side), bool))
        self.level = Level(dimensions, history_seconds=1, limits=LevelLimits(max_shape_parts=side**2))
        self.level.spawn({"id": "map", "position": [0] * dimensions, "static": True, "colliders": [{"shape": shape}]})
        ball = {"shape": {"type": "circle" if dimensions == 2 else "sphere", "radius": 1}}
        places = ([5 + 20 * at, 0.5, 9][:dimensions] for at in range(WALKERS))
        self.level.spawn({"id": f"ball {at}", "position": it, "colliders": [ball]} for at, it in enumerate(places))
        self.dig(70)

    def dig(self, edits: int) -> tuple[float, int]:
        """The mean CPU seconds of an edit and its tick, and the bytes of the last command."""
        commands = []
        for column, row in self._random.integers(0, self._side, (edits, 2)).tolist():
            self._table[row, column] ^= True
            commands.append(
                {"op": "set_cells", "actor": "map", "cells": [[column, row, int(self._table[row, column])]]}
            )
        started = time.process_time()
        for command in commands:
            self.level.apply(command)
            self.level.step()
        return (time.process_time() - started) / edits, len(json.dumps(commands[-1]))

    def bytes_kept(self) -> float:
        """What an edit allocates and keeps. What it replaced, which history holds meanwhile, is as large."""
        tracemalloc.start()
        self.dig(50)
        kept = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return kept / 50


def main() -> None:
    print("| map | cells | an edit and its tick | memory | sent |\n|---|---|---|---|---|")
    is_met = True
    for name in MAPS:
        mines = [Mine(name, side) for side in SIDES]
        runs = [[mine.dig(EDITS) for mine in mines] for _ in range(RUNS)]
        costs = [(statistics.median(run[at][0] for run in runs), mine.bytes_kept()) for at, mine in enumerate(mines)]
        for side, (seconds, kept), (_, sent) in zip(SIDES, costs, runs[0], strict=True):
            print(f"| {name} | {side:,} x {side:,} | {1e3 * seconds:.2f} ms | {kept / 1024:.0f} KiB | {sent} bytes |")
        small, large = np.array(costs)
        is_met &= bool((small < (MOST_SECONDS, MOST_BYTES)).all() and (large <= 2 * small).all())
    sys.exit(0 if is_met else "An edit costs more than 1 ms or 64 KiB, or more than twice as much on the larger map.")


if __name__ == "__main__":
    main()
