"""Adds, edits and removes actors and their colliders."""

from collections.abc import Iterable, Sequence

import numpy as np

from hitpoint_protocol.errors import Conflict, InvalidInput, quoted
from hitpoint_server.collision import edits
from hitpoint_server.collision.edits import ActorDraft, ColliderDraft
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.tables import AXIS_ALIGNED, DISCRETE, IN_PLAY, SCENERY, SLOT_MASK, STATIC
from hitpoint_server.compiled import Span
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.level.labels import Label, Labels
from hitpoint_server.level.plans import NO_MOVEMENT, ActorPlan, ColliderPlan
from hitpoint_server.level.roster import Roster
from hitpoint_server.level.rulebook import Rulebook, flags_of, hash_id
from hitpoint_server.level.slots import Slots

_ACTORS, _COLLIDERS = Packer(ActorDraft), Packer(ColliderDraft)

# This many static colliders at once are a map, which is going to stay: it gets its tree without waiting for the bill.
_A_MAP = 256


class Actors:
    def __init__(self, scene: Scene, labels: Labels, roster: Roster, rulebook: Rulebook, most_colliders: int) -> None:
        self._scene, self._labels, self._roster, self._rulebook = scene, labels, roster, rulebook
        self._most_colliders = most_colliders
        self._actor_slots, self._rows = Slots(), Slots()
        self.collider_count = 0
        self.last_pass = 0

    def fill_from(self, original: "Actors") -> None:
        self._actor_slots, self._rows = original._actor_slots.copy(), original._rows.copy()
        self.collider_count = original.collider_count

    def check_room(self, colliders: int) -> None:
        if (total := self.collider_count + colliders) > self._most_colliders:
            message = f"that makes {total:,} colliders, and max_colliders is {self._most_colliders:,}"
            raise InvalidInput("limit_exceeded", message)

    def check_free(self, actor_id: str) -> None:
        if actor_id in self._roster.handles:
            raise Conflict.at("id", f"the level already has an actor {quoted(actor_id)}", "id_taken")

    def add(self, plans: Sequence[ActorPlan]) -> list[int]:
        roster, handles, actors, colliders, static_rows = self._roster, [], [], [], []
        for plan in plans:
            handle = self._actor_slots.take()
            birth, id_hash = roster.enrol(plan.id, handle), hash_id(plan.id)
            rules = 0 if plan.movement is NO_MOVEMENT else self._rulebook.write(handle, plan.movement)
            names = roster.rows_by_name.setdefault(handle, {}) if len(plan.colliders) > 1 else None
            for collider in plan.colliders:
                row = self._rows.take()
                colliders.append(self._draft(plan, handle, birth, id_hash, collider, row))
                if names is not None:
                    names[collider.name] = row & SLOT_MASK
                if plan.static and plan.enabled and collider.enabled:
                    static_rows.append(row & SLOT_MASK)
            if plan.owner is not None:
                roster.change_owner(handle, None, plan.owner)
            pose = (*plan.position, *plan.turn[0], plan.scale, plan.turn[1])
            actors.append(_ACTORS.pack(*pose, handle, rules, len(plan.colliders), plan.enabled))
            handles.append(handle)
        self.collider_count += len(colliders)
        self._make_room()
        edits.add_actors(self._scene.world, _ACTORS.span(actors), _COLLIDERS.span(colliders))
        if len(static_rows) >= _A_MAP:
            self._scene.shelving.shelve(np.array(static_rows, np.int32))
        return handles

    def remove(self, handle: int) -> None:
        label, forms = self._roster.first_label(handle), self._forms_of(handle)
        self._release(handle, label, forms, edits.remove_actor(self._scene.world, handle & SLOT_MASK) != 0)

    def remove_ruled(self, handles: list[int]) -> list[tuple[Label, int]]:
        """Removes actors that have movement rules. Gives the first label of each, and the bits of its channels."""
        channels = Span.empty(int, len(handles))
        forms = [self._forms_of(handle) for handle in handles]
        labels = [self._labels.by_slot[own[0]] for own in forms]
        edits.remove_actors(self._scene.world, Span(np.array(handles, np.int64)), channels)
        for handle, label, own in zip(handles, labels, forms, strict=True):
            self._release(handle, label, own, True)
        return list(zip(labels, channels.array.view(np.uint64).tolist(), strict=True))

    def _forms_of(self, handle: int) -> list[int]:
        scene = self._scene
        row = scene.first_row[handle & SLOT_MASK]
        forms = [scene.form_of_row[row]]
        while row := scene.row_after[row]:
            forms.append(scene.form_of_row[row])
        return forms

    def _release(self, handle: int, label: Label, forms: list[int], has_rules: bool) -> None:
        scene = self._scene
        if has_rules:
            self._rulebook.forget(handle)
        for form in forms:
            self._rows.give_back(scene.form_collider[form])
            self._retire(form)
        self.collider_count -= len(forms)
        self._actor_slots.give_back(handle)
        if label.owner is not None:
            self._roster.change_owner(handle, label.owner, None)
        self._roster.strike_off(label.actor)

    def edit(self, handle: int, old: ActorPlan, new: ActorPlan) -> None:
        """Does no more than the difference needs: a new velocity, say, leaves the colliders alone."""
        rules = self._rulebook.write(handle, new.movement) if new.movement != old.movement else 0
        pose = Pose(new.position, new.turn[0], new.scale)
        jumps = pose != Pose(old.position, old.turn[0], old.scale)
        edits.edit_actor(self._scene.world, handle & SLOT_MASK, pose, new.turn[1], jumps, new.enabled, rules)
        if new.owner != old.owner:
            self._roster.change_owner(handle, old.owner, new.owner)
        if _flags(new) != _flags(old) or new.data is not old.data or new.owner != old.owner:
            self.put_colliders(handle, new, new.colliders)
        elif new.movement.ignore != old.movement.ignore:
            edits.retest_actor(self._scene.world, handle & SLOT_MASK)

    def put_colliders(self, handle: int, actor: ActorPlan, colliders: Iterable[ColliderPlan]) -> None:
        """Replaces the colliders that have those names, and adds the rest."""
        scene, roster, drafts, replaced = self._scene, self._roster, [], []
        first = scene.first_row[handle & SLOT_MASK]
        birth, id_hash, last = int(scene.world.forms.array["birth"][scene.form_of_row[first]]), hash_id(actor.id), 0
        for collider in colliders:
            if row := roster.find_row(handle, collider.name):
                replaced.append(scene.form_of_row[row])
                own = roster.collider_handle(row)
            else:
                names = roster.rows_by_name.setdefault(handle, {roster.label_at(first).collider: first})
                own, last = self._rows.take(), last or next(reversed(names.values()))
                names[collider.name] = own & SLOT_MASK
                self.collider_count += 1
            drafts.append(self._draft(actor, handle, birth, id_hash, collider, own))
        self._make_room()
        edits.put_colliders(scene.world, _COLLIDERS.span(drafts), last)
        for form in replaced:
            self._retire(form)

    def remove_collider(self, handle: int, name: str) -> None:
        row = self._roster.rows_by_name[handle].pop(name)
        form = self._scene.form_of_row[row]
        edits.remove_collider(self._scene.world, row)
        self._rows.give_back(self._scene.form_collider[form])
        self._retire(form)
        self.collider_count -= 1

    def _draft(
        self, actor: ActorPlan, handle: int, birth: int, id_hash: int, collider: ColliderPlan, own: int
    ) -> bytes:
        name, channel, built, kept, offset, (rotation, angle), enabled, data = collider
        label = self._labels.add(Label(actor.id, name, channel.name, actor.data, data, actor.owner), kept)
        flags = _flags(actor) & (-1 if enabled else ~IN_PLAY) | SCENERY * built.scenery
        kind, centre, half, radius, address = built.shape
        return _COLLIDERS.pack(
            *(kind, *centre, *half, radius, address, handle, own, label, id_hash, birth, 0),
            *(flags | AXIS_ALIGNED * built.axis_aligned, channel.order, *offset, *rotation, angle, enabled),
        )

    def _make_room(self) -> None:
        self._scene.make_room(self._rows.length, self._labels.slots.length, self._actor_slots.length, 0)

    def _retire(self, form: int) -> None:
        if self._scene.form_since[form] > self.last_pass:
            self._labels.release_unseen(self._scene.form_label[form])
        else:
            self._labels.retire(self._scene.form_label[form], self._scene.archive.tick + 1)


def _flags(actor: ActorPlan) -> int:
    moving = DISCRETE if actor.movement is NO_MOVEMENT else flags_of(actor.movement)
    return moving | STATIC * actor.static | IN_PLAY * actor.enabled
