"""Opens a map and the files that it refers to, and parses them."""

import json
import unicodedata
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pydantic import BaseModel, ConfigDict, ValidationError

from hitpoint_protocol.errors import invalid_input
from hitpoint_server.maps.refusals import refusal


class Document(BaseModel):
    """The part of an editor's file that bears on collision. Other fields are passed over."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)


_Model = TypeVar("_Model", bound=BaseModel)


class Root:
    """The folder outside which no reference is followed, since a map may come from a stranger."""

    def __init__(self, map_file: Path, folder: Path | None) -> None:
        if folder is None:
            beside = map_file.parent.resolve()
            folder = Path.cwd() if beside.is_relative_to(Path.cwd().resolve()) else beside
        elif not folder.is_dir():
            raise refusal(f"--root {folder} is not a folder")
        self._folder = folder.resolve()

    def find(self, reference: str, referrer: Path, what: str) -> Path:
        written = reference.replace("\\", "/")
        # macOS finds a name whether its accents are part of their letters or apart, so its users' maps have both.
        spellings = (written, unicodedata.normalize("NFC", written), unicodedata.normalize("NFD", written))
        paths = [(referrer.parent / spelling).resolve() for spelling in spellings]
        path = next((path for path in paths if path.is_relative_to(self._folder) and path.is_file()), paths[0])
        named = f"the {what} {reference}, which {referrer.name} refers to,"
        if not path.is_relative_to(self._folder):
            raise refusal(f"{named} is outside {self._folder}; give --root a folder that holds it", "outside_root")
        if not path.is_file():
            raise refusal(f"{named} is missing: there is no file {path}", "file_not_found")
        return path


def parse_json(content: bytes, path: Path) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise refusal(f"{path.name} is cut off or isn't JSON: {error.msg} ({place})") from None
    except UnicodeDecodeError as error:
        raise refusal(f"{path.name} is cut off or isn't UTF-8 text (byte {error.start}); save it as UTF-8") from None
    if not isinstance(document, dict):
        raise refusal(f"{path.name} should hold one JSON object")
    return document


def parse_xml(content: bytes, path: Path) -> Element:
    def refuse_entity(name: str, *_: object) -> None:
        raise refusal(f"{path.name} declares the XML entity {name}; entities can grow without bound, so none is read")

    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = tree.data, refuse_entity
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError) as error:
        raise refusal(f"{path.name} is cut off or isn't XML: {error}") from None
    return tree.close()


def validated(model: type[_Model], document: object, path: Path) -> _Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise refusal(f"{path.name}: {invalid_input(error.errors(include_input=False)[:3])}") from None
