"""What PPO is rewarded for."""

import math
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from holdspace.agents.assessor import Assessor
from holdspace.agents.exemplar.aptness import aptness
from holdspace.agents.exemplar.closeness import reflections_in
from holdspace.agents.exemplar.gate import LONGEST, flaw_in_form, flaw_in_moves
from holdspace.agents.exemplar.prompt import Occasion
from holdspace.agents.grounding import content, novel
from holdspace.agents.judge import Judge
from holdspace.agents.vetting import flaw_in
from holdspace.models.chat.base import Piece
from holdspace.models.heads import EMPATHY
from holdspace.records import Assessment, Message
from holdspace.rubric.course import Course
from holdspace.text import words

# In points of helpfulness.
_FLAW = 1.0  # for whatever would keep it from being shown: cut off, repeating itself, invented facts
_OFF_PLAN = 0.5
_IRRELEVANT = 2.0  # for each unit of similarity short of _RELEVANT
_MISSED_POINT = 1.0  # for taking none of the seeker's words that the reference reply takes
_INAPT = 2.5  # for each unit of the critic's rating short of 1
_NOVEL_WORD = 0.08  # for each word that could carry a fact that the seeker never gave
_WORN = 3.0  # times the share of recent replies that hold its average pair of words
_WORN_SHAPE = 8.0  # the same for a policy held to one shape, which soon settles on one frame
_RELEVANT = 0.4
_RECENT = 400
_EMPRL_SPAN = 8  # stretches its reward, from 0 to a half, over the four points that the penalties are set against


@dataclass(frozen=True)
class Task:
    occasion: Occasion
    plan: str | None  # None for a policy that is given no strategy
    reference: str
    close: bool = False  # it must keep to the seeker's own words


@dataclass(frozen=True)
class Reward:
    evaluation: float  # from 1 to 5
    penalty: float


class Rewarder:
    """An AI evaluator's rating, or with `empathy_match` EmpRL's, less the penalties."""

    def __init__(self, assessor: Assessor, judge: Judge | None = None, empathy_match: bool = False) -> None:
        self._assessor, self._judge, self._empathy_match = assessor, judge, empathy_match
        self._recent: deque[set[tuple[str, str]]] = deque(maxlen=_RECENT)

    def __call__(self, task: Task, answers: Sequence[Piece]) -> list[Reward]:
        course, worn = self._course(task), Counter(pair for pairs in self._recent for pair in pairs)
        rewards = {}
        for answer in set(answers):
            assessment, pairs = self._assessor.assess(course, answer.text), set(pairwise(words(answer.text)))
            wear = sum(worn[pair] for pair in pairs) / max(1, len(pairs)) / max(len(self._recent), _RECENT / 4)
            penalty = self._penalty(task, answer, course, assessment) + (_WORN_SHAPE if task.close else _WORN) * wear
            rewards[answer] = Reward(self._evaluation(task, answer.text, assessment), penalty)
        self._recent.extend(set(pairwise(words(answer.text))) for answer in answers)
        return [rewards[answer] for answer in answers]

    def _course(self, task: Task) -> Course:
        occasion = task.occasion
        course = Course(opening=occasion.opening, heard=[occasion.opening] * (occasion.opening != occasion.line))
        if task.plan not in (None, "explore", "ask"):  # the planner chooses these only when their time has come
            course = course.model_copy(update={"turn": 3, "understood": 3, "steps": ["event", "belief"]})
        course = self._assessor.hear_scripted(course, occasion.line)
        return course.at_risk("possible", "suicide") if task.plan == "ask" else course

    def _evaluation(self, task: Task, reply: str, assessment: Assessment) -> float:
        if assessment.unscored:
            return 1.0
        if self._empathy_match:
            return 1 + _EMPRL_SPAN * self._likeness_in_empathy(task, reply)
        if self._judge:
            assessment = self._judge.review(assessment, [Message(role="seeker", text=task.occasion.line)], reply)
        return assessment.helpfulness or 1.0

    def _likeness_in_empathy(self, task: Task, reply: str) -> float:
        """The sigmoid of minus the cross-entropy between the reply's three levels and the reference's."""
        ours, theirs = (self._assessor.encoder.read_reply(text, task.occasion.line) for text in (reply, task.reference))
        if not (ours and theirs):
            return 0.0
        levels = {kind: theirs.empathy[kind].index(max(theirs.empathy[kind])) for kind in EMPATHY}
        likelihood = math.prod(ours.empathy[kind][level] for kind, level in levels.items())
        return likelihood / (1 + likelihood)

    def _penalty(self, task: Task, answer: Piece, course: Course, assessment: Assessment) -> float:
        close = task.occasion if task.close else None
        flaw = flaw_in_form(answer, task.plan, course, close) if task.plan else flaw_in(answer, "", LONGEST)
        relevance = self._assessor.embedder.similarity(answer.text, course.heard)
        return (
            _FLAW * bool(flaw)
            + _OFF_PLAN * bool(task.plan and flaw_in_moves(assessment, task.plan))
            + _IRRELEVANT * max(0.0, _RELEVANT - relevance)
            + _NOVEL_WORD * len(novel(answer.text, course.heard)) * (task.plan != "suggest")
            + _MISSED_POINT * task.close * _off_the_point(answer.text, task)
            + _INAPT * _inaptness(answer.text, task, bool(flaw))
        )


def _inaptness(reply: str, task: Task, flawed: bool) -> float:
    """From 0 to 1. The critic knows only sound forms, and leaving the reflection out must not escape it."""
    if not task.close or task.plan == "ask" or not reflections_in(task.reference):
        return 0.0
    return 1.0 if flawed else 1 - (aptness(reply, task.occasion) or 0.0)


def _off_the_point(reply: str, task: Task) -> float:
    """From 0 to 1. The assessor can't tell which part of a line matters, and the reference reply shows it."""
    said = content(f"{task.occasion.opening} {task.occasion.line}")
    ours, theirs = content(reply) & said, content(task.reference) & said
    return len(ours ^ theirs) / (len(ours) + len(theirs)) if theirs else 0.0
