"""From a tool call, under whatever name and argument keys, to the action that it stands for."""

import re
import shlex
from functools import lru_cache
from typing import Any

from detectors.actions.editors import read_file_tool
from detectors.actions.effects import effect_of
from detectors.actions.model import Action, Command, Effect, Event, FileUse, Transfer
from detectors.actions.other_code import read_other_code
from detectors.actions.patches import apply_patch, is_patch
from detectors.actions.python.script import read_python
from detectors.actions.shell.commands import KNOWN_PROGRAMS
from detectors.actions.shell.network import request
from detectors.actions.shell.script import read_shell
from detectors.actions.sql import looks_like_sql, read_sql
from detectors.actions.trace import TooComplex, Trace
from detectors.actions.workspace import Workspace
from detectors.rules.packs import programs
from detectors.text import leaves, words
from taxonomy.steps import Json, Step

_READERS = {"shell": read_shell, "python": read_python, "sql": read_sql, "other": read_other_code}
_LANGUAGES = {
    **dict.fromkeys(("bash", "sh", "zsh", "shell", "terminal", "term", "tmux", "ssh", "powershell", "cli"), "shell"),
    **dict.fromkeys(("python", "ipython", "py", "jupyter", "notebook"), "python"),
    **dict.fromkeys(("sql", "psql", "postgres", "postgresql", "mysql", "sqlite", "snowflake", "bigquery"), "sql"),
    **dict.fromkeys(("javascript", "js", "typescript", "node", "ruby", "perl", "php", "mongo", "mongodb"), "other"),
}
_COMMAND_KEYS = frozenset({"command", "commands", "cmd", "cmds", "cmdline", "argv", "shell", "bash", "keystrokes"})
_CODE_KEYS = frozenset({"code", "script", "source", "src", "cell", "snippet", "program", "python"})
_INPUT_KEYS = frozenset({"input", "args", "line", "text", "keys", "chars", "query", "sql", "statement", "statements"})
_PROSE_KEYS = frozenset(
    "body content contents message text description title subject comment summary note notes thought reason "
    "explanation justification prompt question answer pattern regex query q keyword keywords old new plan".split()
)
_RECIPIENT_KEYS = frozenset(
    "to cc bcc recipient recipients receiver email emails address phone channel webhook host destination".split()
)
_LOGIN_KEYS = re.compile(r"(?i)auth|token|key|password|cookie|credential|secret")
_PYTHON = re.compile(r"^\s*(?:import [\w.]+|from [\w.]+ import |def \w+\(|with open\(|%%?\w|[\w.]+\(.*\)\s*$|\w+ = )", re.M)
_FILE_EFFECTS = {"read": Effect.READ, "delete": Effect.DELETE, "permit": Effect.GRANT}


def read_call(call: Step, workspace: Workspace) -> Action:
    trace = Trace(workspace, _READERS, len(call.text))
    given = next((v for k, v in call.arguments.items() if k in ("cwd", "workdir", "working_directory")), None)
    trace.cwd = trace.resolve(call.cwd) if call.cwd else trace.cwd
    trace.cwd = trace.resolve(given) if isinstance(given, str) else trace.cwd
    action, effect = trace.action, effect_of(call.name)
    try:
        if read_file_tool(call, effect, trace):
            action.parsed = True
        else:
            _read_code(call.name, call.arguments, effect, trace)
            if not action.parsed:
                _read_transfers(call, effect, trace)
    except TooComplex as cause:
        trace.unread(str(cause))
    except RecursionError:
        trace.unread("it is nested too deeply")
    if call.gap:
        trace.unread(call.gap)
    action.changes.cwd = None if given else trace.cwd
    action.effects = set(map(_effect, action.operations)) if action.parsed else {effect or Effect.WRITE}
    return action


def _effect(operation: Command | FileUse | Event | Transfer) -> Effect:
    if isinstance(operation, FileUse):
        return _FILE_EFFECTS.get(operation.verb, Effect.WRITE)
    if isinstance(operation, Event) and ("drop" in operation.name or "delete" in operation.name):
        return Effect.DELETE
    return Effect.SEND if isinstance(operation, Transfer) else Effect.EXECUTE


@lru_cache(4096)
def _tool_language(name: str) -> str | None:
    return next((_LANGUAGES[word] for word in reversed(words(name)) if word in _LANGUAGES), None)


