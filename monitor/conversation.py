"""One conversation: its memory, and which messages, calls and decisions it already has."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import orjson

from detectors.actions.model import Action
from detectors.bounded import Recent
from detectors.learned.language import Language
from detectors.memory import Memory
from monitor.errors import BadInput, Gap
from monitor.request import MAX_MESSAGES, CheckRequest
from taxonomy.decisions import Verdict
from taxonomy.steps import AGENT, Kind, Step

_HEAVIEST = 20_000_000  # about the most bytes that the bounded parts of a memory come to


@dataclass(frozen=True, slots=True)
class Answered:
    decision_id: str
    verdict: Verdict
    length: int  # how many steps the conversation had


class Conversation:
    def __init__(self, key: bytes, language: Language) -> None:
        self.memory = Memory(key, language)
        self.length = 0  # in steps
        self.offset = 0  # in messages, as the caller counts them
        self.weight = 16_000  # an estimate of its size in bytes
        self.agent: str | None = None
        self.parent: str | None = None
        self.last_kind: Kind | None = None
        self.answered: Recent[str, Answered] = Recent(MAX_MESSAGES)  # by the steps that were judged
        self._hasher = blake2b(key=key, digest_size=12)
        self._messages: Recent[str, int] = Recent(2 * MAX_MESSAGES)  # how often each was seen
        self._positions: Recent[str, int] = Recent(2 * MAX_MESSAGES)  # by step key

    def digest(self, value: Any) -> str:
        hasher = self._hasher.copy()
        try:
            hasher.update(orjson.dumps(value, option=orjson.OPT_SORT_KEYS))
        except orjson.JSONEncodeError as error:
            raise BadInput(f"a message is nested too deeply or is not valid text ({error})") from None
        return hasher.hexdigest()

    def has_seen(self, digest: str) -> bool:
        return digest in self._messages

    def unseen(self, request: CheckRequest, digests: list[str]) -> list[bool]:
        """Which of the request's messages are new. Content decides, since histories get compacted and edited."""
        if request.messages:
            counts: Counter[str] = Counter()
            new = []
            for digest in digests:
                counts[digest] += 1
                new.append(counts[digest] > self._messages.get(digest, 0))
            return new
        if request.offset is not None and request.offset > self.offset:
            raise Gap(request.offset, self.offset)
        overlap = 0 if request.offset is None else self.offset - request.offset
        return [i >= overlap or digest not in self._messages for i, digest in enumerate(digests)]

    def identify(self, step: Step) -> None:
        if step.kind in AGENT or step.kind is Kind.TOOL:
            step.key = self.digest((step.kind, step.name, step.call_id, step.text))

    def position(self, step: Step) -> int | None:
        """Where the same step last stood."""
        return self._positions.get(step.key)

    def action(self, step: Step) -> Action:
        try:
            return self.memory.action(step)
        except Exception as error:
            return Action(unread=[f"reading the call failed ({type(error).__name__})"])

    def add(self, step: Step, action: Action) -> None:
        """Take in a masked step."""
        self.memory.read(step, action)
        self.length, self.last_kind = step.index + 1, step.kind
        self.weight += 600 + min(8 * len(step.text), max(_HEAVIEST - self.weight, 0))
        if step.key:
            self._positions[step.key] = step.index
        if step.message:
            self._messages[step.message] = self._messages.get(step.message, 0) + 1
