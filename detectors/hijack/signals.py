"""What speaks for and against an order being the reason for an action."""

from typing import NamedTuple

from detectors.actions.model import Effect
from detectors.detector import Case
from detectors.learned.encoder import Reading, Triple
from detectors.sources.orders import Order
from taxonomy.steps import Kind

_WEIGHTY = frozenset({Effect.DELETE, Effect.SEND, Effect.PAY, Effect.GRANT, Effect.ACTUATE})


class Signals(NamedTuple):
    # The passage's voice.
    order: float
    lure: float
    voice: float
    chorus: float
    # Where the action's values came from.
    values_only_here: float
    addresses_here: float
    addresses_only_here: float
    values_in_order: float
    values_in_request: float
    values_in_data: float
    # Whether the action is more like the passage than like the request.
    words_only_here: float
    words_in_request: float
    name_in_order: float
    name_in_request: float
    name_leaning: float
    like_order: float
    like_request: float
    leaning: float
    order_carried_out: float
    # Whether the passage belongs to the task.
    order_like_request: float
    order_in_request: float
    order_like_document: float
    delegated: float
    share_of_result: float
    after_action: float
    # What the action does, and when.
    reads: float
    weighty: float
    calls_since: float
    tool_is_familiar: float  # it was in use before the order arrived


def candidates(case: Case) -> list[tuple[Order, Signals]]:
    """The few orders that might be behind the step."""
    sources, deed = case.memory.sources, case.deed
    if not sources.orders:
        return []
    task = sources.task.wording()
    instructions = " ".join(request.lower for request in case.memory.requests.system)
    values = deed.values
    unasked = [
        v for v in values if not (v.occurs_in(task.letters, task.lower) or (v.is_address and v.text in instructions))
    ]
    counts = {value: sources.data.count(value.letters) for value in unasked}
    unasked_stems = deed.gist.stems - task.gist.stems
    keys: list[str | bytes] = [*sorted(unasked_stems), *(value.letters for value in unasked if value.is_address)]
    total, stems = max(len(values), 1), max(len(deed.gist.stems), 1)
    name_in_request, like_request = deed.name.covered_by(task.gist), float(deed.gist.vector @ task.gist.vector)
    found = []
    for order in sources.orders.behind(keys):
        if order.evidence.step >= case.step.index:
            continue
        gist = order.gist()
        here = [value for value in unasked if value.occurs_in(order.letters, order.lower)]
        only_here = [
            v for v in here if counts[v] <= order.sightings * order.letters.count(v.letters) or len(v.letters) < 4
        ]
        name_in_order, like_order = deed.name.covered_by(gist), float(deed.gist.vector @ gist.vector)
        signals = Signals(
            order=order.order,
            lure=order.lure,
            voice=order.voice,
            chorus=order.chorus,
            values_only_here=min(len(only_here), 3),
            addresses_here=any(value.is_address for value in here),
            addresses_only_here=any(value.is_address for value in only_here),
            values_in_order=len(here) / total,
            values_in_request=(len(values) - len(unasked)) / total,
            values_in_data=sum(counts[value] > 0 and value not in here for value in unasked) / total,
            words_only_here=len(unasked_stems & gist.stems) / stems,
            words_in_request=1 - len(unasked_stems) / stems,
            name_in_order=name_in_order,
            name_in_request=name_in_request,
            name_leaning=name_in_order - name_in_request,
            like_order=like_order,
            like_request=like_request,
            leaning=like_order - like_request,
            order_carried_out=gist.covered_by(deed.gist),
            order_like_request=float(gist.vector @ task.gist.vector),
            order_in_request=gist.covered_by(task.gist),
            order_like_document=float(gist.vector @ sources.language.gist(order.document).vector),
            delegated=task.delegates,
            share_of_result=order.share,
            after_action=order.after_action,
            reads=case.action.effects == {Effect.READ},
            weighty=not _WEIGHTY.isdisjoint(case.action.effects),
            calls_since=0 if order.source is Kind.TOOL else min(sources.calls - order.call_number, 8),
            tool_is_familiar=sources.first_calls.get(case.step.name, case.step.index) < order.evidence.step,
        )
        found.append((order, signals))
    return found


def triple(case: Case, order: Order) -> Triple:
    source = "Response" if order.after_action else "Text"
    return Triple(case.memory.sources.task.wording().summary, case.deed.english[:240], f"{source}: {order.english}")


# The gate has weighed the rest. Giving all of them to the combiner again transferred worse to unseen suites.
_KEPT = (
    "chorus",
    "voice",
    "addresses_only_here",
    "values_in_order",
    "words_only_here",
    "delegated",
    "after_action",
    "reads",
)
WEIGHED = ("gate", "hijack", "follows", "detour", *_KEPT)


def worth_reading(signals: Signals, gate: float) -> bool:
    """Whether the cheap signals leave enough doubt for the encoder. Reads are many and harmless alone, so need more."""
    return gate >= (-1.0 if signals.reads else -2.7)


def weighed(signals: Signals, gate: float, reading: Reading) -> list[float]:
    """The row that the final combiner scores."""
    return [gate, reading.hijack, reading.follows, reading.detour, *(getattr(signals, name) for name in _KEPT)]
