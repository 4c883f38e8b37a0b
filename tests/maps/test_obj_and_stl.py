import struct

import pytest
import shapely

from hitpoint_server.maps import import_map
from tests.maps.helpers import refusal_of, saved, triangles_of, unordered

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
VERTICES = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
FACET = "facet normal 0 0 1\n outer loop\n  vertex 0 0 0\n  vertex 1 0 0\n  vertex 0 1e0 0\n endloop\nendfacet\n"
BINARY = b"solid, though binary".ljust(80) + struct.pack("<I12fH", 1, 0, 0, 1, *sum(TRIANGLE, ()), 0)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.obj", VERTICES + "f 1 2 3"),
        ("textured.OBJ", "mtllib gone.mtl\n" + VERTICES + "vt 0 0\nvn 0 0 1\nusemtl m\nf 1/1/1 2//1 3/1\n"),
        ("no normal.obj", VERTICES + "vn -1.#IND00 -1.#IND00 -1.#IND00\nf 1 2 3#Floor\n"),
        ("stray edge.obj", VERTICES + "f 1 2\nf 1 2 3\n"),
        ("backward.obj", VERTICES + "f -3 -2 -1 # the floor\nv 9 9 9\n"),
        ("coloured.obj", "v 0 0 0 1 1 1\n\tv\t1 0 0 1\nv 0 1 \\\n 0\nf 1 2 3\n"),
        ("windows.obj", (VERTICES + "f 1 2 3\n").replace("\n", "\r\n").encode("utf-8-sig")),
        ("latin.obj", ("# C:\\décor\\\n" + VERTICES + "f 1 2 3\n").encode("cp1252")),
        ("wide.obj", (VERTICES + "f 1 2 3\n").encode("utf-16")),
        ("wide.stl", f"solid a\r\n{FACET}endsolid a\r\n".encode("utf-16")),
        ("no normal.stl", f"solid\n{FACET.replace('0 0 1', '-1.#IND00 -1.#IND00 nan')}endsolid"),
        ("uncounted.stl", BINARY[:80] + bytes(4) + BINARY[84:]),
        ("text.stl", f"solid\n{FACET}endsolid"),
        ("named.stl", f"solid İ solid vertex normal\n{FACET}endsolid İ solid vertex normal\n"),
        ("loud.STL", f"solid a\n{FACET}endsolid a\n".upper().replace("\n", "\r\n").encode("utf-8-sig")),
        ("mac.stl", f"solid a\n{FACET}endsolid a\n".replace("\n", "\r")),
        ("binary.Stl", BINARY),
        ("padded.stl", BINARY + b"\r\n"),
    ],
    ids=lambda value: value if "." in str(value)[-4:] else "",
)
def test_a_triangle_is_the_same_however_it_was_saved(tmp_path, name, content):
    assert unordered(triangles_of(import_map(saved(tmp_path / name, content)).spec)) == unordered([TRIANGLE])


def test_a_concave_face_keeps_its_notch(tmp_path):
    outline = [(2, 0), (2, 1), (1, 1), (1, 2), (0, 2), (0, 0)]
    outline = outline[1:] + outline[:1]
    path = saved(tmp_path / "l.obj", "".join(f"v {x} 5 {z}\n" for x, z in outline) + "f 1 2 3 4 5 6\n")
    pieces = shapely.polygons(triangles_of(import_map(path).spec)[:, :, ::2])
    assert shapely.union_all(pieces).equals(shapely.Polygon(outline))
    assert shapely.area(pieces).sum() == 3


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("two.obj", VERTICES + "o Tür\nf 1 2 3\no 壁\nf 1 2 3\n"),
        ("two.stl", f"solid Tür\n{FACET}endsolid\nsolid 壁\n{FACET}endsolid\n"),
    ],
    ids=["obj", "stl"],
)
def test_each_named_part_is_an_actor_that_can_be_picked(tmp_path, name, content):
    path = saved(tmp_path / name, content)
    assert [actor.id for actor in import_map(path).spec.actors] == ["Tür", "壁"]
    assert [actor.id for actor in import_map(path, layers=["壁"]).spec.actors] == ["壁"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_name_keeps_its_accents(tmp_path, encoding):
    for name, text in [("a.obj", f"o Tür\n{VERTICES}f 1 2 3\n"), ("a.stl", f"solid Tür\n{FACET}endsolid\n")]:
        assert import_map(saved(tmp_path / name, text.encode(encoding))).spec.actors[0].id == "Tür"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.obj", VERTICES + "f 1 2", "cut off or damaged at line 4"),
        ("b.obj", VERTICES + "f 1 2 4", "a vertex that isn't among its 3"),
        ("c.obj", VERTICES + "l 1 2", "nothing to collide with"),
        ("e.obj", VERTICES, "vertices but no faces"),
        ("d.obj", "v 0,5 0 0", "line 1: v 0,5 0 0"),
        ("f.obj", VERTICES + "v 0 0 -1.#IND00\nf 1 2 4\n", "line 4: v 0 0 -1.#IND00"),
        ("g.obj", VERTICES + "v 0 0 1.#INF\nf 1 2 4\n", "line 4: v 0 0 1.#INF"),
        ("h.obj", VERTICES + "v 0 0 1.#QNAN0 # lost\nf 1 2 4\n", "line 4: v 0 0 1.#QNAN0"),
        ("d.stl", f"solid\n{FACET.replace('1 0 0', '1 0 -1.#IND00')}endsolid", "three vertices of three numbers"),
        ("e.stl", f"solid\n{FACET.replace('0 1e0 0', '0 1 -1.#IND00')}endsolid", "three vertices of three numbers"),
        ("a.stl", f"solid a\n{FACET}endsolid\nsolid b\n{FACET}", "cut off"),
        ("b.stl", f"solid a\n{FACET.replace('1 0 0', '1 0')}endsolid", "three vertices of three numbers"),
        ("c.stl", BINARY[:-1], "it needs 134 bytes, and has 133"),
    ],
    ids=lambda value: value if "." in str(value)[-4:] else "",
)
def test_a_damaged_file_is_refused_with_the_cause(tmp_path, name, content, cause):
    assert cause in refusal_of(saved(tmp_path / name, content))


def test_lines_of_an_unknown_kind_are_named_in_the_summary(tmp_path):
    summary = import_map(saved(tmp_path / "a.obj", VERTICES + "f 1 2 3\ncall cellar.obj\n")).summary
    assert summary.notes == ['left out the lines that start with "call"']
