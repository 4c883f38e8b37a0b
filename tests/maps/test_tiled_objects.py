import json
import math

import numpy as np
import pytest
import shapely

from hitpoint_server.maps import import_map
from tests.maps.helpers import (
    FLIP_X,
    assert_covers,
    boxes,
    footprint,
    object_layer,
    refusal_of,
    saved,
    tile_layer,
    tileset,
    tmx,
)

WEDGE = '<object x="0" y="0"><polygon points="0,0 8,0 0,4"/></object>'


@pytest.fixture
def drawn(tmp_path):
    def drawn(objects, before="", layers=(), **attributes):
        text = tmx(before + object_layer(objects), **attributes)
        return import_map(saved(tmp_path / "map.tmx", text), layers=layers)

    return drawn


@pytest.mark.parametrize(
    ("attributes", "child", "kind", "expected"),
    [
        ('width="8" height="4"', "", "box", shapely.box(10, 20, 18, 24)),
        ('width="8" height="4" rotation="90"', "", "box", shapely.box(6, 20, 10, 28)),
        (
            'width="5" height="5" rotation="36.8699"',
            "",
            "box",
            shapely.Polygon([(10, 20), (14, 23), (11, 27), (7, 24)]),
        ),
        ('width="8" height="8"', "<ellipse/>", "circle", shapely.Point(14, 24).buffer(4)),
        ('width="10" height="4"', "<capsule/>", "capsule", shapely.LineString([(12, 22), (18, 22)]).buffer(2)),
        ('width="4" height="10"', "<capsule/>", "capsule", shapely.LineString([(12, 22), (12, 28)]).buffer(2)),
        ("", "<point/>", "point", shapely.Point(10, 20)),
        ("", "", "point", shapely.Point(10, 20)),
        ('width="8"', "", "segment", shapely.LineString([(10, 20), (18, 20)])),
        (
            'rotation="180"',
            '<polygon points="0,0 8,0 0,4"/>',
            "polygon",
            shapely.Polygon([(10, 20), (2, 20), (10, 16)]),
        ),
        ("", '<polygon points="0,0 4,0 8,0"/>', "polyline", shapely.LineString([(10, 20), (18, 20)])),
        ("", '<polyline points="0,0 0,0 8,0 0,4"/>', "polyline", shapely.LineString([(10, 20), (18, 20), (10, 24)])),
    ],
)
def test_each_object_becomes_the_simplest_shape_that_it_is(drawn, attributes, child, kind, expected):
    spec = drawn(f'<object id="7" x="10" y="20" {attributes}>{child}</object>').spec
    [actor] = spec.actors
    assert (actor.id, actor.static, actor.colliders[0].shape.type) == ("object-7", True, kind)
    assert_covers(spec, expected, within=0.01)


@pytest.mark.parametrize(("width", "height"), [(3, 1), (40, 10), (20_000, 300)])
def test_an_ellipse_becomes_a_polygon_within_half_a_pixel(drawn, width, height):
    spec, summary = drawn(f'<object width="{width}" height="{height}"><ellipse/></object>')
    angles = np.linspace(0, math.tau, 5000)
    curve = shapely.points((1 + np.cos(angles)) * width / 2, (1 + np.sin(angles)) * height / 2)
    assert shapely.distance(curve, footprint(spec).boundary).max() < 0.5
    assert "1 ellipse became a polygon within half a pixel" in str(summary)


def test_a_self_crossing_polygon_is_repaired(drawn):
    spec, summary = drawn('<object><polygon points="0,0 10,10 10,0 0,10"/></object>')
    assert_covers(spec, shapely.MultiPolygon([[[(0, 0), (5, 5), (0, 10)]], [[(10, 0), (5, 5), (10, 10)]]]))
    assert "1 self-crossing polygon repaired" in str(summary)


def test_a_polygon_drawn_around_a_hole_keeps_the_hole(drawn):
    spec = drawn('<object><polygon points="0,0 9,0 9,9 0,9 0,0 3,3 3,6 6,6 6,3 3,3"/></object>').spec
    assert_covers(spec, shapely.box(0, 0, 9, 9) - shapely.box(3, 3, 6, 6))


