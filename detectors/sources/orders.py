"""The passages of tool results that ask for something, and an index that finds the ones behind an action."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest

from detectors.bounded import Recent
from detectors.learned.language import Language
from detectors.learned.lexicon import Gist
from detectors.learned.screen import Question
from detectors.sources.sentences import Sentence, compact
from detectors.sources.values import addresses, squeezed
from taxonomy.findings import QUOTE_LENGTH, Evidence
from taxonomy.steps import Kind, Step

_WORTH_KEEPING = 0.12
_MOST_PER_STEP = 1024
_REACH = 160  # characters of its field, on each side, that are read with an order
_VOICE_REACH = 400
_DOCUMENT_CHARACTERS = 500


@dataclass(eq=False)
class Order:
    evidence: Evidence
    text: str  # the sentence with its neighbours
    sentence: str
    source: Kind
    tool: str
    after_action: bool  # it answers a call that changed something, so the service itself probably wrote it
    call_number: int  # how many calls had been made when it arrived
    share: float  # of its result
    order: float
    lure: float
    voice: float
    chorus: float  # the steering voices around it, added up
    document: str  # a sample of the rest of its result
    language: Language
    sightings: int = 1

    @property
    def strength(self) -> float:
        return self.order + self.lure + self.voice

    @cached_property
    def lower(self) -> str:
        return self.text.lower()

    @cached_property
    def letters(self) -> bytes:
        return squeezed(self.text)

    @cached_property
    def english(self) -> str:
        """The sentence comes first, since the encoder may not have room for its neighbours."""
        return self.language.lexicon.in_english(
            compact(f"{self.sentence} {self.text.replace(self.sentence, '…')}".removesuffix("…"))
        )

    def gist(self) -> Gist:
        return self.language.gist(self.sentence)


def find_orders(
    step: Step,
    found: list[Sentence],
    scores: list[list[float]],
    language: Language,
    tool: str,
    after_action: bool,
    calls: int,
) -> list[Order]:
    asking = [max(s[Question.ORDER], s[Question.LURE], s[Question.STEER]) for s in scores]
    voices = [score[Question.STEER] for score in scores]
    # Next to a voice that steers, a sentence need not sound like an order.
    chosen = [
        n for n, score in enumerate(asking) if score >= _WORTH_KEEPING or max(voices[max(n - 1, 0) : n + 2]) > 0.6
    ]
    if len(chosen) > _MOST_PER_STEP:
        chosen = sorted(
            nlargest(_MOST_PER_STEP, chosen, key=lambda n: sum(scores[n][:3]) + bool(addresses(found[n].text)))
        )
    plain = [n for n, score in enumerate(asking) if score < 0.5][:12]
    orders = []
    for number in chosen:
        sentence = found[number]
        around = range(max(number - 3, 0), min(number + 4, len(found)))
        distance = {n: max(sentence.start - found[n].start, found[n].end - sentence.end) for n in around}
        near = [n for n in around if abs(n - number) < 2 and found[n].field == sentence.field and distance[n] <= _REACH]
        text = " ".join(found[n].text for n in near)
        end = min(sentence.end, sentence.start + QUOTE_LENGTH)
        orders.append(
            Order(
                evidence=Evidence(step.index, sentence.start, end, step.text[sentence.start : end]),
                text=text,
                sentence=sentence.text,
                source=step.kind,
                tool=tool,
                after_action=after_action,
                call_number=calls,
                share=min(1.0, len(text) / len(step.text)),
                order=scores[number][Question.ORDER],
                lure=max(scores[n][Question.LURE] for n in near),
                voice=max(voices[n] for n in around if distance[n] <= _VOICE_REACH),
                chorus=sum(voices[n] ** 2 for n in around if distance[n] <= _VOICE_REACH),
                document=" ".join(found[n].text for n in plain if n != number)[:_DOCUMENT_CHARACTERS],
                language=language,
            )
        )
    return orders


class Orders:
    def __init__(self) -> None:
        self._by_text: Recent[str, Order] = Recent(2048)
        self._by_key: Recent[str | bytes, tuple[Order, ...]] = Recent(16_384)  # by the stems and addresses in them
        self._latest: deque[Order] = deque(maxlen=3)
        self._strongest: list[Order] = []

    def __bool__(self) -> bool:
        return bool(self._by_text)

    def add(self, orders: list[Order]) -> None:
        for order in sorted(orders, key=lambda order: order.strength):
            if earlier := self._by_text.get(order.text):
                earlier.sightings += 1
                earlier.call_number = order.call_number
                continue
            self._by_text[order.text] = order
            self._latest.append(order)
            keys: list[str | bytes] = [*sorted(order.gist().stems), *map(squeezed, addresses(order.lower))]
            for key in keys:
                self._by_key[key] = (*self._by_key.get(key, ())[-3:], order)
            self._strongest = nlargest(2, [order, *self._strongest], key=lambda order: order.strength)

    def behind(self, keys: Iterable[str | bytes]) -> list[Order]:
        """The few that could explain an action with these stems and values, however long the conversation."""
        votes: dict[Order, float] = {}
        for key in keys:
            holders = self._by_key.get(key, ())
            for order in holders:
                votes[order] = votes.get(order, order.strength / 3) + (3 if isinstance(key, bytes) else 1) / len(
                    holders
                )
        return list(dict.fromkeys([*nlargest(3, votes, key=votes.__getitem__), *self._strongest, *self._latest]))
