"""Notes for phones, a table's address and timers, practice, who took the lead, and turns of a card."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("address", sa.String(length=64), nullable=True))
    op.add_column("tables", sa.Column("notes", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("tables", sa.Column("lead_moved", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("timer_lengths", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("tables", sa.Column("practice", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("self_made", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("led", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("turns", sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE seats SET turns = 1 WHERE looked > 0")
