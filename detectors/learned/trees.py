"""Boosted trees from scikit-learn, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(slots=True)
class Trees:
    """Nodes of all the trees end to end. A leaf's children are itself, so every walk takes the same steps."""

    roots: np.ndarray
    feature: np.ndarray
    threshold: np.ndarray
    children: np.ndarray  # left at 2n, right at 2n + 1
    value: np.ndarray
    depth: np.ndarray

    def logits(self, rows: Sequence[Sequence[float]] | np.ndarray) -> np.ndarray:
        table = np.asarray(rows, dtype=np.float64)
        offsets = np.arange(0, table.size, table.shape[1])[:, None]
        nodes = self.roots[None, :]
        for _ in range(int(self.depth)):
            right = table.take(offsets + self.feature.take(nodes)) > self.threshold.take(nodes)
            nodes = self.children.take(2 * nodes + right)
        return np.asarray(self.value.take(nodes).sum(axis=1))
