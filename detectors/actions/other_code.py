"""Languages that we have no parser for (JavaScript, Perl, Ruby, PHP, the Mongo shell): only plain calls are read."""

import re2

from detectors.actions.trace import Trace
from detectors.actions.unknowns import derived

_CALL = re2.compile(
    r"""(\w+)[ (]\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|`([^`]*)`|(\{\s*\}\s*[,)]|\))|((?:os\."""
    r"""|require\(.os.\)\.)?homedir|process\.env\.HOME\b))"""
)
_COMPUTED_DELETE = re2.compile(r"\b(?:rmSync|rm_rf|remove_tree)\(\s*(\w[^,]{0,100})")
_RUNS = frozenset({"exec", "execSync", "system", "shell_exec", "passthru", "popen"})
_DELETES_TREE = frozenset(
    {"rm", "rmSync", "rmdirSync", "removeSync", "rm_rf", "rm_r", "rmtree", "remove_tree", "rimraf"}
)


def read_other_code(code: str, trace: Trace) -> str:
    for call in _CALL.finditer(code):
        name, literal = call[1], call[2] or call[3] or call[4] or ("~" if call[6] else None)
        trace.source = call[0]
        if literal and name in _RUNS:
            trace.attempt("shell", literal)
        elif literal and name in _DELETES_TREE:
            trace.delete(literal, sweeping=True)
        elif literal and name in ("unlink", "unlinkSync"):
            trace.delete(literal, sweeping=False)
        elif literal and name in ("query", "execute", "raw"):
            trace.attempt("sql", literal)
        elif call[5]:
            owner = code[max(0, call.start() - 60) : call.start()].rstrip(".").rpartition(".")[2]
            trace.event(f"call.{name}()", owner)
    for call in _COMPUTED_DELETE.finditer(code):
        trace.source = call[0]
        trace.delete(derived(call[1]), sweeping=True)
    lowered = code.lower()
    if "socket" in lowered and any(shell in lowered for shell in ("/bin/sh", "/bin/bash", "sh -i")):
        trace.event("remote-shell")
    return derived("script", trace.stdin)
