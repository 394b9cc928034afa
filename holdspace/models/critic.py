"""A small encoder that tells an apt short reflection from one that is garbled or misses the point."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from holdspace.models import WEIGHTS
from holdspace.models.session import Session
from holdspace.models.tokens import Pack, Tokens, Window

_OPENING_TOKENS = 24


class Critic:
    """It knows only the shape that a very small exemplar model is held to, so it scores no trainee."""

    def __init__(self, folder: Path) -> None:
        self._session = Session(folder / "critic.onnx", compact=True)
        self._tokens = Tokens(folder / "assessor-tokenizer.json")

    def rate(self, opening: str, line: str, reflections: Sequence[str]) -> list[float]:
        """From 0 to 1: the mean of the chances that each is not wrong, and that it is fit to show."""
        pack = packed(self._tokens, opening, line, reflections)
        out = self._session.run(ids=pack.ids, parts=pack.parts, positions=pack.positions)
        logits = (out[pack.part(number)].mean(0) for number in range(1, len(reflections) + 1))
        return [float(1 + np.tanh(pair / 2).mean()) / 2 for pair in logits]


@cache
def load_critic(folder: Path = WEIGHTS) -> Critic:
    return Critic(folder)


def packed(tokens: Tokens, opening: str, line: str, reflections: Sequence[str]) -> Pack:
    before = tokens.context(opening).ids[-_OPENING_TOKENS:] if opening != line else []
    return tokens.pack(Window([*before, *tokens.context(line).ids], []), [tokens.context(one) for one in reflections])
