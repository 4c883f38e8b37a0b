"""What a stream is opened with."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from hitpoint_client.arguments import Fields, Group, Named, built, ids_of
from hitpoint_protocol.commands import Watch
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


def hello_of(token: str | None, options: Fields) -> Hello:
    fields: dict[str, Any] = {"encoding": "binary", **options, "reconnect_for": None}
    if isinstance(watch := fields.get("watch"), Mapping | Watch) and (actors := dict(watch).get("actors")) is not None:
        fields["watch"] = {**dict(watch), "actors": ids_of(actors)}
    return built(Hello, token=token, every_tick=True, **fields)
