"""Hitpoint beside pymunk and rapier3d: `python -m benchmarks.peers [SCENE]...`."""

import sys

import numpy as np

from benchmarks.peers.ours import Hitpoint
from benchmarks.peers.race import race
from benchmarks.peers.scenes import SCENES
from benchmarks.peers.theirs import Pymunk, Rapier


def main(names):
    print("| scene | hitpoint, ms | pymunk, ms | rapier3d, ms | times faster | contacts or hits, each |")
    print("|---|--:|--:|--:|--:|---|")
    for name in names:
        scene = SCENES[name](np.random.default_rng(1))
        peers = (Pymunk, Rapier) if scene.dimensions == 2 else (Rapier,)
        ((times, found),) = race([(scene, [engine(scene) for engine in (Hitpoint, *peers)])])
        shown = " | ".join(f"{times[each]:.2f}" if each in times else "" for each in ("hitpoint", "pymunk", "rapier3d"))
        ratio = min(times[peer.name] for peer in peers) / times["hitpoint"]
        print(f"| {name} | {shown} | {ratio:.1f} | {', '.join(map(str, found.values()))} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or SCENES)
