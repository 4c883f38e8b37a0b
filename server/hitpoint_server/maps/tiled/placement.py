"""Where Tiled draws an object, a tile, and the collision shapes on a tile."""

from typing import NamedTuple

from hitpoint_server.maps.affine import Affine, Pair, scaled, shifted, turned
from hitpoint_server.maps.assembly import Assembly
from hitpoint_server.maps.figures import Figure, Part, parts_of
from hitpoint_server.maps.labels import Label
from hitpoint_server.maps.tiled.documents import MapObject
from hitpoint_server.maps.tiled.grids import Grid, isometric_projection
from hitpoint_server.maps.tiled.library import Drawn, Library, Stamp

_FLIP_X, _FLIP_Y, _FLIP_DIAGONAL, _TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
_ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


class Labelled(NamedTuple):
    part: Part
    label: Label


def figure_of(drawn: MapObject) -> Figure:
    if drawn.polygon is not None:
        return Figure("polygon", points=[(point.x, point.y) for point in drawn.polygon])
    if drawn.polyline is not None:
        return Figure("polyline", points=[(point.x, point.y) for point in drawn.polyline])
    if drawn.point:
        return Figure("point")
    size = drawn.width, drawn.height
    return Figure("ellipse" if drawn.ellipse else "capsule" if drawn.capsule else "rectangle", size)


def object_frame(drawn: Drawn, projection: Affine) -> Affine:
    """An object turns about its position, on the screen. Tiles and text face the viewer, and shapes lie on the grid."""
    pose = shifted(*projection.point(drawn.object.x, drawn.object.y)) @ turned(drawn.object.rotation)
    return pose if drawn.stamp or drawn.object.text else pose @ projection.linear()


def tile_object_box(drawn: MapObject, stamp: Stamp, orientation: str) -> tuple[Affine, Pair]:
    """The top-left corner, in the object's frame, and the size of the box that its tile is drawn in."""
    width, height = drawn.width or stamp.size[0], drawn.height or stamp.size[1]
    usual = _ALIGNMENTS["bottom" if orientation == "isometric" else "bottomleft"]
    across, down = _ALIGNMENTS.get(stamp.sheet.tileset.objectalignment, usual)
    return shifted(-across * width, -down * height), (width, height)


def tile_offset(stamp: Stamp, box: Pair) -> Affine:
    (scale_x, scale_y), offset = _scale(stamp, box), stamp.sheet.tileset.tileoffset
    return shifted(offset.x * scale_x, offset.y * scale_y)


def tile_in_box(stamp: Stamp, box: Pair, orientation: str) -> Affine:
    """From a tile's own pixels to the box that it is drawn in."""
    (width, height), flips = box, stamp.flips
    centre, before, after = shifted(width / 2, height / 2), Affine(), Affine()
    if orientation == "hexagonal":
        after = turned(60 * bool(flips & _FLIP_DIAGONAL) + 120 * bool(flips & _TURN_120))
    elif flips & _FLIP_DIAGONAL:
        # Width and height change places, and the bottom-left corner stays where it is.
        centre, before = shifted(height / 2, height - width / 2), Affine((0, 1), (1, 0))
    mirror = scaled(-1 if flips & _FLIP_X else 1, -1 if flips & _FLIP_Y else 1)
    about_centre = scaled(*_scale(stamp, box)) @ shifted(-stamp.size[0] / 2, -stamp.size[1] / 2)
    return tile_offset(stamp, box) @ centre @ after @ mirror @ before @ about_centre


def tile_in_cell(stamp: Stamp, grid: Grid) -> Affine:
    """From a tile's own pixels to its cell's anchor."""
    box = grid.tile_size if stamp.sheet.tileset.tilerendersize == "grid" else stamp.size
    return shifted(0, -box[1]) @ tile_in_box(stamp, box, grid.orientation)


def tile_parts(stamp: Stamp, frame: Affine, channel: str, library: Library, assembly: Assembly) -> list[Labelled]:
    """A tile's collision shapes, on `channel` unless they name their own."""
    tileset_grid, projection = stamp.sheet.tileset.grid, Affine()
    if tileset_grid.orientation == "isometric" and tileset_grid.height:
        # They were drawn on one isometric cell at the foot of the tile.
        cell = isometric_projection((tileset_grid.width, tileset_grid.height), rows=1)
        projection = shifted(0, stamp.size[1] - tileset_grid.height) @ cell
    found = []
    for drawn in library.shapes_of(stamp):
        shape, place = drawn.object, frame @ object_frame(drawn, projection)
        figure = figure_of(shape)
        if drawn.stamp:
            corner, size = tile_object_box(shape, drawn.stamp, tileset_grid.orientation)
            figure, place = Figure("rectangle", size), place @ corner
        fields = {"name": shape.name, "class": shape.class_ or shape.type or stamp.class_name}
        if stamp.class_name != fields["class"]:
            fields["tile_class"] = stamp.class_name
        data = assembly.data(fields, stamp.properties | shape.properties)
        label = Label(assembly.channel(shape.properties, channel), data)
        found += [Labelled(part, label) for part in parts_of(figure, place, assembly)]
    return found


def _scale(stamp: Stamp, box: Pair) -> Pair:
    scale_x, scale_y = (drawn / own if own else 1.0 for drawn, own in zip(box, stamp.size, strict=True))
    if stamp.sheet.tileset.fillmode == "preserve-aspect-fit":
        return (min(scale_x, scale_y),) * 2
    return scale_x, scale_y
