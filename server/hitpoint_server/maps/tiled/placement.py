"""Where Tiled draws an object, a tile, and the collision shapes on a tile."""

from typing import NamedTuple

from hitpoint_server.maps.affine import Affine, Pair, scaled, shifted, turned
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.metadata import ColliderMetadata
from hitpoint_server.maps.one_way import one_way_property
from hitpoint_server.maps.shapes2d import DrawnShape, PlacedShape, collision_shapes
from hitpoint_server.maps.tiled.documents import MapObject
from hitpoint_server.maps.tiled.grids import Grid, isometric_projection
from hitpoint_server.maps.tiled.tilesets import ResolvedObject, TileRef, TilesetLoader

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


class ShapeWithMetadata(NamedTuple):
    placed: PlacedShape
    metadata: ColliderMetadata


def drawing_of(drawn: MapObject) -> DrawnShape:
    if drawn.polygon is not None:
        return DrawnShape("polygon", points=[(point.x, point.y) for point in drawn.polygon])
    if drawn.polyline is not None:
        return DrawnShape("polyline", points=[(point.x, point.y) for point in drawn.polyline])
    if drawn.point:
        return DrawnShape("point")
    size = drawn.width, drawn.height
    return DrawnShape("ellipse" if drawn.ellipse else "capsule" if drawn.capsule else "rectangle", size)


def object_frame(resolved: ResolvedObject, projection: Affine) -> Affine:
    """An object turns about its position, on the screen. Tiles and text face the viewer, and shapes lie on the grid."""
    pose = shifted(*projection.point(resolved.object.x, resolved.object.y)) @ turned(resolved.object.rotation)
    return pose if resolved.tile_ref or resolved.object.text else pose @ projection.linear()


def tile_object_box(drawn: MapObject, tile_ref: TileRef, orientation: str) -> tuple[Affine, Pair]:
    """The top-left corner, in the object's frame, and the size of the box that its tile is drawn in."""
    width, height = drawn.width or tile_ref.size[0], drawn.height or tile_ref.size[1]
    usual = _ALIGNMENTS["bottom" if orientation == "isometric" else "bottomleft"]
    across, down = _ALIGNMENTS.get(tile_ref.loaded.tileset.objectalignment, usual)
    return shifted(-across * width, -down * height), (width, height)


def tile_offset(tile_ref: TileRef, box: Pair) -> Affine:
    (scale_x, scale_y), offset = _scale(tile_ref, box), tile_ref.loaded.tileset.tileoffset
    return shifted(offset.x * scale_x, offset.y * scale_y)


def tile_in_box(tile_ref: TileRef, box: Pair, orientation: str) -> Affine:
    """From a tile's own pixels to the box that it is drawn in."""
    (width, height), flips = box, tile_ref.flips
    centre, before, after = shifted(width / 2, height / 2), Affine(), Affine()
    if orientation == "hexagonal":
        after = turned(60 * bool(flips & _FLIP_DIAGONAL) + 120 * bool(flips & _TURN_120))
    elif flips & _FLIP_DIAGONAL:
        # Width and height change places, and the bottom-left corner stays where it is.
        centre, before = shifted(height / 2, height - width / 2), Affine((0, 1), (1, 0))
    mirror = scaled(-1 if flips & _FLIP_X else 1, -1 if flips & _FLIP_Y else 1)
    about_centre = scaled(*_scale(tile_ref, box)) @ shifted(-tile_ref.size[0] / 2, -tile_ref.size[1] / 2)
    return tile_offset(tile_ref, box) @ centre @ after @ mirror @ before @ about_centre


def tile_in_cell(tile_ref: TileRef, grid: Grid) -> Affine:
    """From a tile's own pixels to its cell's anchor."""
    box = grid.tile_size if tile_ref.loaded.tileset.tilerendersize == "grid" else tile_ref.size
    return shifted(0, -box[1]) @ tile_in_box(tile_ref, box, grid.orientation)


def tile_shapes(
    tile_ref: TileRef,
    frame: Affine,
    inherited: ColliderMetadata,
    classes: list[str],
    loader: TilesetLoader,
    builder: LevelBuilder,
) -> list[ShapeWithMetadata]:
    """A tile's collision shapes, which may override what they inherit. `classes` are those of its user."""
    tileset_grid, projection = tile_ref.loaded.tileset.grid, Affine()
    if tileset_grid.orientation == "isometric" and tileset_grid.height:
        # They were drawn on one isometric cell at the foot of the tile.
        cell = isometric_projection((tileset_grid.width, tileset_grid.height), rows=1)
        projection = shifted(0, tile_ref.size[1] - tileset_grid.height) @ cell
    found = []
    for resolved in loader.shapes_of(tile_ref):
        shape, place = resolved.object, frame @ object_frame(resolved, projection)
        drawing = drawing_of(shape)
        if resolved.tile_ref:
            corner, size = tile_object_box(shape, resolved.tile_ref, tileset_grid.orientation)
            drawing, place = DrawnShape("rectangle", size), place @ corner
        fields = {"name": shape.name, "class": shape.class_ or shape.type or tile_ref.class_name}
        if tile_ref.class_name != fields["class"]:
            fields["tile_class"] = tile_ref.class_name
        properties = resolved.properties(loader.class_defaults)
        data = builder.data(fields, tile_ref.properties | properties)
        one_way = inherited.one_way if one_way_property(properties) is None else builder.one_way(properties)
        metadata = ColliderMetadata(
            builder.channel(properties, inherited.channel, resolved.classes + classes), data, one_way
        )
        shapes = collision_shapes(drawing, place, builder)
        builder.report.left_out["tile shape(s) without points"] += not shapes
        found += [ShapeWithMetadata(placed, metadata) for placed in shapes]
    return found


def _scale(tile_ref: TileRef, box: Pair) -> Pair:
    scale_x, scale_y = (drawn / own if own else 1.0 for drawn, own in zip(box, tile_ref.size, strict=True))
    if tile_ref.loaded.tileset.fillmode == "preserve-aspect-fit":
        return (min(scale_x, scale_y),) * 2
    return scale_x, scale_y
