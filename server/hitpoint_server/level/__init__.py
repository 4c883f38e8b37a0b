"""A level by its names: ids, profiles, commands and ticks. It has no clock and does no I/O."""

from hitpoint_server.level.actors.labels import Label
from hitpoint_server.level.actors.slots import slot_of
from hitpoint_server.level.level import Level
from hitpoint_server.level.tick import Notice, Origin, Tick

__all__ = ["Label", "Level", "Notice", "Origin", "Tick", "slot_of"]
