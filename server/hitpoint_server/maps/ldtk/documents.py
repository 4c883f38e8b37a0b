"""LDtk's files. What older versions lack is optional."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field
from pydantic.alias_generators import to_camel

from hitpoint_server.maps.files import Document


class _Document(Document):
    model_config = ConfigDict(alias_generator=to_camel)


class FieldInstance(_Document):
    identifier: str = Field(alias="__identifier")
    value: Any = Field(default=None, alias="__value")


class Entity(_Document):
    identifier: str = Field(alias="__identifier")
    iid: str | None = None
    def_uid: int | None = None
    px: tuple[float, float]
    pivot: tuple[float, float] | None = Field(default=None, alias="__pivot")
    width: float | None = None
    height: float | None = None
    tags: list[str] = Field(default_factory=list, alias="__tags")
    field_instances: list[FieldInstance] = Field(default_factory=list)


class OldCell(_Document):
    """Before 0.8, an IntGrid listed the cells that aren't empty, with values from 0."""

    coord_id: Annotated[int, Field(ge=0)]
    v: int


class PlacedTile(_Document):
    px: tuple[float, float]
    tile_id: int = Field(default=-1, alias="t")


class Layer(_Document):
    identifier: str = Field(alias="__identifier")
    type: str = Field(alias="__type")
    columns: int = Field(alias="__cWid", ge=0)
    rows: int = Field(alias="__cHei", ge=0)
    grid_size: float = Field(alias="__gridSize", gt=0)
    total_offset_x: float | None = Field(default=None, alias="__pxTotalOffsetX")
    total_offset_y: float | None = Field(default=None, alias="__pxTotalOffsetY")
    px_offset_x: float = 0
    px_offset_y: float = 0
    layer_def_uid: int | None = None
    tileset_uid: int | None = Field(default=None, alias="__tilesetDefUid")
    visible: bool = True
    int_grid_csv: list[int] | None = None
    int_grid: list[OldCell] | None = None
    # Validated only if their layer is made solid: they are most of a project, and mostly decoration.
    grid_tiles: list[Any] = Field(default_factory=list)
    auto_layer_tiles: list[Any] = Field(default_factory=list)
    entity_instances: list[Entity] = Field(default_factory=list)


class PlacedTiles(_Document):
    tiles: list[PlacedTile]


class Level(_Document):
    identifier: str
    iid: str | None = None
    world_x: float = -1
    world_y: float = -1
    world_depth: int = 0
    px_wid: float
    px_hei: float
    external_rel_path: str | None = None
    field_instances: list[FieldInstance] = Field(default_factory=list)
    layer_instances: list[Layer] | None = None


class World(_Document):
    identifier: str = ""
    world_layout: str | None = None
    levels: list[Level] = Field(default_factory=list)


class IntGridValue(_Document):
    value: int | None = None
    identifier: str | None = None
    group_uid: int | None = None


class IntGridGroup(_Document):
    uid: int
    identifier: str | None = None


class LayerDefinition(_Document):
    uid: int
    int_grid_values: list[IntGridValue] = Field(default_factory=list)
    int_grid_values_groups: list[IntGridGroup] = Field(default_factory=list)


class EntityDefinition(_Document):
    uid: int
    identifier: str = ""
    tags: list[str] = Field(default_factory=list)
    width: float
    height: float
    pivot_x: float = 0
    pivot_y: float = 0


class EnumTag(_Document):
    """The tiles of a tileset that are marked with one value of an enum."""

    enum_value_id: str
    tile_ids: list[int] = Field(default_factory=list)


class TilesetDefinition(_Document):
    uid: int
    enum_tags: list[EnumTag] = Field(default_factory=list)


class Definitions(_Document):
    tilesets: list[TilesetDefinition] = Field(default_factory=list)
    layers: list[LayerDefinition] = Field(default_factory=list)
    entities: list[EntityDefinition] = Field(default_factory=list)


class Project(World):
    """With one world, the project is that world."""

    defs: Definitions = Field(default_factory=Definitions)
    worlds: list[World] | None = None
