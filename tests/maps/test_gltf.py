import json
import struct
import sys

import DracoPy
import meshopt
import numpy as np
import pytest
import trimesh

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps import import_map
from tests.maps.gltf_scenes import QUARTER_TURN_ABOUT_Z, TRIANGLE, Scene
from tests.maps.helpers import EXAMPLES, refusal_of, saved, triangles_of, unordered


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
        (lambda scene: scene.document.update(extensionsRequired=["ACME_voxels"]), 'requires "ACME_voxels"'),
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


def test_other_scenes_and_their_nodes_are_named_in_the_summary(tmp_path):
    scene = Scene()
    scene.document["nodes"].append({"mesh": 0, "name": "Vault"})
    scene.document["scenes"] = [{"nodes": [0]}, {"nodes": [1], "name": "Cellar"}]
    summary = str(import_map(scene.save(tmp_path)).summary)
    assert 'left out every scene but the default one: "Cellar"' in summary
    assert '"Vault"' in summary


def test_a_skinned_mesh_ignores_its_nodes_transform(tmp_path):
    scene = Scene()
    scene.node |= {"skin": 0, "translation": [100, 0, 0], "scale": [3, 3, 3]}
    scene.document["nodes"].append({})
    scene.document["skins"] = [{"joints": [1]}]
    assert scene.triangles(tmp_path) == unordered([TRIANGLE])


def test_a_skinned_mesh_is_where_its_joints_put_it(tmp_path):
    scene = Scene()
    scene.node |= {"skin": 0, "translation": [100, 0, 0]}
    scene.document["nodes"] += [{"translation": [0, 0, 4], "children": [2]}, {"translation": [0, 3, 0]}]
    inverse_binds = [np.eye(4).ravel(), [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1]]
    scene.document["skins"] = [{"joints": [1, 2], "inverseBindMatrices": scene.accessor(inverse_binds, type="MAT4")}]
    scene.primitive["attributes"] |= {
        "JOINTS_0": scene.accessor([(0, 1, 0, 0)] * 3, "uint8"),
        "WEIGHTS_0": scene.accessor([(1, 0, 0, 0), (0.5, 0.5, 0, 0), (0, 1, 0, 0)]),
    }
    assert scene.triangles(tmp_path) == unordered([[(0, 0, 4), (1, 1, 4), (0, 3, 4)]])


@pytest.mark.parametrize("name", ["KHR_texture_basisu", "KHR_materials_unlit", "KHR_mesh_quantization"])
def test_a_required_extension_that_moves_no_triangle_is_accepted(tmp_path, name):
    scene = Scene()
    scene.document["extensionsRequired"] = [name]
    assert scene.triangles(tmp_path) == unordered([TRIANGLE])


def meshopt_scene(extension="EXT_meshopt_compression"):
    """Its views are in a buffer that has no data, as gltfpack writes them."""
    scene = Scene()
    scene.primitive["indices"] = scene.accessor([0, 1, 2], "uint16")
    vertices = meshopt.encode_filter_exp(np.array(TRIANGLE) * 3, 15)
    streams = [(vertices, 12, "ATTRIBUTES", "EXPONENTIAL"), (np.array([0, 1, 2], "u2"), 2, "TRIANGLES", "NONE")]
    for view, (rows, stride, mode, kind) in zip(scene.document["bufferViews"][:2], streams, strict=True):
        packed = scene.document["bufferViews"][scene.view(meshopt.encode_gltf_buffer(rows, mode))]
        fields = {"byteStride": stride, "count": 3, "mode": mode, "filter": kind}
        view |= {"buffer": 1, "extensions": {extension: packed | fields}}
    scene.document |= {"extensionsRequired": [extension], "buffers": [{"byteLength": 42}]}
    return scene


@pytest.mark.parametrize("extension", ["EXT_meshopt_compression", "KHR_meshopt_compression"])
def test_a_meshopt_mesh_is_decompressed(tmp_path, extension):
    assert meshopt_scene(extension).triangles(tmp_path) == unordered([np.multiply(TRIANGLE, 3)])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"byteLength": 9}, "can't be decoded"),
        ({"filter": "NEW"}, "can't be decoded"),
        ({"mode": "TRIANGLES", "byteStride": 2, "count": 4}, "can't be decoded"),
        ({"count": 10**10}, "unpacks to more than"),
    ],
)
def test_a_damaged_meshopt_view_is_refused(tmp_path, damage, cause):
    scene = meshopt_scene()
    scene.document["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] |= damage
    assert cause in refusal_of(scene.save(tmp_path))


def test_nodes_past_the_summarys_last_line_are_still_counted(tmp_path):
    scene = Scene()
    scene.document["nodes"] = [{"mesh": 0, "name": f"Bush{n}"} for n in range(250)] + [{"mesh": 0, "name": "Wall-col"}]
    assert "and 51 more: took 1 triangle; left out 50 render mesh nodes" in str(
        import_map(scene.save(tmp_path)).summary
    )
