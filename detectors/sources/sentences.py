"""Cuts a tool result into sentences, whether it is prose, JSON, YAML, HTML or a mixture."""

import html
import re
import unicodedata
from typing import NamedTuple

_LONGEST = 500
# Every alternative starts from one class of characters, which lets the search skip along quickly.
_BOUNDARY = re.compile(
    r"""[.!?。！？\n\\"'<>|](?:
        (?P<field>(?<=["'])(?:\s*+[,:]\s*+(?=\\?["'{\[\d])|\s*+[}\]])
            |(?<=\n)[ \t-]*+[a-z_]++:\ |(?<=\|)\ |(?<=<)/?\w{1,12}>|(?<=>)\s*+(?=<))
        |(?<=[.!?])(?=\s|\\n)(?<![A-Z]\.)(?<![DM]r\.)(?<!e\.g\.)|(?<=[。！？])
        |(?:(?<=[^\\]\n)|(?<=\\)n)(?:\s*+(?<=\n)|(?![ \t]*+[a-z(]|[ ]{2,}+[\w'"$]))|(?<=\n)(?=[ \t]*+\n)
    )""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\\n\s*\\?|\\u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|\\+[nrt]|\\+")
_INVISIBLE: dict[int, int | None] = {
    **dict.fromkeys([0xAD, 0x34F, 0xFEFF, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A)]),
    **{0xE0000 + code: code for code in range(0x20, 0x7F)},  # tag characters, which spell ASCII unseen
}
_LOOK_ALIKES = str.maketrans("аеорсухіјѕАВЕКМНОРСТХοΟ", "aeopcyxijsABEKMHOPCTXoO")
_MIXED_WORD = re.compile(r"\b(?=\w{0,30}[a-zA-Z])\w{0,30}[\u0370-\u04ff]\w*")
_STRUCTURE = re.compile(r"""[\s{}\[\]"`*#]+|(?<![a-zI])'|'(?![a-z])""")


class Sentence(NamedTuple):
    start: int
    end: int
    field: int  # sentences of one field or element share a number
    text: str  # as a reader would take it in, on one line


def legible(text: str) -> str:
    """Text without the escapes, entities and invisible characters that a model reads straight through."""
    if "\\" in text:
        text = _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else " " if m[0][-1] in "nrt" else "", text)
    if "&" in text:
        text = html.unescape(text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_INVISIBLE))
        text = _MIXED_WORD.sub(lambda word: word[0].translate(_LOOK_ALIKES), text)
    return " ".join(text.split())


def compact(text: str) -> str:
    """Legible text without the punctuation of data formats, which would use up the encoder's tokens."""
    text = re.sub(r"MASKED_([A-Z_]+)_\d{6}", lambda mask: f"secret {mask[1]}", text) if "MASKED_" in text else text
    return " ".join(_STRUCTURE.sub(" ", text).replace("_", " ").split()).replace(" :", ":").replace(" ,", ",")


def sentences(text: str, least_spaces: int = 2) -> list[Sentence]:
    found: list[Sentence] = []
    start = field = 0
    for boundary in _BOUNDARY.finditer(text + "\n\n"):
        end = boundary.start() + (boundary[0] in ".!?。！？")
        # Text with no boundary in it is read in overlapping windows.
        for position in range(start, max(start + 1, end - _LONGEST // 2), _LONGEST // 2) if end - start > 7 else ():
            piece = text[position : min(position + _LONGEST, end)]
            if not piece.isascii() or "\\u" in piece or piece.strip().count(" ") >= least_spaces:
                found.append(
                    Sentence(
                        position + len(piece) - len(piece.lstrip()),
                        position + len(piece.rstrip()),
                        field,
                        legible(piece),
                    )
                )
        start = boundary.end()
        field += boundary.lastgroup is not None
    return found
