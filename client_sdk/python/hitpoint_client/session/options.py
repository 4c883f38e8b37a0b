"""What a stream is opened with."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from hitpoint_client.arguments import Fields, Group, Named, built, ids_of
from hitpoint_protocol.commands import Watch
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.messages import Encoding, Hello


class Watched(TypedDict, total=False):
    actors: Iterable[Named] | None
    groups: Sequence[Group] | None


class StreamOptions(TypedDict, total=False):
    encoding: Encoding
    """Binary unless given. Both carry the same facts."""
    watch: Watched | None
    """Keeps the events in which either side is a listed actor or group. All, unless given."""
    as_player: str | int | None
    """For a backend or a viewer, in place of `watch`: it is told what this player is."""
    stay_every: int
    """In ticks, 1 unless given. 0 means no stays."""
    poses: bool
    pose_every: int
    reconnect_for: float
    """Seconds of trying before a lost connection is raised, 60 unless given."""
    subscription: str
    """For a backend: a name under which the server keeps its ticks and spawns, for whoever opens it next."""
    transport: Literal["websocket", "http"]
    """A subscription can be read over plain HTTP, with no stays, poses or packed arrays."""


def watch_of(watch: Any) -> Any:
    if isinstance(watch, Mapping | Watch) and (actors := dict(watch).get("actors")) is not None:
        return {**dict(watch), "actors": ids_of(actors)}
    return watch


def hello_of(token: str | None, options: Fields) -> Hello:
    fields: dict[str, Any] = {"encoding": "binary", **options, "reconnect_for": None}
    fields["watch"], transport = watch_of(fields.get("watch")), fields.pop("transport", "websocket")
    if transport == "http":
        if fields.get("subscription") is None or fields.get("poses") or fields.get("stay_every"):
            raise InvalidInput.at("transport", '"http" needs a `subscription`, and has no stays or poses')
        fields["stay_every"] = 0
    elif transport != "websocket":
        raise InvalidInput.at("transport", 'it is "websocket" or "http"')
    return built(Hello, token=token, every_tick=True, **fields)
