"""The table of checks."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "checks",
        sa.Column("sequence", sa.Integer, primary_key=True),
        *(
            sa.Column(n, sa.Text, nullable=False)
            for n in ("tenant", "conversation_id", "decision_id", "verdict", "subject")
        ),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("length", "message_count")),
        *(sa.Column(name, sa.Text) for name in ("agent", "parent")),
        sa.Column("superseded", sa.Boolean, nullable=False),
        sa.Column("decision", sa.Text),
        sa.Column("steps", sa.Text, nullable=False),
    )
    op.create_index("checks_by_conversation", "checks", ["tenant", "conversation_id"])
    op.create_index("checks_by_decision", "checks", ["decision_id"])
    op.create_index("checks_flagged", "checks", ["verdict"], sqlite_where=sa.text("verdict != 'allow'"))
