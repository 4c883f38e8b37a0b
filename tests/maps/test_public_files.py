"""Maps from public projects, against probes and rays that were worked out without Hitpoint."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from hitpoint_server import Level
from hitpoint_server.maps import MapError, import_map
from hitpoint_server.maps.output import level_file
from tests.maps.helpers import triangles_of

FOLDER = Path(__file__).parents[3] / "shared" / "maps"
FLAG_OF_RULE = {"shapes": "layers", "entity_boxes": "layers", "solid_cells": "solid", "intgrid_nonzero": "solid"}


def files_of(kind):
    if not (FOLDER / kind).is_dir():
        return [
            pytest.param(None, None, marks=pytest.mark.skip(reason=f"needs the public maps in ../shared/maps/{kind}"))
        ]
    facts = json.loads((FOLDER / kind / "facts.json").read_bytes())
    return [pytest.param(FOLDER / kind / name, each, id=name) for name, each in facts.items()]


def level_of(spec):
    return Level.from_spec(json.loads(level_file(spec)))


@cache
def layer_of(path, rule, layer, map_level=None):
    try:
        return level_of(import_map(path, root=FOLDER, map_level=map_level, **{FLAG_OF_RULE[rule]: [layer]}).spec)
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
    spec, tolerance = import_map(path, root=FOLDER).spec, facts["tolerance"]
    triangles, level = triangles_of(spec), level_of(spec)
    assert len(triangles) == facts["triangles"]
    np.testing.assert_allclose([triangles.min((0, 1)), triangles.max((0, 1))], facts["bounds"], atol=tolerance)
    for ray in facts["rays"]:
        result = level.query(
            {"type": "raycast", "origin": ray["origin"], "direction": ray["direction"], "max_distance": 1e6}
        )
        distance = result.hits[0].distance if result.hit else None
        assert distance == pytest.approx(ray["distance"], abs=tolerance), ray
