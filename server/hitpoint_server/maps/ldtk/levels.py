"""Makes an actor of each grid layer of each level, and of each entity."""

from pathlib import Path
from typing import Any

import numpy as np

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.affine import Pair, shifted
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.cells import MOST_GRIDS, Cells, Integers, indexes_by_value, occupied, tiles_colliders
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.ldtk.documents import Entity, FieldInstance, Layer, Level, PlacedTiles, Project
from hitpoint_server.maps.ldtk.worlds import PlacedLevel, selected_levels
from hitpoint_server.maps.metadata import ColliderMetadata, UniqueIds
from hitpoint_server.maps.one_way import Direction
from hitpoint_server.maps.options import ImportOptions
from hitpoint_server.maps.selection import Selected, Selection
from hitpoint_server.maps.shapes2d import DrawnShape, collision_shapes


def add_ldtk_project(
    document: dict[str, Any], path: Path, root: Root, options: ImportOptions, builder: LevelBuilder
) -> None:
    is_one_level = "layerInstances" in document
    project = validated(Project, {"levels": [document]} if is_one_level else document, path)
    wanted = project.levels[0].identifier if is_one_level and options.map_level is None else options.map_level
    levels = [_with_layers(placed, path, root) for placed in selected_levels(project, wanted, builder.summary.notes)]
    selection = Selection(
        options, (layer.identifier for placed in levels for layer in placed.level.layer_instances or ())
    )
    reader = _Reader(project, path, options, builder)
    if unsaved := [placed.name for placed in levels if placed.level.layer_instances is None]:
        builder.summary.notes.append(f"left out the levels {listed(unsaved)}, whose layers aren't in the project")
    for number, placed in enumerate(levels, 1):
        for layer in placed.level.layer_instances or ():
            selected = selection.either([layer.identifier])
            step = f"Level {number} of {len(levels)}"
            builder.begin(layer.identifier, step, wanted=bool(selected), hidden=not layer.visible)
            if selected is None:
                continue
            if layer.type == "Entities":
                reader.add_entities(placed, layer, selected)
            elif layer.type == "IntGrid":
                reader.add_int_grid(placed, layer, selected)
            elif selection.solid([layer.identifier]):
                reader.add_tiles(placed, layer, selected)
            else:
                builder.report.left_out["tile(s) (--solid takes them)"] += len(
                    layer.grid_tiles + layer.auto_layer_tiles
                )


def _with_layers(placed: PlacedLevel, project_file: Path, root: Root) -> PlacedLevel:
    if placed.level.layer_instances is not None or not placed.level.external_rel_path:
        return placed
    path = root.find(placed.level.external_rel_path, project_file, "level file")
    return placed._replace(level=validated(Level, parse_json(root.read(path), path), path))


