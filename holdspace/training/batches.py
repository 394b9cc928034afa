"""Training examples, and their encoding as batches of packed tokens with targets."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from holdspace.models import heads
from holdspace.models.tokens import CONTEXT_TOKENS, Pack, Tokens, Window
from holdspace.text import Span

Targets = Mapping[str, float | Sequence[float]]

BATCH_TOKENS = 600


@dataclass(frozen=True)
class Labelled:
    """A reply with what is known of it. A head that is left out teaches nothing."""

    text: str
    targets: Targets
    moves: Sequence[tuple[Span, Mapping[str, float]]] = ()
    evidence: Mapping[str, Sequence[Span]] = field(default_factory=dict)  # the words that a head should attend to


@dataclass(frozen=True)
class Example:
    """A seeker's words, with targets of their own, replies to them, or both."""

    seeker: str
    targets: Targets = field(default_factory=dict)
    replies: Sequence[Labelled] = ()


@dataclass(frozen=True)
class Encoded:
    pack: Pack
    pooled: list[tuple[slice, np.ndarray]]  # token ranges, each with a target row that is NaN where unlabelled
    evidence: list[tuple[slice, int, np.ndarray]]  # a token range, a gate's column, and which tokens it should favour


def encode(example: Example, tokens: Tokens) -> Encoded | None:
    read = [(reply, window) for reply in example.replies if (window := next(tokens.windows(reply.text), None))]
    whole = next(tokens.windows(example.seeker), None) if example.targets else None
    if whole and read and len(whole.ids) > 1.5 * CONTEXT_TOKENS:
        whole = None
    if not (whole or read):
        return None
    pack = tokens.pack(whole or tokens.context(example.seeker), [window for _, window in read])
    encoded = Encoded(pack, [(pack.part(0), _row(example.targets))] if whole else [], [])
    for number, (reply, window) in enumerate(read, 1):
        _add_reply(encoded, pack.part(number), reply, window)
    return encoded


def _add_reply(encoded: Encoded, part: slice, reply: Labelled, window: Window) -> None:
    encoded.pooled.append((part, _row(reply.targets)))
    for sentence, at in window.sentences:
        if labels := [_row(moves) for span, moves in reply.moves if span.overlaps(sentence)]:
            encoded.pooled.append((slice(part.start + at.start, part.start + at.stop), np.fmax.reduce(labels)))
    for head, spans in reply.evidence.items():
        favoured = np.zeros(len(window.ids), bool)
        for sentence, at in window.sentences:
            favoured[at] = any(span.overlaps(sentence) for span in spans)
        if favoured.any():
            encoded.evidence.append((part, heads.GATES[head], favoured))


def _row(targets: Targets) -> np.ndarray:
    row = np.full(heads.WIDTH, np.nan, np.float32)
    for name, target in targets.items():
        row[heads.COLUMNS[name]] = target
    return row


def batches(encoded: list[Encoded], rng: random.Random) -> list[list[Encoded]]:
    """Shuffled batches of similar length, which halves the time spent on padding."""
    result: list[list[Encoded]] = []
    encoded = rng.sample(encoded, len(encoded))
    for start in range(0, len(encoded), 1500):
        group: list[list[Encoded]] = [[]]
        for item in sorted(encoded[start : start + 1500], key=lambda item: len(item.pack.ids)):
            if (len(group[-1]) + 1) * len(item.pack.ids) > BATCH_TOKENS and group[-1]:
                group.append([])
            group[-1].append(item)
        result += group
    return rng.sample(result, len(result))
