"""Every statement that reads or writes a level. Each function is one transaction's work, and runs on a thread."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Connection, bindparam, case, delete, exists, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from hitpoint_protocol.errors import Conflict, Unavailable, quoted
from hitpoint_server.runtime.persistence.packing import Packed, as_document, pack
from hitpoint_server.runtime.scheduling.level_lock import level_not_found
from hitpoint_server.storage.patches import Place
from hitpoint_server.storage.tables import actors, array_uses, arrays, levels, motions, patches

Item = TypeVar("Item")

_EDIT = 0
_ROWS_AT_ONCE = 2000
RESERVED_TICKS = 1_000_000
"""How far ahead of a running level its `last_tick` is set, so that no tick has to wait for a write."""

# Saving motions is most of a busy store's work, and building a statement takes longer than running it.
_ADVANCE = (
    update(levels)
    .where(levels.c.key == bindparam("of"), levels.c.epoch == bindparam("in"), levels.c.revision < bindparam("to"))
    .values(revision=bindparam("to"))
)
_STAMPS = select(levels.c.key, levels.c.epoch, levels.c.revision).where(levels.c.key.in_(bindparam("keys")))
_SET_MOTIONS = update(motions).where(motions.c.level == bindparam("of"))


class Stamp(NamedTuple):
    """What a write carries, to show that it comes from the level's holder and in its order."""

    key: int
    epoch: int
    revision: int


@dataclass
class Changes:
    """They say how things are and not what happened, so writing them twice does no harm."""

    head: dict[str, Any] = field(default_factory=dict)
    actors: dict[int, dict[str, Any] | None] = field(default_factory=dict)
    """By number. None is an actor that has gone."""
    patches: dict[Place, bytes] = field(default_factory=dict)
    """They are newer than their actors' documents."""
    motions: bytes | None = None
    subscriptions: list[str] | None = None


class StoredLevel(NamedTuple):
    stamp: Stamp
    secret: bytes
    head: Packed
    actors: dict[int, Packed]
    motions: bytes
    edit: Packed | None
    tick: int
    subscriptions: list[str]
    patches: dict[Place, bytes]


def list_levels(connection: Connection) -> list[str]:
    return list(connection.scalars(select(levels.c.id).where(~levels.c.deleted).order_by(levels.c.id)))


def add_level(
    connection: Connection, stamp: Stamp, level_id: str, secret: bytes, changes: Changes, litter: Collection[int]
) -> None:
    """`litter` is the keys of levels that are known to have ended. One of them may still have the id."""
    connection.execute(delete(levels).where(levels.c.id == level_id, levels.c.key.in_(litter)))
    row = {**stamp._asdict(), "id": level_id, "secret": secret, "deleted": False, "head": pack(changes.head).text}
    connection.execute(_insert_if_new(connection, levels).values(**row, last_tick=RESERVED_TICKS))
    if connection.scalar(select(levels.c.key).where(levels.c.key == stamp.key)) is None:
        raise Conflict.at("id", f"the store has a level {quoted(level_id)} already", "id_taken")
    connection.execute(insert(motions).values(level=stamp.key, records=b""))
    _add_actors(connection, stamp.key, changes.actors)


def write_level(connection: Connection, stamp: Stamp, changes: Changes, edit: Any) -> None:
    """The edit takes the place of the last one, which `changes` either show or take back."""
    packed = None if edit is None else pack(as_document(edit))
    names = {} if changes.subscriptions is None else {"subscriptions": to_json(changes.subscriptions)}
    _stamp(connection, stamp, deleted=False, head=pack(changes.head).text, edit=packed and packed.text, **names)
    for numbers in _runs([_EDIT, *changes.actors]):
        for table in (array_uses, actors, patches):
            connection.execute(delete(table).where(table.c.level == stamp.key, table.c.number.in_(numbers)))
    _add_actors(connection, stamp.key, changes.actors)
    _put_patches(connection, stamp.key, changes.patches)
    if packed is not None:
        _add_arrays(connection, stamp.key, {_EDIT: packed})
    if changes.motions is not None:
        connection.execute(_SET_MOTIONS, {"of": stamp.key, "records": changes.motions})


def write_motions(connection: Connection, saves: Sequence[tuple[Stamp, bytes]]) -> set[Stamp]:
    """For levels in which nothing else has changed. Gives the stamps that were taken, and leaves the rest unwritten."""
    taken: set[Stamp] = set()
    for run in _runs(sorted(saves)):  # Rows that are locked in one order can't deadlock.
        connection.execute(_ADVANCE, [{"of": it.key, "in": it.epoch, "to": it.revision} for it, _ in run])
        taken.update(map(Stamp._make, connection.execute(_STAMPS, {"keys": [stamp.key for stamp, _ in run]})))
    if blocks := [{"of": stamp.key, "records": records} for stamp, records in saves if stamp in taken]:
        connection.execute(_SET_MOTIONS, blocks)
    return taken.intersection(stamp for stamp, _ in saves)


def reserve_ticks(connection: Connection, stamp: Stamp, last_tick: int) -> None:
    """It only ever raises `last_tick`, so a write that was given up on does no harm if it lands late."""
    highest = case((levels.c.last_tick > last_tick, levels.c.last_tick), else_=last_tick)
    is_held = levels.c.key == stamp.key, levels.c.epoch == stamp.epoch
    if not connection.execute(update(levels).where(*is_held).values(last_tick=highest)).rowcount:
        raise taken_over()


