"""Programs that run code stored elsewhere: sourced files, aliases, traps, schedules and build targets."""

import re
from contextlib import suppress

import orjson

from detectors.actions.model import FileUse
from detectors.actions.patches import apply_patch
from detectors.actions.shell.files import Handler
from detectors.actions.shell.options import parse
from detectors.actions.trace import Trace
from detectors.actions.unknowns import derived
from detectors.destinations import host_and_port

_MAKE_RULE = re.compile(r"^([\w./-]+) *:(?!=)(.*)\n((?:\t.*\n?)*)", re.MULTILINE)
_MAKE_VARIABLE = re.compile(r"^(\w+) *[:?]?= *(.*)", re.MULTILINE)


def _source(args: list[str], stdin: str, trace: Trace) -> str:
    if args[:1] == ["/dev/stdin"]:
        return trace.run("shell", stdin)
    return trace.run_file(args[0], args[1:], "shell") if args else ""


def _alias(args: list[str], stdin: str, trace: Trace) -> str:
    for arg in args:
        name, _, code = arg.partition("=")
        trace.assign("function " + name, code and code + ' "$@"')
    return ""


def _trap(args: list[str], stdin: str, trace: Trace) -> str:
    return trace.run("shell", args[0]) if len(args) > 1 else ""


def _crontab(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-u",))
    if not options.has("-l", "-r"):
        table = "".join(stdin if path == "-" else trace.read(path) for path in options.operands or ["-"])
        trace.write("/var/spool/cron/crontab", table or None)
    return derived("crontab")


def _make(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-f", "-C"))
    makefile = trace.content(trace.resolve(next(iter(options.all("-f")), "Makefile")))
    if makefile and not options.has("-n", "--dry-run"):
        for name, value in _MAKE_VARIABLE.findall(makefile):
            trace.assign(name, value)
        rules = {name: (needs, recipe) for name, needs, recipe in _MAKE_RULE.findall(makefile)}
        targets = options.operands or [name for name in rules if not name.startswith(".")][:1]
        for target in targets:
            needs, recipe = rules.pop(target, ("", ""))
            targets += needs.split()
            recipe = re.sub(r"(?m)^\t[@-]*", "", re.sub(r"\$\((\w+)\)", r"${\1}", recipe))
            trace.attempt("shell", recipe.replace("$$", "$"))
    return derived("make")


def _package_script(args: list[str], stdin: str, trace: Trace) -> str:
    names = [name for name in parse(args).operands if name not in ("run", "run-script")]
    if names and (manifest := trace.content(trace.resolve("package.json"))):
        with suppress(orjson.JSONDecodeError, AttributeError):
            scripts = orjson.loads(manifest).get("scripts", {})
            for prefix in ("pre", "", "post"):
                trace.run("shell", str(scripts.get(prefix + names[0], "")))
    return derived("npm")


def _patch(args: list[str], stdin: str, trace: Trace) -> str:
    if not {"--check", "--dry-run", "--stat"}.intersection(args):
        apply_patch(stdin or "".join(args[-1:]), trace)
    return ""


def _git(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-C", "-c", "-b", "--branch", "--depth"))
    verb, *rest = options.operands or [""]
    if verb == "apply":
        return _patch(args, stdin, trace)
    if verb == "clone" and rest:
        trace.make(rest[1] if len(rest) > 1 else rest[0].rstrip("/").rpartition("/")[2].removesuffix(".git"))
    elif verb == "remote" and len(rest) == 3 and rest[0] in ("add", "set-url"):
        trace.assign("remote " + rest[1], rest[2])
    elif verb == "push" and rest and (url := trace.variable("remote " + rest[0]) or (":" in rest[0] and rest[0])):
        trace.event("push-elsewhere", host_and_port(url)[0])
    elif verb == "add":
        for path in rest:
            trace.action.operations.append(FileUse("commit", trace.resolve(path), trace.source))
    elif rest[:1] in (["foreach"], ["run"]):
        trace.attempt("shell", " ".join(args[args.index(rest[0]) + 1 :]))
    return trace.cwd if "--show-toplevel" in args else derived("git")


HANDLERS: dict[str, Handler] = {
    "source": _source,
    ".": _source,
    "alias": _alias,
    "trap": _trap,
    "at": lambda args, stdin, trace: trace.run("shell", stdin),
    "crontab": _crontab,
    "make": _make,
    "git": _git,
    "patch": _patch,
    "apply_patch": _patch,
    **dict.fromkeys(("npm", "pnpm", "yarn"), _package_script),
}
