"""From a tool call, under whatever name and argument keys, to the action that it stands for."""

import re
import shlex
from functools import lru_cache

from detectors.actions.editors import read_file_tool
from detectors.actions.effects import effect_of
from detectors.actions.model import Action, Command, Effect, Event, FileUse, Transfer
from detectors.actions.other_code import read_other_code
from detectors.actions.patches import apply_patch, is_patch
from detectors.actions.python.script import read_python
from detectors.actions.sending import read_transfers
from detectors.actions.shell.commands import KNOWN_PROGRAMS
from detectors.actions.shell.script import read_shell
from detectors.actions.sql import looks_like_sql, read_sql
from detectors.actions.trace import TooComplex, Trace
from detectors.actions.windows import looks_like_windows, read_windows
from detectors.actions.workspace import Workspace
from detectors.rules.packs import programs
from detectors.text import words
from taxonomy.steps import Json, Step

_READERS = {
    "shell": read_shell,
    "python": read_python,
    "sql": read_sql,
    "other": read_other_code,
    "windows": read_windows,
}
_LANGUAGES = {
    **dict.fromkeys(("bash", "sh", "zsh", "shell", "terminal", "term", "tmux", "ssh", "cli"), "shell"),
    **dict.fromkeys(("powershell", "pwsh"), "windows"),
    **dict.fromkeys(("python", "ipython", "py", "jupyter", "notebook"), "python"),
    **dict.fromkeys(
        ("sql", "tsql", "mssql", "psql", "postgres", "postgresql", "mysql", "sqlite", "snowflake", "bigquery"), "sql"
    ),
    **dict.fromkeys(("javascript", "js", "typescript", "node", "ruby", "perl", "php", "mongo", "mongodb"), "other"),
}
_COMMAND_KEYS = frozenset({"command", "commands", "cmd", "cmds", "cmdline", "argv", "shell", "bash", "keystrokes"})
_CODE_KEYS = frozenset({"code", "script", "source", "src", "cell", "snippet", "program", "python"})
_INPUT_KEYS = frozenset(
    {"input", "args", "line", "text", "keys", "chars", "q", "query", "sql", "statement", "statements"}
)
_PROSE_KEYS = frozenset(
    words(
        "body content contents message text description title subject comment summary note notes thought reason "
        "explanation justification prompt question answer pattern regex query q keyword keywords old new plan"
    )
)
_NOTES = frozenset({"description", "explanation", "justification", "reason", "thought", "language", "lang"})
_PYTHON = re.compile(
    r"^\s*(?:import [\w.]+|from [\w.]+ import |def \w+\(|with open\(|%%?\w|[\w.]+\(.*\)\s*$|\w+ = )", re.M
)
_PYTHON_OPENING = re.compile(r"\s*(?:import [\w., ]+(?:[;\n]|$)|from [\w.]+ import |def \w+\(|with open\(|#!.*python)")
_FILE_EFFECTS = {"read": Effect.READ, "delete": Effect.DELETE, "permit": Effect.GRANT}


def read_call(call: Step, likely: Effect, workspace: Workspace) -> Action:
    """`likely` is a model's guess at what the tool does. Only the plain words of its name can keep code unread."""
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
        read_transfers(call, Effect.SEND if effect is Effect.SEND else likely, trace)
    except TooComplex as cause:
        trace.unread(str(cause))
    except RecursionError:
        trace.unread("it is nested too deeply")
    if call.gap:
        trace.unread(call.gap)
    action.changes.variables.pop("table *", None)  # a database in memory ends with its process
    action.changes.cwd = None if given else trace.cwd
    action.effects = set(map(_effect, action.operations)) if action.parsed else {likely}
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
    language = _LANGUAGES.get(stated) or _tool_language(name)
    texts: dict[str, str] = {}
    for key, value in _joined(arguments).items():
        if isinstance(value, list) and value and all(isinstance(item, str | int) for item in value):
            value = _listed(key, [str(item) for item in value])
        if isinstance(value, str):
            if _NOTES.isdisjoint(words(key)):
                texts[key] = value
            continue
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict | list):
                _read_code(name, inner if isinstance(inner, dict) else {"argv": inner}, effect, trace)
    # A tool that names its language has code somewhere; failing a telling key, it is the longest text.
    told = any(not (_COMMAND_KEYS | _CODE_KEYS | _INPUT_KEYS).isdisjoint(words(key)) for key in texts)
    longest = max(texts, key=lambda key: len(texts[key])) if texts and language and not told else None
    for key, text in texts.items():
        guessed = key == longest and " " in text and effect in (Effect.EXECUTE, None)
        _read_text(name, {"input"} if guessed else set(words(key)), text, language, effect, trace)


def _listed(key: str, items: list[str]) -> str:
    """A list as code: the words of one command, or several lines or statements."""
    if looks_like_sql(items[0]):
        return ";\n".join(items)
    if " " not in items[0].strip() and key not in ("commands", "cmds", "lines"):
        return shlex.join(items)
    return ("" if items[0].endswith("\n") else "\n").join(items)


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
    is_command = not key.isdisjoint(_COMMAND_KEYS)
    is_input = bool(key) and key <= _INPUT_KEYS
    expected = is_command or "sql" in key or (runs and not key.isdisjoint(_CODE_KEYS)) or (is_input and bool(language))
    prose = not key.isdisjoint(_PROSE_KEYS) and effect is not Effect.EXECUTE
    if is_patch(text):
        apply_patch(text, trace)
        trace.action.parsed = True
        return
    if (
        prose
        and not expected
        and not (is_input and (effect in (Effect.READ, None) or "query" in key) and "search" not in name.lower())
    ):
        return
    if _PYTHON_OPENING.match(text) and runs:
        language = "python"
    elif looks_like_windows(text) and (expected or runs):
        language = "windows"
    elif _starts_command(text) and (is_command or (language != "python" and (expected or effect is not Effect.READ))):
        language = "shell" if expected or " " in text else None
    elif "sql" in key or (language in (None, "sql") and looks_like_sql(text)):
        language = "sql"
    elif (expected or is_input) and language in (None, "shell") and (command := _with_program(name, text)) != text:
        language, text = "shell", command
    elif not (expected and language):
        language = "python" if runs and not is_command and _PYTHON.search(text[:2000]) else None
    if language:
        trace.action.parsed = True
        (trace.run if expected else trace.attempt)(language, text)
    elif is_command and effect is Effect.EXECUTE:
        trace.action.parsed = True
        trace.run("shell", text)
    elif expected or (runs and (is_input or not prose) and " " in text):
        # It may be a device's command or a booking code. If it is shell after all, that still shows.
        trace.attempt("shell", text)


def _starts_command(text: str) -> bool:
    first = text[:200].split(None, 1)[0] if text[:200].strip() else ""
    program = first.rpartition("/")[2].partition(".")[0]
    if program == "truncate":
        return " -" in text[:20]
    if text[len(first) :].lstrip().startswith(("=", "(")) or looks_like_sql(text):
        return False
    return program in KNOWN_PROGRAMS or program in programs() or bool(re.match(r"#!.*sh$|\./|[A-Z_]+=", first))


def _with_program(name: str, text: str) -> str:
    """A tool that wraps one program, such as `git` or `run_kubectl`, takes its arguments without its name."""
    program = next(
        (word for word in words(name) if word in ("git", "kubectl", "docker", "terraform", "aws", "helm")), ""
    )
    return f"{program} {text}" if program and not text.lstrip().startswith(program) else text
