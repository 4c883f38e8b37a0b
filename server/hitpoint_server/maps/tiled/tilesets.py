"""Loads a map's tilesets and object templates, and resolves its global tile ids (GIDs). Each file is read once."""

from bisect import bisect_right
from pathlib import Path
from typing import Any, NamedTuple

from hitpoint_server.maps.affine import Pair
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.files import Root, validated
from hitpoint_server.maps.tiled.documents import TILE_ID, MapObject, Template, Tile, Tileset
from hitpoint_server.maps.tiled.xml_form import parse_either_form

_SHAPE_FIELDS = {"ellipse", "capsule", "point", "polygon", "polyline", "text"}
_BUILT_INTO_TILED = (":/", "qrc:")


class LoadedTileset(NamedTuple):
    """A tileset, with its tiles by id and the file from which its own references start."""

    tileset: Tileset
    tiles: dict[int, Tile]
    path: Path


class TileRef(NamedTuple):
    """A tile as a cell or an object refers to it: its tileset, its definition and its flip bits."""

    loaded: LoadedTileset
    tile: Tile
    flips: int

    @property
    def size(self) -> Pair:
        tile, tileset = self.tile, self.loaded.tileset
        return tile.width or tile.imagewidth or tileset.tilewidth, tile.height or tile.imageheight or tileset.tileheight

    @property
    def properties(self) -> dict[str, Any]:
        return self.loaded.tileset.properties | self.tile.properties

    @property
    def class_name(self) -> str:
        return self.tile.class_ or self.tile.type


class GidTable:
    """Maps the global tile ids of one map or template to their tiles."""

    def __init__(self, tilesets: dict[int, LoadedTileset], path: Path) -> None:
        self._tilesets = {0: LoadedTileset(Tileset(properties={}), {}, path)} | tilesets
        self._first_gids = sorted(self._tilesets)

    def resolve(self, gid: int) -> TileRef:
        first = self._first_gids[bisect_right(self._first_gids, gid & TILE_ID) - 1]
        loaded, tile_id = self._tilesets[first], (gid & TILE_ID) - first
        return TileRef(loaded, loaded.tiles.get(tile_id) or Tile(id=tile_id, properties={}), gid & ~TILE_ID)


class ResolvedObject(NamedTuple):
    """An object with its template filled in, and its tile if it has one."""

    object: MapObject
    tile_ref: TileRef | None


class TilesetLoader:
    """Opens and caches the tilesets and templates that a map refers to."""

    def __init__(self, root: Root) -> None:
        self._root = root
        self._tilesets: dict[Path, LoadedTileset] = {}
        self._templates: dict[tuple[str, Path], ResolvedObject] = {}

    def gid_table(self, tilesets: list[Tileset], referrer: Path) -> GidTable:
        return GidTable({tileset.firstgid: self._load(tileset, referrer) for tileset in tilesets}, referrer)

    def resolve_object(self, instance: MapObject, gid_table: GidTable, referrer: Path) -> ResolvedObject:
        tile_ref = gid_table.resolve(instance.gid) if instance.gid else None
        if not instance.template:
            return ResolvedObject(instance, tile_ref)
        template, template_tile = self._template(instance.template, referrer)
        own = {name: value for name, value in instance if value}
        if own.keys() & _SHAPE_FIELDS:
            own |= {name: getattr(instance, name) for name in _SHAPE_FIELDS}
        if "rotation" in instance.model_fields_set:
            own["rotation"] = instance.rotation
        own |= {"id": instance.id, "x": instance.x, "y": instance.y}
        own["class_"] = instance.class_ or instance.type or template.class_
        own["properties"] = template.properties | instance.properties
        return ResolvedObject(template.model_copy(update=own), tile_ref or template_tile)

    def shapes_of(self, tile_ref: TileRef) -> list[ResolvedObject]:
        """The collision shapes of a tile."""
        if tile_ref.tile.objectgroup is None:
            return []
        path = tile_ref.loaded.path
        return [self.resolve_object(shape, GidTable({}, path), path) for shape in tile_ref.tile.objectgroup.objects]

    def _load(self, tileset: Tileset, referrer: Path) -> LoadedTileset:
        if not tileset.source or tileset.source.startswith(_BUILT_INTO_TILED):
            return LoadedTileset(tileset, {tile.id: tile for tile in tileset.tiles}, referrer)
        path = self._root.find(tileset.source, referrer, "tileset")
        if path not in self._tilesets:
            document = parse_either_form(path.read_bytes(), path)
            if "layers" in document or not document.keys() & {"tilewidth", "tiles"}:
                raise map_error(f"{path.name}, which {referrer.name} refers to, isn't a tileset")
            external = validated(Tileset, document, path)
            self._tilesets[path] = LoadedTileset(external, {tile.id: tile for tile in external.tiles}, path)
        return self._tilesets[path]

    def _template(self, reference: str, referrer: Path) -> ResolvedObject:
        if (reference, referrer) not in self._templates:
            path = self._root.find(reference, referrer, "template")
            template = validated(Template, parse_either_form(path.read_bytes(), path), path)
            gid_table = self.gid_table([template.tileset] if template.tileset else [], path)
            tile_ref = gid_table.resolve(template.object.gid) if template.object.gid else None
            self._templates[reference, referrer] = ResolvedObject(template.object, tile_ref)
        return self._templates[reference, referrer]
