"""Walks a Tiled map's layers, and makes an actor of each tile layer and each object."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hitpoint_protocol.actors import Collider
from hitpoint_server.maps.affine import Pair, shifted
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.cells import MOST_CELLS, Integers, indexes_by_value
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.files import Root, validated
from hitpoint_server.maps.metadata import ColliderMetadata
from hitpoint_server.maps.one_way import Direction
from hitpoint_server.maps.options import ImportOptions
from hitpoint_server.maps.selection import Selected, Selection
from hitpoint_server.maps.shapes2d import DrawnShape, collision_shapes
from hitpoint_server.maps.tiled import placement
from hitpoint_server.maps.tiled.cell_colliders import CellColliders
from hitpoint_server.maps.tiled.documents import TILE_ID, Layer, Map
from hitpoint_server.maps.tiled.grids import grid_of
from hitpoint_server.maps.tiled.layer_data import chunks_of, read_cells
from hitpoint_server.maps.tiled.placement import ShapeWithMetadata
from hitpoint_server.maps.tiled.project import ClassDefaults
from hitpoint_server.maps.tiled.solid_if import SolidIf
from hitpoint_server.maps.tiled.tilesets import ResolvedObject, TileRef, TilesetLoader

_MOST_CELLS_IN_ALL = 4 * MOST_CELLS


class _NestedLayer(NamedTuple):
    """A layer, with what it takes from the groups around it."""

    layer: Layer
    path: tuple[str, ...]
    offset: Pair
    hidden: bool
    properties: dict[str, Any]

    def names(self) -> list[str]:
        depths = range(len(self.path), 0, -1)
        return [name for depth in depths for name in ("/".join(self.path[:depth]), self.path[depth - 1])]


def add_tiled_map(
    document: dict[str, Any], path: Path, root: Root, options: ImportOptions, builder: LevelBuilder
) -> None:
    if "layers" not in document:
        raise map_error(f"{path.name} has no layers; if it is a tileset or a template, import a map that uses it")
    tiled_map = validated(Map, document, path)
    class_defaults = ClassDefaults(path, options.project, root, builder.summary.notes)
    of_map = class_defaults.of(tiled_map.class_, "map") | tiled_map.properties
    # The map's other properties, such as its music, would only crowd every actor's data.
    inherited = {name: value for name, value in of_map.items() if name.lower() == "channel"}
    top = _NestedLayer(Layer(properties={}), (), (0.0, 0.0), False, inherited)
    layers = list(_flattened(tiled_map.layers, top, class_defaults))
    selection = Selection(options, (name for nested in layers for name in reversed(nested.names())))
    solid_if = SolidIf(options.solid_if) if options.solid_if else None
    reader = _Reader(tiled_map, path, TilesetLoader(root, class_defaults), solid_if, builder)
    reader.declare_names(layers)
    # Ids go to all layers first, so that none depends on which were named.
    ids = [builder.ids.new(".".join(nested.path)) if nested.layer.type == "tilelayer" else "" for nested in layers]
    for number, (nested, actor_id) in enumerate(zip(layers, ids, strict=True), 1):
        names = nested.names()
        selected = selection.either(names)
        builder.begin(names[0], f"Layer {number} of {len(layers)}", wanted=bool(selected), hidden=nested.hidden)
        if selected is None:
            continue
        if nested.layer.type == "tilelayer":
            reader.add_cells(nested, actor_id, selection.shapes(names), selection.solid(names))
        elif nested.layer.type == "objectgroup":
            reader.add_objects(nested, number, selected)
        else:
            builder.report.left_out["image(s)" if nested.layer.type == "imagelayer" else "unknown layer(s)"] += 1
    class_defaults.note_undefined()
    if solid_if:
        solid_if.check_all_known()


def _flattened(layers: list[Layer], group: _NestedLayer, class_defaults: ClassDefaults) -> Iterator[_NestedLayer]:
    _, path, (x, y), hidden, properties = group
    for layer in layers:
        offset = x + layer.offsetx, y + layer.offsety
        own = class_defaults.of(layer.class_, "layer") | layer.properties
        nested = _NestedLayer(layer, (*path, layer.name), offset, hidden or not layer.visible, properties | own)
        if layer.type == "group":
            yield from _flattened(layer.layers, nested, class_defaults)
        else:
            yield nested


def _with_channel(selected: Selected | None, other: Selected | None) -> Selected | None:
    return selected if selected and (selected.channel or not other) else other


class _Reader:
    def __init__(
        self, tiled_map: Map, path: Path, loader: TilesetLoader, solid_if: SolidIf | None, builder: LevelBuilder
    ) -> None:
        self._map, self._path, self._builder = tiled_map, path, builder
        self._grid, self._loader, self._solid_if = grid_of(tiled_map), loader, solid_if
        self._gid_table = self._loader.gid_table(tiled_map.tilesets, path)
        self._cells_read = 0

    def declare_names(self, layers: list[_NestedLayer]) -> None:
        """Tells the flags which classes and properties the map has, so that they can refuse a misspelt one."""
        tiles = self._gid_table.defined_tiles()
        holders = [nested.layer for nested in layers] + [each.tile.objectgroup for each in tiles]
        objects = [each for holder in holders if holder for each in holder.objects]
        rules = self._builder.channel_rules
        rules.declare(each.class_name for each in tiles)
        rules.declare(each.class_ or each.type for each in objects)
        rules.declare(nested.layer.class_ for nested in layers)
        if self._solid_if:
            for properties in [each.properties for each in tiles] + [nested.properties for nested in layers]:
                self._solid_if.declare(properties)

    def add_cells(self, nested: _NestedLayer, actor_id: str, shapes: Selected | None, solid: Selected | None) -> None:
        builder, layer = self._builder, nested.layer
        chunks = chunks_of(layer, self._map)
        cells, gids = read_cells(layer, chunks)
        self._cells_read += sum(chunk.width * chunk.height for chunk in chunks)
        if self._cells_read > _MOST_CELLS_IN_ALL:
            raise builder.limit_error(f"brings the map past {_MOST_CELLS_IN_ALL:,} cells; take fewer layers")
        size = layer.width or self._map.width, layer.height or self._map.height
        colliders = CellColliders(self._grid, cells._replace(numbers=gids & TILE_ID), size, builder)
        if self._solid_if or (shapes and solid):  # Both are taken. A channel that only one flag gives is for both.
            shapes, solid = _with_channel(shapes, solid), _with_channel(solid, shapes)
        shapes_channel, solid_channel = (
            selected and builder.layer_channel(selected, nested.properties, [layer.class_])
            for selected in (shapes, solid)
        )
        for gid, which in indexes_by_value(gids):
            tile_ref = self._gid_table.resolve(gid)
            if self._solid_if and not self._solid_if.verdict(nested.properties | tile_ref.properties):
                builder.report.left_out[f"cell(s) {self._solid_if.reason}"] += len(which)
                continue
            one_way = builder.one_way(nested.properties | tile_ref.properties)
            if not (shapes_channel and self._add_tile_shapes(colliders, which, tile_ref, shapes_channel, one_way)):
                self._fill_cells(colliders, which, tile_ref, solid_channel, one_way)
        data = builder.data({"layer": layer.name, "class": layer.class_}, nested.properties)
        builder.add(actor_id, nested.offset, colliders.colliders(), data)

    def _add_tile_shapes(
        self, colliders: CellColliders, which: Integers, tile_ref: TileRef, channel: str, one_way: Direction | None
    ) -> bool:
        """Puts a tile's collision shapes in its cells, and says whether it has any."""
        builder, classes = self._builder, [tile_ref.class_name]
        frame = placement.tile_in_cell(tile_ref, self._grid)
        inherited = ColliderMetadata(builder.channel(tile_ref.properties, channel, classes), None, one_way)
        if entries := placement.tile_shapes(tile_ref, frame, inherited, classes, self._loader, builder):
            colliders.add_shapes(which, entries)
            builder.report.taken["cell(s) with collision shapes"] += len(which)
        return bool(entries)

    def _fill_cells(
        self,
        colliders: CellColliders,
        which: Integers,
        tile_ref: TileRef,
        channel: str | None,
        one_way: Direction | None,
    ) -> None:
        """Makes a tile's cells solid. With no channel, the layer isn't solid, and they are only counted."""
        builder, report = self._builder, self._builder.report
        if channel is None:
            report.left_out["cell(s) without collision shapes (--solid takes them)"] += len(which)
            return
        data = builder.data({"class": tile_ref.class_name}, tile_ref.properties)
        channel = builder.channel(tile_ref.properties, channel, [tile_ref.class_name])
        colliders.fill(which, ColliderMetadata(channel, data, one_way))
        report.taken["solid cell(s)"] += len(which)
        if tile_ref.tile.objectgroup and tile_ref.tile.objectgroup.objects:
            report.changed["cell(s) with collision shapes became solid (--layer takes the shapes)"] += len(which)

    def add_objects(self, nested: _NestedLayer, layer_number: int, selected: Selected) -> None:
        builder, layer = self._builder, nested.layer
        layer_channel = builder.layer_channel(selected, nested.properties, [layer.class_])
        for number, instance in enumerate(layer.objects, 1):
            resolved = self._loader.resolve_object(instance, self._gid_table, self._path)
            shape, properties = resolved.object, resolved.properties(self._loader.class_defaults)
            is_solid = self._solid_if.verdict(nested.properties | properties) if self._solid_if else None
            # A shape that was drawn by hand needs no property to count, but can opt out with one.
            if self._solid_if and (is_solid is False or (is_solid is None and resolved.tile_ref)):
                builder.report.left_out[f"object(s) {self._solid_if.reason}"] += 1
                continue
            channel = builder.channel(properties, layer_channel, resolved.classes)
            metadata = ColliderMetadata(channel, None, builder.one_way(nested.properties | properties))
            if entries := self._object_shapes(resolved, nested.offset, metadata, selected.named or bool(is_solid)):
                class_name = next(iter(resolved.classes), None)
                fields = {"name": shape.name, "class": class_name, "layer": layer.name, "layer_class": layer.class_}
                # Objects have had ids since Tiled 0.11.
                actor_id = builder.ids.new(f"object-{shape.id or f'{layer_number}.{number}'}")
                self._add_object(actor_id, entries, builder.data(fields, nested.properties | properties))

    def _object_shapes(
        self, resolved: ResolvedObject, offset: Pair, metadata: ColliderMetadata, takes_boxes: bool
    ) -> list[ShapeWithMetadata]:
        builder, report, (shape, tile_ref) = self._builder, self._builder.report, resolved
        frame = shifted(*offset) @ placement.object_frame(resolved, self._grid.projection)
        drawing = placement.drawing_of(shape)
        noun = "text object(s)" if shape.text else f"{drawing.kind}(s)"
        if tile_ref:
            corner, size = placement.tile_object_box(shape, tile_ref, self._grid.orientation)
            tile = frame @ corner @ placement.tile_in_box(tile_ref, size, self._grid.orientation)
            if shapes := placement.tile_shapes(tile_ref, tile, metadata, resolved.classes, self._loader, builder):
                report.taken["tile object(s) with collision shapes"] += 1
                return shapes
            drawing, frame = DrawnShape("rectangle", size), frame @ corner @ placement.tile_offset(tile_ref, size)
            noun = "tile object(s) without collision shapes"
        if (tile_ref or shape.text) and not takes_boxes:
            report.left_out[f"{noun} (--layer takes their boxes)"] += 1
            return []
        entries = collision_shapes(drawing, frame, builder)
        if entries:
            report.taken[noun] += 1
        else:
            report.left_out[f"{noun} without points"] += 1
        return [ShapeWithMetadata(placed, metadata) for placed in entries]

    def _add_object(self, actor_id: str, entries: list[ShapeWithMetadata], data: Any) -> None:
        """The actor stands where its first shape does, and turns with it if that is the only one."""
        (_, (x, y), rotation), _ = entries[0]
        alone, colliders = len(entries) == 1, []
        for number, (placed, metadata) in enumerate(entries, 1):
            collider = Collider(
                shape=placed.shape, channel=metadata.channel, data=metadata.data, one_way=metadata.one_way
            )
            if not alone:
                collider.name, collider.rotation = f"shape-{number}", placed.rotation or None
                collider.offset = round(placed.position[0] - x, 9), round(placed.position[1] - y, 9)
                self._builder.check_coordinates(placed.position)
            colliders.append(collider)
        self._builder.add(actor_id, (x, y), colliders, data, rotation if alone else 0)
