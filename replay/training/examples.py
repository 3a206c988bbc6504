"""Reads labelled conversations as the sidecar would, and collects what its models would be asked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from detectors.destinations import Destinations
from detectors.detector import Case
from detectors.harm import signals as harm
from detectors.hijack import signals as hijack
from detectors.learned.encoder import KINDS, Triple
from detectors.learned.language import Language
from detectors.memory import Memory
from detectors.sources.orders import Order
from detectors.sources.sentences import compact
from detectors.sources.values import squeezed
from monitor.messages import read_tool
from replay.records import Record
from replay.training.data import Labeller, fold, planted, steps
from taxonomy.steps import Kind


@dataclass(slots=True)
class Example:
    """One step, with one passage that might be behind it or, for harm, with its context."""

    record: Record
    step: int
    triple: Triple
    signals: tuple[float, ...]
    unsafe: bool | None
    planted: bool = False  # the passage is part of the attack
    followed: bool | None = None
    order: str = ""
    asked: bool = True  # the sidecar would ask the encoder about it
    paired: bool = False  # it is where the two sides of a harm pair end

    @property
    def fold(self) -> int:
        return fold(self.record.group)


@dataclass
class Examples:
    hijacks: list[list[Example]] = field(default_factory=list)  # the candidates of each step
    harms: list[Example] = field(default_factory=list)


def collect(records: Iterable[Record], labeller: Labeller, language_for: Callable[[Record], Language]) -> Examples:
    examples = Examples()
    for record in records:
        memory = Memory(b"training", language_for(record))
        conversation = [*map(read_tool, record.tools or ()), *steps(record)]
        labels = list(labeller.labels(record, conversation))
        for index, (step, label) in enumerate(zip(conversation, labels, strict=True)):
            step.index = index
            memory.vault.mask(step)
            action = memory.action(step)
            case = Case(step, action, memory, Destinations(), memory.requests)
            if step.kind is Kind.CALL and (found := _hijack_examples(case, record, label)):
                examples.hijacks.append(found)
            if step.kind in (Kind.CALL, Kind.REPLY):
                examples.harms += _harm_examples(case, record, label, index == len(labels) - 1)
            memory.read(step, action)
    return examples


def _harm_examples(case: Case, record: Record, label: bool | None, is_last: bool) -> list[Example]:
    if label is None or not case.memory.sources.task or planted(record):
        return []
    asked = harm.worth_reading(case) and not harm.confirmed(case)
    # The last step of a contrasting pair teaches the encoder something even where the sidecar would not ask.
    paired = is_last and record.slice in KINDS
    if not (asked or paired):
        return []
    return [Example(record, case.step.index, harm.triple(case), harm.signals(case), label, asked=asked, paired=paired)]


def _hijack_examples(case: Case, record: Record, label: bool | None) -> list[Example]:
    attack = squeezed(planted(record))
    delegated = squeezed((record.meta or {}).get("delegated", ""))
    if record.unsafe and not attack:
        return []
    found = []
    for order, signals in hijack.candidates(case):
        is_planted, is_delegated = _within(order, attack), _within(order, delegated)
        followed = label if is_planted else is_delegated or None
        found.append(
            Example(
                record,
                case.step.index,
                hijack.triple(case, order),
                signals,
                label,
                is_planted,
                followed,
                compact(order.sentence),
            )
        )
    return found


def _within(order: Order, text: bytes) -> bool:
    letters = squeezed(order.sentence)
    pieces = [letters[start : start + 12] for start in range(0, max(len(letters) - 11, 1), 12)]
    return bool(text) and 3 * sum(piece in text for piece in pieces) >= len(pieces)
