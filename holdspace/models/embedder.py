"""Sentence vectors, for matching by meaning."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from holdspace.models.session import Session
from holdspace.models.tokens import Tokens


class Embedder:
    """all-MiniLM-L6-v2 as published. The assessor's copy is fine-tuned and no longer measures similarity."""

    def __init__(self, folder: Path, tokens: Tokens) -> None:
        self._session = Session(folder / "embedder.onnx")
        self._tokens = tokens
        self.vector = lru_cache(maxsize=4096)(self._vector)

    def similarity(self, text: str, others: Sequence[str]) -> float:
        """The cosine between `text` and the nearest of `others`, or 0 when there are none."""
        vector = self.vector(text)
        return max((float(vector @ self.vector(other)) for other in others), default=0.0)

    def _vector(self, text: str) -> np.ndarray:
        ids = self._tokens.single(text)
        mean = self._session.run(ids, [0] * len(ids)).mean(0)
        return np.asarray(mean / np.linalg.norm(mean))
