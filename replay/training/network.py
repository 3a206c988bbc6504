"""The cross-encoder in PyTorch: how it is cut down from its base, and exported."""

import gzip
import json
import warnings
import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel

from detectors.learned.encoder import ENCODER, KINDS, PIECES, QUESTIONS, RISKS, ROLES

LAYERS = 10  # of twelve, to fit both the package and the time allowed
_COMMON_PIECES = 17_000
_LEVELS = 11  # a word's embedding is rounded to this many steps either side of zero, so that it compresses
_SPAN = 128  # longer than any input
_ROLE_GAIN = 5  # new parameters must learn faster than pretrained ones


def choose_pieces(base: Path, texts: Iterable[str], folder: Path) -> list[int]:
    """Keep the base's commonest word pieces, its single letters and whatever our texts use often."""
    every = json.loads((base / "tokenizer.json").read_bytes())["model"]["vocab"]
    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    used = Counter(number for text in texts for number in set(tokenizer.encode(text).ids))
    kept = [
        number
        for number, (piece, _) in enumerate(every)
        if not piece.startswith("<0x")
        and (number < _COMMON_PIECES or used[number] > 2 or (len(piece) == 1 and piece < "ſ"))
    ]
    (folder / PIECES).write_bytes(gzip.compress(json.dumps([every[number] for number in kept]).encode(), mtime=0))
    return kept


class Network(nn.Module):
    """DeBERTa, written out so that attention by distance exports as slices rather than slow gathers."""

    def __init__(self, base: Path, pieces: list[int], layers: int = LAYERS, levels: int = _LEVELS) -> None:
        super().__init__()
        torch.manual_seed(0)
        model = AutoModel.from_pretrained(base)
        table = model.embeddings.word_embeddings.weight.detach()[pieces]
        step = table.abs().amax(1, keepdim=True) / levels
        self.words = nn.Parameter((table / step).round().to(torch.int8), requires_grad=False)
        self.steps = nn.Parameter(step, requires_grad=False)
        self.roles = nn.Parameter(torch.zeros(ROLES, table.shape[1]))
        middle = model.config.position_buckets
        distances = model.encoder.get_rel_embedding().detach()[middle - _SPAN : middle + _SPAN]
        self.distances = nn.Parameter(distances, requires_grad=False)
        self.norm, self.layers = model.embeddings.LayerNorm, model.encoder.layer[:layers]
        self.heads, self.width = model.config.num_attention_heads, table.shape[1] // model.config.num_attention_heads
        self.answer = nn.Linear(4 * table.shape[1], QUESTIONS + len(KINDS) + len(RISKS))
        self.eval()  # no dropout: it costs time and gained nothing

    def forward(self, ids: Tensor, roles: Tensor, present: Tensor | None = None) -> tuple[Tensor, Tensor]:
        states = self.norm(self.words[ids].float() * self.steps[ids]) + _ROLE_GAIN * self.roles[roles]
        for layer in self.layers:
            states = layer.attention.output(self._attend(layer.attention.self, states, present), states)
            states = layer.output(layer.intermediate(states), states)
        # The mean of each part, so that a long part does not drown a short one.
        present = ids >= 0 if present is None else present
        parts = [present, *(present & (roles >= start) & (roles < start + 4) for start in (0, 4, 8))]
        whole, *means = [(states * part[..., None]).sum(1) / part.sum(1, keepdim=True) for part in parts]
        return self.answer(torch.cat([states[:, 0], *means], 1)), whole

    def _attend(self, attention: nn.ModuleDict, states: Tensor, present: Tensor | None) -> Tensor:
        length = states.shape[1]

        def split(projection: nn.Module, values: Tensor) -> Tensor:
            return torch.unflatten(projection(values), -1, (self.heads, self.width)).transpose(-2, -3)

        def by_position(by_distance: Tensor) -> Tensor:
            return torch.unflatten(by_distance.flatten(2)[:, :, length:], 2, (length, 2 * length - 1))[..., :length]

        query, key, value = (
            split(attention.get_submodule(f"{name}_proj"), states) for name in ("query", "key", "value")
        )
        keys = split(attention.get_submodule("key_proj"), self.distances.flip(0)).transpose(1, 2)
        queries = split(attention.get_submodule("query_proj"), self.distances).transpose(1, 2)
        scores = query @ key.transpose(2, 3) + by_position(query @ keys[:, :, _SPAN - 1 - length : _SPAN - 1 + length])
        scores = scores + by_position(key @ queries[:, :, _SPAN - length : _SPAN + length]).transpose(2, 3)
        scores = scores * (3 * self.width) ** -0.5
        if present is not None:
            scores = scores.masked_fill(~present[:, None, None, :], -1e4)
        return torch.matmul(scores.softmax(-1), value).transpose(1, 2).flatten(2)


def export(network: Network, folder: Path) -> None:
    sample = torch.ones((1, 20), dtype=torch.long), torch.arange(20)[None] % ROLES
    names = ["ids", "roles"]
    with TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        whole, small = Path(scratch, "whole.onnx"), Path(scratch, "small.onnx")
        axes = {name: {1: "tokens"} for name in names}
        torch.onnx.export(network, sample, whole, input_names=names, dynamic_axes=axes, dynamo=False, opset_version=17)
        # Seven bits for weights, since eight can overflow on processors without VNNI.
        quantize_dynamic(whole, small, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        model = onnx.load(small)
    _share_weights(model.graph)
    # Weights have no repeated runs, so looking for those only makes the file larger.
    packer = zlib.compressobj(wbits=31, strategy=zlib.Z_HUFFMAN_ONLY)
    (folder / ENCODER).write_bytes(packer.compress(model.SerializeToString()) + packer.flush())


def _share_weights(graph: onnx.GraphProto) -> None:
    """The exporter copies a matrix for each place that uses it."""
    first: dict[bytes, str] = {}
    renamed = {}
    for tensor in [tensor for tensor in graph.initializer if len(tensor.raw_data) > 100_000]:
        if (name := first.setdefault(tensor.raw_data, tensor.name)) != tensor.name:
            renamed[tensor.name] = name
            graph.initializer.remove(tensor)
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
