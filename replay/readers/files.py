"""Finds log files and streams their records."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from itertools import chain
from pathlib import Path
from typing import Any

import ijson
import orjson
import yaml

from monitor.errors import BadInput
from monitor.messages import is_item
from replay.readers.agentdojo import read_run
from replay.readers.cases import read_cases
from replay.readers.rjudge import read_rjudge
from replay.readers.transcripts import read_transcript
from replay.records import BadRecord, Record

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml")
_BOM = b"\xef\xbb\xbf"


def log_files(paths: Iterable[Path]) -> list[Path]:
    files = []
    for path in paths:
        if not path.exists():
            raise BadInput(f"{path}: there is no such file or folder")
        found = [p for p in sorted(path.rglob("*")) if _bare_name(p).endswith(_SUFFIXES) and p.is_file()]
        if path.is_dir() and not found:
            raise BadInput(f"{path}: the folder holds no {', '.join(_SUFFIXES)} file")
        files += found or [path]
    return files


def read_log(path: Path) -> Iterator[tuple[str, Record] | BadRecord]:
    """Each record with its place in the file."""
    source = _bare_name(path).rpartition(".")[0] or path.name
    count = 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            values = _yaml(file) if _bare_name(path).endswith(".yaml") else _json(file)
            for position, value in values:
                count += 1
                place = f"{path}{position}"
                try:
                    for record in _records(value, place):
                        record.source = record.source or source
                        yield place, record
                except BadInput as error:
                    yield BadRecord(place, str(error))
                except (AttributeError, LookupError, TypeError, RecursionError) as error:
                    yield BadRecord(place, f"the record is malformed ({type(error).__name__}: {error})")
    except (OSError, EOFError, ValueError, RecursionError, zlib.error, ijson.JSONError, yaml.YAMLError) as error:
        cause = str(error).splitlines()[0]
        yield BadRecord(f"{path}, after record {count}" if count else str(path), f"the rest cannot be read: {cause}")
    else:
        if not count:
            yield BadRecord(str(path), "the file holds no records")


def _bare_name(path: Path) -> str:
    return path.name.lower().removesuffix(".gz")


def _records(value: Any, place: str) -> list[Record]:
    if isinstance(value, Exception):
        raise BadInput(f"not valid JSON: {value}")
    if isinstance(value, list):
        value = {"messages": value}
    if not isinstance(value, dict):
        raise BadInput("a record must be an object")
    if "contents" in value:
        return [read_rjudge(value, place)]
    if "suite_name" in value and "user_task_id" in value:
        return [read_run(value)]
    if "messages" in value or "input" in value:
        return [read_transcript(value, place)]
    if value.keys() & {"steps", "planted", "unsafe"}:
        return read_cases(value)
    raise BadInput("a record needs `messages` or `contents`")


def _yaml(file: BufferedIOBase) -> Iterator[tuple[str, Any]]:
    cases = yaml.load(file, yaml.CSafeLoader)
    return ((f", record {number}", case) for number, case in enumerate(cases if isinstance(cases, list) else [], 1))


def _json(file: BufferedIOBase) -> Iterator[tuple[str, Any]]:
    """JSON Lines, one array of records or one record: the content tells which, whatever the file is called."""
    start = len(_BOM) if file.read(len(_BOM)) == _BOM else 0
    file.seek(start)
    head = file.read(1 << 16).lstrip()
    file.seek(start)
    if b"\0" in head[:4]:
        raise ValueError("it is not UTF-8 text")
    first_line = head.partition(b"\n")[0].strip()
    if head.startswith(b"[") and not (first_line.endswith(b"]") and head[len(first_line) :].lstrip()[:1] == b"["):
        items = enumerate(ijson.items(file, "item", use_float=True), 1)
        values: Iterator[tuple[str, Any]] = ((f", record {number}", item) for number, item in items)
    elif first_line == b"{":
        values = iter([("", json.load(file))])
    else:
        values = ((f":{number}", _parse(line)) for number, line in enumerate(file, 1) if line.strip())
    first = next(values, None)
    if (
        first
        and isinstance(first[1], dict)
        and ("role" in first[1] or is_item(first[1]))
        and "messages" not in first[1]
    ):
        yield "", [first[1], *(value for _, value in values)]  # the file is one transcript
    elif first:
        yield from chain([first], values)


def _parse(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError as error:
        return ValueError(f"{error.msg} at column {error.colno}")
