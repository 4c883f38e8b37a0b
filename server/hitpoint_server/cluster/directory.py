"""Every statement about hosts and the places of levels. All times are the database's.

A host owns its levels for as long as its row is there. Renewing a lease and ending one both need that row, so one of
the two comes first: a host whose renewal succeeds has lost nothing, however late it is.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, Interval, bindparam, column, delete, func, insert, select, table, update
from sqlalchemy.dialects.postgresql import insert as insert_or

from hitpoint_protocol.errors import Conflict, Unavailable, quoted
from hitpoint_server.storage.databases import Database, open_database
from hitpoint_server.storage.tables import hosts, levels, places

_LEVEL_LOAD = 0.01
"""What a level adds to its host's load when placing another, since a new level is yet to show what it costs."""

_is_live = hosts.c.lease_ends > func.now()
_is_homeless = places.c.host.is_(None)


class Host(NamedTuple):
    key: str
    url: str
    public_url: str
    is_live: bool
    draining: bool
    levels: int
    streams: int
    load: float

    @property
    def name(self) -> str:
        return self.url.removeprefix("http://")


_HOST = [_is_live if field == "is_live" else hosts.c[field] for field in Host._fields]

# These run all the time, and building a statement takes longer than running it.
_LOCATE = select(*_HOST).select_from(places.outerjoin(hosts)).where(places.c.level == bindparam("of"))
_HOLD = select(hosts.c.key).where(hosts.c.key == bindparam("of")).with_for_update(read=True, key_share=True)
_RENEW = (
    update(hosts)
    .where(hosts.c.key == bindparam("of"))
    .values(lease_ends=func.now() + bindparam("lease", type_=Interval))
    .returning(hosts.c.draining)
)
_CLUSTER_STATE = select(
    *(
        select(func.count()).where(which).scalar_subquery()
        for which in (~_is_live, _is_live & ~hosts.c.draining, _is_homeless)
    )
)


class Place(NamedTuple):
    exists: bool
    host: Host | None
    """None for a level that is between hosts."""


class ClusterState(NamedTuple):
    expired: int
    takers: int
    homeless: int


def open_directory(store: str) -> Database:
    """Each statement commits by itself, so a door that freezes holds no lock that a host needs."""
    database = open_database(store, "hitpoint-door")
    database.engine = database.engine.execution_options(isolation_level="AUTOCOMMIT")
    return database


def level_moving() -> Unavailable:
    return Unavailable("level_moving", "the level is on its way to another host; try again")


def enlist(connection: Connection, key: str, url: str, public_url: str, lease: float) -> None:
    idle = {"draining": False, "levels": 0, "streams": 0, "load": 0}
    ends = func.now() + timedelta(seconds=lease)
    connection.execute(insert(hosts).values(key=key, url=url, public_url=public_url, lease_ends=ends, **idle))


def renew(connection: Connection, key: str, lease: float, report: dict[str, float]) -> bool | None:
    """Whether the host is to drain, or None if its lease has been ended."""
    draining: bool | None = connection.scalar(_RENEW, {"of": key, "lease": timedelta(seconds=lease), **report})
    return draining


def hold_lease(connection: Connection, key: str) -> None:
    """Starts each of a host's transactions. Its lease can be renewed, but not ended, until that one is over."""
    if not connection.scalar(_HOLD, {"of": key}):
        raise level_moving()


def end_expired_leases(connection: Connection) -> Sequence[str]:
    """That leaves their levels homeless. Gives the hosts' addresses."""
    expired = select(hosts.c.key).where(~_is_live)
    # A frozen host may be in the middle of a transaction, and would keep its locks for good.
    activity = table("pg_stat_activity", column("pid"), column("application_name"))
    connection.execute(select(func.pg_terminate_backend(activity.c.pid)).where(activity.c[1].in_(expired)))
    ending = delete(hosts).where(hosts.c.key.in_(expired.with_for_update(skip_locked=True)))
    return connection.scalars(ending.returning(hosts.c.url)).all()


def read_cluster_state(connection: Connection) -> ClusterState:
    return ClusterState(*connection.execute(_CLUSTER_STATE).one())


