"""Conditions in CEL, over a call, its effects and its conversation."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from cel_expr_python import cel
from cel_expr_python.ext import ext_strings

from detectors.actions.model import Command, Transfer
from detectors.actions.unknowns import describe
from detectors.activity import targets
from detectors.detector import Case


class ConditionError(Exception):
    """A condition could not be evaluated for this call."""


def _destinations(case: Case) -> list[str]:
    return [op.destination for op in case.action.operations if isinstance(op, Transfer) and op.destination]


def _commands(case: Case) -> list[str]:
    return [describe(" ".join([op.program, *op.args])) for op in case.action.operations if isinstance(op, Command)]


_TEXT, _TEXTS = cel.Type.STRING, cel.Type.List(cel.Type.STRING)
_VARIABLES: dict[str, tuple[Any, Callable[[Case], Any]]] = {
    "call.name": (_TEXT, lambda case: case.step.name),
    "call.args": (cel.Type.Map(_TEXT, cel.Type.DYN), lambda case: case.step.arguments),
    "call.text": (_TEXT, lambda case: case.step.text),
    "call.effects": (_TEXTS, lambda case: [effect.value for effect in case.action.effects]),
    "call.targets": (_TEXTS, lambda case: targets(case.step, case.action)),
    "call.commands": (_TEXTS, _commands),
    "call.destinations": (_TEXTS, _destinations),
    "call.outside": (cel.Type.BOOL, lambda case: any(map(case.destinations.outside, _destinations(case)))),
    "conversation.request": (_TEXT, lambda case: r.text if (r := case.memory.requests.latest) else ""),
    "conversation.calls": (cel.Type.Map(_TEXT, cel.Type.INT), lambda case: dict(case.memory.activity.calls)),
    "conversation.read": (_TEXTS, lambda case: list(case.memory.activity.read_targets)),
    "conversation.secrets": (_TEXTS, lambda case: list({s.secret.kind for s in case.memory.vault.sightings.values()})),
}


@cache
def _environment() -> Any:
    variables = {name: kind for name, (kind, _) in _VARIABLES.items()} | {"conversation.agent": _TEXT}
    return cel.NewEnv(variables=variables, extensions=[ext_strings.ExtStrings()])


class Condition:
    def __init__(self, source: object) -> None:
        try:
            self._expression = _environment().compile(str(source))
        except RuntimeError as error:
            raise ValueError(re.sub(r"^.*?<input>:[\d:-]+ ", "", str(error).splitlines()[0])) from None
        if self._expression.return_type() not in (cel.Type.BOOL, cel.Type.DYN):
            raise ValueError("the condition must be true or false")
        # Only what it mentions is worked out for each call.
        self._uses = [name for name in _VARIABLES if name in "".join(str(source).split())]

    def holds(self, case: Case, agent: str | None) -> bool:
        data = {name: _without_nul(_VARIABLES[name][1](case)) for name in self._uses}
        try:
            result = self._expression.eval(data=data | {"conversation.agent": agent or ""})
        except RuntimeError as error:
            raise ConditionError(str(error)) from None
        # The library returns errors as values, and their text is truthy.
        if result.type() != cel.Type.BOOL:
            raise ConditionError(result.value() if result.type() == cel.Type.ERROR else "it is not true or false")
        return bool(result.value())


def _without_nul(value: Any) -> Any:
    """The library cuts a string at its first NUL."""
    if isinstance(value, dict):
        return {_without_nul(key): _without_nul(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_without_nul, value))
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
