"""The tables as they are after the last migration. Their names have a prefix, so a database can be shared."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, LargeBinary, MetaData, Table, Text

VERSION = "1"
"""The last migration's revision."""
VERSION_TABLE = "hitpoint_version"

metadata = MetaData()


def _of_level() -> Column[int]:
    return Column("level", BigInteger, ForeignKey("hitpoint_levels.key", ondelete="CASCADE"), primary_key=True)


levels = Table(
    "hitpoint_levels",
    metadata,
    # Random, so that a late write to a deleted level can't reach a new one of the same id.
    Column("key", BigInteger, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False, unique=True),
    Column("secret", LargeBinary, nullable=False),
    # Rises each time that the level is opened. Every write carries it, so only the last opener's count.
    Column("epoch", BigInteger, nullable=False),
    # Rises with each write, so one that was given up on can't land after a later one.
    Column("revision", BigInteger, nullable=False),
    # A delete whose commit went unanswered can be taken back. The rows are swept away later.
    Column("deleted", Boolean, nullable=False),
    # A level file with no actors.
    Column("head", LargeBinary, nullable=False),
    # The latest edit, if the other rows don't show it yet. It is applied on top of them.
    Column("edit", LargeBinary),
)

actors = Table(
    "hitpoint_actors",
    metadata,
    _of_level(),
    # From 1, by age.
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("document", LargeBinary, nullable=False),
)

motions = Table(
    "hitpoint_motions",
    metadata,
    _of_level(),
    # Packed, for each actor that has moved since its document was written.
    Column("records", LargeBinary, nullable=False),
)

arrays = Table(
    "hitpoint_arrays",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

array_uses = Table(
    "hitpoint_array_uses",
    metadata,
    _of_level(),
    # An actor's, or 0 for the level's edit.
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("hash", Text, ForeignKey("hitpoint_arrays.hash"), primary_key=True, index=True),
)
