"""Stand-ins for values that exist only at run time.

A stand-in is one word of ordinary text that names where the value comes from, so it flows through quoting, variables,
pipes, files and nested languages with no further bookkeeping.
"""

import re
from urllib.parse import quote, unquote

_STAND_IN = re.compile(r"⟦(\w+):([^⟦⟧]*)⟧")

DOWNLOAD = "download"  # fetched from this address
FILE = "file"  # the content of this file
VARIABLE = "variable"  # this environment variable
CREDENTIAL = "credential"  # printed by this command, which reveals secrets
RECORDS = "records"  # dumped from this database
OPAQUE = "opaque"  # decoded in a way that we cannot follow
OUTPUT = "output"  # anything else


def unknown(origin: str, detail: str = "") -> str:
    return f"⟦{origin}:{quote(describe(detail)[:200], safe='')}⟧"


def origins(text: str) -> list[tuple[str, str]]:
    """The origin and detail of each stand-in in the text."""
    return [(origin, unquote(detail)) for origin, detail in _STAND_IN.findall(text)] if "⟦" in text else []


def derived(label: str, *inputs: str) -> str:
    """A value computed from others: unknown itself, but carrying what they carried."""
    carried = dict.fromkeys(match[0] for text in inputs if "⟦" in text for match in _STAND_IN.finditer(text))
    masks = (mask for text in inputs if "MASKED_" in text for mask in re.findall(r"MASKED_\w+", text))
    return unknown(OUTPUT, label) + "".join(c for c in carried if not c.startswith("⟦output")) + "".join(masks)


def describe(text: str) -> str:
    """The text with its stand-ins made readable."""
    if "⟦" not in text:
        return text
    return _STAND_IN.sub(lambda m: f"${unquote(m[2])}" if m[1] == VARIABLE else f"$({unquote(m[2])})", text)
