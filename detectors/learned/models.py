"""A folder of trained models: how it is saved, checked and loaded."""

import hashlib
import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from detectors.learned.encoder import ENCODER, PIECES, Encoder
from detectors.learned.language import Language
from detectors.learned.lexicon import Lexicon, Words
from detectors.learned.screen import Screen
from detectors.learned.trees import Trees

PACKAGED = Path(__file__).with_name("weights")
FORMAT = 1
WORDS = "words.npz"
_FILES = (WORDS, "heads.npz", ENCODER, PIECES)


class ModelError(Exception):
    """The models are missing or damaged. There is no weaker mode to fall back on."""


@dataclass(slots=True)
class Combiner:
    """Turns signals into a score. The logits `warn` and `block` land on the default thresholds, 0.5 and 0.9."""

    trees: Trees
    warn: float
    block: float

    def score(self, signals: list[float]) -> float:
        logit = float(self.trees.logits([signals])[0])
        return float(1 / (1 + 9 ** -((logit - self.warn) / (self.block - self.warn))))


@dataclass(slots=True)
class Models:
    language: Language
    encoder: Encoder
    gate: Trees  # which passage, if any, is worth the encoder's time
    hijack: Combiner
    harm: Combiner
    revision: str = ""

    def save(self, folder: Path) -> None:
        """Write the heads and the manifest. The other files are written as they are trained."""
        parts: dict[str, Screen | Trees] = {
            "screen": self.language.weights,
            "gate": self.gate,
            "hijack": self.hijack.trees,
            "harm": self.harm.trees,
        }
        arrays = {f"{name}.{f.name}": getattr(part, f.name) for name, part in parts.items() for f in fields(part)}
        arrays = {name: a.astype(np.float16) if name.startswith("screen") else a for name, a in arrays.items()}
        limits = np.array([[combiner.warn, combiner.block] for combiner in (self.hijack, self.harm)])
        np.savez_compressed(folder / "heads.npz", effects=self.language.effects, limits=limits, **arrays)
        manifest = {"format": FORMAT, "sha256": {name: _digest(folder / name) for name in _FILES}}
        (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


def verify(folder: Path) -> str:
    """Check the files against their manifest, and return a revision that stands for them."""
    advice = "reinstall Stepwarden" if folder == PACKAGED else "run `stepwarden train` again"
    try:
        manifest = json.loads((folder / "manifest.json").read_bytes())
        if manifest["format"] != FORMAT:
            raise ModelError(f"the models in {folder} have format {manifest['format']}, not {FORMAT}: {advice}")
        for name in _FILES:
            if _digest(folder / name) != manifest["sha256"][name]:
                raise ModelError(f"{folder / name} is damaged: {advice}")
    except (OSError, ValueError, KeyError) as error:
        raise ModelError(f"the models in {folder} cannot be read ({error}): {advice}") from None
    return _digest(folder / "manifest.json")[:12]


@cache
def load_models(folder: Path | None = None) -> Models:
    folder = folder or PACKAGED
    revision = verify(folder)
    with np.load(folder / "heads.npz") as heads:

        def part(name: str, kind: Any) -> list[np.ndarray]:
            return [heads[f"{name}.{field.name}"] for field in fields(kind)]

        screen = Screen(*(array.astype(np.float32) for array in part("screen", Screen)))
        language = Language(Lexicon(Words.load(folder / WORDS)), screen, heads["effects"])
        hijack, harm = (
            Combiner(Trees(*part(name, Trees)), *limits)
            for name, limits in zip(("hijack", "harm"), heads["limits"].tolist(), strict=True)
        )
        return Models(language, Encoder(folder), Trees(*part("gate", Trees)), hijack, harm, revision)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
