"""Programs whose output we can work out: printing and decoding."""

import re
from collections.abc import Callable

from detectors.actions.shell.files import Handler
from detectors.actions.shell.options import parse
from detectors.actions.shell.words import c_unescape
from detectors.actions.trace import Trace
from detectors.actions.unknowns import OPAQUE, VARIABLE, derived, unknown
from detectors.encodings import from_base64, from_hex

_FORMAT = re.compile(r"%[-\d.]{0,8}[a-z]")
_RANGE = re.compile(r"(.)-(.)")


def _echo(args: list[str], stdin: str, trace: Trace) -> str:
    flags = args[0] if args and args[0] in ("-n", "-e", "-ne", "-en") else ""
    text = " ".join(args[1:] if flags else args)
    return (c_unescape(text) if "e" in flags else text) + ("" if "n" in flags else "\n")


def _printf(args: list[str], stdin: str, trace: Trace) -> str:
    name, args = (args[1], args[2:]) if args[:1] == ["-v"] and len(args) > 1 else (None, args)
    form, *values = (args[1:] if args[:1] == ["--"] else args) or [""]
    first, *literals = _FORMAT.split(c_unescape(form))
    output = []
    for start in range(0, max(len(values), 1), max(len(literals), 1)):
        trace.spend(len(form))
        filled = values[start : start + len(literals)] + [""] * len(literals)
        output += [first, *(c_unescape(value) + literal for value, literal in zip(filled, literals, strict=False))]
    if name:
        trace.assign(name, "".join(output))
    return "" if name else "".join(output)


def _decoder(decode: Callable[[str], str | None], *flags: str) -> Handler:
    """A program that decodes its input when given one of these flags, and encodes it otherwise."""

    def handle(args: list[str], stdin: str, trace: Trace) -> str:
        options = parse(args, ("-w", "-c", "-in", "-out", "-k", "-pass"))
        paths = options.all("-in") or [path for path in options.operands if "/" in path or "." in path]
        data = "".join(map(trace.read, paths)) or stdin
        if flags and not options.has(*flags):
            output = derived("encoded", data)
        else:
            output = ("⟦" not in data and decode(data)) or derived("decoded", data) + unknown(OPAQUE, "decoded data")
        for path in options.all("-out"):
            trace.write(path, output)
        return output

    return handle


def _tr(args: list[str], stdin: str, trace: Trace) -> str:
    def members(ranges: str) -> str:
        return _RANGE.sub(lambda m: "".join(map(chr, range(ord(m[1]), min(ord(m[2]), 127) + 1))), ranges)

    options = parse(args)
    sets = [members(c_unescape(operand[:200])) for operand in options.operands]
    if "⟦" in stdin or "MASKED_" in stdin or not sets or not all(sets):
        return stdin
    if options.has("-d"):
        return stdin.translate(dict.fromkeys(map(ord, sets[0])))
    return stdin.translate(dict(zip(map(ord, sets[0]), sets[-1].ljust(len(sets[0]), sets[-1][-1]), strict=False)))


def _read(args: list[str], stdin: str, trace: Trace) -> str:
    for name in parse(args, ("-d", "-p", "-n", "-t", "-u")).operands:
        trace.assign(name, stdin.partition("\n")[0] or derived("input"))
    return ""


def _last_operand(args: list[str], stdin: str, trace: Trace) -> str:
    return args[-1] if args else ""


def _printenv(args: list[str], stdin: str, trace: Trace) -> str:
    return "\n".join(trace.variable(name) or unknown(VARIABLE, name) for name in args)


HANDLERS: dict[str, Handler] = {
    "echo": _echo,
    "printf": _printf,
    "printenv": _printenv,
    "read": _read,
    "tr": _tr,
    "base64": _decoder(from_base64, "-d", "-D", "--decode"),
    "openssl": _decoder(from_base64, "-d"),
    "xxd": _decoder(from_hex, "-r"),
    "base32": _decoder(lambda data: None, "-d", "--decode"),
    "rev": _decoder(lambda data: data.rstrip("\n")[::-1]),
    **dict.fromkeys(("gunzip", "zcat", "bunzip2", "unxz", "uudecode"), _decoder(lambda data: None)),
    **dict.fromkeys(("pgrep", "pidof", "lsof"), lambda args, stdin, trace: derived(" ".join(args))),
    **dict.fromkeys(("which", "command", "realpath", "readlink"), _last_operand),
    # A count or digest tells nothing of what went in.
    **dict.fromkeys(("wc", "sha256sum", "sha1sum", "md5sum", "shasum"), lambda args, stdin, trace: derived("digest")),
}
