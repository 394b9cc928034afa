"""Reducing a study's results to what its report needs, one participant at a time."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from holdspace.rubric.summary import diversity
from holdspace.study.analysis.scores import Scored
from holdspace.study.design import Stage
from holdspace.study.folder import Study
from holdspace.study.participation import questions_at, require_scorer
from holdspace.study.plan import Allocation, Plan
from holdspace.study.raters import Ratings, load_ratings, reply_id
from holdspace.study.results import Result

HUMAN = "human_rating"


@dataclass
class Summary:
    code: str
    allocation: Allocation
    consented: bool
    declined: bool
    measures: dict[str, dict[Stage, float]] = field(default_factory=dict)  # of finished tests only
    mix: dict[Stage, Counter[str]] = field(default_factory=dict)
    by_strategy: dict[str, float] = field(default_factory=dict)  # helpfulness, by a reply's main strategy
    finished: list[Stage] = field(default_factory=list)


@dataclass
class Gathered:
    plan: Plan
    ratings: Ratings
    people: list[Summary] = field(default_factory=list)
    answers: int = 0
    unscored: int = 0
    rated: list[tuple[float | None, float]] = field(default_factory=list)  # a reply's score and its mean rating

    def scored(self, measure: str) -> list[Scored]:
        return [Scored(one.allocation.arm, one.measures.get(measure, {})) for one in self.people if one.consented]

    @cached_property
    def primary(self) -> str:
        """Human ratings, once they cover both tests of at least half of those who took both."""
        rated, scored = (
            sum({"pre", "post"} <= one.scores.keys() for one in self.scored(m)) for m in (HUMAN, "helpfulness")
        )
        return HUMAN if rated and 2 * rated >= scored else "helpfulness"


def gather(study: Study) -> Gathered:
    gathered = Gathered(study.plan, load_ratings(study))
    for result in study.results():
        for answer in result.answers:
            require_scorer(study.plan, answer.score.scorer, f"an answer of {result.code} was scored by")
        gathered.people.append(_summarise(result, gathered))
    return gathered


def _summarise(result: Result, gathered: Gathered) -> Summary:
    """A test's score is the mean of its items, if at least half of them have one."""
    plan = gathered.plan
    summary = Summary(result.code, plan.participants[result.code], bool(result.consented), result.declined)
    by_strategy: dict[str, list[float]] = {}
    for stage in plan.design.stages:
        answers, values = result.answers_at(stage), _responses(plan, result, stage)
        if len(answers) >= len(plan.forms["A"]):
            summary.finished.append(stage)
            rows = []
            for answer in answers:
                score, ratings = answer.score, gathered.ratings.of(reply_id(plan, result.code, answer))
                rows.append(score.measures() | {HUMAN: fmean(ratings) if ratings else None})
                gathered.rated += [(score.helpfulness, fmean(ratings))] if ratings else []
                if score.helpfulness and score.strategies:
                    by_strategy.setdefault(score.strategies[0], []).append(score.helpfulness)
            gathered.answers += len(rows)
            gathered.unscored += sum(row["helpfulness"] is None for row in rows)
            for name in rows[0]:
                if 2 * len(known := [value for row in rows if (value := row[name]) is not None]) >= len(rows):
                    values[name] = fmean(known)
            summary.mix[stage] = Counter(strategy for answer in answers for strategy in answer.score.strategies)
            values["strategy_diversity"] = diversity(summary.mix[stage])
        for name, value in values.items():
            if value is not None:
                summary.measures.setdefault(name, {})[stage] = value
    summary.by_strategy = {strategy: fmean(scores) for strategy, scores in by_strategy.items()}
    return summary


def _responses(plan: Plan, result: Result, stage: Stage) -> dict[str, float | None]:
    """Each scaled question by itself, since some may be worded in reverse."""
    scaled = {question.item for question in questions_at(plan, stage) if question.questionnaire.scale}
    given = (one for one in result.responses if one.stage == stage and one.item in scaled)
    return {one.item: float(one.text) for one in given if one.text.isdecimal()}
