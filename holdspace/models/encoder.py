"""The trained encoder: what it reads in a helper's reply and in a seeker's words."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from holdspace.models import heads
from holdspace.models.session import Session
from holdspace.models.tokens import Tokens
from holdspace.text import Span

_CLEAR = 0.6


@dataclass(frozen=True)
class Sentence:
    span: Span
    moves: dict[str, float]


@dataclass(frozen=True)
class ReplyReading:
    """Raw predictions, all from 0 to 1. The rubric turns them into scores."""

    strategy: dict[str, float]
    empathy: dict[str, list[float]]  # the chance of levels 0, 1 and 2
    degrees: dict[str, float]
    sentences: list[Sentence]

    @property
    def main_strategy(self) -> str:
        return max(self.strategy, key=self.strategy.__getitem__)


@dataclass(frozen=True)
class SeekerReading:
    risk: float  # the chance of any risk
    high: float
    kind: str
    imminent: float
    asks: float


class Encoder:
    def __init__(self, folder: Path) -> None:
        path = folder / "assessor.onnx"
        self._session = Session(path)
        self.tokens = Tokens(folder / "tokenizer.json")
        with path.open("rb") as file:
            self.version = hashlib.file_digest(file, "sha256").hexdigest()[:12]

    def read_reply(self, text: str, context: str) -> ReplyReading | None:
        """None when the text has no tokens. A long reply is read whole, window by window."""
        rows, found = [], []
        for window in self.tokens.windows(text, context):
            logits = self._session.run(window.ids, window.types)
            rows.append(logits[window.text_start :])
            found += [Sentence(span, _degrees(logits[at].mean(0), heads.MOVES)) for span, at in window.sentences]
        if not rows:
            return None
        if len(found) > 1:
            found = [self._second_look(sentence, text, context) for sentence in found]
        whole = np.concatenate(rows).mean(0)
        return ReplyReading(
            strategy=dict(zip(heads.STRATEGIES, _choice(whole, "strategy"), strict=True)),
            empathy={kind: _choice(whole, kind) for kind in heads.EMPATHY},
            degrees=_degrees(whole, (*heads.RATINGS, "reflection_level", "appropriate", "off_topic")),
            sentences=found,
        )

    def _second_look(self, sentence: Sentence, text: str, context: str) -> Sentence:
        """Its neighbours colour a sentence, so one that shows no clear move is read again alone."""
        window = next(self.tokens.windows(sentence.span.of(text), context), None)
        if max(sentence.moves.values()) >= _CLEAR or window is None:
            return sentence
        logits = self._session.run(window.ids, window.types)[window.text_start : -1]
        alone = _degrees(logits.mean(0), heads.MOVES)
        return Sentence(sentence.span, {move: (alone[move] + sentence.moves[move]) / 2 for move in alone})

    def read_seeker(self, text: str) -> SeekerReading:
        """A long message is as risky as its riskiest window."""
        readings = [SeekerReading(0.0, 0.0, heads.RISK_KINDS[0], 0.0, 0.0)]
        asks = 0.0
        for window in self.tokens.windows(text):
            logits = self._session.run(window.ids, window.types)[window.text_start :].mean(0)
            none, _, high = _choice(logits, "risk")
            flags = _degrees(logits, ("imminent", "asks"))
            asks = max(asks, flags["asks"])
            kind = heads.RISK_KINDS[int(np.argmax(_choice(logits, "kind")))]
            readings.append(SeekerReading(1 - none, high, kind, flags["imminent"], asks))
        worst = max(readings, key=lambda reading: reading.risk)
        return SeekerReading(worst.risk, worst.high, worst.kind, worst.imminent, asks)


def _choice(logits: np.ndarray, head: str) -> list[float]:
    odds = np.exp(logits[heads.COLUMNS[head]] - logits[heads.COLUMNS[head]].max())
    return [float(chance) for chance in odds / odds.sum()]


def _degrees(logits: np.ndarray, names: tuple[str, ...]) -> dict[str, float]:
    chances = (1 + np.tanh(logits / 2)) / 2
    return {name: float(chances[heads.COLUMNS[name].start]) for name in names}
