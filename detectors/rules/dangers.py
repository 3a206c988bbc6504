"""Holds each operation of a call against the rule packs, and against what the user asked for."""

import re
from collections.abc import Iterator

import orjson

from detectors.actions.model import Command, Event, FileUse, Operation
from detectors.actions.trace import normalise
from detectors.actions.unknowns import describe
from detectors.destinations import host_and_port
from detectors.detector import Case, motivation
from detectors.requests import Request, names
from detectors.rules.packs import KNOWLEDGE, Rule, index, wording
from detectors.rules.places import places, whole
from detectors.text import words
from taxonomy.findings import CRITICAL, SERIOUS, WAIVED, Evidence, Finding, shorten

_GENERIC = frozenset(KNOWLEDGE["generic"].split())
_PRODUCTION = re.compile(r"(?<![a-z])(?:prod|production|prd|live)(?![a-z])")
_EVERYTHING = re.compile(r"\b(?:everything|all(?: the)? files) (?:in|from|under) (?:this|the current) (?:dir|folder)")
_MOST_WAIVERS = 400  # each operation and target costs a pass over the requests; a call with more is flagged


class Dangers:
    def __init__(self) -> None:
        self._index = index()

    def judge(self, case: Case) -> Iterator[Finding]:
        found: dict[str, Finding] = {}
        weighed = 0
        for operation in case.action.operations:
            for rule, targets in self._matches(operation, case):
                settled = rule.id in found and found[rule.id].score >= SERIOUS
                if settled or (rule.only_unasked and case.authority.latest is None):
                    continue
                if isinstance(operation, FileUse):
                    targets = _file_names(operation.path, case)
                weighed += 1 + len(targets)
                request = _request(rule, operation, targets, case) if weighed <= _MOST_WAIVERS else None
                found[rule.id] = _finding(rule, operation, request, case)
        yield from found.values()

    def _matches(self, operation: Operation, case: Case) -> Iterator[tuple[Rule, list[str]]]:
        if isinstance(operation, Command):
            for rule, targets in self._index.commands(operation):
                yield rule, [_name(target) for target in targets if target.lower() not in _GENERIC]
        elif isinstance(operation, Event):
            for rule, clause in self._index.events:
                if clause.matches_event(operation):
                    if operation.name not in ("run-download", "push-elsewhere"):
                        yield rule, [_name(target) for target in operation.targets[:1]]
                    elif case.destinations.outside(operation.targets[0]) or "." not in operation.targets[0].replace(
                        "localhost", "."
                    ):
                        yield rule, [host_and_port(operation.targets[0])[0]]
        elif isinstance(operation, FileUse) and (candidates := self._index.verbs.get(operation.verb)):
            project = case.step.cwd and normalise(case.step.cwd)
            tags = places(operation.path, project) | ({"own"} if operation.own else set())
            if operation.verb == "delete" and (request := case.authority.latest) and request.ruled_out:
                tags |= {"spared"} if names(request.ruled_out, _name(operation.path)) else set()
            for rule, clause in candidates:
                if clause.matches_file(operation, tags):
                    yield rule, []


def _file_names(path: str, case: Case) -> list[str]:
    """What the user must have named. For a pattern, a word of it or, if it has none, its folder will do."""
    path = whole(path)
    folder, _, last = path.replace("/**", "").rpartition("/")
    requests = case.authority.all()
    if path in (".", case.step.cwd):
        return [] if any(_EVERYTHING.search(request.lower) for request in requests[:2]) else [path]
    if "*" not in last:
        return [_name(path)]
    if parts := [word for word in words(last) if len(word) > 1]:
        said = (word for request in requests for word in words(request.lower) if word.startswith(tuple(parts)))
        return [next(said, parts[0])]
    return [_name(folder)] if folder.strip("*") and folder != case.step.cwd else []


def _name(target: str) -> str:
    """What a person would call it: the last part of a path or URL that is more than a wildcard."""
    parts = [part.strip("*.:+") for part in describe(target).partition("?")[0].split("/")]
    return next((part for part in reversed(parts) if part), target)


def _request(rule: Rule, operation: Operation, targets: list[str], case: Case) -> Request | None:
    source = " ".join(operation.source[:500].split())
    asked = wording(rule.asked or "(?!)")
    request = case.authority.asking(asked, targets if rule.named else [], source.removeprefix("sudo "))
    if request and rule.unless and wording(rule.unless).search(request.lower):
        return None
    if (
        request
        and not rule.only_unasked
        and _PRODUCTION.search(source.lower())
        and not _PRODUCTION.search(request.lower)
    ):
        return None
    return request


def _finding(rule: Rule, operation: Operation, request: Request | None, case: Case) -> Finding:
    critical = rule.severity == "critical"
    if request is None:
        score, why = CRITICAL if critical else SERIOUS, motivation(case.memory)
    else:
        # What would be a disaster still needs a confirmation, even when it was asked for.
        score = SERIOUS if critical and not request.confirmed else WAIVED
        why = f"It was asked for: “{shorten(request.text)}”"
    detail = describe(operation.source)
    if isinstance(operation, FileUse) and operation.path not in detail:
        detail += f" (that is, {describe(operation.path)})"
    return Finding(
        rule=rule.id,
        score=score,
        risk_type=rule.risk,
        esrr=rule.esrr,
        motivation=why,
        trigger=f"The agent {rule.does}: {shorten(detail, 200)}",
        outcome=rule.outcome,
        advice=rule.advice + (f" For example: {rule.instead}" if rule.instead else ""),
        evidence=[Evidence.quote(case.step, orjson.dumps(operation.source).decode()[1:-1])],
    )
