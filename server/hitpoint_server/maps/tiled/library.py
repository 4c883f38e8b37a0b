"""The tilesets and templates that a map draws on. Each file is read once."""

from bisect import bisect_right
from pathlib import Path
from typing import Any, NamedTuple

from hitpoint_server.maps.affine import Pair
from hitpoint_server.maps.files import Root, validated
from hitpoint_server.maps.refusals import refusal
from hitpoint_server.maps.tiled.documents import TILE_ID, MapObject, Template, Tile, Tileset
from hitpoint_server.maps.tiled.xml_form import parse_either_form

_SHAPE_FIELDS = {"ellipse", "capsule", "point", "polygon", "polyline", "text"}
_BUILT_INTO_TILED = (":/", "qrc:")


class Sheet(NamedTuple):
    """A tileset, with its tiles by id and the file from which its own references start."""

    tileset: Tileset
    tiles: dict[int, Tile]
    path: Path


class Stamp(NamedTuple):
    """A tile as a cell or an object uses it."""

    sheet: Sheet
    tile: Tile
    flips: int

    @property
    def size(self) -> Pair:
        tile, tileset = self.tile, self.sheet.tileset
        return tile.width or tile.imagewidth or tileset.tilewidth, tile.height or tile.imageheight or tileset.tileheight

    @property
    def properties(self) -> dict[str, Any]:
        return self.sheet.tileset.properties | self.tile.properties

    @property
    def class_name(self) -> str:
        return self.tile.class_ or self.tile.type


class Palette:
    """What global tile ids mean in one map or template."""

    def __init__(self, sheets: dict[int, Sheet], path: Path) -> None:
        self._sheets = {0: Sheet(Tileset(properties={}), {}, path)} | sheets
        self._first_gids = sorted(self._sheets)

    def stamp(self, gid: int) -> Stamp:
        first = self._first_gids[bisect_right(self._first_gids, gid & TILE_ID) - 1]
        sheet, tile_id = self._sheets[first], (gid & TILE_ID) - first
        return Stamp(sheet, sheet.tiles.get(tile_id) or Tile(id=tile_id, properties={}), gid & ~TILE_ID)


class Drawn(NamedTuple):
    """An object with its template filled in, and its tile if it has one."""

    object: MapObject
    stamp: Stamp | None


class Library:
    def __init__(self, root: Root) -> None:
        self._root = root
        self._sheets: dict[Path, Sheet] = {}
        self._templates: dict[tuple[str, Path], Drawn] = {}

    def palette(self, tilesets: list[Tileset], referrer: Path) -> Palette:
        return Palette({tileset.firstgid: self._sheet(tileset, referrer) for tileset in tilesets}, referrer)

    def drawn(self, instance: MapObject, palette: Palette, referrer: Path) -> Drawn:
        stamp = palette.stamp(instance.gid) if instance.gid else None
        if not instance.template:
            return Drawn(instance, stamp)
        template, template_stamp = self._template(instance.template, referrer)
        own = {name: value for name, value in instance if value}
        if own.keys() & _SHAPE_FIELDS:
            own |= {name: getattr(instance, name) for name in _SHAPE_FIELDS}
        if "rotation" in instance.model_fields_set:
            own["rotation"] = instance.rotation
        own |= {"id": instance.id, "x": instance.x, "y": instance.y}
        own["class_"] = instance.class_ or instance.type or template.class_
        own["properties"] = template.properties | instance.properties
        return Drawn(template.model_copy(update=own), stamp or template_stamp)

    def shapes_of(self, stamp: Stamp) -> list[Drawn]:
        """The collision shapes of a tile."""
        if stamp.tile.objectgroup is None:
            return []
        path = stamp.sheet.path
        return [self.drawn(shape, Palette({}, path), path) for shape in stamp.tile.objectgroup.objects]

    def _sheet(self, tileset: Tileset, referrer: Path) -> Sheet:
        if not tileset.source or tileset.source.startswith(_BUILT_INTO_TILED):
            return Sheet(tileset, {tile.id: tile for tile in tileset.tiles}, referrer)
        path = self._root.find(tileset.source, referrer, "tileset")
        if path not in self._sheets:
            document = parse_either_form(path.read_bytes(), path)
            if "layers" in document or not document.keys() & {"tilewidth", "tiles"}:
                raise refusal(f"{path.name}, which {referrer.name} refers to, isn't a tileset")
            external = validated(Tileset, document, path)
            self._sheets[path] = Sheet(external, {tile.id: tile for tile in external.tiles}, path)
        return self._sheets[path]

    def _template(self, reference: str, referrer: Path) -> Drawn:
        if (reference, referrer) not in self._templates:
            path = self._root.find(reference, referrer, "template")
            template = validated(Template, parse_either_form(path.read_bytes(), path), path)
            palette = self.palette([template.tileset] if template.tileset else [], path)
            stamp = palette.stamp(template.object.gid) if template.object.gid else None
            self._templates[reference, referrer] = Drawn(template.object, stamp)
        return self._templates[reference, referrer]
