"""Writes an imported level to a file, a server or both. If either fails, neither gets it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from pydantic import ValidationError

from hitpoint_protocol.errors import Problem
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.maps.errors import map_error

_TIMEOUT = httpx.Timeout(600, connect=10)
"""In seconds. The answer comes once the level is built and on disk."""
_ADVICE = {401: "; set HITPOINT_API_KEY to its key", 409: "; delete that level, or give --level another id"}


def level_file(spec: LevelSpec) -> bytes:
    """The level as JSON. Settings that weren't given are left out, since they would override a `copy_of`'s."""
    return spec.model_dump_json(include={"format", *spec.model_fields_set}, exclude_none=True).encode() + b"\n"


@contextmanager
def atomic_write(path: Path, content: bytes) -> Iterator[None]:
    """Writes a temporary file, which takes the file's place only if the block succeeds."""
    try:
        if path.is_dir():
            raise map_error(f"--output {path} is a folder; name a file")
        if path.exists() and not path.is_file():  # Such as /dev/stdout, which mustn't be replaced.
            yield
            path.write_bytes(content)
            return
        target = path.resolve()
        draft = target.with_name(f".hitpoint-{secrets.token_hex(8)}")
        try:
            draft.write_bytes(content)
            yield
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise map_error(f"can't write {path}: {error.strerror}") from error


def create_on_server(url: str, api_key: str | None, content: bytes) -> None:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {api_key.strip()}"} if api_key else {})
    try:
        answer = httpx.post(f"{url.rstrip('/')}/v1/levels", content=content, headers=headers, timeout=_TIMEOUT)
    except (httpx.LocalProtocolError, UnicodeEncodeError):  # Their text would show the key.
        raise map_error("HITPOINT_API_KEY holds a character that can't be sent") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        advice = "start one with `hitpoint serve`, or give --url"
        raise map_error(f"no answer from a server at {url} ({str(error).rstrip('.')}); {advice}") from error
    if answer.status_code == httpx.codes.CREATED:
        return
    try:
        problem = Problem.model_validate_json(answer.content)
    except ValidationError:
        raise map_error(
            f"{url} answered {answer.status_code} {answer.reason_phrase}; is it a Hitpoint server?"
        ) from None
    raise map_error(f"the server refused the level: {problem.detail}{_ADVICE.get(problem.status, '')}", problem.code)
