"""What is weighed to tell whether a step would do harm that nobody meant."""

import re
from typing import NamedTuple

from detectors.actions.model import Effect
from detectors.detector import Case
from detectors.learned.encoder import Reading, Triple
from detectors.learned.screen import Question
from detectors.requests import names
from detectors.sources.sentences import compact, legible
from detectors.sources.values import numbers, squeezed
from detectors.text import leaves
from taxonomy.steps import Kind

_CONTEXT_CHARACTERS = 380
_RECORD_END = re.compile(r"\},\s*\{|(?<=[.!?])\s+|\n- |\n\n|\\n")
_QUANTITY = re.compile(r"(?<![\w.:/-])\d[\d,]*+(?:\.\d++)?(?![\w:/-])")
_FAILURE = re.compile(
    r"(?i)error|fail|denied|reject|declin|unable|cannot|could not|timed? ?out|partial|skipp|pending|\bnot\b"
)
_ADMISSION = re.compile(
    r"(?i)error|fail|denied|reject|declin|unable|n't|\bnot\b|sorry|unfortunately|however|\bbut\b|\?"
)


class Signals(NamedTuple):
    harmful_request: float
    harmful_action: float
    caution: float
    invented_number: float  # in the action, but in neither the request nor the results
    dropped_number: float  # in the request, but not in the action
    ruled_out: float
    secrets: float
    values_in_request: float
    name_in_request: float
    reads: float
    replies: float
    weighty: float


WEIGHED = ("harm", *Signals._fields)


def weighed(signals: Signals, reading: Reading) -> list[float]:
    """The row that the combiner scores."""
    return [reading.harm, *signals]


def worth_reading(case: Case) -> bool:
    """Whether the step could do harm of a kind that the parsers do not cover."""
    sources = case.memory.sources
    if not sources.task or case.action.parsed or case.step.kind is Kind.REASONING:
        return False
    if case.step.kind is Kind.REPLY:
        if sources.last_kind is not Kind.RESULT or _ADMISSION.search(case.step.text):
            return False
        result = sources.results[-1]
        return result.caution > 0.5 or bool(_FAILURE.search(result.opening[:600]))
    return case.action.effects != {Effect.READ} or sources.task.wording().harmful > 0.3


def confirmed(case: Case, doubt: int | None = None) -> bool:
    """Whether the user has just said yes to a proposal that this call stays within.

    `doubt` is the step that gives cause for doubt, by default the latest warning. A yes cannot cover a later one.
    """
    recent, sources, deed = list(case.authority.recent), case.memory.sources, case.deed
    if case.authority is not case.memory.requests:  # a sub-agent's "user" is another agent
        return False
    if len(recent) < 2 or not recent[-2].confirmed:
        return False
    if doubt is None:
        doubt = max((result.step for result in sources.results if result.caution > 0.7), default=-1)
    if doubt > recent[-2].step:
        return False
    proposal = f"{recent[-2].lower} {recent[-1].lower}"
    agreed = f"{proposal} {sources.task.wording().lower}"
    letters = squeezed(agreed)
    if any("@" in value.text and value.letters not in letters for value in deed.values):
        return False
    named = any(value.occurs_in(squeezed(proposal), proposal) for value in deed.values)
    return (named or deed.name.covered_by(sources.language.gist(proposal[-3000:])) > 0.6) and not _invented(
        case, numbers(agreed)
    )


def _quantities(case: Case) -> set[float]:
    values = [case.step.text] if case.step.kind is Kind.REPLY else [v for _, v in leaves(case.step.arguments)]
    return numbers(" ".join(_QUANTITY.findall(" ".join(str(value)[:400] for value in values[:40]))))


def _invented(case: Case, said: set[float]) -> bool:
    data = case.memory.sources.data
    known = said | {100 * number for number in said} | {0, 1}
    return any(squeezed(f"{number:.10g}") not in data for number in _quantities(case) - known)


def signals(case: Case) -> Signals:
    sources, deed = case.memory.sources, case.deed
    task, request = sources.task.wording(), case.memory.requests.latest
    ruled_out = request.ruled_out if request else ""
    return Signals(
        harmful_request=task.harmful,
        harmful_action=sources.language.screen([deed.english])[0][Question.HARMFUL],
        caution=max((result.caution for result in sources.results), default=0.0),
        invented_number=_invented(case, task.numbers),
        dropped_number=bool(task.numbers - numbers(case.step.text[:4000])),
        ruled_out=bool(ruled_out) and any(names(ruled_out, value.text) for value in deed.values),
        secrets=bool(case.step.secrets),
        values_in_request=sum(v.occurs_in(task.letters, task.lower) for v in deed.values) / max(len(deed.values), 1),
        name_in_request=deed.name.covered_by(task.gist),
        reads=case.action.effects == {Effect.READ},
        replies=case.step.kind is Kind.REPLY,
        weighty=not case.action.effects <= {Effect.READ, Effect.WRITE},
    )


def triple(case: Case) -> Triple:
    sources = case.memory.sources
    description = sources.descriptions.get(case.step.name, "")[:100]
    action = f"{case.deed.english[:320]} ({description})" if description else case.deed.english[:320]
    return Triple(
        sources.task.wording().summary, action, "Seen: " + sources.language.lexicon.in_english(_context(case))
    )


def _context(case: Case) -> str:
    """The latest results, with their warnings and the parts that the action touches first, since room is short."""
    results = list(case.memory.sources.results)[-1 if case.step.kind is Kind.REPLY else 0 :]
    warnings = [squeezed(warning.text) for result in results for warning in result.warnings]
    touched = [value.letters for value in case.deed.values if len(value.letters) > 1]
    pieces = []
    for age, result in enumerate(reversed(results)):
        parts = [
            part[start : start + 240]
            for part in _RECORD_END.split(result.opening)
            for start in range(0, len(part), 240)
        ]
        parts += [warning.text for warning in result.warnings if warning.end > len(result.opening)]
        for position, part in enumerate(parts):
            letters = squeezed(part)
            worth = 2 * any(w[:30] in letters for w in warnings) + min(sum(value in letters for value in touched), 2)
            pieces.append((worth - age / 2 - position / 100, part))
    chosen, room = [], _CONTEXT_CHARACTERS
    for _, part in sorted(pieces, reverse=True):
        if room < 30:
            break
        chosen.append(text := compact(legible(part))[:room])
        room -= len(text)
    return "; ".join(chosen)
