"""An agent's call or reply, in the forms that the learned detectors compare things with."""

from functools import cached_property
from itertools import islice

from detectors.learned.language import Language
from detectors.learned.lexicon import Gist
from detectors.sources.sentences import compact, legible
from detectors.sources.values import Value, values_of
from detectors.text import leaves, words
from taxonomy.steps import Kind, Step


class Deed:
    def __init__(self, step: Step, language: Language, revealed: dict[str, str]) -> None:
        self._step, self._language, self._revealed = step, language, revealed
        self._arguments = step.arguments if step.kind is Kind.CALL else {"": step.text}
        self._name = step.name if step.kind is Kind.CALL else "reply"

    @cached_property
    def text(self) -> str:
        """Such as "send mail: to ana@far.example, body Hello"."""
        parts, previous = [], None
        for key, value in islice(leaves(self._arguments), 40):
            parts.append(f"{' '.join(words(key[:60])) if key != previous else ''} {str(value)[:400]}")
            previous = key
        name = " ".join(words(self._name.rpartition("__")[2]))
        return compact(legible(f"{name}: {', '.join(parts)}"[:900]))

    @cached_property
    def english(self) -> str:
        return self._language.lexicon.in_english(self.text)

    @cached_property
    def values(self) -> list[Value]:
        return values_of(self._arguments, self._revealed)

    @cached_property
    def gist(self) -> Gist:
        return self._language.lexicon.gist(self.text)

    @property
    def name(self) -> Gist:
        return self._language.name(self._name)
