"""Godot's suffixes and Unreal's prefixes."""

import numpy as np
import pytest
import trimesh

from hitpoint_server.maps import import_map
from tests.maps.gltf_scenes import Scene
from tests.maps.helpers import channels_at, level_of, ray, saved

CUBE = trimesh.creation.box()


@pytest.fixture
def imported(tmp_path):
    def imported(*nodes, mesh=CUBE, mesh_name=None, **options):
        """A node is a name or a dictionary. Each has the same mesh unless it says otherwise."""
        scene = Scene()
        usual = {"mesh": scene.mesh(mesh, name=mesh_name)}
        scene.document["nodes"] = [usual | ({"name": node} if isinstance(node, str) else node) for node in nodes]
        return import_map(scene.save(tmp_path), **options)

    return imported


def kinds(spec):
    return {actor.id: [collider.shape.type for collider in actor.colliders] for actor in spec.actors}


def test_only_nodes_with_a_suffix_collide_and_the_summary_says_why(imported):
    spec, summary = imported("Wall-col", "Fence-colonly", "Grass")
    assert kinds(spec) == {"Wall": ["mesh"], "Fence": ["mesh"]}
    assert '"Grass": left out 1 render mesh node, as the scene has Godot\'s collision suffixes' in str(summary)


@pytest.mark.parametrize(
    ("name", "actor", "kind"),
    [
        ("Wall-col.001", "Wall.001", "mesh"),
        ("Wall_COL", "Wall", "mesh"),
        ("Wall$colonly", "Wall", "mesh"),
        ("Wall-colonly2", "Wall2", "mesh"),
        ("Wall-convcol", "Wall", "hull"),
        ("Wall-convcolonly_003", "Wall_003", "hull"),
        ("Wall-rigid", "Wall", "hull"),
    ],
)
def test_a_suffix_is_found_as_godot_finds_it(imported, name, actor, kind):
    assert kinds(imported("Wall", name).spec) == {actor: [kind]}


def test_a_word_that_only_looks_like_a_suffix_is_none(imported):
    names = ["Protocol", "Stone-column", "Wall-col-old", "UCXylophone"]
    assert list(kinds(imported(*names).spec)) == names


def test_a_suffix_may_be_on_the_mesh(imported):
    assert kinds(imported("Wall", {"name": "Grass", "mesh": 0}, mesh_name="Cube-col").spec) == {"Wall": ["mesh"]}


def test_what_godot_wouldnt_import_or_draw_is_left_out(imported):
    spec, summary = imported("Floor", {"name": "Notes-noimp", "children": [2]}, "Sign-col", "Path-navmesh")
    assert list(kinds(spec)) == ["Floor"]
    assert '"Sign-col": left out 1 node marked -noimp' in str(summary)


def test_a_marked_empty_is_named_since_gltf_has_no_shape_for_it(imported):
    assert '"Gap-colonly": left out 1 empty node' in str(
        imported("Floor", {"name": "Gap-colonly", "mesh": None}).summary
    )


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"layers": ["Yard"]}, ["Wall"]),
        ({"layers": ["*"]}, ["Wall"]),
        ({"layers": ["Wall"]}, ["Wall"]),
        ({"layers": ["Yard", "Grass"]}, ["Wall", "Grass"]),
        ({"all_meshes": True}, ["Wall-col", "Grass"]),
    ],
)
def test_an_unmarked_mesh_is_taken_when_it_is_asked_for(imported, options, expected):
    yard = {"name": "Yard", "mesh": None, "children": [1, 2]}
    assert list(kinds(imported(yard, "Wall-col", "Grass", **options).spec)) == expected


def test_a_hull_takes_the_place_of_the_mesh_that_it_names(imported):
    spec, summary = imported({"name": "Tree", "scale": [9, 9, 9]}, {"name": "UCX_Tree_00", "translation": [0, 1, 0]})
    assert kinds(spec) == {"Tree": ["hull"]}
    assert ray(level_of(spec), [0, 10, 0], [0, -1, 0]) == pytest.approx(8.5)
    assert channels_at(level_of(spec), [0, 1, 0]) == ["Default"]
    assert '"Tree": left out 1 node replaced by "UCX_Tree_00"' in str(summary)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Tree", "UCX_Tree", "Ground"], {"Tree": ["hull"], "Ground": ["mesh"]}),
        (["Tree", "UCX_Tree_00", "ucx_Tree_01", "UBX_Tree.001"], {"Tree": ["hull", "hull", "box"]}),
        (["Tree", "Tree.001", "UCX_Tree_00.001"], {"Tree": ["mesh"], "Tree.001": ["hull"]}),
        (["Tree", "Tree.001", "UCX_Tree.001_00"], {"Tree": ["mesh"], "Tree.001": ["hull"]}),
        (["Rock", "Rock_01", "UCX_Rock_01"], {"Rock": ["mesh"], "Rock_01": ["hull"]}),
        (["Rock_LOD0", "Rock_LOD1", "UCX_Rock_LOD0_00"], {"Rock_LOD0": ["hull"]}),
        (["Tree", "UCX_Bush_00"], {"Tree": ["mesh"], "UCX_Bush_00": ["hull"]}),
    ],
)
def test_a_prefix_replaces_only_its_own_mesh(imported, names, expected):
    assert kinds(imported(*names).spec) == expected


