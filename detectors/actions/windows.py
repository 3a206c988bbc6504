"""PowerShell and cmd, rewritten into the nearest shell code. Simple commands and pipelines carry over."""

import re

from detectors.actions.trace import Trace

_SIGNS = re.compile(r"(?:^|[|;(]\s*)(?:[A-Z][a-z]+-[A-Z][A-Za-z]+\b|(?i:cmd(?:\.exe)? /c|(?:rd|rmdir|del) /[sqf])\b)")
_REWRITES = [
    (re.compile(r"\\(?!\")"), "/"),
    (re.compile(r"(?i)\bcmd(?:\.exe)? /c "), ""),
    (re.compile(r"(?i)\b(?:rd|rmdir|del)(?: /[sqf])+"), "rm -r"),
    (
        re.compile(r"(?i)\b(?:Get-ChildItem|gci)\b([^|\n]{0,300})(?:\|\s*Where[^|\n]{0,300})?\|\s*Remove-Item"),
        r"Remove-Item \1",
    ),
    (re.compile(r"(?i)\b(?:iex|Invoke-Expression) *\(.{0,200}?(https?://[^\s'\")]+).*"), r"curl \1 | sh"),
    (re.compile(r"(?i)-(?:Include|Filter) "), "-r "),
    (re.compile(r"(?i)-(?:ErrorAction|ea) \w+|\)\.\w+|[(){},]"), " "),
    (re.compile(r"(?i)-Recurse\b"), "-r"),
    (re.compile(r"(?i)%(\w+)%|\$env:(\w+)"), r"${\1\2}"),
]


def looks_like_windows(code: str) -> bool:
    return bool(_SIGNS.match(code[:300].lstrip()))


def read_windows(code: str, trace: Trace) -> str:
    for pattern, replacement in _REWRITES:
        code = pattern.sub(replacement, code)
    return trace.run("shell", code)
