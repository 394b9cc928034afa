"""Measuring the critic against model-labelled grades, beside the assessor."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from holdspace.agents.assessor import Assessor
from holdspace.models.critic import Critic
from holdspace.training.figures import Figure, agreement, auroc, measure
from holdspace.training.rated import Rated


def evaluate_critic(critic: Critic, assessor: Assessor, rated: Sequence[Rated]) -> Iterator[Figure]:
    rows, pairs = [], []
    for one in rated:
        ours = critic.rate(one.opening, one.line, list(one.grades))
        theirs = [assessor.assess_item(one.line, text).helpfulness or 1.0 for text in one.grades]
        own = list(zip(one.grades.values(), ours, theirs, strict=True))
        rows += [(*row, one.opening) for row in own]
        pairs += [(a[1] > b[1], a[2] > b[2], one.opening) for a, b in permutations(own, 2) if a[0] > b[0]]
    for name, least in (("not wrong", 1), ("fit to show", 2)):
        cases = [(grade >= least, rating, case) for grade, rating, _, case in rows]
        yield measure(f"{name}, AUROC", auroc, cases, {"assessor": [row[2] for row in rows]})
    ordered = [(True, right, case) for right, _, case in pairs]
    yield measure("pairs on one line in order", agreement, ordered, {"assessor": [pair[1] for pair in pairs]})
