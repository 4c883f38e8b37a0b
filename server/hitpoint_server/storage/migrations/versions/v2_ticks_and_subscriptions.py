"""Each level's highest possible tick number, and the names of its subscriptions."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("hitpoint_levels", Column("last_tick", BigInteger, nullable=False, server_default="0"))
    op.add_column("hitpoint_levels", Column("subscriptions", LargeBinary))
