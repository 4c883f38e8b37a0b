"""Restates Tiled's XML as its JSON, so that one reader serves both. Numbers stay text until they are validated."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.files import parse_json, parse_xml

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_BEFORE_THE_FIRST_CHARACTER = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


def parse_either_form(content: bytes, path: Path) -> dict[str, Any]:
    """Goes by the content, as Tiled does: a tileset may be saved in either form under any name."""
    if not content[:1024].lstrip(_BEFORE_THE_FIRST_CHARACTER).startswith(b"<"):
        return parse_json(content, path)
    top = parse_xml(content, path)
    if top.tag == "map":
        return _described(top) | {"tilesets": list(map(_tileset, top.iterfind("tileset"))), "layers": _layers(top)}
    if top.tag == "tileset":
        return _tileset(top)
    if top.tag == "template":
        readers = {"tileset": _tileset, "object": _object}
        return {child.tag: readers[child.tag](child) for child in top if child.tag in readers}
    raise map_error(f"{path.name} isn't one of Tiled's files: it starts with <{top.tag}>")


def _described(element: Element) -> dict[str, Any]:
    attributes = {name: value for name, value in element.items() if value}
    return attributes | {"properties": [{"name": name, "value": value} for name, value in _properties(element).items()]}


def _properties(element: Element) -> dict[str, Any]:
    return {each.get("name", ""): _value(each) for each in element.iterfind("properties/property")}


def _value(element: Element) -> Any:
    kind, text = element.get("type"), element.get("value", element.text or "")
    if kind == "class":
        return _properties(element)
    if kind == "list":
        return [_value(item) for item in element.iterfind("item")]
    if kind == "bool":
        return text.lower() in ("true", "1")
    if kind not in ("int", "object", "float"):
        return text
    try:
        number = float(text)
    except ValueError:
        return text
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _layers(parent: Element) -> list[dict[str, Any]]:
    return [_layer(child) for child in parent if child.tag in _LAYER_TYPES]


def _layer(element: Element) -> dict[str, Any]:
    layer = _described(element) | {"type": _LAYER_TYPES[element.tag], "layers": _layers(element)}
    layer["objects"] = [_object(each) for each in element.iterfind("object")]
    for data in element.iterfind("data"):
        layer |= data.attrib
        layer["chunks"] = [{**chunk.attrib, "data": _cells(chunk)} for chunk in data.iterfind("chunk")]
        layer["data"] = None if layer["chunks"] else _cells(data)
    return layer


def _cells(data: Element) -> str | None:
    return ",".join(tile.get("gid", "0") for tile in data.iterfind("tile")) or (data.text or "").strip() or None


def _object(element: Element) -> dict[str, Any]:
    drawn = _described(element)
    for child in element:
        if child.tag in ("ellipse", "capsule", "point", "text"):
            drawn[child.tag] = True
        elif child.tag in ("polygon", "polyline"):
            drawn[child.tag] = [_point(pair, element) for pair in child.get("points", "").split()]
    return drawn


def _point(pair: str, owner: Element) -> dict[str, str]:
    if pair.count(",") != 1:
        raise map_error(f"object {owner.get('id', '')} has the point {quoted(pair[:40])}, which should be x,y")
    return dict(zip("xy", pair.split(","), strict=True))


def _tileset(element: Element) -> dict[str, Any]:
    children = {child.tag: child.attrib for child in element if child.tag in ("tileoffset", "grid")}
    return _described(element) | children | {"tiles": [_tile(each) for each in element.iterfind("tile")]}


def _tile(element: Element) -> dict[str, Any]:
    tile = _described(element)
    for image in element.iterfind("image"):
        tile |= {"imagewidth": image.get("width", 0), "imageheight": image.get("height", 0)}
    for shapes in element.iterfind("objectgroup"):
        tile["objectgroup"] = _layer(shapes)
    return tile
