"""The channels of an imported level: the rules of `--channel`, and the profiles that `--blocks` and triggers need."""

from collections.abc import Iterable, Sequence, Set

from hitpoint_protocol.errors import quoted
from hitpoint_protocol.profiles import EVERY_CHANNEL, Profile, default_profiles
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.metadata import checked_channel
from hitpoint_server.maps.selection import normalized_name

_CHARACTER_CHANNELS = ("Player", "Monster")


class ChannelRules:
    """The `--channel` flags, each of which puts a class or a value on a channel."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._channels: dict[str, str] = {}
        self._known: dict[str, None] = {}
        for argument in arguments:
            key, _, channel = argument.rpartition("=")
            if not key:
                raise map_error(f"--channel {quoted(argument)} needs a class or a value and a channel: ladder=Ladder")
            if self._channels.setdefault(normalized_name(key), checked_channel(channel)) != channel:
                raise map_error(f"--channel names {quoted(key)} twice, with different channels")

    def declare(self, keys: Iterable[str]) -> None:
        """Records classes or values that the map has, whether or not they are imported."""
        if self._channels:
            self._known |= dict.fromkeys(normalized_name(key) for key in keys if key)

    def find(self, keys: Sequence[str]) -> str | None:
        """The channel of the first key that has a rule."""
        if not self._channels:
            return None
        self.declare(keys)
        return next((self._channels[key] for key in map(normalized_name, keys) if key in self._channels), None)

    def check_all_known(self) -> None:
        for key in self._channels:
            if key not in self._known:
                raise map_error(
                    f"--channel: there is no class or value {quoted(key)}; there are: {listed(self._known)}"
                )


def level_profiles(
    solid: Set[str], sensors: Set[str], blocks: Sequence[str], most_channels: int, notes: list[str]
) -> dict[str, Profile]:
    """The default profiles, and one for each of the map's own channels, which collides with everything."""
    profiles = default_profiles()
    added = sorted((solid | sensors) - profiles.keys())
    if len(profiles) + len(added) > most_channels:
        raise map_error(
            f"the map names {len(added)} channels, which with the {len(profiles)} default ones "
            f"is past max_channels, {most_channels}: {listed(added)}",
            "limit_exceeded",
        )
    for profile in profiles.values():
        if EVERY_CHANNEL not in profile.collides_with:
            profile.collides_with += added
    if added:
        notes.append(f"channels added, which collide with every channel: {listed(added)}")
    if sensors:
        notes.append(f"triggers are on sensor channels: {listed(sorted(sensors))}")
    profiles |= {channel: Profile(collides_with=[EVERY_CHANNEL], sensor=channel in sensors) for channel in added}
    for order, profile in enumerate(profiles.values()):
        profile.order = order  # So that it outlasts a program that sorts the level file's keys.
    if blocks:
        blockers, blocked = _blocking(blocks, solid, sensors)
        for channel in blocked:
            profiles[channel].blocked_by = list(blockers)
        notes.append(f"moves of {listed(blocked)} are blocked by {listed(blockers)}")
    return profiles


def _blocking(named: Sequence[str], solid: Set[str], sensors: Set[str]) -> tuple[list[str], list[str]]:
    """The channels that block, and those that are blocked. `--blocks` names either side, or both."""
    defaults = default_profiles().keys()
    walls = sorted(solid - (defaults - {"Default"}))
    for channel in named:
        if channel in sensors:
            raise map_error(f"--blocks: {quoted(channel)} holds triggers, and a sensor never blocks")
        if channel not in walls and channel not in defaults:
            there = listed([*walls, *defaults])
            raise map_error(f"--blocks: there is no channel {quoted(channel)}; there are: {there}")
    if not walls:
        raise map_error("--blocks: the map has no solid collider on a channel that could block")
    blockers = [channel for channel in walls if channel in named]
    blocked = [channel for channel in defaults if channel in named and channel not in walls]
    return blockers or walls, blocked or list(_CHARACTER_CHANNELS)
