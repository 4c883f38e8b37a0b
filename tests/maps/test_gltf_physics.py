"""glTF's physics extensions. The expected sizes are worked out from their specifications."""

import random
import re

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps import MapError, import_map
from tests.maps.gltf_scenes import QUARTER_TURN_ABOUT_Z, Scene
from tests.maps.helpers import channels_at, level_of, ray, refusal_of, saved

OMI, KHR = "OMI_physics_body", "KHR_physics_rigid_bodies"
BOX = {"type": "box", "box": {"size": [2, 4, 6]}}


def physics(extension, shapes, *nodes):
    scene = Scene()
    holder = {OMI: "OMI_physics_shape", KHR: "KHR_implicit_shapes"}[extension]
    scene.document |= {"nodes": list(nodes), "extensions": {holder: {"shapes": shapes}}}
    scene.document["extensionsRequired"] = [extension, holder]
    return scene


def with_shape(extension, use="collider", **node):
    reference = {"shape": 0} if extension == OMI else {"geometry": {"shape": 0}}
    return {"extensions": {extension: {use: reference}}, **node}


def extents(spec, centre=(0, 0, 0)):
    """How far it reaches from the centre along +x, +y and +z."""
    level = level_of(spec)
    return [50 - ray(level, (axis * 50 + centre).tolist(), (-axis).tolist()) for axis in np.eye(3)]


def shape(kind, **measures):
    return {"type": kind, kind: measures}


@pytest.mark.parametrize(
    ("extension", "given", "expected"),
    [
        (OMI, BOX, [1, 2, 3]),
        (OMI, {"type": "box"}, [0.5, 0.5, 0.5]),
        (OMI, shape("sphere", radius=2), [2, 2, 2]),
        (OMI, shape("capsule"), [0.5, 1, 0.5]),
        (OMI, shape("capsule", height=4, radiusBottom=1, radiusTop=1), [1, 3, 1]),
        (OMI, shape("capsule", height=4, radius=1), [1, 2, 1]),
        (OMI, shape("cylinder"), [0.5, 1, 0.5]),
        (OMI, shape("cylinder", height=3, radius=2), [2, 1.5, 2]),
        (KHR, BOX, [1, 2, 3]),
        (KHR, shape("sphere"), [0.5, 0.5, 0.5]),
        (KHR, shape("capsule"), [0.25, 0.5, 0.25]),
        (KHR, shape("capsule", height=4, radiusBottom=1, radiusTop=1), [1, 3, 1]),
        (KHR, shape("cylinder"), [0.25, 0.25, 0.25]),
    ],
)
def test_a_primitive_keeps_its_kind_and_its_measures(tmp_path, extension, given, expected):
    spec = import_map(physics(extension, [given], with_shape(extension)).save(tmp_path)).spec
    assert spec.actors[0].colliders[0].shape.type == given["type"]
    assert extents(spec) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("given", "node", "kind", "expected"),
    [
        (BOX, {"scale": [3, -2, 1], "rotation": QUARTER_TURN_ABOUT_Z}, "box", [4, 3, 3]),
        (shape("capsule"), {"scale": [4, 4, 4], "rotation": QUARTER_TURN_ABOUT_Z}, "capsule", [2, 1, 1]),
        (shape("cylinder"), {"scale": [4, 8, 4]}, "cylinder", [1, 2, 1]),
        (shape("sphere"), {"scale": [2, 4, 6]}, "hull", [1, 2, 3]),
        (shape("cylinder", height=4, radiusBottom=2, radiusTop=0), {}, "hull", [1, 2, 1]),
        (shape("capsule", height=4, radiusBottom=1, radiusTop=2), {}, "hull", [1.549, 4, 1.549]),
    ],
)
def test_a_primitive_takes_its_nodes_transform(tmp_path, given, node, kind, expected):
    spec = import_map(physics(KHR, [given], with_shape(KHR, **node)).save(tmp_path)).spec
    assert spec.actors[0].colliders[0].shape.type == kind
    assert extents(spec) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("seed", range(12))
def test_a_box_under_any_two_transforms_holds_the_points_that_it_should(tmp_path, seed):
    chance, nodes, world = np.random.default_rng(seed), [], np.eye(4)
    for depth in range(2):
        turn, shift = Rotation.random(rng=chance), chance.uniform(-3, 3, 3)
        scale = chance.uniform(0.5, 2, 3) * chance.choice([-1, 1], 3) if depth or seed % 2 else np.ones(3)
        nodes.append({"rotation": turn.as_quat().tolist(), "translation": shift.tolist(), "scale": scale.tolist()})
        world = world @ np.block([[turn.as_matrix() * scale, shift[:, None]], [np.eye(4)[3]]])
    body = nodes[0] | {"children": [1], "extensions": {KHR: {"motion": {}}}}
    level = level_of(import_map(physics(KHR, [BOX], body, with_shape(KHR, **nodes[1])).save(tmp_path)).spec)
    for local in chance.uniform(-1.3, 1.3, (40, 3)):
        point = world @ [*(local * (1, 2, 3)), 1]
        assert bool(channels_at(level, point[:3].tolist())) == (np.abs(local).max() < 1)


