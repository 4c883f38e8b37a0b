"""How files are opened, whoever saved them and whatever is wrong with them."""

import json
import random
import shutil
import unicodedata

import pytest

from hitpoint_server import Level
from hitpoint_server.maps import MapError, import_map
from hitpoint_server.maps.output import level_file
from tests.maps.helpers import EXAMPLES, object_layer, refusal_of, saved, tile_layer, tmx

MAPS = ["dungeon.tmx", "caves.ldtk", "yard.gltf"]


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(EXAMPLES, tmp_path / "maps")
    saved(folder / "level.json", level_file(import_map(EXAMPLES / "dungeon.tmx").spec))
    return folder


def refers_to(reference):
    return tmx(f'<tileset firstgid="1" source="{reference}"/>' + tile_layer([[2]]))


@pytest.mark.parametrize("name", [*MAPS, "level.json"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_level(folder, name, encoding):
    clean = level_file(import_map(folder / name).spec)
    for path in folder.iterdir():
        text = path.read_text("utf-8").replace("\n", "\r\n").replace("UTF-8", encoding.removesuffix("-sig"))
        path.write_bytes(text.encode(encoding))
    assert level_file(import_map((folder / name).rename(folder / name.upper())).spec) == clean


@pytest.mark.parametrize("name", MAPS)
def test_fields_from_a_newer_editor_are_passed_over(folder, name):
    clean, text = level_file(import_map(folder / name).spec), (folder / name).read_text("utf-8")
    newer = text.replace("{", '{"glow": [1], ').replace('"extras": {"glow": [1], ', '"extras": {')
    newer = newer.replace('"attributes": {"glow": [1], ', '"attributes": {')
    newer = newer.replace(' id="', ' glow="1" id="').replace("</object>", "<glow/></object>")
    assert newer != text
    assert level_file(import_map(saved(folder / name, newer)).spec) == clean


@pytest.mark.parametrize("name", MAPS)
def test_a_level_file_reads_back_as_it_was_written(folder, name):
    written = level_file(import_map(folder / name).spec)
    assert level_file(import_map(saved(folder / "again.json", written)).spec) == written


def test_a_level_file_keeps_to_the_settings_that_it_gives(folder):
    path = saved(folder / "copy.json", {"copy_of": "arena", "tick_rate": 30})
    assert json.loads(level_file(import_map(path).spec)) == {"format": 1, "copy_of": "arena", "tick_rate": 30}


@pytest.mark.parametrize("name", [*MAPS, "level.json"])
def test_a_file_that_is_cut_off_says_so(folder, name):
    content = (folder / name).read_bytes()
    for length in range(1, len(content) - 2, 37):
        assert f"{name} is cut off" in refusal_of(saved(folder / name, content[:length]))


@pytest.mark.parametrize("name", ["caves.ldtk", "yard.gltf", "dungeon.tmx"])
def test_any_wrong_value_gives_a_level_or_one_line(folder, name):
    pieces, chance, refused = (folder / name).read_text("utf-8").split('"'), random.Random(name), 0
    wrong = ["", "-1", "0", "1e308", "nan", "9" * 30, ": null, ", ": -1, ", ": 1e308, ", ": [], ", ": {}, ", ": 0, "]
    for _ in range(300):
        at = chance.randrange(len(pieces))
        try:
            text = '"'.join([*pieces[:at], chance.choice(wrong), *pieces[at + 1 :]])
            Level.from_spec(import_map(saved(folder / name, text)).spec)
        except MapError as error:
            assert "\n" not in str(error)
            refused += 1
    assert 0 < refused < 300


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_reference_may_have_backslashes_and_accents_in_either_form(folder, form):
    saved(folder / "石" / unicodedata.normalize(form, "pavé.tsx"), (folder / "stone.tsx").read_bytes())
    assert import_map(saved(folder / "map.tmx", refers_to("石\\pavé.tsx"))).summary.colliders == 1


def test_a_reference_may_be_in_another_letter_case(folder):
    saved(folder / "Sets" / "Stone.tsx", (folder / "stone.tsx").read_bytes())
    assert import_map(saved(folder / "map.tmx", refers_to("sets/STONE.TSX"))).summary.colliders == 1


def test_space_before_the_xml_declaration_is_passed_over(folder):
    assert import_map(saved(folder / "map.tmx", "\ufeff\r\n  " + refers_to("stone.tsx"))).summary.colliders == 1


def test_a_missing_tileset_is_named(folder):
    (folder / "stone.tsx").unlink()
    assert "the tileset stone.tsx, which dungeon.tmx refers to, is missing" in refusal_of(folder / "dungeon.tmx")


def test_references_are_followed_only_under_the_root(folder, monkeypatch):
    path = saved(folder / "levels" / "map.tmx", refers_to("../stone.tsx"))
    assert "give --root a folder that holds it" in refusal_of(path)
    assert import_map(path, root=folder).summary.colliders == 1
    monkeypatch.chdir(folder)
    assert import_map("levels/map.tmx").summary.colliders == 1
    assert "--root" in refusal_of(path, root="levels")


def test_neither_a_link_nor_a_full_path_leads_out_of_the_root(folder):
    inner = folder / "levels"
    assert "--root" in refusal_of(saved(inner / "full.tmx", refers_to(folder / "stone.tsx")))
    (inner / "link.tsx").symlink_to(folder / "stone.tsx")
    assert "--root" in refusal_of(saved(inner / "linked.tmx", refers_to("link.tsx")))
    assert "--root" in refusal_of(saved(inner / "loud.tmx", refers_to("LINK.TSX")))


def test_xml_entities_are_never_expanded(folder):
    text = tmx(object_layer("<object/>", "&a;")).replace("<map", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map')
    assert "declares the XML entity a" in refusal_of(saved(folder / "map.tmx", text))


def test_the_doctype_that_old_versions_wrote_is_passed_over(folder):
    text = tmx(object_layer("<object/>")).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map')
    assert import_map(saved(folder / "map.tmx", text)).summary.actors == 1


def test_an_unknown_layer_is_refused_with_the_ones_that_there_are():
    refusal = refusal_of(EXAMPLES / "dungeon.tmx", solid=["walls"])
    assert refusal == 'there is no layer "walls"; there are: "Walls", "Ramps", "Zones"'


def test_a_map_with_nothing_to_collide_with_says_what_would_take_its_cells(folder):
    assert refusal_of(saved(folder / "map.tmx", tmx(tile_layer([[1, 1]])))) == (
        'there is nothing to collide with: "Ground" has 2 cells without collision shapes (--solid takes them)'
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("art.psd", "x", "those end in .tmx"),
        ("town.tscn", "[gd_scene format=3]", "Godot and use Scene > Export As > glTF"),
        ("town.unity", "%YAML 1.1", "export the scene as glTF"),
        ("Town.UMAP", "x", "Unreal Editor and use File > Export All"),
        ("town.blend", "BLENDER", "Blender and use File > Export > glTF"),
        ("town.fbx", "x", "import it into Blender"),
        ("town.world", {"maps": []}, "import each .tmx"),
        ("map.tmx", "", "is empty"),
        ("package.json", {"name": "game"}, "is not a Tiled map, an LDtk project or a level file"),
        ("set.json", {"tilewidth": 8, "tiles": []}, "import a map that uses it"),
        ("level.json", {"dimensions": 2, "actor": []}, "actor: there is no such field"),
        ("tiny.tmx", tmx("", tilewidth=1e-300), "tilewidth: "),
        ("far.tmx", tmx(tile_layer([[1]], attributes='x="1e12"')), "layers[0].x: "),
        ("deep.json", "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_of_another_kind_says_what_is_wanted(tmp_path, name, content, cause):
    assert cause in refusal_of(saved(tmp_path / name, content))


def test_a_property_with_a_name_that_isnt_text_does_no_harm(tmp_path):
    layer = {"type": "objectgroup", "objects": [{"properties": [{"name": [], "value": 1}]}]}
    spec = import_map(saved(tmp_path / "map.tmj", {"tilewidth": 8, "tileheight": 8, "layers": [layer]})).spec
    assert spec.actors[0].data == {"properties": {"[]": 1}}


def test_a_name_cant_steer_the_terminal(tmp_path):
    layer = {"type": "objectgroup", "name": "a\x1b[2J\x9b\nb", "objects": [{"id": 1}]}
    summary = import_map(saved(tmp_path / "map.tmj", {"tilewidth": 8, "tileheight": 8, "layers": [layer]})).summary
    assert [line.isprintable() for line in str(summary).split("\n")] == [True, True]
