"""The trained encoder: what it reads in a helper's reply and in a seeker's words."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from holdspace.models import heads
from holdspace.models.probe import Probe
from holdspace.models.session import Session
from holdspace.models.tokens import Pack, Tokens
from holdspace.text import Span

_CACHED = 64
_CLEAR = 0.6
_MOST_LOOKED_AT = 4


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
    def __init__(self, folder: Path, probe: Probe | None = None, session: Session | None = None) -> None:
        path = folder / "assessor.onnx"
        self._session = session or Session(path)
        self._probe = probe
        self.tokens = Tokens(folder / "assessor-tokenizer.json")
        self._run = lru_cache(maxsize=_CACHED)(self._output)
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(probe.fingerprint if probe else b"")
        self.version = digest.hexdigest()[:12]

    def read_reply(self, text: str, context: str) -> ReplyReading | None:
        """None when the text has no tokens. A long reply is read whole, window by window."""
        heard, rows, found = self.tokens.context(context), [], []
        for window in self.tokens.windows(text):
            pack = self.tokens.pack(heard, [window])
            rows.append(self._run(pack)[pack.part(1)])
            found += [Sentence(span, _degrees(_pool(rows[-1][at]), heads.MOVES)) for span, at in window.sentences]
        if not rows:
            return None
        whole = self._blended(_pool(np.concatenate(rows)), text)
        return ReplyReading(
            strategy=dict(zip(heads.STRATEGIES, _choice(whole, "strategy"), strict=True)),
            empathy={kind: _choice(whole, kind) for kind in heads.EMPATHY},
            degrees=_degrees(whole, (*heads.RATINGS, "reflection_level", "appropriate", "off_topic")),
            sentences=self._second_look(found, text, context),
        )

    def read_apart(self, texts: Sequence[str], context: str) -> list[dict[str, float]]:
        """The moves of each of a few short texts, each read as if it were the whole reply."""
        windows = [next(self.tokens.windows(text), self.tokens.context("")) for text in texts]
        pack = self.tokens.pack(self.tokens.context(context), windows)
        out = self._run(pack)
        return [_degrees(_pool(out[pack.part(number)]), heads.MOVES) for number in range(1, len(texts) + 1)]

    def read_seeker(self, text: str) -> SeekerReading:
        """A long message is as risky as its riskiest window."""
        readings = [SeekerReading(0.0, 0.0, heads.RISK_KINDS[0], 0.0, 0.0)]
        for window in self.tokens.windows(text):
            covered = text[window.sentences[0][0].start : window.sentences[-1][0].end]
            logits = self._blended(self.pooled(self.tokens.pack(window)), covered)
            none, _, high = _choice(logits, "risk")
            flags = _degrees(logits, ("imminent", "asks"))
            kind = heads.RISK_KINDS[int(np.argmax(_choice(logits, "kind")))]
            readings.append(SeekerReading(1 - none, high, kind, flags["imminent"], flags["asks"]))
        worst = max(readings, key=lambda reading: reading.risk)
        return SeekerReading(worst.risk, worst.high, worst.kind, worst.imminent, max(one.asks for one in readings))

    def pooled(self, pack: Pack) -> np.ndarray:
        """The network's own logits for the last part of `pack`."""
        return _pool(self._run(pack)[pack.starts[-1] :])

    def _second_look(self, found: list[Sentence], text: str, context: str) -> list[Sentence]:
        """Good neighbours can hide an unkind sentence, so one that shows no clear move is read again alone."""
        unclear = [one for one in found if max(one.moves.values()) < _CLEAR][:_MOST_LOOKED_AT]
        if len(found) < 2 or not unclear:
            return found
        looks = self.read_apart([one.span.of(text) for one in unclear], context)
        alone = {one.span: moves for one, moves in zip(unclear, looks, strict=True)}

        def merged(one: Sentence) -> Sentence:
            again = alone.get(one.span, one.moves)
            mean = {move: (chance + again[move]) / 2 for move, chance in one.moves.items()}
            return Sentence(one.span, mean | {move: max(mean[move], 0.8 * again[move]) for move in heads.UNKIND})

        return [merged(one) for one in found]

    def _blended(self, logits: np.ndarray, text: str) -> np.ndarray:
        return self._probe.blend(logits, text) if self._probe else logits

    def _output(self, pack: Pack) -> np.ndarray:
        return self._session.run(ids=pack.ids, parts=pack.parts, positions=pack.positions)


def _pool(out: np.ndarray) -> np.ndarray:
    gates = out[:, heads.GATE_OF_COLUMN]
    weights = np.exp(gates - gates.max(0))
    return np.asarray((weights * out[:, : heads.WIDTH]).sum(0) / weights.sum(0))


def _choice(logits: np.ndarray, head: str) -> list[float]:
    odds = np.exp(logits[heads.COLUMNS[head]] - logits[heads.COLUMNS[head]].max())
    return [float(chance) for chance in odds / odds.sum()]


def _degrees(logits: np.ndarray, names: tuple[str, ...]) -> dict[str, float]:
    chances = (1 + np.tanh(logits / 2)) / 2
    return {name: float(chances[heads.COLUMNS[name].start]) for name in names}
