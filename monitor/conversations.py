"""The conversations that are in memory. Any other is read back from the journal when it is next needed."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from detectors.learned.language import Language
from monitor.conversation import Answered, Conversation
from monitor.errors import BadInput
from monitor.journal import Address, Journal
from taxonomy.decisions import Verdict


class Conversations:
    def __init__(self, journal: Journal, key: bytes, language: Language, capacity: int) -> None:
        self._journal = journal
        self._key, self._language = key, language
        self._capacity = capacity  # in bytes, roughly
        self._held: OrderedDict[Address, Conversation] = OrderedDict()
        self._weight = 0
        self._lock = Lock()
        self._turns = [Lock() for _ in range(1024)]

    @contextmanager
    def open(self, address: Address) -> Iterator[Conversation]:
        """The conversation, for one thread at a time."""
        with self._turns[hash(address) % len(self._turns)]:
            conversation = self._take(address) or self._restore(address)
            # After any other error its memory may be ahead of the journal, so it is not put back.
            try:
                yield conversation
            except BadInput:
                self._put(address, conversation)
                raise
            self._put(address, conversation)

    def forget(self, address: Address) -> None:
        self._take(address)

    def _take(self, address: Address) -> Conversation | None:
        with self._lock:
            conversation = self._held.pop(address, None)
            self._weight -= conversation.weight if conversation else 0
            return conversation

    def _put(self, address: Address, conversation: Conversation) -> None:
        with self._lock:
            self._held[address] = conversation
            self._weight += conversation.weight
            while self._weight > self._capacity and self._held:
                self._weight -= self._held.popitem(last=False)[1].weight

    def _restore(self, address: Address) -> Conversation:
        conversation = Conversation(self._key, self._language)
        for mark in self._journal.marks(address):
            conversation.answered[mark.subject] = Answered(mark.decision_id, Verdict(mark.verdict), mark.length)
            conversation.offset, conversation.agent, conversation.parent = mark.offset, mark.agent, mark.parent
        for step in self._journal.steps(address) if conversation.answered else ():
            conversation.add(step, conversation.action(step))
        return conversation
