"""Decodes the cells of a tile layer."""

import base64
import zlib

import numpy as np

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.cells import MOST_CELLS, Cells, Integers, occupied
from hitpoint_server.maps.errors import MapError, import_extra, map_error
from hitpoint_server.maps.tiled.documents import TILE_ID, Chunk, Layer, Map

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def chunks_of(layer: Layer, tiled_map: Map) -> list[Chunk]:
    """A finite layer is one chunk."""
    if layer.chunks or layer.data is None:
        return layer.chunks
    width = tiled_map.width if layer.width is None else layer.width
    height = tiled_map.height if layer.height is None else layer.height
    return [Chunk(x=layer.startx, y=layer.starty, width=width, height=height, data=layer.data)]


def read_cells(layer: Layer, chunks: list[Chunk]) -> tuple[Cells, Integers]:
    """The cells that aren't empty, and their global tile ids with the flip bits."""
    claimed = sum(chunk.width * chunk.height for chunk in chunks)
    if claimed > MOST_CELLS:
        raise map_error(
            f"layer {quoted(layer.name)} has {claimed:,} cells; the limit is {MOST_CELLS:,}", "limit_exceeded"
        )
    left, top = int(layer.x), int(layer.y)
    found = [occupied(_gids(chunk, layer), chunk.width, left + chunk.x, top + chunk.y) for chunk in chunks]
    if len(found) <= 1:
        return found[0] if found else occupied(np.zeros(0, np.uint32), 1)
    return Cells.joined([cells for cells, _ in found]), np.concatenate([gids for _, gids in found])


def _gids(chunk: Chunk, layer: Layer) -> Integers:
    if layer.encoding not in ("", "csv", "base64"):
        raise _damaged(layer, f"its encoding, {quoted(layer.encoding)}, is neither csv nor base64")
    count = chunk.width * chunk.height
    try:
        if not isinstance(chunk.data, str):
            gids = np.array(chunk.data or [], np.int64).ravel()
        elif layer.encoding == "base64":
            gids = np.frombuffer(_unpacked(base64.b64decode(chunk.data), 4 * count, layer), "<u4")
        else:
            gids = np.fromstring(chunk.data.rstrip(", \t\r\n"), np.int64, sep=",")
    except MapError:
        raise
    except (ValueError, TypeError, OverflowError, zlib.error) as error:
        raise _damaged(layer, str(error)) from None
    if len(gids) != count:
        raise _damaged(layer, f"it has {len(gids):,} cells, and {chunk.width} x {chunk.height} needs {count:,}")
    gids = gids.astype(np.uint32)
    # Other programs flip empty cells along with the rest, or write -1 for them.
    gids[(gids & TILE_ID == 0) | (gids == 0xFFFF_FFFF)] = 0
    return gids


def _unpacked(packed: bytes, size: int, layer: Layer) -> bytes:
    """Unpacks one byte more than the layer has room for, at most."""
    if layer.compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        content = stream.decompress(packed, size + 1)
        if len(content) <= size and not stream.eof:
            raise _damaged(layer, "the compressed data ends early")
    elif layer.compression == "zstd":
        zstandard = import_extra("zstandard", "zstd-compressed layers")
        try:
            content = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True).read(size + 1)
        except zstandard.ZstdError as error:
            raise _damaged(layer, str(error)) from None
    elif layer.compression:
        raise _damaged(layer, f"its compression, {quoted(layer.compression)}, isn't zlib, gzip or zstd")
    else:
        return packed
    if len(content) > size:
        raise _damaged(layer, f"it decompresses to more than the {size // 4:,} cells that it has room for")
    return content


def _damaged(layer: Layer, cause: str) -> MapError:
    return map_error(f"the data of layer {quoted(layer.name)} is cut off or damaged: {cause}")
