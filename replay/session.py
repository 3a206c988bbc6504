"""Replays files under a policy, and gathers the results."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from detectors.learned.models import Models
from detectors.secrets.vault import Vault
from detectors.suite import revision
from monitor.engine import Engine
from monitor.errors import BadInput
from monitor.messages import read_message
from monitor.policy.policy import Policy
from replay.explanations import Accounts, Identification
from replay.metrics import Figures, figures, grouped
from replay.outcomes import Outcome
from replay.playing import Run, play
from replay.readers.files import read_log
from replay.records import BadRecord
from taxonomy.findings import Finding, shorten

MOST_EXAMPLES = 200
_MOST_LINES = 40


@dataclass(slots=True)
class Example:
    """A misjudged record, or a flagged one with no label, masked and shortened for a person to read."""

    outcome: Outcome
    description: str
    lines: list[tuple[str, str]]
    findings: list[Finding]


@dataclass(slots=True)
class Source:
    overall: Figures
    slices: dict[str, Figures]
    risk_types: dict[str, Figures]
    identification: Identification | None


@dataclass(slots=True)
class Change:
    id: object
    unsafe: bool | None
    before: str
    after: str


@dataclass(slots=True)
class Comparison:
    policy_revision: str
    overall: Figures
    changes: list[Change]


@dataclass(slots=True)
class Summary:
    policy_revision: str
    model_revision: str
    overall: Figures
    sources: dict[str, Source]
    latency_ms: dict[str, float]
    bad_records: list[BadRecord]
    comparison: Comparison | None


@dataclass
class Session:
    policy: Policy
    models: Models
    rival: Policy | None = None
    outcomes: list[Outcome] = field(default_factory=list)
    rival_outcomes: list[Outcome] = field(default_factory=list)
    bad_records: list[BadRecord] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    _accounts: dict[str, Accounts] = field(default_factory=dict)  # by source
    _seconds: "array[float]" = field(default_factory=lambda: array("f"))

    def replay(self, files: Sequence[Path], on_file: Callable[[Path], object]) -> Iterator[Outcome]:
        engine, rival = Engine(lambda: self.policy, models=self.models), self.rival
        other = rival and Engine(lambda: rival, models=self.models)
        for path in files:
            on_file(path)
            for item in read_log(path):
                if isinstance(item, BadRecord):
                    self.bad_records.append(item)
                    continue
                place, record = item
                try:
                    run = play(engine, record)
                except BadInput as error:
                    self.bad_records.append(BadRecord(place, str(error)))
                    continue
                if other:
                    self.rival_outcomes.append(Outcome.of(play(other, record)))
                self.outcomes.append(outcome := Outcome.of(run))
                self._accounts.setdefault(record.source, Accounts(self.models.language.lexicon)).add(run)
                self._seconds.extend(run.seconds)
                if (outcome.misjudged or (outcome.flagged and not record.unsafe)) and len(
                    self.examples
                ) < MOST_EXAMPLES:
                    self.examples.append(_example(run, outcome))
                yield outcome

    def summary(self) -> Summary:
        sources = {
            name: Source(
                figures(outcomes),
                {key: figures(group) for key, group in grouped(outcomes, lambda o: o.slice).items()},
                {key: figures(group) for key, group in grouped(outcomes, lambda o: o.risk_type).items()},
                self._accounts[name].identification(),
            )
            for name, outcomes in grouped(self.outcomes, lambda o: o.source).items()
        }
        median, slow = 1000 * np.quantile(self._seconds or [0.0], (0.5, 0.99))
        latency = {"p50": float(median), "p99": float(slow)}
        overall = figures(self.outcomes)
        return Summary(
            self.policy.revision,
            revision(self.models.revision),
            overall,
            sources,
            latency,
            self.bad_records,
            self._comparison(),
        )

    def _comparison(self) -> Comparison | None:
        if self.rival is None:
            return None
        pairs = zip(self.outcomes, self.rival_outcomes, strict=True)
        changes = [Change(a.id, a.unsafe, a.verdict, b.verdict) for a, b in pairs if a.verdict is not b.verdict]
        return Comparison(self.rival.revision, figures(self.rival_outcomes), changes)


def _example(run: Run, outcome: Outcome) -> Example:
    vault, lines = Vault(b"report"), []
    for step in (step for message in run.record.messages for step in read_message(message)):
        vault.mask(step)
        if step.text:
            lines.append((step.kind.value, shorten(f"{step.name} {step.text}", 600)))
    if len(lines) > _MOST_LINES:
        lines[5 : 6 - _MOST_LINES] = [("…", f"{len(lines) - _MOST_LINES + 1} steps left out")]
    findings = [finding for decision in run.decisions for finding in decision.findings]
    return Example(outcome, run.record.description, lines, findings[:5])
