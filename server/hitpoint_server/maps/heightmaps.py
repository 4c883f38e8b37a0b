"""Makes a heightfield of a greyscale image, or of the raw heightmap that a terrain editor exports."""

import io
import math
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Heightfield
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.cells import MOST_CELLS
from hitpoint_server.maps.errors import MapError, import_extra, map_error
from hitpoint_server.maps.options import ImportOptions

_RAW_SUFFIXES = (".r16", ".raw")
HEIGHTMAP_SUFFIXES = (".png", ".tif", ".tiff", ".pgm", ".bmp", ".jpg", ".jpeg", *_RAW_SUFFIXES)

_IMAGE_FORMATS = ("PNG", "TIFF", "PPM", "BMP", "JPEG")
_USUAL_HEIGHT = 255.0
"""Of white, so that an 8-bit pixel's value is its height, and a 16-bit copy gives the same terrain."""
_COLOUR_NOISE = 3
"""How far lossy compression may move a grey pixel's red, green and blue apart."""
_PNG_BIT_DEPTH = slice(24, 25)


def add_heightmap(content: bytes, path: Path, options: ImportOptions, builder: LevelBuilder) -> None:
    builder.begin(path.stem, "Heightmap", wanted=True)
    is_raw = path.suffix.lower() in _RAW_SUFFIXES
    samples, white = _raw_samples(content, path) if is_raw else _image_samples(content, path, builder)
    rows, columns = samples.shape
    if min(rows, columns) < 2:
        raise map_error(f"{path.name} has {columns} x {rows} pixels, and a heightfield needs 2 x 2")
    height = options.height or (_USUAL_HEIGHT if white else 1.0)
    heights, spacing = samples.astype(np.float64) * height / (white or 1), options.cell_size or 1.0
    if not np.isfinite(heights).all():
        raise map_error(f"{path.name} has a height that isn't a number; fill its holes")
    builder.check_coordinates(heights)
    builder.report.taken["heightfield cell(s)"] += (rows - 1) * (columns - 1)
    channel = builder.channel({}, "Default", [path.stem])
    colliders = _colliders(heights, spacing, channel, builder)
    builder.add(builder.ids.new(path.stem), (0, 0, 0), colliders, builder.data({"name": path.stem}, {}))
    width, depth, low, high = np.multiply(
        [(columns - 1) * spacing, (rows - 1) * spacing, heights.min(), heights.max()], options.scale
    )
    extent = f"the terrain spans {width:g} x {depth:g}, with heights from {low:g} to {high:g}"
    builder.summary.notes.append(f"{extent}; --cell-size and --height set its size")


def _colliders(heights: NDArray[np.float64], spacing: float, channel: str, builder: LevelBuilder) -> list[Collider]:
    """One heightfield, or several that share their edges where one would be past `max_shape_parts`."""
    rows, columns, most = len(heights) - 1, heights.shape[1] - 1, builder.limits.max_shape_parts
    side = max(rows, columns) if rows * columns <= most else math.isqrt(most)
    corners = [(column, row) for row in range(0, rows, side) for column in range(0, columns, side)]
    builder.expect_colliders(len(corners))
    builder.report.changed["heightmap(s) split, past max_shape_parts"] += len(corners) > 1
    colliders = []
    for column, row in corners:
        piece, offset = heights[row : row + side + 1, column : column + side + 1], (column * spacing, 0, row * spacing)
        builder.check_size([(0, piece.min()), ((max(piece.shape) - 1) * spacing, piece.max())])
        builder.check_coordinates(offset)
        shape = Heightfield(cell_size=(spacing, spacing), heights=np.ascontiguousarray(piece))
        name = f"terrain@{column},{row}" if len(corners) > 1 else "terrain"
        colliders.append(Collider(name=name, channel=channel, shape=shape, offset=offset))
    return colliders


def _raw_samples(content: bytes, path: Path) -> tuple[NDArray[Any], int]:
    """A square of 16-bit or 8-bit samples, and the value of white. No length fits both."""
    for dtype in map(np.dtype, ("<u2",) if path.suffix.lower() == ".r16" else ("<u2", "u1")):
        side = math.isqrt(len(content) // dtype.itemsize)
        if side * side * dtype.itemsize == len(content):
            _check_pixel_count(side * side, path)
            return np.frombuffer(content, dtype).reshape(side, side), int(np.iinfo(dtype).max)
    raise map_error(f"{path.name} is cut off or isn't square: it has {len(content):,} bytes; export it as a 16-bit PNG")


def _image_samples(content: bytes, path: Path, builder: LevelBuilder) -> tuple[NDArray[Any], int | None]:
    """The pixels, and the value of white. That is None where the pixels are heights already, as floats are."""
    pillow = import_extra("PIL.Image", "heightmap images")
    try:
        with warnings.catch_warnings(action="ignore", category=pillow.DecompressionBombWarning):
            image = pillow.open(io.BytesIO(content), formats=_IMAGE_FORMATS)
        _check_pixel_count(image.width * image.height, path)
        image.load()
    except MapError:
        raise
    except pillow.UnidentifiedImageError:
        raise map_error(f"{path.name} is cut off or isn't an image; save it as a grey PNG") from None
    except (OSError, SyntaxError, ValueError, pillow.DecompressionBombError) as error:
        raise map_error(f"{path.name} is cut off or damaged: {error}") from None
    if image.mode.startswith("I;16") or (image.mode == "I" and image.format != "TIFF"):
        return np.asarray(image), 65535
    if image.mode in ("I", "F"):
        return np.asarray(image), None
    pixels = np.asarray(image.convert("RGBA"))
    if np.ptp(pixels[:, :, :3], axis=2).max() > _COLOUR_NOISE:
        raise map_error(f"{path.name} is in colour, and a heightmap is grey; save its heights alone as a grey PNG")
    builder.report.changed["transparent pixel(s) became ground"] += int((pixels[:, :, 3] == 0).sum())
    is_cut_down = image.format == "PNG" and content[_PNG_BIT_DEPTH] == b"\x10"
    builder.report.changed["16-bit image(s) read in 8 bits (plain grey keeps all 16)"] += is_cut_down
    return pixels[:, :, 1], 255


def _check_pixel_count(count: int, path: Path) -> None:
    if count > MOST_CELLS:
        raise map_error(f"{path.name} has {count:,} pixels; the limit is {MOST_CELLS:,}", "limit_exceeded")
