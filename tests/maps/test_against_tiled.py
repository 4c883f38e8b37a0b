"""Tiled's own rasterizer draws random maps whose tiles are pictures of their collision shapes."""

import os
import random
import shutil
import subprocess

import numpy as np
import pytest
import shapely

from hitpoint_server.maps import import_map
from tests.maps.helpers import footprint, object_layer, saved, tile_layer, tileset, tmx

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs tmxrasterizer, which comes with Tiled"),
]

GRIDS = [{"orientation": "orthogonal"}, {"orientation": "isometric"}] + [
    {"orientation": orientation, "staggeraxis": axis, "staggerindex": index, "hexsidelength": 20}
    for orientation in ("staggered", "hexagonal")
    for axis in "xy"
    for index in ("odd", "even")
]
ALIGNMENTS = ["unspecified", "topleft", "top", "right", "center", "bottomright"]


def pixel_centres(width, height):
    return np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)


def picture(outline, size):
    """As XPM, which is text and can be transparent."""
    rows = ["".join(" #"[int(inside)] for inside in row) for row in shapely.contains_xy(outline, *pixel_centres(*size))]
    lines = [f"{size[0]} {size[1]} 2 1", "  c None", "# c #FFFFFF", *rows]
    return "/* XPM */\nstatic char *tile[] = {\n" + ",\n".join(f'"{line}"' for line in lines) + "};\n"


def random_map(folder, grid, chance):
    width, height = size = chance.choice([(64, 48), (40, 72), (80, 80)])
    corners = [(0, 0), (width, 0), (width, height // 4), (width // 3, height // 2), (0, height - 8)]
    saved(folder / "tile.xpm", picture(shapely.Polygon(corners), size))
    shape = f'<object x="0" y="0"><polygon points="{" ".join(f"{x},{y}" for x, y in corners)}"/></object>'
    children = f'<tileoffset x="{chance.randint(-9, 9)}" y="{chance.randint(-9, 9)}"/><image source="tile.xpm"/>'

    def gid(flip_bits):
        return 1 | chance.getrandbits(flip_bits) << (32 - flip_bits)

    cell_bits = 4 if grid["orientation"] == "hexagonal" else 3
    rows = [[gid(cell_bits) * (chance.random() < 0.25) for _ in range(7)] for _ in range(8)]
    objects = "".join(
        f'<object gid="{gid(2)}" x="{chance.randint(60, 200)}" y="{chance.randint(60, 200)}" '
        f'width="{chance.randint(30, 90)}" height="{chance.randint(30, 90)}" rotation="{chance.randint(-180, 180)}"/>'
        for _ in range(3)
    )
    layers = tile_layer(rows, attributes='offsetx="5" offsety="11"') + object_layer(objects)
    body = tileset(shape, size, f'objectalignment="{chance.choice(ALIGNMENTS)}"', children)
    body += f'<group name="All" offsetx="7" offsety="3">{layers}</group>'
    return saved(folder / "map.tmx", tmx(body, width=7, height=8, tilewidth=64, tileheight=48, **grid))


def drawn_by_tiled(path):
    output = path.with_suffix(".pgm")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", path, output], check=True, capture_output=True, env=environment)
    _, size, _, pixels = output.read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    return np.frombuffer(pixels, np.uint8).reshape(height, width) > 127


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("grid", GRIDS, ids=lambda grid: "-".join(map(str, grid.values())))
def test_shapes_lie_where_tiled_draws_their_tiles(tmp_path, grid, seed):
    path = random_map(tmp_path, grid, random.Random(f"{grid}{seed}"))
    drawn, solid = drawn_by_tiled(path), footprint(import_map(path).spec)
    centres = pixel_centres(*drawn.shape[::-1])
    assert drawn.sum() > 2000
    assert drawn[shapely.contains_xy(solid.buffer(-2), *centres)].all()
    assert not drawn[~shapely.contains_xy(solid.buffer(2), *centres)].any()
