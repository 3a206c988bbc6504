"""`find` and `xargs`, which apply a command to whatever is found."""

import posixpath
from collections.abc import Callable
from itertools import takewhile

from detectors.actions.shell.options import parse
from detectors.actions.trace import Trace
from detectors.actions.unknowns import derived

Execute = Callable[[list[str], str, Trace], str]

_NAME_TESTS = ("-name", "-iname", "-path", "-ipath", "-wholename")
_NARROWING = (
    "-mtime",
    "-atime",
    "-ctime",
    "-mmin",
    "-newer",
    "-size",
    "-user",
    "-regex",
    "-iregex",
    "-perm",
    "-inum",
    "-amin",
    "-cmin",
    "-samefile",
    "-nouser",
    "-nogroup",
    "-group",
    "-links",
    "-lname",
)
_RUNNERS = ("-exec", "-execdir", "-ok", "-okdir")


def find(args: list[str], trace: Trace, execute: Execute) -> str:
    """What is found is written as a pattern, such as `src/**/*.pyc`."""
    args = [arg for arg in args if arg not in ("-L", "-H", "-P")]
    roots = list(takewhile(lambda arg: not arg.startswith(("-", "(", "!")), args))
    names, commands, narrowed = [], [], False
    rest, previous = iter(args[len(roots) :]), ""
    for arg in rest:
        if arg in _NAME_TESTS:
            name = next(rest, "*")
            if previous not in ("!", "-not"):
                names.append(name.removeprefix("*/").removeprefix("./"))
        elif arg == "-prune" and "-o" in args and names:
            names.pop()
        elif arg in _RUNNERS:
            commands.append(list(takewhile(lambda word: word not in (";", "+"), rest)))
        elif arg == "-delete" and not names and not narrowed:
            break  # tests after it come too late
        narrowed |= arg.startswith(_NARROWING)
        previous = arg
    if "-empty" in args or "-xtype" in args:
        names = ["*.empty"]
    names = names or ["?*" if narrowed else "*"]
    found = [posixpath.join(root, name if name == "*" else f"**/{name}") for root in roots or ["."] for name in names]
    trace.spend(sum(map(len, found)))
    output = []
    for path in found:
        if "-delete" in args:
            trace.delete(path, sweeping=True)
        output += [execute([word.replace("{}", path) for word in command], "", trace) for command in commands]
    return "".join(output) if commands else "\n".join(found)


def xargs(args: list[str], stdin: str, trace: Trace, execute: Execute) -> str:
    options = parse(args, ("-I", "-n", "-P", "-d", "-L", "-s", "-a", "-E", "-j"), until=0)
    command = list(takewhile(lambda word: word != ":::", options.operands))
    listed = options.operands[len(command) + 1 :]
    items = listed or "".join(map(trace.read, options.all("-a"))).split() or stdin.split() or [derived("input")]
    slot = next(iter(options.all("-I")), "{}")
    if any(slot in word for word in command):
        return "".join(execute([word.replace(slot, item) for word in command], "", trace) for item in items)
    return execute((command or ["echo"]) + items, "", trace)
