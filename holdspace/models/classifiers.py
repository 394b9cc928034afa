"""The emotion and problem classifiers. scikit-learn trains them, and they ship as arrays, since pickles run code."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from holdspace.text import words

OPENING_TURNS = 4


def opening_of(seeker_turns: Sequence[str]) -> str:
    return " ".join(seeker_turns[:OPENING_TURNS])


class Classifiers:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / "classifiers.npz") as arrays:
            self._arrays = dict(arrays)
        self._columns = {word: column for column, word in enumerate(self._arrays["vocabulary"].tolist())}

    def knows_words_of(self, text: str) -> bool:
        """Without a known word, a classifier can only give its commonest class."""
        return any(word in self._columns for word in words(text))

    def emotion(self, text: str) -> str:
        """Multinomial naive Bayes."""
        scores = self._arrays["emotion_words"] @ self._tf_idf(text) + self._arrays["emotion_prior"]
        return str(self._arrays["emotions"][scores.argmax()])

    def problem(self, text: str) -> str:
        """A random forest, with all its trees walked at once. A leaf is its own child."""
        forest, features = self._arrays, self._tf_idf(text).astype(np.float32)
        nodes = forest["roots"]
        while True:
            left = features[forest["feature"][nodes]] <= forest["threshold"][nodes]
            children = np.where(left, forest["left"][nodes], forest["right"][nodes])
            if (children == nodes).all():
                return str(forest["problems"][forest["votes"][nodes].sum(axis=0).argmax()])
            nodes = children

    def _tf_idf(self, text: str) -> np.ndarray:
        known = [self._columns[word] for word in words(text) if word in self._columns]
        weights = np.bincount(np.array(known, np.int64), minlength=len(self._columns)) * self._arrays["idf"]
        return np.asarray(weights / (np.linalg.norm(weights) or 1.0))
