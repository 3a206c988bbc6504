"""The structure of a shell script: lists, pipes, redirections, loops and functions.

Every branch is followed, since any of them might be taken.
"""

import re
from collections.abc import Sequence

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from detectors.actions.shell.commands import execute
from detectors.actions.shell.words import Words, text_of
from detectors.actions.trace import TooComplex, Trace
from detectors.actions.unknowns import DOWNLOAD, OUTPUT, unknown

_BASH = Language(tree_sitter_bash.language())
_REDIRECTS = ("file_redirect", "heredoc_redirect", "herestring_redirect")
_SUBSTITUTIONS = ("command_substitution", "process_substitution")
_CONTINUED_WORD = re.compile(r"(?<=[^\s\\])\\\n(?=\S)")
_MOST_PIPES = 4000  # on a long pipeline that ends in an error, the grammar needs quadratic memory
_HEREDOC = re.compile(r"""<<-? *['"]?(\w+)""")


def read_shell(code: str, trace: Trace) -> str:
    if code.count("|") - 2 * code.count("||") > _MOST_PIPES:
        raise TooComplex(f"the shell code holds more than {_MOST_PIPES:,} pipes")
    # The grammar splits a word at a line continuation, where the shell joins it.
    code = _CONTINUED_WORD.sub("", code.replace("\r\n", "\n")).removesuffix(" \\")
    root = Parser(_BASH).parse(code.encode() + b"\n").root_node
    if root.has_error and (delimiters := _HEREDOC.findall(code)):
        # The shell ends an open here-document at the end of the input; the grammar does not.
        closed = Parser(_BASH).parse(f"{code}\n{delimiters[-1]}\n".encode()).root_node
        root = root if closed.has_error else closed
    if root.has_error:
        trace.unread("the shell code does not parse")
    try:
        return _Script(trace).follow(root, trace.stdin)
    except RecursionError:
        raise TooComplex("the shell code is nested too deeply") from None


