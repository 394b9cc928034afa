"""Differences between arms, adjusted for baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

from holdspace.records import Record
from holdspace.study.analysis.within import NEGLIGIBLE, Interval, around, holm, standardised

Pairs = Sequence[tuple[float, float]]


class Contrast(Record):
    arm: str
    against: str
    difference: Interval
    p: float | None = None
    p_holm: float | None = None
    effect_size: Interval | None = None  # the difference over the pooled SD of the later scores


class Ancova(Record):
    contrasts: list[Contrast] = []
    f: float | None = None
    df: tuple[int, int] | None = None
    p: float | None = None
    note: str | None = None


@dataclass(frozen=True)
class Fit:
    """Least squares."""

    weights: np.ndarray
    errors: np.ndarray | None  # None when nothing is left over to estimate them from
    residual: float
    freedom: int

    @classmethod
    def of(cls, columns: Sequence[np.ndarray], outcome: np.ndarray) -> "Fit | None":
        """None when one column follows from the others."""
        design = np.column_stack(columns).astype(float)
        weights, _, rank, _ = np.linalg.lstsq(design, outcome, rcond=NEGLIGIBLE)
        if rank < len(columns):
            return None
        residual, freedom = float(np.sum((outcome - design @ weights) ** 2)), len(outcome) - len(columns)
        exact = freedom < 1 or residual**0.5 <= NEGLIGIBLE * np.abs(outcome).max()
        errors = None if exact else np.linalg.norm(np.linalg.pinv(design), axis=1) * (residual / freedom) ** 0.5
        return cls(weights, errors, residual, freedom)

    def estimate(self, at: int) -> tuple[Interval, float | None]:
        """A weight, and its p."""
        weight = float(self.weights[at])
        if self.errors is None:
            return Interval(value=weight), None
        error = float(self.errors[at])
        return around(weight, error, self.freedom), float(2 * stats.t.sf(abs(weight) / error, self.freedom))


def ancova(arms: Mapping[str, Pairs]) -> Ancova:
    """Each arm against the last that has anyone in it."""
    arms = {name: pairs for name, pairs in arms.items() if pairs}
    if len(arms) < 2:
        return Ancova(note="There is only one arm with complete scores, so there is nothing to compare it with.")
    *others, reference = arms
    pre, post = np.array([pair for pairs in arms.values() for pair in pairs]).T
    member = np.repeat(np.arange(len(arms)), [len(pairs) for pairs in arms.values()])
    varies = np.ptp(pre) > NEGLIGIBLE * np.abs(pre).max()
    common = [np.ones(len(pre)), *([(pre - pre.mean()) / pre.std()] if varies else [])]
    full, without = Fit.of([*(member == at for at in range(len(others))), *common], post), Fit.of(common, post)
    if not full or not without:
        return Ancova(note="Baselines differ between the arms and not within them, so they can't be adjusted for.")
    estimates = [full.estimate(at) for at in range(len(others))]
    within = sum(np.var([later for _, later in pairs]) * len(pairs) for pairs in arms.values())
    spread = float(within / max(1, len(post) - len(arms))) ** 0.5
    contrasts = [
        Contrast(
            arm=arm,
            against=reference,
            difference=difference,
            p=p,
            p_holm=corrected,
            effect_size=_size(full, at, spread),
        )
        for at, (arm, (difference, p), corrected) in enumerate(
            zip(others, estimates, holm([p for _, p in estimates]), strict=True)
        )
    ]
    if full.errors is None:
        return Ancova(contrasts=contrasts, note="There are too few people, or too little variation, to compare arms.")
    f = max(0.0, without.residual - full.residual) / len(others) / (full.residual / full.freedom)
    note = None if varies else "Every baseline is the same, so nothing was adjusted."
    return Ancova(
        contrasts=contrasts,
        f=f,
        df=(len(others), full.freedom),
        p=float(stats.f.sf(f, len(others), full.freedom)),
        note=note,
    )


def _size(fit: Fit, at: int, spread: float) -> Interval | None:
    if fit.errors is None or not spread:
        return None
    error = float(fit.errors[at])
    return standardised(float(fit.weights[at]) / error, fit.freedom, error / spread)
