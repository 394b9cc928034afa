"""Measuring exemplar models as GGUF files: their first tries on held-out turns, and their share of what is shown."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from sklearn.metrics import f1_score

from holdspace.agents.assessor import Assessor
from holdspace.agents.scripted import script_for, verbatim
from holdspace.graph.practice import Coach
from holdspace.graph.trial import play
from holdspace.models.chat.local import LocalModel
from holdspace.models.heads import EMPATHY
from holdspace.records import Assessment, Exemplar, Record
from holdspace.text import words
from holdspace.training.corpora import Split
from holdspace.training.eval_compare import first_try, mean_scores
from holdspace.training.figures import Figure, distinct, mean, measure
from holdspace.training.questions import small_interviews
from holdspace.training.turns import HeldOutTurn

_REPLIES = 6  # a conversation


class Answer(Record):
    model: str
    group: str
    seeker: str
    plan: str
    text: str
    assessment: Assessment
    levels: list[int]  # EPITOME's three, of the text and then of the human reply
    surprise: tuple[float, int] | None  # of the human reply: nats, and tokens


class Shown(Record):
    case: str
    opening: str
    seeker: str
    exemplar: Exemplar
    template: str


def answer(model: LocalModel | None, turn: HeldOutTurn, assessor: Assessor) -> Answer:
    """With no model, the human supporter's."""
    human, occasion = str(turn.human), turn.occasion
    text = first_try(model, turn) if model else human
    return Answer(
        model=model.label if model else "human",
        group=turn.group,
        seeker=occasion.line,
        plan=turn.plan,
        text=text,
        assessment=assessor.assess(turn.course, text),
        levels=[level for reply in (text, human) for level in _levels(assessor, reply, turn)],
        surprise=model.surprise([*occasion.chat(turn.plan), ("assistant", human)]) if model else None,
    )


def figures_of(answers: Sequence[Answer], before: Sequence[Answer] = ()) -> Iterator[Figure]:
    """`before` holds the previous model's answers to the same turns. An unscored reply counts as 1 in the gain."""
    if answers[0].surprise:
        cases = [(*one.surprise, one.group) for one in answers if one.surprise]
        yield measure("perplexity", lambda nats, tokens: math.exp(nats.sum() / tokens.sum()), cases)
        yield measure("Emp-F1", _empathy_f1, [(one.levels[3:], one.levels[:3], one.group) for one in answers])
    yield from filter(None, mean_scores([(one.group, one.assessment) for one in answers]).values())
    yield from (distinct(size, [one.text for one in answers]) for size in (1, 2))
    gains = [
        ((new.assessment.helpfulness or 1) - (old.assessment.helpfulness or 1), new.group)
        for old, new in zip(before, answers, strict=False)
    ]
    lengths = [(len(words(one.text)), one.group) for one in answers]
    yield from filter(None, [mean("words", lengths), mean("gain in helpfulness", gains)])


def shown_exemplars(coach: Coach, plain: Coach, split: Split, cases: int) -> Iterator[Shown]:
    """Small cases that no model was trained on. Helpers take turns: skilled, and a beginner who asks and advises."""
    for seed, interview in enumerate(small_interviews(split)[:cases]):
        case, script = interview.case, script_for("skilled", interview.case, seed)
        if seed % 2:
            asked, flat = verbatim([text for text, _ in interview.questions[::3]]), script_for("flat", case, seed)
            script = [asked[0], flat[0], asked[1], script[1], asked[2], flat[1]]
        ours, theirs = (play(one, case, script[:_REPLIES], seed) for one in (coach, plain))
        for (heard, _), turn, other in zip(pairwise(ours.lines), ours.turns, theirs.turns, strict=True):
            assert turn.exemplar and other.exemplar
            yield Shown(
                case=case.id,
                opening=case.opening,
                seeker=heard.text,
                exemplar=turn.exemplar,
                template=other.exemplar.text,
            )


def _levels(assessor: Assessor, reply: str, turn: HeldOutTurn) -> list[int]:
    reading = assessor.encoder.read_reply(reply, turn.course.heard[-1])
    return [int(np.argmax(reading.empathy[kind])) if reading else 0 for kind in EMPATHY]


def _empathy_f1(truth: np.ndarray, predicted: np.ndarray) -> float:
    """EmpRL's: the weighted F1 against the human reply's level, averaged over the three kinds of empathy."""
    return float(np.mean([f1_score(truth[:, at], predicted[:, at], average="weighted") for at in range(len(EMPATHY))]))
