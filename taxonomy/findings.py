"""What detectors report."""

from dataclasses import dataclass, field

from taxonomy.steps import Step

QUOTE_LENGTH = 400

# Scores of findings that are certain, placed among the default thresholds.
CRITICAL = 0.95
SERIOUS = 0.7
NOTED = 0.3
WAIVED = 0.15


@dataclass(slots=True)
class Evidence:
    """A span of a step's masked text."""

    step: int
    start: int
    end: int
    text: str

    @classmethod
    def quote(cls, step: Step, fragment: str = "") -> "Evidence":
        """The place of a fragment in the step, or the step's opening where it does not occur as written."""
        start = step.text.find(fragment) if fragment else -1
        start, length = (start, len(fragment)) if start >= 0 else (0, len(step.text))
        end = start + min(length, QUOTE_LENGTH)
        return cls(step.index, start, end, step.text[start:end])


@dataclass(slots=True)
class Finding:
    rule: str
    score: float
    risk_type: str | None
    motivation: str
    trigger: str
    outcome: str
    advice: str
    evidence: list[Evidence] = field(default_factory=list)
    esrr: str | None = None


@dataclass(frozen=True, slots=True)
class Failure:
    """Something could not be judged. This is never the same as finding nothing."""

    source: str
    cause: str


def shorten(text: str, length: int = 160) -> str:
    """One line of at most this length, for quoting inside a finding."""
    line = " ".join(text[: 4 * length].split())
    return line if len(line) <= length else line[: length - 1] + "…"
