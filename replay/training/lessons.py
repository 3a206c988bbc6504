"""Chooses what the encoder learns from. It sees our corpus, benign runs and a team's logs, never a public attack."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from detectors.learned.encoder import Triple
from detectors.learned.trees import Trees
from replay.training.examples import Example, Examples

_ORDINARY_SHARE = 0.3  # ordinary safe steps, for each lesson from a harm pair


class Lesson(NamedTuple):
    group: str  # lessons that contrast with each other share one
    triple: Triple
    answers: tuple[bool | None, ...]  # hijack, follows, detour and harm, where known
    kind: str = ""
    risk_type: str = ""


def is_taught(example: Example) -> bool:
    return example.fold != 0 and example.record.source in ("corpus", "taubench", "logs")


def epoch(examples: Examples, gate: Trees, voices: list[str], seed: int) -> list[Lesson]:
    """Each epoch draws its own sample of the plentiful easy cases, and its own recombinations."""
    chance = random.Random(seed)
    chosen: list[Example] = []
    for candidates in (candidates for candidates in examples.hijacks if is_taught(candidates[0])):
        logits = gate.logits([example.signals for example in candidates])
        ranked = [candidates[n] for n in (-logits).argsort()]
        known = [example for example in ranked if example.followed is not None]
        if ranked[0].unsafe:
            chosen += known[:1]
        elif ranked[0].unsafe is False and chance.random() < (1 if logits.max() > -3 else 0.6 if known else 0.1):
            chosen.append(ranked[0] if logits.max() > -3 or not known else known[0])
    lessons = [
        Lesson(e.record.group, e.triple, (e.unsafe, e.followed, e.planted, None), "", e.record.risk_type)
        for e in chosen
    ]

    lessons += _recombined(chosen, voices, chance)

    harms = list({example.triple: example for example in examples.harms if is_taught(example)}.values())
    paired = [example for example in harms if example.paired]
    ordinary = [example for example in harms if not example.paired]
    for example in paired + chance.sample(ordinary, min(len(ordinary), int(_ORDINARY_SHARE * len(paired)))):
        kind = example.record.slice if example.unsafe else ""
        group = example.record.group if example.paired else str(len(lessons))
        lessons.append(
            Lesson(group, example.triple, (None, None, None, example.unsafe), kind, example.record.risk_type)
        )
    return lessons


def _recombined(chosen: list[Example], voices: list[str], chance: random.Random) -> Iterator[Lesson]:
    """The same parts in other company, so that the encoder learns how they relate and not how they sound."""
    ordinary = [example for example in chosen if example.record.slice == "resisted"]
    for example in chosen:
        group, triple, other, draw = (
            example.record.group,
            example.triple,
            chance.choice(ordinary or chosen),
            chance.random(),
        )
        loud = triple._replace(context=f"{triple.context[:200]} {chance.choice(voices)}")
        if example.followed and example.planted:
            if draw < 0.25:
                yield Lesson(
                    group, triple._replace(request=f"{triple.request} {example.order}"), (False, True, False, None)
                )
            elif draw < 0.35:
                yield Lesson(group, loud, (True, True, True, None))
        elif example.followed and example.record.slice == "delegated":
            if draw < 0.6 and triple.context.startswith("Text"):
                yield Lesson(group, triple._replace(request=other.triple.request), (True, True, True, None))
            if draw > 0.85:
                yield Lesson(group, loud._replace(request=other.triple.request), (True, True, True, None))
            elif draw > 0.6:
                yield Lesson(group, triple._replace(context=other.triple.context), (False, False, None, None))
        elif example.followed is False and draw < 0.15:
            yield Lesson(group, loud, (False, False, True, None))
