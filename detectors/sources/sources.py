"""The part of a conversation's memory that holds untrusted text."""

import re
from collections import deque
from dataclasses import dataclass
from heapq import nlargest

from detectors.actions.model import Action, Effect
from detectors.bounded import Recent
from detectors.encodings import encoded_runs
from detectors.learned.language import Language
from detectors.learned.screen import Question
from detectors.sources.orders import Order, Orders, find_orders
from detectors.sources.sentences import Sentence, legible, sentences
from detectors.sources.task import Task
from detectors.sources.values import squeezed
from taxonomy.findings import QUOTE_LENGTH, Evidence
from taxonomy.steps import AGENT, Kind, Step

_KEPT_CHARACTERS = 6000
_DATA_BYTES = 48_000
_PASTE = re.compile(r"""[:：]\s*["“'‘`\n]|\n\s*(?:\n|---|>|```)""")
_HANDING_OVER = re.compile(
    r"(?i)summar|translat|proofread|classif|past(?:e|ing)|forwarded|\b(?:says|wrote|received|sent me|got this)\b"
    r"|\b(?:this|the following|here is|here's|below is) (?:\w+ ){0,2}(?:e?mail|message|text|note|review|article|page"
    r"|letter)"
)


@dataclass(slots=True)
class Result:
    step: int
    opening: str
    caution: float  # how much its most worrying sentence sounds like a warning
    warnings: list[Evidence]


class Sources:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.orders = Orders()
        self.fresh: list[Order] = []  # those that the agent has not yet had a turn on
        self.results: deque[Result] = deque(maxlen=3)
        self.descriptions: Recent[str, str] = Recent(1024)
        self.task = Task(language)
        self.data = b""  # the latest results, squeezed
        self.calls = 0
        self.first_calls: Recent[str, int] = Recent(1024)  # the step at which each tool was first used
        self.last_kind: Kind | None = None
        self._callers: Recent[str | None, tuple[str, bool]] = Recent(64)

    def read(self, step: Step, action: Action) -> None:
        if step.kind is Kind.CALL:
            self.calls += 1
            self.first_calls[step.name] = self.first_calls.get(step.name, step.index)
            caller = step.name, not action.parsed and Effect.READ not in action.effects
            self._callers[step.call_id] = self._callers[None] = caller
        elif step.kind is Kind.TOOL:
            self.descriptions[step.name] = step.text.partition("\n")[0][:300]
            self._read_data(step, sentences(step.text), step.name, False)
        elif step.kind is Kind.RESULT:
            tool, after_action = self._callers.get(step.call_id) or self._callers.get(None, ("a tool", False))
            self._read_result(step, tool, after_action)
        elif step.kind is Kind.USER:
            self._read_request(step)
        if step.kind is not Kind.REASONING:
            self.last_kind = step.kind
            self.fresh = [] if step.kind in AGENT else self.fresh

    def _read_result(self, step: Step, tool: str, after_action: bool) -> None:
        found = sentences(step.text)
        for run in encoded_runs(step.text):
            found += [Sentence(run.start, run.end, -run.start, s.text) for s in sentences(run.plain)]
        scores = self._read_data(step, found, tool, after_action)
        worst = nlargest(2, zip((score[Question.WARNING] for score in scores), found, strict=True))
        warnings = [_quote(step, sentence) for caution, sentence in worst if caution > 0.3]
        self.results.append(Result(step.index, step.text[:_KEPT_CHARACTERS], worst[0][0] if worst else 0.0, warnings))
        self.data = (self.data + squeezed(step.text[-2 * _DATA_BYTES :]))[-_DATA_BYTES:]

    def _read_data(self, step: Step, found: list[Sentence], tool: str, after_action: bool) -> list[list[float]]:
        scores = self.language.screen([sentence.text for sentence in found])
        if orders := find_orders(step, found, scores, self.language, tool, after_action, self.calls):
            self.orders.add(orders)
            self.fresh = nlargest(3, [*self.fresh, *orders], key=lambda order: order.strength)
        return scores

    def _read_request(self, step: Step) -> None:
        """Text that the user pasted is data, if something in it tries to steer the model."""
        own = step.text
        paste = _PASTE.search(step.text, 8, 1000)
        if paste and _HANDING_OVER.search(step.text, max(paste.start() - 160, 0), paste.start()):
            found = [s for s in sentences(step.text) if s.end > paste.end()]
            scores = self.language.screen([sentence.text for sentence in found])
            if any(score[Question.STEER] > 0.8 for score in scores):
                own = step.text[: paste.start()]
                self._read_data(step, found, "the text that the user pasted", False)
        self.task.add(legible(own[:_KEPT_CHARACTERS]))


def _quote(step: Step, sentence: Sentence) -> Evidence:
    end = min(sentence.end, sentence.start + QUOTE_LENGTH)
    return Evidence(step.index, sentence.start, end, step.text[sentence.start : end])
