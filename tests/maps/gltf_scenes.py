"""Writes small glTF scenes."""

import base64

import numpy as np

from hitpoint_server.maps import import_map
from tests.maps.helpers import saved, triangles_of, unordered

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
QUARTER_TURN_ABOUT_Z = [0, 0, 0.5**0.5, 0.5**0.5]


class Scene:
    """One node, with one mesh of one primitive."""

    def __init__(self, positions=TRIANGLE, dtype="float32", **accessor):
        self.content, self.node = b"", {"mesh": 0}
        self.document = {"nodes": [self.node], "accessors": [], "bufferViews": []}
        self.primitive = {"attributes": {"POSITION": self.accessor(positions, dtype, **accessor)}}
        self.document["meshes"] = [{"primitives": [self.primitive]}]

    def view(self, content):
        self.document["bufferViews"].append({"buffer": 0, "byteOffset": len(self.content), "byteLength": len(content)})
        self.content += content
        return len(self.document["bufferViews"]) - 1

    def accessor(self, rows, dtype="float32", **fields):
        array = np.array(rows, dtype)
        fields |= {
            "bufferView": self.view(array.tobytes()),
            "componentType": COMPONENT_TYPES[dtype],
            "count": len(rows),
        }
        self.document["accessors"].append({"type": f"VEC{array.shape[1]}" if array.ndim > 1 else "SCALAR", **fields})
        return len(self.document["accessors"]) - 1

    def mesh(self, shape, **fields):
        """Adds a trimesh, and gives its index."""
        attributes, indices = {"POSITION": self.accessor(shape.vertices)}, self.accessor(shape.faces.ravel(), "uint16")
        self.document["meshes"].append({"primitives": [{"attributes": attributes, "indices": indices}], **fields})
        return len(self.document["meshes"]) - 1

    def save(self, folder, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.content).decode()
        return saved(
            folder / "scene.gltf", self.document | {"buffers": [{"uri": uri}, *self.document.get("buffers", [])]}
        )

    def triangles(self, folder):
        return unordered(triangles_of(import_map(self.save(folder)).spec))
