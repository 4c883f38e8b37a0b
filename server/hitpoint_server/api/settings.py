"""A server's settings. Each is also a `HITPOINT_*` variable."""

import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from hitpoint_server.runtime.limits import Limits


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def data_folder() -> Path:
    return user_data_path("hitpoint", appauthor=False)


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix="HITPOINT_", env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8700, ge=0, le=65535)
    """0 takes any free port."""
    store: str = Field(default_factory=lambda: f"sqlite:///{data_folder() / 'levels.db'}", repr=False)
    """`sqlite:///PATH`, `postgresql://...` or `memory`."""
    recordings: Path = Field(default_factory=lambda: data_folder() / "recordings")
    """The folder for the files of levels that have `record`."""
    api_key: SecretStr | None = None
    public_url: Annotated[str, Field(pattern=r"^https?://[^\s/?#]+(/[^\s?#]*)?$")] | None = None
    """Where clients reach this server. Unless given, `stream_url` follows each request's `Host` header."""
    cluster: str | None = None
    """The address of a Ray cluster. With one, this server is a front door, and hosts on Ray's nodes run the levels."""
    host_port: int = Field(default=8701, ge=1, le=65535)
    """Each host of a node takes the first free port from this one up."""
    host_url: Annotated[str, Field(pattern=r"^https?://([^\s?#{}]|\{(node|port)\})+$")] | None = None
    """Where clients reach a host, with `{node}` for its node's IP address and `{port}` for its port."""
    lease_seconds: float = Field(default=4, ge=1)
    """How long a silent host keeps its levels. Less is a faster failover, and more rides out longer stalls."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("api_key")
    @classmethod
    def _fits_in_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and not re.fullmatch(r"[!-~]+", key.get_secret_value()):
            raise ValueError("a key travels in a header, so it is printable ASCII with no spaces or line ends")
        return key

    @model_validator(mode="after")
    def _is_guarded(self) -> Self:
        if self.api_key is None and not is_loopback(self.host):
            raise ValueError(f"to listen on {self.host}, set HITPOINT_API_KEY; with no key, only loopback is served")
        return self
