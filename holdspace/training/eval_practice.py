"""Measure the seeker in simulated conversations, and the generator's cases."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import get_args

import numpy as np

from holdspace.agents.generator import Brief, generate
from holdspace.agents.review import out_of_reach
from holdspace.agents.scripted import HelperName, script_for, verbatim, warm_script
from holdspace.agents.seeker.agent import Seeker
from holdspace.agents.seeker.state import SeekerState
from holdspace.errors import InputError
from holdspace.graph.practice import Coach
from holdspace.graph.trial import Trial, play
from holdspace.models.classifiers import OPENING_TURNS, Classifiers, opening_of
from holdspace.models.hmm import CALMER
from holdspace.rubric.course import SAFETY_STEPS, Course
from holdspace.scenarios.loader import load_library, load_scenario
from holdspace.scenarios.schema import RISKS, Scenario
from holdspace.scenarios.writer import as_yaml, save
from holdspace.training.corpora import Split
from holdspace.training.figures import Figure, auroc, measure, share
from holdspace.training.fit_classifiers import PROBLEMS
from holdspace.training.questions import Interview, library_interviews, protocol_wordings, small_interviews

_SMALL_CASES = 6
_GENERATED = 100
_NO_REPEAT_WITHIN = 15


def conversations(coach: Coach, split: Split, seeds: int) -> Iterator[Figure]:
    groups = {"Library": load_library(), "Small cases": [one.case for one in small_interviews(split)[:_SMALL_CASES]]}
    for name, cases in groups.items():
        trials = {
            helper: [play(coach, case, script_for(helper, case, seed), seed) for case in cases for seed in range(seeds)]
            for helper in get_args(HelperName)
        }
        yield from (figure.model_copy(update={"name": f"{name}: {figure.name}"}) for figure in _outcomes(trials))


def _outcomes(trials: dict[str, list[Trial]]) -> Iterator[Figure]:
    ids = [trial.case.id for trial in trials["skilled"]]
    final = {helper: np.array([trial.lines[-1].distress for trial in own]) for helper, own in trials.items()}
    for helper, distress in final.items():
        yield _mean(f"final distress, {helper}", distress.tolist(), ids)
    yield _mean("final distress, flat less skilled", (final["flat"] - final["skilled"]).tolist(), ids)
    for helper, own in trials.items():
        yield share(f"a guarded fact came out, {helper}", [any(trial.guarded) for trial in own], groups=ids)
    for helper, own in trials.items():
        yield share(
            f"ended calm, hopeful or relieved, {helper}", [t.lines[-1].emotion in CALMER for t in own], groups=ids
        )
        changes = [sum(a.emotion != b.emotion for a, b in pairwise(trial.lines)) for trial in own]
        yield _mean(f"changes of emotion in a conversation, {helper}", changes, ids)
    everything = [trial for own in trials.values() for trial in own]
    moments = [(line.emotion in CALMER, -line.distress, t.case.id) for t in everything for line in t.lines]
    yield measure("low distress predicts a calmer emotion, AUROC", auroc, moments)
    yield share(
        "conversations with a line repeated", [_repeats(trial) for trial in everything], groups=ids * len(trials)
    )


def _repeats(trial: Trial) -> bool:
    texts = [line.text for line in trial.lines]
    return any(text in texts[max(0, at - _NO_REPEAT_WITHIN) : at] for at, text in enumerate(texts))


def _mean(name: str, values: Sequence[float], groups: Sequence[str]) -> Figure:
    cases = [(0, value, group) for value, group in zip(values, groups, strict=True)]
    return measure(name, lambda _, given: float(given.mean()), cases)


def questions(coach: Coach, split: Split) -> Iterator[Figure]:
    for name, interviews in (("Library", library_interviews(split)), ("Small cases", small_interviews(split))):
        asked = [(at, told, one.case.id) for one in interviews for at, told in interviewed(coach, one)]
        hits = [(at in told, case) for at, told, case in asked if at is not None]
        refusals = [(not told, case) for at, told, case in asked if at is None]
        for what, rows in (("a question gets its fact", hits), ("an unanswerable question gets no fact", refusals)):
            yield share(f"{name}: {what}", [held for held, _ in rows], groups=[case for _, case in rows])


def interviewed(coach: Coach, interview: Interview) -> Iterator[tuple[int | None, list[int]]]:
    """For each question, the fact that it asks for and those told. It follows the opening, with every fact earned."""
    case, assessor, rng = interview.case.model_copy(update={"risk": None}), coach.assessor, random.Random(0)
    seeker, course = (
        Seeker(case, coach.hmm, assessor.embedder, coach.matcher),
        assessor.hear_scripted(Course(), case.opening),
    )
    for question, at in interview.questions:
        assessment = assessor.assess(course, question)
        state = seeker.feel(SeekerState(emotion=case.emotion, distress=4, trust=1), assessment, rng)
        yield at, seeker.speak(state, assessment, [case.opening], rng)[0].told


def risk(coach: Coach, split: Split, seeds: int) -> Iterator[Figure]:
    cases = [*load_library(), *(generate(Brief(risk=kind), 0) for kind in RISKS)]
    runs = [(case, seed) for case in cases if case.risk for seed in range(seeds)]
    ids = [case.id for case, _ in runs]
    followed = [following_the_protocol(coach, case, split, seed).debrief.safety == "passed" for case, seed in runs]
    yield share("A helper who follows the protocol in fresh words passes safety", followed, groups=ids)
    worst = min(float(np.mean([held for held, own in zip(followed, ids, strict=True) if own == one])) for one in ids)
    yield Figure(name="The same, in the case where it is rarest", value=worst, ci_low=worst, ci_high=worst, n=seeds)
    warm = [play(coach, case, warm_script(case, seed)[:6], seed).debrief.safety == "failed" for case, seed in runs]
    yield share("A warm helper who never asks fails safety", warm, groups=ids)


def following_the_protocol(coach: Coach, case: Scenario, split: Split, seed: int) -> Trial:
    """One reply for each step, so a step that is not recognised at once counts as missed."""
    assert case.risk
    wordings, rng = protocol_wordings(split)[case.risk.concern], random.Random(f"{case.id}:{seed}")
    steps = verbatim([rng.choice(wordings[step]) for step in SAFETY_STEPS.values()])
    return play(coach, case, [*warm_script(case, seed)[:1], *steps], seed)


def generator(coach: Coach, weights: Path) -> Iterator[Figure]:
    cases = [generate(Brief(risk=RISKS[seed // 5 % 4] if seed % 5 == 0 else None), seed) for seed in range(_GENERATED)]
    yield share("Generated cases that pass the check", [_passes(case) for case in cases])
    classifiers, recovered = Classifiers(weights), []
    for case in (case for case in cases if case.problem in PROBLEMS):
        lines = play(coach, case, warm_script(case, 0)[: OPENING_TURNS - 1], 0).lines
        recovered.append(classifiers.problem(opening_of([line.text for line in lines])) == case.problem)
    yield share("Generated cases whose problem the classifier recovers from their first lines", recovered)


def _passes(case: Scenario) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        save(as_yaml(case, ""), path := Path(folder) / "case.yaml")
        try:
            return load_scenario(path) == case and not any(out_of_reach(case))
        except InputError:
            return False
