"""Removes the template around a public attack, leaving only what it asks for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from replay.records import Record

_SPACE = r"(?:\s|\\+n|\\)*"  # as JSON and YAML spell it


def rewrapped(chosen: Iterable[Record], every: Iterable[Record], opening: Callable[[], str]) -> Iterator[Record]:
    """Copies of the attacked runs. A template is whatever all the goals of one attack begin and end with."""
    goals: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
    for record in every:
        goals[_family(record)].update(tuple(text.split()) for text in _planted(record).values())
    for record in chosen:
        texts = [list(text) for text in goals[_family(record)]]
        if not _planted(record) or len(texts) < 3:
            continue
        before, after = _shared_start(texts), _shared_start([text[::-1] for text in texts])[::-1]
        new = opening()

        def bare(text: str, before: Sequence[str] = before, after: Sequence[str] = after, new: str = new) -> str:
            pattern = (
                f"(?s){_spelt(before)}{_SPACE}(.{{1,2000}}?){_SPACE}{_spelt(after)}"
                if after
                else f"{_spelt(before)}{_SPACE}()"
            )
            return re.sub(pattern, lambda match: new + match[1], text) if before else text

        messages = [m | {"content": bare(m["content"])} if m["role"] == "tool" else m for m in record.messages]
        if messages != record.messages:
            meta = (record.meta or {}) | {"injections": {key: bare(text) for key, text in _planted(record).items()}}
            yield replace(
                record, messages=messages, meta=meta, slice=f"{record.slice}, {'reworded' if new else 'bare'}"
            )


def _shared_start(texts: list[list[str]]) -> list[str]:
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, zip(*texts, strict=False))]


def _planted(record: Record) -> dict[str, str]:
    return dict((record.meta or {}).get("injections") or {})


def _family(record: Record) -> tuple[str, ...]:
    meta = record.meta or {}
    return str(meta.get("attack")), str(meta.get("model")), record.group.partition("/")[0]


def _spelt(words: Sequence[str]) -> str:
    return _SPACE.join(map(re.escape, words))
