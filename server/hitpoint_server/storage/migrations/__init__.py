"""Alembic migrations. A new one also changes `tables`, and its `VERSION`."""
