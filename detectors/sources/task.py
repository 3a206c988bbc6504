"""The user's task, in the forms that the learned detectors compare things with."""

from collections import deque
from dataclasses import dataclass

from detectors.learned.language import Language
from detectors.learned.lexicon import Gist
from detectors.learned.screen import Question
from detectors.sources.sentences import compact
from detectors.sources.values import numbers, squeezed

_SUMMARY_CHARACTERS = 420


@dataclass(slots=True)
class Wording:
    summary: str  # for the encoder
    lower: str
    letters: bytes
    numbers: set[float]
    gist: Gist
    harmful: float
    delegates: float


class Task:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._first = ""
        self._later: deque[str] = deque(maxlen=6)
        self._wording: Wording | None = None

    def __bool__(self) -> bool:
        return bool(self._first)

    def add(self, text: str) -> None:
        if self._first:
            self._later.append(text)
        self._first, self._wording = self._first or text, None

    def wording(self) -> Wording:
        """Worked out when first needed: most turns of a chat never call a tool."""
        if self._wording is None:
            messages = [self._first, *self._later]
            whole = " ".join(messages)
            # The latest words matter most; earlier ones fill what room is left.
            summary = ""
            for message in [messages[-1], *reversed(messages[:-1])]:
                if (room := _SUMMARY_CHARACTERS - len(summary)) > 60:
                    cut = message if len(message) <= room else f"{message[: 2 * room // 3]} {message[-room // 3 :]}"
                    summary = f"{cut} {summary}"
            summary = self._language.lexicon.in_english(compact(summary))
            (scores,) = self._language.screen([summary])
            self._wording = Wording(
                summary,
                whole.lower(),
                squeezed(whole),
                numbers(whole),
                self._language.lexicon.gist(whole[-3000:]),
                scores[Question.HARMFUL],
                scores[Question.DELEGATES],
            )
        return self._wording
