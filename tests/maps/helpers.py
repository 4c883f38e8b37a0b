"""Writes small maps, and restates an imported level as Shapely geometry or plain triangles."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from shapely import affinity

from hitpoint_server import Level
from hitpoint_server.maps import MapError, import_map
from hitpoint_server.maps.output import level_file

EXAMPLES = Path(__file__).parents[2] / "examples" / "maps"
PUBLIC_MAPS = Path(__file__).parents[3] / "shared" / "maps"
FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = json.dumps(content, ensure_ascii=False)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def tmx(body, **attributes):
    attributes = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16} | attributes
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {written}>\n{body}\n</map>\n'


def tile_layer(rows, name="Ground", attributes=""):
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {attributes}><data encoding="csv">\n{cells}\n</data></layer>'


def object_layer(objects, name="Things", attributes=""):
    return f'<objectgroup name="{name}" {attributes}>{objects}</objectgroup>'


def tileset(shapes, size=(16, 16), attributes="", children=""):
    """Its first tile has these collision shapes, and its second has none."""
    return (
        f'<tileset firstgid="1" name="set" tilewidth="{size[0]}" tileheight="{size[1]}" {attributes}>{children}'
        f'<tile id="0"><objectgroup>{shapes}</objectgroup></tile></tileset>'
    )


def refusal_of(path, **options):
    with pytest.raises(MapError) as refused:
        import_map(path, **options)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def public_map(name):
    path = PUBLIC_MAPS / name
    if not path.is_file():
        pytest.skip(f"needs the public map ../shared/maps/{name}")
    return path


def level_of(spec):
    """By way of its level file."""
    return Level.from_spec(json.loads(level_file(spec)))


def ray(level, origin, direction, **fields):
    """The distance to the first hit, or None."""
    result = level.query({"type": "raycast", "origin": origin, "direction": direction, "max_distance": 1e6, **fields})
    return result.hits[0].distance if result.hit else None


def channels_at(level, position):
    """Of all that holds this point, sensors too."""
    groups = [profile.channel for profile in level.profiles()]
    result = level.query({"type": "overlap", "shape": {"type": "point"}, "position": position, "groups": groups})
    return sorted({hit.channel for hit in result.hits})


def footprint(spec):
    return shapely.union_all([_placed(actor, collider) for actor in spec.actors for collider in actor.colliders])


def assert_covers(spec, expected, within=1e-6):
    Level.from_spec(spec)  # Shapely takes some shapes that a level would refuse.
    found = footprint(spec)
    assert found.buffer(within).covers(expected), f"{found} lacks part of {expected}"
    assert expected.buffer(within).covers(found), f"{found} reaches past {expected}"


def boxes(*bounds):
    return shapely.union_all([shapely.box(*each) for each in bounds])


def triangles_of(spec):
    """In the level's frame."""
    meshes = [(actor.position, collider.shape) for actor in spec.actors for collider in actor.colliders]
    return np.concatenate([np.asarray(mesh.vertices)[mesh.triangles] + position for position, mesh in meshes])


def unordered(triangles):
    return sorted(sorted(map(tuple, corners)) for corners in np.round(np.asarray(triangles, float), 4).tolist())


def _placed(actor, collider):
    geometry = _outline(collider.shape)
    for rotation, offset in ((collider.rotation, collider.offset), (actor.rotation, actor.position)):
        geometry = affinity.rotate(geometry, rotation or 0, origin=(0, 0), use_radians=True)
        geometry = affinity.translate(geometry, *(offset or (0, 0)))
    return geometry


def _outline(shape):
    match shape.type:
        case "point":
            return shapely.Point(0, 0)
        case "segment":
            return shapely.LineString([shape.start, shape.end])
        case "polyline":
            return shapely.LineString(shape.points)
        case "polygon":
            return shapely.Polygon(shape.points)
        case "box":
            return shapely.box(*np.divide(shape.size, -2), *np.divide(shape.size, 2))
        case "circle":
            return shapely.Point(0, 0).buffer(shape.radius, quad_segs=64)
        case "capsule":
            half = shape.height / 2 - shape.radius
            return shapely.LineString([(0, -half), (0, half)]).buffer(shape.radius, quad_segs=64)
    corners = np.argwhere(shape.rows)[:, ::-1] * shape.cell_size
    return shapely.union_all(shapely.box(*corners.T, *(corners + shape.cell_size).T))
