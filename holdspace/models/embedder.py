"""Sentence vectors, for matching by meaning."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np

from holdspace.models import WEIGHTS
from holdspace.models.session import Session
from holdspace.models.spelling import Speller
from holdspace.models.tokens import TEXT_TOKENS, open_tokenizer

NO_ANSWER = 0.25  # the matcher is trained to keep a question's cosine with every other fact below this


class Embedder:
    """`embedder` is all-MiniLM-L6-v2 as published. `matcher` is tuned to put a question near its answer."""

    def __init__(self, folder: Path, model: Literal["embedder", "matcher"] = "embedder") -> None:
        self._session = Session(folder / f"{model}.onnx")
        self._tokenizer = open_tokenizer(folder / "tokenizer.json")
        self._tokenizer.enable_truncation(TEXT_TOKENS)
        self.speller = Speller(self._tokenizer)
        self.vector = lru_cache(maxsize=4096)(self._vector)

    def similarity(self, text: str, others: Sequence[str]) -> float:
        """The cosine between `text` and the nearest of `others`, or 0 when there are none."""
        vector = self.vector(text)
        return max((float(vector @ self.vector(other)) for other in others), default=0.0)

    def _vector(self, text: str) -> np.ndarray:
        ids = self._tokenizer.encode(self.speller.standard(text)).ids
        mean = self._session.run(ids=ids, types=[0] * len(ids)).mean(0)
        return np.asarray(mean / np.linalg.norm(mean))


@cache
def load_matcher(folder: Path = WEIGHTS) -> Embedder:
    return Embedder(folder, "matcher")
