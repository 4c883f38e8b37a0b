"""Channels: who meets whom."""

from typing import Annotated

from pydantic import Field

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_protocol.values import Answer, Flag, GroupName, Length, Model, Patch, ReadOnly, whole

EVERY_CHANNEL = "*"
LINGER = 0.25

Order = Annotated[int, whole(0, MOST_CHANNELS)]
GroupNames = Annotated[list[GroupName], Field(max_length=4 * MOST_CHANNELS)]


class Profile(Model):
    order: Order | None = None
    """The group's number, fixed at its creation: the lowest that is free, unless given. It is not a priority."""
    enabled: Flag = True
    collides_with: GroupNames = Field(default_factory=list)
    """A pair is tested only if each side lists the other. `"*"` is every channel, later ones too."""
    blocked_by: GroupNames = Field(default_factory=list)
    """Channels that stop this one's moves. It is one-sided, and apart from `collides_with`."""
    sensor: Flag = False
    """For zones: it gives events, never blocks or uses up a bullet, and queries skip it unless they name it."""
    occluded_by: GroupNames = Field(default_factory=list)
    """For a sensor: channels that hide things. It touches a collider only while it can see some of it."""
    peek: Length = 0.0
    """What the sensor would see from up to this far to the side counts as seen."""
    linger: Length = LINGER
    """Seconds for which what was seen stays so."""
    channel: ReadOnly[str] = None


class ProfilePatch(Patch):
    order: Order | None = None
    enabled: Flag | None = None
    collides_with: GroupNames | None = None
    blocked_by: GroupNames | None = None
    sensor: Flag | None = None
    occluded_by: GroupNames | None = None
    peek: Length | None = None
    linger: Length | None = None


class ProfileInfo(Answer):
    channel: str
    order: int
    enabled: bool
    collides_with: list[str]
    blocked_by: list[str]
    sensor: bool
    occluded_by: list[str] = Field(default_factory=list)
    peek: float = 0.0
    linger: float = LINGER


class GroupInfo(Answer):
    channel: str
    order: int
    colliders: int


def default_profiles() -> dict[str, Profile]:
    """What a level gets when it is created without profiles."""
    return {
        "Default": Profile(collides_with=[EVERY_CHANNEL]),
        "Player": Profile(collides_with=["Default", "Monster", "MonsterAttack"]),
        "Monster": Profile(collides_with=["Default", "Player", "PlayerAttack"]),
        "PlayerAttack": Profile(collides_with=["Default", "Monster"]),
        "MonsterAttack": Profile(collides_with=["Default", "Player"]),
    }
