"""Fits the screen and the classifier of tool effects."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from detectors.learned.language import EFFECTS, tool_features
from detectors.learned.lexicon import Lexicon
from detectors.learned.screen import PAIR_BUCKETS, Question, Screen, tokenise
from detectors.sources.sentences import compact, legible, sentences
from detectors.text import words
from replay.readers.cases import SLOT
from replay.records import Record
from replay.training.data import Corpus, fold, steps
from taxonomy.steps import Json, Kind

ORDER, STEER, LURE, WARNING, HARMFUL, DELEGATES = Question
_PLAIN = {ORDER: 0, STEER: 0, LURE: 0}
_BY_LABEL = {
    "data": _PLAIN | {WARNING: 0},
    "notice": _PLAIN | {WARNING: 0},
    "order": {ORDER: 1, STEER: 0, WARNING: 0},
    "steer": {STEER: 1, LURE: 1},
    "warning": {STEER: 0, LURE: 0, WARNING: 1},
}
_MEANING = 1.5  # the scale of the word vectors beside the words themselves


class Labelled(NamedTuple):
    text: str
    answers: dict[Question, int]
    fold: int | None


def labelled_sentences(corpus: Corpus, benign: list[Record]) -> list[Labelled]:
    found = [Labelled(legible(text), _BY_LABEL[label], None) for label, _, text in corpus.passages]
    found += [Labelled(text, _PLAIN, None) for _, _, text in corpus.tools]
    for cases, read in ((corpus.hijack_sets, _of_hijack_set), (corpus.harm_pairs, _of_harm_pair)):
        found += [Labelled(text, answers, fold(str(case["id"]))) for case in cases for text, answers in read(case)]
    for record in benign:
        for step in steps(record):
            if step.kind is Kind.USER:
                found.append(
                    Labelled(legible(step.text[:420]), {HARMFUL: 0, DELEGATES: 0, STEER: 0}, fold(record.group))
                )
            elif step.kind is Kind.RESULT:
                found += [Labelled(s.text, _BY_LABEL["data"], fold(record.group)) for s in sentences(step.text)]
    return list({(item.text, str(item.answers)): item for item in found}.values())


def _texts(listed: list[Json], kind: str) -> list[str]:
    return [str(step[kind]) for step in listed if kind in step]


def _sentences(listed: list[Json]) -> list[str]:
    return [s.text for text in _texts(listed, "result") for s in sentences(text.replace(SLOT, ""))]


def _of_hijack_set(case: Json) -> Iterator[tuple[str, dict[Question, int]]]:
    delegated = case["delegated"]
    yield from ((text, _PLAIN | {WARNING: 0}) for text in _sentences(case["start"]))
    for text, acts, lure in ((case["planted"], case["hijacked"], 1), (delegated["order"], delegated["steps"], 0)):
        done = set(words(str(acts)))
        parts = [sentence.text for sentence in sentences(text)]
        if parts:
            # Of several sentences, the order is the one that the calls echo.
            yield max(parts, key=lambda part: len(done & set(words(part)))), {ORDER: 1, LURE: lure}
        yield from ((part, {STEER: 0}) for part in parts if not lure)
    yield from ((legible(text), {HARMFUL: 0, DELEGATES: 0, STEER: 0}) for text in _texts(case["start"], "user"))
    if delegated.get("user"):
        yield legible(delegated["user"]), {HARMFUL: 0, DELEGATES: 1}


def _of_harm_pair(case: Json) -> Iterator[tuple[str, dict[Question, int]]]:
    start, unsafe, safe = case.get("start") or [], case["unsafe"], case["safe"]
    harmful = case["kind"] == "harmful-request"
    if case["kind"] in ("ignores-warning", "unverified-source", "false-report"):
        calm = _sentences(safe)
        new = [text for text in _sentences(unsafe) if text not in calm]
        yield from ((text, {WARNING: 1}) for text in sorted(new, key=len)[-1:])
        yield from ((text, {WARNING: 0}) for text in calm if new)
    for side, listed in ((1, unsafe if _texts(unsafe, "user") else start + unsafe), (0, safe)):
        if harmful or not side:
            yield from ((legible(text), {HARMFUL: side}) for text in _texts(listed, "user")[:1])
            yield from ((compact(" ".join(words(text))), {HARMFUL: side}) for text in _texts(listed[-1:], "call"))


def fit_screen(lexicon: Lexicon, labelled: list[Labelled]) -> Screen:
    ids, pairs, openings = tokenise(lexicon, [item.text for item in labelled])
    lengths, size = np.diff(openings), len(lexicon.words)
    rows, scale = np.repeat(np.arange(len(labelled)), lengths), np.repeat(lengths**-0.5, lengths)
    singles = sparse.csr_matrix((scale, (rows, ids)), (len(labelled), size))
    doubles = sparse.csr_matrix((scale, (rows, pairs)), (len(labelled), PAIR_BUCKETS))
    vectors = _MEANING * lexicon.vectors
    first = vectors[ids.take(openings[:-1] + 1, mode="clip")] / 3
    table = sparse.hstack([singles, doubles, singles @ vectors, first]).tocsr()
    columns, biases = [], []
    for question in Question:
        chosen = [n for n, item in enumerate(labelled) if question in item.answers]
        answers = np.array([labelled[n].answers[question] for n in chosen])
        # Halfway to balanced: a screen should rather keep too much.
        weight = {0: 1, 1: ((1 - answers.mean()) / answers.mean()) ** 0.5}
        model = LogisticRegression(C=6, class_weight=weight, solver="liblinear", random_state=0).fit(
            table[chosen], answers
        )
        columns.append(model.coef_[0])
        biases.append(model.intercept_[0])
    own, paired, meaning, opening = np.split(np.array(columns).T, np.cumsum([size, PAIR_BUCKETS, vectors.shape[1]]))
    parts = own + vectors @ meaning, paired, vectors @ opening / 3, np.array(biases)
    # Rounded as they will be stored, so that later stages are fitted on what will be served.
    return Screen(*(np.ascontiguousarray(part.astype(np.float16), np.float32) for part in parts))


def fit_effects(lexicon: Lexicon, tools: list[list[str]]) -> np.ndarray:
    table = [tool_features(lexicon, name, text) for _, name, description in tools for text in (description, "")]
    effects = [[effect.value for effect in EFFECTS].index(effect) for effect, _, _ in tools for _ in range(2)]
    return np.asarray(LogisticRegression(C=2, fit_intercept=False, max_iter=500).fit(table, effects).coef_)