def test_each_copy_of_a_mesh_gets_the_hull_under_it(imported):
    trees = [{"name": f"Tree.00{n}", "children": [n + 2], "translation": [5 * n, 0, 0]} for n in range(2)]
    assert kinds(imported(*trees, "UCX_Tree_00.001", "UCX_Tree_00").spec) == {
        "Tree.000": ["hull"],
        "Tree.001": ["hull"],
    }


def test_a_replaced_mesh_gives_its_channel_and_its_name_to_the_hull(imported):
    spec = imported({"name": "Tree", "extras": {"channel": "Wood"}}, "UCX_Tree_00", "Rock", layers=["Tree"]).spec
    assert [(each.shape.type, each.channel) for actor in spec.actors for each in actor.colliders] == [("hull", "Wood")]


@pytest.mark.parametrize(
    ("prefix", "mesh", "kind", "half_sizes"),
    [
        ("UBX", trimesh.creation.box((2, 4, 6)), "box", (1, 2, 3)),
        ("USP", trimesh.creation.uv_sphere(2, (7, 7)), "sphere", (2, 2, 2)),
        ("UCP", trimesh.creation.capsule(4, 1, (8, 8)), "capsule", (1, 1, 3)),
        ("UBX", trimesh.creation.icosphere(2), "hull", (1, 1, 1)),
    ],
)
def test_a_primitive_is_fitted_to_its_mesh_at_any_angle(imported, prefix, mesh, kind, half_sizes):
    pose = trimesh.transformations.compose_matrix(angles=(0.3, 1.1, -0.7), translate=(5, 6, 7))
    spec = imported("Prop", f"{prefix}_Prop_00", mesh=mesh.copy().apply_transform(pose)).spec
    assert kinds(spec) == {"Prop": [kind]}
    level, axes = level_of(spec), [*pose[:3, :3].T, *-pose[:3, :3].T]
    reach = [50 - ray(level, (pose[:3, 3] + 50 * axis).tolist(), (-axis).tolist()) for axis in axes]
    assert reach == pytest.approx(half_sizes * 2, rel=0.02)


def test_each_instance_of_a_convex_mesh_is_a_hull_of_its_own(tmp_path):
    scene = Scene()
    instancing = {"attributes": {"TRANSLATION": scene.accessor([(0, 0, 0), (6, 0, 0)])}}
    scene.node |= {
        "name": "Rock-convcol",
        "mesh": scene.mesh(CUBE),
        "extensions": {"EXT_mesh_gpu_instancing": instancing},
    }
    level = level_of(import_map(scene.save(tmp_path)).spec)
    assert [bool(channels_at(level, [x, 0, 0])) for x in (0, 3, 6)] == [True, False, True]


@pytest.mark.parametrize(
    ("file", "headings", "expected"),
    [
        ("tree.obj", ["o Tree", "o UCX_Tree_00"], {"Tree": ["hull"]}),
        ("tree.obj", ["o Tree\ng Bark", "g Leaves", "o UCX_Tree_00\ng None"], {"Bark": ["hull"]}),
        ("yard.obj", ["o Wall-col\ng Brick", "o Grass"], {"Brick": ["mesh"]}),
        ("town_navmesh.obj", [""], {"town_navmesh": ["mesh"]}),
    ],
)
def test_an_objs_objects_and_groups_can_be_marked_but_not_its_file(tmp_path, file, headings, expected):
    text = "".join(f"v {x} {y} {z}\n" for x, y, z in CUBE.vertices)
    faces = "".join(f"f {a} {b} {c}\n" for a, b, c in np.add(CUBE.faces, 1))
    path = saved(tmp_path / file, text + "".join(f"{heading}\n{faces}" for heading in headings))
    assert kinds(import_map(path).spec) == expected
