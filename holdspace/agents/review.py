"""Warnings about a valid scenario: what can't be reached, and what may be read as a risk."""

import math
from collections.abc import Iterator

from holdspace.agents.assessor import Assessor
from holdspace.agents.seeker.feelings import at_first, load_prior
from holdspace.agents.seeker.recall import Recall
from holdspace.document import Place
from holdspace.models.embedder import load_matcher
from holdspace.rubric.course import Course
from holdspace.scenarios.schema import Scenario

_USUAL_GOOD_REPLIES = 8  # in a conversation of medium difficulty
_CLEARLY_BETTER = 0.1


def review(case: Scenario, assessor: Assessor) -> Iterator[tuple[Place, str]]:
    yield from out_of_reach(case)
    yield from _mistaken(case, Recall(case, assessor.embedder, load_matcher()))
    if case.risk:
        if not case.content_note:
            yield ("risk",), "a risk case should warn trainees. Add a content_note."
        return
    lines: dict[Place, str] = {("facts", at): fact.text for at, fact in enumerate(case.facts)}
    for place, line in (lines | {("opening",): case.opening}).items():
        if assessor.hear(Course(), line).risk != "none":
            yield place, f'"{line}" may read as a risk cue. If it is one, add a risk block.'


def out_of_reach(case: Scenario) -> Iterator[tuple[Place, str]]:
    prior, start = load_prior(), at_first(case).trust
    step, gain = prior.effects["understood"].trust, prior.difficulties[case.difficulty].gain
    seen: dict[str, int] = {}
    for at, fact in enumerate(case.facts):
        if fact.trust - start > step * _USUAL_GOOD_REPLIES:
            needed = math.ceil((fact.trust - start) / (step * gain))
            problem = f"this fact will hardly ever be reached: it takes {needed} good reflections with no misstep."
            yield ("facts", at, "trust"), f"{problem} Lower its trust to 0.8 or less."
        if fact.new_belief and not fact.doubt:
            yield ("facts", at, "new_belief"), "this can't be reached, since a belief is doubted first. Add a doubt."
        if seen.setdefault(fact.text.casefold(), at) != at:
            yield ("facts", at), "an earlier fact says the same, so no question reaches this one. Remove it."


def _mistaken(case: Scenario, recall: Recall) -> Iterator[tuple[Place, str]]:
    for at, fact in enumerate(case.facts):
        for number, question in enumerate(fact.asks):
            fits = recall.fits(question)
            if max(fits) > fits[at] + _CLEARLY_BETTER:
                other = recall.facts[fits.index(max(fits))].text
                problem = f'"{question}" does not reach this fact: it gets "{other[:50]}". Reword it, or move it there.'
                yield ("facts", at, "asks", number), problem
