"""The node names that mark collision: Godot's suffixes, such as `Wall-col`, and Unreal's prefixes, such as `UCX_`."""

import math
import re
from collections import defaultdict

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import listed
from hitpoint_server.maps.meshes.nodes import Fit, Node
from hitpoint_server.maps.summary import LayerReport

_GODOT_FITS: dict[str, Fit] = {
    "convcolonly": "hull",
    "colonly": "mesh",
    "convcol": "hull",
    "col": "mesh",
    "rigid": "hull",
}
_GODOT_WORDS = "|".join([*_GODOT_FITS, "noimp", "navmesh", "occonly"])
# As in Godot: any letter case, and Blender's ".001" or any other number may follow.
_GODOT_SUFFIX = re.compile(rf"[-_]({_GODOT_WORDS})(?=[\d\s_.]*$)|\$({_GODOT_WORDS})", re.IGNORECASE)
_UNREAL_FITS: dict[str, Fit] = {"UCX": "hull", "MCDCX": "hull", "UBX": "box", "USP": "sphere", "UCP": "capsule"}
_UNREAL_PREFIX = re.compile(rf"({'|'.join(_UNREAL_FITS)})_(.*)", re.IGNORECASE | re.DOTALL)
_UNREAL_NAME = re.compile(r"(.*?)(_\d+)?(\.\d+)?", re.DOTALL)
"""What follows the prefix: the render mesh's name, the shape's number, and the number of Blender's copy."""
_LEVEL_OF_DETAIL = re.compile(r"_LOD\d+", re.IGNORECASE)


def apply_naming_conventions(nodes: list[Node], notes: list[str]) -> None:
    """Marks the nodes that are collision by their names, and excludes the render meshes that those replace."""
    render_meshes: defaultdict[str, list[Node]] = defaultdict(list)
    proxies: dict[Node, str] = {}
    for node in nodes:
        own_names = node.names[:1] if node.own_names is None else node.own_names
        prefixed = next(filter(None, map(_UNREAL_PREFIX.fullmatch, own_names)), None)
        if own_names and any(_godot_word(name) == "noimp" for name in node.names):
            node.excluded = "marked -noimp"
        elif node.markup is None and node.read and prefixed:
            node.markup, node.fit = "prefix", _UNREAL_FITS[prefixed[1].upper()]
            proxies[node] = prefixed[2]
        elif node.markup is None:
            _apply_godot_suffix(node, own_names)
            for name in own_names if node.read else ():
                render_meshes[_LEVEL_OF_DETAIL.sub("", name)].append(node)
    for proxy, target in proxies.items():
        _replace_render_mesh(proxy, target, render_meshes)
    if unmatched := [proxy.names[0] for proxy in proxies if proxy.body is None]:
        notes.append(f"these collide, but replace no mesh, as none has the name after the prefix: {listed(unmatched)}")


def _godot_word(name: str) -> str | None:
    found = _GODOT_SUFFIX.search(name)
    return (found[1] or found[2]).lower() if found else None


def _apply_godot_suffix(node: Node, own_names: list[str]) -> None:
    word = next(filter(None, map(_godot_word, own_names)), None)
    if word is None and (of_mesh := _godot_word(node.fields.get("mesh") or "")) in ("col", "convcol"):
        word = of_mesh
    if word is None or node.excluded:
        return
    if word not in _GODOT_FITS:
        node.excluded = f"marked -{word}"
    elif node.read is not None:
        node.markup, node.fit = "suffix", _GODOT_FITS[word]
        node.plain_name = _GODOT_SUFFIX.sub("", node.names[0], count=1)
    elif word.endswith("only"):
        node.read = _read_empty


def _read_empty(report: LayerReport) -> None:
    report.left_out["empty node(s) marked as collision, whose shape isn't in the file (use a mesh)"] += 1


def _replace_render_mesh(proxy: Node, target: str, render_meshes: dict[str, list[Node]]) -> None:
    """Of several meshes that fit its name, a proxy belongs to its parent, or else to the nearest."""
    parts = _UNREAL_NAME.fullmatch(_LEVEL_OF_DETAIL.sub("", target))
    assert parts is not None
    stem, number, copy = parts.groups("")
    names = stem + number + copy, stem + copy, stem + number, stem
    namesakes = next((render_meshes[name] for name in names if render_meshes.get(name)), [])
    parent = proxy.parent
    if parent and parent.read and not parent.markup and _without_copy_number(parent.names[0]) in names:
        namesakes = [parent] if parent not in namesakes else namesakes
        proxy.body = parent
    elif namesakes:
        proxy.body = min(namesakes, key=lambda mesh: math.dist(mesh.position, proxy.position))
    for mesh in namesakes:  # Its other levels of detail, and an OBJ object's other groups, are in the same place.
        if proxy.body and mesh.position == proxy.body.position:
            mesh.excluded = mesh.excluded or f"replaced by {quoted(proxy.names[0])}"


def _without_copy_number(name: str) -> str:
    return re.sub(r"\.\d+$", "", name)
