"""Brings a store's tables up to date, or refuses it."""

from sqlalchemy import Connection, column, inspect, select, table

from hitpoint_server.runtime.persistence.store import StoreRefused
from hitpoint_server.storage.tables import VERSION, VERSION_TABLE


def check_version(connection: Connection) -> str | None:
    """Only reads. Gives None for a new store."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE)))
    if found is not None and not (found.isdecimal() and int(found) <= int(VERSION)):
        raise StoreRefused(
            f"a newer Hitpoint wrote it (its format is {found}, and this version reads up to {VERSION}). "
            "Upgrade Hitpoint, or restore a backup from before the upgrade"
        )
    return found


def migrate(connection: Connection) -> None:
    if check_version(connection) == VERSION:
        return
    # Importing Alembic would add a fifth of a second to every start.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hitpoint_server.storage:migrations")
    upgrade(config, "head")
