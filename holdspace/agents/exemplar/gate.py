"""Whether a model's candidate may be shown as an exemplar, and how good it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.aptness import aptness, flaw_in_aptness
from holdspace.agents.exemplar.closeness import flaw_in_closeness
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.agents.grounding import content, invented
from holdspace.agents.vetting import flaw_in, tidied
from holdspace.models.chat.base import Piece
from holdspace.records import Assessment
from holdspace.rubric.course import Course
from holdspace.rubric.moves import QUESTIONS, REFLECTIONS
from holdspace.text import plain, sentences, words

LONGEST = 45  # words
_SHORTEST = 6
_APT = 0.6  # the critic's rating, chosen on the validation cases
_OWN_STORY = re.compile(
    r"\b(my|myself|mine|we|our|me too|i('m| am) (a|an|also|so tired)|when i|i'd (been|had)"
    r"|i('ve| have| had| was| went| used| also| too| felt| feel| lost| once| remember| know (how|what|the)))\b"
)
_PROMISE = re.compile(r"\b(will|'ll|going to) (all )?(be (fine|ok|okay|alright|all right)|work out|get better|pass)\b")
_HEARS = REFLECTIONS | {"validate"}
# For each plan, a reply must make one move from each of these sets.
_MOVES: dict[str, Sequence[set[str] | frozenset[str]]] = {
    "explore": (_HEARS, {"open"}),
    "stay": (_HEARS,),
    "invite": ({"open"},),
    "suggest": (_HEARS, {"advice"}),
    "repair": ({"repair"},),
    "wait": ({"validate", "affirm", "permission", "repair"},),
    "reassure": (_HEARS, {"affirm"}),
    "inform": (_HEARS, {"inform", "validate"}),
    "dispute": (_HEARS, {"dispute"}),
    "new_belief": (QUESTIONS,),
    "next_step": (QUESTIONS,),
    "ask": ({"ask_risk"},),
}
_REFLECTS = ("explore", "stay", "suggest", "reassure", "inform", "dispute")
_ASKS_NOTHING = ("stay", "reassure", "inform")


@dataclass(frozen=True)
class Candidate:
    text: str
    flaw: str | None  # to follow "it"
    assessment: Assessment | None = None  # left out when its form already fails
    aptness: float | None = None  # of a very small model's reflection

    @property
    def helpfulness(self) -> float:
        return (self.assessment and self.assessment.helpfulness) or 0.0


def vet(answer: Piece, plan: str, course: Course, assessor: Assessor, close: Occasion | None) -> Candidate:
    text = " ".join(tidied(answer).split())
    if flaw := flaw_in_form(answer, plan, course, close):
        return Candidate(text, flaw)
    rating = aptness(text, close) if close else None
    if rating is not None and rating < _APT:
        return Candidate(text, "may have missed their point")
    assessment = assessor.assess(course, text)
    return Candidate(text, flaw_in_moves(assessment, plan), assessment, rating)


def flaw_in_form(answer: Piece, plan: str, course: Course, close: Occasion | None) -> str | None:
    """What can be seen without the assessor. It must keep to the seeker's own words on a `close` occasion."""
    text, heard = tidied(answer), [course.opening, *course.heard]
    lower = plain(text).lower()
    # Asking about a risk has to name it.
    if flaw := flaw_in(answer, " ".join([*heard, lower if plan == "ask" else ""]), LONGEST):
        return flaw
    told = " ".join(part for part in (span.of(text) for span in sentences(text)) if not part.endswith("?"))
    flaws = {
        "was no whole reply": len(words(text)) < _SHORTEST or lower[-1] not in '.?!"',
        "told a story of its own": _OWN_STORY.search(re.sub(r"\bmy (fault|mistake)|(shall|could|can) we", "", lower)),
        "made up facts": invented(text, heard) or (plan != "suggest" and invented(told, heard, stated=True)),
        "made a promise": _PROMISE.search(lower),
        "asked too much": text.count("?") > (plan not in _ASKS_NOTHING),
        "was not about what they said": plan in _REFLECTS and not content(told) & content(course.heard[-1]),
    }
    flaw = next((flaw for flaw, found in flaws.items() if found), None)
    if flaw or not close or plan == "ask":
        return flaw
    return flaw_in_closeness(text, close.opening, close.line) or flaw_in_aptness(text, close, course.last_moves)


def flaw_in_moves(assessment: Assessment, plan: str) -> str | None:
    if assessment.unscored or assessment.faults or "self" in assessment.moves:
        return "had a fault"
    unplanned = "advice" in assessment.moves and plan not in ("suggest", "next_step")
    return None if all(assessment.moves & moves for moves in _MOVES[plan]) and not unplanned else "missed its strategy"
