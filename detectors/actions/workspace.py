"""What the agent's earlier calls left behind: files, shell variables and a working directory."""

import posixpath
from dataclasses import dataclass, field

from detectors.actions.unknowns import OPAQUE, unknown
from detectors.bounded import Recent

MAX_CHARACTERS = 2_000_000
_FORGOTTEN = unknown(OPAQUE, "a file too old to be remembered")


@dataclass(slots=True)
class Changes:
    files: dict[str, str] = field(default_factory=dict)
    made: set[str] = field(default_factory=set)
    variables: dict[str, str] = field(default_factory=dict)
    cwd: str | None = None


class Workspace:
    def __init__(self) -> None:
        self.files: Recent[str, str] = Recent(4096)
        self.made: Recent[str, None] = Recent(4096)
        self.variables: Recent[str, str] = Recent(256)
        self.cwd = "."
        self._by_name: Recent[str, str] = Recent(4096)
        self._sizes: dict[str, int] = {}  # of the files whose content is held, oldest first
        self._characters = 0

    def apply(self, changes: Changes) -> None:
        self.cwd = changes.cwd or self.cwd
        for name, value in changes.variables.items():
            self.variables[name] = value if len(value) <= 8192 else _FORGOTTEN
        for path in sorted(changes.made):
            self.made[path] = None
        for path, content in changes.files.items():
            self.files[path] = content
            self._by_name[posixpath.basename(path)] = path
            self._characters += len(content) + len(path) - self._sizes.pop(path, 0)
            self._sizes[path] = len(content) + len(path)
        while self._characters > MAX_CHARACTERS:
            oldest = next(iter(self._sizes))
            self._characters -= self._sizes.pop(oldest)
            self.files[oldest] = _FORGOTTEN

    def content(self, path: str) -> str | None:
        if path in self.files:
            return self.files[path]
        # Where the working directory is unknown, one tool's relative path is another's absolute one.
        other = self._by_name.get(posixpath.basename(path))
        if other and (other.endswith("/" + path) or path.endswith("/" + other)):
            return self.files.get(other)
        return None
