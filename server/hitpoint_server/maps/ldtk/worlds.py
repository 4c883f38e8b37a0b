"""Which of a project's levels are imported, and where each lies."""

from collections.abc import Iterator
from typing import NamedTuple

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.affine import Pair
from hitpoint_server.maps.choice import composed
from hitpoint_server.maps.ldtk.documents import Level, Project, World
from hitpoint_server.maps.refusals import listed, refusal


class Site(NamedTuple):
    level: Level
    world: str
    """Empty in a project of one world."""
    origin: Pair

    @property
    def name(self) -> str:
        return f"{self.world}/{self.level.identifier}" if self.world else self.level.identifier


def chosen_sites(project: Project, wanted: str | None, notes: list[str]) -> list[Site]:
    worlds = project.worlds or [project]
    sites = [site for world in worlds for site in _laid_out(world, world.identifier if len(worlds) > 1 else "")]
    if wanted is not None:
        name = composed(wanted)
        for spelt in (lambda site: (site.name, site.level.iid or ""), lambda site: (site.level.identifier,)):
            found = [site for site in sites if name in map(composed, spelt(site))]
            if len(found) == 1:
                return [found[0]._replace(origin=(0, 0))]
            if found:
                raise refusal(f"several levels are called {quoted(wanted)}: {listed(site.name for site in found)}")
        whole = [world for world in worlds if name and composed(world.identifier) == name]
        if not whole:
            there = listed(site.name for site in sites)
            raise refusal(f"there is no level {quoted(wanted)}; there are: {there}", "map_level_not_found")
        sites = list(_laid_out(whole[0], whole[0].identifier if len(worlds) > 1 else ""))
    if len({site.world for site in sites}) > 1:
        names = listed(site.world for site in sites)
        notes.append(f"the worlds {names} share one space and may overlap; --map-level takes one world or one level")
    if len({site.level.world_depth for site in sites}) > 1:
        notes.append("levels of different depths share one plane and may overlap; --map-level takes one level")
    return sites


def _laid_out(world: World, name: str) -> Iterator[Site]:
    """A linear layout saves an order, and -1 for places. Its levels go edge to edge."""
    unplaced = all((level.world_x, level.world_y) == (-1, -1) for level in world.levels)
    linear = unplaced and world.world_layout not in ("Free", "GridVania")
    x = y = 0.0
    for level in world.levels:
        yield Site(level, name, (x, y) if linear else (level.world_x, level.world_y))
        if world.world_layout == "LinearVertical":
            y += level.px_hei
        else:
            x += level.px_wid
