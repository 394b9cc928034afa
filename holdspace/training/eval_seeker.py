"""Measure the seeker's fitted models on ESConv conversations that they were not trained on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from holdspace.models.classifiers import Classifiers, opening_of
from holdspace.models.hmm import CALMER, DISTRESSED, STATES, EmotionHMM
from holdspace.training.corpora import Chat, Corpora, Split
from holdspace.training.figures import Figure, agreement, measure
from holdspace.training.fit_classifiers import PROBLEMS

_MINDHEAL_STAY = 0.7


def evaluate_seeker(weights: Path, corpora: Corpora, split: Split) -> Iterator[Figure]:
    train, held_out = ([chat for chat in corpora.esconv if chat.split == part] for part in ("train", split))
    yield _likelihood(EmotionHMM.load(weights), train, held_out)
    yield _easing(EmotionHMM.load(weights), held_out)
    classifiers = Classifiers(weights)
    for name, classes in (("emotion", DISTRESSED), ("problem", PROBLEMS)):
        chats = [chat for chat in held_out if getattr(chat, name) in classes]
        [(commonest, _)] = Counter(getattr(chat, name) for chat in train).most_common(1)
        for source, prefix in (("the opening turns", ""), ("the situation and the opening turns", "{} ")):
            texts = [prefix.format(chat.situation) + opening_of(chat.seeker_turns) for chat in chats]
            cases = [
                (getattr(chat, name), getattr(classifiers, name)(text), "")
                for chat, text in zip(chats, texts, strict=True)
            ]
            yield measure(
                f"{name.title()} from {source}, accuracy", agreement, cases, {"majority": [commonest] * len(cases)}
            )


def _easing(hmm: EmotionHMM, held_out: list[Chat]) -> Figure:
    """A model that never changed state would score nothing here."""
    paths = [[state in CALMER for state in hmm.decode(chat.seeker_turns)] for chat in held_out]
    rises = [(0, np.mean(path[-third:]) - np.mean(path[:third]), "") for path in paths if (third := len(path) // 3)]
    name = "Decoded calmer turns, share in the last third of a conversation less the first"
    return measure(name, lambda _, rise: float(rise.mean()), rises)


def _likelihood(hmm: EmotionHMM, train: list[Chat], held_out: list[Chat]) -> Figure:
    size = len(STATES)
    usual = np.concatenate([hmm.forward(hmm.evidence(chat.seeker_turns))[0] for chat in train]).mean(axis=0)
    fixed = np.where(np.eye(size, dtype=bool), _MINDHEAL_STAY, (1 - _MINDHEAL_STAY) / (size - 1))
    rivals = {
        "no transitions": replace(hmm, start=usual, transitions=np.tile(usual, (size, 1))),
        "fixed 0.7 to stay": replace(hmm, transitions=fixed),
    }

    def totals(model: EmotionHMM) -> list[float]:
        return [model.forward(model.evidence(chat.seeker_turns))[1] for chat in held_out]

    def per_turn(turns: np.ndarray, log_chances: np.ndarray) -> float:
        return float(log_chances.sum() / turns.sum())

    cases = [(len(chat.seeker_turns), total, "") for chat, total in zip(held_out, totals(hmm), strict=True)]
    return measure(
        "HMM log-likelihood a seeker turn", per_turn, cases, {name: totals(model) for name, model in rivals.items()}
    )
