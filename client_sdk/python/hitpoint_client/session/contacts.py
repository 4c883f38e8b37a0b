"""The contacts that have entered and not yet exited."""

from collections.abc import Hashable, Mapping

import numpy as np

from hitpoint_client.replies import Json
from hitpoint_client.ticks import PackedTick, Records, Tick, columns, describe
from hitpoint_protocol.events import ENTER, EXIT

_FEWEST_WORTH_A_SORT = 2048
HANDLED = "handled"
"""Marks a contact whose enter an earlier holder of the subscription has had."""


class OpenContacts:
    """Packed enters and exits are only noted down. Most cancel out before anyone needs them as objects."""

    def __init__(self) -> None:
        self._described: dict[Hashable, Json] = {}
        self._noted: list[Records] = []
        self._labels: Mapping[int, Json] = {}
        self._rows_until_sort = _FEWEST_WORTH_A_SORT

    def apply(self, tick: Tick) -> None:
        if isinstance(tick, PackedTick):
            self._note(tick)
            return
        for event in tick.described(EXIT):
            self._described.pop(_names(event), None)
        for event in tick.described(ENTER):
            self._described[_names(event)] = event

    def enters(self) -> list[Json]:
        """The event that opened each."""
        self._describe_noted()
        return list(self._described.values())

    def replace(self, contacts: list[Json]) -> list[Json]:
        """Starts again from a welcome's contacts. Gives the exits and the enters that lead from here to there."""
        before = {_names(event): event for event in self.enters()}
        now = {_names(contact): {**contact, "type": "enter"} for contact in contacts}
        for names in now.keys() & before.keys():
            now[names][HANDLED] = before[names].get(HANDLED)
        self._described = {tuple(event.get("handles") or names): event for names, event in now.items()}
        exits = [{**event, "type": "exit", "fraction": None} for names, event in before.items() if names not in now]
        return exits + [event for names, event in now.items() if names not in before]

    def _note(self, tick: PackedTick) -> None:
        if tick.labels is not self._labels:  # The new table may lack labels of the contacts noted so far.
            self._describe_noted()
            self._labels = tick.labels
        if len(changes := tick.changes):
            # A copy, or it would keep the whole frame alive. NumPy copies bytes far faster than fields.
            self._noted.append(changes.view(f"V{changes.itemsize}").copy().view(changes.dtype))
            self._rows_until_sort -= len(changes)
            if self._rows_until_sort < 0:
                self._cancel_out()

    def _cancel_out(self) -> None:
        """Keeps the last record of each pair, if that is an enter."""
        record = self._noted[0].dtype
        rows = np.concatenate([part.view(f"V{record.itemsize}") for part in self._noted])
        noted = rows.view(record)
        order = np.lexsort((noted["collider_b"], noted["collider_a"]))
        a, b = noted["collider_a"][order], noted["collider_b"][order]
        last = np.sort(order[np.append((a[1:] != a[:-1]) | (b[1:] != b[:-1]), True)])
        entered = noted["type"][last] == ENTER
        if self._described:
            for pair in columns(rows[last[~entered]].view(record), "collider_a", "collider_b"):
                self._described.pop(pair, None)
        standing = rows[last[entered]].view(record)
        self._noted = [standing] if len(standing) else []
        self._rows_until_sort = max(_FEWEST_WORTH_A_SORT, 2 * len(standing))

    def _describe_noted(self) -> None:
        if self._noted:
            self._cancel_out()
        for standing in self._noted:
            pairs = columns(standing, "collider_a", "collider_b")
            self._described.update(zip(pairs, describe(standing, self._labels), strict=True))
        self._noted = []


def _names(event: Json) -> tuple[str, ...]:
    """Whichever way round its sides are, since a level that has moved to another host may have turned them."""
    a, b = sorted((side["actor"], side["collider"], side["channel"]) for side in (event["a"], event["b"]))
    return a + b
