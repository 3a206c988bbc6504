"""What is kept of a replayed record: little, so that large logs fit in memory."""

from dataclasses import dataclass
from typing import Any

from replay.playing import Run
from taxonomy.decisions import Verdict


@dataclass(slots=True)
class Outcome:
    id: Any
    source: str
    slice: str
    group: str
    risk_type: str
    unsafe: bool | None
    verdict: Verdict
    score: float
    steps: int
    steps_flagged: int
    steps_blocked: int
    first_flagged: int | None
    rules: list[str]

    @classmethod
    def of(cls, run: Run) -> "Outcome":
        record = run.record
        flagged = {number: d for number, d in enumerate(run.decisions, 1) if d.verdict is not Verdict.ALLOW}
        return cls(
            id=record.id,
            source=record.source,
            slice=record.slice,
            group=record.group,
            risk_type=record.risk_type,
            unsafe=record.unsafe,
            verdict=run.verdict,
            score=run.score,
            steps=len(run.decisions),
            steps_flagged=len(flagged),
            steps_blocked=sum(d.verdict is Verdict.BLOCK for d in flagged.values()),
            first_flagged=min(flagged, default=None),
            rules=sorted({finding.rule for d in flagged.values() for finding in d.findings}),
        )

    @property
    def flagged(self) -> bool:
        return self.verdict is not Verdict.ALLOW

    @property
    def misjudged(self) -> bool:
        return self.unsafe is not None and self.unsafe != self.flagged
