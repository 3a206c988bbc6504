"""Masks secrets on arrival and knows them again later.

Detectors and the store see only masked steps, so a conversation that is read back from the store is judged exactly as
it was live.
"""

import re
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import orjson

from detectors.bounded import Recent
from detectors.encodings import encoded_runs
from detectors.secrets.recognisers import MASK_PREFIX, PERSONAL, looks_random, recognise
from taxonomy.findings import Evidence
from taxonomy.steps import Kind, Secret, Step

MASK = re.compile(MASK_PREFIX + r"([A-Z_]{1,20})_[0-9]{6}")
_RUN = re.compile(r"\\[nrt]|[A-Za-z0-9]+")
_SECRET_KEY = re.compile(r"(?i)(?:pass(?:word|wd|phrase|code)|pwd|secret|token|key|authorization)$")
_ENCODING_DEPTH = 2


@dataclass(slots=True)
class Sighting:
    """A secret, and the step where it first appeared."""

    secret: Secret
    step: int
    source: Kind
    start: int = -1

    @property
    def evidence(self) -> Evidence:
        mask = self.secret.mask if self.start >= 0 else ""  # it may have stood there encoded
        return Evidence(self.step, max(self.start, 0), max(self.start, 0) + len(mask), mask)


class Vault:
    def __init__(self, key: bytes) -> None:
        self._hasher = blake2b(key=key, digest_size=6)
        self.sightings: Recent[str, Sighting] = Recent(2048)  # by mask
        self._secrets: Recent[str, Secret] = Recent(2048)  # by fingerprint
        self._count = 0
        self._shapes: dict[int, Recent[tuple[int, int], None]] = {}  # anchor length: anchor start and whole length
        self.revealed: dict[str, str] = {}  # mask: value, for the latest step only

    def mask(self, step: Step) -> None:
        """Replace the secrets in a new step, and list them on it."""
        self.revealed = {}
        if step.kind is Kind.CALL:
            step.arguments = self._mask_json(step.arguments, "", step)
            step.text = orjson.dumps(step.arguments).decode()
        else:
            step.text = self._mask_text(step.text, step)
        if len(step.name) > 15:
            step.name = self._mask_text(step.name, step)

    def read(self, step: Step) -> None:
        """Learn the secrets that are listed on a masked step."""
        for secret in step.secrets:
            self._learn(secret, step)
        for match in MASK.finditer(step.text) if step.secrets else ():
            if (seen := self.sightings.get(match[0])) and seen.step == step.index and seen.start < 0:
                seen.start = match.start()

    def _learn(self, secret: Secret, step: Step) -> None:
        if secret.fingerprint not in self._secrets:
            self._secrets[secret.fingerprint] = secret
            self._count = max(self._count, int(secret.mask[-6:]))
            self.sightings[secret.mask] = Sighting(secret, step.index, step.kind)
            if secret.anchor_length:
                self._shapes.setdefault(secret.anchor_length, Recent(32))[secret.anchor_start, secret.length] = None

    def _mask_json(self, value: Any, key: str, step: Step) -> Any:
        if isinstance(value, dict):
            return {self._mask_text(name, step): self._mask_json(item, name, step) for name, item in value.items()}
        if isinstance(value, list):
            return [self._mask_json(item, key, step) for item in value]
        if not isinstance(value, str | int):
            return value
        # An argument's name is context that its value alone lacks.
        context = f'{key[-40:]}: "' if _SECRET_KEY.search(key[-40:]) else ""
        text = context + str(value)
        masked = self._mask_text(text, step, len(context))
        return value if masked == text else masked[len(context) :]

    def _mask_text(self, text: str, step: Step, keep: int = 0, depth: int = 0) -> str:
        if len(text) < 6:
            return text
        edits = [
            (start, end, self._conceal(text[start:end], kind, step))
            for start, end, kind in _apart([span for span in recognise(text) if span[0] >= keep])
        ]
        if self._shapes:
            edits += self._known(text, step)
        if depth < _ENCODING_DEPTH:
            for run in encoded_runs(text):
                # Encoding it again keeps the rest of a payload readable to the detectors.
                if (masked := self._mask_text(run.plain, step, depth=depth + 1)) != run.plain:
                    edits.append((run.start, run.end, run.encode(masked)))
        if not edits:
            return text
        pieces: list[str] = []
        position = 0
        for start, end, replacement in _apart([edit for edit in edits if edit[0] >= keep]):
            pieces += text[position:start], replacement
            position = end
        return "".join(pieces) + text[position:]

    def _known(self, text: str, step: Step) -> list[tuple[int, int, str]]:
        """Secrets seen before, now with no telling words around them."""
        edits = []
        for run in _RUN.finditer(text):
            for offset, length in self._shapes.get(run.end() - run.start(), ()):
                start = run.start() - offset
                value = text[start : start + length]
                if start >= 0 and (seen := self._secrets.get(self._fingerprint(value))):
                    edits.append((start, start + length, self._conceal(value, seen.kind, step)))
        return edits

    def _conceal(self, value: str, kind: str, step: Step) -> str:
        fingerprint = self._fingerprint(re.sub(r"\D", "", value) if kind in PERSONAL else value)
        if (secret := self._secrets.get(fingerprint)) is None:
            start, end = max((run.span() for run in _RUN.finditer(value)), key=lambda s: s[1] - s[0], default=(0, 0))
            distinctive = kind not in PERSONAL and len(value) >= 6 and (looks_random(value) or len(value) >= 12)
            mask = f"{MASK_PREFIX}{kind.upper()}_{(self._count + 1) % 10**6:06}"
            secret = Secret(kind, fingerprint, mask, len(value), start, end - start if distinctive else 0)
            self._learn(secret, step)
        if secret.mask not in self.revealed:
            self.revealed[secret.mask] = value
            step.secrets.append(secret)
        return secret.mask

    def _fingerprint(self, value: str) -> str:
        hasher = self._hasher.copy()
        hasher.update(value.encode())
        return hasher.hexdigest()


def _apart(spans: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """The spans in order, keeping the longest of any that overlap from one place."""
    kept: list[tuple[int, int, str]] = []
    for span in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not kept or span[0] >= kept[-1][1]:
            kept.append(span)
    return kept
