"""Fit the emotion HMM on ESConv's seeker turns with Baum-Welch.

ESConv labels an emotion once a conversation and has no calm class, so plain Baum-Welch would drift to states
that are only kinds of sentence. Two things hold each state to its name: GoEmotions comments add word counts
to it, and a conversation's label and its closing turns count as evidence about the state.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from holdspace.models.hmm import CALMER, DISTRESSED, STATES, EmotionHMM
from holdspace.text import words
from holdspace.training.corpora import Chat, Row

ROUNDS = 15
_ANCHORS = {
    "nervousness": "anxiety",
    "disappointment": "depression",
    "sadness": "sadness",
    "grief": "sadness",
    "anger": "anger",
    "annoyance": "anger",
    "fear": "fear",
    "embarrassment": "shame",
    "remorse": "shame",
    "approval": "calm",
    "realization": "calm",
    "optimism": "hope",
    "relief": "relief",
    "gratitude": "relief",
}
_ANCHOR_WORDS = 4000  # the weight of each state's anchor, in words
_SMOOTHING_WORDS = 3000
_CLOSING_TURNS = 2
_AGAINST_LABEL = -4.0  # log evidence against a state that the labels do not suggest


def fit_hmm(chats: list[Chat], comments: Iterable[Row]) -> EmotionHMM:
    chats = [chat for chat in chats if chat.emotion in DISTRESSED and chat.seeker_turns]
    spread = Counter(word for chat in chats for word in set(words(" ".join(chat.seeker_turns))))
    vocabulary = np.array(sorted(word for word, count in spread.items() if count >= 5))
    size = len(STATES)
    model = EmotionHMM(np.full(size, 1 / size), (np.eye(size) + 1 / size) / 2, np.empty(0), vocabulary)

    def count(text: str) -> np.ndarray:
        return np.bincount(np.array(model.columns(text), np.int64), minlength=len(vocabulary))

    turns = [np.array([count(turn) for turn in chat.seeker_turns], np.float32) for chat in chats]
    anchors = np.zeros((size, len(vocabulary)))
    for comment in comments:
        if comment.label in _ANCHORS:
            anchors[STATES.index(_ANCHORS[comment.label])] += count(comment.text)
    overall = np.sum([bags.sum(axis=0) for bags in turns], axis=0)
    prior = _ANCHOR_WORDS * _rows(anchors + 1e-9) + _SMOOTHING_WORDS * overall / overall.sum()

    model = replace(model, emissions=np.log(_rows(prior)))
    for _ in range(ROUNDS):
        start, transitions, emitted = np.ones(size), np.ones((size, size)), prior.copy()
        for chat, bags in zip(chats, turns, strict=True):
            states, moves = _expectations(model, bags @ model.emissions.T + _label_evidence(chat))
            start += states[0]
            transitions += moves
            emitted += states.T @ bags
        model = EmotionHMM(start / start.sum(), _rows(transitions), np.log(_rows(emitted)), vocabulary)
    return model


def _label_evidence(chat: Chat) -> np.ndarray:
    evidence = np.zeros((len(chat.seeker_turns), len(STATES)))
    evidence[:, [state in DISTRESSED and state != chat.emotion for state in STATES]] = _AGAINST_LABEL
    evidence[: len(evidence) // 3, [state in ("hope", "relief") for state in STATES]] = _AGAINST_LABEL
    evidence[-_CLOSING_TURNS:, [state not in CALMER for state in STATES]] += _AGAINST_LABEL / 2
    return evidence


def _expectations(model: EmotionHMM, evidence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chance of each state at each turn, and the expected count of each transition."""
    filtered, _ = model.forward(evidence)
    states, moves = filtered.copy(), np.zeros_like(model.transitions)
    for turn in reversed(range(len(evidence) - 1)):
        joint = filtered[turn][:, None] * model.transitions
        joint *= states[turn + 1] / joint.sum(axis=0)
        states[turn] = joint.sum(axis=1)
        moves += joint
    return states, moves


def _rows(counts: np.ndarray) -> np.ndarray:
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))
