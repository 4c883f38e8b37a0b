"""Opens a map and the files that it refers to, and parses them."""

import codecs
import json
import unicodedata
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pydantic import BaseModel, ConfigDict, ValidationError

from hitpoint_protocol.errors import invalid_input
from hitpoint_server.maps.errors import map_error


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
            raise map_error(f"--root {folder} is not a folder")
        self._folder = folder.resolve()
        self.files_read: list[Path] = []

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self._folder)

    def read(self, path: Path) -> bytes:
        """The content of a file that the user named, or that `find` gave."""
        self.files_read.append(path)
        return path.read_bytes()

    def find(self, reference: str, referrer: Path, what: str) -> Path:
        path = self._respelt((referrer.parent / reference.replace("\\", "/")).resolve())
        named = f"the {what} {reference}, which {referrer.name} refers to,"
        if not self.holds(path):
            raise map_error(f"{named} is outside {self._folder}; give --root a folder that holds it", "outside_root")
        if not path.is_file():
            raise map_error(f"{named} is missing: there is no file {path}", "file_not_found")
        return path

    def _respelt(self, path: Path) -> Path:
        """Windows and macOS find a name in any letter case, and macOS in either form of an accent. Maps rely on it."""
        if path.exists() or not self.holds(path):
            return path
        folder = self._respelt(path.parent)
        if not self.holds(folder) or not folder.is_dir():
            return path
        alike = [entry for entry in folder.iterdir() if _folded(entry.name) == _folded(path.name)]
        return (alike[0] if len(alike) == 1 else folder / path.name).resolve()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def decoded(content: bytes) -> str:
    """The text of a format that names no encoding, with "\\n" for every line's end."""
    from bs4.dammit import UnicodeDammit  # Slow to import, and only OBJ and STL need it.

    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(content: bytes, path: Path) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise map_error(f"{path.name} is cut off or isn't JSON: {error.msg} ({place})") from None
    except UnicodeDecodeError as error:
        raise map_error(f"{path.name} is cut off or isn't UTF-8 text (byte {error.start}); save it as UTF-8") from None
    if not isinstance(document, dict):
        raise map_error(f"{path.name} should hold one JSON object")
    return document


def parse_xml(content: bytes, path: Path) -> Element:
    def refuse_entity(name: str, *_: object) -> None:
        raise map_error(f"{path.name} declares the XML entity {name}; entities can grow without bound, so none is read")

    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = tree.data, refuse_entity
    try:
        # XML allows no space before its declaration, but a file that was pasted or generated often has some.
        parser.Parse(content.removeprefix(codecs.BOM_UTF8).lstrip(), True)
    except (expat.ExpatError, LookupError) as error:
        raise map_error(f"{path.name} is cut off or isn't XML: {error}") from None
    return tree.close()


def validated(model: type[_Model], document: object, path: Path) -> _Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise map_error(f"{path.name}: {invalid_input(error.errors(include_input=False)[:3])}") from None