def test_the_shapes_under_a_body_are_one_actor_and_render_meshes_are_left_out(tmp_path):
    body = {"name": "Gate", "children": [1, 2, 3], "translation": [10, 0, 0], "extensions": {OMI: {"motion": {}}}}
    posts = [with_shape(OMI, name="Post", translation=[x, 0, 0]) for x in (-5, 5)]
    spec, summary = import_map(physics(OMI, [BOX], body, *posts, {"name": "Ivy", "mesh": 0}).save(tmp_path))
    assert [(actor.id, len(actor.colliders)) for actor in spec.actors] == [("Gate", 2)]
    assert [bool(channels_at(level_of(spec), [x, 0, 0])) for x in (5, 10, 15)] == [True, False, True]
    assert '"Ivy": left out 1 render mesh node, as the scene has physics shapes' in str(summary)
    assert "moving body became static" in str(summary)


def test_all_meshes_takes_the_render_meshes_in_place_of_the_shapes(tmp_path):
    spec = import_map(physics(OMI, [BOX], with_shape(OMI, mesh=0)).save(tmp_path), all_meshes=True).spec
    assert [each.shape.type for actor in spec.actors for each in actor.colliders] == ["mesh"]


@pytest.mark.parametrize(
    ("extension", "use", "kind", "reference", "inside"),
    [
        (OMI, "collider", "trimesh", {"shape": 0}, []),
        (OMI, "collider", "convex", {"shape": 0}, ["Default"]),
        (OMI, "trigger", "trimesh", {"shape": 0}, ["Trigger"]),
        (KHR, "collider", "", {"geometry": {"mesh": 1}}, []),
        (KHR, "collider", "", {"geometry": {"node": 0}}, []),
        (KHR, "collider", "", {"geometry": {"node": 0, "convexHull": True}}, ["Default"]),
        (KHR, "trigger", "", {"geometry": {"mesh": 1}}, ["Trigger"]),
    ],
)
def test_hulls_and_triggers_have_an_inside_and_other_meshes_dont(tmp_path, extension, use, kind, reference, inside):
    node = {"mesh": 1, "translation": [7, 0, 0], "scale": [2, 2, 2], "extensions": {extension: {use: reference}}}
    scene = physics(extension, [shape(kind, mesh=1)] if kind else [], node)
    scene.mesh(trimesh.creation.box())
    level = level_of(import_map(scene.save(tmp_path)).spec)
    assert (level.counts()["colliders"], channels_at(level, [7, 0, 0])) == (1, inside)
    assert ray(level, [7, 5, 0], [0, -1, 0], groups=inside or ["Default"]) == pytest.approx(4)


def test_a_geometry_node_brings_the_meshes_under_it(tmp_path):
    user = {"translation": [7, 0, 0], "extensions": {KHR: {"collider": {"geometry": {"node": 1}}}}}
    scene = physics(KHR, [], user, {"children": [2]}, {"mesh": 1, "translation": [0, 2, 0]})
    scene.mesh(trimesh.creation.box())
    scene.document["scenes"] = [{"nodes": [0]}]
    assert extents(import_map(scene.save(tmp_path)).spec, (7, 2, 0)) == pytest.approx([0.5] * 3)


def test_a_hull_with_too_many_points_is_simplified(tmp_path):
    scene = physics(OMI, [shape("convex", mesh=1)], with_shape(OMI))
    scene.mesh(trimesh.creation.icosphere(4))
    spec, summary = import_map(scene.save(tmp_path), limits=LevelLimits(max_shape_points=500))
    assert len(spec.actors[0].colliders[0].shape.points) <= 500
    assert extents(spec) == pytest.approx([1, 1, 1], abs=0.02)
    assert "1 hull simplified" in str(summary)


@pytest.mark.parametrize(("measures", "far"), [({"sizeX": 4, "sizeZ": 2}, None), ({}, 5)])
def test_a_plane_is_a_floor(tmp_path, measures, far):
    level = level_of(import_map(physics(KHR, [shape("plane", **measures)], with_shape(KHR)).save(tmp_path)).spec)
    assert [ray(level, [1.5, 5, z], [0, -1, 0]) for z in (0.5, 1.5)] == [5, far]


