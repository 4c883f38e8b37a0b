"""Maps from public projects, against probes and rays that were worked out without Hitpoint."""

import json
from functools import cache

import numpy as np
import pytest
import shapely

from hitpoint_server import Level
from hitpoint_server.maps import MapError, import_map
from tests.maps.helpers import PUBLIC_MAPS, channels_at, level_of, public_map, ray, triangles_of

FLAG_OF_RULE = {"shapes": "layers", "entity_boxes": "layers", "solid_cells": "solid", "intgrid_nonzero": "solid"}


def files_of(kind):
    if not (PUBLIC_MAPS / kind).is_dir():
        return [
            pytest.param(None, None, marks=pytest.mark.skip(reason=f"needs the public maps in ../shared/maps/{kind}"))
        ]
    facts = json.loads((PUBLIC_MAPS / kind / "facts.json").read_bytes())
    return [pytest.param(PUBLIC_MAPS / kind / name, each, id=name) for name, each in facts.items()]


@cache
def layer_of(path, rule, layer, map_level=None):
    try:
        return level_of(import_map(path, root=PUBLIC_MAPS, map_level=map_level, **{FLAG_OF_RULE[rule]: [layer]}).spec)
    except MapError as error:
        if error.code != "nothing_to_collide_with":
            raise
        return Level(2)


def is_solid(level, position):
    return level.query({"type": "overlap", "shape": {"type": "point"}, "position": position}).hit


@pytest.mark.parametrize(("path", "facts"), files_of("tiled"))
def test_a_tiled_map_agrees_with_every_probe(path, facts):
    for probe in facts["probes"]:
        level = layer_of(path, probe["rule"], probe["layer_path"])
        assert is_solid(level, [probe["x"], probe["y"]]) == probe["inside"], probe


@pytest.mark.parametrize(("path", "facts"), files_of("ldtk"))
def test_an_ldtk_project_agrees_with_every_probe(path, facts):
    for probe in facts["probes"]:
        level = layer_of(path, probe["rule"], probe["layer"], probe["level"])
        assert is_solid(level, [probe["x"], probe["y"]]) == probe["inside"], probe
        if "world_xy" in probe:
            assert is_solid(layer_of(path, probe["rule"], probe["layer"]), probe["world_xy"]) == probe["inside"], probe


@pytest.mark.parametrize(("path", "facts"), files_of("mesh"))
def test_a_scene_agrees_with_every_ray(path, facts):
    spec, tolerance = import_map(path, root=PUBLIC_MAPS).spec, facts["tolerance"]
    triangles, level = triangles_of(spec), level_of(spec)
    assert len(triangles) == facts["triangles"]
    np.testing.assert_allclose([triangles.min((0, 1)), triangles.max((0, 1))], facts["bounds"], atol=tolerance)
    for known in facts["rays"]:
        distance = ray(level, known["origin"], known["direction"])
        assert distance == pytest.approx(known["distance"], abs=tolerance), known


def test_the_ramps_of_a_solid_layer_keep_their_slopes():
    path = public_map("tiled/arcade/arcade/resources/assets/tiled_maps/map_with_ladders.json")
    document, outlines = json.loads(path.read_bytes()), {}
    for entry in document["tilesets"]:
        tileset = json.loads((path.parent / entry["source"]).read_bytes()) if "source" in entry else entry
        for tile in tileset.get("tiles", []):
            for shape in tile.get("objectgroup", {}).get("objects", []):
                x, y = shape["x"], shape["y"]
                points = [(x + point["x"], y + point["y"]) for point in shape.get("polygon", [])]
                outline = (
                    shapely.Polygon(points) if points else shapely.box(x, y, x + shape["width"], y + shape["height"])
                )
                outlines[entry["firstgid"] + tile["id"]] = outline
    [layer] = [layer for layer in document["layers"] if layer["name"] == "Platforms"]
    level = level_of(import_map(path, root=PUBLIC_MAPS, layers=["Platforms"], solid=["Platforms"]).spec)
    ramps = 0
    for place, gid in enumerate(layer["data"]):
        row, column = divmod(place, layer["width"])
        probes = [(20, 40), (108, 40), (20, 120), (108, 120)]
        expected = [gid in outlines and outlines[gid].contains(shapely.Point(probe)) for probe in probes]
        expected = expected if gid in outlines else [gid != 0] * 4
        ramps += expected[0] != expected[1]
        assert [is_solid(level, [128 * column + x, 128 * row + y]) for x, y in probes] == expected, (column, row)
    assert ramps == 5  # The sixth tile that has a shape is a whole square.


def test_ladders_go_on_a_channel_of_their_own():
    path = public_map("ldtk/ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk")
    level, seen = level_of(import_map(path, solid=["Collisions=Wall"], channels=["ladder=Ladder"]).spec), set()
    for part in json.loads(path.read_bytes())["levels"]:
        [layer] = [layer for layer in part["layerInstances"] if layer["__identifier"] == "Collisions"]
        for place, value in enumerate(layer["intGridCsv"]):
            row, column = divmod(place, layer["__cWid"])
            found = channels_at(level, [part["worldX"] + 16 * column + 8, part["worldY"] + 16 * row + 8])
            seen.add((value, *found))
    assert seen == {(0,), (1, "Wall"), (2, "Ladder"), (3, "Wall")}


def test_a_static_body_is_solid_and_a_trigger_is_a_sensor_with_an_inside():
    level = level_of(import_map(public_map("mesh/gltf-extensions/two_boxes.gltf")).spec)
    assert ray(level, [-1, 5, 0], [0, -1, 0]) == pytest.approx(4.5)
    assert ray(level, [1, 5, 0], [0, -1, 0]) is None
    [channel] = channels_at(level, [1, 0, 0])
    assert level.profile(channel).sensor


def test_godots_export_gives_its_trigger_and_its_ramp_once():
    spec = import_map(public_map("mesh/gltf-extensions/ramp_gravity.glb")).spec
    [trigger], [ramp] = (actor.colliders for actor in spec.actors)
    assert (trigger.shape.size, tuple(np.add(spec.actors[0].position, trigger.offset))) == ((2, 7, 5), (0, -1.5, -2))
    assert [spec.profiles[each.channel].sensor for each in (trigger, ramp)] == [True, False]
    assert len(ramp.shape.triangles) == 204 / 3
