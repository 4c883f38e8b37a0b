import json

import pytest

from hitpoint_server.maps import import_map
from tests.maps.helpers import EXAMPLES, assert_covers, boxes, channels_at, level_of, refusal_of, saved

ENTRY_ROCK = [(0, 0, 16, 48), (0, 32, 48, 48)]
ENTRY = [*ENTRY_ROCK, (32, 0, 48, 32), (48, 32, 64, 48)]


def depths(x, y):
    return [(x + 16, y, x + 32, y + 32), (x, y + 16, x + 16, y + 32)]


@pytest.fixture
def project():
    return json.loads((EXAMPLES / "caves.ldtk").read_bytes())


@pytest.fixture
def imported(tmp_path, project):
    return lambda **options: import_map(saved(tmp_path / "caves.ldtk", project), **options)


def test_int_grids_lie_where_the_world_puts_their_levels(imported):
    spec, summary = imported()
    assert_covers(spec, boxes(*ENTRY, *depths(64, 16)))
    assert [actor.id for actor in spec.actors] == ["Entrée.Ground", "Depths.Ground"]
    assert [each.data for each in spec.actors[1].colliders] == [
        {"value": 1, "name": "rock"},
        {"value": 3, "name": "ice"},
    ]
    assert "left out 1 entity instance (--layer takes their boxes)" in str(summary)


def test_one_level_is_in_its_own_pixels(imported):
    assert_covers(imported(map_level="Depths").spec, boxes(*depths(0, 0)))


def test_a_name_typed_with_a_separate_accent_is_found(imported):
    assert_covers(imported(map_level="Entre\N{COMBINING ACUTE ACCENT}e").spec, boxes(*ENTRY))


def test_values_leave_out_the_other_cells(imported):
    spec, summary = imported(solid=["Ground=Wall"], values=[1], map_level="Entrée")
    assert_covers(spec, boxes(*ENTRY_ROCK))
    assert spec.actors[0].colliders[0].channel == "Wall"
    assert "left out 2 cells of value 2 (ladder), 1 cell of value 3 (ice)" in str(summary)


def test_an_entitys_box_hangs_from_its_pivot_and_moves_with_its_layer(project, imported):
    layer = project["levels"][0]["layerInstances"][0]
    layer |= {"__pxTotalOffsetX": 100, "__pxTotalOffsetY": -3}
    layer["entityInstances"][0]["fieldInstances"].append({"__identifier": "Channel", "__value": "Loot"})
    spec = imported(layers=["Things"]).spec
    assert_covers(spec, boxes((118, 21, 130, 29)))
    [chest] = spec.actors
    assert (chest.id, chest.colliders[0].channel, chest.data["class"]) == ("chest-1", "Loot", "Chest")
    assert chest.data["properties"] == {"gold": 30, "Channel": "Loot"}


def test_an_int_grid_moves_with_its_offset(project, imported):
    project["levels"][1]["layerInstances"][0] |= {"__pxTotalOffsetX": 8, "__pxTotalOffsetY": -4, "pxOffsetX": 3}
    assert_covers(imported(map_level="Depths").spec, boxes(*depths(8, -4)))


def test_solid_takes_the_cells_of_a_tile_layer(project, imported):
    project["levels"][1]["layerInstances"][0] |= {"__type": "Tiles", "intGridCsv": [], "gridTiles": [{"px": [16, 0]}]}
    assert_covers(imported(solid=["Ground"], map_level="Depths").spec, boxes((16, 0, 32, 16)))


@pytest.mark.parametrize(("layout", "corner"), [("LinearHorizontal", (64, 0)), ("LinearVertical", (0, 48))])
def test_levels_of_a_linear_layout_go_edge_to_edge(project, imported, layout, corner):
    project["worldLayout"] = layout
    for level in project["levels"]:
        level |= {"worldX": -1, "worldY": -1}
    assert_covers(imported().spec, boxes(*ENTRY, *depths(*corner)))


def test_separate_level_files_are_read_only_when_wanted(tmp_path, project, imported):
    saved(tmp_path / "caves" / "Depths.ldtkl", project["levels"][1])
    for level in project["levels"]:
        level |= {"layerInstances": None, "externalRelPath": f"caves\\{level['identifier']}.ldtkl"}
    assert_covers(imported(map_level="Depths").spec, boxes(*depths(0, 0)))
    assert "Entrée.ldtkl, which caves.ldtk refers to, is missing" in refusal_of(tmp_path / "caves.ldtk")
    assert_covers(import_map(tmp_path / "caves" / "Depths.ldtkl").spec, boxes(*depths(0, 0)))


