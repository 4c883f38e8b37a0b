"""Walks a Tiled map's layers, and makes an actor of each tile layer and each object."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hitpoint_protocol.actors import Collider
from hitpoint_server.maps.affine import Pair, shifted
from hitpoint_server.maps.assembly import Assembly
from hitpoint_server.maps.cells import MOST_CELLS, indexes_by_value
from hitpoint_server.maps.choice import Choice, Pick, Request
from hitpoint_server.maps.figures import Figure, parts_of
from hitpoint_server.maps.files import Root, validated
from hitpoint_server.maps.labels import Label
from hitpoint_server.maps.refusals import refusal
from hitpoint_server.maps.tiled import placement
from hitpoint_server.maps.tiled.cell_colliders import CellColliders
from hitpoint_server.maps.tiled.documents import Layer, Map
from hitpoint_server.maps.tiled.grids import grid_of
from hitpoint_server.maps.tiled.layer_data import chunks_of, read_cells
from hitpoint_server.maps.tiled.library import Drawn, Library
from hitpoint_server.maps.tiled.placement import Labelled

_MOST_CELLS_IN_ALL = 4 * MOST_CELLS


class _Nested(NamedTuple):
    """A layer, with what it takes from the groups around it."""

    layer: Layer
    path: tuple[str, ...]
    offset: Pair
    hidden: bool
    properties: dict[str, Any]

    def names(self) -> list[str]:
        depths = range(len(self.path), 0, -1)
        return [name for depth in depths for name in ("/".join(self.path[:depth]), self.path[depth - 1])]


def add_tiled_map(document: dict[str, Any], path: Path, root: Root, request: Request, assembly: Assembly) -> None:
    if "layers" not in document:
        raise refusal(f"{path.name} has no layers; if it is a tileset or a template, import a map that uses it")
    tiled_map = validated(Map, document, path)
    # The map's other properties, such as its music, would only crowd every actor's data.
    inherited = {name: value for name, value in tiled_map.properties.items() if name.lower() == "channel"}
    layers = list(_flattened(tiled_map.layers, _Nested(Layer(properties={}), (), (0.0, 0.0), False, inherited)))
    choice = Choice(request, (name for nested in layers for name in reversed(nested.names())))
    reader = _Reader(tiled_map, path, root, assembly)
    # Ids go to all layers first, so that none depends on which were named.
    ids = [assembly.ids.new(".".join(nested.path)) if nested.layer.type == "tilelayer" else "" for nested in layers]
    for number, (nested, actor_id) in enumerate(zip(layers, ids, strict=True), 1):
        names = nested.names()
        pick = choice.either(names)
        assembly.begin(names[0], f"Layer {number} of {len(layers)}", wanted=bool(pick), hidden=nested.hidden)
        if pick is None:
            continue
        if nested.layer.type == "tilelayer":
            reader.add_cells(nested, actor_id, choice.shapes(names), choice.solid(names))
        elif nested.layer.type == "objectgroup":
            reader.add_objects(nested, number, pick)
        else:
            assembly.report.left_out["image(s)" if nested.layer.type == "imagelayer" else "unknown layer(s)"] += 1


def _flattened(layers: list[Layer], group: _Nested) -> Iterator[_Nested]:
    _, path, (x, y), hidden, properties = group
    for layer in layers:
        offset = x + layer.offsetx, y + layer.offsety
        nested = _Nested(layer, (*path, layer.name), offset, hidden or not layer.visible, properties | layer.properties)
        if layer.type == "group":
            yield from _flattened(layer.layers, nested)
        else:
            yield nested


class _Reader:
    def __init__(self, tiled_map: Map, path: Path, root: Root, assembly: Assembly) -> None:
        self._map, self._path, self._assembly = tiled_map, path, assembly
        self._grid, self._library = grid_of(tiled_map), Library(root)
        self._palette = self._library.palette(tiled_map.tilesets, path)
        self._cells_read = 0

    def add_cells(self, nested: _Nested, actor_id: str, shapes: Pick | None, solid: Pick | None) -> None:
        assembly, report, layer = self._assembly, self._assembly.report, nested.layer
        chunks = chunks_of(layer, self._map)
        cells, gids = read_cells(layer, chunks)
        self._cells_read += sum(chunk.width * chunk.height for chunk in chunks)
        if self._cells_read > _MOST_CELLS_IN_ALL:
            raise assembly.too_much(f"brings the map past {_MOST_CELLS_IN_ALL:,} cells; take fewer layers")
        colliders = CellColliders(self._grid, cells, assembly)
        shapes_channel, solid_channel = (
            pick and assembly.layer_channel(pick, nested.properties) for pick in (shapes, solid)
        )
        for gid, which in indexes_by_value(gids):
            stamp = self._palette.stamp(gid)
            if solid_channel:
                data = assembly.data({"class": stamp.class_name}, stamp.properties)
                colliders.fill(which, Label(assembly.channel(stamp.properties, solid_channel), data))
                report.taken["solid cell(s)"] += len(which)
            if shapes_channel:
                frame = placement.tile_in_cell(stamp, self._grid)
                channel = assembly.channel(stamp.properties, shapes_channel)
                if parts := placement.tile_parts(stamp, frame, channel, self._library, assembly):
                    colliders.stamp(which, parts)
                    report.taken["cell(s) with collision shapes"] += len(which)
                elif not solid:
                    report.left_out["cell(s) without collision shapes (--solid takes them)"] += len(which)
        data = assembly.data({"layer": layer.name, "class": layer.class_}, nested.properties)
        assembly.add(actor_id, nested.offset, colliders.colliders(), data)

    def add_objects(self, nested: _Nested, layer_number: int, pick: Pick) -> None:
        assembly, layer = self._assembly, nested.layer
        layer_channel = assembly.layer_channel(pick, nested.properties)
        for number, instance in enumerate(layer.objects, 1):
            drawn = self._library.drawn(instance, self._palette, self._path)
            shape, stamp = drawn
            properties = (stamp.properties if stamp else {}) | shape.properties
            parts = self._parts(drawn, nested.offset, assembly.channel(properties, layer_channel), pick)
            if parts:
                class_name = shape.class_ or shape.type or (stamp and stamp.class_name)
                fields = {"name": shape.name, "class": class_name, "layer": layer.name, "layer_class": layer.class_}
                # Objects have had ids since Tiled 0.11.
                actor_id = assembly.ids.new(f"object-{shape.id or f'{layer_number}.{number}'}")
                self._add_object(actor_id, parts, assembly.data(fields, nested.properties | properties))

    def _parts(self, drawn: Drawn, offset: Pair, channel: str, pick: Pick) -> list[Labelled]:
        assembly, report, (shape, stamp) = self._assembly, self._assembly.report, drawn
        frame = shifted(*offset) @ placement.object_frame(drawn, self._grid.projection)
        figure = placement.figure_of(shape)
        noun = "text object(s)" if shape.text else f"{figure.kind}(s)"
        if stamp:
            corner, size = placement.tile_object_box(shape, stamp, self._grid.orientation)
            tile = frame @ corner @ placement.tile_in_box(stamp, size, self._grid.orientation)
            if shapes := placement.tile_parts(stamp, tile, channel, self._library, assembly):
                report.taken["tile object(s) with collision shapes"] += 1
                return shapes
            figure, frame = Figure("rectangle", size), frame @ corner @ placement.tile_offset(stamp, size)
            noun = "tile object(s) without collision shapes"
        if (stamp or shape.text) and not pick.named:
            report.left_out[f"{noun} (--layer takes their boxes)"] += 1
            return []
        parts = parts_of(figure, frame, assembly)
        if parts:
            report.taken[noun] += 1
        else:
            report.left_out[f"{noun} without points"] += 1
        return [Labelled(part, Label(channel)) for part in parts]

    def _add_object(self, actor_id: str, parts: list[Labelled], data: Any) -> None:
        """The actor stands where its first shape does, and turns with it if that is the only one."""
        (_, (x, y), rotation), _ = parts[0]
        alone, colliders = len(parts) == 1, []
        for number, (part, label) in enumerate(parts, 1):
            collider = Collider(shape=part.shape, channel=label.channel, data=label.data)
            if not alone:
                collider.name, collider.rotation = f"shape-{number}", part.rotation or None
                collider.offset = round(part.position[0] - x, 9), round(part.position[1] - y, 9)
                self._assembly.check_reach(part.position)
            colliders.append(collider)
        self._assembly.add(actor_id, (x, y), colliders, data, rotation if alone else 0)
