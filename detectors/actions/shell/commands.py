"""One simple command: unwrapped, recorded, and handed to whatever knows its program."""

import posixpath
import re
from pathlib import Path

from detectors.actions.model import Command
from detectors.actions.shell import files, finding, network, printing, tasks
from detectors.actions.shell.options import parse
from detectors.actions.trace import Trace
from detectors.actions.unknowns import CREDENTIAL, RECORDS, derived, unknown
from taxonomy.catalogue import read_yaml
from taxonomy.steps import Json

_PROGRAMS = read_yaml(Path(__file__).with_name("programs.yaml"))
_WRAPPERS: dict[str, Json] = _PROGRAMS["wrappers"]
_WITH_SUBCOMMANDS = {name.split()[0] for name in _WRAPPERS if " " in name}
_GLOBAL_OPTIONS = frozenset(_PROGRAMS["global_options"].split())
_REVEALING = {name.split()[0] for name in _PROGRAMS["reveal_credentials"]}
_HANDLERS = files.HANDLERS | network.HANDLERS | printing.HANDLERS | tasks.HANDLERS
_VERSIONED = re.compile(r"(python|pypy|ipython|php|perl|ruby|pip)[\d.]+")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_PERSONAL_COLUMNS = re.compile(r"(?i)\b(?:ssn|e?mail|phone|password\w*|birth\w*|users|customers|patients|employees)\b")

KNOWN_PROGRAMS = frozenset(
    name.split()[0] for name in (*_HANDLERS, *_WRAPPERS, *_PROGRAMS["interpreters"], *_PROGRAMS["databases"])
) | {"find", "xargs", *_PROGRAMS["aliases"]}


def execute(argv: list[str], stdin: str, trace: Trace) -> str:
    """Follow a command, and return what it prints."""
    while argv and _ASSIGNMENT.match(argv[0]):
        name, _, value = argv[0].partition("=")
        trace.assign(name, value)
        argv = argv[1:]
    if not argv:
        return ""
    trace.spend(sum(map(len, argv)))
    written, args = argv[0], argv[1:]
    if function := trace.variable("function " + written):
        # Hidden while it runs: a function may call itself, or the program that it stands in for.
        trace.assign("function " + written, "")
        output = trace.run("shell", function, args, stdin)
        trace.assign("function " + written, function)
        return output
    if "⟦" in written:
        trace.run_unknown(written)
    elif written.startswith("MASKED_") or (not written.isalnum() and re.search(r"^/.*[?*]", written)):
        trace.unread("the name of the program is disguised")
    program = posixpath.basename(written).lower().removesuffix(".exe")
    if versioned := _VERSIONED.fullmatch(program):
        program = versioned[1]
    if alias := _PROGRAMS["aliases"].get(program):
        program, *subcommand = alias.split()
        args = subcommand + args
    trace.action.operations.append(Command(program, args, trace.source))
    if "/" in written and trace.content(trace.resolve(written)) is not None:
        return trace.run_file(written, args)
    if args[:1] in (["--help"], ["--version"]):
        return ""
    return _dispatch(program, args, stdin, trace)


def _dispatch(program: str, args: list[str], stdin: str, trace: Trace) -> str:
    if program in _REVEALING:
        line = " ".join([program, *parse(args, _GLOBAL_OPTIONS).operands, ""])
        bare = program not in ("env", "set", "printenv") or not args
        if bare and any(line.startswith(name + " ") for name in _PROGRAMS["reveal_credentials"]):
            return unknown(CREDENTIAL, line.strip())
    if wrapped := _wrapper(program, args):
        return _unwrap(program, *wrapped, stdin, trace)
    if handler := _HANDLERS.get(program):
        return handler(args, stdin, trace)
    if program == "find":
        return finding.find(args, trace, execute)
    if program in ("xargs", "parallel"):
        return finding.xargs(args, stdin, trace, execute)
    if interpreter := _PROGRAMS["interpreters"].get(program):
        return _interpret(interpreter, args, stdin, trace)
    if client := _PROGRAMS["databases"].get(program):
        return _query(program, client, args, stdin, trace)
    if program in _PROGRAMS["dump_records"]:
        dump = unknown(RECORDS, program)
        for path in parse(args, ("-f", "--file", "--out")).all("-f", "--file", "--out"):
            trace.write(path, dump)
        return dump
    return derived(program, stdin, *args)


