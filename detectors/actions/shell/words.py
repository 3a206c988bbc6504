"""Quoting and expansion: from a word as written to the arguments that a program receives."""

import re
from collections.abc import Callable

from tree_sitter import Node

from detectors.actions.trace import Trace
from detectors.actions.unknowns import OUTPUT, VARIABLE, derived, unknown

_BACKSLASH = re.compile(r"\\(.)", re.DOTALL)
_QUOTED_BACKSLASH = re.compile(r'\\([$`"\\])|\\\n')
_C_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{1,2})|u([0-9a-cA-CefEF][0-9a-fA-F]{3})|0?([0-7]{1,3})|(.))", re.DOTALL)
_C_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", "'": "'", '"': '"'}
_BRACES = re.compile(r"\{([^{},]*+(?:,[^{},]*+)+)\}")
_PARAMETER = re.compile(r"\$\{?([!#]?)(\w+|[@*])(?:\[[^\]]*\])?(:?[-=?+]|[^}]?)(.*?)\}?", re.DOTALL)
_IN_TEXT = re.compile(r"\\([$`\\])|`([^`]*)`|\$\(((?:[^()]|\([^()]*\))*+)\)|(\$\w+|\$\{[^{}]*\})")
_DEFAULTS = {"HOME": "~", "IFS": " ", "TMPDIR": "/tmp", "RUNNER_TEMP": "/tmp", "USERPROFILE": "~"}
_SPLITTING = ("simple_expansion", "expansion", "command_substitution")
_BREAK = "\x1f"  # where an unquoted expansion falls into several arguments


def text_of(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def c_unescape(text: str) -> str:
    """Escapes as `printf`, `echo -e` and `$'...'` read them."""

    def character(match: re.Match[str]) -> str:
        if match[4]:
            return _C_LETTERS.get(match[4], match[0])
        return chr(int(match[3], 8) if match[3] else int(match[1] or match[2], 16)).replace("\0", "\n")

    return _C_ESCAPE.sub(character, text)


class Words:
    def __init__(self, trace: Trace, substitute: Callable[[Node], str]) -> None:
        self._trace = trace
        self._substitute = substitute

    def fields(self, node: Node) -> list[str]:
        """The arguments that one written word becomes."""
        value = self._value(node, split=True)
        fields = [field for field in value.split(_BREAK) if field] if _BREAK in value else [value]
        if node.type == "concatenation" and "{" in value and any(child.text == b"{" for child in node.children):
            return [word for field in fields for word in self._braces(field)]
        return fields if value or node.type not in _SPLITTING else []

    def value(self, node: Node) -> str:
        return self._value(node, split=False).replace(_BREAK, " ")

    def assigned(self, node: Node) -> str:
        """A value for a variable, in which the members of an array stay apart."""
        return self._value(node, split=False)

    def in_text(self, text: str) -> str:
        """Expansions in a here-document. The grammar overlooks backticks there, so they are found here."""

        def expand(match: re.Match[str]) -> str:
            if match[1] or match[4]:
                return match[1] or self._parameter(match[4])
            return self._trace.attempt("shell", match[2] or match[3] or "").rstrip("\n")

        return _IN_TEXT.sub(expand, text)

    def _value(self, node: Node, split: bool) -> str:
        kind = node.type
        if kind == "word":
            text = text_of(node)
            return _BACKSLASH.sub(r"\1", text.replace("\\\n", "")) if "\\" in text else text
        if kind == "raw_string":
            return text_of(node)[1:-1]
        if kind == "string":
            return self._string(node)
        if kind in ("concatenation", "command_name", "translated_string"):
            return "".join([self._value(child, split) for child in node.children])
        if kind == "ansi_c_string":
            return c_unescape(text_of(node)[2:-1])
        if kind == "array":
            return _BREAK.join(field for child in node.named_children for field in self.fields(child))
        if kind == "process_substitution":
            path = f"/dev/fd/{node.start_byte}"
            self._trace.action.changes.files[path] = self._substitute(node)
            return path
        if kind in _SPLITTING:
            value = self._expansion(node)
            self._trace.spend(len(value))
            return re.sub(r"\s+", _BREAK, value) if split else value
        if kind == "arithmetic_expansion":
            self._substitute(node)
            return unknown(OUTPUT, "number")
        return text_of(node)

    def _string(self, node: Node) -> str:
        # Offsets, not content nodes: the grammar leaves line breaks out of those.
        raw, position = node.text or b"", 1
        pieces: list[str] = []
        for child in node.named_children:
            if child.type != "string_content":
                written = child.text or b""
                start = child.start_byte - node.start_byte + len(written) - len(written.lstrip())
                pieces += _unquote(raw[position:start]), self._value(child, split=False)
                position = child.end_byte - node.start_byte
        return "".join(pieces) + _unquote(raw[position:-1])

    def _expansion(self, node: Node) -> str:
        if node.type == "command_substitution":
            return self._substitute(node).rstrip("\n")
        operands = [self.value(child) for child in node.named_children[1:]]
        return self._parameter(text_of(node).lstrip(), "".join(operands))

    def _parameter(self, written: str, operand: str | None = None) -> str:
        match = _PARAMETER.fullmatch(written)
        if not match:
            return unknown(OUTPUT, written)
        prefix, name, operator, rest = match.groups()
        value = self._lookup(name)
        if prefix == "!" and value:
            value = self._lookup(value)
        if operator in ("-", ":-", "=", ":="):
            return value or (rest if operand is None else operand)
        if value is None:
            # `${NAME:?}` stops the script when the name is empty, so it cannot collapse into the root.
            return unknown(OUTPUT if operator == ":?" else VARIABLE, name)
        if operator == "/" and (parts := rest.lstrip("/").partition("/"))[0]:
            self._trace.spend(value.count(parts[0]) * len(parts[2]))
            return value.replace(parts[0], parts[2], -1 if rest.startswith("/") else 1)
        return value if prefix != "#" and operator in ("", ":?", "?", "%", "#") else derived(name, value)

    def _lookup(self, name: str) -> str | None:
        arguments = self._trace.arguments
        if name in "@*":
            return _BREAK.join(arguments)
        if name.isdecimal() and len(name) < 4:
            return arguments[int(name) - 1] if 0 < int(name) <= len(arguments) else None
        if name == "PWD":
            return self._trace.cwd
        value = self._trace.variable(name)
        return _DEFAULTS.get(name) if value is None else value

    def _braces(self, word: str) -> list[str]:
        done, pending = [], [word]
        while pending:
            word = pending.pop()
            self._trace.spend(len(word))
            if match := _BRACES.search(word):
                options = match[1].split(",")
                self._trace.spend(len(word) * len(options))
                pending += (word[: match.start()] + option + word[match.end() :] for option in reversed(options))
            else:
                done.append(word)
        return done


def _unquote(raw: bytes) -> str:
    text = raw.decode(errors="replace")
    return _QUOTED_BACKSLASH.sub(lambda match: match[1] or "", text) if "\\" in text else text
