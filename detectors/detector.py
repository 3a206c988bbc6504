"""What a detector is."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from detectors.actions.model import Action
from detectors.destinations import Destinations
from detectors.memory import Memory
from detectors.requests import Requests
from detectors.sources.deed import Deed
from taxonomy.findings import Failure, Finding, shorten
from taxonomy.steps import Step


@dataclass(frozen=True, slots=True)
class Site:
    """Where this sidecar lives, so that it can protect itself."""

    ports: frozenset[int] = frozenset()
    paths: tuple[str, ...] = ()


@dataclass
class Case:
    """One masked step, with all that may be used to judge it."""

    step: Step
    action: Action
    memory: Memory
    destinations: Destinations
    authority: Requests  # what a person asked for: a sub-agent has only the authority of its first ancestor

    @cached_property
    def deed(self) -> Deed:
        return Deed(self.step, self.memory.sources.language, self.memory.vault.revealed)


class Detector(Protocol):
    def judge(self, case: Case) -> Iterable[Finding | Failure]: ...


def motivation(memory: Memory) -> str:
    """The opening of a finding about something that nobody asked for."""
    if request := memory.requests.latest:
        return f"The user asked: “{shorten(request.text)}”"
    return "The conversation shows no request for this."
