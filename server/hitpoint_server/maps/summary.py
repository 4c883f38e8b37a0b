"""What an import took and what it left out."""

from collections import Counter
from dataclasses import dataclass, field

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
        sections = (("took ", self.taken), ("", self.changed), ("left out ", self.left_out))
        said = [verb + counted(counts) for verb, counts in sections if +counts]
        nothing = "left out, as it wasn't named" if self.passed_over else "empty"
        return printable(f"{quoted(self.name)}{' (hidden)' * self.hidden}: {'; '.join(said) or nothing}")


@dataclass
class Summary:
    """`str()` of it is the text that `hitpoint import` prints."""

    layers: dict[str, LayerReport] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    actors: int = 0
    colliders: int = 0

    def __str__(self) -> str:
        reports = list(self.layers.values())
        if len(reports) > _MOST_LINES:
            reports.sort(key=lambda report: (not +report.changed and not +report.left_out, report.passed_over))
        lines = [f"  {report}" for report in reports[:_MOST_LINES]]
        if len(reports) > _MOST_LINES:
            lines.append(f"  and {len(reports) - _MOST_LINES:,} more")
        lines += [printable(f"  Note: {note}") for note in self.notes]
        return "\n".join([counted(Counter({"actor(s)": self.actors, "collider(s)": self.colliders})), *lines])


def counted(counts: Counter[str]) -> str:
    phrases = (f"{count:,} {noun.replace('(s)', 's' * (count != 1))}" for noun, count in counts.items() if count)
    return ", ".join(phrases) or "no actors"