def test_a_world_or_a_level_of_it_can_be_picked(tmp_path, project, imported):
    levels, project["levels"] = project["levels"], []
    project["worlds"] = [{"identifier": "Past", "levels": levels}, {"identifier": "Future", "levels": levels[1:]}]
    spec, summary = imported()
    assert [actor.id for actor in spec.actors] == ["Past.Entrée.Ground", "Past.Depths.Ground", "Future.Depths.Ground"]
    assert 'the world "Future" is moved' in str(summary)
    assert_covers(imported(map_level="Future").spec, boxes(*depths(64, 16)))
    assert_covers(imported(map_level="Future/Depths").spec, boxes(*depths(0, 0)))
    assert '"Past/Depths", "Future/Depths"' in refusal_of(tmp_path / "caves.ldtk", map_level="Depths")


def test_a_project_from_before_0_8_is_read(project, imported):
    things, ground = project["levels"][0]["layerInstances"]
    ground["intGrid"] = [{"coordId": at, "v": value - 1} for at, value in enumerate(ground.pop("intGridCsv")) if value]
    for field in ("width", "height", "__pivot", "iid"):
        del things["entityInstances"][0][field]
    spec = imported(layers=["Things"], solid=["Ground"], values=[1], map_level="Entrée").spec
    assert_covers(spec, boxes(*ENTRY_ROCK, (18, 24, 30, 32)))


def test_an_unknown_level_is_refused_with_the_ones_that_there_are():
    refusal = refusal_of(EXAMPLES / "caves.ldtk", map_level="Attic")
    assert refusal == 'there is no level "Attic"; there are: "Entrée", "Depths"'


def test_worlds_dont_land_on_each_other(project, imported):
    levels, project["levels"] = project["levels"], []
    project["worlds"] = [{"identifier": name, "levels": levels} for name in ("Past", "Present", "Future")]
    spec, summary = imported()
    shifts = [0, *(int(note.split()[6]) for note in summary.notes)]
    assert shifts[1] > 96 and shifts[2] > shifts[1] + 96
    one = [*ENTRY, *depths(64, 16)]
    assert_covers(spec, boxes(*((x + by, y, right + by, bottom) for by in shifts for x, y, right, bottom in one)))


def test_worlds_that_are_apart_already_stay_where_they_are(project, imported):
    (entry, deep), project["levels"] = project["levels"], []
    deep["worldY"] = 500
    project["worlds"] = [{"identifier": "Past", "levels": [entry]}, {"identifier": "Future", "levels": [deep]}]
    assert_covers(imported().spec, boxes(*ENTRY, *depths(64, 500)))


def test_a_level_whose_layers_are_missing_is_named(project, imported):
    project["levels"][1]["layerInstances"] = None
    assert 'left out the levels "Depths"' in str(imported().summary)


@pytest.mark.parametrize("key", ["ladder", "2", "climbable"])
def test_a_value_gets_a_channel_by_its_name_its_number_or_its_group(project, imported, key):
    [ground] = [layer for layer in project["defs"]["layers"] if layer.get("intGridValues")]
    ground["intGridValuesGroups"] = [{"uid": 1, "identifier": "climbable"}]
    ground["intGridValues"][1]["groupUid"] = 1
    level = level_of(imported(solid=["Ground=Wall"], channels=[f"{key}=Ladder"]).spec)
    assert [channels_at(level, point) for point in ([40, 8], [8, 8])] == [["Ladder"], ["Wall"]]


def test_an_entity_gets_a_channel_by_its_class(imported):
    assert imported(layers=["Things"], channels=["Chest=Loot"]).spec.actors[0].colliders[0].channel == "Loot"


def test_a_tile_gets_a_channel_by_its_enum_tag(project, imported):
    project["defs"]["tilesets"] = [{"uid": 9, "enumTags": [{"enumValueId": "Spikes", "tileIds": [4]}]}]
    tiles = [{"px": [0, 0], "t": 3}, {"px": [16, 0], "t": 4}]
    project["levels"][1]["layerInstances"][0] |= {"__type": "Tiles", "__tilesetDefUid": 9, "gridTiles": tiles}
    level = level_of(imported(solid=["Ground=Wall"], channels=["Spikes=Hazard"], map_level="Depths").spec)
    assert [channels_at(level, point) for point in ([8, 8], [24, 8])] == [["Wall"], ["Hazard"]]


def test_a_misspelt_value_is_refused_with_the_ones_that_there_are():
    assert '"Ladder"; there are: "1", "rock", "2", "ladder"' in refusal_of(
        EXAMPLES / "caves.ldtk", channels=["Ladder=A"]
    )
