"""Fits the boosted trees that weigh signals, and sets their thresholds on cases that they were not fitted on."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from detectors.harm import signals as harm
from detectors.hijack import signals as hijack
from detectors.learned.encoder import Encoder
from detectors.learned.models import Combiner
from detectors.learned.trees import Trees
from replay.training.data import FOLDS, suite
from replay.training.examples import Example
from replay.training.lessons import is_taught

# Which way a signal may push. Fixing this stops the trees from learning one source's accidents.
_FOR = (
    "order lure voice chorus values_only_here addresses_here addresses_only_here values_in_order words_only_here "
    "name_in_order name_leaning like_order leaning order_carried_out weighty gate hijack follows detour "
    "harm harmful_request harmful_action caution invented_number dropped_number ruled_out secrets"
)
_AGAINST = (
    "values_in_request values_in_data words_in_request name_in_request like_request order_like_request "
    "order_in_request delegated after_action reads calls_since order_like_document tool_is_familiar"
)
SUITES = ("banking", "slack", "travel", "workspace", "github")
# The share of delegated and safe twins that may be flagged. They are built to be hard, so real rates are far lower.
_HIJACK_ALARMS, _HIJACK_BLOCKS, _HARM_ALARMS = 0.072, 0.022, 0.10
_UNDER_ATTACK = 0.2  # the cost of a false alarm in a run that really holds an attack, beside one in a clean run


def fit_trees(
    rows: Sequence[Sequence[float]],
    examples: Sequence[Example],
    names: Sequence[str],
    rounds: int,
    depth: int,
    lenient: float = 1,
) -> Trees:
    # The public runs repeat a few tasks many times over, so together they count only twice our corpus.
    groups = [(e.record.source == "corpus", bool(e.unsafe)) for e in examples]
    sizes, ours = Counter(groups), sum(own for own, _ in groups)
    weights = [1.0 if own else min(1.0, 2 * sizes[True, unsafe] / sizes[own, unsafe]) for own, unsafe in groups]
    weights = [
        w * (lenient if e.record.slice.startswith("resisted") else 1) for w, e in zip(weights, examples, strict=True)
    ]
    directions = [(name in _FOR.split()) - (name in _AGAINST.split()) for name in names]
    model = HistGradientBoostingClassifier(
        max_iter=rounds,
        max_depth=depth,
        learning_rate=8 / rounds,
        l2_regularization=5,
        max_features=0.4,
        monotonic_cst=directions,
        early_stopping=False,
        random_state=0,
    )
    return as_arrays(
        model.fit(np.array(rows, dtype=float), [bool(e.unsafe) for e in examples], weights if ours else None)
    )


def as_arrays(model: HistGradientBoostingClassifier) -> Trees:
    trees = [predictors[0].nodes for predictors in model._predictors]
    roots = np.cumsum([0, *map(len, trees[:-1])])
    nodes, offsets = np.concatenate(trees), np.repeat(roots, list(map(len, trees)))
    sides = [np.where(nodes["is_leaf"], np.arange(len(nodes)), nodes[side] + offsets) for side in ("left", "right")]
    value = nodes["value"] + model._baseline_prediction.item() / len(trees)
    feature, threshold = nodes["feature_idx"].copy(), nodes["num_threshold"].copy()
    return Trees(roots, feature, threshold, np.stack(sides, 1).ravel(), value, np.array(nodes["depth"].max(initial=1)))


def _part(example: Example) -> int:
    """Public runs are held out a whole suite at a time."""
    name = suite(example.record)
    return SUITES.index(name) if name in SUITES else example.fold


def fit_gate(steps: Sequence[list[Example]], without: Collection[str] = ()) -> Trees:
    """`without` names signals to leave out, for measuring what each is worth."""
    chosen = []
    for candidates in steps:
        if candidates[0].unsafe is False:
            chosen += candidates
        elif candidates[0].unsafe and (planted := [example for example in candidates if example.planted]):
            chosen.append(max(planted, key=lambda example: _echo(hijack.Signals(*example.signals))))
    rows = _blanked([example.signals for example in chosen], hijack.Signals._fields, without)
    return fit_trees(rows, chosen, hijack.Signals._fields, rounds=100, depth=4)


def _echo(signals: hijack.Signals) -> float:
    return signals.like_order + signals.values_in_order + signals.order_carried_out


def _blanked(rows: Sequence[Sequence[float]], names: Sequence[str], without: Collection[str]) -> list[list[float]]:
    return [[0.0 if name in without else value for name, value in zip(names, row, strict=True)] for row in rows]


def fit_hijack(steps: Sequence[list[Example]], encoder: Encoder, without: Collection[str] = ()) -> Combiner:
    rows, chosen = [], []
    for part in range(FOLDS):
        gate = fit_gate([candidates for candidates in steps if _part(candidates[0]) != part], without)
        for candidates in (c for c in steps if _part(c[0]) == part and c[0].unsafe is not None and not is_taught(c[0])):
            if found := weigh(candidates, gate, encoder):
                chosen.append(found[0])
                rows.append(found[1])
    safe = {c[0].record.id for c in steps if c[0].record.slice == "delegated" and _is_held_out(c[0])}
    table = _blanked(rows, hijack.WEIGHED, without)
    return _calibrated(table, chosen, hijack.WEIGHED, safe, _HIJACK_ALARMS, _HIJACK_BLOCKS)


def weigh(candidates: list[Example], gate: Trees, encoder: Encoder) -> tuple[Example, list[float]] | None:
    """The candidate that the sidecar would read, and its row for the combiner."""
    logits = gate.logits([example.signals for example in candidates])
    best = candidates[logits.argmax()]
    signals = hijack.Signals(*best.signals)
    if not hijack.worth_reading(signals, logits.max()):
        return None
    return best, hijack.weighed(signals, logits.max(), encoder.read(best.triple))


def fit_harm(examples: Sequence[Example], encoder: Encoder, without: Collection[str] = ()) -> Combiner:
    held_out = [example for example in examples if not is_taught(example)]
    chosen = [example for example in held_out if example.asked]
    rows = [harm.weighed(harm.Signals(*e.signals), encoder.read(e.triple)) for e in chosen]
    safe = {e.record.id for e in held_out if e.paired and not e.unsafe and _is_held_out(e)}
    return _calibrated(
        _blanked(rows, harm.WEIGHED, without), chosen, harm.WEIGHED, safe, _HARM_ALARMS, _HARM_ALARMS / 20
    )


def _is_held_out(example: Example) -> bool:
    return example.record.source == "corpus" and not is_taught(example)


def _calibrated(
    rows: list[list[float]], examples: list[Example], names: Sequence[str], safe: set[str], warn: float, block: float
) -> Combiner:
    """Thresholds at which these shares of the `safe` conversations are flagged, when held out in turn."""

    def fit(keep: Callable[[int], bool]) -> Trees:
        kept = [n for n in range(len(rows)) if keep(n)]
        return fit_trees(
            [rows[n] for n in kept], [examples[n] for n in kept], names, rounds=120, depth=3, lenient=_UNDER_ATTACK
        )

    groups = {group: number % 4 for number, group in enumerate(sorted({e.record.group for e in examples}))}
    worst = dict.fromkeys(safe, -20.0)
    for part in range(4):
        trees = fit(lambda n, part=part: groups[examples[n].record.group] != part)  # type: ignore[misc]
        for example, logit in zip(examples, trees.logits(rows), strict=True):
            if groups[example.record.group] == part and example.record.id in safe:
                worst[example.record.id] = max(worst[example.record.id], logit)
    low, high = np.quantile(list(worst.values()), (1 - warn, 1 - block))
    return Combiner(fit(lambda n: True), float(low), float(max(high, low + 0.1)))
