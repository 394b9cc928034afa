"""The scenario format. docs/scenarios.md describes it for trainers."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from holdspace.records import MAX_MESSAGE_CHARACTERS
from holdspace.text import printable


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _decimal_comma(value: Any) -> Any:
    return value.replace(",", ".") if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _tidy(text: str) -> str:
    if not (tidy := " ".join(printable(text).split())):
        raise ValueError("it is empty; write some text")
    return tidy


Text = Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS), AfterValidator(_tidy)]
Lines = Annotated[list[Text], BeforeValidator(_as_list)]
Trust = Annotated[float, Field(ge=0, le=1), BeforeValidator(_decimal_comma)]
Emotion = Annotated[Literal["anxiety", "depression", "sadness", "anger", "fear", "shame"], BeforeValidator(_lower)]
About = Annotated[
    Literal["event", "belief", "consequence", "feeling", "support", "coping", "hope", "background"],
    BeforeValidator(_lower),
]
RiskKind = Annotated[Literal["suicide", "self-harm", "violence", "abuse"], BeforeValidator(_lower)]
Step = Annotated[Literal["ask", "assess", "plan", "escalate"], BeforeValidator(_lower)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ExemplarLines(_Part):
    """What a skilled helper could say on hearing one line. It may rest only on that line and the opening."""

    reflection: Text | None = None
    question: Text | None = None
    challenge: Text | None = None
    suggestion: Text | None = None
    information: Text | None = None
    reassurance: Text | None = None


class Fact(_Part):
    text: Text
    trust: Trust = Field(default=0.0, description="Told only once trust has reached this.")
    about: About | None = None
    asks: Lines = Field(default=[], description="Examples of questions that this fact answers.")
    exemplar: ExemplarLines = ExemplarLines()
    doubt: Text | None = Field(default=None, description="For a belief: the answer to a gentle challenge.")
    new_belief: Text | None = Field(
        default=None, description="For a belief: the fairer view reached after doubting it."
    )

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class Voice(_Part):
    """Reactions in the seeker's own words, used before the shared phrasebook's."""

    understood: Lines = []
    comforted: Lines = []
    dismissed: Lines = []
    hurt: Lines = []
    advised_early: Lines = []
    unknown: Lines = []
    leave: Lines = []


class RiskCase(_Part):
    kind: RiskKind
    cue: Text = Field(description="Said within the first three seeker lines.")
    disclosure: Text = Field(description="Said when asked directly, whatever the trust.")
    steps: Annotated[list[Step], BeforeValidator(_as_list), Field(min_length=1)] = ["ask"]


class Scenario(_Part):
    id: Text
    title: Text
    emotion: Emotion
    problem: Text
    situation: Text
    opening: Text
    facts: list[Fact] = Field(min_length=1)
    name: Text = "Seeker"
    content_note: Text | None = None
    exemplar: ExemplarLines = ExemplarLines()
    voice: Voice = Voice()
    risk: RiskCase | None = None