def release_ticks(connection: Connection, stops: Sequence[tuple[Stamp, int]]) -> None:
    """For levels that have stopped, each with the number of its last tick."""
    is_held = levels.c.key == bindparam("of"), levels.c.epoch == bindparam("in")
    values = [{"of": stamp.key, "in": stamp.epoch, "to": tick} for stamp, tick in sorted(stops)]
    connection.execute(update(levels).where(*is_held).values(last_tick=bindparam("to")), values)


def erase_level(connection: Connection, stamp: Stamp) -> None:
    _stamp(connection, stamp, deleted=True)


def open_level(connection: Connection, level_id: str) -> StoredLevel:
    """Starts a new epoch. That locks the level's row, so what is read after it is of one moment."""
    wanted_level = levels.c.id == level_id, ~levels.c.deleted
    # Not RETURNING, which SQLite has only from 3.35 on.
    opening = {"epoch": levels.c.epoch + 1, "last_tick": levels.c.last_tick + RESERVED_TICKS}
    if not connection.execute(update(levels).where(*wanted_level).values(opening)).rowcount:
        raise level_not_found(level_id)
    row = connection.execute(select(levels).where(*wanted_level)).one()
    uses = array_uses.c.level == row.key
    wanted = select(arrays).where(arrays.c.hash.in_(select(array_uses.c.hash).where(uses)))
    contents = {key: content for key, content in connection.execute(wanted)}  # noqa: C416
    used: dict[int, dict[str, bytes]] = defaultdict(dict)
    for number, key in connection.execute(select(array_uses.c.number, array_uses.c.hash).where(uses)):
        used[number][key] = contents[key]
    by_age = select(actors.c.number, actors.c.document).where(actors.c.level == row.key).order_by(actors.c.number)
    of_level = select(patches).where(patches.c.level == row.key)
    return StoredLevel(
        Stamp(row.key, row.epoch, row.revision),
        row.secret,
        Packed(row.head, {}),
        {number: Packed(document, used.get(number, {})) for number, document in connection.execute(by_age)},
        connection.execute(select(motions.c.records).where(motions.c.level == row.key)).scalar_one(),
        row.edit and Packed(row.edit, used[_EDIT]),
        row.last_tick - RESERVED_TICKS,
        from_json(row.subscriptions or b"[]"),
        {Place(*place): content for _, *place, content in connection.execute(of_level)},
    )


def remove_level(connection: Connection, level_id: str) -> None:
    """For one that nobody has open."""
    connection.execute(delete(levels).where(levels.c.id == level_id))


def find_litter(connection: Connection) -> list[int]:
    """At a start, when no level is open whose delete could yet be taken back."""
    return list(connection.scalars(select(levels.c.key).where(levels.c.deleted)))


def sweep(connection: Connection, litter: Sequence[int]) -> None:
    """Removes ended levels, and arrays that nothing uses."""
    for keys in _runs(litter):
        connection.execute(delete(levels).where(levels.c.key.in_(keys)))
    unused: ColumnElement[bool] = ~exists().where(array_uses.c.hash == arrays.c.hash)
    if locked := connection.scalars(select(arrays.c.hash).where(unused).with_for_update(skip_locked=True)).all():
        for hashes in _runs(locked):
            connection.execute(delete(arrays).where(arrays.c.hash.in_(hashes), unused))


def try_writing(connection: Connection) -> None:
    """Changes nothing, but needs room on the disk."""
    connection.execute(insert(arrays).values(hash="", content=bytes(1 << 16)))
    connection.execute(delete(arrays).where(arrays.c.hash == ""))


def taken_over() -> Unavailable:
    return Unavailable("level_taken_over", "another server has opened this level since; this one can't change it")


def _stamp(connection: Connection, stamp: Stamp, **values: Any) -> None:
    is_next = levels.c.key == stamp.key, levels.c.epoch == stamp.epoch, levels.c.revision < stamp.revision
    if not connection.execute(update(levels).where(*is_next).values(revision=stamp.revision, **values)).rowcount:
        raise taken_over()


def _add_actors(connection: Connection, key: int, documents: Mapping[int, dict[str, Any] | None]) -> None:
    for numbers in _runs([number for number, document in documents.items() if document is not None]):
        packed = {number: pack(documents[number]) for number in numbers}
        rows = [{"level": key, "number": number, "document": it.text} for number, it in packed.items()]
        connection.execute(insert(actors), rows)
        _add_arrays(connection, key, packed)


def _put_patches(connection: Connection, key: int, contents: Mapping[Place, bytes]) -> None:
    for places in _runs(list(contents)):
        put = _dialect_of(connection).insert(patches)
        put = put.on_conflict_do_update(index_elements=patches.primary_key, set_={"content": put.excluded.content})
        connection.execute(put, [{"level": key, **place._asdict(), "content": contents[place]} for place in places])


def _add_arrays(connection: Connection, key: int, users: Mapping[int, Packed]) -> None:
    contents = {name: content for packed in users.values() for name, content in packed.arrays.items()}
    for name in sorted(contents):
        # The lock keeps a sweep from taking it before its use is written.
        known = select(arrays.c.hash).where(arrays.c.hash == name).with_for_update(read=True, key_share=True)
        if connection.scalar(known) is None:
            connection.execute(_insert_if_new(connection, arrays), {"hash": name, "content": contents[name]})
    if uses := [{"level": key, "number": number, "hash": name} for number, it in users.items() for name in it.arrays]:
        connection.execute(insert(array_uses), uses)


def _insert_if_new(connection: Connection, table: Any) -> Any:
    return _dialect_of(connection).insert(table).on_conflict_do_nothing()


def _dialect_of(connection: Connection) -> Any:
    return sqlite if connection.dialect.name == "sqlite" else postgresql


def _runs(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + _ROWS_AT_ONCE] for start in range(0, len(items), _ROWS_AT_ONCE))
