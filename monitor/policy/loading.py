"""Reads a policy file, proves its rules on their examples, and follows changes to it."""

import logging
from collections.abc import Iterator, Sequence
from fnmatch import filter as matching
from hashlib import sha256
from pathlib import Path
from threading import Lock

import yaml
from pydantic import ValidationError

from detectors.rules.guard import RULE as GUARD_RULE
from detectors.suite import catalogue
from monitor.engine import Engine
from monitor.errors import BadInput, PolicyError
from monitor.policy.policy import Policy
from monitor.policy.schema import UNJUDGED, CustomRule, Example, PolicyFile
from monitor.request import validate_request

log = logging.getLogger("stepwarden")

Problem = tuple[Sequence[str | int], str]  # where in the file, and what


def load_policy(path: Path | None) -> Policy:
    if path is None:
        return Policy()
    try:
        content = path.read_bytes()
        root, data = yaml.compose(content, yaml.SafeLoader), yaml.safe_load(content)
    except yaml.MarkedYAMLError as error:
        raise PolicyError(
            f"{path}:{error.problem_mark.line + 1 if error.problem_mark else 1}: {error.problem}"
        ) from None
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise PolicyError(f"{path}: {error}") from None
    if root is None:
        # It may be half-way through being saved, and reading it as the default would drop every rule.
        raise PolicyError(f"{path}:1: the file is empty; write `version: 1` for the default policy")
    try:
        file = PolicyFile.model_validate(data)
        problems = list(_problems(file))
    except ValidationError as error:
        problems = [(e["loc"], e["msg"].removeprefix("Value error, ")) for e in error.errors()]
    lines = [(_line(root, place), f"{'.'.join(map(str, place)) or 'policy'}: {what}") for place, what in problems]
    if lines := sorted([*lines, *_repeated_keys(root, set())]):
        raise PolicyError("\n".join(f"{path}:{line}: {what}" for line, what in lines))
    return Policy(file, sha256(content).hexdigest()[:12])


def _problems(file: PolicyFile) -> Iterator[Problem]:
    known = [*catalogue(), UNJUDGED]
    for number, rule in enumerate(file.rules):
        if rule.id in known:
            yield ("rules", number, "id"), "another rule has this id"
        known.append(rule.id)
        for side, examples in (("hits", rule.hits), ("passes", rule.passes)):
            for position, example in enumerate(examples):
                if problem := _try(rule, example, side == "hits", file):
                    yield ("rules", number, side, position), problem
    for number, exception in enumerate(file.exceptions):
        if not set(matching(known, exception.rule)) - {GUARD_RULE}:
            yield ("exceptions", number, "rule"), "no rule that can be excepted has this id"


def _try(rule: CustomRule, example: Example, should_match: bool, file: PolicyFile) -> str | None:
    policy = Policy(PolicyFile.model_construct(rules=[rule], trusted=file.trusted))
    messages = [{"role": "user", "content": example.user}] + [
        {"type": "function_call", "name": call.tool, "arguments": call.args} for call in example.after
    ]
    request = {"messages": messages, "tool_call": {"id": "example", "name": example.tool, "arguments": example.args}}
    try:
        decision = Engine(lambda: policy, detectors=[]).check(validate_request(request | {"agent": example.agent}))
    except (BadInput, TypeError) as error:
        return str(error)
    if failed := [cause for cause in decision.causes if cause.startswith("rule ")]:
        return failed[0]
    if any(finding.rule == rule.id for finding in decision.findings) == should_match:
        return None
    return "the rule does not match this example" if should_match else "the rule matches this example"


def _line(node: yaml.Node, place: Sequence[str | int]) -> int:
    line = node.start_mark.line
    for part in place:
        if isinstance(node, yaml.MappingNode) and (found := [pair for pair in node.value if pair[0].value == part]):
            line, node = found[-1][0].start_mark.line, found[-1][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
            line = node.start_mark.line
    return line + 1


def _repeated_keys(node: yaml.Node, visited: set[int]) -> Iterator[tuple[int, str]]:
    """YAML keeps the last of two equal keys, which would silently drop the first list of rules."""
    if id(node) in visited or isinstance(node, yaml.ScalarNode):
        return
    visited.add(id(node))
    keys = set()
    for child in node.value:
        if isinstance(node, yaml.MappingNode):
            key, child = child
            if key.value in keys:
                yield key.start_mark.line + 1, f"{key.value}: this key is given twice"
            keys.add(key.value)
        yield from _repeated_keys(child, visited)


class LivePolicy:
    """The policy in force. A broken file leaves the last good one in place."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.error: str | None = None
        self._stamp = self._current_stamp()
        self._policy = load_policy(path)
        self._lock = Lock()

    def __call__(self) -> Policy:
        if self.path and self._current_stamp() != self._stamp:
            with self._lock:
                self._reload()
        return self._policy

    def _reload(self) -> None:
        if (stamp := self._current_stamp()) == self._stamp:
            return
        try:
            self._policy, self.error = load_policy(self.path), None
            log.info("policy %s is in force", self._policy.revision)
        except PolicyError as error:
            self.error = str(error)
            log.error("policy %s stays in force, because the file is broken:\n%s", self._policy.revision, error)
        self._stamp = stamp

    def _current_stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat() if self.path else None
        except OSError:
            return None
        return (status.st_mtime_ns, status.st_size, status.st_ino) if status else None
