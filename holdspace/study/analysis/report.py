"""A study's report, section by section."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment
from scipy import stats

from holdspace.files import read_data
from holdspace.models.heads import STRATEGIES
from holdspace.records import METRICS
from holdspace.rubric.labels import counted
from holdspace.study.analysis import plots
from holdspace.study.analysis.agreement import icc, rank_correlation
from holdspace.study.analysis.between import Fit
from holdspace.study.analysis.gathering import HUMAN, Gathered
from holdspace.study.analysis.scores import analyse, outcome, pairs_by_arm
from holdspace.study.analysis.tables import Section, gain_of, outcome_section, p_is, shown
from holdspace.study.analysis.within import Interval, holm, mean_of
from holdspace.study.participation import questions_at

_TITLES = {HUMAN: "human ratings", "helpfulness": "the coach's helpfulness score"}


_FEWEST = 8  # people in an arm


def caveats(data: Gathered) -> list[str]:
    words, design = _wording(), data.plan.design
    rated = words["rated"].format(rated=len(data.rated), answers=data.answers)
    basis = [rated] if data.primary == HUMAN else [words["circular"], *[words["too_few_ratings"]] * bool(data.rated)]
    basis += [words["tiny"].format(fewest=_FEWEST)] * (min(_analysed(data)) < _FEWEST)
    return [words["simulated"]] * design.simulated + basis + [words["uncontrolled"]] * (len(design.arms) == 1)


def sections(data: Gathered) -> list[Section]:
    """The primary outcome comes first."""
    others = [*_helpfulness(data, "helpfulness", "Secondary outcome"), _raters(data)] if data.primary == HUMAN else []
    rest = [_metrics(data), *_strategies(data), *_questions(data), _forms(data), _attrition(data), _methods(data)]
    return [*_helpfulness(data, data.primary, "Primary outcome"), *others, *rest]


def as_html(data: Gathered, parts: list[Section]) -> str:
    page = Environment(autoescape=True).from_string(Path(__file__).with_name("report.html").read_text("utf-8"))
    return page.render(design=data.plan.design, caveats=caveats(data), sections=parts)


@cache
def _wording() -> Any:
    return read_data(Path(__file__).with_name("wording.yaml"))


def _analysed(data: Gathered) -> list[int]:
    """How many of each arm."""
    return [len(pairs) for pairs in pairs_by_arm(data.scored(data.primary), data.plan.design.arms, "post").values()]


def _helpfulness(data: Gathered, measure: str, rank: str) -> Iterator[Section]:
    people, arms = data.scored(measure), data.plan.design.arms
    found = analyse(people, arms)
    section = outcome_section(f"{rank}: {_TITLES[measure]}", found)
    section.text.append(_wording()["intervals"])
    section.plot = plots.slopes(found.arms, pairs_by_arm(people, arms, "post"))
    yield section
    if found.delayed:
        yield outcome_section(f"At the delayed test: {_TITLES[measure]}", found.delayed)


def _raters(data: Gathered) -> Section:
    by_rater = [ratings for ratings in data.ratings.by_rater.values() if ratings]
    shared = sorted(set(by_rater[0]).intersection(*by_rater))
    single, mean = icc([[ratings[reply] for ratings in by_rater] for reply in shared]) or (None, None)
    replies = [(score, rating) for score, rating in data.rated if score is not None]
    tests = [
        (one.measures["helpfulness"][stage], rating)
        for one in data.people
        for stage, rating in one.measures.get(HUMAN, {}).items()
        if stage in one.measures.get("helpfulness", {})
    ]
    rows = [
        ["One rater's reliability, ICC(2,1)", shown(single), str(len(shared))],
        ["The mean's reliability, ICC(2,k)", shown(mean), str(len(shared))],
        ["Assessor with raters, by reply, Spearman", shown(rank_correlation(replies)), str(len(replies))],
        ["Assessor with raters, by test, Spearman", shown(rank_correlation(tests)), str(len(tests))],
        [
            "Assessor minus raters, by test",
            shown(mean_of([a - b for a, b in tests]) if tests else None),
            str(len(tests)),
        ],
    ]
    text = [f"{counted(len(by_rater), 'rater')}. These intervals treat one person's replies as independent."]
    text += ["An ICC needs two raters or more who rated the same replies, and ratings that vary."] * (single is None)
    return Section("Raters", text, [[["", "Estimate", "n"], *rows]])


def _metrics(data: Gathered) -> Section:
    arms, names = data.plan.design.arms, [name.replace("_", " ") for name in METRICS]
    outcomes = [outcome(data.scored(name), arms) for name in METRICS]
    columns: dict[str, list[tuple[Interval | None, float | None]]] = {
        f"Gain, {arm}": [(gain_of(one.arms[at]), one.arms[at].p) for one in outcomes] for at, arm in enumerate(arms)
    }
    for arm in arms[:-1]:
        found = [
            next((c for c in one.between.contrasts if (c.arm, c.against) == (arm, arms[-1])), None) for one in outcomes
        ]
        columns[f"{arm} minus {arms[-1]}"] = [(one.difference, one.p) if one else (None, None) for one in found]
    cells = [
        [
            f"{shown(figure)}, {p_is(p)}" if figure else "n/a"
            for (figure, _), p in zip(column, holm([p for _, p in column]), strict=True)
        ]
        for column in columns.values()
    ]
    label = list(columns)[len(arms) if arms[1:] else 0]
    plot = plots.forest(
        {name: figure for name, (figure, _) in zip(names, columns[label], strict=True) if figure}, label
    )
    return Section(
        "The five metrics",
        [_wording()["metrics"]],
        [[["", *columns], *map(list, zip(names, *cells, strict=True))]],
        plot,
    )


def _strategies(data: Gathered) -> Iterator[Section]:
    arms = data.plan.design.arms
    variety = outcome_section("Strategy diversity", outcome(data.scored("strategy_diversity"), arms))
    variety.text.append(_wording()["diversity"])
    yield variety
    mixes: dict[str, Counter[str]] = {f"{arm}, {when}": Counter() for arm in arms for when in ("before", "after")}
    for one in (one for one in data.people if {"pre", "post"} <= one.mix.keys()):
        mixes[f"{one.allocation.arm}, before"].update(one.mix["pre"])
        mixes[f"{one.allocation.arm}, after"].update(one.mix["post"])
    rows = [
        [name, *(f"{mix[name] / mix.total():.0%}" if mix else "n/a" for mix in mixes.values())] for name in STRATEGIES
    ]
    yield Section("Strategy mix", ["Each strategy's share of all those used."], [[["", *mixes], *rows]])
    scores = {name: [one.by_strategy[name] for one in data.people if name in one.by_strategy] for name in STRATEGIES}
    rows = [[name, shown(mean_of(found)), str(len(found))] for name, found in scores.items() if found]
    yield Section("Helpfulness by strategy", [_wording()["by_strategy"]], [[["", "Helpfulness", "People"], *rows]])


def _questions(data: Gathered) -> Iterator[Section]:
    design, rows = data.plan.design, []
    asked = {
        one.item: one for stage in design.stages for one in questions_at(data.plan, stage) if one.questionnaire.scale
    }
    for question in asked.values():
        people = data.scored(question.item)
        for stage in (stage for stage in design.stages if stage in question.questionnaire.when):
            given = (
                [one.scores[stage] for one in people if one.arm == arm and stage in one.scores] for arm in design.arms
            )
            cells = [f"{shown(mean_of(points))}, n = {len(points)}" if points else "n/a" for points in given]
            rows.append([f"{question.text} (1 to {len(question.questionnaire.scale)})", stage, *cells])
    if rows:
        yield Section(
            "Questionnaires", ["Means. Typed answers are in the export."], [[["", "When", *design.arms], *rows]]
        )


def _forms(data: Gathered) -> Section:
    both = [
        (one.allocation, scores)
        for one in data.people
        if {"pre", "post"} <= (scores := one.measures.get(data.primary, {})).keys()
    ]
    order = np.array([1.0 if allocation.first_form == "A" else -1.0 for allocation, _ in both])
    arms = [
        np.array([allocation.arm == arm for allocation, _ in both])
        for arm in {allocation.arm for allocation, _ in both}
    ]
    if not both or not (
        fit := Fit.of([order, *arms], np.array([scores["post"] - scores["pre"] for _, scores in both]))
    ):
        return Section("Form effects", [_wording()["no_forms"]])
    difference, p = fit.estimate(0)
    return Section("Form effects", [_wording()["forms"].format(difference=shown(difference), p=p_is(p))])


def _attrition(data: Gathered) -> Section:
    plan, arms = data.plan, data.plan.design.arms
    counts = {
        "Enrolled": Counter(one.arm for one in plan.participants.values()),
        "Declined": Counter(one.allocation.arm for one in data.people if one.declined and not one.consented),
        "Withdrew": Counter(plan.participants[code].arm for code in plan.withdrawn),
        "Consented, and did not withdraw": Counter(one.allocation.arm for one in data.people if one.consented),
    }
    for stage in plan.design.stages:
        counts[f"Finished the {stage} test"] = Counter(
            one.allocation.arm for one in data.people if stage in one.finished
        )
    text, stayed = [_wording()["attrition"]], counts["Finished the post test"]
    table = np.array([[stayed[arm], counts["Enrolled"][arm] - stayed[arm]] for arm in arms if counts["Enrolled"][arm]])
    if len(table) > 1 and table.sum(0).all():
        name, test = (
            ("Fisher's exact", stats.fisher_exact) if len(table) == 2 else ("chi-squared", stats.chi2_contingency)
        )
        text.append(f"Difference between arms in finishing, by {name} test: {p_is(float(test(table).pvalue))}.")
    baselines = [(one.measures.get("helpfulness", {}).get("pre"), "post" in one.finished) for one in data.people]
    groups = [[score for score, finished in baselines if score and finished is wanted] for wanted in (True, False)]
    if all(groups):
        finishers, leavers = (shown(mean_of(group)) for group in groups)
        text.append(
            f"Baseline helpfulness was {finishers} for those who finished, and {leavers} for those who did not."
        )
    return Section(
        "Attrition",
        text,
        [[["", *arms], *([name, *(str(count[arm]) for arm in arms)] for name, count in counts.items())]],
    )


def _methods(data: Gathered) -> Section:
    words, plan, design = _wording(), data.plan, data.plan.design
    several, values = len(design.arms) > 1, design.model_dump()
    values["conversations"] = counted(design.conversations, "text conversation")
    allocation = words["allocated" if several else "assigned"].format(
        enrolled=len(plan.participants),
        who="simulated participants" if design.simulated else "participants",
        block=2 * len(design.arms),
        arms=" or ".join(words["arms"][arm].format(**values) for arm in design.arms),
    )
    raters = words["by_raters"].format(raters=counted(len(data.ratings.by_rater), "rater"))
    paragraph = words["methods"].format(
        allocation=allocation,
        withdrew=len(plan.withdrawn),
        analysed=sum(_analysed(data)),
        items=len(plan.forms["A"]),
        delayed="" if design.delayed_days is None else words["delayed"].format(**values),
        outcome=raters if data.primary == HUMAN else words["by_assessor"],
        unscored=data.unscored,
        answers=data.answers,
        between=words["between"] * several,
        version=version("holdspace"),
        scorer=plan.scorer,
        forms=plan.forms_hash,
    )
    return Section("Methods", [paragraph])
