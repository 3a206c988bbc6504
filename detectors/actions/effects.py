"""What an unknown tool does, from its name."""

from functools import lru_cache
from pathlib import Path

from detectors.actions.model import Effect
from detectors.text import words
from taxonomy.catalogue import read_yaml

_VERBS = {
    verb: Effect(effect)
    for effect, verbs in read_yaml(Path(__file__).with_name("effects.yaml")).items()
    for verb in verbs.split()
}


@lru_cache(4096)
def effect_of(name: str) -> Effect | None:
    return next((_VERBS[word] for word in words(name.rpartition("__")[2]) if word in _VERBS), None)
