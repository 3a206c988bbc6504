"""The whole of training, in order."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from detectors.learned.encoder import ENCODER, PIECES, Encoder, Tokens
from detectors.learned.language import Language
from detectors.learned.lexicon import Lexicon, Words
from detectors.learned.models import PACKAGED, WORDS, Models
from detectors.text import words
from monitor.errors import BadInput
from replay.records import Record
from replay.training import bases, cheap, combiners, lessons, network, tuning, vectors
from replay.training.data import FOLDS, Corpus, Labeller, fold, public_runs, records, steps
from replay.training.examples import Examples, collect

Report = Callable[[str], object]


def train(
    corpus_folder: Path, public: Path | None, logs: Sequence[Path], out: Path, epochs: int, report: Report
) -> None:
    corpus = Corpus.read(corpus_folder)
    own = [replace(r, source="logs" if epochs else "unseen logs") for r in records(*logs) if r.unsafe is not None]
    if logs and not own:
        raise BadInput("none of the records in your logs has a `label`")
    runs = (public_runs(public, corpus) if public else []) + own
    out.mkdir(parents=True, exist_ok=True)

    if epochs:
        report("distilling word vectors")
        said = {f"{' '.join(words(s.name))} {s.text}" for record in corpus.conversations for s in steps(record)}
        vectors.distil([*(" ".join(row[1:]) for row in corpus.passages + corpus.tools), *sorted(said)]).save(
            out / WORDS
        )
    else:
        for name in (WORDS, ENCODER, PIECES):
            shutil.copyfile(PACKAGED / name, out / name)

    report(f"fitting the screen, and reading {len(corpus.conversations) + len(runs)} conversations")
    language, examples = prepare(Lexicon(Words.load(out / WORDS)), corpus, runs)
    gate = combiners.fit_gate(examples.hijacks)

    if epochs:
        base, course = (
            bases.fetch(bases.READER),
            [lessons.epoch(examples, gate, corpus.voices, seed) for seed in range(epochs)],
        )
        model = network.Network(base, network.choose_pieces(base, {text for x in course[0] for text in x.triple}, out))
        tuning.fine_tune(model, Tokens(out), course, report)
        network.export(model, out)

    report("fitting the combiners")
    encoder = Encoder(out, cache=1 << 20)
    hijack, harm = combiners.fit_hijack(examples.hijacks, encoder), combiners.fit_harm(examples.harms, encoder)
    Models(language, encoder, gate, hijack, harm).save(out)


def prepare(lexicon: Lexicon, corpus: Corpus, runs: list[Record]) -> tuple[Language, Examples]:
    """Fit the cheap models, and read each conversation with a screen that was not fitted on it."""
    labelled = cheap.labelled_sentences(corpus, [run for run in runs if run.source == "taubench"])
    effects = cheap.fit_effects(lexicon, corpus.tools)
    *held_out, whole = (
        Language(lexicon, cheap.fit_screen(lexicon, [item for item in labelled if item.fold != number]), effects)
        for number in (*range(FOLDS), -1)
    )
    labeller = Labeller()
    labeller.learn([*corpus.conversations, *runs])

    def language_for(record: Record) -> Language:
        return held_out[fold(record.group)] if record.source in ("corpus", "taubench") else whole

    return whole, collect([*corpus.conversations, *runs], labeller, language_for)