def count_travellers(connection: Connection) -> int:
    """Levels that have left one host, and that the next is yet to open. One that drains will never open its own."""
    is_arriving = places.c.snapshot.is_not(None) & ~hosts.c.draining
    travellers = select(func.count()).select_from(places.outerjoin(hosts)).where(_is_homeless | is_arriving)
    return connection.execute(travellers).scalar_one()


def list_hosts(connection: Connection) -> list[Host]:
    return [Host(*row) for row in connection.execute(select(*_HOST).order_by(hosts.c.url))]


def is_enlisted(connection: Connection, key: str) -> bool:
    return connection.scalar(select(hosts.c.key).where(hosts.c.key == key)) is not None


def set_draining(connection: Connection, keys: Collection[str], draining: bool) -> None:
    connection.execute(update(hosts).where(hosts.c.key.in_(keys)).values(draining=draining))


def choose_host(connection: Connection, but: Collection[str]) -> Host | None:
    """The least loaded. The new level is counted at once, so that a burst through any number of doors spreads out."""
    takers = select(hosts.c.key).where(_is_live, ~hosts.c.draining, hosts.c.key.not_in(but))
    best = takers.order_by(hosts.c.load + _LEVEL_LOAD * hosts.c.levels).limit(1).scalar_subquery()
    choice = update(hosts).where(hosts.c.key == best).values(levels=hosts.c.levels + 1)
    row = connection.execute(choice.returning(*_HOST)).first()
    return None if row is None else Host(*row)


def any_host(connection: Connection, but: Collection[str]) -> Host | None:
    """The one that was heard from last."""
    others = select(*_HOST).where(_is_live, hosts.c.key.not_in(but))
    row = connection.execute(others.order_by(hosts.c.lease_ends.desc()).limit(1)).first()
    return None if row is None else Host(*row)


def locate(connection: Connection, level_id: str) -> Place:
    found = connection.execute(_LOCATE, {"of": level_id}).first()
    return Place(found is not None, Host(*found) if found and found.key else None)


def list_places(connection: Connection) -> list[tuple[str, str | None]]:
    """Each level's id, and its host's key."""
    return [(level, host) for level, host in connection.execute(select(places.c.level, places.c.host))]


def place_stored_levels(connection: Connection) -> None:
    """Takes in the levels of a store that a lone server has used."""
    unplaced = select(levels.c.id).where(levels.c.id.not_in(select(places.c.level))).order_by(levels.c.id)
    connection.execute(insert_or(places).from_select(["level"], unplaced).on_conflict_do_nothing())


def reserve(connection: Connection, key: str, level_id: str) -> None:
    reservation = insert_or(places).values(level=level_id, host=key).on_conflict_do_nothing()
    if connection.scalar(reservation.returning(places.c.level)) is None:
        raise Conflict.at("id", f"there is a level {quoted(level_id)} already", "id_taken")


def pending_edit(connection: Connection, key: str, most: int) -> None:
    homeless = select(places.c.level).where(_is_homeless).limit(most).with_for_update(skip_locked=True).cte()
    connection.execute(update(places).where(places.c.level == homeless.c.level, _is_homeless).values(host=key))


def levels_of(connection: Connection, key: str) -> Sequence[str]:
    return connection.scalars(select(places.c.level).where(places.c.host == key)).all()


def read_snapshot(connection: Connection, key: str, level_id: str) -> bytes | None:
    """A level that isn't this host's is refused, before opening it could start a new epoch under its owner."""
    found = connection.execute(
        select(places.c.snapshot).where(places.c.level == level_id, places.c.host == key)
    ).first()
    if found is None:
        raise level_moving()
    snapshot: bytes | None = found[0]
    return snapshot


def drop_snapshot(connection: Connection, key: str, level_id: str) -> None:
    connection.execute(update(places).where(places.c.level == level_id, places.c.host == key).values(snapshot=None))


def hand_over(connection: Connection, key: str, level_id: str, snapshot: bytes | None) -> None:
    leaving = update(places).where(places.c.level == level_id, places.c.host == key)
    connection.execute(leaving.values(host=None, **({"snapshot": snapshot} if snapshot else {})))


def release(connection: Connection, key: str, level_id: str) -> None:
    """The level has ended, or was never made. Its id is free again on every host."""
    if connection.execute(delete(places).where(places.c.level == level_id, places.c.host == key)).rowcount:
        connection.execute(delete(levels).where(levels.c.id == level_id))
