"""A leader's library, claims on seats, and ways back to a group."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "libraries",
        sa.Column("phone", sa.String(length=32), nullable=False),
        sa.Column("content", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("phone", name="pk_libraries"),
    )
    op.create_table(
        "former_hosts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("code", sa.String(length=8), nullable=False),
        sa.Column("phone", sa.String(length=32), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_former_hosts"),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], name="fk_former_hosts_code", ondelete="CASCADE"),
    )
    op.create_index("ix_former_hosts_code", "former_hosts", ["code"])
    op.create_index("ix_former_hosts_phone", "former_hosts", ["phone"])
    op.create_table(
        "terminal_keys",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
        sa.Column("used_by", sa.String(length=32), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_terminal_keys"),
    )
    op.create_index("ix_terminal_keys_used_by", "terminal_keys", ["used_by"])
    op.add_column("tables", sa.Column("forced_in", sa.String(length=32), nullable=True))
    op.add_column("tables", sa.Column("tv_seen", sa.Double(), nullable=True))
    op.add_column("tables", sa.Column("site", sa.String(length=255), nullable=True))
    op.add_column("tables", sa.Column("networks", sa.JSON(none_as_null=True), nullable=True))
    for language in ("language", "host_language"):
        op.add_column("tables", sa.Column(language, sa.String(length=8), nullable=True))
    for flag in ("was_away", "settled", "waiting"):
        op.add_column("seats", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("asked_by", sa.String(length=32), nullable=True))
    op.execute("UPDATE seats SET settled = true WHERE phone IS NOT NULL AND looked > 0")
    op.create_table(
        "seasons",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("code", sa.String(length=8), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_seasons"),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], name="fk_seasons_code", ondelete="CASCADE"),
    )
    op.create_index("ix_seasons_code", "seasons", ["code"])
    for table in ("tables", "plays"):
        op.add_column(table, sa.Column("season_id", sa.String(length=32), nullable=True))
