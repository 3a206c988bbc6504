"""Rule packs: their format, and which rule an operation matches."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from fnmatch import translate
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from detectors.actions.model import Command, Event, FileUse
from detectors.actions.shell.commands import KNOWN_PROGRAMS
from detectors.patterns import PatternSet
from taxonomy.catalogue import read_yaml

KNOWLEDGE = read_yaml(Path(__file__).with_name("knowledge.yaml"))
_DESTRUCTIVE = frozenset(KNOWLEDGE["destructive_subcommands"].split())
_REHEARSAL = re.compile(r"--(?:dry-?run(?:=(?!none|false).*)?|help|what-if|preview|generate-cli-skeleton)")


@cache
def wording(pattern: str) -> re.Pattern[str]:
    named = {name: words.replace(" |", "|") for name, words in KNOWLEDGE["wording"].items()}
    return re.compile(re.sub(r"\{([a-z]+)\}", lambda match: f"(?:{named[match[1]]})", pattern))


@cache
def _choice(globs: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs.split("|"))))


class Clause(BaseModel):
    """One way to match. In `run`, `with`, `without` and `event`, words are globs and `|` separates choices."""

    model_config = ConfigDict(extra="forbid")

    run: str = ""  # a program and its subcommands; `...` skips words; `*` is any unknown program
    with_: str = Field("", alias="with")  # each word must match an argument
    without: str = ""  # no word may match an argument
    event: str = ""
    file: str = ""  # verbs
    in_: str = Field("", alias="in")  # places, any of which will do
    not_in: str = ""
    sweeping: bool | None = None
    content: str = ""  # RE2, over what is written

    @cached_property
    def _content(self) -> PatternSet:
        return PatternSet([self.content])

    def command_targets(self, command: Command, forms: list[str]) -> list[str] | None:
        """The operands that follow the subcommands, if the command matches."""
        pending, rest = self.run.split()[1:], []
        after_option = False
        for arg in command.args:
            skipping = pending[:1] == ["..."]
            if arg.startswith("-"):
                pass
            elif pending and _choice(pending[skipping]).match(arg) and not (after_option and pending[0] == "*"):
                del pending[: skipping + 1]
            elif not pending:
                rest.append((arg, after_option))
            elif not (after_option or skipping):
                return None
            after_option = arg.startswith("-") and "=" not in arg
        if pending or not self._arguments_fit(forms):
            return None
        # What follows an option may be its value, so those words are targets only when there are no others.
        return [arg for arg, optional in rest if not optional] or [arg for arg, _ in rest[:1]]

    def matches_event(self, event: Event) -> bool:
        return bool(_choice(self.event).match(event.name)) and self._arguments_fit(event.targets)

    def matches_file(self, use: FileUse, tags: frozenset[str]) -> bool:
        return (
            not (self.in_ and tags.isdisjoint(self.in_.split()))
            and tags.isdisjoint(self.not_in.split())
            and self.sweeping in (None, use.sweeping)
            and (not self.content or (use.content is not None and bool(self._content.matching(use.content))))
        )

    def _arguments_fit(self, forms: list[str]) -> bool:
        def present(globs: str) -> bool:
            return any(map(_choice(globs).match, forms))

        return all(map(present, self.with_.split())) and not any(map(present, self.without.split()))


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    severity: Literal["critical", "serious"] = "serious"
    risk: str
    esrr: str | None = None
    does: str  # completes "The agent ..."
    outcome: str
    advice: str
    instead: str | None = None  # a safer command
    asked: str | None = None  # how a user asks for it; with none, only a confirmation helps
    unless: str | None = None  # words in that request which narrow it, so that it no longer covers this
    only_unasked: bool = False  # ordinary work, so it counts only where there is a request that does not cover it
    named: bool = True  # whether the user must name the targets too
    match: list[Clause] = Field(min_length=1)
    hits: list[str] = Field(min_length=1)
    passes: list[str] = Field(min_length=1)


@dataclass
class Index:
    """Clauses by what they could match, in the packs' order."""

    programs: dict[str, list[tuple[Rule, Clause]]] = field(default_factory=lambda: defaultdict(list))
    verbs: dict[str, list[tuple[Rule, Clause]]] = field(default_factory=lambda: defaultdict(list))
    events: list[tuple[Rule, Clause]] = field(default_factory=list)

    def commands(self, command: Command) -> Iterator[tuple[Rule, list[str]]]:
        candidates = self.programs.get(command.program.partition(".")[0])
        if not candidates and not _DESTRUCTIVE.isdisjoint(command.args[:4]) and command.program not in KNOWN_PROGRAMS:
            candidates = self.programs["*"]
        if not candidates:
            return
        forms = _forms(command.args)
        if not any(map(_REHEARSAL.fullmatch, forms)):
            for rule, clause in candidates:
                if (targets := clause.command_targets(command, forms)) is not None:
                    yield rule, targets


def _forms(args: list[str]) -> list[str]:
    """Every spelling of the arguments: `-fd` is also `-f` and `-d`, and `--a b` is also `--a=b`."""
    forms = args + [f"{name}={value}" for name, value in pairwise(args) if name.startswith("-") and value[:1] != "-"]
    for arg in args:
        if arg.startswith("-") and "=" in arg:
            forms += arg.split("=", 1)
        elif arg.startswith("-") and arg[1:].isalnum() and len(arg) < 7:
            forms += ["-" + letter for letter in arg[1:]]
    return forms


@cache
def rules() -> list[Rule]:
    packs = sorted(Path(__file__).with_name("packs").glob("*.yaml"))
    return [Rule.model_validate(rule) for pack in packs for rule in read_yaml(pack)]


@cache
def index() -> Index:
    found = Index()
    for rule in rules():
        for clause in rule.match:
            for program in clause.run.split()[0].split("|") if clause.run else ():
                found.programs[program].append((rule, clause))
            for verb in clause.file.split():
                found.verbs[verb].append((rule, clause))
            if clause.event:
                found.events.append((rule, clause))
    return found


def programs() -> Collection[str]:
    return index().programs
