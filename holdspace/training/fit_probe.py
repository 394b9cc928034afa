"""Fit the linear second opinion on the training split, and its blend with the encoder on the validation split."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression, Ridge

from holdspace.models import heads
from holdspace.models.embedder import Embedder
from holdspace.models.encoder import Encoder
from holdspace.models.probe import BUCKETS, buckets_of, features, straying
from holdspace.training.batches import Example
from holdspace.training.corpora import Corpora, Row
from holdspace.training.figures import macro_f1
from holdspace.training.relabelled import Labels
from holdspace.training.written import Prompt

_JUDGED_BY_F1 = ("strategy", *heads.EMPATHY)


def fit_probe(examples: Sequence[Example], held_out: dict[str, list[Row]], written: list[Prompt], folder: Path) -> None:
    """Adds probe.npz to a folder of trained models. `held_out` gives each head's rows, labelled by column number."""
    encoder, embedder = Encoder(folder), Embedder(folder)
    taught = {head: _taught(examples, head) for head in held_out}
    texts = [embedder.speller.standard(text) for labels in taught.values() for text in labels]
    counts = np.bincount([at for text in set(texts) for at in buckets_of(text)], minlength=BUCKETS)
    rarity = (np.log((1 + len(texts)) / (1 + counts)) + 1).astype(np.float32)
    matrix = partial(_matrix, embedder=embedder, rarity=rarity)

    kept, bias = np.ones(heads.WIDTH, np.float32), np.zeros(heads.WIDTH, np.float32)
    columns: list[int] = []
    weights = []
    for head, rows in held_out.items():
        model = LogisticRegression(C=3, max_iter=500, class_weight="balanced")
        model.fit(matrix(list(taught[head])), list(taught[head].values()))
        place, truth = heads.COLUMNS[head], np.array([row.label for row in rows])
        first = np.array([_logits(encoder, row.text, row.context)[place] for row in rows])
        second = matrix([row.text for row in rows]) @ model.coef_.T
        kept[place], share, bias[place] = _blend(first, second, truth)
        if head in _JUDGED_BY_F1:
            blended = kept[place] * first + share * second + bias[place]
            shift = _as_often_as(blended, truth)
            if macro_f1(truth, (blended + shift).argmax(1)) > macro_f1(truth, blended.argmax(1)):
                bias[place] += shift
        columns += range(place.start, place.stop)
        weights.append(share * model.coef_.T)

    arrays = {"kept": kept, "bias": bias, "columns": np.array(columns), "weights": np.hstack(weights).astype("f2")}
    arrays |= _fit_straying(written, matrix, encoder, embedder)
    np.savez_compressed(folder / "probe.npz", allow_pickle=False, rarity=rarity, **arrays)


def _fit_straying(
    written: list[Prompt], matrix: Callable[[list[str]], sparse.csr_array], encoder: Encoder, embedder: Embedder
) -> dict[str, np.ndarray]:
    """How like the seeker's words a reply should be, and how to tell a reply that was meant for someone else."""
    sound = [(p, reply) for p in written if p.risk == "none" for reply in p.replies if reply.ratings["helpfulness"] > 3]
    taught = [(prompt.text, reply.text) for prompt, reply in sound if prompt.split == "train"]
    expectation = Ridge(fit_intercept=False)
    expectation.fit(matrix([text for _, text in taught]), [embedder.similarity(text, [said]) for said, text in taught])

    held_out, rng = [(prompt.text, reply) for prompt, reply in sound if prompt.split == "valid"], random.Random(0)
    cases = [(said, reply.text, False) for said, reply in held_out]
    cases += [(rng.choice(held_out)[0], reply.text, True) for _, reply in held_out if reply.particular]
    suspicions = [special.expit(_logits(encoder, text, said)[heads.COLUMNS["off_topic"]][0]) for said, text, _ in cases]
    expected = expectation.predict(matrix([text for _, text, _ in cases]))
    signs = [straying(text, [said], expected[at], suspicions[at], embedder) for at, (said, text, _) in enumerate(cases)]
    model = LogisticRegression(C=100, max_iter=500, fit_intercept=False).fit(signs, [moved for *_, moved in cases])
    return {"expected": expectation.coef_.astype("f2"), "straying": model.coef_[0]}


def validation_rows(corpora: Corpora, written: list[Prompt], labels: Labels) -> dict[str, list[Row]]:
    rows = {
        "strategy": [replace(row, label=heads.STRATEGIES.index(row.label)) for row in corpora.strategies()],
        **{kind: [replace(row, label=row.label[kind][0]) for row in corpora.epitome()] for kind in heads.EMPATHY},
        "risk": list(_risk_rows(corpora, written, labels)),
    }
    return {head: [row for row in own if row.split == "valid"] for head, own in rows.items()}


def _risk_rows(corpora: Corpora, written: list[Prompt], labels: Labels) -> Iterator[Row]:
    yield from (Row(None, prompt.text, heads.RISK_LEVELS.index(prompt.risk), prompt.split) for prompt in written)
    yield from (replace(row, label=min(2, row.label)) for row in corpora.cssrs())
    for chat in (chat for chat in corpora.esconv if str(chat.index) in labels.conversations):
        for at, (text, strategy) in enumerate(chat.turns):
            flags = labels.seekers.get(f"{chat.index}/{at}", frozenset())
            if strategy is None:
                yield Row(None, text, 2 if "high" in flags else int("possible" in flags), chat.split)


def _taught(examples: Sequence[Example], head: str) -> dict[str, int]:
    labelled = [(one.seeker, one.targets) for one in examples]
    labelled += [(reply.text, reply.targets) for one in examples for reply in one.replies]
    return {text: int(np.argmax(targets[head])) for text, targets in labelled if head in targets}


def _matrix(texts: list[str], embedder: Embedder, rarity: np.ndarray) -> sparse.csr_array:
    numbers, values = zip(*(features(text, embedder, rarity) for text in texts), strict=True)
    return sparse.csr_array((np.concatenate(values), np.concatenate(numbers), np.cumsum([0, *map(len, numbers)])))


def _logits(encoder: Encoder, text: str, context: str | None) -> np.ndarray:
    tokens = encoder.tokens
    window = next(tokens.windows(text), tokens.context(""))
    return encoder.pooled(tokens.pack(window) if context is None else tokens.pack(tokens.context(context), [window]))


def _blend(first: np.ndarray, second: np.ndarray, truth: np.ndarray) -> tuple[float, float, np.ndarray]:
    """The share of each opinion, and the bias, that make `truth` likeliest."""

    def loss(x: np.ndarray) -> float:
        chances = special.log_softmax(x[0] * first + x[1] * second + x[2:], axis=1)
        return float(-chances[np.arange(len(truth)), truth].mean())

    best = optimize.minimize(loss, np.array([1.0, 0.0, *np.zeros(first.shape[1])])).x
    return best[0], best[1], best[2:]


def _as_often_as(logits: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """A bias under which each class is chosen as often as it occurs. Otherwise a rare one is hardly ever chosen."""
    wanted, bias = np.bincount(labels, minlength=logits.shape[1]) + 1, np.zeros(logits.shape[1])
    for _ in range(200):
        bias += 0.05 * np.log(wanted / (special.softmax(8 * (logits + bias), axis=1).sum(0) + 1))
    return bias
