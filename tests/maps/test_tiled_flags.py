"""Which tiles are solid, and which channel they get, by the flags and by the Tiled project."""

import pytest
import shapely

from hitpoint_server.maps import import_map
from tests.maps.helpers import (
    assert_covers,
    boxes,
    channels_at,
    level_of,
    object_layer,
    refusal_of,
    saved,
    tile_layer,
    tmx,
)

RAMP = '<objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup>'
FIRST_RAMP = shapely.Polygon([(0, 16), (16, 16), (16, 0)])


def properties(**values):
    kinds = {bool: "bool", int: "int", str: "string"}
    texts = {name: str(value).lower() if type(value) is bool else value for name, value in values.items()}
    each = [f'<property name="{name}" type="{kinds[type(values[name])]}" value="{texts[name]}"/>' for name in values]
    return f"<properties>{''.join(each)}</properties>"


def tiles(*bodies, classes=()):
    names = [*classes, *[""] * len(bodies)]
    each = "".join(f'<tile id="{n}" type="{names[n]}">{body}</tile>' for n, body in enumerate(bodies))
    return f'<tileset firstgid="1" tilewidth="16" tileheight="16">{each}</tileset>'


def project(path, use_as=("object", "tile", "layer"), **classes):
    types = [
        {"name": name, "type": "class", "useAs": use_as, "members": [{"name": k, "value": v} for k, v in given.items()]}
        for name, given in classes.items()
    ]
    return saved(path, {"folders": ["."], "propertyTypes": [{"name": "Kind", "type": "enum", "values": ["A"]}, *types]})


@pytest.fixture
def imported(tmp_path):
    return lambda body, **options: import_map(saved(tmp_path / "map.tmx", tmx(body)), **options)


def channels_of_cells(spec, count):
    level = level_of(spec)
    return [" ".join(channels_at(level, [16 * column + 14, 14])) for column in range(count)]


@pytest.mark.parametrize(("layer", "solid"), [("Ground=Wall", "Ground"), ("Ground", "Ground=Wall")])
def test_both_flags_give_shapes_where_they_are_drawn_and_whole_cells_elsewhere(imported, layer, solid):
    spec = imported(tiles(RAMP) + tile_layer([[1, 2]]), layers=[layer], solid=[solid]).spec
    assert_covers(spec, FIRST_RAMP.union(boxes((16, 0, 32, 16))))
    assert channels_of_cells(spec, 2) == ["Wall", "Wall"]


def test_solid_alone_fills_every_cell_and_says_which_had_shapes(imported):
    spec, summary = imported(tiles(RAMP) + tile_layer([[1, 2]]), solid=["Ground"])
    assert_covers(spec, boxes((0, 0, 32, 16)))
    assert "1 cell with collision shapes became solid" in str(summary)


@pytest.mark.parametrize("flags", [{}, {"layers": ["Ground"]}, {"solid": ["Ground"]}])
@pytest.mark.parametrize(("yes", "no"), [(True, False), ("true", "false"), (1, 0)])
def test_solid_if_takes_the_marked_tiles_by_their_shapes_where_drawn(imported, flags, yes, no):
    marked = tiles(properties(collides=yes) + RAMP, properties(collides=yes), properties(collides=no), RAMP)
    spec, summary = imported(marked + tile_layer([[1, 2, 3, 4, 5]]), solid_if=["collides"], **flags)
    assert_covers(spec, FIRST_RAMP.union(boxes((16, 0, 32, 16))))
    assert 'left out 3 cells without "collides"' in str(summary)


def test_solid_if_can_ask_for_one_of_several_values(imported):
    marked = tiles(*(properties(kind=kind) for kind in ("rock", "grass", "ice")))
    spec = imported(marked + tile_layer([[1, 2, 3]]), solid_if=["kind=rock", "kind=ice"]).spec
    assert_covers(spec, boxes((0, 0, 16, 16), (32, 0, 48, 16)))


def test_a_layers_property_holds_for_tiles_that_dont_have_their_own(imported):
    layer = tile_layer([[1, 2]]).replace("<data", properties(collides=True) + "<data")
    assert_covers(
        imported(tiles(properties(collides=False)) + layer, solid_if=["collides"]).spec, boxes((16, 0, 32, 16))
    )


