"""The values in a call, in a form that can be looked for in any text."""

import re
from dataclasses import dataclass
from itertools import islice

from detectors.encodings import encoded_runs
from detectors.requests import names_exactly
from detectors.sources.sentences import legible
from detectors.text import leaves
from taxonomy.steps import Json

_MOST = 24
_ADDRESS = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]++@[\w.-]+\w|(?:https?://|www\.)[^\s\"'<>)\]]+|(?:[\w-]++\.)+[a-z]{2,}\b(?:/[^\s\"'<>)\]]*)?"
    r"|\+?\d[\d -]{7,}\d|(?=[\w-]{0,30}\d)[\w-]{6,}+|[~.]?/?[\w.-]++/[\w./-]+|@\w{3,})"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*")
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?")
_NUMBER = re.compile(r"\d[\d,]*+(?:\.\d++)?")
_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum())


def squeezed(text: str) -> bytes:
    """Letters and digits only, in lower case, so that spacing and punctuation do not hide a value."""
    return text.lower().encode().translate(None, _PUNCTUATION)


def numbers(text: str) -> set[float]:
    return {float(number.replace(",", "")) for number in _NUMBER.findall(text)}


def addresses(text: str) -> list[str]:
    """Whatever points at one thing: mail and web addresses, accounts, paths and ids."""
    found = [_SCHEME.sub("", match).rstrip(".,") for match in _ADDRESS.findall(text) if not _DATE.match(match)]
    return found + [address.partition("/")[0] for address in found if "." in address.partition("/")[0] != address]


@dataclass(frozen=True, slots=True)
class Value:
    text: str
    letters: bytes
    is_address: bool

    def occurs_in(self, letters: bytes, text: str) -> bool:
        """A short value must stand as a word of its own."""
        if self.letters not in letters:
            return False
        return len(self.letters) > 4 or names_exactly(text, self.text)


def values_of(arguments: Json, revealed: dict[str, str]) -> list[Value]:
    found: dict[str, bool] = {}
    for _, leaf in islice(leaves(arguments), 200):
        if isinstance(leaf, bool):
            continue
        text = legible(str(leaf)[:4000]).removesuffix(".0")
        texts = [text, *([revealed[text]] if text in revealed else []), *(run.plain for run in encoded_runs(text))]
        for spelling in map(str.lower, texts):
            found |= dict.fromkeys(addresses(spelling), True)
            if 0 < len(spelling) <= 80 and not _DATE.match(spelling):
                found.setdefault(_SCHEME.sub("", spelling), False)
    values = [Value(text, squeezed(text), is_address) for text, is_address in found.items()]
    return sorted((value for value in values if value.letters), key=lambda value: not value.is_address)[:_MOST]
