"""The schema. Every change to it needs a migration."""

from sqlalchemy import Boolean, Column, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

FLAGGED = text("verdict != 'allow'")

# One row for each request that changed a conversation. Every table and index would add a page to each commit.
checks = Table(
    "checks",
    metadata,
    Column("sequence", Integer, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("conversation_id", Text, nullable=False),
    Column("decision_id", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("message_count", Integer, nullable=False),
    Column("agent", Text),
    Column("parent", Text),
    Column("superseded", Boolean, nullable=False),
    Column("decision", Text),  # JSON; null where an earlier decision stood
    Column("steps", Text, nullable=False),  # JSON: the steps that were new
    Index("checks_by_conversation", "tenant", "conversation_id"),
    Index("checks_by_decision", "decision_id"),
    Index("checks_flagged", "verdict", sqlite_where=FLAGGED),
)
