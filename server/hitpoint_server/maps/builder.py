"""Builds a level, within its limits, from the actors that the readers find."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from hitpoint_protocol.actors import Actor, Collider
from hitpoint_protocol.errors import quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.profiles import default_profiles
from hitpoint_server.maps.channels import ChannelRules, level_profiles
from hitpoint_server.maps.errors import MapError, listed, map_error
from hitpoint_server.maps.metadata import Properties, UniqueIds, channel_property, fit_data, is_channel_name
from hitpoint_server.maps.one_way import Direction, direction_of, in_own_frame, one_way_property
from hitpoint_server.maps.options import ImportOptions
from hitpoint_server.maps.selection import Selected
from hitpoint_server.maps.summary import LayerReport, Summary, counted


class LevelBuilder:
    """Collects an import's actors and its summary, one layer at a time."""

    def __init__(self, options: ImportOptions, limits: LevelLimits, progress: Callable[[str], object]) -> None:
        self.limits, self.summary, self.ids = limits, Summary(), UniqueIds()
        self.report = LayerReport("")
        """The report of the layer that is being read."""
        self.channel_rules = ChannelRules(options.channels)
        self._options, self._progress = options, progress
        self.max_size = limits.max_size / max(options.scale, 1)
        """The widest that a shape may be in the map's own units."""
        self._actors: list[Actor] = []
        self._triggers: list[Collider] = []

    def begin(self, layer: str, step: str, *, wanted: bool, hidden: bool = False) -> None:
        """Starts on a layer. Layers of one name share a report."""
        self.report = self.summary.layers.setdefault(layer, LayerReport(layer, hidden, passed_over=True))
        if wanted:
            self.report.passed_over = False
            self._progress(f"{step}: {quoted(layer)}")

    def layer_channel(self, selected: Selected, properties: Properties, classes: Sequence[str] = ()) -> str:
        return self.channel_rules.find(classes) or selected.channel or self.channel(properties, "Default")

    def channel(self, properties: Properties, otherwise: str, classes: Sequence[str] = ()) -> str:
        """The channel that `--channel` gives one of these classes, or else the `channel` property, or `otherwise`."""
        if ruled := self.channel_rules.find(classes):
            return ruled
        value = channel_property(properties)
        if is_channel_name(value):
            return str(value)
        if value not in (None, ""):
            self.report.left_out[f"channel setting(s) of {value!r:.40}, which isn't a channel's name"] += 1
        return otherwise

    def one_way(self, properties: Properties, dimensions: int = 2) -> Direction | None:
        value = one_way_property(properties)
        try:
            return direction_of(value, dimensions)
        except ValueError:
            self.report.left_out[f"one_way setting(s) of {value!r:.40}, which isn't true, false or a direction"] += 1
            return None

    def data(self, fields: Mapping[str, Any], properties: Properties) -> dict[str, Any] | None:
        data, dropped = fit_data(fields, properties, self.limits.max_data_bytes)
        for name in dropped:
            self.report.left_out[f"value(s) of {quoted(name[:40])}, past max_data_bytes"] += 1
        return data or None

    def expect_colliders(self, count: int) -> None:
        """Checks that this many more colliders fit, before the work of making them."""
        if self.summary.colliders + count > self.limits.max_colliders:
            raise self.limit_error(
                f"brings the level past max_colliders, {self.limits.max_colliders:,}; "
                "take fewer layers, or make whole cells solid with --solid"
            )

    def check_coordinates(self, points: ArrayLike) -> None:
        if not np.abs(points).max() * max(self._options.scale, 1) <= self.limits.max_coordinate:
            raise self.limit_error(f"has something further out than max_coordinate, {self.limits.max_coordinate:g}")

    def check_size(self, points: ArrayLike) -> None:
        if not np.ptp(np.asarray(points), axis=0).max() <= self.max_size:
            raise self.limit_error(f"has a shape wider than max_size, {self.limits.max_size:g}")

    def limit_error(self, fault: str) -> MapError:
        return map_error(f"{quoted(self.report.name)} {fault}", "limit_exceeded")

    def add(
        self, actor_id: str, position: Sequence[float], colliders: list[Collider], data: Any, rotation: float = 0
    ) -> None:
        if not colliders:
            return
        self.expect_colliders(len(colliders))
        self.check_coordinates(position)
        for collider in colliders:
            if collider.one_way is not None:
                collider.one_way = in_own_frame(collider.one_way, collider.rotation or rotation)
                self.report.changed["collider(s) made one-way"] += 1
        self.summary.actors += 1
        self.summary.colliders += len(colliders)
        self._actors.append(
            Actor(
                id=actor_id,
                position=tuple(each * self._options.scale for each in position),
                scale=self._options.scale,
                rotation=rotation or None,
                colliders=colliders,
                static=True,
                data=data,
            )
        )

    def mark_trigger(self, collider: Collider) -> None:
        """Has a collider end up on a sensor channel."""
        self._triggers.append(collider)

    def level(self, dimensions: Literal[2, 3]) -> LevelSpec:
        self.channel_rules.check_all_known()
        if not self._actors:
            notes = "".join(f"; {note}" for note in self.summary.notes)
            raise map_error(f"there is nothing to collide with{self._left_out()}{notes}", "nothing_to_collide_with")
        solid, sensors = self._separate_triggers()
        profiles = level_profiles(solid, sensors, self._options.blocks, self.limits.max_channels, self.summary.notes)
        level = LevelSpec(dimensions=dimensions, profiles=profiles, actors=self._actors)
        if dimensions == 2:  # Tiled and LDtk both count rows downward.
            level.y_down = True
        return level

    def _left_out(self) -> str:
        read = [report for report in self.summary.layers.values() if not report.passed_over]
        found = [f"{quoted(report.name)} has {counted(report.left_out)}" for report in read if +report.left_out]
        if found:
            return ": " + "; ".join(found[:12]) + "; and so on" * (len(found) > 12)
        return f" in {listed(report.name for report in read)}" if read else ""

    def _separate_triggers(self) -> tuple[set[str], set[str]]:
        """The solid channels and the sensor channels. Triggers leave a channel that has to stay solid."""
        triggers = set(map(id, self._triggers))
        solid = {str(each.channel) for actor in self._actors for each in actor.colliders if id(each) not in triggers}
        taken, spare = solid | default_profiles().keys(), "Trigger"
        while spare in taken:
            spare += "s"
        for trigger in self._triggers:
            if trigger.channel in taken:
                trigger.channel = spare
        return solid, {str(trigger.channel) for trigger in self._triggers}