@pytest.mark.parametrize(
    ("trigger", "flags", "expected"),
    [
        ({}, {}, "Trigger"),
        ({}, {"layers": ["*=Wall"]}, "Trigger"),
        ({}, {"channels": ["Pool=Water"]}, "Water"),
        ({"extras": {"channel": "Water"}}, {"layers": ["*=Wall"]}, "Water"),
        ({"extras": {"channel": "Player"}}, {}, "Trigger"),
    ],
)
def test_a_trigger_never_shares_a_channel_with_what_is_solid(tmp_path, trigger, flags, expected):
    pool = {"name": "Pool", "children": [2], "extensions": {OMI: {"trigger": {"nodes": [2]}}}, **trigger}
    scene = physics(OMI, [BOX], with_shape(OMI, translation=[9, 0, 0]), pool, with_shape(OMI, "trigger"))
    level = level_of(import_map(scene.save(tmp_path), blocks=["Player"], **flags).spec)
    assert channels_at(level, [0, 0, 0]) == [expected]
    assert [profile.channel for profile in level.profiles() if profile.sensor] == [expected]
    assert level.profile("Player").blocked_by == channels_at(level, [9, 0, 0])


def test_a_scene_with_only_triggers_keeps_its_render_meshes(tmp_path):
    scene = physics(OMI, [BOX], with_shape(OMI, "trigger", name="Goal"), {"name": "Floor", "mesh": 0})
    assert [actor.id for actor in import_map(scene.save(tmp_path)).spec.actors] == ["Goal", "Floor"]


@pytest.mark.parametrize(
    ("extension", "listing", "reference", "body", "channel"),
    [
        ("OMI_collider", {"colliders": [{"type": "box", "size": [2, 4, 6]}]}, {"collider": 0}, "static", "Default"),
        ("OMI_collider", {}, {"type": "box", "extents": [1, 2, 3], "isTrigger": True}, "static", "Trigger"),
        ("OMI_physics_shape", {"shapes": [BOX]}, {"shape": 0}, "trigger", "Trigger"),
    ],
)
def test_the_drafts_that_older_godots_wrote_are_read(tmp_path, extension, listing, reference, body, channel):
    scene = Scene()
    nodes = [{"children": [1], "extensions": {OMI: {"type": body}}}, {"extensions": {extension: reference}}]
    scene.document |= {"nodes": nodes, "extensions": {extension: listing}}
    level = level_of(import_map(scene.save(tmp_path)).spec)
    assert [channels_at(level, [0.9, 1.9, z]) for z in (2.9, 3.1)] == [[channel], []]


def test_what_cant_be_taken_is_named_in_the_summary(tmp_path):
    odd = {"name": "Ring", "extensions": {OMI: {"collider": {"shape": 1, "collisionFilter": 0}}}}
    scene = physics(OMI, [BOX, shape("torus")], with_shape(OMI), odd, with_shape(OMI, scale=[0, 0, 0]))
    scene.document["extensionsUsed"] = ["MSFT_rigid_bodies"]
    spec, summary = import_map(scene.save(tmp_path))
    assert len(spec.actors) == 1
    for named in ('unknown type "torus"', "collision filter", "scale of zero", "MSFT_rigid_bodies"):
        assert named in str(summary)


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [([], "it refers to physics shape 0, and has 0"), ([shape("sphere", radius=-1)], "radius: ")],
)
def test_a_damaged_shape_is_refused_with_the_cause(tmp_path, shapes, cause):
    assert cause in refusal_of(physics(OMI, shapes, with_shape(OMI)).save(tmp_path))


@pytest.mark.parametrize("extension", [OMI, KHR])
def test_any_wrong_value_gives_a_level_or_one_line(tmp_path, extension):
    shapes = [BOX, shape("capsule", height=2, radiusTop=1), shape("convex", mesh=0), shape("plane", sizeX=1)]
    uses = [{"shape": n} for n in range(4)] + [{"geometry": {"node": 1, "convexHull": True}}]
    nodes = [
        {"name": f"UCP_{n}", "mesh": 0, "scale": [1, 2, 1], "extensions": {extension: {"trigger": use, "motion": {}}}}
        for n, use in enumerate(uses)
    ]
    nodes += [{"name": f"{prefix}_Prop", "mesh": 0, "scale": [1, 1, 1]} for prefix in ("UBX", "USP", "UCP")]
    pieces = re.split(r"(?<=[\[ ])(\d+|\{\})", physics(extension, shapes, *nodes).save(tmp_path).read_text())
    chance, refused = random.Random(extension), 0
    for _ in range(400):
        at, wrong = (
            chance.randrange(1, len(pieces), 2),
            chance.choice(["0", "-1", "1e308", "1e-320", "null", "[]", "7"]),
        )
        try:
            level_of(import_map(saved(tmp_path / "a.gltf", "".join([*pieces[:at], wrong, *pieces[at + 1 :]]))).spec)
        except MapError as error:
            assert "\n" not in str(error)
            refused += 1
    assert 0 < refused < 400
