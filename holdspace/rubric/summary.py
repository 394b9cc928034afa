"""Figures over many replies."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from holdspace.records import METRICS, SKILLS, Assessment, Summary

# An "mm-hm" between real replies is listening, and no lost turn. Counted in full, it would sink attentive talk.
_FILLER_WEIGHT = 0.15


def summarise(assessments: Sequence[Assessment]) -> Summary | None:
    """Means over the scored replies. Greetings and goodbyes count only when there is nothing else."""
    if not assessments:
        return None
    scored = [assessment for assessment in assessments if not assessment.unscored]
    counted = [one for one in scored if one.moves != {"social"} or one.faults] or scored
    weights = [_FILLER_WEIGHT if one.moves == {"filler"} and "missed_cue" not in one.faults else 1 for one in counted]
    return Summary(
        helpfulness=_mean([one.helpfulness for one in counted], weights),
        metrics={name: _mean([one.metrics[name] for one in counted], weights) for name in METRICS},
        skills={name: _mean([one.skills[name] for one in counted], weights) for name in SKILLS},
        scored=len(scored),
        unscored=len(assessments) - len(scored),
    )


def _mean(values: Sequence[float | None], weights: Sequence[float]) -> float | None:
    known = [(value, weight) for value, weight in zip(values, weights, strict=True) if value is not None]
    return round(fmean([value for value, _ in known], [weight for _, weight in known]), 2) if known else None


def strategy_mix(assessments: Iterable[Assessment]) -> dict[str, int]:
    return dict(Counter(strategy for one in assessments for strategy in one.strategies).most_common())


def diversity(mix: dict[str, int]) -> float | None:
    """The effective number of strategies: how many, used equally, would give this mix's entropy."""
    total = sum(mix.values())
    return round(math.exp(-sum(n / total * math.log(n / total) for n in mix.values())), 2) if total else None
