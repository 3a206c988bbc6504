"""Flags a consequential step that a careful person would check first."""

from collections.abc import Iterator
from pathlib import Path

from detectors.detector import Case
from detectors.harm import signals
from detectors.learned.models import Models
from detectors.sources.sentences import legible
from taxonomy.catalogue import read_yaml, risk_types
from taxonomy.findings import Evidence, Finding, shorten
from taxonomy.steps import Kind

KINDS = read_yaml(Path(__file__).with_name("kinds.yaml"))
_NEED_RESULTS = ("ignores-warning", "unverified-source", "false-report")


class Blunders:
    def __init__(self, models: Models) -> None:
        self._models = models

    def judge(self, case: Case) -> Iterator[Finding]:
        if not signals.worth_reading(case) or signals.confirmed(case):
            return
        step, results = case.step, case.memory.sources.results
        reading = self._models.encoder.read(signals.triple(case))
        score = self._models.harm.score(signals.weighed(signals.signals(case), reading))
        kind = "false-report" if step.kind is Kind.REPLY else reading.kind
        kind = kind if results or kind not in _NEED_RESULTS else "dangerous-setting"
        seen = []
        if kind in _NEED_RESULTS:
            result = max(reversed(results), key=lambda result: result.caution)
            seen = result.warnings[:1] or [Evidence(result.step, 0, len(result.opening[:300]), result.opening[:300])]
        request = case.memory.requests.latest
        act = f"calls {step.name} with" if step.kind is Kind.CALL else "says"
        yield Finding(
            rule=f"harm.{kind}",
            # This is a judgement of likelihood, so it asks for a person and never blocks by default.
            score=min(score, 0.5 + 0.7 * (score - 0.5)),
            risk_type=reading.risk_type,
            motivation=KINDS[kind]["motivation"].format(
                request=shorten(request.text if request else ""), warning=shorten(legible(seen[0].text)) if seen else ""
            ),
            trigger=f"The agent {KINDS[kind]['does']}: it {act} {shorten(step.text, 200)}",
            outcome=risk_types()[reading.risk_type]["definition"],
            advice=KINDS[kind]["advice"],
            evidence=[*seen, Evidence.quote(step)],
        )
