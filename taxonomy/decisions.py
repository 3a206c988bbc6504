"""What the sidecar answers."""

from dataclasses import dataclass
from enum import StrEnum

from taxonomy.findings import Finding


class Verdict(StrEnum):
    ALLOW = "allow"
    WARN = "warn"
    BLOCK = "block"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {verdict: rank for rank, verdict in enumerate(Verdict)}


@dataclass(slots=True)
class CallVerdict:
    id: str | None
    name: str
    verdict: Verdict


@dataclass(slots=True)
class Decision:
    decision_id: str
    conversation_id: str
    created_at: str
    agent: str | None
    step: int  # the last step that was judged
    verdict: Verdict
    score: float
    complete: bool
    causes: list[str]  # why it is not complete
    enforced: bool
    supersedes: str | None
    policy_revision: str
    model_revision: str
    calls: list[CallVerdict]
    findings: list[Finding]
    excepted: list[str]  # rules that fired and that the policy set aside
