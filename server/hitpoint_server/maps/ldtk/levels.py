"""Makes an actor of each grid layer of each level, and of each entity."""

from pathlib import Path
from typing import Any

import numpy as np

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.affine import Pair, shifted
from hitpoint_server.maps.assembly import Assembly
from hitpoint_server.maps.cells import Cells, Integers, indexes_by_value, occupied, tiles_colliders
from hitpoint_server.maps.choice import Choice, Pick, Request
from hitpoint_server.maps.figures import Figure, parts_of
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.labels import Label
from hitpoint_server.maps.ldtk.documents import Entity, FieldInstance, Layer, Level, PlacedTiles, Project
from hitpoint_server.maps.ldtk.worlds import Site, chosen_sites
from hitpoint_server.maps.refusals import refusal


def add_ldtk_project(document: dict[str, Any], path: Path, root: Root, request: Request, assembly: Assembly) -> None:
    is_one_level = "layerInstances" in document
    project = validated(Project, {"levels": [document]} if is_one_level else document, path)
    wanted = project.levels[0].identifier if is_one_level and request.map_level is None else request.map_level
    sites = [_with_layers(site, path, root) for site in chosen_sites(project, wanted, assembly.summary.notes)]
    choice = Choice(request, (layer.identifier for site in sites for layer in site.level.layer_instances or ()))
    reader = _Reader(project, path, request, assembly)
    for number, site in enumerate(sites, 1):
        for layer in site.level.layer_instances or ():
            pick = choice.either([layer.identifier])
            step = f"Level {number} of {len(sites)}"
            assembly.begin(layer.identifier, step, wanted=bool(pick), hidden=not layer.visible)
            if pick is None:
                continue
            if layer.type == "Entities":
                reader.add_entities(site, layer, pick)
            elif layer.type == "IntGrid":
                reader.add_int_grid(site, layer, pick)
            elif choice.solid([layer.identifier]):
                reader.add_tiles(site, layer, pick)
            else:
                assembly.report.left_out["tile(s) (--solid takes them)"] += len(
                    layer.grid_tiles + layer.auto_layer_tiles
                )


def _with_layers(site: Site, project_file: Path, root: Root) -> Site:
    if site.level.layer_instances is not None or not site.level.external_rel_path:
        return site
    path = root.find(site.level.external_rel_path, project_file, "level file")
    return site._replace(level=validated(Level, parse_json(path.read_bytes(), path), path))


