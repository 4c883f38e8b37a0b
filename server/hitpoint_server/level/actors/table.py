"""Adds, edits and removes actors and their colliders."""

from collections.abc import Callable, Container, Iterable

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.errors import Conflict, InvalidInput, quoted
from hitpoint_server.collision.long_work import offload
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state import edits
from hitpoint_server.collision.state.edits import ColliderDesc, Names, RemovedCollider
from hitpoint_server.collision.state.redefinition import describe_colliders
from hitpoint_server.collision.state.reshaping import reshape
from hitpoint_server.collision.state.tables import IN_PLAY, SLOT_MASK, STATIC
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Label, Labels
from hitpoint_server.level.actors.plans import NO_MOVEMENT, ActorPlan, ColliderPlan
from hitpoint_server.level.actors.slots import COLLIDER_BIT, Handles, Slots
from hitpoint_server.level.actors.spawn_batch import ACTORS, COLLIDERS, SpawnBatch, flags_of_actor
from hitpoint_server.level.gc_pause import gc_paused
from hitpoint_server.level.movement.rule_table import RuleTable, hash_each

# This many static colliders at once are a map, which is going to stay: it gets its BVH at once.
_A_MAP = 256
_LONG_TO_RELABEL = 4000


class ActorTable:
    def __init__(
        self, scene: Scene, labels: Labels, directory: ActorDirectory, rule_table: RuleTable, most_colliders: int
    ) -> None:
        self._scene, self._labels, self._directory, self._rule_table = scene, labels, directory, rule_table
        self._most_colliders = most_colliders
        self._actor_slots, self._rows = Slots(), Slots(COLLIDER_BIT)
        self.collider_count = 0
        self.last_pass = 0
        self.on_controllers_changed: Callable[[], None] = lambda: None
        """Called once the tables are whole again, if `RuleTable.recontrolled` has any."""

    def fill_from(self, original: "ActorTable") -> None:
        self._actor_slots, self._rows = original._actor_slots.copy(), original._rows.copy()
        self.collider_count = original.collider_count

    def check_room(self, colliders: int) -> None:
        if (total := self.collider_count + colliders) > self._most_colliders:
            message = f"that makes {total:,} colliders, and max_colliders is {self._most_colliders:,}"
            raise InvalidInput("limit_exceeded", message)

    def check_free(self, actor_id: str, also_taken: Container[str] = ()) -> None:
        if actor_id in self._directory.handles or actor_id in also_taken:
            raise Conflict.at("id", f"the level already has an actor {quoted(actor_id)}", "id_taken")

    def add(self, spawns: SpawnBatch) -> Handles:
        scene, directory = self._scene, self._directory
        handles, rows = self._actor_slots.take(len(spawns.ids)), self._rows.take(len(spawns.labels))
        labels, birth = self._labels.add(spawns.labels, spawns.shapes), directory.add(spawns.ids, handles)
        actors, colliders = ACTORS.span(spawns.actors), COLLIDERS.span(spawns.colliders)
        for place, first, plan in spawns.unusual:
            handle = int(handles[place])
            directory.change_owner(handle, None, plan.owner)
            if plan.public is not None:
                directory.publics.set(handle, plan.public, scene.frame_store.tick + 1)
            if plan.movement is not NO_MOVEMENT:
                actors.array["rules"][place] = self._rule_table.write(handle, plan.movement)
            if len(plan.colliders) > 1:
                named = zip(plan.colliders, rows[first : first + len(plan.colliders)].tolist(), strict=True)
                directory.rows_by_name[handle] = {collider.name: row & SLOT_MASK for collider, row in named}
        self.collider_count += len(rows)
        self._make_room()
        names = Names(Span(handles), hash_each(spawns.ids), birth, Span(rows), Span(labels))
        edits.add_actors(scene.world, actors, colliders, names)
        self._set_extras(spawns, labels)
        if len(rows) >= _A_MAP:
            static = rows[colliders.array["flags"] & (STATIC | IN_PLAY) == STATIC | IN_PLAY]
            if len(static) >= _A_MAP:
                scene.bvh_builder.build_over((static & SLOT_MASK).astype(np.int32))
        if self._rule_table.recontrolled:
            self.on_controllers_changed()
        return handles

    def remove(self, handles: list[int]) -> tuple[list[Label], NDArray[np.uint64]]:
        """They are alive, and differ. Gives the first label of each, and the bits of its channels."""
        several = self._directory.rows_by_name
        room = len(handles) + (sum(len(several.get(handle, ())) for handle in handles) if several else 0)
        channels, firsts = Span.empty(int, len(handles)), Span.empty(int, len(handles))
        doomed, removed = _span(handles), Span.empty(RemovedCollider, room)
        count = edits.remove_actors(self._scene.world, doomed, channels, firsts, removed)
        labels, left = list(map(self._labels.by_slot.__getitem__, firsts.array.data)), removed.array[:count]
        self._rows.give_back(left["collider"])
        self._retire(left["label"], left["since"])
        self.collider_count -= count
        self._actor_slots.give_back(doomed.array)
        self._rule_table.forget(handles)
        self._directory.remove(handles, labels)
        if self._rule_table.recontrolled:
            self.on_controllers_changed()
        return labels, channels.array.view(np.uint64)

    def edit(self, handle: int, old: ActorPlan, new: ActorPlan) -> None:
        """Does no more than the difference needs: a new velocity, say, leaves the colliders alone."""
        rules = self._rule_table.write(handle, new.movement) if new.movement != old.movement else 0
        pose = Pose(new.position, new.orientation[0], new.scale)
        jumps = pose != Pose(old.position, old.orientation[0], old.scale)
        edits.edit_actor(self._scene.world, handle & SLOT_MASK, pose, new.orientation[1], jumps, new.enabled, rules)
        if new.owner != old.owner:
            self._directory.change_owner(handle, old.owner, new.owner)
        if new.public is not old.public:
            self._directory.publics.set(handle, new.public, self._scene.frame_store.tick + 1)
        is_relabelled = new.data is not old.data or new.public is not old.public or new.owner != old.owner
        if flags_of_actor(new) != flags_of_actor(old) or is_relabelled:
            offload(lambda: self._redefine(handle, new), self._directory.collider_count(handle) > _LONG_TO_RELABEL)
        elif new.movement.ignore != old.movement.ignore:
            edits.retest_actor(self._scene.world, handle & SLOT_MASK)
        if self._rule_table.recontrolled:
            self.on_controllers_changed()

    def put_colliders(self, handle: int, actor: ActorPlan, colliders: Iterable[ColliderPlan]) -> None:
        """Replaces the colliders that have those names, and adds the rest."""
        scene, directory, spawns, rows, replaced = self._scene, self._directory, SpawnBatch(), [], []
        first, last = scene.first_row[handle & SLOT_MASK], 0
        for collider in colliders:
            spawns.add_collider(actor, collider)
            if row := directory.find_row(handle, collider.name):
                replaced.append(scene.definition_of_row[row])
                rows.append(directory.collider_handle(row))
            else:
                by_name = directory.rows_by_name.setdefault(handle, {directory.label_at(first).collider: first})
                last = last or next(reversed(by_name.values()))
                rows += self._rows.take(1).tolist()
                by_name[collider.name] = rows[-1] & SLOT_MASK
                self.collider_count += 1
        birth = int(scene.world.definitions.array["birth"][scene.definition_of_row[first]])
        labels = self._labels.add(spawns.labels, spawns.shapes)
        self._make_room()
        names = Names(_span([handle]), hash_each([actor.id]), birth, _span(rows), Span(labels))
        edits.put_colliders(scene.world, COLLIDERS.span(spawns.colliders), names, last)
        self._set_extras(spawns, labels)
        self._retire_definitions(replaced)

    def reshape(self, row: int, built: BuiltShape) -> tuple[int, int]:
        """To a shape of the same type. Gives the collider's old label and its new one."""
        scene, slot = self._scene, self._scene.definition_of_row[row]
        definitions = scene.world.definitions.array
        old, since = definitions["label"][slot : slot + 1].copy(), definitions["since"].item(slot)
        label = self._labels.add([self._labels.by_slot[slot]], [built]).item()
        self._make_room()
        reshape(scene.world, row, built.shape, label)
        if (one_way := scene.one_way_of(slot)) is not None:
            scene.set_one_way(label, one_way)
        if since > self.last_pass:
            self._labels.release_unseen(old)
        else:
            self._labels.retire(old, scene.frame_store.tick + 1)
        return old.item(), label

    def remove_collider(self, handle: int, name: str) -> None:
        row = self._directory.rows_by_name[handle].pop(name)
        self._rows.give_back(np.array([self._directory.collider_handle(row)], np.int64))
        definition = self._scene.definition_of_row[row]
        edits.remove_collider(self._scene.world, row)
        self._retire_definitions([definition])
        self.collider_count -= 1

    def _redefine(self, handle: int, actor: ActorPlan) -> None:
        """Gives all of its colliders the actor's flags and values, without reading or building their shapes."""
        world, count, by_slot = self._scene.world, self._directory.collider_count(handle), self._labels.by_slot
        descs, rows, old = Span.empty(ColliderDesc, count), Span.empty(int, count), Span.empty(int, count)
        describe_colliders(world, handle & SLOT_MASK, flags_of_actor(actor), descs, rows, old)
        slots, data, owner, public = old.array.tolist(), actor.data, actor.owner, actor.public
        with gc_paused(count):
            relabelled = [
                Label(*it[:3], data, it.collider_data, owner, public) for it in map(by_slot.__getitem__, slots)
            ]
        labels = self._labels.add(relabelled, list(map(self._labels.shapes.__getitem__, slots)))
        self._make_room()
        birth = int(world.definitions.array["birth"][slots[0]])
        edits.put_colliders(world, descs, Names(_span([handle]), hash_each([actor.id]), birth, rows, Span(labels)), 0)
        for place in np.flatnonzero(world.definitions.array["is_one_way"][old.array]) if len(world.one_ways) else ():
            self._scene.set_one_way(int(labels[place]), world.one_ways.array[slots[place]].tolist())
        self._retire_definitions(old.array)

    def _set_extras(self, spawns: SpawnBatch, labels: Handles) -> None:
        for place, direction in spawns.one_ways:
            self._scene.set_one_way(int(labels[place]), direction)
        for channel in spawns.scenery_channels:
            self._scene.note_scenery(channel)

    def _make_room(self) -> None:
        self._scene.make_room(self._rows.length, self._labels.slots.length, self._actor_slots.length, 0)

    def _retire_definitions(self, definitions: list[int] | NDArray[np.int64]) -> None:
        table = self._scene.world.definitions.array
        self._retire(table["label"][definitions], table["since"][definitions])

    def _retire(self, labels: Handles, first_ticks: NDArray[np.int64]) -> None:
        unseen = first_ticks > self.last_pass
        self._labels.release_unseen(labels[unseen])
        self._labels.retire(labels[~unseen], self._scene.frame_store.tick + 1)


def _span(numbers: list[int]) -> Span[int]:
    return Span(np.array(numbers, np.int64))
