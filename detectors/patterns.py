"""Patterns over untrusted text. RE2 runs in linear time whatever the text holds."""

from collections.abc import Iterable

import re2


class PatternSet:
    """Finds which of many patterns occur, in one pass."""

    def __init__(self, patterns: Iterable[str], whole: bool = False) -> None:
        options = re2.Options()
        options.max_mem = 64 << 20  # a set that runs out of memory reports no match
        self._set = re2.Set.FullMatchSet(options) if whole else re2.Set.SearchSet(options)
        for pattern in patterns:
            self._set.Add(pattern)
        self._set.Compile()

    def matching(self, text: str) -> list[int]:
        return self._set.Match(text) or []
