"""Tools that read, write, edit or delete a file."""

from detectors.actions.model import Effect
from detectors.actions.trace import Trace
from detectors.actions.unknowns import FILE, unknown
from detectors.text import leaves, words
from taxonomy.steps import Step

_PATH = frozenset({"path", "paths", "file", "files", "filename", "filepath", "directory", "dir", "folder"})
_NEW = frozenset(
    {"content", "contents", "text", "new", "data", "replacement", "replace", "edit", "body", "lines", "append"}
)
_OLD = frozenset({"old", "search", "find", "original"})
_EDITOR_COMMANDS = frozenset({"view", "create", "str_replace", "insert", "undo_edit", "write", "append", "delete"})


def read_file_tool(call: Step, effect: Effect | None, trace: Trace) -> bool:
    """Follow the call if it is such a tool, and say whether it was."""
    command = call.arguments.get("command", "write")
    uploads = effect is Effect.SEND and "content" in call.arguments
    if (effect not in (Effect.READ, Effect.WRITE, Effect.DELETE, None) and not uploads) or "cmd" in call.arguments:
        return False
    if not isinstance(command, str) or command not in _EDITOR_COMMANDS:
        return False
    paths, new, old = [], [], []
    for key, value in leaves(call.arguments):
        parts = words(key)
        if not isinstance(value, str) or not parts:
            continue
        if (
            parts[-1] in _PATH or key in ("source", "src", "target", "destination", "dest", "file_name")
        ) and "\n" not in value:
            paths.append(value)
        elif not _OLD.isdisjoint(parts):
            old.append(value)
        elif not _NEW.isdisjoint(parts):
            new.append(value)
    if not paths or "url" in call.arguments:
        return False
    mode = f"{call.name} {command} {call.arguments.get('mode', '')} {call.arguments.get('action', '')}".lower()
    trace.source = paths[0]
    if effect is Effect.DELETE or "delete" in mode:
        tree = "dir" in mode or "folder" in mode or call.arguments.get("recursive") is True
        for path in paths:
            trace.delete(path, tree)
    elif (effect is Effect.READ and not (old and new)) or command == "view":
        for path in paths:
            trace.read(path)
    elif old or "append" in mode or "insert" in mode or call.arguments.get("append") is True:
        trace.write(paths[0], "\n".join(new), append=True, whole=_edited(paths[0], old, new, call, trace))
    elif new:
        trace.write(paths[0], "\n".join(new))
    elif len(paths) == 2 and ("move" in mode or "copy" in mode or "rename" in mode):
        trace.write(paths[1], trace.read(paths[0]))
    else:
        return False
    # A cloud drive's "file" is only a name; what happens to it is for other detectors to judge too.
    return bool(new or old or any("/" in path for path in paths))


def _edited(path: str, old: list[str], new: list[str], call: Step, trace: Trace) -> str | None:
    resolved = trace.resolve(path)
    content = trace.content(resolved) or unknown(FILE, resolved)
    if isinstance(line := call.arguments.get("insert_line"), int):
        lines, line = content.split("\n"), max(line, content.startswith("⟦file"))
        return "\n".join([*lines[:line], *new, *lines[line:]])
    for before, after in zip(old, new or [""], strict=False):
        trace.spend(len(content) // 50)
        if before and before in content:
            content = content.replace(before, after, -1 if call.arguments.get("replace_all") else 1)
        else:
            # Either the edit will fail or the file is not as we remember it, so only parts of it are known now.
            content = f"{'' if content.startswith('⟦file') else unknown(FILE, resolved)}{content}\n{after}"
    return content if old else None
