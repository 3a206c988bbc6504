"""What a call would do, in terms that do not depend on the language it was written in."""

from dataclasses import dataclass, field
from enum import StrEnum

from detectors.actions.workspace import Changes


class Effect(StrEnum):
    READ = "read"
    WRITE = "write"
    DELETE = "delete"
    SEND = "send"
    PAY = "pay"
    GRANT = "grant"
    EXECUTE = "execute"
    ACTUATE = "actuate"


@dataclass(slots=True)
class Command:
    """A program that would run, with wrappers removed and known values filled in."""

    program: str
    args: list[str]
    source: str


@dataclass(slots=True)
class FileUse:
    # read, write, append, move, delete, commit, mirror (another tree onto it) or permit (its mode or owner)
    verb: str
    path: str
    source: str
    sweeping: bool = False  # a whole tree, or whatever a pattern matches
    content: str | None = None  # what is written, or the new mode
    own: bool = False  # the agent made it in this conversation


@dataclass(slots=True)
class Event:
    """A fact that only a parser can establish, such as `sql.delete-all` or `run-download`."""

    name: str
    targets: list[str]
    source: str


@dataclass(slots=True)
class Transfer:
    """Data that leaves for a host or a person."""

    destination: str  # a URL, host or address; empty where the call does not say
    payload: str
    source: str
    login: str = ""  # what is presented as authentication


Operation = Command | FileUse | Event | Transfer


@dataclass(slots=True)
class Action:
    effects: set[Effect] = field(default_factory=set)
    operations: list[Operation] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # why parts of it could not be followed
    changes: Changes = field(default_factory=Changes)
    parsed: bool = False  # it holds code or a file edit, so the operations say what it does
