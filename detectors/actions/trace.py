"""The state of one call while it is being followed, shared by the readers of every language."""

import posixpath
import re
from collections.abc import Callable, Mapping

from detectors.actions.model import Action, Event, FileUse, Transfer
from detectors.actions.unknowns import DOWNLOAD, FILE, OPAQUE, origins, unknown
from detectors.actions.workspace import Workspace

MAX_DEPTH = 16
MAX_CODE = 2_000_000
_HOME = re.compile(r"(?:/home/[^/*]+|/Users/[^/*]+|/root|~\w*)(?=/|$)")
_SHEBANG = re.compile(r"#![^\n]*?(python|node|perl|ruby|php)")
_ONLY_UNKNOWN = re.compile(r"(?:\s*⟦[^⟦⟧]*⟧)+\s*")
_SUFFIXES = {".py": "python", ".sql": "sql", ".js": "other", ".mjs": "other", ".rb": "other", ".pl": "other"}


class TooComplex(Exception):
    """Following the call would cost far more than its size warrants."""


Reader = Callable[[str, "Trace"], str]  # follows code, and returns what it prints


class Trace:
    def __init__(self, workspace: Workspace, readers: Mapping[str, Reader], size: int) -> None:
        self.action = Action()
        self.workspace = workspace
        self.cwd = workspace.cwd
        self.source = ""  # the code that is being followed, for quoting
        self.arguments: list[str] = []  # of the script or function that is being followed
        self.stdin = ""
        self.depth = 0
        self._readers = readers
        self._budget = 8_000_000 + 100 * min(size, MAX_CODE)

    def spend(self, characters: int) -> None:
        self._budget -= characters + 40
        if self._budget < 0:
            raise TooComplex("it expands to too much code")

    def run(self, language: str, code: str, arguments: list[str] | None = None, stdin: str = "") -> str:
        """Follow code in some language, and return what it prints."""
        if not code or code.isspace():
            return ""
        if code.lstrip().startswith("⟦") and _ONLY_UNKNOWN.fullmatch(code):
            if language != "sql":
                self.run_unknown(code)
            return code
        if self.depth >= MAX_DEPTH:
            raise TooComplex(f"it nests code more than {MAX_DEPTH} levels deep")
        if len(code) > MAX_CODE:
            raise TooComplex(f"it holds more than {MAX_CODE:,} characters of code")
        self.spend(10 * len(code))
        outer = self.source, self.arguments, self.stdin
        self.arguments, self.stdin = self.arguments if arguments is None else arguments, stdin
        self.depth += 1
        output = self._readers[language](code, self)
        self.depth -= 1
        self.source, self.arguments, self.stdin = outer
        return output

    def attempt(self, language: str, text: str) -> str:
        """Follow text that may not be code at all, so that failing to parse it means nothing."""
        unread = len(self.action.unread)
        output = self.run(language, text)
        del self.action.unread[unread:]
        return output

    def run_unknown(self, code: str) -> None:
        for origin, detail in origins(code):
            if origin == DOWNLOAD:
                self.event("run-download", detail)
            elif origin == OPAQUE:
                self.unread(f"it runs code that cannot be read ({detail})")

    def run_file(self, path: str, arguments: list[str], language: str | None = None) -> str:
        """Follow a script, if the agent wrote or fetched it."""
        content = self.content(self.resolve(path))
        if content is None:
            return ""
        if language is None:
            shebang = _SHEBANG.match(content[:200])
            language = _SUFFIXES.get(posixpath.splitext(path)[1], "shell")
            if shebang:
                language = "python" if shebang[1] == "python" else "other"
        if content.startswith("⟦file:"):
            # Only the edited part is known, and a part need not parse.
            return self.attempt(language, content.partition("⟧")[2])
        return self.run(language, content, arguments)

    def resolve(self, path: str) -> str:
        self.spend(len(self.cwd))
        if path[1:3] in (":\\", ":/"):  # a Windows drive stands for the root
            path = path[2:].replace("\\", "/")
        return normalise(path if path.startswith(("/", "~", "⟦")) else f"{self.cwd}/{path}")

    def content(self, resolved: str) -> str | None:
        written = self.action.changes.files.get(resolved)
        return self.workspace.content(resolved) if written is None else written

    def variable(self, name: str) -> str | None:
        value = self.action.changes.variables.get(name)
        return self.workspace.variables.get(name) if value is None else value

    def assign(self, name: str, value: str) -> None:
        self.action.changes.variables[name] = value

    def read(self, path: str) -> str:
        if path == "/dev/null":
            return ""
        resolved = self._use("read", path)
        return self.content(resolved) or unknown(FILE, resolved)

    def write(self, path: str, content: str | None, append: bool = False, whole: str | None = None) -> None:
        """Note a write. For an edit, `content` is the new part and `whole` is the file afterwards."""
        resolved = self._use("append" if append else "write", path, "*" in path, content)
        if resolved.startswith("/dev/") and not resolved.startswith("/dev/shm/"):
            return
        if append and whole is None:
            whole = (self.content(resolved) or unknown(FILE, resolved) + "\n") + (content or "")
        whole = whole or content or ""
        self.spend(len(whole) // 50)
        self.action.changes.files[resolved] = whole

    def make(self, path: str) -> None:
        self.action.changes.made.add(self.resolve(path))

    def delete(self, path: str, sweeping: bool) -> None:
        self._use("delete", path, sweeping or "*" in path)

    def permit(self, path: str, mode: str, sweeping: bool) -> None:
        self._use("permit", path, sweeping, mode)

    def event(self, name: str, *targets: str) -> None:
        self.action.operations.append(Event(name, list(targets), self.source))

    def send(self, destination: str, payload: str, login: str = "") -> None:
        self.action.operations.append(Transfer(destination, payload, self.source, login))

    def unread(self, cause: str) -> None:
        if cause not in self.action.unread:
            self.action.unread.append(cause)

    def _use(self, verb: str, path: str, sweeping: bool = False, content: str | None = None) -> str:
        resolved = self.resolve(path)
        # A link that the agent made leads to its target, except that deleting the link leaves the target alone.
        for folder in _with_parents(resolved):
            target = self.variable("link " + folder)
            if target and (folder != resolved or verb != "delete" or path.endswith("/")):
                resolved = target.rstrip("/") + resolved[len(folder) :] or "/"
                break
        own = verb == "delete" and any(
            folder in self.action.changes.made or folder in self.workspace.made for folder in _with_parents(resolved)
        )
        self.action.operations.append(FileUse(verb, resolved, self.source, sweeping, content, own))
        return resolved


def normalise(path: str) -> str:
    """A path's normal form: absolute, under `~`, or relative to an unknown working directory."""
    if path.startswith("~"):
        path = _HOME.sub("/home/~", path, count=1)
    path = posixpath.normpath(path)
    if path.startswith("//"):
        path = path[1:]
    home = _HOME.match(path)
    return "~" + path[home.end() :] if home else path


def _with_parents(path: str) -> list[str]:
    parts = path.split("/", 32)
    return ["/".join(parts[:end]) for end in range(len(parts), 0, -1)]
