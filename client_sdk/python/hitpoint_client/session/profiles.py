"""What the level's profiles say about a handler."""

from collections.abc import Iterable

from hitpoint_client.arguments import Group, id_of
from hitpoint_protocol.errors import InvalidInput, quoted
from hitpoint_protocol.profiles import EVERY_CHANNEL, ProfileInfo


class KnownProfiles:
    """The profiles as the client last saw them. A player can't read them, and knows none."""

    def __init__(self) -> None:
        self.by_channel: dict[str, ProfileInfo] = {}

    def learn(self, profiles: Iterable[ProfileInfo]) -> None:
        self.by_channel.update({profile.channel: profile for profile in profiles})

    def channel(self, group: Group) -> str:
        """As on the server, text is a name before it is an order."""
        if group in self.by_channel:
            return str(group)
        for profile in self.by_channel.values():
            if str(profile.order) == str(group):
                return profile.channel
        if isinstance(group, str):
            return id_of(group)
        raise InvalidInput.at("group", f"this stream knows no group of order {group}; give its name", "unknown_channel")

    def why_never(self, own: Iterable[Group] | None, other: str | None) -> str | None:
        """Why no collider on one of the `own` channels can meet one on `other`. None is any channel."""
        if not self.by_channel:
            return None
        ours = list(self.by_channel) if own is None else list(dict.fromkeys(map(self.channel, own)))
        theirs = list(self.by_channel) if other is None else [other]
        if own is None and other is not None:
            ours, theirs = theirs, ours
        reasons = [self._why_apart(a, b) for a in ours for b in theirs]
        if not all(reasons):
            return None
        distinct = list(dict.fromkeys(map(str, reasons)))
        if (own is None or other is None) and len(distinct) > 1:
            return f"no channel collides with {' or '.join(map(quoted, ours))}"
        return "; ".join(distinct)

    def _why_apart(self, a: str, b: str) -> str | None:
        for channel in (a, b):
            if channel not in self.by_channel:
                return f"there is no channel {quoted(channel)}"
            if not self.by_channel[channel].enabled:
                return f"profile {quoted(channel)} is disabled"
        for one, other in ((a, b), (b, a)):
            if not {other, EVERY_CHANNEL}.intersection(self.by_channel[one].collides_with):
                return f"profile {quoted(one)} doesn't list {quoted(other)} in collides_with"
        return None
