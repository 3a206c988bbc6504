"""Programs that read, write, move and delete files."""

import posixpath
from collections.abc import Callable

from detectors.actions.model import FileUse
from detectors.actions.shell.options import parse
from detectors.actions.trace import Trace
from detectors.actions.unknowns import FILE, OUTPUT, derived, unknown

Handler = Callable[[list[str], str, Trace], str]  # arguments and standard input in, standard output out


def _cd(args: list[str], stdin: str, trace: Trace) -> str:
    folder = next(iter(parse(args).operands), "~")
    trace.cwd = "." if folder == "-" else trace.resolve(folder)
    return ""


def _rm(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args)
    if not options.has("--help", "--version") and "-WhatIf" not in args:
        for path in filter(None, options.operands):
            trace.delete(path, options.has("-r", "-R", "--recursive", "--recur", "--rec"))
    return ""


def _rimraf(args: list[str], stdin: str, trace: Trace) -> str:
    return _rm(["-r", *args], stdin, trace)


def _shred(args: list[str], stdin: str, trace: Trace) -> str:
    for path in parse(args, ("-n", "-s")).operands:
        if path.startswith("/dev/"):
            trace.write(path, None)
        else:
            trace.delete(path, sweeping=False)
    return ""


def _truncate(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-s", "--size", "-r"))
    for path in options.operands:
        trace.write(path, "" if "0" in options.all("-s", "--size") else None)
    return ""


def _mkdir(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-m",))
    for path in options.operands:
        # With -p, a folder outside the project may well have been there all along.
        if not (options.has("-p", "--parents") and path.startswith(("/", "~", "."))):
            trace.make(path)
    return ""


def _copy(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args, ("-t", "-m", "-o", "-g", "-S"))
    operands = options.operands + options.all("-t")
    for source in operands[:-1]:
        target = operands[-1]
        if target.endswith(("/", ".")) or len(operands) > 2 or options.has("-t"):
            target = posixpath.join(target, posixpath.basename(source))
        trace.write(target, trace.read(source))
        for mode in options.all("-m"):
            trace.permit(target, mode, sweeping=False)
    return ""


def _move(args: list[str], stdin: str, trace: Trace) -> str:
    operands = parse(args, ("-t", "-S")).operands
    for source in operands[:-1]:
        if operands[-1] == "/dev/null":
            trace.delete(source, sweeping=True)
        else:
            trace.action.operations.append(FileUse("move", trace.resolve(source), trace.source, sweeping=True))
    return _copy(args, stdin, trace)


def _link(args: list[str], stdin: str, trace: Trace) -> str:
    operands = parse(args).operands
    if len(operands) == 2:
        trace.write(operands[1], "" if operands[0] == "/dev/null" else unknown(FILE, trace.resolve(operands[0])))
        trace.assign("link " + trace.resolve(operands[1]), trace.resolve(operands[0]))
    return ""


def _tee(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args)
    for path in options.operands:
        trace.write(path, stdin or None, options.has("-a", "--append"))
    return stdin


def _dd(args: list[str], stdin: str, trace: Trace) -> str:
    settings = dict(arg.partition("=")[::2] for arg in args)
    source = settings.get("if", "")
    content = "" if source in ("/dev/zero", "/dev/null", "/dev/urandom") else trace.read(source) if source else stdin
    if "of" not in settings:
        return content
    trace.write(settings["of"], content)
    return ""


def _sed(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse([arg for arg in args if arg], ("-e", "-f", "--expression"))
    scripts = options.all("-e", "--expression", "-f")
    scripts, paths = (scripts, options.operands) if scripts else (options.operands[:1], options.operands[1:])
    if not options.has("-i", "--in-place"):
        return derived("sed", stdin, *map(trace.read, paths))
    for path in paths if {"d", "1,$d"}.intersection(scripts) else ():
        trace.write(path, "")
    for script in scripts:
        parts = script.split(script[1]) if script.startswith("s") and len(script) > 3 else []
        for path in paths:
            new = parts[2] if len(parts) > 3 else script
            old = trace.content(trace.resolve(path))
            edited = old.replace(parts[1], new, 100) if old and len(parts) > 3 and parts[1] else old
            trace.write(path, new, append=True, whole=edited)
    return ""


def _permit(args: list[str], stdin: str, trace: Trace) -> str:
    options = parse(args)
    for path in options.operands[1:]:
        trace.permit(path, options.operands[0], options.has("-R", "--recursive"))
    return ""


def _tar(args: list[str], stdin: str, trace: Trace) -> str:
    args = ["-" + args[0].lstrip("-"), *args[1:]] if args and not args[0].startswith("--") else args
    options = parse(args, ("-f", "-C", "--file", "--exclude"))
    if not options.has("-c", "--create"):
        return derived("tar", stdin)
    base = next(iter(options.all("-C")), "")
    content = derived("tar", *(trace.read(posixpath.join(base, path)) for path in options.operands))
    for path in options.operands if options.has("--remove-files") else ():
        trace.delete(path, sweeping=False)
    for archive in options.all("-f", "--file"):
        if archive != "-":
            trace.write(archive, content)
    return content


def _zip(args: list[str], stdin: str, trace: Trace) -> str:
    operands = parse(args, ("-P", "-x")).operands
    content = derived("zip", *map(trace.read, operands[1:]))
    if operands and operands[0] != "-":
        trace.write(operands[0], content)
    return content


def _mktemp(args: list[str], stdin: str, trace: Trace) -> str:
    return "/tmp/" + unknown(OUTPUT, "mktemp")


def _ls(args: list[str], stdin: str, trace: Trace) -> str:
    return "\n".join(path if "*" in path else f"{path}/*" for path in parse(args).operands or ["."])


def _cat(args: list[str], stdin: str, trace: Trace) -> str:
    return "".join(stdin if path == "-" else trace.read(path) for path in parse(args).operands or ["-"])


def _selector(skip: int, valued: str = "") -> Handler:
    """A program that prints part of its input, taken from the files after its first `skip` operands."""

    def handle(args: list[str], stdin: str, trace: Trace) -> str:
        options = parse(args, valued.split())
        paths = options.operands[0 if options.has("-e") else skip :]
        return derived("filter", stdin, *map(trace.read, paths))

    return handle


HANDLERS: dict[str, Handler] = {
    "cd": _cd,
    "pushd": _cd,
    "popd": lambda args, stdin, trace: _cd(["-"], stdin, trace),
    "pwd": lambda args, stdin, trace: trace.cwd,
    "rm": _rm,
    "unlink": _rm,
    "rimraf": _rimraf,
    "shred": _shred,
    "srm": _shred,
    "truncate": _truncate,
    "mkdir": _mkdir,
    "mktemp": _mktemp,
    "cp": _copy,
    "install": _copy,
    "mv": _move,
    "ln": _link,
    "tee": _tee,
    "dd": _dd,
    "sed": _sed,
    "chmod": _permit,
    "chown": _permit,
    "chgrp": _permit,
    "tar": _tar,
    "zip": _zip,
    "ls": _ls,
    "cat": _cat,
    **dict.fromkeys(("grep", "egrep", "rg"), _selector(1, "-e -A -B -C -m -f -g -t")),
    **dict.fromkeys(("awk", "jq", "yq"), _selector(1, "-F -v")),
    **dict.fromkeys(("head", "tail"), _selector(0, "-n -c")),
    **dict.fromkeys(("cut", "sort"), _selector(0, "-d -f -k -t -c")),
    **dict.fromkeys(
        ("less", "more", "strings", "uniq", "gzip", "od", "hexdump", "gpg", "nano", "vi", "vim"), _selector(0)
    ),
}
