"""Change within one group. A figure that the data can't give is None, with the reason in a note."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import optimize, stats

from holdspace.records import Record

NEGLIGIBLE = 1e-9  # of a spread, beside the size of the values: rounding, and no variation


class Interval(Record):
    """A value with its 95% interval."""

    value: float
    low: float | None = None
    high: float | None = None


class Change(Record):
    arm: str
    n: int  # complete pairs
    incomplete: int = 0
    gain: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    t: float | None = None
    p: float | None = None
    pre: Interval | None = None
    post: Interval | None = None
    percent_gain: Interval | None = None
    effect_size: Interval | None = None  # Cohen's dz
    median_gain: Interval | None = None  # Hodges and Lehmann's, which goes with Wilcoxon's test
    wilcoxon_p: float | None = None
    note: str | None = None


def mean_of(values: Sequence[float] | np.ndarray) -> Interval:
    mean = float(np.mean(values))
    if len(values) < 2:
        return Interval(value=mean)
    return around(mean, float(stats.sem(values)), len(values) - 1)


def around(value: float, error: float, freedom: int) -> Interval:
    reach = float(stats.t.ppf(0.975, freedom)) * error
    return Interval(value=value, low=value - reach, high=value + reach)


def change_in(arm: str, pairs: Sequence[tuple[float, float]], incomplete: int = 0) -> Change:
    if not pairs:
        return Change(arm=arm, n=0, incomplete=incomplete, note="No one has both scores.")
    pre, post = np.array(pairs).T
    gains, n = post - pre, len(pairs)
    gain = mean_of(gains)
    described = Change(
        arm=arm,
        n=n,
        incomplete=incomplete,
        gain=gain.value,
        ci_low=gain.low,
        ci_high=gain.high,
        pre=mean_of(pre),
        post=mean_of(post),
        percent_gain=_percent(pre, gains),
    )
    if n < 2:
        return described.model_copy(update={"note": "One person gives a gain, but no interval or test."})
    gains = np.round(gains, 9 - math.ceil(math.log10(max(np.abs(pairs).max(), 1e-200))))  # so that ties are ties
    ranked = {
        "median_gain": _hodges_lehmann(gains),
        "wilcoxon_p": float(stats.wilcoxon(gains).pvalue) if gains.any() else None,
    }
    if np.ptp(gains) == 0:
        note = "Everyone changed by the same amount, so there is no t test or effect size."
        return described.model_copy(update={**ranked, "note": note})
    test = stats.ttest_1samp(gains, 0)
    size = standardised(float(test.statistic), n - 1, n**-0.5)
    return described.model_copy(
        update={**ranked, "t": float(test.statistic), "p": float(test.pvalue), "effect_size": size}
    )


def standardised(t: float, freedom: int, scale: float) -> Interval:
    """The effect size `t * scale`, with its interval from the noncentral t distribution."""
    spread = math.sqrt(1 + t * t / (2 * freedom))

    def bound(tail: float) -> float:
        try:
            return float(
                optimize.brentq(lambda shift: stats.nct.cdf(t, freedom, shift) - tail, t - 4 * spread, t + 4 * spread)
            )
        except (ValueError, RuntimeError):  # so large that scipy can't compute it: average over the sample's spread
            spreads = np.sqrt(stats.chi2.ppf((np.arange(4000) + 0.5) / 4000, freedom) / freedom)
            reach = 5 * abs(t) + 10
            return float(
                optimize.brentq(lambda shift: stats.norm.cdf(t * spreads - shift).mean() - tail, -reach, reach)
            )

    return Interval(value=t * scale, low=bound(0.975) * scale, high=bound(0.025) * scale)


def holm(ps: Sequence[float | None]) -> list[float | None]:
    order = sorted((p, at) for at, p in enumerate(ps) if p is not None)
    corrected, highest = list(ps), 0.0
    for rank, (p, at) in enumerate(order):
        corrected[at] = highest = min(1.0, max(highest, p * (len(order) - rank)))
    return corrected


def _percent(pre: np.ndarray, gains: np.ndarray) -> Interval | None:
    """The mean gain as a share of the mean baseline, with the delta method's interval."""
    if pre.mean() <= NEGLIGIBLE:
        return None
    ratio = float(gains.mean() / pre.mean())
    return mean_of(100 * (ratio + (gains - ratio * pre) / pre.mean()))


def _hodges_lehmann(gains: np.ndarray) -> Interval:
    """Order statistics of the pairwise means, found by bisection, since listing them all takes n squared."""
    gains, n = np.sort(gains), len(gains)
    count = n * (n + 1) // 2

    def ranked(rank: int) -> float:
        low, high = float(gains[0]), float(gains[-1])
        for _ in range(55):
            middle = (low + high) / 2
            below = np.maximum(0, np.searchsorted(gains, 2 * middle - gains, "right") - np.arange(n)).sum()
            low, high = (low, middle) if below >= rank else (middle, high)
        return round(high, 12)

    value = (ranked((count + 1) // 2) + ranked(count // 2 + 1)) / 2
    edge = math.floor(count / 2 - 1.959964 * math.sqrt(count * (2 * n + 1) / 12) + 0.5)
    return (
        Interval(value=value, low=ranked(edge), high=ranked(count + 1 - edge)) if edge >= 1 else Interval(value=value)
    )
