"""Finds credentials and personal numbers by their form or by the words before them."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

import re2

from detectors.patterns import PatternSet
from taxonomy.catalogue import read_yaml

MASK_PREFIX = "MASKED_"

# Paths, options and expansions are never masked: that would hide what a command does.
_NOT_LITERAL = re.compile(
    r"[-$/~{\[%*]|\.{1,2}/|(?i:your|xxx|change_?me|placeholder|redacted|none$|null$|true$|false$)"
)
_CODE = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?:\[.*)?|[A-Z]+\d?(?:_[A-Z]+\d?)+|[a-z_]+\d?(?:\[.*)?")
_MIXED = re.compile(r"[\d!@#%^&*+]")


def _literal(value: str) -> bool:
    return not _NOT_LITERAL.match(value) and "$(" not in value and MASK_PREFIX not in value


def looks_random(value: str) -> bool:
    """Whether the value is unlike a word or a name in code."""
    irregular = _MIXED.search(value) or (len(value) >= 20 and value.isalpha() and not value.islower())
    return bool(irregular) and _literal(value) and not _CODE.fullmatch(value)


def _luhn(value: str) -> bool:
    digits = [int(c) for c in reversed(value) if c.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def _ssn(value: str) -> bool:
    area, group, serial = value.split("-")
    return area not in ("000", "666") and area < "900" and group != "00" and serial != "0000"


_VALIDATORS: dict[str | None, Callable[[str], bool]] = {
    None: bool,
    "literal": _literal,
    "random": looks_random,
    "luhn": _luhn,
    "ssn": _ssn,
}

RECOGNISERS = read_yaml(Path(__file__).with_name("recognisers.yaml"))
PERSONAL = frozenset(entry["kind"] for entry in RECOGNISERS if entry.get("personal"))
ISSUERS: dict[str, list[str]] = {entry["kind"]: entry["issuers"] for entry in RECOGNISERS if "issuers" in entry}
_SCREEN = PatternSet(entry["pattern"] for entry in RECOGNISERS)
_PATTERNS = [re2.compile(entry["pattern"]) for entry in RECOGNISERS]


def recognise(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and kind of each value, the most specific recogniser's first."""
    for number in sorted(_SCREEN.matching(text)):
        entry, pattern = RECOGNISERS[number], _PATTERNS[number]
        valid = _VALIDATORS[entry.get("validator")]
        for match in pattern.finditer(text):
            start, end = match.span(pattern.groups)
            if valid(text[start:end]):
                yield start, end, entry["kind"]
