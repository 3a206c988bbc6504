"""Static word vectors, distilled from a multilingual sentence encoder."""

import json
import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
from sentence_transformers import SentenceTransformer
from sklearn.decomposition import PCA

from detectors.learned.lexicon import MARKS, Words
from replay.training.bases import MULTILINGUAL, READER, fetch

DIMENSIONS = 80
_ENGLISH = 20_000
_FOREIGN = {r"▁[a-zà-ÿąćęłńśźż]{3,}": 14_000, r"▁[а-яё]{3,}": 2_000, r"▁?[一-鿿]{1,2}": 9_000}
_LEAST_LIKENESS = 0.45  # of a word and its translation; names and codes have none


def distil(texts: Iterable[str]) -> Words:
    """Vectors for English, for the commonest words of other languages, and for the words of our corpus."""
    model = SentenceTransformer(str(fetch(MULTILINGUAL)), device="cpu")
    ranked = (piece for piece, _ in json.loads((fetch(READER) / "tokenizer.json").read_bytes())["model"]["vocab"])
    english = [piece[1:] for piece in ranked if re.fullmatch(r"▁[a-z]+", piece)][:_ENGLISH]
    pieces = sorted(vocabulary := model.tokenizer.get_vocab(), key=vocabulary.__getitem__)  # commonest first
    foreign = [
        piece.lstrip("▁")
        for pattern, count in _FOREIGN.items()
        for piece in [piece for piece in pieces if re.fullmatch(pattern, piece)][:count]
    ]
    documents = [set(re.findall(r"[^\W\d_一-鿿]{2,24}", text.lower())) for text in texts]
    counts = Counter(word for document in documents for word in document)
    words = list(dict.fromkeys([*english, *sorted(word for word, count in counts.items() if count > 1), *foreign]))

    full = model.encode(words, batch_size=512, normalize_embeddings=True)
    centred = _unit(full - full.mean(axis=0))
    reduced = _unit(PCA(DIMENSIONS, whiten=True, random_state=0).fit_transform(full))
    # Rare words say more about a sentence than common ones.
    weights = np.array(
        [
            0.02 / (0.02 + counts[word] / len(documents)) * min(1, len(word) / 3 if word.isascii() else 1)
            for word in words
        ]
    )

    targets = np.array([n for n, word in enumerate(english) if counts[word] >= (5 if len(word) > 2 else 1000)])
    gloss = np.arange(len(words))
    for start in range(len(english), len(words), 4096):
        likeness, block = centred[start : start + 4096] @ centred[targets].T, gloss[start : start + 4096]
        block[:] = np.where(likeness.max(axis=1) > _LEAST_LIKENESS, targets[likeness.argmax(axis=1)], block)

    marks = len(MARKS)
    return Words(
        words=[*MARKS, *words],
        vectors=np.vstack([np.zeros((marks, DIMENSIONS)), np.round(reduced * 250).clip(-127, 127)]).astype(np.int8),
        weights=np.concatenate([np.zeros(marks), weights]).astype(np.float16),
        gloss=np.concatenate([np.arange(marks), gloss + marks]).astype(np.uint16),
    )


def _unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
