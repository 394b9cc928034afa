"""One participant's way through a study. The TUI and the simulation both drive it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Literal

from holdspace.errors import InputError
from holdspace.records import tidy_reply
from holdspace.scenarios.schema import Scenario
from holdspace.store.conversations import ConversationLog, conversations_of, unfinished
from holdspace.store.database import Database
from holdspace.store.drafts import Draft
from holdspace.store.trainees import enrol
from holdspace.study.design import PRACTISING, Questionnaire, Stage
from holdspace.study.folder import Study
from holdspace.study.forms import Item
from holdspace.study.plan import Plan, Scorer
from holdspace.study.results import Answer, Entry, Result, Score, Talk, joined

if TYPE_CHECKING:
    from holdspace.agents.assessor import Assessor

TESTS: dict[Stage, str] = {"pre": "First test", "post": "Second test", "delayed": "Follow-up test"}


@dataclass(frozen=True)
class Step:
    kind: Literal["consent", "questions", "test", "practice", "reading", "wait", "done"]
    title: str
    finished: bool
    stage: Stage = "pre"
    until: datetime | None = None


@dataclass(frozen=True)
class Question:
    item: str
    text: str
    questionnaire: Questionnaire


def questions_at(plan: Plan, stage: Stage) -> list[Question]:
    asked = (one for one in plan.design.questionnaires if stage in one.when)
    return [Question(f"{one.name}/{at}", text, one) for one in asked for at, text in enumerate(one.questions, 1)]


def steps_of(plan: Plan, result: Result) -> Iterator[Step]:
    design, allocation = plan.design, plan.participants[result.code]

    def test(stage: Stage) -> Step:
        return Step(
            "test", TESTS[stage], len(result.answers_at(stage)) >= len(plan.forms[allocation.form(stage)]), stage
        )

    def questions(stage: Stage) -> list[Step]:
        count, given = len(questions_at(plan, stage)), sum(one.stage == stage for one in result.responses)
        return [Step("questions", "Questions", given >= count, stage)] * bool(count)

    def wait(after: Stage, length: timedelta) -> Step:
        until = max((answer.at + length for answer in result.answers_at(after)), default=None)
        return Step(
            "wait", "Wait", until is not None and test(after).finished and until <= datetime.now(UTC), until=until
        )

    yield from (Step("consent", "Consent", bool(result.consented)), *questions("pre"), test("pre"))
    if allocation.arm in PRACTISING:
        done = sum(talk.finished for talk in result.talks)
        yield from (Step("practice", f"Conversation {at + 1}", at < done) for at in range(design.conversations))
    elif allocation.arm == "reading":
        yield Step("reading", "Reading", bool(result.read))
    else:
        yield wait("pre", timedelta(minutes=design.wait_minutes))
    yield from (test("post"), *questions("post"))
    if design.delayed_days is not None:
        yield from (wait("post", timedelta(days=design.delayed_days)), test("delayed"), *questions("delayed"))


def next_step(plan: Plan, result: Result) -> Step:
    return next((step for step in steps_of(plan, result) if not step.finished), Step("done", "Finished", True))


def standing_of(plan: Plan, result: Result) -> str:
    """Where someone is, in a few words."""
    if result.code in plan.withdrawn:
        return "Withdrawn"
    return next_step(plan, result).title if result.consented else "Declined" if result.declined else "Not started"


class Participation:
    def __init__(self, study: Study, typed_code: str) -> None:
        self.study, self.plan, self.code = study, study.plan, study.code(typed_code)
        self.allocation = self.plan.participants[self.code]
        self.database = Database(study.work_folder(self.code))
        self.trainee = enrol(self.database, self.code)

    @property
    def result(self) -> Result:
        return self.study.result(self.code)

    def step(self) -> Step:
        """Also copies their conversations into their result, since a crash may have come between the two."""
        talks = [talk for log in conversations_of(self.database, self.trainee) if (talk := talk_in(log))]
        return next_step(self.plan, self._add(talks=talks))

    def consent(self) -> None:
        self._add(consented=datetime.now(UTC))

    def decline(self) -> None:
        self._add(declined=True)

    def finish_reading(self) -> None:
        self._add(read=datetime.now(UTC))

    def open_questions(self, stage: Stage) -> list[Question]:
        given = {one.item for one in self.result.responses if one.stage == stage}
        return [question for question in questions_at(self.plan, stage) if question.item not in given]

    def respond(self, stage: Stage, question: Question, text: str) -> None:
        text = tidy_reply(text) if text.strip() else ""
        self._add(responses=[Entry(stage=stage, item=question.item, text=text, at=datetime.now(UTC))])

    def conversation(self) -> Scenario | ConversationLog:
        """The one that was paused, or else the next case."""
        if paused := unfinished(self.database, self.trainee):
            return paused[0]
        return self.plan.cases[sum(talk.finished for talk in self.result.talks) % len(self.plan.cases)]

    def kept(self, place: str) -> Draft:
        return Draft(self.database, self.trainee, place)

    def add_answer(self, answer: Answer) -> None:
        self._add(answers=[answer])

    def _add(self, **fields: object) -> Result:
        before = self.result
        after = joined(before, Result.model_validate({"code": self.code, **fields}), lambda _: None)
        if after != before:
            self.study.save(after)
        return after


@dataclass(frozen=True)
class StudySitting:
    participation: Participation
    stage: Stage

    @property
    def title(self) -> str:
        return TESTS[self.stage]

    @property
    def items(self) -> list[Item]:
        return self.participation.plan.forms[self.participation.allocation.form(self.stage)]

    @property
    def kept(self) -> Draft:
        return self.participation.kept(self.stage)

    def remaining(self) -> list[Item]:
        answered = {answer.item for answer in self.participation.result.answers_at(self.stage)}
        return [item for item in self.items if item.id not in answered]

    def answer(self, item: Item, text: str, assessor: "Assessor") -> None:
        require_scorer(self.participation.plan, Scorer.of(assessor))
        score = Score.of(assessor.assess_item(item.seeker, reply := tidy_reply(text)))
        self.participation.add_answer(
            Answer(stage=self.stage, item=item.id, text=reply, at=datetime.now(UTC), score=score)
        )


def require_scorer(plan: Plan, found: Scorer, where: str = "this computer has") -> None:
    if found != plan.scorer:
        raise InputError(
            f"The study is frozen with {plan.scorer}, but {where} {found}. Scores from the two can't be mixed.\n"
            "Use the same release and rubric.yaml everywhere. Or the facilitator can score every answer again with: "
            "holdspace study rescore"
        )


def rescore(study: Study, assessor: "Assessor") -> int:
    """Every test answer, by this computer's assessor. Practice keeps the feedback that was given."""
    scorer, count = Scorer.of(assessor), 0
    for result in study.results():
        answers = []
        for answer in result.answers:
            if answer.score.scorer != scorer:
                form = study.plan.forms[study.plan.participants[result.code].form(answer.stage)]
                seeker = next(item.seeker for item in form if item.id == answer.item)
                answer = answer.model_copy(update={"score": Score.of(assessor.assess_item(seeker, answer.text))})
                count += 1
            answers.append(answer)
        if answers != result.answers:
            study.save(result.model_copy(update={"answers": answers}))
    if scorer != study.plan.scorer:
        study.save_plan(study.plan.changed(scorer=scorer))
    return count


def talk_in(log: ConversationLog) -> Talk | None:
    stored = log.conversation()
    if not stored.opening:
        return None
    case = {"case": stored.scenario["id"], "name": stored.scenario.get("name", "Seeker")}
    return Talk(id=log.id, **case, opening=stored.opening, turns=log.turns(), finished=bool(stored.ended_at))
