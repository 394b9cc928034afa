"""Figures over many replies."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from holdspace.records import METRICS, SKILLS, Assessment, Summary


def summarise(assessments: Sequence[Assessment]) -> Summary | None:
    """Means over the scored replies. Greetings and goodbyes count only when there is nothing else."""
    if not assessments:
        return None
    scored = [assessment for assessment in assessments if not assessment.unscored]
    counted = [one for one in scored if one.moves != {"social"} or one.faults] or scored
    return Summary(
        helpfulness=mean_of(one.helpfulness for one in counted),
        metrics={name: mean_of(one.metrics[name] for one in counted) for name in METRICS},
        skills={name: mean_of(one.skills[name] for one in counted) for name in SKILLS},
        scored=len(scored),
        unscored=len(assessments) - len(scored),
    )


def mean_of(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 2) if known else None


def strategy_mix(assessments: Iterable[Assessment]) -> dict[str, int]:
    return dict(Counter(strategy for one in assessments for strategy in one.strategies).most_common())


def diversity(mix: dict[str, int]) -> float | None:
    """The effective number of strategies: how many, used equally, would give this mix's entropy."""
    total = sum(mix.values())
    return round(math.exp(-sum(n / total * math.log(n / total) for n in mix.values())), 2) if total else None
