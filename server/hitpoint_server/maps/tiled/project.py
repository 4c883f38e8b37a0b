"""The default properties of custom classes, which Tiled keeps in a `.tiled-project` file and not in the map."""

from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.selection import normalized_name
from hitpoint_server.maps.tiled.documents import Project, PropertyType

Use = Literal["map", "layer", "object", "tile", "tileset"]


class ClassDefaults:
    """Looks for the map's project when a class is first asked for, so a map without classes needs none."""

    def __init__(self, map_file: Path, project_file: Path | None, root: Root, notes: list[str]) -> None:
        self._map_file, self._root, self._notes = map_file, root, notes
        self._undefined: dict[str, None] = {}
        self._given = None if project_file is None else self._read(project_file)

    def of(self, class_name: str, use: Use) -> dict[str, Any]:
        found = self._classes.get(normalized_name(class_name), []) if class_name else []
        if class_name and not found and self._classes:
            self._undefined[class_name] = None
        defaults = [_defaults(each) for each in found if each.use_as is None or use in each.use_as]
        if any(each != defaults[0] for each in defaults):
            raise map_error(f"several Tiled projects define the class {quoted(class_name)}; name one with --project")
        return defaults[0] if defaults else {}

    def note_undefined(self) -> None:
        """Names the classes that were asked for and that the project lacks, since one may be misspelt."""
        if self._undefined:
            self._notes.append(f"classes that the Tiled project has no defaults for: {listed(self._undefined)}")

    @cached_property
    def _classes(self) -> dict[str, list[PropertyType]]:
        classes: dict[str, list[PropertyType]] = {}
        for project in [self._given] if self._given else self._nearest_projects():
            for each in project.property_types:
                if each.type == "class":
                    classes.setdefault(normalized_name(each.name), []).append(each)
        return classes

    def _nearest_projects(self) -> list[Project]:
        for folder in self._map_file.resolve().parents:
            found = (path for path in folder.glob("*.*-*") if path.suffix.lower() == ".tiled-project")
            paths = [path.resolve() for path in sorted(found) if path.is_file()]
            paths = [path for path in paths if not path.name.startswith("._")]  # macOS keeps attributes in those.
            if outside := [str(path) for path in paths if not self._root.holds(path)]:
                advice = "name it with --project, or give --root a folder that holds it"
                self._notes.append(f"class defaults in {listed(outside)} weren't read; {advice}")
            if paths:
                return [self._read(path) for path in paths if self._root.holds(path)]
        return []

    def _read(self, path: Path) -> Project:
        project = validated(Project, parse_json(self._root.read(path), path), path)
        if project.object_types_file and not any(each.type == "class" for each in project.property_types):
            advice = "save the project in Tiled 1.9 or later, which moves them into it"
            self._notes.append(f"class defaults in {quoted(project.object_types_file)} weren't read; {advice}")
        return project


def _defaults(definition: PropertyType) -> dict[str, Any]:
    """An empty `channel` is no default, and mustn't hide the tileset's."""
    return {name: value for name, value in definition.members.items() if name.lower() != "channel" or value != ""}
