import base64
import gzip
import struct
import zlib

import pytest
import shapely
import zstandard

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps import import_map
from tests.maps.helpers import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    assert_covers,
    boxes,
    refusal_of,
    saved,
    tile_layer,
    tileset,
    tmx,
)

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
WEDGE = '<object x="0" y="0"><polygon points="0,0 8,0 0,4"/></object>'


def packed_layer(content, compression):
    data = base64.b64encode(content).decode()
    element = f'<data encoding="base64" compression="{compression}">\n  {data}\n </data>'
    return f'<layer name="Ground" width="2" height="2">{element}</layer>'


@pytest.fixture
def level_of(tmp_path):
    def level_of(text, **options):
        return import_map(saved(tmp_path / "map.tmx", text), **options).spec

    return level_of


@pytest.mark.parametrize("compression", PACKERS)
def test_every_packing_gives_the_same_cells_in_both_forms(tmp_path, level_of, compression):
    packed = PACKERS[compression](struct.pack("<4I", 0, 2, 1 | FLIP_X, 0))
    layer = {"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, "encoding": "base64"}
    layer |= {"compression": compression, "data": base64.b64encode(packed).decode()}
    as_json = saved(tmp_path / "map.tmj", {"tilewidth": 16, "tileheight": 16, "layers": [layer]})
    as_xml = level_of(tmx(packed_layer(packed, compression)), solid=["Ground"])
    for spec in as_xml, import_map(as_json, solid=["Ground"]).spec:
        assert [collider.shape.type for collider in spec.actors[0].colliders] == ["tiles"]
        assert_covers(spec, boxes((16, 0, 32, 16), (0, 16, 16, 32)))


def test_cells_saved_as_elements_are_read(level_of):
    layer = '<layer name="Ground" width="2" height="2"><data><tile/><tile gid="3"/><tile/><tile/></data></layer>'
    assert_covers(level_of(tmx(layer), solid=["Ground"]), boxes((16, 0, 32, 16)))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_data_that_unpacks_past_its_layer_is_refused(tmp_path, compression):
    path = saved(tmp_path / "map.tmx", tmx(packed_layer(PACKERS[compression](bytes(1_000_000)), compression)))
    assert "more than the 4 cells" in refusal_of(path)


@pytest.mark.parametrize("compression", PACKERS)
def test_data_that_is_cut_off_is_refused(tmp_path, compression):
    packed = PACKERS[compression](struct.pack("<4I", 1, 2, 3, 4))[:-4]
    assert 'layer "Ground" is cut off' in refusal_of(
        saved(tmp_path / "map.tmx", tmx(packed_layer(packed, compression)))
    )


def test_a_layer_that_claims_too_many_cells_is_refused_before_it_is_unpacked(tmp_path):
    text = tmx(packed_layer(zlib.compress(b""), "zlib")).replace('"2"', '"100000"')
    assert "10,000,000,000 cells; the limit is" in refusal_of(saved(tmp_path / "map.tmx", text))


def test_a_flipped_empty_cell_or_one_of_minus_one_is_empty(level_of):
    spec = level_of(tmx(tile_layer([[FLIP_X, 1, FLIP_Y | FLIP_DIAGONAL, -1]])), solid=["Ground"])
    assert_covers(spec, boxes((16, 0, 32, 16)))


def test_chunks_are_read_beside_an_empty_list_of_cells(tmp_path):
    chunk = {"x": -16, "y": 0, "width": 2, "height": 1, "data": [0, 1]}
    layer = {"type": "tilelayer", "name": "G", "width": 16, "height": 16, "data": [], "chunks": [chunk]}
    path = saved(tmp_path / "map.tmj", {"tilewidth": 16, "tileheight": 16, "layers": [layer]})
    assert_covers(import_map(path, solid=["G"]).spec, boxes((-240, 0, -224, 16)))


def test_far_flung_chunks_cost_no_more_than_their_cells(level_of):
    chunks = "".join(f'<chunk x="{at}" y="{at}" width="2" height="1">0,1</chunk>' for at in (-16, 800_000))
    spec = level_of(tmx(f'<layer name="G"><data encoding="csv">{chunks}</data></layer>', infinite=1), solid=["G"])
    assert_covers(spec, boxes((-240, -256, -224, -240), (12_800_016, 12_800_000, 12_800_032, 12_800_016)))
    assert sum(collider.shape.rows.size for collider in spec.actors[0].colliders) == 2


def test_a_grid_past_a_shapes_limit_is_split(level_of):
    spec = level_of(tmx(tile_layer([[1] * 5] * 3)), solid=["Ground"], limits=LevelLimits(max_shape_parts=4))
    assert max(collider.shape.rows.size for collider in spec.actors[0].colliders) <= 4
    assert_covers(spec, boxes((0, 0, 80, 48)))


@pytest.mark.parametrize(
    ("flips", "corners"),
    [
        (0, [(0, 0), (8, 0), (0, 4)]),
        (FLIP_X, [(16, 0), (8, 0), (16, 4)]),
        (FLIP_Y, [(0, 16), (8, 16), (0, 12)]),
        (FLIP_X | FLIP_Y, [(16, 16), (8, 16), (16, 12)]),
        (FLIP_DIAGONAL, [(0, 0), (0, 8), (4, 0)]),
        (FLIP_DIAGONAL | FLIP_X, [(16, 0), (16, 8), (12, 0)]),
        (FLIP_DIAGONAL | FLIP_Y, [(0, 16), (0, 8), (4, 16)]),
        (FLIP_DIAGONAL | FLIP_X | FLIP_Y, [(16, 16), (16, 8), (12, 16)]),
    ],
)
def test_shapes_flip_with_their_cell(level_of, flips, corners):
    assert_covers(level_of(tmx(tileset(WEDGE) + tile_layer([[1 | flips, 2]]))), shapely.Polygon(corners))


def test_a_tall_tile_stands_on_its_cells_bottom_left_corner(level_of):
    tall = tileset(WEDGE, (16, 48), children='<tileoffset x="2" y="3"/>')
    assert_covers(level_of(tmx(tall + tile_layer([[0, 1]]))), shapely.Polygon([(18, -29), (26, -29), (18, -25)]))


def test_a_tile_drawn_at_the_grids_size_scales_its_shapes(level_of):
    large = tileset(WEDGE, (32, 64), 'tilerendersize="grid"')
    assert_covers(level_of(tmx(large + tile_layer([[1]]))), shapely.Polygon([(0, 0), (4, 0), (0, 1)]))


def test_offsets_of_groups_and_layers_add_up(level_of):
    layer = tile_layer([[1]], attributes='offsetx="0.5" offsety="-2"')
    text = tmx(f'<group name="A" offsetx="100"><group name="B" offsety="10">{layer}</group></group>')
    assert_covers(level_of(text, solid=["Ground"]), boxes((100.5, 8, 116.5, 24)))


def test_tiles_that_fill_their_cells_become_one_grid(level_of):
    spec = level_of(tmx(tileset('<object width="16" height="16"/>') + tile_layer([[1, 1 | FLIP_X], [2, 1]])))
    assert [collider.shape.type for collider in spec.actors[0].colliders] == ["tiles"]
    assert_covers(spec, boxes((0, 0, 32, 16), (16, 16, 32, 32)))


def test_a_row_of_ledges_becomes_one_box(level_of):
    spec = level_of(tmx(tileset('<object width="16" height="4"/>') + tile_layer([[1, 1, 1, 0, 1]])))
    assert sorted(collider.shape.size for collider in spec.actors[0].colliders) == [(16, 4), (48, 4)]
    assert_covers(spec, boxes((0, 0, 48, 4), (64, 0, 80, 4)))


def diamond(x, y):
    return shapely.Polygon([(x - 16, y), (x, y - 8), (x + 16, y), (x, y + 8)])


@pytest.mark.parametrize(
    ("grid", "centres"),
    [
        ({"orientation": "isometric"}, [(32, 8), (48, 16), (32, 24)]),
        ({"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"}, [(16, 8), (48, 8), (64, 16)]),
        ({"orientation": "staggered", "staggeraxis": "y", "staggerindex": "even"}, [(32, 8), (64, 8), (48, 16)]),
        ({"orientation": "staggered", "staggeraxis": "x", "staggerindex": "odd"}, [(16, 8), (32, 16), (32, 32)]),
        ({"orientation": "staggered", "staggeraxis": "x", "staggerindex": "even"}, [(16, 16), (32, 8), (32, 24)]),
    ],
)
def test_solid_cells_of_slanted_grids_are_diamonds(level_of, grid, centres):
    spec = level_of(tmx(tile_layer([[1, 1], [0, 1]]), tilewidth=32, **grid), solid=["Ground"])
    assert_covers(spec, shapely.union_all([diamond(*centre) for centre in centres]))


@pytest.mark.parametrize("axis", "xy")
def test_solid_cells_of_a_hexagonal_grid_are_hexagons(level_of, axis):
    grid = {"orientation": "hexagonal", "tilewidth": 32, "tileheight": 32, "hexsidelength": 16, "staggeraxis": axis}
    spec = level_of(tmx(tile_layer([[1, 0], [0, 1]]), **grid), solid=["Ground"])
    pointy = [(16, 0), (32, 8), (32, 24), (16, 32), (0, 24), (0, 8)]
    order = 1 if axis == "y" else -1
    cells = [shapely.Polygon([(x + dx, y + dy)[::order] for x, y in pointy]) for dx, dy in ((0, 0), (48, 24))]
    assert_covers(spec, shapely.union_all(cells))


def test_solid_cells_of_an_oblique_grid_are_skewed(level_of):
    spec = level_of(tmx(tile_layer([[0, 0], [0, 1]]), orientation="oblique", skewx=4), solid=["Ground"])
    assert_covers(spec, shapely.Polygon([(20, 16), (36, 16), (40, 32), (24, 32)]))


def test_a_tiles_channel_and_properties_reach_its_cells(level_of):
    spikes = '<tile id="1" type="Spikes"><properties><property name="channel" value="Hazard"/></properties></tile>'
    spec = level_of(tmx(tileset("", children=spikes) + tile_layer([[1, 2]])), solid=["Ground=Wall"])
    assert {each.channel: (each.offset, each.shape.rows.tolist(), each.data) for each in spec.actors[0].colliders} == {
        "Wall": ((0, 0), [[1, 0]], None),
        "Hazard": ((0, 0), [[0, 2]], {"class": "Spikes", "properties": {"channel": "Hazard"}}),
    }


def test_too_many_colliders_are_refused_with_a_way_out(tmp_path):
    path = saved(tmp_path / "map.tmx", tmx(tileset(WEDGE) + tile_layer([[1, 1], [1, 1]])))
    assert "past max_colliders, 3; take fewer layers" in refusal_of(path, limits=LevelLimits(max_colliders=3))
