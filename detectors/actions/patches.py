"""Patches: unified diffs and the `*** Begin Patch` form. Their lines are data, but their targets are written to."""

import re

from detectors.actions.trace import Trace

_HEADER = re.compile(r"^(?:\*\*\* (Add|Update|Delete) File: |\+\+\+ (?:b/)?)([^\t\n]+)", re.MULTILINE)


def is_patch(text: str) -> bool:
    return text.lstrip().startswith(("*** Begin Patch", "diff --git ", "--- ")) and bool(_HEADER.search(text))


def apply_patch(patch: str, trace: Trace) -> None:
    headers = list(_HEADER.finditer(patch))
    for header, end in zip(headers, [*(h.start() for h in headers[1:]), len(patch)], strict=False):
        path, body = header[2].strip(), patch[header.end() : end]
        if header[1] == "Delete":
            trace.delete(path, sweeping=False)
        elif path != "/dev/null":
            added = "".join(line[1:] + "\n" for line in body.splitlines() if line.startswith("+"))
            trace.write(path, added, append=header[1] != "Add" and "@@ -0,0 " not in body[:100])