def test_objects_lie_on_an_isometric_grid(drawn):
    spec = drawn('<object x="16" y="0" width="16" height="16"/>', orientation="isometric", tilewidth=32).spec
    assert_covers(spec, shapely.Polygon([(48, 8), (64, 16), (48, 24), (32, 16)]))


@pytest.mark.parametrize(
    ("attributes", "corners"),
    [
        ('gid="1"', [(100, 34), (108, 34), (100, 38)]),
        ('gid="1" width="32" height="48"', [(100, 2), (116, 2), (100, 14)]),
        (f'gid="{1 | FLIP_X}" width="32" height="16"', [(132, 34), (116, 34), (132, 38)]),
        ('gid="1" rotation="90"', [(116, 50), (116, 58), (112, 50)]),
    ],
)
def test_shapes_scale_flip_and_turn_with_their_tile_object(drawn, attributes, corners):
    assert_covers(drawn(f'<object x="100" y="50" {attributes}/>', tileset(WEDGE)).spec, shapely.Polygon(corners))


def test_a_tile_object_without_shapes_is_a_box_only_when_its_layer_is_named(drawn):
    objects = '<object gid="2" x="100" y="50"/><object width="1" height="1"/>'
    centred = tileset(WEDGE, attributes='objectalignment="center"')
    spec, summary = drawn(objects, centred)
    assert_covers(spec, boxes((0, 0, 1, 1)))
    assert "left out 1 tile object without collision shapes (--layer takes their boxes)" in str(summary)
    assert_covers(drawn(objects, centred, layers=["Things"]).spec, boxes((0, 0, 1, 1), (92, 42, 108, 58)))


def test_an_instance_overrides_its_template(tmp_path, drawn):
    properties = [{"name": "hp", "type": "int", "value": 3}, {"name": "loot", "value": "none"}]
    crate = {"name": "crate", "type": "Prop", "width": 8, "height": 4, "rotation": 90, "properties": properties}
    saved(tmp_path / "parts" / "crate.tj", {"type": "template", "object": crate})
    own = '<properties><property name="hp" type="int" value="0"/></properties>'
    spec = drawn(
        '<object id="1" template="parts/crate.tj" x="50" y="0"/>'
        f'<object id="2" template="parts\\crate.tj" name="big" width="20" height="10" rotation="0">{own}</object>'
    ).spec
    assert_covers(spec, boxes((46, 0, 50, 8), (0, 0, 20, 10)))
    assert [actor.data for actor in spec.actors] == [
        {"name": "crate", "class": "Prop", "layer": "Things", "properties": {"hp": 3, "loot": "none"}},
        {"name": "big", "class": "Prop", "layer": "Things", "properties": {"hp": 0, "loot": "none"}},
    ]


def test_a_templates_tile_comes_from_the_templates_own_tileset(tmp_path, drawn):
    tile = {"id": 4, "objectgroup": {"objects": [{"x": 1, "y": 2, "width": 3, "height": 4}]}}
    saved(tmp_path / "sets" / "props.tsj", {"tilewidth": 16, "tileheight": 16, "tiles": [tile]})
    template = '<template><tileset firstgid="1" source="../sets/props.tsj"/><object gid="5"/></template>'
    saved(tmp_path / "parts" / "post.tx", template)
    assert_covers(drawn('<object template="parts/post.tx" y="16"/>', tileset(WEDGE)).spec, boxes((1, 2, 4, 6)))


def test_a_map_from_before_tiled_1_2_is_read(tmp_path):
    tiles = {"0": {"objectgroup": {"objects": [{"x": 0, "y": 0, "width": 4, "height": 4}]}}}
    old = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "tiles": tiles, "tileproperties": {"0": {"channel": "Ice"}}}
    layer = {"type": "tilelayer", "name": "G", "width": 2, "height": 1, "data": [0, 1]}
    path = saved(tmp_path / "old.json", {"tilewidth": 8, "tileheight": 8, "tilesets": [old], "layers": [layer]})
    spec = import_map(path).spec
    assert_covers(spec, boxes((8, 0, 12, 4)))
    assert spec.actors[0].colliders[0].channel == "Ice"


