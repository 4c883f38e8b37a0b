"""Checks and makes edits of tiles and heightfields, and reads parts of their tables back."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from hitpoint_protocol.commands import SetCells
from hitpoint_protocol.errors import InvalidInput, quoted
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.build.checks import too_far
from hitpoint_server.geometry.build.grids import Cell, Grid
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.editor import Change
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.actors.reader import ActorReader
from hitpoint_server.level.actors.table import ActorTable
from hitpoint_server.level.space import Space


class CellEditor:
    def __init__(
        self,
        scene: Scene,
        space: Space,
        labels: Labels,
        directory: ActorDirectory,
        reader: ActorReader,
        actors: ActorTable,
    ) -> None:
        self._scene, self._space, self._labels = scene, space, labels
        self._directory, self._reader, self._actors = directory, reader, actors

    def prepare(self, command: SetCells) -> Change:
        """The change has to be made before any other."""
        handle = self._directory.handle_of(command.actor)
        row = self._row_of(handle, command.collider)
        actor = self._reader.plan(handle, [row])
        old = actor.colliders[0].built
        if old.grid is None:
            name, kind = quoted(actor.colliders[0].name), old.describe(0)["type"]
            message = f'`set_cells` changes a "tiles" or a "heightfield" shape, and the shape of {name} is a "{kind}"'
            raise InvalidInput.at("collider", message)
        cells = self._checked(command.cells, old.grid)
        try:
            new = old.with_cells(cells, self._space.limits)
        except InvalidInput as error:
            raise InvalidInput.at("cells", error.errors[0].message, error.code) from None
        self._space.check_scale(actor.scale, new.width, "cells")

        def change() -> dict[str, Any]:
            if new is not old:
                before = self._label_at(row)
                self._actors.put_colliders(handle, actor, [actor.colliders[0]._replace(built=new, kept=new)])
                self._scene.part_labeller.note_cell_edit(before, self._label_at(row))
            return {}

        return change

    def collider_of(self, handle: int, name: str | None) -> str:
        """The one that a `set_cells` with this `collider` is for."""
        return self._directory.label_at(self._row_of(handle, name)).collider

    def patch(self, handle: int, collider: str, corner: Cell) -> NDArray[Any] | None:
        """As `Grid.patch`. None if the actor has no such collider, or that has no such part of a table."""
        row = self._directory.find_row(handle, collider)
        if row is None or (grid := self._grid_at(row)) is None:
            return None
        is_within = 0 <= corner[0] < grid.columns + grid.border and 0 <= corner[1] < grid.rows + grid.border
        return grid.patch(corner) if is_within else None

    def _row_of(self, handle: int, name: str | None) -> int:
        if name is not None:
            return self._directory.row_of(handle, name)
        if (body := self._directory.find_row(handle, "body")) and self._grid_at(body):
            return body
        rows = self._scene.rows_of(handle & SLOT_MASK)
        grids = [row for row in rows if self._grid_at(row)]
        if len(grids) > 1:
            raise InvalidInput.at("collider", f"the actor has {len(grids)} colliders with cells; name one of them")
        return (grids or rows)[0]

    def _grid_at(self, row: int) -> Grid | None:
        built = self._labels.shapes[self._scene.definition_of_row[row]]
        return built.grid if isinstance(built, BuiltShape) else None

    def _label_at(self, row: int) -> int:
        return int(self._scene.world.definitions.array["label"][self._scene.definition_of_row[row]])

    def _checked(self, cells: Sequence[tuple[int, int, float]], grid: Grid) -> dict[Cell, float]:
        columns, rows, limits = grid.columns + grid.border, grid.rows + grid.border, self._space.limits
        for place, (column, row, value) in enumerate(cells):
            if not (0 <= column < columns and 0 <= row < rows):
                has = f"columns 0 to {columns - 1} and rows 0 to {rows - 1}"
                raise InvalidInput.at(f"cells[{place}]", f"[{column}, {row}] is outside the grid, which has {has}")
            if grid.field == "rows" and not (value % 1 == 0 and abs(value) < 2**53):
                raise InvalidInput.at(f"cells[{place}][2]", "a tile is a whole number below 2**53; 0 is empty")
            if grid.field == "heights" and abs(value) > limits.max_coordinate:
                raise too_far(f"cells[{place}][2]", limits)
        return {(column, row): value for column, row, value in cells}
