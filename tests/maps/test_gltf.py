import base64
import json
import struct
import sys

import DracoPy
import numpy as np
import pytest
import trimesh

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps import import_map
from tests.maps.helpers import EXAMPLES, refusal_of, saved, triangles_of, unordered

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

    def save(self, folder, uri=None):
        uri = uri or "data:application/octet-stream;base64," + base64.b64encode(self.content).decode()
        return saved(folder / "scene.gltf", self.document | {"buffers": [{"uri": uri}]})

    def triangles(self, folder):
        return unordered(triangles_of(import_map(self.save(folder)).spec))


def test_a_childs_transform_applies_before_its_parents(tmp_path):
    scene = Scene()
    scene.node |= {"scale": [2, -3, 1], "translation": [1, 0, 0]}
    matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 10, 1]
    scene.document["nodes"] += [
        {"children": [0], "rotation": QUARTER_TURN_ABOUT_Z},
        {"children": [1], "matrix": matrix},
    ]
    assert scene.triangles(tmp_path) == unordered([[(0, 1, 10), (0, 3, 10), (3, 1, 10)]])


def test_only_the_default_scene_is_taken(tmp_path):
    scene = Scene()
    scene.document["nodes"].insert(0, {"mesh": 0, "translation": [5, 5, 5]})
    scene.document |= {"scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}]}
    assert scene.triangles(tmp_path) == unordered([TRIANGLE])


@pytest.mark.parametrize(("mode", "corners"), [(5, [[0, 1, 2], [1, 2, 3]]), (6, [[0, 1, 2], [0, 2, 3]])])
def test_strips_and_fans_are_expanded(tmp_path, mode, corners):
    points = np.array([*TRIANGLE, (1, 1, 1)])
    scene = Scene(points)
    scene.primitive["mode"] = mode
    assert scene.triangles(tmp_path) == unordered(points[corners])


def test_instances_are_placed_inside_their_node(tmp_path):
    scene = Scene()
    attributes = {"TRANSLATION": scene.accessor([(0, 0, 0), (5, 0, 0)])}
    attributes["ROTATION"] = scene.accessor([(0, 0, 0, 127), (0, 0, 90, 90)], "int8", normalized=True)
    scene.node |= {"scale": [2, 2, 2], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": attributes}}}
    expected = [[(0, 0, 0), (2, 0, 0), (0, 2, 0)], [(10, 0, 0), (10, 2, 0), (8, 0, 0)]]
    assert scene.triangles(tmp_path) == unordered(expected)


@pytest.mark.parametrize(("normalized", "unit"), [(True, 1), (False, 32767)])
def test_quantised_positions_with_padding_are_read(tmp_path, normalized, unit):
    scene = Scene([(0, 0, 0, 9), (32767, 0, 0, 9), (0, -32767, 0, 9)], "int16", normalized=normalized, type="VEC3")
    scene.document["bufferViews"][0]["byteStride"] = 8
    assert scene.triangles(tmp_path) == unordered([[(0, 0, 0), (unit, 0, 0), (0, -unit, 0)]])


def test_a_sparse_accessor_replaces_vertices(tmp_path):
    scene = Scene()
    indices = {"bufferView": scene.view(bytes([2])), "componentType": 5121}
    values = {"bufferView": scene.view(struct.pack("<3f", 0, 0, 7))}
    scene.document["accessors"][0]["sparse"] = {"count": 1, "indices": indices, "values": values}
    assert scene.triangles(tmp_path) == unordered([[(0, 0, 0), (1, 0, 0), (0, 0, 7)]])


def draco_scene():
    scene = Scene()
    del scene.document["accessors"][0]["bufferView"]
    view = scene.view(DracoPy.encode(np.array(TRIANGLE, "f4") * 3, np.array([[0, 1, 2]], "u4")))
    scene.primitive["extensions"] = {"KHR_draco_mesh_compression": {"bufferView": view, "attributes": {"POSITION": 0}}}
    return scene


def test_a_draco_mesh_is_decompressed(tmp_path):
    assert draco_scene().triangles(tmp_path) == unordered([np.multiply(TRIANGLE, 3)])


def test_without_the_extra_a_draco_mesh_says_what_to_install(tmp_path, monkeypatch):
    path = draco_scene().save(tmp_path)
    monkeypatch.setitem(sys.modules, "DracoPy", None)
    assert "needs DracoPy; install Hitpoint with its maps extra" in refusal_of(path)


@pytest.mark.parametrize("draco", [False, True])
def test_a_scene_that_trimesh_wrote_gives_trimeshs_triangles(tmp_path, draco):
    scene, chance = trimesh.Scene(), np.random.default_rng(1)
    for depth in range(3):
        transform = trimesh.transformations.compose_matrix(
            *chance.uniform(0.5, 2, (1, 3)), None, *chance.random((2, 3))
        )
        parent = f"n{depth - 1}" if depth else None
        scene.add_geometry(trimesh.creation.box(), node_name=f"n{depth}", parent_node_name=parent, transform=transform)
    found = triangles_of(
        import_map(saved(tmp_path / "S.GLB", scene.export(file_type="glb", extension_draco=draco))).spec
    )
    assert unordered(found) == unordered(scene.triangles)


@pytest.mark.parametrize("padding", [b" ", b"\0"])
def test_a_glb_may_pad_its_json_with_spaces_or_zeros(tmp_path, padding):
    scene = Scene()
    text = json.dumps(scene.document | {"buffers": [{}]}).encode()
    text += padding * (4 - len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", 36, b"BIN") + scene.content
    path = saved(tmp_path / "scene.glb", struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
    assert unordered(triangles_of(import_map(path).spec)) == unordered([TRIANGLE])


def test_a_buffer_beside_the_file_is_opened_and_an_image_is_not(tmp_path):
    scene = Scene()
    scene.document["images"] = [{"uri": "../missing.png"}]
    saved(tmp_path / "my data" / "décor.bin", scene.content)
    assert len(triangles_of(import_map(scene.save(tmp_path, "my%20data/d%C3%A9cor.bin")).spec)) == 1


def test_a_buffer_outside_the_root_is_refused(tmp_path):
    scene = Scene()
    saved(tmp_path / "scene.bin", scene.content)
    assert "--root" in refusal_of(scene.save(tmp_path / "inner", "..%2Fscene.bin"))


def test_a_node_is_picked_with_all_under_it():
    spec, summary = import_map(EXAMPLES / "yard.gltf", layers=["Collision=Ground"])
    assert [(actor.id, actor.colliders[0].channel) for actor in spec.actors] == [("Floor", "Ground"), ("Pond", "Water")]
    assert spec.actors[1].data["properties"] == {"channel": "Water", "depth": 2}
    assert '"Awning": left out' in str(summary)


def test_a_surface_past_a_shapes_limit_is_split():
    whole, split = (import_map(EXAMPLES / "yard.gltf", limits=LevelLimits(max_shape_parts=n)).spec for n in (2, 1))
    assert [len(actor.colliders) for actor in split.actors] == [2, 2, 2]
    assert unordered(triangles_of(split)) == unordered(triangles_of(whole))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            lambda scene: scene.node.update(children=[0]) or scene.document.update(scenes=[{"nodes": [0]}]),
            "inside itself",
        ),
        (lambda scene: scene.node.update(mesh=3), "it refers to mesh 3"),
        (lambda scene: scene.primitive.update(indices=scene.accessor([0, 1, 3], "uint8")), "a vertex that isn't"),
        (lambda scene: scene.primitive.update(mode=1), "nothing to collide with"),
        (lambda scene: scene.document["accessors"][0].update(count=4), "runs past the end"),
        (lambda scene: scene.document.update(extensionsRequired=["EXT_meshopt_compression"]), "export it uncompressed"),
    ],
)
def test_a_scene_that_cant_be_read_is_refused_with_the_cause(tmp_path, damage, cause):
    scene = Scene()
    damage(scene)
    assert cause in refusal_of(scene.save(tmp_path))


def test_a_file_saved_with_a_byte_order_mark_is_read(tmp_path):
    document = json.loads(Scene().save(tmp_path).read_bytes())
    path = saved(tmp_path / "marked.GlTF", json.dumps(document).encode("utf-8-sig"))
    assert unordered(triangles_of(import_map(path).spec)) == unordered([TRIANGLE])
