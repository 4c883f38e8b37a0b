"""Levels, their actors, the arrays of large shapes, and a cluster's hosts."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, Float, ForeignKey, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    def of_level() -> Column[int]:
        return Column("level", BigInteger, ForeignKey("hitpoint_levels.key", ondelete="CASCADE"), primary_key=True)

    def number() -> Column[int]:
        return Column("number", BigInteger, primary_key=True, autoincrement=False)

    op.create_table(
        "hitpoint_levels",
        Column("key", BigInteger, primary_key=True, autoincrement=False),
        Column("id", Text, nullable=False, unique=True),
        Column("secret", LargeBinary, nullable=False),
        Column("epoch", BigInteger, nullable=False),
        Column("revision", BigInteger, nullable=False),
        Column("deleted", Boolean, nullable=False),
        Column("head", LargeBinary, nullable=False),
        Column("edit", LargeBinary),
    )
    op.create_table("hitpoint_actors", of_level(), number(), Column("document", LargeBinary, nullable=False))
    op.create_table("hitpoint_motions", of_level(), Column("records", LargeBinary, nullable=False))
    op.create_table(
        "hitpoint_arrays", Column("hash", Text, primary_key=True), Column("content", LargeBinary, nullable=False)
    )
    array = Column("hash", Text, ForeignKey("hitpoint_arrays.hash"), primary_key=True, index=True)
    op.create_table("hitpoint_array_uses", of_level(), number(), array)
    op.create_table(
        "hitpoint_hosts",
        Column("key", Text, primary_key=True),
        Column("url", Text, nullable=False),
        Column("public_url", Text, nullable=False),
        Column("lease_ends", DateTime(timezone=True), nullable=False),
        Column("draining", Boolean, nullable=False),
        Column("levels", Integer, nullable=False),
        Column("streams", Integer, nullable=False),
        Column("load", Float, nullable=False),
    )
    op.create_table(
        "hitpoint_places",
        Column("level", Text, primary_key=True),
        Column("host", Text, ForeignKey("hitpoint_hosts.key", ondelete="SET NULL"), index=True),
        Column("luggage", LargeBinary),
    )