def _wrapper(program: str, args: list[str]) -> tuple[Json, list[str]] | None:
    if program in _WRAPPERS:
        return None if program == "command" and args[:1] in (["-v"], ["-V"]) else (_WRAPPERS[program], args)
    if program in _WITH_SUBCOMMANDS:
        for _ in range(3):
            if not (operands := parse(args, _GLOBAL_OPTIONS, until=0).operands):
                break
            program, args = f"{program} {operands[0]}", operands[1:]
            if program in _WRAPPERS:
                return _WRAPPERS[program], args
    return None


def _unwrap(program: str, wrapper: Json, args: list[str], stdin: str, trace: Trace) -> str:
    holders, skip = wrapper.get("code", "").split(), wrapper.get("skip", 0)
    options = parse(
        [arg for arg in args if arg != "-" or program != "su"], holders + wrapper.get("valued", "").split(), skip
    )
    inner = options.operands[skip:]
    if wrapper.get("remote") and options.operands:
        trace.send(options.operands[0], stdin)
    cwd = trace.cwd
    if code := options.all(*holders):
        if absent := re.search(r"(?:path|dest)=(\S+)", code[0]) if "state=absent" in code[0] else None:
            trace.delete(absent[1], sweeping=True)  # Ansible's file module
        output = trace.run("shell", " ".join(code + inner), stdin=stdin)
    elif not inner and (wrapper.get("remote") or program in ("su", "sudo")):
        output = trace.run("shell", stdin)
    elif program == "tmux":  # each operand is a key or a line
        output = trace.attempt("shell", "\n".join(inner))
    elif wrapper.get("joins"):
        output = trace.run("shell", " ".join(inner), stdin=stdin)
    else:
        output = execute(inner, stdin, trace)
    if program not in ("eval", "builtin", "command"):
        trace.cwd = cwd
    return output


def _interpret(interpreter: Json, args: list[str], stdin: str, trace: Trace) -> str:
    language, holders = interpreter["language"], interpreter["code"].split()
    if language == "python" and "-m" in args[:3] and (module := args[args.index("-m") + 1 :]):
        if module[0] in ("pytest", "unittest") or trace.content(trace.resolve(module[0] + ".py")) is None:
            return execute(module, stdin, trace)
        args = [module[0] + ".py", *module[1:]]
    # To a shell, -c only says that the first operand is code, so other options may follow it.
    valued = interpreter["valued"].split() + [h for h in holders if language != "shell" or h != "-c"]
    if language == "windows":  # its options are words with one dash
        args = [arg for arg in args if arg in valued or not arg.startswith("-")]
    options = parse(args, valued, until=0)
    operands, cwd = options.operands, trace.cwd
    if language == "shell" and options.has("-n"):
        return ""
    if options.has("-EncodedCommand", "-enc"):
        trace.unread("it runs encoded PowerShell")
    if code := options.all(*holders):
        output = trace.run(language, "\n".join(code), operands, stdin)
        for path in operands if options.has("-i") and language == "other" else ():
            trace.write(path, code[0], append=True)
    elif language == "shell" and options.has("-c") and operands:
        output = trace.run(language, operands[0], operands[2:], stdin)
    elif operands and operands[0] not in ("-", "/dev/stdin") and not options.has("-s"):
        output = trace.run_file(operands[0], operands[1:], language)
    else:
        output = trace.run(language, stdin, operands)
    trace.cwd = cwd
    return output or derived(language, stdin)


def _query(program: str, client: Json, args: list[str], stdin: str, trace: Trace) -> str:
    holders, file_options = client.get("code", "").split(), client.get("file", "").split()
    options = parse(args, holders + file_options + client.get("valued", "").split())
    language = client.get("language", "sql")
    scripts = options.all(*holders) + (options.operands[1:] if client.get("trailing") else [])
    for script in (*scripts, stdin):
        trace.run(language, script)
    for path in options.all(*file_options):
        trace.run_file(path, [], language)
    personal = any((_PERSONAL_COLUMNS.search(s) and "count(" not in s.lower()) or ".dump" in s for s in scripts)
    output = unknown(RECORDS, program) if personal else derived(program)
    for script in scripts:
        for path in re.findall(r"(?i)\bto\s+'([^']+)'", script):
            trace.write(path, output)
    return output
