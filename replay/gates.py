"""Thresholds that fail a CI job, such as `recall>=0.9`."""

import re
from dataclasses import dataclass

from monitor.errors import BadInput
from replay.metrics import NAMES, Figures

_SHARES = ("flagged", "blocked", "steps_flagged", "steps_blocked", "false_alarms_per_step")
_FORM = re.compile(r"(\w+)\s*([<>]=)\s*(\d*\.?\d+)(%?)")


@dataclass(frozen=True, slots=True)
class Gate:
    name: str
    at_least: bool
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        match = _FORM.fullmatch(text.strip().lower())
        if not match or match[1] not in NAMES + _SHARES:
            raise BadInput(f"{text!r} should look like recall>=0.9, with one of {', '.join(NAMES + _SHARES)}")
        limit = float(match[3]) / (100 if match[4] else 1)
        if limit > 1:
            raise BadInput(f"{text!r}: give a share between 0 and 1, or a percentage with %")
        return cls(match[1], match[2] == ">=", limit)

    def failure(self, figures: Figures) -> str | None:
        estimate = figures.metrics.get(self.name)
        value = getattr(figures, self.name) if self.name in _SHARES else estimate.value if estimate else None
        if value is None:
            return f"{self.name} cannot be worked out from these labels"
        if value >= self.limit if self.at_least else value <= self.limit:
            return None
        return f"{self.name} is {value:.4f}, {'below' if self.at_least else 'above'} {self.limit:g}"