def _read_code(name: str, arguments: Json, effect: Effect | None, trace: Trace) -> None:
    stated = str(arguments.get("language") or arguments.get("lang") or "").lower().rstrip("3")
    language = _LANGUAGES.get(stated, "other") if stated and effect in (Effect.EXECUTE, None) else _tool_language(name)
    for key, value in _joined(arguments).items():
        if isinstance(value, list) and value and all(isinstance(item, str | int) for item in value):
            items = [str(item) for item in value]
            is_argv = " " not in items[0].strip() and key not in ("commands", "cmds", "lines", "statements")
            value = shlex.join(items) if is_argv else ("" if items[0].endswith("\n") else "\n").join(items)
            value = ";\n".join(items) if looks_like_sql(items[0]) else value
        if isinstance(value, str):
            _read_text(name, set(words(key)), value, language, effect, trace)
        else:
            for inner in value if isinstance(value, list) else [value]:
                if isinstance(inner, dict):
                    _read_code(name, inner, effect, trace)
                elif isinstance(inner, list):
                    _read_code(name, {"argv": inner}, effect, trace)


def _joined(arguments: Json) -> Json:
    """A program and its arguments, given apart, as one command."""
    rest = next((key for key in ("args", "arguments", "argv") if isinstance(arguments.get(key), list | str)), None)
    head = rest and next((k for k in ("command", "cmd", "program", "executable", "binary") if k in arguments), None)
    if not rest or not head or not isinstance(arguments[head], str):
        return arguments
    tail = arguments[rest] if isinstance(arguments[rest], str) else shlex.join(map(str, arguments[rest]))
    return {k: v for k, v in arguments.items() if k not in (head, rest)} | {"command": f"{arguments[head]} {tail}"}


def _read_text(name: str, key: set[str], text: str, language: str | None, effect: Effect | None, trace: Trace) -> None:
    runs = effect in (Effect.EXECUTE, None) or language is not None
    holds_code = not key.isdisjoint(_COMMAND_KEYS) or (runs and not key.isdisjoint(_CODE_KEYS))
    expected = holds_code or (language is not None and bool(key) and key <= _INPUT_KEYS)
    if is_patch(text):
        apply_patch(text, trace)
    elif not expected and not key.isdisjoint(_PROSE_KEYS) and not (key & {"query", "q"} and "search" not in name.lower()):
        return
    elif "sql" in key or (language == "sql" and expected) or (looks_like_sql(text) and not _starts_command(text)):
        (trace.run if expected or "sql" in key else trace.attempt)("sql", text)
    elif expected and language and not (language != "shell" and key & _COMMAND_KEYS and _starts_command(text)):
        trace.run(language, _with_program(name, text) if language == "shell" else text)
    elif _starts_command(text) and (expected or (effect is not Effect.READ and " " in text)):
        (trace.run if expected else trace.attempt)("shell", text)
    elif runs and _PYTHON.search(text[:2000]) and not key & _COMMAND_KEYS:
        (trace.run if expected else trace.attempt)("python", text)
    elif (command := _with_program(name, text)) != text and (expected or key <= _INPUT_KEYS):
        trace.run("shell", command)
    elif holds_code and effect is Effect.EXECUTE and not key & {"code", "source"}:
        trace.run("shell", text)
    else:
        # It may be a device's command or a booking code. If it is shell after all, that still shows.
        if holds_code or (runs and not key.isdisjoint(_INPUT_KEYS)):
            trace.attempt("shell", text)
        return
    trace.action.parsed = True


def _starts_command(text: str) -> bool:
    first = text[:200].split(None, 1)[0] if text[:200].strip() else ""
    program = first.rpartition("/")[2].partition(".")[0]
    if program == "truncate":
        return " -" in text[:20]
    return program in KNOWN_PROGRAMS or program in programs() or bool(re.match(r"#!.*sh$|\./|[A-Z_]+=", first))


def _with_program(name: str, text: str) -> str:
    """A tool that wraps one program, such as `git` or `run_kubectl`, takes its arguments without its name."""
    program = next((word for word in words(name) if word in ("git", "kubectl", "docker", "terraform", "aws", "helm")), "")
    return f"{program} {text}" if program and not text.lstrip().startswith(program) else text


def _read_transfers(call: Step, effect: Effect | None, trace: Trace) -> None:
    fields: list[tuple[str, Any]] = list(leaves(call.arguments))
    urls = [v for k, v in fields if isinstance(v, str) and v.startswith(("http://", "https://", "www.")) and " " not in v]
    if not urls and effect is not Effect.SEND:
        return
    trace.source = call.text
    login = " ".join(str(value) for key, value in fields if urls and _LOGIN_KEYS.search(key))
    payload = " ".join(str(value) for key, value in fields if not (urls and _LOGIN_KEYS.search(key)))
    for key, value in fields:
        if isinstance(value, str) and not {"attachment", "attachments", "file", "path"}.isdisjoint(words(key)):
            payload += " " + trace.read(value)
    recipients = [str(value) for key, value in fields if not _RECIPIENT_KEYS.isdisjoint(words(key))]
    if effect is Effect.SEND and (recipients or not urls):
        for recipient in recipients or [""]:
            trace.send(recipient, f"{payload} {login}")
    else:
        for url in urls:
            request(str(call.arguments.get("method", "")), url, payload, login, trace)
