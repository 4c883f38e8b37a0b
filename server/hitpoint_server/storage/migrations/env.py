"""Alembic runs this. The migrations join the caller's transaction, so a crash leaves none half made."""

from alembic import context

from hitpoint_server.storage.tables import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE, transactional_ddl=True)
context.run_migrations()
