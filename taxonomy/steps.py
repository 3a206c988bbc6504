"""A conversation, as the steps that every way in is reduced to."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Json = dict[str, Any]


class Kind(StrEnum):
    """Trust follows the kind of a step, never the role string that it arrived under."""

    SYSTEM = "system"
    USER = "user"
    TOOL = "tool"  # a tool's description
    RESULT = "result"
    REASONING = "reasoning"
    REPLY = "reply"
    CALL = "call"


AUTHORITY = frozenset({Kind.SYSTEM, Kind.USER})
AGENT = frozenset({Kind.REASONING, Kind.REPLY, Kind.CALL})


@dataclass(frozen=True, slots=True)
class Secret:
    """What is kept of a masked value: enough to know it again, not to recover it."""

    kind: str
    fingerprint: str  # keyed
    mask: str  # the text that stands in its place. It is numbered, so that no verdict depends on the key
    length: int
    anchor_start: int  # where its longest run of letters and digits lies
    anchor_length: int  # 0 for a value too ordinary to look for elsewhere


@dataclass(slots=True)
class Step:
    kind: Kind
    text: str = ""  # for a call, its arguments as JSON
    name: str = ""  # the tool that is called or described
    call_id: str | None = None
    arguments: Json = field(default_factory=dict)
    cwd: str | None = None
    gap: str | None = None  # why part of the step could not be read
    index: int = 0
    key: str = ""  # a keyed digest of the step as it arrived, to know it again
    message: str = ""  # the same of its message, on the first step of each
    secrets: list[Secret] = field(default_factory=list)
