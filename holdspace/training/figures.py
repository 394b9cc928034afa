"""A measured figure with its bootstrap interval, and the measures used."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import f1_score, roc_auc_score

from holdspace.records import Record
from holdspace.text import words

Measure = Callable[[np.ndarray, np.ndarray], float]
_RESAMPLES = 300


class Figure(Record):
    name: str
    value: float
    ci_low: float
    ci_high: float
    n: int
    baselines: dict[str, float] = {}


def macro_f1(truth: np.ndarray, predicted: np.ndarray) -> float:
    return float(f1_score(truth, predicted, average="macro"))


def auroc(truth: np.ndarray, predicted: np.ndarray) -> float:
    return float(roc_auc_score(truth, predicted)) if len(set(truth)) > 1 else float("nan")


def pearson(truth: np.ndarray, predicted: np.ndarray) -> float:
    return float(np.corrcoef(truth, predicted)[0, 1])


def spearman(truth: np.ndarray, predicted: np.ndarray) -> float:
    return float(spearmanr(truth, predicted).statistic)


def agreement(truth: np.ndarray, predicted: np.ndarray) -> float:
    return float(np.mean(truth == predicted))


def share(
    name: str, held: Sequence[bool], by_length: Sequence[bool] | None = None, groups: Sequence[str] = ()
) -> Figure:
    """How often something held, and how often it would have if length alone had decided."""
    cases = [(True, one, group) for one, group in zip(held, groups or [""] * len(held), strict=True)]
    return measure(name, agreement, cases, {"length alone": by_length} if by_length else None)


def measure(
    name: str, how: Measure, cases: Sequence[tuple[Any, Any, str]], baselines: dict[str, Any] | None = None
) -> Figure:
    """Each case is (truth, prediction, group). The 95% interval resamples whole groups; "" is a group of one."""
    truth, predicted = (np.array([case[at] for case in cases]) for at in (0, 1))
    members: dict[str, list[int]] = {}
    for index, (_, _, group) in enumerate(cases):
        members.setdefault(group or f"row {index}", []).append(index)
    groups, rng = list(members.values()), np.random.default_rng(0)
    samples = (
        np.concatenate([groups[g] for g in rng.integers(len(groups), size=len(groups))]) for _ in range(_RESAMPLES)
    )
    low, high = np.nanpercentile([how(truth[rows], predicted[rows]) for rows in samples], [2.5, 97.5])
    others = {key: round(how(truth, np.array(values)), 3) for key, values in (baselines or {}).items()}
    value = how(truth, predicted)
    return Figure(
        name=name, value=round(value, 3), ci_low=round(low, 3), ci_high=round(high, 3), n=len(cases), baselines=others
    )


def mean(name: str, values: Sequence[tuple[float | None, str]]) -> Figure | None:
    """Of the values that are there, each given with its group."""
    cases = [(0, value, group) for value, group in values if value is not None]
    return measure(name, lambda _, found: float(found.mean()), cases) if cases else None


def distinct(size: int, texts: Sequence[str]) -> Figure:
    """The share of n-grams that differ. Resampling would add repeats, so the interval is a jackknife's."""
    grams = [Counter(zip(*(words(text)[at:] for at in range(size)), strict=False)) for text in texts]
    total = sum(grams, Counter())

    def without(own: Counter[tuple[str, ...]]) -> float:
        lost = sum(total[gram] == count for gram, count in own.items())
        return (len(total) - lost) / max(1, total.total() - own.total())

    value, reach = without(Counter()), 1.96 * float(np.std([without(own) for own in grams])) * (len(texts) - 1) ** 0.5
    low, value, high = (round(one, 3) for one in (value - reach, value, value + reach))
    return Figure(name=f"Distinct-{size}", value=value, ci_low=low, ci_high=high, n=len(texts))
