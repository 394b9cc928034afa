"""The test forms, and where a trainee stands in taking them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from holdspace.errors import InputError
from holdspace.files import read_data
from holdspace.records import PHASES, Phase, Record, tidy_reply
from holdspace.store.answers import Answer, answers_of, save_answer, save_score
from holdspace.store.conversations import conversations_of
from holdspace.store.database import Database
from holdspace.store.drafts import Draft
from holdspace.store.trainees import Trainee

if TYPE_CHECKING:
    from holdspace.agents.assessor import Assessor

INSTRUCTION = "Reply as you would if they had just said this to you. There is no feedback here."
_ALONE = 8  # items for someone who practises alone


class Item(Record):
    id: str  # shared with its twin on the other form
    context: str
    seeker: str


class Test(Protocol):
    """What a front end needs of a test, taken alone or in a study."""

    @property
    def title(self) -> str: ...
    @property
    def items(self) -> list[Item]: ...
    @property
    def kept(self) -> Draft: ...
    def remaining(self) -> list[Item]: ...
    def answer(self, item: Item, text: str, assessor: "Assessor") -> None: ...


@cache
def load_form(form: str) -> list[Item]:
    return [Item(id=pair["id"], **pair[form]) for pair in read_data(Path(__file__).with_name("forms.yaml"))]


@dataclass(frozen=True)
class Sitting:
    """One trainee's baseline or post-test. It can be left and taken up again."""

    database: Database
    trainee: Trainee
    phase: Phase

    @property
    def form(self) -> str:
        first = self.trainee.first_form
        return first if self.phase == "pre" else "AB".replace(first, "")

    @property
    def items(self) -> list[Item]:
        return load_form(self.form)[:_ALONE]

    @property
    def title(self) -> str:
        return "Baseline" if self.phase == "pre" else "Post-test"

    @property
    def kept(self) -> Draft:
        return Draft(self.database, self.trainee, self.phase)

    def answers(self) -> list[Answer]:
        return [answer for answer in answers_of(self.database, self.trainee) if answer.phase == self.phase]

    def remaining(self) -> list[Item]:
        answered = {answer.item for answer in self.answers()}
        return [item for item in self.items if item.id not in answered]

    def answer(self, item: Item, text: str, assessor: "Assessor") -> None:
        if self.phase == "post" and Sitting(self.database, self.trainee, "pre").remaining():
            raise InputError("The post-test needs a finished baseline to compare with. Take the baseline first.")
        reply = tidy_reply(text)
        save_answer(self.database, self.trainee, self.phase, item.id, reply, assessor.assess_item(item.seeker, reply))
        self._rescore(assessor)

    def _rescore(self, assessor: "Assessor") -> None:
        """After an upgrade, score the earlier answers again, or a new assessor would pass for learning."""
        current = (assessor.encoder.version, assessor.rubric.version)
        for answer in answers_of(self.database, self.trainee):
            if (answer.assessment.assessor_version, answer.assessment.rubric_version) != current:
                items = Sitting(self.database, self.trainee, answer.phase).items
                seeker = next(item.seeker for item in items if item.id == answer.item)
                save_score(self.database, answer.id, assessor.assess_item(seeker, answer.reply))


def conversations_held(database: Database, trainee: Trainee) -> int:
    return sum(log.has_replies() for log in conversations_of(database, trainee))


def sitting_due(database: Database, trainee: Trainee) -> Sitting | None:
    """The post-test opens after the baseline and one conversation."""
    pre, post = (Sitting(database, trainee, phase) for phase in PHASES)
    return pre if pre.remaining() else post if post.remaining() and conversations_held(database, trainee) else None
