"""The `one_way` property, materials as `values`, and the numbers and places of imported tiles."""

import json

import numpy as np
import pytest

from hitpoint_server.maps import import_map
from tests.maps.gltf_scenes import QUARTER_TURN_ABOUT_Z, Scene
from tests.maps.helpers import EXAMPLES, FLIP_X, level_of, object_layer, saved, tile_layer, tileset, tmx


def one_way(value="true", name="one_way"):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


def sides_that_block(level, centre, reach):
    """Of the six or four directions from the centre, those from which a point is stopped."""
    ways = [way * sign for way in np.eye(len(centre), dtype=int) for sign in (1, -1)]
    slides = [{"position": (centre + reach * way).tolist(), "motion": (-2.0 * reach * way).tolist()} for way in ways]
    hits = [level.query({"type": "slide", "shape": {"type": "point"}, **slide}).hit for slide in slides]
    return [way.tolist() for way, hit in zip(ways, hits, strict=True) if hit]


def hit_at(level, origin, direction):
    return level.query({"type": "raycast", "origin": origin, "direction": direction}).hits[0]


BOX = '<object id="1" x="0" y="0" width="16" height="16">{}</object>'
TURNED = '<object id="1" x="16" y="0" width="16" height="16" rotation="90">{}</object>'
LEDGE = '<object id="1" x="2" y="2" width="12" height="12">{}</object>'


def marked_tile(properties):
    return f'<tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><tile id="0">{properties}</tile></tileset>'


@pytest.mark.parametrize(
    ("body", "flags", "sides"),
    [
        (object_layer(BOX.format(one_way())), {}, [[0, -1]]),
        (object_layer(BOX.format(one_way("left", "oneWay"))), {}, [[-1, 0]]),
        (object_layer(BOX.format(one_way("0, 2"))), {}, [[0, 1]]),
        (object_layer(TURNED.format(one_way())), {}, [[0, -1]]),
        (object_layer(one_way() + BOX.format("")), {}, [[0, -1]]),
        (object_layer(one_way() + BOX.format(one_way("false"))), {}, [[1, 0], [-1, 0], [0, 1], [0, -1]]),
        (marked_tile(one_way()) + tile_layer([[1]]), {"solid": ["Ground"]}, [[0, -1]]),
        (marked_tile("") + tile_layer([[1]]).replace("<data", one_way() + "<data"), {"solid": ["Ground"]}, [[0, -1]]),
        (tileset(LEDGE.format(one_way())) + tile_layer([[1]]), {}, [[0, -1]]),
        (tileset(LEDGE.format(""), children=one_way("right")) + tile_layer([[1]]), {}, [[1, 0]]),
    ],
)
def test_a_tiled_property_makes_a_collider_block_from_one_side(tmp_path, body, flags, sides):
    spec = import_map(saved(tmp_path / "map.tmx", tmx(body)), **flags).spec
    assert sides_that_block(level_of(spec), np.array([8, 8]), 30) == sides


def test_a_value_that_is_no_direction_is_named_in_the_summary(tmp_path):
    spec, summary = import_map(saved(tmp_path / "map.tmx", tmx(object_layer(BOX.format(one_way("sideways"))))))
    assert spec.actors[0].colliders[0].one_way is None
    assert "one_way setting of 'sideways'" in str(summary)


def test_an_int_grid_value_is_one_way_by_its_name(tmp_path):
    project = json.loads((EXAMPLES / "caves.ldtk").read_bytes())
    [first, *_] = next(layer["intGridValues"] for layer in project["defs"]["layers"] if layer.get("intGridValues"))
    first["identifier"] = "OneWay"
    colliders = [
        each for actor in import_map(saved(tmp_path / "caves.ldtk", project)).spec.actors for each in actor.colliders
    ]
    assert {(each.data["value"] == 1, each.one_way) for each in colliders} == {(True, (0, -1)), (False, None)}
    assert all(np.unique(each.shape.rows).tolist() == [0, each.data["value"]] for each in colliders)


def test_a_turned_gltf_shape_is_one_way_upward(tmp_path):
    scene = Scene()
    scene.document["extensions"] = {"OMI_physics_shape": {"shapes": [{"type": "box", "box": {"size": [1, 2, 3]}}]}}
    scene.document["nodes"] = [
        {
            "rotation": QUARTER_TURN_ABOUT_Z,
            "extras": {"one_way": 1},
            "extensions": {"OMI_physics_body": {"collider": {"shape": 0}}},
        }
    ]
    assert sides_that_block(level_of(import_map(scene.save(tmp_path)).spec), np.zeros(3), 9) == [[0, 1, 0]]


def test_a_tiled_cell_has_the_editors_column_row_and_tile(tmp_path):
    body = marked_tile("") + tile_layer([[0, 0, 0, 0], [0, 0, 300 | FLIP_X, 0], [0, 0, 0, 0]])
    level = level_of(import_map(saved(tmp_path / "map.tmx", tmx(body, width=4, height=3)), solid=["Ground"]).spec)
    hit = hit_at(level, [40, -9], [0, 1])
    assert (hit.cell, hit.value) == ((2, 1), 300)
    level.set_cells("Ground", [[3, 2, 5]])
    assert hit_at(level, [56, -9], [0, 1]).distance == 41


def test_gltf_materials_become_values(tmp_path):
    scene = Scene()
    scene.document["materials"] = [{"name": "Unused"}, {"name": "Grass"}, {}]
    scene.document["meshes"][0]["primitives"] = [
        {"attributes": {"POSITION": scene.accessor([(x, 0, 0), (x + 1, 0, 0), (x, 1, 0)])}, **material}
        for x, material in ((0, {"material": 2}), (2, {}), (4, {"material": 1}))
    ]
    scene.node["extensions"] = {
        "EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": scene.accessor([(0, 0, 0), (10, 0, 0)])}}
    }
    spec, summary = import_map(scene.save(tmp_path))
    hits = [hit_at(level_of(spec), [x + 0.2, 0.2, 5], [0, 0, -1]) for x in (0, 2, 4, 10, 12, 14)]
    assert [hit.value for hit in hits] == [2, -1, 1] * 2
    assert hits[0].collider_data == {"materials": {"1": "Grass", "2": "material-2"}}
    assert "1 = Grass" in str(summary)


def test_obj_materials_become_values_across_groups_and_faces_of_any_size(tmp_path):
    corners = "".join(f"v {x} {y} 0\n" for x in range(5) for y in (0, 1))
    faces = "o A\nusemtl wet stone\nf 1 3 4 2\nusemtl ice\nf 3 5 4\no B\nf 5 7 8 6\nusemtl wet stone\nf 7 9 8\n"
    level = level_of(import_map(saved(tmp_path / "yard.obj", corners + faces)).spec)
    hits = [hit_at(level, [x + 0.2, 0.2, 5], [0, 0, -1]) for x in range(4)]
    assert [hit.collider_data["materials"][str(hit.value)] for hit in hits] == ["wet stone", "ice", "ice", "wet stone"]
    assert [hit.value for hit in hits] == [0, 1, 1, 0]
