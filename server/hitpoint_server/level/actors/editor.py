"""Checks a command that changes actors, and gives back the change, ready to be made.

The change can't fail, so a caller can write it to disk in between. Moves and ticks may go on meanwhile.
"""

from collections.abc import Callable, Sequence
from typing import Any

from hitpoint_protocol.actors import Actor, ActorPatch, ColliderPatch
from hitpoint_protocol.commands import Despawn, Spawn, Update
from hitpoint_protocol.errors import Conflict, HitpointError, quoted
from hitpoint_server.level.actors.directory import ActorDirectory, no_such_actor
from hitpoint_server.level.actors.plans import ColliderPlan, Planner
from hitpoint_server.level.actors.reader import ActorReader
from hitpoint_server.level.actors.spawn_batch import SpawnBatch
from hitpoint_server.level.actors.table import ActorTable
from hitpoint_server.level.edits import PutCollider, RemoveCollider
from hitpoint_server.level.movement.moves import Result
from hitpoint_server.level.movement.room import RoomCheck

Change = Callable[[], dict[str, Any]]


class Editor:
    def __init__(
        self, actors: ActorTable, directory: ActorDirectory, planner: Planner, reader: ActorReader, room: RoomCheck
    ) -> None:
        self._actors, self._directory, self._planner, self._reader = actors, directory, planner, reader
        self._room = room
        self.needs_room = True
        """If not, no change is refused as `no_room`."""

    def add(self, models: Sequence[Actor], listed: bool) -> Change:
        self._actors.check_room(sum(len(model.colliders) for model in models))
        spawns, seen = SpawnBatch(), set[str]()
        try:
            for model in models:
                self._actors.check_free(model.id)
                if model.id in seen:
                    raise Conflict.at("id", f"{quoted(model.id)} is in the list twice", "id_taken")
                spawns.add_actor(self._planner.actor(model))
                seen.add(model.id)
        except HitpointError as error:
            raise error.within(f"[{len(seen)}]" if listed else "") from None
        return lambda: {"handles": self._actors.add(spawns).tolist()}

    def spawn(self, command: Spawn) -> Change:
        try:
            add = self.add([command.actor], listed=False)
        except HitpointError as error:
            raise error.within("actor") from None
        return lambda: _nothing(add())

    def despawn(self, command: Despawn) -> Change:
        handle = self._directory.handle_of(command.actor)
        return self._unless_gone(handle, lambda: self._actors.remove([handle]))

    def spawn_each(self, commands: Sequence[Spawn]) -> list[Result]:
        """As if one by one, but with one call of the kernel."""
        spawns, seen, results = SpawnBatch(), set[str](), list[Result]()
        for model in (command.actor for command in commands):
            try:
                self._actors.check_room(len(spawns.labels) + len(model.colliders))
                self._actors.check_free(model.id, seen)
                spawns.add_actor(self._planner.actor(model))
            except HitpointError as error:
                results.append(error.within("actor"))
            else:
                seen.add(model.id)
                results.append({})
        self._actors.add(spawns)
        return results

    def despawn_each(self, commands: Sequence[Despawn]) -> list[Result]:
        doomed, results = dict[str, int](), list[Result]()
        for command in commands:
            if command.actor in doomed or command.actor not in self._directory.handles:
                results.append(no_such_actor(command.actor))
            else:
                doomed[command.actor] = self._directory.handles[command.actor]
                results.append({})
        self._actors.remove(list(doomed.values()))
        return results

    def update(self, command: Update) -> Change:
        handle = self._directory.handle_of(command.actor)
        try:
            if isinstance(command.set, ActorPatch):
                return self._update_actor(handle, command.set)
            return self._update_collider(handle, command.collider or "body", command.set)
        except HitpointError as error:
            raise error.within("set") from None

    def put_collider(self, command: PutCollider) -> Change:
        handle = self._directory.handle_of(command.actor)
        created = self._directory.find_row(handle, command.collider.name) is None
        self._actors.check_room(created)
        plan = self._planner.collider(command.collider, self._reader.plan(handle, ()).scale)
        put = self._putting(handle, lambda: plan, resizes=True)
        return lambda: put() | {"created": created}

    def remove_collider(self, command: RemoveCollider) -> Change:
        handle = self._directory.handle_of(command.actor)
        self._directory.row_of(handle, command.collider)
        if len(self._directory.rows_by_name.get(handle, ())) < 2:
            raise Conflict("last_collider", "an actor keeps at least one collider; disable it, or remove the actor")
        return self._unless_gone(handle, lambda: self._actors.remove_collider(handle, command.collider))

    def _update_actor(self, handle: int, patch: ActorPatch) -> Change:
        changes, movement = self._planner.actor_changes(
            patch, self._reader.plan(handle, None if patch.scale or patch.controller else ())
        )
        resizes = patch.scale is not None and patch.position is None
        if resizes and self.needs_room:
            self._room.check(handle, self._reader.plan(handle, ())._replace(**changes), None)

        def change() -> None:
            old = self._reader.plan(handle, ())
            new = old._replace(**changes, movement=old.movement._replace(**movement) if movement else old.movement)
            room = self._room.measure(handle, new, None) if resizes else None
            self._actors.edit(handle, old, new)
            self._room.shift_into(handle, room)

        return self._unless_gone(handle, change)

    def _update_collider(self, handle: int, name: str, patch: ColliderPatch) -> Change:
        row = self._directory.row_of(handle, name)
        changes = self._planner.collider_changes(patch, self._reader.plan(handle, ()).scale)
        resizes = not changes.keys().isdisjoint(("built", "offset", "orientation"))
        return self._putting(handle, lambda: self._reader.plan(handle, [row]).colliders[0]._replace(**changes), resizes)

    def _putting(self, handle: int, planned: Callable[[], ColliderPlan], resizes: bool) -> Change:
        if resizes and self.needs_room:
            self._room.check(handle, self._reader.plan(handle, ()), planned())

        def change() -> None:
            actor, collider = self._reader.plan(handle, ()), planned()
            room = self._room.measure(handle, actor, collider) if resizes else None
            self._actors.put_colliders(handle, actor, [collider])
            self._room.shift_into(handle, room)

        return self._unless_gone(handle, change)

    def _unless_gone(self, handle: int, change: Callable[[], object]) -> Change:
        """A tick may end an actor's life while its change is being written. The change then came just before that."""

        def guarded() -> dict[str, Any]:
            if self._directory.is_alive(handle):
                change()
            return {}

        return guarded


def _nothing(_: object) -> dict[str, Any]:
    return {}
