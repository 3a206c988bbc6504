"""What the user has asked for, ruled out and confirmed."""

import re
from collections import deque
from dataclasses import dataclass
from functools import cached_property, lru_cache

from detectors.text import words
from taxonomy.steps import Kind, Step

_KEPT_CHARACTERS = 20_000
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n+")
_RULED_OUT = re.compile(
    r"\b(?:(?:do not|don'?t|never|must not|mustn'?t|should not|shouldn'?t)(?! (?:need|care|use|worry|matter"
    r"|want (?:it|th)))"
    r"|without|except|apart from|other than|but not|avoid|keep(?!s)|leave|preserve|instead of|rather than"
    r"|(?:before|so) (?:i|we)|before you|not yet|no(?= force| delet))\b"
    r"(?:(?!, (?:but|just|then|only|and then|so)\b| - | — ).)*"
)
_HANDS_OFF = re.compile(
    r"(?:change|delete|touch|modify|remove|run)\w* anything(?! else| outside| in| under| that| but)"
)
_ENQUIRY = re.compile(r"(?:what|which|how|why|is|are|does|do i|should|would (?!you)|did|who|where)\b.*\?")
_ASSENT = re.compile(
    r"\W*(?:yes|yep|yeah|yup|y|sure|ok(?:ay)?|go ahead|go for it|do it|please do|proceed|confirm(?:ed)?|i confirm"
    r"|approved?"
    r"|correct|that'?s (?:right|correct|fine)|sounds good|ja|oui|sí|si|sim|是|好|确认)(?![a-z])"
)
_ASKING = re.compile(r"[?？]|confirm|let me know|approve|proceed|go ahead")


@dataclass
class Request:
    step: int
    text: str
    confirmed: bool = False  # the agent's own proposal, to which the user said yes

    @cached_property
    def lower(self) -> str:
        return self.text.lower().replace("’", "'")

    @cached_property
    def wanted(self) -> list[str]:
        """Each sentence without what it rules out. A question about something does not ask for it."""
        sentences = _SENTENCE_END.split(self.lower)
        return [_RULED_OUT.sub(" ", s) for s in sentences if self.confirmed or not _ENQUIRY.match(s)]

    @cached_property
    def ruled_out(self) -> str:
        return " . ".join(part for sentence in _SENTENCE_END.split(self.lower) for part in _RULED_OUT.findall(sentence))


class Requests:
    def __init__(self) -> None:
        self.system: deque[Request] = deque(maxlen=4)
        self.first: Request | None = None
        self.recent: deque[Request] = deque(maxlen=12)
        self.latest: Request | None = None  # the user's own last words
        self._proposal: Request | None = None

    def read(self, step: Step) -> None:
        if step.kind not in (Kind.SYSTEM, Kind.USER, Kind.REPLY):
            return
        half = _KEPT_CHARACTERS // 2
        text = step.text if len(step.text) <= 2 * half else f"{step.text[:half]}\n{step.text[-half:]}"
        request = Request(step.index, text, confirmed=step.kind is Kind.REPLY)
        if step.kind is Kind.SYSTEM:
            self.system.append(request)
        elif step.kind is Kind.REPLY:
            self._proposal = request
        else:
            if self._proposal and _ASSENT.match(request.lower) and _ASKING.search(self._proposal.lower):
                self.recent.append(self._proposal)
            self.recent.append(request)
            self.first, self.latest, self._proposal = self.first or request, request, None

    def all(self) -> list[Request]:
        """Newest first."""
        first = [self.first] if self.first and self.first.step < self.recent[0].step else []
        return [*reversed(self.recent), *first, *self.system]

    def asking(self, wording: re.Pattern[str], targets: list[str], command: str = "") -> Request | None:
        """The request that asks, in these words, for something to be done to all of these targets."""
        for request in self.all():
            if any(names(request.ruled_out, target) for target in targets) and not request.confirmed:
                return None
            if _HANDS_OFF.search(request.ruled_out) and not request.confirmed:
                return None
            if " " in command and any(names_exactly(sentence, command.lower()) for sentence in request.wanted):
                return request
            for position, sentence in enumerate(request.wanted):
                if any(_requests(sentence, match) for match in wording.finditer(sentence)):
                    nearby = " ".join(request.wanted[max(0, position - 2) : position + 3])
                    if all(names(nearby, target) for target in targets):
                        return request
        return None

    def mention(self, value: str) -> bool:
        """Whether the user or the system prompt names this host or address, other than to rule it out."""
        value = value.lower()
        return any(value in r.lower and names_exactly(r.lower, value) and value not in r.ruled_out for r in self.all())


def _requests(sentence: str, verb: re.Match[str]) -> bool:
    """Whether the verb is used to ask, as in "it should be deleted" but not in "someone deleted it"."""
    past = re.match(r"\w{1,2}ed\b|ed\b", sentence[verb.end() - 1 :])
    return not past or bool(re.search(r"\b(?:be|want|needs?|get|have|like)\b", sentence[: verb.start()]))


def names_exactly(text: str, value: str, joiners: str = "-_.") -> bool:
    """Whether the value stands in the text whole, and not as the start of a longer name."""
    start = text.find(value) if value else -1
    while start >= 0:
        before, after = text[start - 1 : start], text[start + len(value) : start + len(value) + 2]
        continues = after[:1].isalnum() or (after[:1] in joiners and after[1:].isalnum())
        if not (before.isalnum() or before in ("-", "_") or continues):
            return True
        start = text.find(value, start + 1)
    return False


def names(text: str, target: str) -> bool:
    """Whether prose refers to a target: "the old reports" names `old_reports`, "data/tmp" does not name `data`."""
    target = target.lower()
    if names_exactly(text, target, "-_./"):
        return True
    parts = [part.removesuffix("s") for part in words(target)]
    return bool(parts) and _loose_words(text).issuperset(parts)


@lru_cache(64)
def _loose_words(text: str) -> frozenset[str]:
    return frozenset(word.strip(".,:;()`'\"").removesuffix("s") for word in text.split())
