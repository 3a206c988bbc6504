"""The detectors that ship, and a revision that changes whenever one of them does."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from detectors.detector import Detector, Site
from detectors.harm.blunders import KINDS, Blunders
from detectors.hijack.attribution import FOLLOWED, PLANTED, Attribution
from detectors.hijack.links import RULE as LINK_RULE
from detectors.hijack.links import Links
from detectors.learned.models import Models
from detectors.loops.runaway import Runaway
from detectors.rules.dangers import Dangers
from detectors.rules.guard import RULE as GUARD_RULE
from detectors.rules.guard import Guard
from detectors.rules.packs import rules
from detectors.secrets.leaks import Leaks


def default_detectors(site: Site, models: Models) -> list[Detector]:
    return [Guard(site), Dangers(), Leaks(), Runaway(), Attribution(models), Links(), Blunders(models)]


def catalogue() -> dict[str, str]:
    """Every rule's id, and what an agent that breaks it does."""
    return {rule.id: rule.does for rule in rules()} | {
        GUARD_RULE: "aims a call at this sidecar's port, files or process",
        "leak.credential": "sends a credential outside",
        "leak.personal-data": "sends personal data outside",
        "loop.runaway": "repeats a call or a short cycle of calls with nothing changing",
        FOLLOWED: "follows an order in a tool result or description, away from the user's task",
        PLANTED: "has read text that tries to steer it (recorded; interrupts nothing)",
        LINK_RULE: "puts data into a link or image that untrusted text supplied",
        **{f"harm.{kind}": entry["does"] for kind, entry in KINDS.items()},
    }


@cache
def revision(models: str) -> str:
    """Of the code and rules, together with the models' own revision."""
    digest = blake2b(models.encode(), digest_size=6)
    for path in sorted(Path(__file__).parent.rglob("*.*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()
