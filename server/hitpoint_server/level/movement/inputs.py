"""Takes inputs into their actors' buffers, runs them in the tick, and gives the states that they lead to."""

from collections.abc import Callable, Mapping, Sequence
from operator import add
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import Input, PackedInput
from hitpoint_protocol.errors import Conflict, HitpointError, InvalidInput
from hitpoint_protocol.frames.controllers import STATE, state_opening
from hitpoint_protocol.frames.records import part_fields
from hitpoint_server.collision.interest.states import write_details, write_states
from hitpoint_server.collision.movement import input_buffer
from hitpoint_server.collision.movement.controlling import add_impulse, list_unfinished, plan_inputs, run_inputs
from hitpoint_server.collision.movement.input_buffer import NO_N, QueuedInput, queue_inputs
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.sorted_sets import Numbers
from hitpoint_server.collision.state.tables import SLOT_MASK, Word
from hitpoint_server.compiled import Span, UInt8
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.controller.yaw import GREATEST_YAW
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.movement.controller_plans import unknown_stance
from hitpoint_server.level.movement.controllers import Controllers, Entry
from hitpoint_server.level.movement.plain_moves import PlainInput
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import Origin, PackedStates

AnyInput = Input | PlainInput | PackedInput
Signal = Callable[[int, Any, Origin], None]

_pack = Packer(QueuedInput).pack


class PackedInputs(NamedTuple):
    """A command: any number of inputs, which is how the kernel takes them and how a recording keeps them."""

    records: NDArray[np.void]
    origins: Sequence[Origin]
    """One for each record."""
    data: Mapping[int, Any]
    """By the place of each record that has any: the fields of its signal."""

    @classmethod
    def of(cls, packed: Sequence[bytes], origins: Sequence[Origin], data: Mapping[int, Any]) -> "PackedInputs":
        return cls(np.frombuffer(bytearray().join(packed), QueuedInput.dtype), origins, data)


class Details(NamedTuple):
    """What controllers and teleports add to the poses of many views."""

    sections: bytes
    ends: list[int]
    """Where each view's sections end."""
    starts: Numbers
    """As `write_details` gives them."""


def signal_fields(data: Any, view_tick: float | None) -> dict[str, Any]:
    return {"data": data} if view_tick is None else {"data": data, "view_tick": view_tick}


def no_controller() -> Conflict:
    return Conflict.at("actor", "this actor has no `controller`; give it one, or send it moves", "no_controller")


