"""Times `hitpoint import` on tile maps of a million cells, and of a tenth and ten times as many.

    python -m benchmarks.maps [--repeats 3]

Each run is a new process that reads the map and writes its level file. Time is CPU time, and includes starting Python.
Starting flatters the growth, so in brackets is the growth beyond the cost of a map of 100 cells.
"""

import argparse
import base64
import json
import os
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np

MILLION = (1000, 1000)
FROM_A_MILLION, TO_A_MILLION = [MILLION, (1000, 10_000)], [(1000, 100), MILLION]
WALL, LEDGE, SLOPE = 1, 2, 3
TILESET = """<tileset firstgid="1" name="rock" tilewidth="16" tileheight="16">
<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
<tile id="1"><objectgroup><object width="16" height="4"/></objectgroup></tile>
<tile id="2"><objectgroup><object><polygon points="0,16 16,16 16,0"/></object></objectgroup></tile>
</tileset>"""


def scattered(size, shares):
    """Cells at random, which is the worst case: few of them join into runs."""
    return np.random.default_rng(1).choice([0, *shares], size[::-1], p=[1 - sum(shares.values()), *shares.values()])


def tmx(cells, packed=False, orientation="orthogonal"):
    if packed:
        text = base64.b64encode(zlib.compress(cells.astype("<u4").tobytes(), 1)).decode()
        data = f'<data encoding="base64" compression="zlib">{text}</data>'
    else:
        data = '<data encoding="csv">' + ",\n".join(",".join(map(str, row)) for row in cells.tolist()) + "</data>"
    size = f'width="{cells.shape[1]}" height="{cells.shape[0]}"'
    grid = f'orientation="{orientation}" {size} tilewidth="16" tileheight="16"'
    return f'<map {grid}>{TILESET}<layer name="Walls" {size}>{data}</layer></map>'


def tmj(cells):
    layer = {"type": "tilelayer", "name": "Walls", "data": cells.ravel().tolist()}
    size = {"width": cells.shape[1], "height": cells.shape[0]}
    return json.dumps({"tilewidth": 16, "tileheight": 16, "layers": [layer], **size})


def ldtk(cells):
    rows, columns = cells.shape
    layer = {"__identifier": "Walls", "__type": "IntGrid", "__cWid": columns, "__cHei": rows, "__gridSize": 16}
    layer["intGridCsv"] = cells.ravel().tolist()
    level = {"identifier": "Level_0", "pxWid": 16 * columns, "pxHei": 16 * rows, "layerInstances": [layer]}
    return json.dumps({"jsonVersion": "1.5.3", "levels": [level]})


SOLID, WALLS, MIXED = ["--solid", "Walls"], {WALL: 0.3}, {WALL: 0.3, LEDGE: 0.02, SLOPE: 0.02}
# The last two would pass max_colliders at ten million cells.
CASES = [
    ("TMX, CSV, 30% solid", ".tmx", lambda size: tmx(scattered(size, WALLS)), SOLID, FROM_A_MILLION),
    ("TMX, zlib, 30% solid", ".tmx", lambda size: tmx(scattered(size, WALLS), packed=True), SOLID, FROM_A_MILLION),
    ("TMJ, 30% solid", ".tmj", lambda size: tmj(scattered(size, WALLS)), SOLID, FROM_A_MILLION),
    ("LDtk, 3 values", ".ldtk", lambda size: ldtk(scattered(size, MIXED)), [], FROM_A_MILLION),
    ("TMX, 30% walls, 4% ledges and slopes", ".tmx", lambda size: tmx(scattered(size, MIXED)), [], FROM_A_MILLION),
    (
        "TMX, isometric, 30% solid",
        ".tmx",
        lambda size: tmx(scattered(size, WALLS), True, "isometric"),
        SOLID,
        TO_A_MILLION,
    ),
    ("TMX, a slope in every cell", ".tmx", lambda size: tmx(scattered(size, {SLOPE: 1})), [], TO_A_MILLION),
]

# A child's peak memory starts from its parent's, so a small process stands between this one and the measured one.
RELAY = "import subprocess, sys; subprocess.run(sys.argv[1:], check=True)"
MEASURED = """import contextlib, io, resource, sys, time
from hitpoint_server.cli import app
for path in sys.argv[1:3]:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        assert not app(["import", path, "--output", path + ".json", *sys.argv[3:]], standalone_mode=False)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(time.process_time(), peak / (2**20 if sys.platform == "darwin" else 2**10))"""


def cost(tiny, path, flags):
    """CPU seconds and peak MiB: of the whole process, and then of what it needed beyond importing the tiny map."""
    command = [sys.executable, "-c", RELAY, sys.executable, "-c", MEASURED, tiny, path, *flags]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # Its idle threads spin, and that would count as work.
    start, end = np.array(subprocess.check_output(command, env=one_thread).split(), float).reshape(2, 2)
    return end, end - start


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repeats", type=int, default=3, help="the median of so many runs is shown")
    repeats = parser.parse_args().repeats
    print("| map | 1,000 x 1,000 | ten times the cells | times the time | times the memory |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, suffix, write, flags, sizes in CASES:
            tiny, path, costs = Path(folder, f"tiny{suffix}"), Path(folder, f"map{suffix}"), {}
            tiny.write_text(write((10, 10)))
            for size in sizes:
                path.write_text(write(size))
                costs[size] = np.median([cost(tiny, path, flags) for _ in range(repeats)], axis=0)
            smaller, larger = costs.values()
            time, memory = map("{:.1f} ({:.1f})".format, *(larger / smaller))
            million = "{:.1f} s, {:.0f} MiB".format(*costs[MILLION][0])
            step = " to ".join(f"{width * height / 1e6:g}M" for width, height in sizes)
            print(f"| {name} | {million} | {step} | {time} | {memory} |", flush=True)


if __name__ == "__main__":
    main()
