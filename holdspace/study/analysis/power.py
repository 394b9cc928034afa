"""How many people a study needs."""

import math
from bisect import bisect_left

from scipy import stats

_MOST = 10**7


def people_for_change(effect: float, power: float, alpha: float) -> int:
    """Complete pairs for a two-sided paired t test, where `effect` is the mean gain over the SD of gains."""
    return bisect_left(range(_MOST), True, 2, key=lambda n: _power(effect * n**0.5, n - 1, alpha) >= power)


def people_per_arm(effect: float, power: float, alpha: float, correlation: float) -> int:
    """For the ANCOVA of two arms, where `effect` is their difference over the SD of scores."""
    adjusted = effect / math.sqrt(1 - correlation**2)
    return bisect_left(
        range(_MOST), True, 2, key=lambda n: _power(adjusted * (n / 2) ** 0.5, 2 * n - 3, alpha) >= power
    )


def _power(shift: float, freedom: int, alpha: float) -> float:
    found = float(stats.nct.sf(stats.t.isf(alpha / 2, freedom), freedom, shift))
    return 1.0 if math.isnan(found) else found
