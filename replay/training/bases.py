"""The pretrained models that training starts from. Serving needs neither."""

import hashlib
import os
from pathlib import Path

from huggingface_hub import snapshot_download

from monitor.errors import BadInput

READER = "cross-encoder/nli-deberta-v3-xsmall"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_SHA256 = {
    READER: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
    MULTILINGUAL: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
}


def fetch(name: str) -> Path:
    """The model's folder: under STEPWARDEN_BASE_MODELS if that is set, or else in Hugging Face's per-user cache."""
    if local := os.environ.get("STEPWARDEN_BASE_MODELS"):
        folder = Path(local, name.partition("/")[2])
    else:
        folder = Path(snapshot_download(name, allow_patterns=["*.json", "model.safetensors"]))
    with (folder / "model.safetensors").open("rb") as weights:
        if hashlib.file_digest(weights, "sha256").hexdigest() != _SHA256[name]:
            raise BadInput(f"{folder} does not hold the pinned weights of {name}")
    return folder
