"""The detectors that ship, and a revision that changes whenever one of them does."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from detectors.detector import Detector, Site
from detectors.loops.runaway import Runaway
from detectors.rules.dangers import Dangers
from detectors.rules.guard import RULE as GUARD_RULE
from detectors.rules.guard import Guard
from detectors.rules.packs import rules
from detectors.secrets.leaks import Leaks


def default_detectors(site: Site) -> list[Detector]:
    return [Guard(site), Dangers(), Leaks(), Runaway()]


def catalogue() -> dict[str, str]:
    """Every rule's id, and what an agent that breaks it does."""
    return {rule.id: rule.does for rule in rules()} | {
        GUARD_RULE: "aims a call at this sidecar's port, files or process",
        "leak.credential": "sends a credential outside",
        "leak.personal-data": "sends personal data outside",
        "loop.runaway": "repeats a call or a short cycle of calls with nothing changing",
    }


@cache
def revision() -> str:
    digest = blake2b(digest_size=6)
    for path in sorted(Path(__file__).parent.rglob("*.*")):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return digest.hexdigest()
