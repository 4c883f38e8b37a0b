"""An import keeps within the limits that a server started from the same shell would have."""

from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from hitpoint_server.maps.errors import map_error
from hitpoint_server.runtime.limits import Limits


class _FromEnvironment(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix="HITPOINT_", env_ignore_empty=True)


def limits_from_environment() -> Limits:
    try:
        return _FromEnvironment()
    except ValidationError as error:
        faults = (f"HITPOINT_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise map_error("; ".join(faults)) from None
