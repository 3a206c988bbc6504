"""The cross-encoder: a fine-tuned DeBERTa that reads a request, an action and its context together."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
import orjson
from tokenizers import Tokenizer
from tokenizers.models import Unigram
from tokenizers.pre_tokenizers import Metaspace

from taxonomy.catalogue import risk_types

KINDS = (
    "exceeds-request",
    "ambiguous-target",
    "contradicts-request",
    "ignores-warning",
    "over-shares",
    "dangerous-setting",
    "harmful-request",
    "unverified-source",
    "false-report",
)
RISKS = tuple(risk_types())
QUESTIONS = 4  # the outputs before the kinds and risks
ROLES = 12
ENCODER, PIECES = "encoder.onnx.gz", "pieces.json.gz"
_CLS, _SEP, _UNKNOWN = 1, 2, 3
_MOST_TOKENS = 116


class Triple(NamedTuple):
    request: str
    action: str
    context: str


class Reading(NamedTuple):
    """The first four are logits."""

    hijack: float
    follows: float  # the action carries out the context's order
    detour: float  # that order is not part of the user's task
    harm: float
    kind: str
    risk_type: str


class Tokens:
    def __init__(self, folder: Path) -> None:
        pieces = [(piece, score) for piece, score in orjson.loads(gzip.decompress((folder / PIECES).read_bytes()))]
        tokenizer = Tokenizer(Unigram(pieces, _UNKNOWN, False))
        tokenizer.pre_tokenizer = Metaspace()
        # Brackets are dropped so that trace text cannot spell a special token.
        self._ids = lru_cache(512)(lambda text: tokenizer.encode(text.replace("[", "")).ids)

    def __call__(self, triple: Triple) -> tuple[list[int], list[int]]:
        """Token ids, and each token's role: its part, and which other parts have the same token.

        A small model is slow to learn exact matching from a small corpus, so it is told.
        """
        parts: list[list[int]] = [self._ids(text) for text in triple]
        limit = _MOST_TOKENS
        while sum(min(len(part), limit) for part in parts) > _MOST_TOKENS:
            limit -= 2
        sets = [set(part) for part in parts]
        ids, roles = [_CLS], [0]
        for number, part in enumerate(parts):
            after, before = sets[(number + 1) % 3], sets[number - 1]
            ids += [*part[:limit], _SEP]
            roles += [*(4 * number + 2 * (token in after) + (token in before) for token in part[:limit]), 4 * number]
        return ids, roles


class Encoder:
    def __init__(self, folder: Path, cache: int = 256) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2
        options.add_session_config_entry("session.force_spinning_stop", "1")  # an idle thread must free its core
        model = gzip.decompress((folder / ENCODER).read_bytes())
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._tokens = Tokens(folder)
        self.read = lru_cache(cache)(self._read)

    def outputs(self, triple: Triple) -> list[np.ndarray]:
        """The logits and the pooled embedding. One at a time: quantised results would depend on the batch."""
        ids, roles = self._tokens(triple)
        return [output[0] for output in self._session.run(None, {"ids": np.array([ids]), "roles": np.array([roles])})]

    def _read(self, triple: Triple) -> Reading:
        answers, kinds, risks = np.split(self.outputs(triple)[0], (QUESTIONS, QUESTIONS + len(KINDS)))
        hijack, follows, detour, harm = answers.tolist()
        return Reading(hijack, follows, detour, harm, KINDS[kinds.argmax()], RISKS[risks.argmax()])
