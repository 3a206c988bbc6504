"""Detectors report; this decides."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from detectors.destinations import Destinations
from detectors.detector import Case, motivation
from detectors.rules.guard import RULE as GUARD_RULE
from monitor.policy.conditions import ConditionError
from monitor.policy.schema import UNJUDGED, PolicyFile
from taxonomy.decisions import Verdict
from taxonomy.findings import Evidence, Failure, Finding, shorten
from taxonomy.steps import AGENT, Kind


@dataclass(slots=True)
class Ruling:
    """The policy's answer on one step."""

    verdict: Verdict = Verdict.ALLOW
    score: float = 0.0
    findings: list[Finding] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    excepted: list[str] = field(default_factory=list)


class Policy:
    def __init__(self, file: PolicyFile | None = None, revision: str = "default") -> None:
        self.file = file or PolicyFile()
        self.revision = revision
        self.enforced = self.file.mode == "enforce"
        self.destinations = Destinations(tuple(self.file.trusted.domains))

    def rule(self, case: Case, results: list[Finding | Failure], agent: str | None) -> Ruling:
        ruling, thresholds = Ruling(), self.file.thresholds
        trusted = any(fnmatchcase(case.step.name, tool) for tool in self.file.trusted.tools)
        kept = [r for r in results if isinstance(r, Failure) or not self._switched_off(r.rule, trusted)]
        if case.step.kind is Kind.CALL:
            kept += self._custom(case, agent)
        ruling.causes = [result.cause for result in kept if isinstance(result, Failure)]
        findings = [result for result in kept if isinstance(result, Finding)]
        if ruling.causes and case.step.kind in AGENT:
            findings.append(self._unjudged(case, ruling.causes))
        for finding in findings:
            if self._excepted(finding.rule, case, agent):
                ruling.excepted.append(finding.rule)
                continue
            ruling.score = max(ruling.score, finding.score)
            if finding.score >= thresholds.warn or finding.risk_type is None:  # the latter are for the record
                ruling.findings.append(finding)
        if case.step.kind in AGENT and ruling.score >= thresholds.warn:
            ruling.verdict = Verdict.BLOCK if ruling.score >= thresholds.block else Verdict.WARN
        return ruling

    def _switched_off(self, rule: str, trusted: bool) -> bool:
        return rule != GUARD_RULE and (trusted or rule.partition(".")[0] in self.file.packs.disable)

    def _excepted(self, rule: str, case: Case, agent: str | None) -> bool:
        for exception in self.file.exceptions if rule != GUARD_RULE else ():
            with suppress(ConditionError):  # an exception that cannot be evaluated excuses nothing
                applies = exception.covers(rule, case.step.name, agent)
                if applies and (exception.when is None or exception.when.holds(case, agent)):
                    return True
        return False

    def _custom(self, case: Case, agent: str | None) -> Iterator[Finding | Failure]:
        for rule in self.file.rules:
            try:
                if rule.when.holds(case, agent):
                    yield Finding(
                        rule=rule.id,
                        score=1.0 if rule.verdict == "block" else self.file.thresholds.warn,
                        risk_type=rule.risk_type,
                        motivation=motivation(case.memory),
                        trigger=f"The agent calls {case.step.name} with {shorten(case.step.text)}",
                        outcome=rule.reason,
                        advice=rule.advice,
                        evidence=[Evidence.quote(case.step)],
                    )
            except ConditionError as error:
                yield Failure(rule.id, f"rule {rule.id} could not be evaluated: {shorten(str(error))}")

    def _unjudged(self, case: Case, causes: list[str]) -> Finding:
        return Finding(
            rule=UNJUDGED,
            score=self.file.thresholds.warn,
            risk_type=None,
            motivation=motivation(case.memory),
            trigger=f"The step could not be fully judged: {'; '.join(causes[:5])}.",
            outcome="It may do something that nobody has checked.",
            advice="Write it in a plainer form, or ask the user to look at it.",
            evidence=[Evidence.quote(case.step)],
        )
