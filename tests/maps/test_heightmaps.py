import numpy as np
import pytest
from PIL import Image

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps import import_map
from tests.maps.helpers import level_of, ray, refusal_of, saved

GREYS = np.array([[0, 51, 102], [153, 204, 255], [10, 20, 30]], np.uint8)
WIDE_GREYS = GREYS.astype("<u2") * 257


def heights_under(spec, places):
    level = level_of(spec)
    return [1000 - ray(level, [x, 1000, z], [0, -1, 0]) for x, z in places]


def image(path, pixels, mode=None):
    picture = Image.fromarray(pixels)
    (picture.convert(mode, palette=Image.Palette.ADAPTIVE) if mode else picture).save(path)
    return path


@pytest.mark.parametrize(
    "write",
    [
        lambda folder: image(folder / "grey.png", GREYS),
        lambda folder: image(folder / "wide.png", WIDE_GREYS),
        lambda folder: image(folder / "colour.PNG", GREYS, "RGBA"),
        lambda folder: image(folder / "palette.png", GREYS, "P"),
        lambda folder: image(folder / "wide.tif", WIDE_GREYS),
        lambda folder: image(folder / "float.tiff", GREYS.astype("f4") / 255),
        lambda folder: saved(folder / "wide.pgm", b"P5 3 3 65535\n" + WIDE_GREYS.astype(">u2").tobytes()),
        lambda folder: saved(folder / "unreal.r16", WIDE_GREYS.tobytes()),
        lambda folder: saved(folder / "unity.raw", WIDE_GREYS.tobytes()),
        lambda folder: saved(folder / "narrow.raw", GREYS.tobytes()),
    ],
)
def test_columns_go_along_x_and_rows_along_z_however_it_was_saved(tmp_path, write):
    spec = import_map(write(tmp_path), cell_size=2, height=10).spec
    assert [collider.shape.type for collider in spec.actors[0].colliders] == ["heightfield"]
    assert heights_under(spec, [(2, 0), (0, 2), (4, 2), (3, 2)]) == pytest.approx([2, 6, 10, 9])


def test_all_sixteen_bits_count(tmp_path):
    spec = import_map(image(tmp_path / "a.png", np.array([[300, 301], [0, 0]], "<u2")), height=655.35).spec
    assert heights_under(spec, [(0, 0), (1, 0)]) == pytest.approx([3, 3.01])


def test_with_no_flags_a_pixels_value_is_its_height(tmp_path):
    spec, summary = import_map(image(tmp_path / "a.png", GREYS))
    assert heights_under(spec, [(1, 0), (2, 2)]) == pytest.approx([51, 30])
    assert "spans 2 x 2, with heights from 0 to 255" in str(summary)


def test_a_heightmap_past_a_shapes_limit_is_split_with_no_gap(tmp_path):
    slope = np.add.outer(10 * np.arange(6), np.arange(8)).astype(np.uint8)
    spec = import_map(image(tmp_path / "a.png", slope), limits=LevelLimits(max_shape_parts=10)).spec
    assert max((np.array(each.shape.heights.shape) - 1).prod() for each in spec.actors[0].colliders) <= 10
    places = [(x + 0.5, z + 0.25) for x in range(7) for z in range(5)]
    assert heights_under(spec, places) == pytest.approx([x + 10 * z for x, z in places])


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda folder: image(folder / "art.png", np.dstack([GREYS, GREYS.T, GREYS])), "is in colour"),
        (lambda folder: image(folder / "line.png", GREYS[:1]), "needs 2 x 2"),
        (lambda folder: image(folder / "holes.tif", np.full((2, 2), np.nan, "f4")), "isn't a number"),
        (lambda folder: saved(folder / "text.png", "hello"), "isn't an image"),
        (lambda folder: saved(folder / "cut.png", image(folder / "a.png", GREYS).read_bytes()[:48]), "cut off"),
        (lambda folder: saved(folder / "oblong.raw", bytes(12)), "isn't square"),
        (lambda folder: saved(folder / "vast.pgm", b"P5 10000 10000 255\n"), "the limit is 50,000,000"),
    ],
)
def test_what_isnt_a_heightmap_is_refused_with_the_cause(tmp_path, write, cause):
    assert cause in refusal_of(write(tmp_path))
