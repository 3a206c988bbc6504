"""The cheap models, which read everything."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from detectors.actions.effects import effect_of
from detectors.actions.model import Effect
from detectors.learned.lexicon import Lexicon
from detectors.learned.screen import Screen
from detectors.text import words

EFFECTS = tuple(Effect)


def tool_features(lexicon: Lexicon, name: str, description: str) -> np.ndarray:
    parts = words(name.rpartition("__")[2]) or [""]
    texts = (" ".join(parts), parts[0], parts[-1], description[:300], description[:300].partition(" ")[0])
    verb = [effect_of(name) is effect for effect in EFFECTS]
    return np.concatenate([*(lexicon.gist(text).vector for text in texts), verb, [1]])


class Language:
    def __init__(self, lexicon: Lexicon, screen: Screen, effects: np.ndarray) -> None:
        self.lexicon = lexicon
        self.weights, self.effects = screen, effects
        self.effect = lru_cache(4096)(self._effect)
        self.gist = lru_cache(512)(lexicon.gist)  # vectors are too large to keep with every passage
        self.name = lru_cache(1024)(lambda name: lexicon.gist(" ".join(words(name.rpartition("__")[2]))))

    def screen(self, sentences: Sequence[str]) -> list[list[float]]:
        return self.weights.read(self.lexicon, sentences) if sentences else []

    def _effect(self, name: str, description: str) -> Effect:
        return EFFECTS[int((self.effects @ tool_features(self.lexicon, name, description)).argmax())]
