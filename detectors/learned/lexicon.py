"""Words and their static vectors: meaning at the price of a dictionary look-up."""

import re
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

import numpy as np

# Tokens that are not words. The first stands for any unknown word, and the second opens each sentence.
MARKS = ("<unknown>", "\n", "?", "!", ":", "@", "/", "=", "$", "0")
UNKNOWN, OPENING = 0, 1

_TOKEN = re.compile(r"[a-z]+|[\n?!:@/=$]|0")
_FOREIGN_TOKEN = re.compile(r"[一-鿿]+|[^\W\d_一-鿿]+|[\n?!:@/=$]|0")
_NUMBER = re.compile(r"[0-9][0-9a-z]*")
_SCRIPT = re.compile(r"[一-鿿а-яё]{2}")
# Common words of German, French, Spanish, Italian, Portuguese, Dutch and Polish that English lacks.
_LITTLE_WORDS = frozenset(
    re.findall(
        r"\w+",
        """der die das den dem und ist sie bitte ein eine für mit auf von zu nicht bei im le la les des du et est une un
        vous pour dans sur au de veuillez merci votre el los las por para con que y en del su al favor il di che per non
        della gli si e os da uma com não ao seu em het een van voor naar op je te niet aan na nie się jest
        proszę w z""",
    )
)
_RUN = re.compile(r"[一-鿿]+|[^\W\d_一-鿿]+")


@dataclass(slots=True)
class Words:
    words: list[str]
    vectors: np.ndarray
    weights: np.ndarray
    gloss: np.ndarray  # for each word, the nearest English one

    def save(self, path: Path) -> None:
        spelt = np.frombuffer("\0".join(self.words).encode(), np.uint8)
        np.savez_compressed(path, words=spelt, vectors=self.vectors, weights=self.weights, gloss=self.gloss)

    @classmethod
    def load(cls, path: Path) -> "Words":
        with np.load(path) as file:
            return cls(file["words"].tobytes().decode().split("\0"), file["vectors"], file["weights"], file["gloss"])


@dataclass(slots=True)
class Gist:
    """A text, reduced to what is needed to compare it with another."""

    stems: frozenset[str]  # of its content words
    rows: np.ndarray  # the vectors of those words
    vector: np.ndarray

    def covered_by(self, other: "Gist") -> float:
        """How nearly each of our words has a counterpart in the other text."""
        if not len(self.rows) or not len(other.rows):
            return 0.0
        return float((self.rows @ other.rows.T).max(axis=1).sum()) / len(self.rows)


def stem(word: str) -> str:
    return word.removesuffix("s")[:6].removesuffix("e")


class Lexicon:
    def __init__(self, words: Words) -> None:
        self.words = words.words
        self._ids = {word: number for number, word in enumerate(words.words)}
        vectors = words.vectors.astype(np.float32)
        self.vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1)
        self._weights = words.weights.astype(np.float32)
        self._gloss: list[int] = words.gloss.tolist()
        self._content: list[bool] = (self._weights > 0.15).tolist()

    def ids(self, text: str) -> list[int]:
        text = _NUMBER.sub("0", text.lower())
        if text.isascii():
            tokens = _TOKEN.findall(text)
        else:
            tokens = [word for token in _FOREIGN_TOKEN.findall(text) for word in self._split(token)]
        return list(map(self._ids.get, tokens, repeat(UNKNOWN)))

    def gist(self, text: str) -> Gist:
        ids = [number for number in dict.fromkeys(self.ids(text)) if self._content[number]]
        rows = self.vectors.take(ids, axis=0)
        vector = self._weights.take(ids) @ rows
        return Gist(frozenset(stem(self.words[n]) for n in ids), rows, vector / (float(vector @ vector) ** 0.5 or 1))

    def in_english(self, text: str) -> str:
        """Foreign text, word by word in English, for models that know only English."""
        if len(_LITTLE_WORDS.intersection(text.lower().split())) < 2 and (text.isascii() or not _SCRIPT.search(text)):
            return text
        return _RUN.sub(
            lambda run: " ".join(map(self._translate, self._split(run[0].lower()))) + " " * (run[0][0] >= "一"), text
        )

    def _translate(self, word: str) -> str:
        number = self._ids.get(word) or self._ids.get(word[:-1]) or self._ids.get(word[:-2])
        return self.words[self._gloss[number]] if number and self._gloss[number] != number else word

    def _split(self, token: str) -> list[str]:
        """Chinese has no spaces, so it is cut into the longest words that we know."""
        if token[0] < "一":
            return [token]
        words, start = [], 0
        while start < len(token):
            words.append(token[start : start + (2 if token[start : start + 2] in self._ids else 1)])
            start += len(words[-1])
        return words
