"""Having a language model write the exemplar, when it can do as well as the template."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.closeness import has_a_shape
from holdspace.agents.exemplar.gate import LONGEST, Candidate, vet
from holdspace.agents.exemplar.prompt import Occasion, load_exemplar_prompt
from holdspace.errors import ModelError
from holdspace.models.chat.base import ChatModel, Piece
from holdspace.records import Exemplar
from holdspace.rubric.course import Course
from holdspace.text import sentences

TEMPERATURES = (0.0, 0.6, 0.6, 0.6)  # one for each candidate
_TINY_TEMPERATURES = (0.0, *[0.8] * 7)  # its tries are cheap, and more of them fail
_GOOD_ENOUGH = 3.5  # helpfulness
_AS_GOOD = -0.1  # beside a general template
_BETTER = 0.2  # beside a line that the case's author wrote for this moment
_ENDING = 3  # words
_FALLIBLE = "A very small model wrote this, and it can miss the point. Check it against what they said."


@dataclass(frozen=True)
class Brief:
    plan: str
    occasion: Occasion
    authored: bool  # the template opens with a line that the case's author wrote
    last_shown: str


def write_reply(model: ChatModel, plan: str, occasion: Occasion, temperature: float, seed: int) -> Piece:
    return model.ask(occasion.chat(plan), max_tokens=LONGEST * 3 // 2, temperature=temperature, seed=seed)


class ExemplarWriter:
    def __init__(self, model: ChatModel, assessor: Assessor) -> None:
        self._model, self._assessor = model, assessor

    def improve(
        self, template: Exemplar, brief: Brief, course: Course, stale: Callable[[str], bool], rng: random.Random
    ) -> Exemplar:
        """Once there is a sign of risk, the protocol's own wording stands. `stale` is asked about each sentence."""
        if course.risk != "none" or brief.plan not in load_exemplar_prompt().plans:
            return template
        # A tiny model reads worse than an author, whatever its scores.
        if self._model.tiny and (brief.authored or not has_a_shape(brief.plan)):
            return template
        try:
            candidates = self._candidates(brief, course, rng)
        except ModelError as error:
            return template.model_copy(update={"note": f"{error} The exemplar is a template."})
        sound = [one for one in candidates if not one.flaw and one.helpfulness >= _GOOD_ENOUGH]
        if not sound:
            flaw = candidates[0].flaw or "was not good enough"
            note = f"The exemplar from {self._model.label} {flaw}, so a template took its place."
            return template.model_copy(update={"note": note})
        to_beat = self._assessor.assess(course, template.text).helpfulness or 0.0
        bar = to_beat + (_BETTER if brief.authored else _AS_GOOD)
        fresh = [one for one in sound if not any(stale(span.of(one.text)) for span in sentences(one.text))]
        if not (good := [one for one in fresh if one.helpfulness >= bar]):
            return template
        best = max(good, key=lambda one: self._merit(one, brief))
        why = f"{template.why} {_FALLIBLE}" if self._model.tiny else template.why
        return template.model_copy(
            update={"text": best.text, "why": why, "source": "model", "model": self._model.label}
        )

    def _merit(self, candidate: Candidate, brief: Brief) -> tuple[bool, float, float]:
        """A tiny model has favourite endings, and one shown twice running would teach a formula."""
        ending = " ".join(candidate.text.partition(".")[0].split()[-_ENDING:])
        worn = self._model.tiny and ending in brief.last_shown
        return not worn, candidate.aptness or 0.0, candidate.helpfulness

    def _candidates(self, brief: Brief, course: Course, rng: random.Random) -> Sequence[Candidate]:
        heats = _TINY_TEMPERATURES if self._model.tiny else TEMPERATURES
        answers = [write_reply(self._model, brief.plan, brief.occasion, heat, rng.randrange(2**31)) for heat in heats]
        close = brief.occasion if self._model.tiny else None
        return [vet(answer, brief.plan, course, self._assessor, close) for answer in dict.fromkeys(answers)]
