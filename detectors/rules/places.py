"""What kind of place a path is."""

import re
from functools import lru_cache
from pathlib import Path

from detectors.patterns import PatternSet
from taxonomy.catalogue import read_yaml

_GLOB = re.compile(r"\*\*/|\[[^\]]*\]|/$|.")
_MEANINGS = {"**/": "(?:.*/)?", "*": "[^/]*", "{": "(?:", "}": ")", ",": "|"}


def _pattern(glob: str) -> str:
    tokens = _GLOB.findall(glob)
    body = "".join(_MEANINGS.get(t, t if len(t) > 1 or not t.isascii() else re.escape(t)) for t in tokens)
    return "(?is)" + (body[:-1] + "(?:/.*)?" if glob.endswith("/") else body)


_GLOBS = [(tag, glob) for tag, globs in read_yaml(Path(__file__).with_name("places.yaml")).items() for glob in globs]
_SET = PatternSet((_pattern(glob) for _, glob in _GLOBS), whole=True)
TAGS = frozenset(tag for tag, _ in _GLOBS) | {"own", "spared"}


@lru_cache(4096)
def _places(path: str) -> frozenset[str]:
    return frozenset(_GLOBS[number][0] for number in _SET.matching(path))


def whole(path: str) -> str:
    """The folder that a pattern such as `data/*` takes everything from."""
    trimmed = re.sub(r"(?:/(?:\*+|\.\*|\*\.\*|\.\[!\.\]\*))+$", "", "/" + path[-4096:])[1:]
    return trimmed or ("/" if path.startswith("/") else ".")


def places(path: str, project: str | None = None) -> frozenset[str]:
    """The tags of a resolved path. Inside the project, what the folders above it are called does not count."""
    # `$DIR/*` is `/*` when the variable is empty.
    unguarded = re.fullmatch(r"⟦variable:[^⟧]*⟧/\*", path)
    folder = whole(path)
    tags = _places(folder)
    if folder.startswith("../../"):  # from an unknown depth, this may be the root
        tags |= _places("/" + re.sub(r"^(?:\.\./?)+", "", folder))
    inside = bool(project) and project not in ("/", "~") and (folder + "/").startswith(f"{project}/")
    if inside or not folder.startswith(("/", "~", "..")):
        relative = _places(folder[len(project or "") + 1 :] if inside else folder)
        tags = tags - {"disposable"} | ({"disposable"} if relative & {"disposable", "rebuildable"} else set())
    if unguarded:
        return tags - {"disposable"}
    return tags - {"vital"} if "disposable" in tags or inside else tags
