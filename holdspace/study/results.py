"""What one participant has done, and joining two copies of it."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

from pydantic import AwareDatetime, Field

from holdspace.records import METRICS, Assessment, Record, SeekerLine, Turn
from holdspace.study.design import Stage
from holdspace.study.plan import Code, Scorer

Rating = Annotated[float, Field(ge=1, le=5)]


class Score(Record):
    helpfulness: Rating | None
    metrics: dict[str, Rating | None]
    strategies: list[str]
    scorer: Scorer

    @classmethod
    def of(cls, one: Assessment) -> "Score":
        scorer = Scorer(assessor=one.assessor_version, rubric=one.rubric_version)
        return cls(helpfulness=one.helpfulness, metrics=one.metrics, strategies=one.strategies, scorer=scorer)

    def measures(self) -> dict[str, float | None]:
        return {"helpfulness": self.helpfulness, **{name: self.metrics.get(name) for name in METRICS}}


class Entry(Record):
    stage: Stage
    item: str  # a test item's id, or "questionnaire/number"
    text: str
    at: AwareDatetime


class Answer(Entry):
    score: Score


class Talk(Record):
    id: str
    case: str
    name: str
    opening: SeekerLine
    turns: list[Turn]
    finished: bool


class Result(Record):
    code: Code
    consented: AwareDatetime | None = None
    declined: bool = False  # a later consent overrides it
    read: AwareDatetime | None = None
    answers: list[Answer] = []
    responses: list[Entry] = []  # to questionnaires: the point's number, the text, or "" for one skipped
    talks: list[Talk] = []

    def answers_at(self, stage: Stage) -> list[Answer]:
        return [answer for answer in self.answers if answer.stage == stage]


_Entry = TypeVar("_Entry", bound=Entry)


def joined(ours: Result, theirs: Result, conflict: Callable[[str], None]) -> Result:
    """The same whichever comes first, and however often. Of two answers to one item, the earlier stands."""

    def entries(*groups: Sequence[_Entry]) -> list[_Entry]:
        kept: dict[tuple[str, str], _Entry] = {}
        for entry in sorted((one for group in groups for one in group), key=lambda one: (one.at, one.text)):
            if kept.setdefault((entry.stage, entry.item), entry).text != entry.text:
                conflict(f'{ours.code} answered "{entry.item}" ({entry.stage}) twice. The earlier answer is kept.')
        return list(kept.values())

    talks = {talk.id: talk for talk in ours.talks}
    for talk in theirs.talks:
        talks[talk.id] = max(talks.get(talk.id, talk), talk, key=_progress)
    return Result(
        code=ours.code,
        consented=min(filter(None, (ours.consented, theirs.consented)), default=None),
        declined=ours.declined or theirs.declined,
        read=min(filter(None, (ours.read, theirs.read)), default=None),
        answers=entries(ours.answers, theirs.answers),
        responses=entries(ours.responses, theirs.responses),
        talks=list(talks.values()),
    )


def _progress(talk: Talk) -> tuple[bool, int, int]:
    marks = sum(turn.taken_back + turn.flagged + bool(turn.answer) for turn in talk.turns)
    return talk.finished, len(talk.turns), marks
