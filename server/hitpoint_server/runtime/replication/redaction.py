"""What is left out of what a player is told."""

from hitpoint_server.runtime.replication.encoding import Json

_SECRET = ("data", "collider_data")


def redacted_side(side: Json) -> Json:
    """For a side of a contact, or a hit."""
    return {name: value for name, value in side.items() if name not in _SECRET}


def redacted_events(events: list[Json]) -> list[Json]:
    """Changes them in place."""
    for event in events:
        event["a"], event["b"] = redacted_side(event["a"]), redacted_side(event["b"])
    return events


def redacted_notice(notice: Json) -> Json:
    """Only a correction's hits have anything to leave out."""
    return notice | {"hits": list(map(redacted_side, notice["hits"]))} if notice.get("hits") else notice
