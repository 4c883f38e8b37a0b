"""What the routes and the websocket of one server share."""

from dataclasses import dataclass, field
from urllib.parse import quote

from starlette.requests import HTTPConnection

from hitpoint_server.api.auth.credentials import Credentials
from hitpoint_server.api.parsing import Parser
from hitpoint_server.api.settings import Settings
from hitpoint_server.runtime.registry import Registry


@dataclass
class Service:
    settings: Settings
    registry: Registry
    credentials: Credentials
    parser: Parser = field(default_factory=Parser)
    sockets: int = 0

    @staticmethod
    def of(connection: HTTPConnection) -> "Service":
        service: Service = connection.app.state.service
        return service

    def stream_url(self, connection: HTTPConnection, level_id: str) -> str:
        base = (self.settings.public_url or str(connection.base_url)).rstrip("/")
        url = f"ws{base.removeprefix('http')}/v1/levels/{quote(level_id, safe='')}/stream"
        # A player has only this address, and has to find the level again when this host has died.
        door = getattr(connection.state, "front_door", None)
        return f"{url}?via={quote(door, safe='')}" if door else url


def bearer(connection: HTTPConnection) -> str | None:
    """A header of any other scheme is given whole, to be refused."""
    header = connection.headers.get("authorization")
    scheme, _, credential = (header or "").partition(" ")
    return credential.strip() or header if scheme.lower() == "bearer" else header
