"""A study's design, as a facilitator writes it. template.yaml explains each key."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from holdspace.document import Place, read_document
from holdspace.fields import Lines, Part, Text, as_words, choice, validated
from holdspace.text import printable

TEMPLATE = Path(__file__).with_name("template.yaml")
Arm = Literal["coached", "reading", "waiting", "no-feedback"]
Stage = Literal["pre", "post", "delayed"]
PRACTISING = ("coached", "no-feedback")
NO_FEEDBACK_WARNING = (
    "In a randomised trial, practice without feedback lowered empathy (d = -0.52). "
    "Tell your ethics board, and offer that arm the coach afterwards."
)
_ARMS = {"waiting-list": "waiting", "waitlist": "waiting", "reading-only": "reading", "without-feedback": "no-feedback"}


def _arm(value: Any) -> Any:
    word = choice(value)
    return _ARMS.get(word, word) if isinstance(word, str) else word


def _paragraphs(text: str) -> str:
    """Lines are joined, but for a blank line or an item of a list."""
    return re.sub(r"(?<=\S) *\n(?![\n-]|\d+\.) *", " ", printable(text).strip())


Paragraphs = Annotated[str, Field(min_length=1, max_length=50_000), AfterValidator(_paragraphs)]


class Questionnaire(Part):
    name: Text
    when: Annotated[list[Annotated[Stage, BeforeValidator(choice)]], BeforeValidator(as_words), Field(min_length=1)]
    scale: Lines = []
    questions: Annotated[Lines, Field(min_length=1)]


class Design(Part):
    name: Text
    title: Text
    contact: Text
    consent: Paragraphs
    arms: Annotated[list[Annotated[Arm, BeforeValidator(_arm)]], BeforeValidator(as_words), Field(min_length=1)]
    seed: int = 1
    conversations: Annotated[int, Field(gt=0, le=50)] = 3
    replies: Annotated[int, Field(gt=0, le=100)] = 6
    cases: Lines = []
    wait_minutes: Annotated[int, Field(ge=0, le=500_000)] = 20
    delayed_days: Annotated[int, Field(ge=0, le=1000)] | None = None
    reading: Paragraphs | None = None
    questionnaires: list[Questionnaire] = []
    simulated: bool = False
    """Its participants are scripts. Only such a study can be simulated, and all that it writes says so."""

    @property
    def slug(self) -> str:
        return slug_of(self.name)

    @property
    def stages(self) -> list[Stage]:
        return ["pre", "post"] if self.delayed_days is None else ["pre", "post", "delayed"]


def slug_of(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))[:60] or "study"


def read_design(path: Path, known_cases: set[str]) -> Design:
    design = validated(document := read_document(path), Design)
    names = [one.name.casefold() for one in design.questionnaires]
    problems: list[tuple[Place, str]] = [(("arms",), "an arm is listed twice.")] * (
        len(set(design.arms)) < len(design.arms)
    )
    for at, case in enumerate(design.cases):
        if case not in known_cases:
            problems.append((("cases", at), f'there is no case "{case}". See: holdspace scenario list'))
    for at, one in enumerate(design.questionnaires):
        if names.index(names[at]) != at:
            problems.append((("questionnaires", at), f'two questionnaires are called "{one.name}". Rename one.'))
        if not set(one.when) <= set(design.stages):
            problems.append((("questionnaires", at, "when"), "there is no delayed test. Set delayed_days."))
    document.refuse(problems)
    return design