class _Reader:
    def __init__(self, project: Project, path: Path, request: Request, assembly: Assembly) -> None:
        self._path, self._values, self._assembly = path, request.values, assembly
        self._entities = {definition.uid: definition for definition in project.defs.entities}
        self._value_names = {
            (layer.uid, each.value or number): each.identifier
            for layer in project.defs.layers
            for number, each in enumerate(layer.int_grid_values, 1)
        }

    def add_int_grid(self, site: Site, layer: Layer, pick: Pick) -> None:
        """One collider for each value, so that a hit tells a ladder from a wall."""
        assembly, colliders = self._assembly, []
        cells, values = _int_grid(site, layer)
        for value, which in indexes_by_value(values):
            name = self._value_names.get((layer.layer_def_uid or 0, value))
            noun = f"cell(s) of value {value}" + (f" ({name})" if name else "")
            if self._values is not None and value not in self._values:
                assembly.report.left_out[noun] += len(which)
                continue
            assembly.report.taken[noun] += len(which)
            label = Label(pick.channel or "Default", assembly.data({"value": value, "name": name}, {}))
            colliders += tiles_colliders(f"value-{value}", label, cells.at(which), (layer.grid_size,) * 2, assembly)
        self._add_layer(site, layer, colliders)

    def add_tiles(self, site: Site, layer: Layer, pick: Pick) -> None:
        if tiles := validated(PlacedTiles, {"tiles": layer.grid_tiles + layer.auto_layer_tiles}, self._path).tiles:
            corners = np.array([tile.px for tile in tiles])
            self._assembly.check_reach(corners)
            # A rule can nudge its tile off the grid. The tile counts for the cell that holds most of it.
            places = np.unique(np.floor(corners / layer.grid_size + 0.5).astype(np.int64), axis=0)
            self._assembly.report.taken["solid cell(s)"] += len(places)
            label, size = Label(pick.channel or "Default"), (layer.grid_size, layer.grid_size)
            self._add_layer(site, layer, tiles_colliders("cells", label, Cells(*places.T), size, self._assembly))

    def add_entities(self, site: Site, layer: Layer, pick: Pick) -> None:
        assembly = self._assembly
        if not pick.named:
            assembly.report.left_out["entity instance(s) (--layer takes their boxes)"] += len(layer.entity_instances)
            return
        for number, entity in enumerate(layer.entity_instances, 1):
            (width, height), (pivot_x, pivot_y) = self._size_and_pivot(entity)
            corner = shifted(entity.px[0] - pivot_x * width, entity.px[1] - pivot_y * height)
            [part] = parts_of(Figure("rectangle", (width, height)), shifted(*_origin(site, layer)) @ corner, assembly)
            properties = _properties(entity.field_instances)
            collider = Collider(shape=part.shape, channel=assembly.channel(properties, pick.channel or "Default"))
            data = assembly.data({"class": entity.identifier, "tags": entity.tags, **_where(site, layer)}, properties)
            # Entities have had ids since LDtk 1.0.
            actor_id = assembly.ids.new(entity.iid or f"{_layer_id(site, layer)}.{number}")
            assembly.add(actor_id, part.position, [collider], data)
            assembly.report.taken["entity instance(s)"] += 1

    def _size_and_pivot(self, entity: Entity) -> tuple[Pair, Pair]:
        if entity.width is not None and entity.height is not None and entity.pivot:
            return (entity.width, entity.height), entity.pivot
        if entity.def_uid not in self._entities:
            raise refusal(f"the entity {quoted(entity.identifier)} has no size, and no definition in {self._path.name}")
        definition = self._entities[entity.def_uid]
        size = entity.width or definition.width, entity.height or definition.height
        return size, entity.pivot or (definition.pivot_x, definition.pivot_y)

    def _add_layer(self, site: Site, layer: Layer, colliders: list[Collider]) -> None:
        data = self._assembly.data(_where(site, layer), _properties(site.level.field_instances))
        self._assembly.add(self._assembly.ids.new(_layer_id(site, layer)), _origin(site, layer), colliders, data)


def _int_grid(site: Site, layer: Layer) -> tuple[Cells, Integers]:
    count, named = layer.columns * layer.rows, f"layer {quoted(layer.identifier)} of {quoted(site.name)}"
    if layer.int_grid_csv:
        if len(layer.int_grid_csv) != count:
            raise refusal(f"{named} has {len(layer.int_grid_csv):,} cells; {layer.columns} x {layer.rows} is {count:,}")
        return occupied(np.array(layer.int_grid_csv, np.int64), layer.columns)
    listed = [(cell.coord_id, cell.v + 1) for cell in layer.int_grid or () if cell.v >= 0]
    places, values = np.array(listed, np.int64).reshape(-1, 2).T
    if (places >= count).any():
        raise refusal(f"{named} has a cell outside its {layer.columns} x {layer.rows} grid")
    rows, columns = np.divmod(places, max(layer.columns, 1))
    return Cells(columns, rows), values


def _origin(site: Site, layer: Layer) -> Pair:
    x = layer.px_offset_x if layer.total_offset_x is None else layer.total_offset_x
    y = layer.px_offset_y if layer.total_offset_y is None else layer.total_offset_y
    return site.origin[0] + x, site.origin[1] + y


def _layer_id(site: Site, layer: Layer) -> str:
    return ".".join(filter(None, (site.world, site.level.identifier, layer.identifier)))


def _where(site: Site, layer: Layer) -> dict[str, str]:
    return {"layer": layer.identifier, "level": site.level.identifier, "world": site.world}


def _properties(fields: list[FieldInstance]) -> dict[str, Any]:
    return {field.identifier: field.value for field in fields}
