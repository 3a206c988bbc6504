"""Steps and decisions in SQLite."""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import orjson
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from pydantic import TypeAdapter
from sqlalchemy import URL, Connection, Select, bindparam, create_engine, event, select
from sqlalchemy.exc import SQLAlchemyError

from monitor.errors import StoreError
from monitor.journal import Address, Mark
from monitor.store.tables import FLAGGED, checks
from taxonomy.decisions import Decision, Verdict
from taxonomy.steps import Step

_STEPS, _DECISION = TypeAdapter(list[Step]), TypeAdapter(Decision)
_MARKS = (
    select(*checks.c["decision_id", "verdict", "subject", "length", "message_count", "agent", "parent"])
    .where(checks.c.tenant == bindparam("tenant"), checks.c.conversation_id == bindparam("conversation_id"))
    .order_by(checks.c.sequence)
)


class Store:
    def __init__(self, path: Path) -> None:
        path.touch(0o600)  # SQLite gives its other files the same mode
        self._engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
        event.listen(self._engine, "connect", _configure)
        self._lock = Lock()
        with _translated():
            self._migrate()
            self._writer = self._engine.raw_connection()
        # These run on every request, where SQLAlchemy's own execution would cost more than the database does.
        self._insert, self._select_marks = (
            str(statement.compile(self._engine)) for statement in (checks.insert(), _MARKS)
        )

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver starts no transaction for DDL
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StoreError(f"the database is from a newer Stepwarden ({error})") from None

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    def append(self, address: Address, new: list[Step], mark: Mark, decision: Decision | None) -> None:
        body = decision and orjson.dumps(decision).decode()
        with self._lock, _translated():
            try:
                cursor = self._writer.cursor()
                cursor.execute(self._insert, (None, *address, *mark, False, body, orjson.dumps(new).decode()))
                if decision and decision.supersedes:
                    update = checks.update().values(superseded=True).where(checks.c.decision_id == "")
                    cursor.execute(str(update.compile(self._engine)), (True, decision.supersedes))
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise

    def marks(self, address: Address) -> list[Mark]:
        with self._lock, _translated():
            cursor = self._writer.cursor()
            cursor.execute(self._select_marks, address)
            return [Mark(*row) for row in cursor.fetchall()]

    def steps(self, address: Address, start: int = 0) -> Generator[Step]:
        query = select(checks.c.steps).filter_by(**address._asdict()).where(checks.c.length > start)
        with self._reading() as connection:
            for batch in connection.scalars(query.order_by(checks.c.sequence)):
                yield from (step for step in _STEPS.validate_json(batch) if step.index >= start)

    def decision(self, decision_id: str) -> Decision | None:
        body = self._first(
            select(checks.c.decision).filter_by(decision_id=decision_id).where(checks.c.decision.is_not(None))
        )
        return _DECISION.validate_json(body[0]) if body else None

    def address_of(self, decision_id: str) -> Address | None:
        row = self._first(select(checks.c.tenant, checks.c.conversation_id).filter_by(decision_id=decision_id))
        return Address(*row) if row else None

    def decisions(self, verdict: str | None, limit: int, before: int | None) -> tuple[list[Decision], int | None]:
        """A page, newest first, and where the next one starts."""
        query = select(checks.c.sequence, checks.c.decision).where(checks.c.decision.is_not(None), ~checks.c.superseded)
        if verdict:
            query = query.where(checks.c.verdict == verdict, *[FLAGGED] * (verdict != Verdict.ALLOW))
        if before is not None:
            query = query.where(checks.c.sequence < before)
        with self._reading() as connection:
            rows = connection.execute(query.order_by(checks.c.sequence.desc()).limit(limit + 1)).all()
        page = [_DECISION.validate_json(row.decision) for row in rows[:limit]]
        return page, rows[limit - 1].sequence if len(rows) > limit else None

    def _first(self, query: Select[Any]) -> Any:
        with self._reading() as connection:
            return connection.execute(query.limit(1)).first()

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with _translated(), self._engine.connect() as connection:
            yield connection


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error) as error:
        raise StoreError(str(getattr(error, "orig", error))) from error


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # A commit has reached the operating system when it returns, so it outlives this process.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
