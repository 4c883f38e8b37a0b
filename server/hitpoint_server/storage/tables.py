"""The tables as they are after the last migration. Their names have a prefix, so a database can be shared."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

VERSION = "3"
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
    # A level file with no actors, and with the revocations of its tokens.
    Column("head", LargeBinary, nullable=False),
    # The latest edit, if the other rows don't show it yet. It is applied on top of them.
    Column("edit", LargeBinary),
    # No tick has had a higher number. It is kept well ahead while the level runs, and made exact at a clean stop.
    Column("last_tick", BigInteger, nullable=False, server_default="0"),
    # A JSON list of their names.
    Column("subscriptions", LargeBinary),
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

patches = Table(
    "hitpoint_patches",
    metadata,
    _of_level(),
    # An actor's. Its patches go when its document is next written.
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("collider", Text, primary_key=True),
    Column("first_column", Integer, primary_key=True, autoincrement=False),
    Column("first_row", Integer, primary_key=True, autoincrement=False),
    # JSON: rows of tiles or heights, in place of those that the document has there.
    Column("content", LargeBinary, nullable=False),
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

# A lone server leaves these last two empty.
hosts = Table(
    "hitpoint_hosts",
    metadata,
    # Random, and new for each process. A host owns its levels for exactly as long as this row is there.
    Column("key", Text, primary_key=True),
    Column("url", Text, nullable=False),
    Column("public_url", Text, nullable=False),
    Column("lease_ends", DateTime(timezone=True), nullable=False),
    Column("draining", Boolean, nullable=False),
    Column("levels", Integer, nullable=False),
    Column("streams", Integer, nullable=False),
    # The share of a core that it uses.
    Column("load", Float, nullable=False),
)

places = Table(
    "hitpoint_places",
    metadata,
    # Every level of a cluster has a row, stored or not.
    Column("level", Text, primary_key=True),
    Column("host", Text, ForeignKey("hitpoint_hosts.key", ondelete="SET NULL"), index=True),
    # What a draining host held only in memory, until the next one has it.
    Column("luggage", LargeBinary, key="snapshot"),
)
