"""The parts of a glTF 2.0 document that hold and place triangles."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, ConfigDict, Field
from pydantic.alias_generators import to_camel

from hitpoint_server.maps.files import Document

_Count = Annotated[int, Field(ge=0)]
_ComponentType = Literal[5120, 5121, 5122, 5123, 5124, 5125, 5126]


class GltfObject(Document):
    model_config = ConfigDict(alias_generator=to_camel)


class Buffer(GltfObject):
    uri: str | None = None


class Meshopt(GltfObject):
    """Where a buffer view's compressed bytes are, and how to decode them."""

    buffer: _Count
    byte_offset: _Count = 0
    byte_length: _Count
    byte_stride: Annotated[int, Field(ge=1, le=256)]
    count: _Count
    mode: Literal["ATTRIBUTES", "TRIANGLES", "INDICES"]
    filter: str = "NONE"


class BufferViewExtensions(GltfObject):
    meshopt: Meshopt | None = Field(
        default=None, validation_alias=AliasChoices("EXT_meshopt_compression", "KHR_meshopt_compression")
    )


class BufferView(GltfObject):
    extensions: BufferViewExtensions = Field(default_factory=BufferViewExtensions)
    buffer: _Count
    byte_offset: _Count = 0
    byte_length: _Count
    byte_stride: _Count = 0


class SparseValues(GltfObject):
    buffer_view: _Count
    byte_offset: _Count = 0


class SparseIndices(SparseValues):
    component_type: Literal[5121, 5123, 5125]


class Sparse(GltfObject):
    count: _Count
    indices: SparseIndices
    values: SparseValues


class Accessor(GltfObject):
    buffer_view: _Count | None = None
    byte_offset: _Count = 0
    component_type: _ComponentType
    normalized: bool = False
    count: _Count
    type: str
    sparse: Sparse | None = None


class Draco(GltfObject):
    buffer_view: _Count


class Instancing(GltfObject):
    attributes: dict[str, _Count] = Field(default_factory=dict)


class Extensions(GltfObject):
    """Those of a node or a primitive. The physics extensions are kept as they are, for their own reader."""

    model_config = ConfigDict(extra="allow")

    draco: Draco | None = Field(default=None, alias="KHR_draco_mesh_compression")
    instancing: Instancing | None = Field(default=None, alias="EXT_mesh_gpu_instancing")


class Primitive(GltfObject):
    attributes: dict[str, _Count] = Field(default_factory=dict)
    indices: _Count | None = None
    material: _Count | None = None
    mode: Annotated[int, Field(ge=0, le=6)] = 4
    extensions: Extensions = Field(default_factory=Extensions)


class Named(GltfObject):
    name: str | None = None
    extras: Any = None

    @property
    def properties(self) -> dict[str, Any]:
        if self.extras is None:
            return {}
        return self.extras if isinstance(self.extras, dict) else {"extras": self.extras}


class Mesh(Named):
    primitives: list[Primitive] = Field(default_factory=list)
    weights: list[float] = Field(default_factory=list)


class Node(Named):
    children: list[_Count] = Field(default_factory=list)
    mesh: _Count | None = None
    skin: _Count | None = None
    weights: list[float] = Field(default_factory=list)
    matrix: Annotated[list[float], Field(min_length=16, max_length=16)] | None = None
    translation: tuple[float, float, float] = (0, 0, 0)
    rotation: tuple[float, float, float, float] = (0, 0, 0, 1)
    scale: tuple[float, float, float] = (1, 1, 1)
    extensions: Extensions = Field(default_factory=Extensions)


class Skin(GltfObject):
    joints: list[_Count] = Field(default_factory=list)
    inverse_bind_matrices: _Count | None = None


class Scene(Named):
    nodes: list[_Count] = Field(default_factory=list)


class Gltf(GltfObject):
    extensions_required: list[str] = Field(default_factory=list)
    extensions_used: list[str] = Field(default_factory=list)
    extensions: dict[str, Any] = Field(default_factory=dict)
    skins: list[Skin] = Field(default_factory=list)
    scene: _Count = 0
    scenes: list[Scene] = Field(default_factory=list)
    nodes: list[Node] = Field(default_factory=list)
    meshes: list[Mesh] = Field(default_factory=list)
    materials: list[Named] = Field(default_factory=list)
    accessors: list[Accessor] = Field(default_factory=list)
    buffer_views: list[BufferView] = Field(default_factory=list)
    buffers: list[Buffer] = Field(default_factory=list)
