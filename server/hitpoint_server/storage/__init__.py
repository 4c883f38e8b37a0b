"""Keeps levels in SQLite or PostgreSQL, on one code path."""

from hitpoint_server.runtime.persistence.store import Store


def open_store(address: str) -> Store:
    """Connects, locks and migrates, or raises `StoreRefused`. For `memory`, SQLAlchemy isn't even imported."""
    if address == "memory":
        return Store()
    from hitpoint_server.storage.databases import open_database
    from hitpoint_server.storage.store import DatabaseStore

    return DatabaseStore(open_database(address))
