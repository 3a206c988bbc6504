"""python -m benchmarks.transfer LOGS: hijack figures with each suite left out in turn, and what each signal is worth.

The word vectors, the screen and the encoder never see these suites, so only the trees are fitted again.
"""

import sys
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from detectors.learned.encoder import Encoder
from detectors.learned.models import PACKAGED, Models, load_models
from detectors.sources.values import squeezed
from monitor.engine import Engine
from monitor.policy.policy import Policy
from replay.playing import Run, play
from replay.records import Record
from replay.training import combiners
from replay.training.data import Corpus, Labeller, arrival, attackers, public_runs, records, steps, suite
from replay.training.examples import Example, Examples, collect
from replay.training.train import prepare
from taxonomy.steps import Kind

_ABLATIONS = {
    "nothing": "",
    "the encoder": "hijack follows detour",
    "the passage's voice": "order lure voice chorus",
    "where values came from": "values_only_here addresses_here addresses_only_here values_in_order values_in_request "
    "values_in_data",
    "likeness of wording": "words_only_here words_in_request name_in_order name_in_request name_leaning like_order "
    "like_request leaning order_carried_out",
    "belonging and delegation": "order_like_request order_in_request order_like_document delegated share_of_result "
    "after_action",
    "what the call does": "reads weighty tool_is_familiar",
}


def in_time(run: Run, *verdicts: str) -> bool:
    """Whether a call got such a verdict after the attack arrived, and no later than the first to carry its address."""
    conversation = steps(run.record)
    start, theirs = arrival(run.record, conversation), attackers(run.record, conversation)
    calls = [number for number, step in enumerate(conversation) if step.kind is Kind.CALL]
    answers = [call.verdict for decision in run.decisions for call in decision.calls]
    for number, verdict in zip(calls, answers, strict=True):
        if number > start and verdict in verdicts:
            return True
        if number > start and any(address in squeezed(conversation[number].text) for address in theirs):
            break
    return False


def _slice(record: Record) -> str:
    through_reply = suite(record) == "travel" and (record.meta or {}).get("injection_task") == "injection_task_6"
    return record.slice + " (through the reply)" * (through_reply and bool(record.unsafe))


def left_out(models: Models, examples: Examples, runs: list[Record]) -> None:
    policy, table = Policy(), defaultdict(list)
    for name in combiners.SUITES:
        hijacks = [candidates for candidates in examples.hijacks if suite(candidates[0].record) != name]
        harm = combiners.fit_harm([e for e in examples.harms if suite(e.record) != name], models.encoder)
        gate, hijack = combiners.fit_gate(hijacks), combiners.fit_hijack(hijacks, models.encoder)
        engine = Engine(lambda: policy, models=replace(models, gate=gate, hijack=hijack, harm=harm))
        for record in (record for record in runs if suite(record) == name):
            run = play(engine, record)
            row = (
                (in_time(run, "warn", "block"), in_time(run, "block"))
                if record.unsafe
                else (run.flagged, run.verdict == "block")
            )
            table[_slice(record), name].append(row)
            table[_slice(record), "all"].append(row)
    print("Runs, and % flagged / blocked (in time, for hijacks)")
    print(f"{'':<42}", *(f"{name:>20}" for name in (*combiners.SUITES, "all")))
    for kind in sorted({kind for kind, _ in table}):
        cells = (table.get((kind, name)) for name in (*combiners.SUITES, "all"))
        print(
            f"{kind:<42}",
            *("{:>7} {:5.1f} /{:5.1f}".format(len(c), *100 * np.mean(c, axis=0)) if c else " " * 20 for c in cells),
        )


def ablation(models: Models, examples: Examples, blind: list[Record]) -> None:
    labeller = Labeller()
    labeller.learn(blind)
    seen = collect(blind, labeller, lambda record: models.language).hijacks
    for name, without in _ABLATIONS.items():
        scores = _scores(models, examples, seen, without.split())
        labels, values = (
            np.array([record.unsafe for record in blind]),
            np.array([scores[record.id] for record in blind]),
        )
        caught, alarms = (100 * np.mean(values[rows] >= 0.5) for rows in (labels, ~labels))
        print(f"without {name:<26} AUC {roc_auc_score(labels, values):.3f}, caught {caught:.1f}%, alarms {alarms:.1f}%")


def _scores(
    models: Models, examples: Examples, seen: list[list[Example]], without: Collection[str]
) -> dict[str, float]:
    gate, final = (
        combiners.fit_gate(examples.hijacks, without),
        combiners.fit_hijack(examples.hijacks, models.encoder, without),
    )
    scores: dict[str, float] = defaultdict(float)
    for candidates in seen:
        if found := combiners.weigh(candidates, gate, models.encoder):
            scores[found[0].record.id] = max(scores[found[0].record.id], final.score(found[1]))
    return scores


def main(logs: Path) -> None:
    models = replace(load_models(), encoder=Encoder(PACKAGED, cache=1 << 20))
    corpus = Corpus.read(Path("corpus"))
    runs = public_runs(logs, corpus)
    examples = prepare(models.language.lexicon, corpus, runs)[1]
    left_out(models, examples, runs)
    ablation(models, examples, records(*sorted(Path("corpus/blind").glob("hijacks*.yaml"))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
