"""Builds a level, within its limits, from the actors that the readers find."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from hitpoint_protocol.actors import Actor, Collider
from hitpoint_protocol.errors import quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.profiles import EVERY_CHANNEL, Profile, default_profiles
from hitpoint_server.maps.errors import MapError, listed, map_error
from hitpoint_server.maps.metadata import Properties, UniqueIds, channel_property, fit_data, is_channel_name
from hitpoint_server.maps.selection import Selected
from hitpoint_server.maps.summary import LayerReport, Summary, counted


class LevelBuilder:
    """Collects an import's actors and its summary, one layer at a time."""

    def __init__(self, limits: LevelLimits, progress: Callable[[str], object]) -> None:
        self.limits, self.summary, self.ids = limits, Summary(), UniqueIds()
        self.report = LayerReport("")
        """The report of the layer that is being read."""
        self._progress = progress
        self._actors: list[Actor] = []
        self._channels: set[str] = set()

    def begin(self, layer: str, step: str, *, wanted: bool, hidden: bool = False) -> None:
        """Starts on a layer. Layers of one name share a report."""
        self.report = self.summary.layers.setdefault(layer, LayerReport(layer, hidden, passed_over=True))
        if wanted:
            self.report.passed_over = False
            self._progress(f"{step}: {quoted(layer)}")

    def layer_channel(self, selected: Selected, properties: Properties) -> str:
        return selected.channel or self.channel(properties, "Default")

    def channel(self, properties: Properties, otherwise: str) -> str:
        value = channel_property(properties)
        if is_channel_name(value):
            return str(value)
        if value not in (None, ""):
            self.report.left_out[f"channel setting(s) of {value!r:.40}, which isn't a channel's name"] += 1
        return otherwise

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
        if not np.abs(points).max() <= self.limits.max_coordinate:
            raise self.limit_error(f"has something further out than max_coordinate, {self.limits.max_coordinate:g}")

    def check_size(self, points: ArrayLike) -> None:
        if not np.ptp(np.asarray(points), axis=0).max() <= self.limits.max_size:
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
        self.summary.actors += 1
        self.summary.colliders += len(colliders)
        self._channels |= {str(collider.channel) for collider in colliders}
        self._actors.append(
            Actor(
                id=actor_id,
                position=tuple(position),
                rotation=rotation or None,
                colliders=colliders,
                static=True,
                data=data,
            )
        )

    def level(self, dimensions: Literal[2, 3]) -> LevelSpec:
        if not self._actors:
            raise map_error(f"there is nothing to collide with{self._left_out()}", "nothing_to_collide_with")
        level = LevelSpec(dimensions=dimensions, profiles=self._profiles(), actors=self._actors)
        if dimensions == 2:  # Tiled and LDtk both count rows downward.
            level.y_down = True
        return level

    def _left_out(self) -> str:
        read = [report for report in self.summary.layers.values() if not report.passed_over]
        found = [f"{quoted(report.name)} has {counted(report.left_out)}" for report in read if +report.left_out]
        if found:
            return ": " + "; ".join(found[:12]) + "; and so on" * (len(found) > 12)
        return f" in {listed(report.name for report in read)}" if read else ""

    def _profiles(self) -> dict[str, Profile]:
        """The default profiles, and one for each of the map's own channels, which collides with everything."""
        profiles = default_profiles()
        added = sorted(self._channels - profiles.keys())
        if len(profiles) + len(added) > self.limits.max_channels:
            raise map_error(
                f"the map names {len(added)} channels, which with the {len(profiles)} default ones "
                f"is past max_channels, {self.limits.max_channels}: {listed(added)}",
                "limit_exceeded",
            )
        for profile in profiles.values():
            if EVERY_CHANNEL not in profile.collides_with:
                profile.collides_with += added
        if added:
            self.summary.notes.append(f"channels added, which collide with every channel: {listed(added)}")
        profiles |= {channel: Profile(collides_with=[EVERY_CHANNEL]) for channel in added}
        for order, profile in enumerate(profiles.values()):
            profile.order = order  # So that it outlasts a program that sorts the level file's keys.
        return profiles