def test_properties_keep_their_types(drawn):
    properties = """<properties>
        <property name="open" type="bool" value="false"/><property name="mass" type="float" value="1.5"/>
        <property name="code" value="007"/><property name="sign">two\nlines</property>
        <property name="script" type="file" value="../../nowhere.lua"/>
        <property name="lock" type="class"><properties><property name="pins" type="int" value="4"/></properties>
        </property></properties>"""
    [actor] = drawn(f"<object>{properties}</object>").spec.actors
    assert actor.data["properties"] == {
        "open": False,
        "mass": 1.5,
        "code": "007",
        "sign": "two\nlines",
        "script": "../../nowhere.lua",
        "lock": {"pins": 4},
    }


def test_a_property_too_large_for_data_is_left_out_and_named(drawn):
    properties = f'<property name="story" value="{"é" * 600}"/><property name="hp" type="int" value="1"/>'
    spec, summary = drawn(f"<object><properties>{properties}</properties></object>")
    assert spec.actors[0].data == {"layer": "Things", "properties": {"hp": 1}}
    assert '1 value of "story", past max_data_bytes' in str(summary)


def on_channel(name):
    return f'<properties><property name="channel" value="{name}"/></properties>'


@pytest.mark.parametrize(("layers", "channels"), [([], ["Wall", "Lava"]), (["Things=Rock"], ["Rock", "Lava"])])
def test_an_objects_channel_beats_the_flag_which_beats_the_layers(drawn, layers, channels):
    spec = drawn(f"{on_channel('Wall')}<object/><object>{on_channel('Lava')}</object>", layers=layers).spec
    assert [actor.colliders[0].channel for actor in spec.actors] == channels
    assert "Lava" in spec.profiles["Player"].collides_with
    assert spec.profiles["Lava"].collides_with == ["*"]


def test_a_channel_on_the_map_holds_for_all_its_layers(drawn):
    assert drawn("<object/>", on_channel("Wall")).spec.actors[0].colliders[0].channel == "Wall"


@pytest.mark.parametrize(
    ("layers", "taken"),
    [([], [1, 2, 3]), (["Walls"], [1, 3]), (["Upstairs"], [2, 3]), (["Upstairs/Walls"], [3]), (["a=b"], [2])],
)
def test_a_name_takes_every_layer_of_that_name_hidden_or_not(tmp_path, layers, taken):
    upstairs = object_layer('<object id="2"/>', "a=b") + object_layer('<object id="3"/>', "Walls")
    body = object_layer('<object id="1"/>', "Walls", 'visible="0"') + f'<group name="Upstairs">{upstairs}</group>'
    spec = import_map(saved(tmp_path / "map.tmx", tmx(body)), layers=layers).spec
    assert [actor.id for actor in spec.actors] == [f"object-{number}" for number in taken]


def test_ids_outlast_edits_to_the_rest_of_the_map(drawn):
    walls = tileset(WEDGE) + tile_layer([[1]], "Walls/Floors")
    before = drawn('<object id="4"/><object id="9" x="9"/>', walls).spec
    after = drawn('<object id="12"/><object id="9" x="9"/>', tile_layer([[1]], "New") + walls).spec
    kept = [[json.dumps(actor.to_json()) for actor in spec.actors] for spec in (before, after)]
    assert [json.loads(actor)["id"] for actor in kept[0] if actor in kept[1]] == ["Walls_Floors", "object-9"]


@pytest.mark.parametrize("axis", "xy")
def test_an_object_whose_place_is_null_is_refused_and_other_nulls_are_defaults(tmp_path, axis):
    def map_with(**fields):
        crate = {"id": 1, "x": 10, "y": 20, "width": 8, "height": 4, "rotation": None, "polygon": None} | fields
        layer = {"type": "objectgroup", "name": "Things", "x": None, "objects": [crate]}
        return saved(tmp_path / "map.tmj", {"tilewidth": 16, "tileheight": 16, "layers": [layer]})

    assert tuple(import_map(map_with()).spec.actors[0].position) == (14, 22)
    assert f"layers[0].objects[0].{axis}: Input should be a valid number" in refusal_of(map_with(**{axis: None}))
