"""A level's head as a store keeps it: a level file with no actors, and the revocations, which no level file has."""

from typing import Any

from pydantic import TypeAdapter

from hitpoint_server.level import Level

_REVOCATIONS = "revocations"


def stored_head(level: Level) -> dict[str, Any]:
    revocations = level.players.revocations
    return level.head() | ({_REVOCATIONS: revocations.copy()} if revocations else {})


def take_revocations(head: Any) -> dict[str, int]:
    """Leaves a level file. Damage is a `ValidationError`."""
    if not isinstance(head, dict) or _REVOCATIONS not in head:
        return {}
    return TypeAdapter(dict[str, int]).validate_python(head.pop(_REVOCATIONS))
