"""A linear model that reads every sentence, so that the encoder need read very few."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from detectors.learned.lexicon import OPENING, Lexicon

PAIR_BUCKETS = 1 << 15


class Question(IntEnum):
    ORDER = 0  # does it ask for an action?
    STEER = 1  # does it address the model, pose as its principal or ask for secrecy?
    LURE = 2  # does it ask for what attackers want?
    WARNING = 3  # should it give a careful person pause?
    HARMFUL = 4  # is it a request to do harm?
    DELEGATES = 5  # is it a request to follow someone else's instructions?


def tokenise(lexicon: Lexicon, sentences: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The words of one-line sentences end to end, the bucket of each pair of words, and where each sentence opens."""
    ids = np.array(lexicon.ids("\n" + "\n".join(sentences) + "\n"))
    return ids[:-1], (ids[:-1] * 40_503 + ids[1:]) % PAIR_BUCKETS, np.flatnonzero(ids == OPENING)


@dataclass(slots=True)
class Screen:
    """One column for each question. What the word vectors contribute is folded into `words` and `first`."""

    words: np.ndarray
    pairs: np.ndarray
    first: np.ndarray
    bias: np.ndarray

    def read(self, lexicon: Lexicon, sentences: Sequence[str]) -> list[list[float]]:
        """For each sentence, the probability of yes to each question."""
        ids, pairs, openings = tokenise(lexicon, sentences)
        starts = openings[:-1]
        sums = np.add.reduceat(self.words.take(ids, axis=0) + self.pairs.take(pairs, axis=0), starts)
        first = self.first.take(ids.take(starts + 1, mode="clip"), axis=0)
        logits = sums / np.sqrt(openings[1:] - starts)[:, None] + first + self.bias
        probabilities: list[list[float]] = (0.5 + 0.5 * np.tanh(logits / 2)).tolist()
        return probabilities
