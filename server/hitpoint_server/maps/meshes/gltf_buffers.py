"""Opens a glTF or GLB file, and reads arrays from its buffers."""

import base64
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.errors import MapError, map_error
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.meshes.gltf_documents import Accessor, Gltf
from hitpoint_server.maps.meshes.scenes import MOST_TRIANGLES

_Item = TypeVar("_Item")

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5124: "<i4", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
_GLB_HEADER, _CHUNK_HEADER = struct.Struct("<4sII"), struct.Struct("<I4s")
_UNREADABLE = {"EXT_meshopt_compression", "KHR_meshopt_compression"}


class GltfFile:
    def __init__(self, content: bytes, path: Path, root: Root) -> None:
        self._path, self._root = path, root
        self._buffers: dict[int, memoryview] = {}
        self._binary_chunk = None
        if content.startswith(b"glTF"):
            chunks = self._chunks(memoryview(content))
            # The padding should be spaces, but some exporters use zeros, as in the binary chunk.
            content, self._binary_chunk = bytes(chunks.get(b"JSON", b"")).rstrip(b"\0"), chunks.get(b"BIN\0")
        document = parse_json(content, path)
        if isinstance(document.get("meshes"), dict):
            raise map_error(f"{path.name} is glTF 1; export it as glTF 2.0")
        self.gltf = validated(Gltf, document, path)
        for extension in _UNREADABLE.intersection(self.gltf.extensions_required):
            raise map_error(f"{path.name} needs {extension}, which isn't read; export it uncompressed or with Draco")

    def item(self, items: Sequence[_Item], index: int, what: str) -> _Item:
        if index >= len(items):
            raise self.damaged(f"it refers to {what} {index}, and has {len(items)}")
        return items[index]

    def damaged(self, cause: str) -> MapError:
        return map_error(f"{self._path.name} is cut off or damaged: {cause}")

    def view(self, index: int) -> memoryview:
        view = self.item(self.gltf.buffer_views, index, "buffer view")
        content = self._buffer(view.buffer)[view.byte_offset : view.byte_offset + view.byte_length]
        if len(content) < view.byte_length:
            name = self.gltf.buffers[view.buffer].uri or "data:"
            raise self.damaged(f"buffer {view.buffer if name.startswith('data:') else name} ends early")
        return content

    def numbers(self, index: int, width: int) -> Points:
        return dequantised(self.array(index, width), self.gltf.accessors[index])

    def array(self, index: int, width: int) -> NDArray[Any]:
        accessor = self.item(self.gltf.accessors, index, "accessor")
        if _WIDTHS.get(accessor.type) != width:
            raise self.damaged(f"accessor {index} is a {accessor.type}, where {width} numbers an item are needed")
        if accessor.count > 3 * MOST_TRIANGLES:
            raise map_error(f"accessor {index} has more than {3 * MOST_TRIANGLES:,} items", "limit_exceeded")
        component = _COMPONENTS[accessor.component_type]
        if accessor.buffer_view is None:
            rows = np.zeros((accessor.count, width), component)
        else:
            rows = self._rows(accessor.buffer_view, accessor.byte_offset, (accessor.count, width), component)
        if sparse := accessor.sparse:
            indices, values = sparse.indices, sparse.values
            index_type = _COMPONENTS[indices.component_type]
            which = self._rows(indices.buffer_view, indices.byte_offset, (sparse.count, 1), index_type)[:, 0]
            if (which >= accessor.count).any():
                raise self.damaged(f"accessor {index} replaces an item that it doesn't have")
            rows = rows.copy()
            rows[which] = self._rows(values.buffer_view, values.byte_offset, (sparse.count, width), component)
        return rows

    def _rows(self, view: int, offset: int, shape: tuple[int, int], component: str) -> NDArray[Any]:
        content, size = self.view(view), np.dtype(component).itemsize
        stride = self.gltf.buffer_views[view].byte_stride or size * shape[1]
        if offset + (shape[0] - 1) * stride + size * shape[1] > len(content):
            raise self.damaged(f"an accessor runs past the end of buffer view {view}")
        return np.ndarray(shape, component, content, offset, (stride, size))

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            uri = self.item(self.gltf.buffers, index, "buffer").uri
            if uri is None and self._binary_chunk is not None:
                return self._binary_chunk
            if uri is None:
                raise self.damaged(f"buffer {index} has no data")
            if uri.startswith("data:"):
                content = base64.b64decode(uri.partition(",")[2])
            elif "://" in uri:
                raise map_error(f"{self._path.name} keeps a buffer at {uri:.200}; only files under --root are opened")
            else:
                content = self._root.read(self._root.find(unquote(uri), self._path, "buffer"))
            self._buffers[index] = memoryview(content)
        return self._buffers[index]

    def _chunks(self, content: memoryview) -> dict[bytes, memoryview]:
        if len(content) < _GLB_HEADER.size:
            raise self.damaged("it ends within its header")
        _, version, length = _GLB_HEADER.unpack_from(content)
        if version != 2:
            raise map_error(f"{self._path.name} is glTF {version}; export it as glTF 2.0")
        if length > len(content):
            raise self.damaged(f"it has {len(content):,} of its {length:,} bytes")
        chunks: dict[bytes, memoryview] = {}
        start = _GLB_HEADER.size
        while start + _CHUNK_HEADER.size <= length:
            size, kind = _CHUNK_HEADER.unpack_from(content, start)
            start += _CHUNK_HEADER.size + size
            chunks.setdefault(kind, content[start - size : start])
        return chunks


def dequantised(rows: NDArray[Any], accessor: Accessor) -> Points:
    component = np.dtype(_COMPONENTS[accessor.component_type])
    numbers = rows.astype(np.float64)
    if accessor.normalized and component.kind != "f":
        return np.maximum(numbers / np.iinfo(component).max, -1.0)
    return numbers