class Inputs:
    def __init__(
        self, scene: Scene, space: Space, directory: ActorDirectory, controllers: Controllers, signal: Signal
    ) -> None:
        self._scene, self._world, self._space, self._directory = scene, scene.world, space, directory
        self._controllers, self._controls, self._entries = controllers, controllers.controls, controllers.entries
        self._signal, self._dimensions = signal, space.dimensions
        self._faults: Span[UInt8] = Span.empty(UInt8, 0)
        self._detail_words: Span[Word] = Span.empty(Word, 0)
        self._openings: list[bytes] = []

    def pack(self, given: AnyInput, handle: int | None) -> bytes:
        """`handle` is its actor's, if there is one."""
        if (entry := self._entries.get(handle or self._directory.handle_of(given.actor))) is None:
            raise no_controller()
        if (stance := entry.stance_numbers.get(given.stance)) is None:
            raise unknown_stance(str(given.stance), entry.model.stances)
        direction, yaw, n = given.direction, given.yaw, given.n
        if direction is None or len(direction) != self._dimensions:
            direction = self._space.vector("direction", direction)
        return _pack(
            entry.handle,
            entry.slot,
            NO_N if n is None else n,
            direction[0],
            direction[1],
            direction[2] if self._dimensions == 3 else 0.0,
            yaw or 0.0,
            stance,
            yaw is not None,
            given.jump,
            given.drop,
            given.data is not None and self._space.data(given.data) is not None,
        )

    def unpack(self, inputs: PackedInputs, place: int) -> dict[str, Any]:
        """As the JSON of an `input` command, for people to read."""
        handle, _, n, (direction, yaw, stance, turns, jump, drop), _ = inputs.records[place].tolist()
        label, entry = self._directory.label_of(handle), self._entries.get(handle)
        names = dict(enumerate(entry.stance_numbers)) if entry else {}
        fields = {
            "op": "input",
            "actor": label and label.actor,
            "n": None if n == NO_N else n,
            "direction": self._space.shown(direction.tolist()),
            "yaw": yaw if turns else None,
            "jump": jump or None,
            "drop": drop or None,
            "stance": names.get(stance),
            **inputs.data.get(place, {}),
        }
        return {name: value for name, value in fields.items() if value is not None}

    def queue_one(self, given: Input, origin: Origin) -> dict[str, Any]:
        data = {} if given.data is None else {0: signal_fields(given.data, given.view_tick)}
        for refusal in self.queue(PackedInputs.of([self.pack(given, None)], [origin], data))["rows"].values():
            raise refusal
        return {}

    def queue(self, inputs: PackedInputs) -> dict[str, Any]:
        """Each succeeds or fails alone. The result's `rows` has the refusals, by their places."""
        records, refusals = inputs.records, dict[int, HitpointError]()
        self._faults = faults = self._faults.scratch(len(records))
        if queue_inputs(self._controls, Span(records), faults):
            for place in np.flatnonzero(faults.array[: len(records)]).tolist():
                refusals[place] = self._refusal(faults[place], int(records["slot"][place]))
        for place, data in inputs.data.items():
            if place not in refusals:
                entry = self._entries[int(records["actor"][place])]
                entry.data[int(records["n"][place])] = data, inputs.origins[place]
                if len(entry.data) > len(entry.ring):
                    del entry.data[next(iter(entry.data))]
        return {"rows": refusals}

    def add_impulse(self, handle: int, velocity: tuple[float, ...]) -> None:
        if not add_impulse(
            self._world, self._controls, self._entries[handle].slot, self._space.vector("velocity", velocity)
        ):
            raise InvalidInput.at("velocity", "that makes more than max_coordinate in a second", "limit_exceeded")

    def run(self) -> None:
        """A phase of the tick."""
        world, controls = self._world, self._controls
        self._controllers.refresh()
        plan_inputs(world, controls)
        self._scene.expect_moves(2 * len(self._entries) + len(world.rules))
        self._scene.run_moves(run_inputs, 0, len(controls.rows), controls)
        for slot in controls.listed.array[: list_unfinished(controls)].tolist():
            entry, row = self._controllers.by_slot[slot], controls.rows.array[slot]
            if (signalled := entry.data.pop(int(row["signalled"]), None)) is not None:
                self._signal(entry.handle, *signalled)
            if row["stance"] != row["applied_stance"]:
                self._controllers.apply_stance(entry, list(entry.stance_numbers)[row["stance"]])

    def states(self) -> PackedStates:
        records = self._write_states(0, len(self._controls.rows))
        return PackedStates(self._dimensions, self._controllers.slots, list(map(add, self._openings, records)))

    def state_of(self, entry: Entry) -> dict[str, Any]:
        (record,) = self._write_states(entry.slot, 1)
        return PackedStates(self._dimensions, {0: 0}, [self._openings[entry.slot] + record]).describe([0])[0]

    def details(self, handles: Numbers, ends: Numbers, ticks: Numbers) -> Details | None:
        """For each view's poses in turn. `ticks` has the tick at which each view last looked."""
        if not len(handles) or not (self._entries or self._world.teleported_at > ticks.min()):
            return None
        word_ends, starts = Span.empty(int, len(ends)), Span.empty(int, len(handles))
        given = self._world, self._controls, Span[int](handles.copy()), Span[int](ends), Span[int](ticks)
        while (count := write_details(*given, self._detail_words, word_ends, starts)) > len(self._detail_words):
            self._detail_words = self._detail_words.at_least(count)
        sections = self._detail_words.array[:count].tobytes()
        return Details(sections, (8 * word_ends.array).tolist(), starts.array) if count else None

    def _write_states(self, first: int, count: int) -> list[bytes]:
        size, controls = STATE[self._dimensions].size, self._controls
        words = Span.zeros(Word, count * size // 8)
        self._openings += [b""] * (len(controls.rows) - len(self._openings))
        for slot in controls.listed.array[: write_states(self._world, controls, first, words, size // 8)].tolist():
            entry, ground = self._controllers.by_slot[slot], int(controls.rows.array["named_ground"][slot])
            part = part_fields(*controls.rows.array["named_part"][slot].tolist())
            names = [*self._directory.label_at(ground & SLOT_MASK)[:2], *filter(None, [part])] if ground else None
            actor = self._directory.first_label(entry.handle).actor
            self._openings[slot] = state_opening(actor, entry.stance, names, self._dimensions)
        records: list[bytes] = words.array.view(np.int64).view(f"V{size}").tolist()
        return records

    def _refusal(self, fault: int, slot: int) -> HitpointError:
        if fault == input_buffer.REPEATED:
            last = self._controls.rows.array["buffer"]["last_accepted"][slot]
            return Conflict.at("n", f"it has to rise, and this actor has had input {last}", "n_repeated")
        if fault == input_buffer.BAD_N:
            return InvalidInput.at("n", "it is a whole number, from 0 to below 2**53")
        if fault == input_buffer.BAD_DIRECTION:
            return InvalidInput.at("direction", "it holds NaN or infinity; give finite numbers")
        if fault == input_buffer.BAD_YAW:
            return InvalidInput.at("yaw", f"it is in radians, from {-GREATEST_YAW:,.0f} to {GREATEST_YAW:,.0f}")
        return no_controller()
