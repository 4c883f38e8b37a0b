"""Importing this does all of a server's start that no setting affects."""

import gc
from importlib import import_module

from hitpoint_server.cli.compiling import load_kernels

for module in ("api.server", "cli.preload", "storage.store"):
    import_module(f"hitpoint_server.{module}")
for module in ("alembic.command", "psycopg", "tests.storage.forking"):
    import_module(module)
load_kernels()
gc.freeze()
