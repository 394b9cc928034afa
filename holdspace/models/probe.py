"""A second opinion for some of the encoder's heads: a linear model on a text's words and its sentence vector."""

import re
import zlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from holdspace.errors import HoldspaceError
from holdspace.models.embedder import Embedder
from holdspace.models.spelling import frequency
from holdspace.text import words

BUCKETS = 2**16
_EVERYDAY = 400_000  # a word at least this frequent says nothing of the topic
_TERM = re.compile(r"[\w']+|[?!]")


def buckets_of(text: str) -> list[int]:
    """Words and neighbouring pairs, hashed so that the file holds no text."""
    terms = ["^", *_TERM.findall(text), "$"]
    grams = [*terms, *map(" ".join, pairwise(terms))]
    return sorted({zlib.crc32(gram.encode(errors="replace")) % BUCKETS for gram in grams})


def features(text: str, embedder: Embedder, rarity: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The numbers of the features that `text` has, and their values."""
    buckets, vector = buckets_of(embedder.speller.standard(text)), embedder.vector(text)
    values = rarity[buckets] / np.linalg.norm(rarity[buckets])
    return np.concatenate([buckets, BUCKETS + np.arange(len(vector))]), np.concatenate([values, vector])


def straying(reply: str, heard: Sequence[str], expected: float, suspicion: float, embedder: Embedder) -> list[float]:
    """Signs that a reply answers someone else, chiefly that it is less like the seeker's words than `expected`.

    "What happened?" is never expected to be much like them, and so is never off topic.
    """
    relevance = embedder.similarity(reply, heard)
    own, theirs = (_topics(embedder.speller.standard(text)) for text in (reply, " ".join(heard)))
    counts = np.log1p([len(own & theirs), len(own - theirs)])
    odds = np.log((suspicion + 1e-3) / (1.001 - suspicion))
    return [1.0, expected, relevance, expected * relevance, *counts, odds]


def _topics(text: str) -> set[str]:
    return {word[:5] for word in words(text) if len(word) >= 3 and frequency(word) < _EVERYDAY}


class Probe:
    """Mends the encoder's logits: it keeps a share of each, and adds its own."""

    def __init__(self, folder: Path, embedder: Embedder) -> None:
        path = folder / "probe.npz"
        try:
            with np.load(path) as arrays:
                self._arrays = dict(arrays)
        except (OSError, ValueError) as error:
            raise HoldspaceError(f"The model {path} is missing or damaged. Install or train it again.") from error
        self._embedder = embedder
        self.fingerprint = self._arrays["bias"].tobytes() + self._arrays["straying"].tobytes()

    def blend(self, logits: np.ndarray, text: str) -> np.ndarray:
        arrays = self._arrays
        numbers, values = features(text, self._embedder, arrays["rarity"])
        blended = logits * arrays["kept"] + arrays["bias"]
        blended[arrays["columns"]] += values @ arrays["weights"][numbers].astype(np.float32)
        return np.asarray(blended)

    def off_topic(self, reply: str, heard: Sequence[str], suspicion: float) -> float:
        """The chance that a reply answers some other problem. `suspicion` is the encoder's own."""
        numbers, values = features(reply, self._embedder, self._arrays["rarity"])
        expected = float(values @ self._arrays["expected"][numbers].astype(np.float32))
        signs = straying(reply, heard, expected, suspicion, self._embedder)
        return float(1 + np.tanh(signs @ self._arrays["straying"] / 2)) / 2
