"""Loads a map's tilesets and object templates, and resolves its global tile ids (GIDs). Each file is read once."""

from bisect import bisect_right
from pathlib import Path
from typing import Any, NamedTuple

from hitpoint_server.maps.affine import Pair
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.files import Root, validated
from hitpoint_server.maps.tiled.documents import TILE_ID, MapObject, Template, Tile, Tileset
from hitpoint_server.maps.tiled.project import ClassDefaults
from hitpoint_server.maps.tiled.xml_form import parse_either_form

_SHAPE_FIELDS = {"ellipse", "capsule", "point", "polygon", "polyline", "text"}
_BUILT_INTO_TILED = (":/", "qrc:")


class LoadedTileset(NamedTuple):
    """A tileset, with its tiles by id and the file from which its own references start."""

    tileset: Tileset
    tiles: dict[int, Tile]
    path: Path
    class_defaults: ClassDefaults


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
        return self.properties_under(self.loaded.class_defaults.of(self.class_name, "tile"))

    def properties_under(self, class_defaults: dict[str, Any]) -> dict[str, Any]:
        """The tile's own properties, on top of these defaults, on top of its tileset's."""
        tileset = self.loaded.tileset
        of_tileset = self.loaded.class_defaults.of(tileset.class_, "tileset") | tileset.properties
        return of_tileset | class_defaults | self.tile.properties

    @property
    def class_name(self) -> str:
        return self.tile.class_ or self.tile.type


class GidTable:
    """Maps the global tile ids of one map or template to their tiles."""

    def __init__(self, tilesets: dict[int, LoadedTileset]) -> None:
        self._tilesets, self._first_gids = tilesets, sorted(tilesets)

    def defined_tiles(self) -> list[TileRef]:
        """The tiles that have a class, properties or shapes, whether or not the map uses them."""
        return [TileRef(loaded, tile, 0) for loaded in self._tilesets.values() for tile in loaded.tiles.values()]

    def resolve(self, gid: int) -> TileRef:
        first = self._first_gids[bisect_right(self._first_gids, gid & TILE_ID) - 1]
        loaded, tile_id = self._tilesets[first], (gid & TILE_ID) - first
        return TileRef(loaded, loaded.tiles.get(tile_id) or Tile(id=tile_id, properties={}), gid & ~TILE_ID)


class ResolvedObject(NamedTuple):
    """An object with its template filled in, and its tile if it has one."""

    object: MapObject
    tile_ref: TileRef | None

    @property
    def classes(self) -> list[str]:
        """Its own class, then its tile's, where they have one."""
        names = self.object.class_ or self.object.type, self.tile_ref.class_name if self.tile_ref else ""
        return [name for name in names if name]

    def properties(self, class_defaults: ClassDefaults) -> dict[str, Any]:
        """Its own, on top of its tile's, on top of its class's defaults."""
        defaults = class_defaults.of(self.object.class_ or self.object.type, "object")
        if tile_ref := self.tile_ref:
            defaults = tile_ref.properties_under(class_defaults.of(tile_ref.class_name, "tile") | defaults)
        return defaults | self.object.properties


class TilesetLoader:
    """Opens and caches the tilesets and templates that a map refers to."""

    def __init__(self, root: Root, class_defaults: ClassDefaults) -> None:
        self._root, self.class_defaults = root, class_defaults
        self._tilesets: dict[Path, LoadedTileset] = {}
        self._templates: dict[tuple[str, Path], ResolvedObject] = {}

    def gid_table(self, tilesets: list[Tileset], referrer: Path) -> GidTable:
        before_all = Tileset(firstgid=0, properties={})  # For a GID that no tileset has.
        return GidTable({tileset.firstgid: self._load(tileset, referrer) for tileset in (before_all, *tilesets)})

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
        no_tiles = self.gid_table([], path)
        return [self.resolve_object(shape, no_tiles, path) for shape in tile_ref.tile.objectgroup.objects]

    def _load(self, tileset: Tileset, referrer: Path) -> LoadedTileset:
        if not tileset.source or tileset.source.startswith(_BUILT_INTO_TILED):
            return LoadedTileset(tileset, {tile.id: tile for tile in tileset.tiles}, referrer, self.class_defaults)
        path = self._root.find(tileset.source, referrer, "tileset")
        if path not in self._tilesets:
            document = parse_either_form(self._root.read(path), path)
            if "layers" in document or not document.keys() & {"tilewidth", "tiles"}:
                raise map_error(f"{path.name}, which {referrer.name} refers to, isn't a tileset")
            external = validated(Tileset, document, path)
            tiles = {tile.id: tile for tile in external.tiles}
            self._tilesets[path] = LoadedTileset(external, tiles, path, self.class_defaults)
        return self._tilesets[path]

    def _template(self, reference: str, referrer: Path) -> ResolvedObject:
        if (reference, referrer) not in self._templates:
            path = self._root.find(reference, referrer, "template")
            template = validated(Template, parse_either_form(self._root.read(path), path), path)
            gid_table = self.gid_table([template.tileset] if template.tileset else [], path)
            tile_ref = gid_table.resolve(template.object.gid) if template.object.gid else None
            self._templates[reference, referrer] = ResolvedObject(template.object, tile_ref)
        return self._templates[reference, referrer]