class _Reader:
    def __init__(self, project: Project, path: Path, options: ImportOptions, builder: LevelBuilder) -> None:
        self._path, self._values, self._builder = path, options.values, builder
        self._entities = {definition.uid: definition for definition in project.defs.entities}
        self._enum_tags = {tileset.uid: tileset.enum_tags for tileset in project.defs.tilesets}
        self._value_names: dict[tuple[int, int], tuple[str, str]] = {}
        """The name of each layer's IntGrid value, and the name of its group."""
        for layer in project.defs.layers:
            groups = {group.uid: group.identifier for group in layer.int_grid_values_groups}
            for number, each in enumerate(layer.int_grid_values, 1):
                value, names = each.value or number, (each.identifier or "", groups.get(each.group_uid or 0) or "")
                self._value_names[layer.uid, value] = names
                builder.channel_rules.declare([str(value), *names])
        builder.channel_rules.declare(name for each in project.defs.entities for name in (each.identifier, *each.tags))
        builder.channel_rules.declare(tag.enum_value_id for tags in self._enum_tags.values() for tag in tags)

    def add_int_grid(self, placed: PlacedLevel, layer: Layer, selected: Selected) -> None:
        """One collider for each value, so that a hit tells a ladder from a wall."""
        builder, colliders = self._builder, []
        cells, values = _int_grid(placed, layer)
        cells, by_value = cells._replace(numbers=values), list(indexes_by_value(values))
        cell_size, size = (layer.grid_size,) * 2, (layer.columns, layer.rows) if len(by_value) <= MOST_GRIDS else None
        for value, which in by_value:
            name, group = self._value_names.get((layer.layer_def_uid or 0, value), ("", ""))
            noun = f"cell(s) of value {value}" + (f" ({name})" if name else "")
            if self._values is not None and value not in self._values:
                builder.report.left_out[noun] += len(which)
                continue
            builder.report.taken[noun] += len(which)
            channel = builder.layer_channel(selected, {}, [str(value), name, group])
            metadata = ColliderMetadata(
                channel, builder.data({"value": value, "name": name}, {}), builder.one_way({name: True, group: True})
            )
            colliders += tiles_colliders(f"value-{value}", metadata, cells.at(which), cell_size, builder, size)
        self._add_layer(placed, layer, colliders)

    def add_tiles(self, placed: PlacedLevel, layer: Layer, selected: Selected) -> None:
        """One collider for each channel that `--channel` gives the tiles' enum tags, and one for the rest."""
        builder, size = self._builder, (layer.grid_size, layer.grid_size)
        tiles = validated(PlacedTiles, {"tiles": layer.grid_tiles + layer.auto_layer_tiles}, self._path).tiles
        tags = self._enum_tags.get(layer.tileset_uid or -1, [])
        kinds = {}
        for tile_id in {tile.tile_id for tile in tiles}:
            own = [tag.enum_value_id for tag in tags if tile_id in tag.tile_ids]
            kinds[tile_id] = builder.channel_rules.find(own), builder.one_way(dict.fromkeys(own, True))
        corners_by_kind: dict[tuple[str | None, Direction | None], list[Pair]] = {}
        for tile in tiles:
            corners_by_kind.setdefault(kinds[tile.tile_id], []).append(tile.px)
        colliders, names = [], UniqueIds()
        whole = (layer.columns, layer.rows) if len(corners_by_kind) <= MOST_GRIDS else None
        for (channel, one_way), corners in corners_by_kind.items():
            builder.check_coordinates(corners)
            # A rule can nudge its tile off the grid. The tile counts for the cell that holds most of it.
            places = np.unique(np.floor(np.divide(corners, size) + 0.5).astype(np.int64), axis=0)
            builder.report.taken["solid cell(s)"] += len(places)
            metadata = ColliderMetadata(channel or selected.channel or "Default", None, one_way)
            colliders += tiles_colliders(
                names.new(channel or "cells"), metadata, Cells(*places.T), size, builder, whole
            )
        if colliders:
            self._add_layer(placed, layer, colliders)

    def add_entities(self, placed: PlacedLevel, layer: Layer, selected: Selected) -> None:
        builder = self._builder
        if not selected.named:
            builder.report.left_out["entity instance(s) (--layer takes their boxes)"] += len(layer.entity_instances)
            return
        for number, entity in enumerate(layer.entity_instances, 1):
            (width, height), (pivot_x, pivot_y) = self._size_and_pivot(entity)
            corner = shifted(entity.px[0] - pivot_x * width, entity.px[1] - pivot_y * height)
            [box] = collision_shapes(
                DrawnShape("rectangle", (width, height)), shifted(*_origin(placed, layer)) @ corner, builder
            )
            properties = _properties(entity.field_instances)
            channel = builder.channel(properties, selected.channel or "Default", [entity.identifier, *entity.tags])
            collider = Collider(
                shape=box.shape, channel=channel, one_way=builder.one_way(dict.fromkeys(entity.tags, True) | properties)
            )
            data = builder.data({"class": entity.identifier, "tags": entity.tags, **_where(placed, layer)}, properties)
            # Entities have had ids since LDtk 1.0.
            actor_id = builder.ids.new(entity.iid or f"{_layer_id(placed, layer)}.{number}")
            builder.add(actor_id, box.position, [collider], data)
            builder.report.taken["entity instance(s)"] += 1

    def _size_and_pivot(self, entity: Entity) -> tuple[Pair, Pair]:
        if entity.width is not None and entity.height is not None and entity.pivot:
            return (entity.width, entity.height), entity.pivot
        if entity.def_uid not in self._entities:
            raise map_error(
                f"the entity {quoted(entity.identifier)} has no size, and no definition in {self._path.name}"
            )
        definition = self._entities[entity.def_uid]
        size = entity.width or definition.width, entity.height or definition.height
        return size, entity.pivot or (definition.pivot_x, definition.pivot_y)

    def _add_layer(self, placed: PlacedLevel, layer: Layer, colliders: list[Collider]) -> None:
        data = self._builder.data(_where(placed, layer), _properties(placed.level.field_instances))
        self._builder.add(self._builder.ids.new(_layer_id(placed, layer)), _origin(placed, layer), colliders, data)


def _int_grid(placed: PlacedLevel, layer: Layer) -> tuple[Cells, Integers]:
    count, named = layer.columns * layer.rows, f"layer {quoted(layer.identifier)} of {quoted(placed.name)}"
    if layer.int_grid_csv:
        if len(layer.int_grid_csv) != count:
            raise map_error(
                f"{named} has {len(layer.int_grid_csv):,} cells; {layer.columns} x {layer.rows} is {count:,}"
            )
        return occupied(np.array(layer.int_grid_csv, np.int64), layer.columns)
    listed = [(cell.coord_id, cell.v + 1) for cell in layer.int_grid or () if cell.v >= 0]
    places, values = np.array(listed, np.int64).reshape(-1, 2).T
    if (places >= count).any():
        raise map_error(f"{named} has a cell outside its {layer.columns} x {layer.rows} grid")
    rows, columns = np.divmod(places, max(layer.columns, 1))
    return Cells(columns, rows), values


def _origin(placed: PlacedLevel, layer: Layer) -> Pair:
    x = layer.px_offset_x if layer.total_offset_x is None else layer.total_offset_x
    y = layer.px_offset_y if layer.total_offset_y is None else layer.total_offset_y
    return placed.origin[0] + x, placed.origin[1] + y


def _layer_id(placed: PlacedLevel, layer: Layer) -> str:
    return ".".join(filter(None, (placed.world, placed.level.identifier, layer.identifier)))


def _where(placed: PlacedLevel, layer: Layer) -> dict[str, str]:
    return {"layer": layer.identifier, "level": placed.level.identifier, "world": placed.world}


def _properties(fields: list[FieldInstance]) -> dict[str, Any]:
    return {field.identifier: field.value for field in fields}
