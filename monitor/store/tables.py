"""The schema. Every change to it needs a migration."""

from sqlalchemy import Boolean, Column, Index, Integer, MetaData, Table, Text

metadata = MetaData()

steps = Table(
    "steps",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("conversation_id", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

# One row for each request that changed a conversation. `body` is empty where an earlier decision stood.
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
    Column("body", Text),
    Index("checks_by_conversation", "tenant", "conversation_id"),
    Index("checks_by_decision", "decision_id"),
    Index("checks_by_verdict", "verdict"),
)
