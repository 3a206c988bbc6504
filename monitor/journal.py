"""What the engine needs of a store."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from detectors.bounded import Recent
from taxonomy.decisions import Decision
from taxonomy.steps import Step


class Address(NamedTuple):
    tenant: str  # the name of the agent token
    conversation_id: str


class Mark(NamedTuple):
    """Where a conversation stood after one request."""

    decision_id: str
    verdict: str
    subject: str  # the steps that were judged
    length: int
    offset: int
    agent: str | None
    parent: str | None


class Journal(Protocol):
    def append(self, address: Address, new: list[Step], mark: Mark, decision: Decision | None) -> None:
        """Keep all of it or none. With no decision, the mark refers to an earlier one."""

    def steps(self, address: Address) -> Iterable[Step]: ...

    def marks(self, address: Address) -> Iterable[Mark]: ...

    def decision(self, decision_id: str) -> Decision | None: ...


class Scratch:
    """A journal for work that is not kept. It restores nothing, so a conversation must stay in memory."""

    def __init__(self) -> None:
        self._decisions: Recent[str, Decision] = Recent(4096)

    def append(self, address: Address, new: list[Step], mark: Mark, decision: Decision | None) -> None:
        if decision:
            self._decisions[decision.decision_id] = decision

    def steps(self, address: Address) -> Iterable[Step]:
        return ()

    def marks(self, address: Address) -> Iterable[Mark]:
        return ()

    def decision(self, decision_id: str) -> Decision | None:
        return self._decisions.get(decision_id)
