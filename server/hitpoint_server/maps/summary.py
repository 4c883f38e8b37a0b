"""What an import took and what it left out."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import printable

_MOST_LINES = 200


@dataclass
class LayerReport:
    """Counts for the layers or nodes of one name. A key is a noun with "(s)" where its plural has an s."""

    name: str
    hidden: bool = False
    taken: Counter[str] = field(default_factory=Counter)
    changed: Counter[str] = field(default_factory=Counter)
    """What was taken, but not just as it was drawn."""
    left_out: Counter[str] = field(default_factory=Counter)
    passed_over: bool = False
    """Other layers were named, so this one wasn't read."""

    def __str__(self) -> str:
        nothing = "left out, as it wasn't named" if self.passed_over else "empty"
        return printable(f"{quoted(self.name)}{' (hidden)' * self.hidden}: {self.counts() or nothing}")

    def counts(self) -> str:
        sections = (("took ", self.taken), ("", self.changed), ("left out ", self.left_out))
        return "; ".join(verb + counted(counts) for verb, counts in sections if +counts)


@dataclass
class Summary:
    """`str()` of it is the text that `hitpoint import` prints."""

    layers: dict[str, LayerReport] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    actors: int = 0
    colliders: int = 0
    files: list[Path] = field(default_factory=list)
    """Every file that was read, starting with the map."""

    def __str__(self) -> str:
        reports = list(self.layers.values())
        if len(reports) > _MOST_LINES:
            reports.sort(key=lambda report: (not +report.changed and not +report.left_out, report.passed_over))
        lines = [f"  {report}" for report in reports[:_MOST_LINES]]
        if len(reports) > _MOST_LINES:
            lines.append(f"  and {len(reports) - _MOST_LINES:,} more: {_totals(reports[_MOST_LINES:])}")
        lines += [printable(f"  Note: {note}") for note in self.notes]
        return "\n".join([counted(Counter({"actor(s)": self.actors, "collider(s)": self.colliders})), *lines])


def _totals(reports: list[LayerReport]) -> str:
    """The sum of the reports that get no line of their own."""
    total = LayerReport("")
    for report in reports:
        total.taken.update(report.taken)
        total.changed.update(report.changed)
        total.left_out.update(report.left_out)
        total.left_out["layer(s) or node(s), not named"] += report.passed_over
    return printable(total.counts() or "empty")


def counted(counts: Counter[str]) -> str:
    phrases = (f"{count:,} {noun.replace('(s)', 's' * (count != 1))}" for noun, count in counts.items() if count)
    return ", ".join(phrases) or "no actors"
