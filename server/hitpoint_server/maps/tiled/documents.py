"""Tiled's files, in the shape of its JSON format."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hitpoint_server.maps.files import Document

TILE_ID = 0x0FFF_FFFF
"""The bits of a global tile id that aren't flips."""


def _by_name(properties: Any) -> Any:
    """Before Tiled 1.2, properties were saved by name already."""
    if not isinstance(properties, list):
        return properties or {}
    if not all(isinstance(each, dict) for each in properties):
        raise ValueError("a property is an object with a name and a value")
    return {str(each.get("name", "")): _plain(each) for each in properties}


def _plain(typed: dict[str, Any]) -> Any:
    value = typed.get("value")
    if typed.get("type") == "list" and isinstance(value, list):
        return [_plain(item) if isinstance(item, dict) else item for item in value]
    # Tiled saves a whole float as 2 in one format, and other writers as 2.0.
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


_Properties = Annotated[dict[str, Any], BeforeValidator(_by_name), Field(default_factory=dict)]
_Gid = Annotated[int, AfterValidator(lambda gid: gid & 0xFFFF_FFFF)]
"""Some exporters write the flip bits as a sign."""
_Count = Annotated[int, Field(ge=0)]
_Place = Annotated[int, Field(gt=-(2**29), lt=2**29)]


class Described(Document):
    name: str = ""
    class_: str = Field(default="", alias="class")
    type: str = ""
    """The class of an object or a tile, in every version but 1.9."""
    properties: _Properties
    _never_null: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        """Other programs write null for what Tiled leaves out."""
        if isinstance(fields, dict) and None in fields.values():
            return {name: value for name, value in fields.items() if value is not None or name in cls._never_null}
        return fields


class Xy(Document):
    x: float = 0
    y: float = 0


class MapObject(Described):
    # Tiled's JSON always has an object's place. So null there is a NaN that JavaScript wrote, and doesn't mean 0.
    _never_null = ("x", "y")

    id: int = 0
    template: str = ""
    gid: _Gid = 0
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    ellipse: bool = False
    capsule: bool = False
    point: bool = False
    polygon: list[Xy] | None = None
    polyline: list[Xy] | None = None
    text: Any = None


class Chunk(Document):
    x: _Place = 0
    y: _Place = 0
    width: _Count
    height: _Count
    data: Any = None


class Layer(Described):
    visible: bool = True
    offsetx: float = 0
    offsety: float = 0
    x: Annotated[float, Field(gt=-(2**29), lt=2**29)] = 0
    y: Annotated[float, Field(gt=-(2**29), lt=2**29)] = 0
    width: _Count | None = None
    height: _Count | None = None
    startx: _Place = 0
    starty: _Place = 0
    encoding: str = ""
    compression: str = ""
    data: Any = None
    chunks: list[Chunk] = Field(default_factory=list)
    objects: list[MapObject] = Field(default_factory=list)
    layers: list["Layer"] = Field(default_factory=list)


class Tile(Described):
    id: int
    width: float = 0
    height: float = 0
    imagewidth: float = 0
    imageheight: float = 0
    objectgroup: Layer | None = None


class TilesetGrid(Document):
    orientation: str = "orthogonal"
    width: float = 0
    height: float = 0


class Tileset(Described):
    firstgid: int = 1
    source: str = ""
    tilewidth: float = 0
    tileheight: float = 0
    tileoffset: Xy = Field(default_factory=Xy)
    objectalignment: str = "unspecified"
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    grid: TilesetGrid = Field(default_factory=TilesetGrid)
    tiles: list[Tile] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _list_old_tiles(cls, fields: Any) -> Any:
        """Before Tiled 1.2, tiles and their properties were two objects keyed by id."""
        if not isinstance(fields, dict) or isinstance(fields.get("tiles"), list):
            return fields
        tiles, properties = fields.get("tiles") or {}, fields.get("tileproperties") or {}
        try:
            merged = [{**tiles.get(n, {}), "id": n, "properties": properties.get(n)} for n in {**tiles, **properties}]
        except TypeError:
            raise ValueError("tiles should be a list of objects") from None
        return {**fields, "tiles": merged}


class Template(Document):
    tileset: Tileset | None = None
    object: MapObject


class Map(Described):
    orientation: Literal["orthogonal", "isometric", "staggered", "hexagonal", "oblique"] = "orthogonal"
    width: _Count = 0
    height: _Count = 0
    tilewidth: Annotated[float, Field(ge=1)]
    tileheight: Annotated[float, Field(ge=1)]
    hexsidelength: Annotated[float, Field(ge=0)] = 0
    staggeraxis: str = "y"
    staggerindex: str = "odd"
    skewx: float = 0
    skewy: float = 0
    tilesets: list[Tileset] = Field(default_factory=list)
    layers: list[Layer]


class PropertyType(Document):
    """A custom class or enum."""

    name: str = ""
    type: str = "enum"
    members: _Properties
    use_as: list[str] | None = Field(default=None, alias="useAs")


class Project(Document):
    property_types: list[PropertyType] = Field(default_factory=list, alias="propertyTypes")
    object_types_file: str = Field(default="", alias="objectTypesFile")
    """Where class defaults were kept before Tiled 1.9."""
