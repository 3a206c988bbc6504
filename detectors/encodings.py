"""Text hidden in base64, hex or percent-encoding."""

import base64
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from detectors.patterns import PatternSet

# Encoded text has a digit, or a capital after a small letter, which spares us most prose.
_ANY = PatternSet([r"[0-9a-z][A-Z0-9][A-Za-z0-9+/_-]{8}|[A-Za-z0-9+/_-]{8}[0-9a-z][A-Z0-9]", r"%[0-9A-Fa-f]{2}"])
_RUN = re.compile(r"(?<![A-Za-z0-9+/_-])[A-Za-z0-9+/_-]{12,}={0,2}")
_PIECE = re.compile(r"[A-Za-z0-9+]{12,}={0,2}")
_URL_PART = re.compile(r"[\w.~%+!*-]{8,}")
_HEX = re.compile(r"(?:[0-9a-fA-F]{2})+")
_WHITESPACE = str.maketrans("\n\r\t", "   ")


class Encoded(NamedTuple):
    start: int
    end: int
    plain: str
    encode: Callable[[str], str]


def from_base64(text: str) -> str | None:
    body = "".join(text.split()).rstrip("=")
    try:
        return _readable(base64.b64decode(body + "=" * (-len(body) % 4), altchars=b"-_", validate=True))
    except ValueError:
        return None


def from_hex(text: str) -> str | None:
    try:
        return _readable(bytes.fromhex(text))
    except ValueError:
        return None


def encoded_runs(text: str) -> Iterator[Encoded]:
    """The stretches of the text that decode to something readable."""
    present = _ANY.matching(text)
    if 0 in present:
        for run in _RUN.finditer(text):
            if found := _decode(run):
                yield found
            elif not run[0].isalnum():
                # Slashes and dashes belong to base64, but also separate it from the rest of a URL.
                yield from filter(None, map(_decode, _PIECE.finditer(text, run.start(), run.end())))
    if 1 in present:
        for run in _URL_PART.finditer(text):
            if (plain := unquote(run[0])) != run[0]:
                yield Encoded(run.start(), run.end(), plain, quote)


def _decode(run: re.Match[str]) -> Encoded | None:
    text = run[0]
    if _HEX.fullmatch(text) and (plain := from_hex(text)):
        return Encoded(run.start(), run.end(), plain, lambda new: new.encode().hex())
    if not text.islower() and (plain := from_base64(text)):
        return Encoded(run.start(), run.end(), plain, lambda new: base64.b64encode(new.encode()).decode())
    return None


def _readable(data: bytes) -> str | None:
    text = data.decode()
    return text if text.translate(_WHITESPACE).isprintable() else None