def test_solid_if_chooses_among_tile_objects_and_keeps_drawn_ones(imported):
    objects = '<object gid="1" y="16"/><object gid="2" x="16" y="16"/><object x="40" width="5" height="5"/>'
    objects += f'<object x="60" width="5" height="5">{properties(collides=False)}</object>'
    spec = imported(tiles(properties(collides=True), RAMP) + object_layer(objects), solid_if=["collides"]).spec
    assert_covers(spec, boxes((0, 0, 16, 16), (40, 0, 45, 5)))


def test_a_class_gets_its_channel_in_cells_on_shapes_and_on_objects(imported):
    body = tiles("", RAMP, "", classes=["ladder", "ladder"]) + tile_layer([[1, 2, 3]])
    body += object_layer('<object type="ladder" x="48" width="16" height="16"/><object gid="2" x="64" y="16"/>')
    spec = imported(body, layers=["*=Wall"], solid=["Ground"], channels=["ladder=Ladder"]).spec
    assert channels_of_cells(spec, 5) == ["Ladder", "Ladder", "Wall", "Ladder", "Ladder"]


def test_a_wildcard_takes_every_layer_that_fits_and_a_whole_name_overrides_it(imported):
    names = ["Wall 1", "Wall 2", "Walls [old]", "Floor"]
    body = "".join(tile_layer([[0] * column + [1]], name) for column, name in enumerate(names))
    spec = imported(body, solid=["Wall*=Wall", "Walls [old]=Ruin"]).spec
    assert channels_of_cells(spec, 4) == ["Wall", "Wall", "Ruin", ""]


def test_a_class_gives_its_default_channel_unless_the_thing_has_its_own(tmp_path, imported):
    project(tmp_path / "game.tiled-project", Lava={"channel": "Hazard", "damage": 5}, Plain={"channel": ""})
    square = 'width="16" height="16"'
    objects = f'<object type="Lava" x="16" {square}/><object class="Lava" x="32" {square}>{properties(channel="Cold")}'
    objects += f'</object><object type="Plain" x="48" {square}/><object gid="1" x="64" y="16"/>'
    body = tiles(RAMP, classes=["Lava"]) + tile_layer([[1]]) + object_layer(objects)
    spec = imported(body + object_layer(f'<object x="80" {square}/>', "Pool", 'class="Lava"')).spec
    assert channels_of_cells(spec, 6) == ["Hazard", "Hazard", "Cold", "Default", "Hazard", "Hazard"]
    assert spec.actors[1].data["properties"] == {"channel": "Hazard", "damage": 5}


def test_a_class_default_can_make_a_tile_solid(tmp_path, imported):
    project(tmp_path / "game.tiled-project", Rock={"collides": True})
    spec = imported(tiles("", classes=["Rock"]) + tile_layer([[1, 2]]), solid_if=["collides"]).spec
    assert_covers(spec, boxes((0, 0, 16, 16)))


@pytest.fixture
def lava_map(tmp_path):
    return saved(tmp_path / "maps" / "map.tmx", tmx(object_layer('<object type="Lava" width="16" height="16"/>')))


def test_a_project_above_the_map_is_read_under_the_root_and_named_outside_it(tmp_path, lava_map):
    path = project(tmp_path / "game.tiled-project", Lava={"channel": "Hazard"})
    assert channels_of_cells(import_map(lava_map, root=tmp_path).spec, 1) == ["Hazard"]
    assert channels_of_cells(import_map(lava_map, project=path).spec, 1) == ["Hazard"]
    spec, summary = import_map(lava_map)
    assert channels_of_cells(spec, 1) == ["Default"]
    assert "game.tiled-project\" weren't read; name it with --project" in str(summary)


def test_projects_that_disagree_are_refused(lava_map):
    for name in ("Hazard", "Water"):
        project(lava_map.with_name(f"{name}.tiled-project"), Lava={"channel": name})
    assert 'several Tiled projects define the class "Lava"' in refusal_of(lava_map)


def test_a_class_that_isnt_for_objects_gives_them_nothing(lava_map):
    project(lava_map.with_name("game.tiled-project"), ["property"], Lava={"channel": "Hazard"})
    assert channels_of_cells(import_map(lava_map).spec, 1) == ["Default"]


def test_a_class_that_the_project_lacks_is_named(lava_map):
    project(lava_map.with_name("GAME.TILED-PROJECT"), lava={"channel": "Hazard"})
    assert 'the Tiled project has no defaults for: "Lava"' in str(import_map(lava_map).summary)
