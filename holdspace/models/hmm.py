"""A hidden Markov model of a seeker's emotions. A turn emits its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from holdspace.text import words

DISTRESSED = ("anxiety", "depression", "sadness", "anger", "fear", "shame")
CALMER = ("calm", "hope", "relief")
STATES = (*DISTRESSED, *CALMER)


@dataclass(frozen=True)
class EmotionHMM:
    start: np.ndarray
    transitions: np.ndarray  # from the row's state to the column's
    emissions: np.ndarray  # log chance of each word (column) in each state (row)
    vocabulary: np.ndarray

    @classmethod
    def load(cls, folder: Path) -> "EmotionHMM":
        with np.load(folder / "hmm.npz") as arrays:
            return cls(**arrays)

    def save(self, folder: Path) -> None:
        np.savez_compressed(
            folder / "hmm.npz",
            start=self.start,
            transitions=self.transitions,
            emissions=self.emissions.astype(np.float32),
            vocabulary=self.vocabulary,
        )

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(self.vocabulary.tolist())}

    def columns(self, text: str) -> list[int]:
        return [self._columns[word] for word in words(text) if word in self._columns]

    def evidence(self, turns: Sequence[str]) -> np.ndarray:
        """The log chance of each turn (row) in each state (column)."""
        return np.array([self.emissions[:, self.columns(turn)].sum(axis=1) for turn in turns], np.float64)

    def forward(self, evidence: np.ndarray) -> tuple[np.ndarray, float]:
        """The belief about the state after each turn, and the log chance of all the turns."""
        beliefs, expected, total = [], self.start, 0.0
        for row in evidence:
            joint = expected * np.exp(row - row.max())
            total += np.log(joint.sum()) + row.max()
            beliefs.append(joint / joint.sum())
            expected = beliefs[-1] @ self.transitions
        return np.array(beliefs), float(total)

    def decode(self, turns: Sequence[str]) -> list[str]:
        """The likeliest emotion behind each turn (Viterbi)."""
        if not turns:
            return []
        evidence, moves = self.evidence(turns), np.log(self.transitions)
        best, origins = np.log(self.start) + evidence[0], []
        for row in evidence[1:]:
            routes = best[:, None] + moves
            origins.append(routes.argmax(axis=0))
            best = routes.max(axis=0) + row
        path = [int(best.argmax())]
        for origin in reversed(origins):
            path.append(int(origin[path[-1]]))
        return [STATES[state] for state in reversed(path)]
