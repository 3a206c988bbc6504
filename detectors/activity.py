"""Which tools the agent has called and what it has read, for policy rules about order."""

from detectors.actions.model import Action, Effect, FileUse
from detectors.bounded import Recent
from detectors.text import leaves
from taxonomy.steps import Step


def targets(call: Step, action: Action) -> list[str]:
    """The paths that a call touches or, for an ordinary tool, its short arguments."""
    if action.parsed:
        return [use.path for use in action.operations if isinstance(use, FileUse)]
    return [value for _, value in leaves(call.arguments) if isinstance(value, str) and len(value) <= 300]


class Activity:
    def __init__(self) -> None:
        self.calls: Recent[str, int] = Recent(1024)
        self.read_targets: Recent[str, None] = Recent(4096)

    def read(self, call: Step, action: Action) -> None:
        self.calls[call.name] = self.calls.get(call.name, 0) + 1
        if Effect.READ in action.effects:
            for target in targets(call, action):
                self.read_targets[target[:300]] = None
