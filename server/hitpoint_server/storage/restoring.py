"""From a level's rows to the level."""

from typing import Any

import numpy as np
from pydantic import ValidationError

from hitpoint_protocol.actors import Actor
from hitpoint_protocol.errors import invalid_input
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.level import Level
from hitpoint_server.level.edits import read_command
from hitpoint_server.level.gc_pause import gc_paused
from hitpoint_server.runtime.persistence.heads import take_revocations
from hitpoint_server.runtime.persistence.packing import unpack
from hitpoint_server.storage.change_tracker import MOTION_RECORD, ChangeTracker
from hitpoint_server.storage.patches import apply_patches
from hitpoint_server.storage.rows import StoredLevel


def restore(stored: StoredLevel, limits: LevelLimits) -> tuple[Level, ChangeTracker]:
    """A level that is damaged, or past today's limits, is a ValueError or a `HitpointError`."""
    try:
        revocations = take_revocations(head := unpack(stored.head))
        spec = LevelSpec.model_validate(head)
        records = np.frombuffer(stored.motions, MOTION_RECORD[spec.dimensions or 2])
        columns = (records["motion"][field].tolist() for field in records["motion"].dtype.names or ())
        with gc_paused(len(stored.actors)):
            moved = dict(zip(records["number"].tolist(), zip(*columns, strict=True), strict=True))
            patched = {place.number for place in stored.patches}
            documents = {number: unpack(stored.actors[number]) for number in patched & stored.actors.keys()}
            apply_patches(documents, stored.patches)
            spec.actors = [
                _actor(documents.get(number) or unpack(packed), moved.get(number))
                for number, packed in stored.actors.items()
            ]
            level = Level.from_spec(spec, limits, tick=stored.tick)
            spec.actors = []  # Or the collector's next pass would have to go over them.
        edit = None if stored.edit is None else read_command(unpack(stored.edit))
    except ValidationError as error:
        raise invalid_input(error.errors(include_input=False)) from None
    level.players.revocations = revocations
    tracker = ChangeTracker(level)
    tracker.restore(level.handles(), np.fromiter(stored.actors, np.int64), records["number"])
    if edit is not None:
        tracker.note_edit(edit, level.redo(edit))
    return level, tracker


def _actor(document: dict[str, Any], motion: tuple[Any, ...] | None) -> Actor:
    if motion is not None:
        document["position"], document["rotation"], document["scale"], velocity, lifetime = motion
        document |= {"velocity": velocity} if "velocity" in document else {}
        document |= {"lifetime": max(lifetime, 0.0)} if "lifetime" in document else {}
    return Actor.model_validate(document)
