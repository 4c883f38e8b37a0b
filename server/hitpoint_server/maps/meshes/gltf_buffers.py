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
from hitpoint_server.maps.errors import MapError, import_extra, map_error
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.meshes.gltf_documents import Accessor, BufferView, Gltf, GltfObject, Meshopt
from hitpoint_server.maps.meshes.nodes import MOST_TRIANGLES

_Item = TypeVar("_Item")
_Object = TypeVar("_Object", bound=GltfObject)

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5124: "<i4", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_GLB_HEADER, _CHUNK_HEADER = struct.Struct("<4sII"), struct.Struct("<I4s")
_MOST_UNPACKED_BYTES = 2**30
"""Of all meshopt buffer views together, since a few bytes can claim any size."""


class GltfFile:
    def __init__(self, content: bytes, path: Path, root: Root) -> None:
        self._path, self._root = path, root
        self._buffers: dict[int, memoryview] = {}
        self._unpacked: dict[int, memoryview] = {}
        self._unpacked_bytes, self._binary_chunk = 0, None
        if content.startswith(b"glTF"):
            chunks = self._chunks(memoryview(content))
            # The padding should be spaces, but some exporters use zeros, as in the binary chunk.
            content, self._binary_chunk = bytes(chunks.get(b"JSON", b"")).rstrip(b"\0"), chunks.get(b"BIN\0")
        document = parse_json(content, path)
        if isinstance(document.get("meshes"), dict):
            raise map_error(f"{path.name} is glTF 1; export it as glTF 2.0")
        self.gltf = validated(Gltf, document, path)
        self.parents = {child: index for index, node in enumerate(self.gltf.nodes) for child in node.children}

    def validated(self, model: type[_Object], document: object, what: str) -> _Object:
        """An object of an extension."""
        try:
            return validated(model, document, self._path)
        except MapError as error:
            raise map_error(f"{error} (in {what})") from None

    def item(self, items: Sequence[_Item], index: int, what: str) -> _Item:
        if index >= len(items):
            raise self.damaged(f"it refers to {what} {index}, and has {len(items)}")
        return items[index]

    def damaged(self, cause: str) -> MapError:
        return map_error(f"{self._path.name} is cut off or damaged: {cause}")

    def view(self, index: int) -> memoryview:
        view = self.item(self.gltf.buffer_views, index, "buffer view")
        meshopt = view.extensions.meshopt
        if meshopt is None:
            return self._slice(view)
        if index not in self._unpacked:
            self._unpacked[index] = self._unpack(meshopt)
        return self._unpacked[index]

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

    def _slice(self, view: BufferView | Meshopt) -> memoryview:
        content = self._buffer(view.buffer)[view.byte_offset : view.byte_offset + view.byte_length]
        if len(content) < view.byte_length:
            name = self.gltf.buffers[view.buffer].uri or "data:"
            raise self.damaged(f"buffer {view.buffer if name.startswith('data:') else name} ends early")
        return content

    def _unpack(self, meshopt: Meshopt) -> memoryview:
        library = import_extra("meshopt", "meshopt-compressed meshes")
        self._unpacked_bytes += meshopt.count * meshopt.byte_stride
        if self._unpacked_bytes > _MOST_UNPACKED_BYTES:
            raise map_error(f"{self._path.name} unpacks to more than {_MOST_UNPACKED_BYTES:,} bytes", "limit_exceeded")
        packed = bytes(self._slice(meshopt))
        try:
            rows = library.decode_gltf_buffer(packed, meshopt.count, meshopt.byte_stride, meshopt.mode, meshopt.filter)
        except (ValueError, RuntimeError) as error:
            raise self.damaged(f"a meshopt buffer view can't be decoded: {error}") from None
        return memoryview(rows.tobytes())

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
