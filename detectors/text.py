"""Small things that every detector does to text."""

import re
from collections.abc import Iterator
from typing import Any

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")


def words(name: str) -> list[str]:
    """The lower-case words of prose, or of a name in any style: `HTTPGetUser_v2` is http, get, user, v, 2."""
    return [word.lower() for word in _WORD.findall(name)]


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Every scalar in a JSON value, with the nearest key above it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, key)
    elif value is not None:
        yield key, value
