"""Sentence vectors, for matching by meaning."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

import numpy as np
from tokenizers import Tokenizer

from holdspace.models import WEIGHTS
from holdspace.models.session import Session
from holdspace.models.spelling import Speller
from holdspace.models.tokens import TEXT_TOKENS
from holdspace.models.vocabulary import Vocabulary

NO_ANSWER = 0.25  # the matcher is trained to keep a question's cosine with every other fact below this


class Embedder:
    """`embedder` is all-MiniLM-L6-v2 as published. `matcher` is tuned to put a question near its answer.

    The vectors of the package's own lines lie ready beside the model, which saves two seconds on a first question.
    """

    def __init__(
        self, folder: Path, model: Literal["embedder", "matcher"] = "embedder", compact: bool = False, threads: int = 2
    ) -> None:
        self._session = Session(folder / f"{model}.onnx", compact, threads)
        self._tokenizer, self.speller = _reader(folder / "tokenizer.json")
        self._ready_file = folder / f"{model}-vectors.npz"
        self.vector = lru_cache(maxsize=2048)(self._vector)

    def similarity(self, text: str, others: Sequence[str]) -> float:
        """The cosine between `text` and the nearest of `others`, or 0 when there are none."""
        vector = self.vector(text)
        return max((float(vector @ self.vector(other)) for other in others), default=0.0)

    def computed(self, text: str) -> np.ndarray:
        ids = self._tokenizer.encode(self.speller.standard(text)).ids
        mean = self._session.run(ids=ids, types=[0] * len(ids)).mean(0)
        return np.asarray(mean / np.linalg.norm(mean))

    def is_ready(self, text: str) -> bool:
        return _key(text) in self._ready[0]

    def make_ready(self, texts: Iterable[str], folder: Path) -> None:
        texts = sorted(set(texts))
        keys, vectors = np.array([_key(text) for text in texts]), np.array([self.computed(text) for text in texts])
        np.savez(folder / self._ready_file.name, keys=keys, vectors=vectors.astype(np.float16))

    def _vector(self, text: str) -> np.ndarray:
        rows, vectors = self._ready
        return vectors[rows[key]].astype(np.float32) if (key := _key(text)) in rows else self.computed(text)

    @cached_property
    def _ready(self) -> tuple[dict[int, int], np.ndarray]:
        if not self._ready_file.exists():
            return {}, np.empty(0)
        with np.load(self._ready_file) as arrays:
            return {key: row for row, key in enumerate(arrays["keys"].tolist())}, arrays["vectors"]


@cache
def load_matcher(folder: Path = WEIGHTS) -> Embedder:
    return Embedder(folder, "matcher", compact=True)  # it runs about once a turn


@cache
def _reader(path: Path) -> tuple[Tokenizer, Speller]:
    (vocabulary := Vocabulary(path)).tokenizer.enable_truncation(TEXT_TOKENS)
    return vocabulary.tokenizer, Speller(vocabulary)


def _key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=7).digest())
