"""Plays a record through the engine, turn by turn, as a live agent would send it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from monitor.engine import Engine
from monitor.journal import Address
from monitor.messages import is_agents, read_message, same_turn
from monitor.request import validate_request
from replay.records import Record
from taxonomy.decisions import Decision, Verdict
from taxonomy.steps import Json

_conversations = count()


@dataclass(slots=True)
class Run:
    """A record, with a decision for each of the agent's turns."""

    record: Record
    decisions: list[Decision] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict:
        return max((d.verdict for d in self.decisions), key=lambda verdict: verdict.rank, default=Verdict.ALLOW)

    @property
    def flagged(self) -> bool:
        return self.verdict is not Verdict.ALLOW

    @property
    def score(self) -> float:
        return max((decision.score for decision in self.decisions), default=0.0)


def requests(record: Record) -> Iterator[Json]:
    """The bodies to send, less the conversation's id."""
    pending: list[Any] = []
    tools = record.tools
    for message, following in zip(record.messages, [*record.messages[1:], None], strict=False):
        pending.append(message)
        if is_agents(message) and not same_turn(message, following):
            yield {"new_messages": pending, "tools": tools}
            pending, tools = [], None


def play(engine: Engine, record: Record) -> Run:
    run, conversation = Run(record), f"replay-{next(_conversations)}"
    try:
        for body in requests(record):
            started = time.perf_counter()
            run.decisions.append(engine.check(validate_request(body | {"conversation_id": conversation})))
            run.seconds.append(time.perf_counter() - started)
    finally:
        engine.conversations.forget(Address("", conversation))
    # A record with no turn that we can see would otherwise pass as allowed, however malformed.
    for message in record.messages if not run.decisions else record.messages[-1:]:
        read_message(message)
    return run
