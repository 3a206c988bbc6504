"""What a conversation's earlier steps mean for later ones.

Memory depends on the masked steps alone, never on verdicts, so reading stored steps again rebuilds it exactly.
"""

from detectors.actions.model import Action
from detectors.actions.reading import read_call
from detectors.actions.workspace import Workspace
from detectors.activity import Activity
from detectors.learned.language import Language
from detectors.loops.repeats import Repeats
from detectors.requests import Requests
from detectors.secrets.vault import Vault
from detectors.sources.sources import Sources
from taxonomy.steps import Kind, Step


class Memory:
    def __init__(self, key: bytes, language: Language) -> None:
        self.vault = Vault(key)
        self.requests = Requests()
        self.workspace = Workspace()
        self.repeats = Repeats()
        self.activity = Activity()
        self.sources = Sources(language)

    def action(self, step: Step) -> Action:
        """What the step would do. Only calls do anything."""
        if step.kind is not Kind.CALL:
            return Action()
        effect = self.sources.language.effect(step.name, self.sources.descriptions.get(step.name, ""))
        return read_call(step, effect, self.workspace)

    def read(self, step: Step, action: Action) -> None:
        self.vault.read(step)
        self.requests.read(step)
        self.repeats.read(step)
        self.sources.read(step, action)
        if step.kind is Kind.CALL:
            self.workspace.apply(action.changes)
            self.activity.read(step, action)
