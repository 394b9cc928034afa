"""Agreement among raters, and between them and the assessor."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

from holdspace.study.analysis.within import NEGLIGIBLE, Interval


def icc(table: Sequence[Sequence[float]]) -> tuple[Interval, Interval] | None:
    """ICC(2,1) and ICC(2,k) for a row a reply and a column a rater (Shrout and Fleiss 1979). None without variation."""
    ratings = np.array(table, float)
    if ratings.ndim < 2 or min(ratings.shape) < 2:
        return None
    (n, k), rows, columns = ratings.shape, ratings.mean(1, keepdims=True), ratings.mean(0)
    replies, raters = k * rows.var(ddof=1), n * columns.var(ddof=1)
    error = np.sum((ratings - rows - columns + ratings.mean()) ** 2) / ((n - 1) * (k - 1))
    if replies <= NEGLIGIBLE:
        return None
    single = (replies - error) / (replies + (k - 1) * error + k * (raters - error) / n)
    with np.errstate(all="ignore"):
        a, b = k * single * raters, (n * (1 + (k - 1) * single) - k * single) * error
        freedom = (a + b) ** 2 / (a**2 / (k - 1) + b**2 / ((n - 1) * (k - 1)))
        upper, lower = stats.f.ppf(0.975, n - 1, freedom), stats.f.ppf(0.975, freedom, n - 1)
        rest = k * raters + (k * n - k - n) * error
        one = np.array(
            [
                single,
                n * (replies - upper * error) / (upper * rest + n * replies),
                n * (lower * replies - error) / (rest + n * lower * replies),
            ]
        )
        mean = np.where(1 + (k - 1) * one > 0, k * one / (1 + (k - 1) * one), np.nan)
    return (_interval(one), _interval(mean)) if np.isfinite(mean[0]) else None


def rank_correlation(pairs: Sequence[tuple[float, float]]) -> Interval | None:
    """Spearman's, with Bonett and Wright's interval."""
    if len(pairs) < 4 or not np.ptp(pairs, axis=0).all():
        return None
    rho = float(stats.spearmanr(pairs).statistic)
    centre, reach = (
        np.arctanh(np.clip(rho, -0.999999, 0.999999)),
        1.959964 * ((1 + rho**2 / 2) / (len(pairs) - 3)) ** 0.5,
    )
    return Interval(value=rho, low=float(np.tanh(centre - reach)), high=float(np.tanh(centre + reach)))


def _interval(values: np.ndarray) -> Interval:
    value, low, high = map(float, values)
    return Interval(value=value, low=low, high=high) if np.isfinite(values).all() else Interval(value=value)
