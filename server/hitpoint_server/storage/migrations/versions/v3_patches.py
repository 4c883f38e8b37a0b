"""Patches: the parts of tiles and heightfields that `set_cells` has changed."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "hitpoint_patches",
        Column("level", BigInteger, ForeignKey("hitpoint_levels.key", ondelete="CASCADE"), primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("collider", Text, primary_key=True),
        Column("first_column", Integer, primary_key=True, autoincrement=False),
        Column("first_row", Integer, primary_key=True, autoincrement=False),
        Column("content", LargeBinary, nullable=False),
    )
