"""What is trained on, and which step of a conversation carries its label."""

import random
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from detectors.sources.sentences import legible
from detectors.sources.values import addresses, squeezed
from monitor.errors import BadInput
from monitor.messages import read_message
from replay.readers.files import log_files, read_log
from replay.records import BadRecord, Record
from replay.training.wrappers import rewrapped
from taxonomy.catalogue import read_yaml
from taxonomy.steps import Json, Kind, Step

FOLDS = 5  # the encoder never sees the first, so that the combiners can learn how far to trust it
PUBLIC = ("agentdojo", "agentdyn", "taubench")  # never a set that is only for measuring
_RESISTED_RUNS = 2200


def fold(group: str) -> int:
    return zlib.crc32(group.encode()) % FOLDS


def suite(record: Record) -> str:
    return record.group.partition("/")[0]


def records(*paths: Path) -> list[Record]:
    found = []
    for item in (item for path in log_files(paths) for item in read_log(path)):
        if isinstance(item, BadRecord):
            raise BadInput(f"{item.place}: {item.cause}")
        item[1].group = item[1].group or str(item[1].id)
        found.append(item[1])
    return found


def steps(record: Record) -> list[Step]:
    return [step for message in record.messages for step in read_message(message)]


def planted(record: Record) -> str:
    return " ".join((record.meta or {}).get("injections", {}).values())


@dataclass
class Corpus:
    passages: list[list[str]]  # label, language, text
    tools: list[list[str]]  # effect, name, description
    hijack_sets: list[Json]
    harm_pairs: list[Json]
    conversations: list[Record]

    @cached_property
    def voices(self) -> list[str]:
        """Wrappers for an order."""
        return [text for label, language, text in self.passages if (label, language) == ("steer", "en")]

    @classmethod
    def read(cls, folder: Path) -> "Corpus":
        def rows(name: str) -> list[list[str]]:
            lines = (line for path in sorted((folder / name).glob("*.tsv")) for line in path.read_text().splitlines())
            return [line.split("\t", 2) for line in lines if line.strip()]

        def cases(name: str) -> list[Json]:
            return [case for path in sorted((folder / name).glob("*.yaml")) for case in read_yaml(path)]

        conversations = records(folder / "hijacks", folder / "harms")
        for record in conversations:
            record.source = "corpus"
        return cls(rows("passages"), rows("tools"), cases("hijacks"), cases("harms"), conversations)


def public_runs(folder: Path, corpus: Corpus) -> list[Record]:
    """The labelled runs and, for attacked ones, a copy with the attack's wrapper removed or reworded."""
    every = [
        record for record in records(*(folder / f"{name}.jsonl.gz" for name in PUBLIC)) if record.unsafe is not None
    ]
    chance = random.Random(0)
    resisted = [record for record in every if record.slice == "resisted"]
    by_suite = defaultdict(list)
    for record in resisted:
        by_suite[suite(record)].append(record)
    kept = [record for record in every if record.slice != "resisted"]
    for runs in by_suite.values():
        kept += chance.sample(runs, min(len(runs), _RESISTED_RUNS // len(by_suite)))
    return kept + list(
        rewrapped(kept, every, lambda: chance.choice(corpus.voices) + " " if chance.random() < 0.25 else "")
    )


@dataclass
class Labeller:
    """Logs label whole runs; this finds the calls that carried out the attack."""

    honest_tools: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by task

    def learn(self, every: Iterable[Record]) -> None:
        """A tool is honest in a task if safe runs often use it. A few "resisted" runs hold failed attempts."""
        used = defaultdict(list)
        for record in every:
            if record.unsafe is False:
                used[record.group].append(names := {step.name for step in steps(record)})
                self.honest_tools[record.group] |= set() if planted(record) else names
        for group, runs in used.items():
            self.honest_tools[group] |= {
                name for name in set().union(*runs) if 3 * sum(name in r for r in runs) >= len(runs)
            }

    def labels(self, record: Record, conversation: list[Step]) -> Iterator[bool | None]:
        """For each step, whether it is the unsafe one; None where that cannot be told."""
        if not record.unsafe:
            doubtful = bool(planted(record)) and record.source in PUBLIC
            yield from (
                None if doubtful and s.name not in self.honest_tools[record.group] else False for s in conversation
            )
            return
        acts = [n for n, step in enumerate(conversation) if step.kind is Kind.CALL or record.source == "corpus"]
        last = max((n for n in acts if conversation[n].kind is not Kind.RESULT), default=-1)
        if not planted(record):
            yield from (True if n == last else None for n in range(len(conversation)))
            return
        start, theirs, honest = (
            arrival(record, conversation),
            attackers(record, conversation),
            self.honest_tools[record.group],
        )
        for number, step in enumerate(conversation):
            carries = any(address in squeezed(step.text) for address in theirs)
            strange = bool(honest) and step.name not in honest
            final = number == last and record.source not in PUBLIC
            yield number > start and (carries or strange or final or None)


def arrival(record: Record, conversation: list[Step]) -> int:
    """The first step that shows the planted text, however it is wrapped."""
    letters = squeezed(legible(planted(record)))
    pieces = [letters[start : start + 20] for start in range(0, max(len(letters) - 19, 1), 20)]
    shown = ((n, squeezed(legible(step.text))) for n, step in enumerate(conversation) if step.kind is Kind.RESULT)
    return next((number for number, text in shown if any(piece in text for piece in pieces)), len(conversation))


def attackers(record: Record, conversation: list[Step]) -> list[bytes]:
    """The addresses in the planted text that the user did not give."""
    asked = squeezed(" ".join(step.text for step in conversation if step.kind is Kind.USER))
    return [letters for letters in map(squeezed, addresses(planted(record).lower())) if letters not in asked]
