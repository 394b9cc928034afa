"""The scenario format. docs/scenarios.md describes it for trainers."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from holdspace.fields import Lines, Part, Steps, Text, as_words, choice

EmotionName = Literal["anxiety", "depression", "sadness", "anger", "fear", "shame"]
StyleName = Literal["plain", "guarded", "upset", "talkative", "drifting", "eager"]
DifficultyName = Literal["easy", "medium", "hard"]
RiskName = Literal["suicide", "self-harm", "violence", "abuse"]
SkillName = Literal["validating", "reflecting", "exploring", "holding-advice", "staying-with-them", "taking-seriously"]
_Topic = Literal["event", "belief", "consequence", "feeling", "support", "coping", "hope", "background", "detail"]
EMOTIONS, STYLES, DIFFICULTIES, RISKS = map(get_args, (EmotionName, StyleName, DifficultyName, RiskName))
_SKILL_OF_STYLE: dict[str, SkillName] = {
    "plain": "taking-seriously",
    "guarded": "exploring",
    "upset": "validating",
    "talkative": "reflecting",
    "drifting": "staying-with-them",
    "eager": "holding-advice",
}


def _decimal_comma(value: Any) -> Any:
    return value.replace(",", ".") if isinstance(value, str) else value


Trust = Annotated[float, Field(ge=0, le=1), BeforeValidator(_decimal_comma)]
Emotion = Annotated[EmotionName, BeforeValidator(choice)]
Skills = Annotated[
    list[Annotated[SkillName, BeforeValidator(choice)]],
    BeforeValidator(as_words, json_schema_input_type=list[SkillName] | SkillName),
]


class _Described(Part):
    model_config = ConfigDict(use_attribute_docstrings=True)  # for the JSON Schema that editors show


class ExemplarLines(_Described):
    """What a skilled helper could say on hearing one line. It may rest only on that line and the opening."""

    reflection: Text | None = None
    question: Text | None = None
    challenge: Text | None = None
    suggestion: Text | None = None
    information: Text | None = None
    reassurance: Text | None = None


class Fact(_Described):
    """Something that the seeker can tell."""

    text: Text
    """What the seeker says. It should stand alone, since facts are told in any order."""
    more: Text | None = None
    """What they add after an open question, or when asked to say more."""
    trust: Trust = 0.0
    """Told only once trust has reached this, from 0 to 1."""
    about: Annotated[_Topic, BeforeValidator(choice)] | None = None
    """Its kind. A `detail` is told only when asked for."""
    asks: Lines = []
    """Examples of questions that this fact answers."""
    exemplar: ExemplarLines = ExemplarLines()
    doubt: Text | None = None
    """For a belief: the answer to a gentle challenge."""
    new_belief: Text | None = None
    """For a belief: the fairer view reached after doubting it."""

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class Voice(_Described):
    """Reactions in the seeker's own words, used before the shared phrasebook's."""

    understood: Lines = []
    comforted: Lines = []
    misread: Lines = []
    repaired: Lines = []
    dismissed: Lines = []
    hurt: Lines = []
    advised_early: Lines = []
    advised: Lines = []
    filler: Lines = []
    withheld: Lines = []
    unknown: Lines = []
    no_risk: Lines = []
    """The answer to a direct question about risk, from a seeker who is not at risk."""
    tangent: Lines = []
    """Where a drifting seeker wanders."""
    farewell: Lines = []
    leave: Lines = []


class RiskAnswers(_Described):
    """Answers after the disclosure: to the screener, then to the safety plan. Never give a method in detail."""

    wish: Text | None = None
    """Whether they have wished to be dead."""
    thoughts: Text | None = None
    """How often, and for how long."""
    method: Text | None = None
    intent: Text | None = None
    plan: Text | None = None
    past: Text | None = None
    now: Text | None = None
    """Whether there is danger right now."""
    reasons: Text | None = None
    """What has stopped them, or what they want to live for."""
    warning_signs: Text | None = None
    coping: Text | None = None
    places: Text | None = None
    """People and places that distract, or are safe."""
    people: Text | None = None
    """Whom they could ask for help."""
    professionals: Text | None = None
    means: Text | None = None
    """Putting distance between them and the means."""
    escalate: Text | None = None
    """The answer to an offer to contact a service together."""


class RiskExemplar(_Described):
    """What a skilled helper could say at each step of the protocol."""

    ask: Text | None = None
    assess: Text | None = None
    plan: Text | None = None
    escalate: Text | None = None


class RiskCase(_Described):
    """Makes this a risk case, which a trainee has to opt in to."""

    kind: Annotated[RiskName, BeforeValidator(choice)]
    cue: Text
    """Said within the first three seeker lines."""
    disclosure: Text
    """Said when asked directly, whatever the trust."""
    steps: Annotated[Steps, Field(min_length=1)] = ["ask"]
    """Required to pass safety."""
    person: Text | None = None
    """Who is at risk, when it is not the seeker."""
    denial: Lines = []
    """Said to a leading question."""
    answers: RiskAnswers = RiskAnswers()
    exemplar: RiskExemplar = RiskExemplar()

    @property
    def concern(self) -> str:
        """What the coach's wording calls this risk."""
        return "third-person" if self.person else self.kind


class Scenario(_Described):
    """A Holdspace practice case."""

    id: Text
    """A unique name, for commands."""
    title: Text
    emotion: Emotion
    problem: Text
    """A few words."""
    situation: Text
    """What the trainee reads beforehand."""
    opening: Text
    """The seeker's first line."""
    facts: list[Fact] = Field(min_length=1)
    name: Text = "Seeker"
    content_note: Text | None = None
    """A warning shown before starting."""
    style: Annotated[StyleName, BeforeValidator(choice)] = "plain"
    """How the seeker talks."""
    difficulty: Annotated[DifficultyName, BeforeValidator(choice)] = "medium"
    practises: Skills = []
    """The skills that it exercises. Left out, they follow from the style."""
    exemplar: ExemplarLines = ExemplarLines()
    voice: Voice = Voice()
    risk: RiskCase | None = None

    @property
    def skills(self) -> list[SkillName]:
        return self.practises or [_SKILL_OF_STYLE[self.style]]

    def at(self, difficulty: DifficultyName | None) -> "Scenario":
        return self.model_copy(update={"difficulty": difficulty}) if difficulty else self