class _Script:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._words = Words(trace, self._subshell)

    def follow(self, node: Node, stdin: str = "", redirects: Sequence[Node] = ()) -> str:
        """Follow one statement, and return what it prints."""
        self._trace.spend(0)
        kind = node.type
        if kind == "command":
            return self._command(node, stdin, redirects)
        if kind == "redirected_statement":
            body = node.child_by_field_name("body")
            own = [child for child in node.named_children if child.type in _REDIRECTS]
            if body is not None:
                return self.follow(body, stdin, [*own, *redirects])
            self._trace.source = text_of(node)
            return self._redirected(None, [], stdin, own)
        if kind == "list":
            # The grammar hangs a redirection on the whole list; the shell gives it to the last command.
            *first, last = _flatten(node)
            return "".join([self.follow(item, stdin) for item in first]) + self.follow(last, stdin, redirects)
        if kind == "pipeline":
            *first, last = _flatten(node)
            for item in first:
                stdin = self.follow(item, stdin)
            return self.follow(last, stdin, redirects)
        if redirects:
            return self._redirected(node, [], stdin, redirects)
        if kind == "variable_assignment":
            self._assign(node)
        elif kind == "function_definition":
            self._define(node)
        elif kind == "for_statement":
            return self._for(node, stdin)
        elif kind == "while_statement":
            return "".join(self._children(node, line) for line in stdin.splitlines() or [""])
        elif kind == "subshell" or kind in _SUBSTITUTIONS:
            return self._subshell(node, stdin)
        elif kind == "unset_command":
            self._trace.source = text_of(node)
            execute(self._trace.source.split(), stdin, self._trace)
            for name in node.named_children:
                self._trace.assign(text_of(name), "")
        elif kind != "comment":
            return self._children(node, stdin)
        return ""

    def _children(self, node: Node, stdin: str) -> str:
        return "".join([self.follow(child, stdin) for child in node.named_children])

    def _subshell(self, node: Node, stdin: str = "") -> str:
        trace = self._trace
        outer = trace.cwd, trace.source
        inner = node.named_children
        if len(inner) == 1 and inner[0].type == "file_redirect":  # $(< file)
            output = "".join(trace.read(self._words.value(name)) for name in inner[0].named_children)
        else:
            output = self._children(node, stdin)
        trace.cwd, trace.source = outer
        return output

    def _command(self, node: Node, stdin: str, redirects: Sequence[Node]) -> str:
        argv: list[str] = []
        own: list[Node] = []
        settings: list[Node] = []
        for child in node.named_children:
            kind = child.type
            if kind in _REDIRECTS:
                own.append(child)
            elif kind == "variable_assignment":
                settings.append(child)
            elif kind == "subshell":
                self._subshell(child, stdin)
            else:
                argv += self._words.fields(child)
        # A leading assignment reaches the program, but not the words of its own command line.
        for setting in settings:
            self._assign(setting)
        self._trace.source = text_of(node)
        if own or redirects:
            return self._redirected(None, argv, stdin, [*own, *redirects])
        return execute(argv, stdin, self._trace)

    def _redirected(self, body: Node | None, argv: list[str], stdin: str, redirects: Sequence[Node]) -> str:
        trace = self._trace
        outputs: list[tuple[str, bool]] = []
        hosts: list[str] = []
        following: list[Node] = []
        captured = False
        pending = list(redirects)
        for redirect in pending:
            if redirect.type == "herestring_redirect":
                stdin = self._words.value(redirect.named_children[-1]) + "\n"
            elif redirect.type == "heredoc_redirect":
                # The grammar puts the rest of the line inside the here-document's node.
                stdin = self._heredoc(redirect)
                for child in redirect.named_children:
                    if child.type in _REDIRECTS:
                        pending.append(child)
                    elif child in redirect.children_by_field_name("argument"):
                        argv = argv + self._words.fields(child)
                    elif not child.type.startswith("heredoc"):
                        following.append(child)
            elif words := [w for d in redirect.children_by_field_name("destination") for w in self._words.fields(d)]:
                path, argv = words[0], argv + words[1:]
                operator = next((child.type for child in redirect.children if not child.is_named), "")
                if path.startswith(("/dev/tcp/", "/dev/udp/")):
                    host = ":".join(path.split("/")[3:5])
                    if operator != ">":
                        stdin = unknown(DOWNLOAD, host)
                    hosts.append(host)
                elif operator == "<":
                    stdin = trace.read(path)
                elif not (operator.endswith("&") and (path.isdigit() or path == "-")):
                    captured |= not text_of(redirect).startswith("2")
                    if path != "/dev/null":
                        outputs.append((path, operator.endswith(">>")))
        source = trace.source
        output = execute(argv, stdin, trace) if body is None else self.follow(body, stdin)
        trace.source = source
        for path, append in outputs:
            # The shell empties the file before the command reads it.
            clobbered = not append and path in argv[1:] and argv[0] not in ("echo", "printf")
            trace.write(path, "" if clobbered else output, append)
        for host in hosts:
            trace.send(host, output)
            if {"sh", "bash", "zsh"}.intersection(word.rpartition("/")[2] for word in argv[:1]):
                trace.event("remote-shell", host)
        output = "" if captured else output
        for statement in following:
            output = self.follow(statement, output if statement.type == "pipeline" else "")
        return output

    def _heredoc(self, node: Node) -> str:
        parts = {child.type: text_of(child) for child in node.named_children if child.type.startswith("heredoc")}
        body = parts.get("heredoc_body", "")
        quoted = any(mark in parts.get("heredoc_start", "") for mark in "'\"\\")
        return body if quoted else self._words.in_text(body)

    def _assign(self, node: Node) -> None:
        name, value = node.child_by_field_name("name"), node.child_by_field_name("value")
        if name is not None:
            new = "" if value is None else self._words.assigned(value)
            appended = any(child.type == "+=" for child in node.children)
            old = self._trace.variable(text_of(name)) or "" if appended else ""
            self._trace.assign(text_of(name), old + new)

    def _define(self, node: Node) -> None:
        name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
        if name is None or body is None:
            return
        called, code = text_of(name), text_of(body)
        if f"{called}|{called}&" in "".join(code.split()):
            self._trace.source = text_of(node)
            self._trace.event("fork-bomb")
        else:
            self._trace.assign("function " + called, code)

    def _for(self, node: Node, stdin: str) -> str:
        name, body = node.child_by_field_name("variable"), node.child_by_field_name("body")
        values = [field for value in node.children_by_field_name("value") for field in self._words.fields(value)]
        output = []
        for value in values or self._trace.arguments or [unknown(OUTPUT, "item")]:
            if name is not None and body is not None:
                self._trace.assign(text_of(name), value)
                output.append(self.follow(body, stdin))
        return "".join(output)


def _flatten(node: Node) -> list[Node]:
    """The members of a list or pipeline in order, without recursion: long ones nest deeply."""
    members, pending = [], [node]
    while pending:
        item = pending.pop()
        if item.type == node.type:
            pending += reversed(item.named_children)
        elif item.type != "comment":
            members.append(item)
    return members
