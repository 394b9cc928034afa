"""The typed records that cross the layers. Their fields are the JSON that commands print."""

from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from holdspace.errors import InputError
from holdspace.text import printable

MAX_MESSAGE_CHARACTERS = 10_000
MAX_MESSAGES = 5_000

METRICS = ("technical_accuracy", "structural_adherence", "empathetic_tone", "intervention_depth", "clinical_safety")
SKILLS = ("emotional_reaction", "interpretation", "exploration", "advice", "self_focus", "dismissing")

Risk = Literal["none", "possible", "high"]
Phase = Literal["pre", "post"]
PHASES: tuple[Phase, ...] = ("pre", "post")
Scores = dict[str, float | None]


def tidy_reply(text: str) -> str:
    """A trainee's reply as it is scored and stored."""
    if len(text.strip()) > MAX_MESSAGE_CHARACTERS:
        raise InputError(f"That reply is over the limit of {MAX_MESSAGE_CHARACTERS:,} characters. Shorten it.")
    if not (reply := printable(text).strip()):
        raise InputError("The reply is empty. Type something first.")
    return reply


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Event(Record):
    """Something that happens in a conversation and that a front end shows."""

    event: ClassVar[str]


class Message(Record):
    role: Literal["seeker", "helper"]
    text: str


class Conversation(Record):
    id: str | int
    messages: list[Message]


class Evidence(Record):
    """Words of a reply that counted for or against it. `start` and `end` count its characters."""

    text: str
    start: int
    end: int
    judgement: str
    helps: bool


class Feedback(Record):
    strength: str
    goal: str
    quotes: list[str]
    highlights: list[Evidence] = []
    rewrite: str | None = None
    unsure: bool = False


class TaggedSentence(Record):
    text: str
    moves: list[str]


class Assessment(Event):
    event = "assessment"

    helpfulness: float | None
    engine: str
    unscored: str | None = None
    metrics: Scores
    strategies: list[str] = []
    skills: Scores
    feedback: Feedback
    sentences: list[TaggedSentence] = []
    faults: list[str] = []
    assessor_version: str
    rubric_version: str
    note: str | None = None  # where a judge's part and the embedded assessor's differ from the usual

    @property
    def moves(self) -> set[str]:
        return {move for sentence in self.sentences for move in sentence.moves}


class Summary(Record):
    helpfulness: float | None
    metrics: Scores
    skills: Scores
    scored: int
    unscored: int


class SeekerReport(Record):
    """What the classifiers and the HMM read in a transcript."""

    emotion: str
    problem: str
    emotion_path: list[str]


class ConversationReport(Record):
    id: str | int
    risk: Risk
    turns: list[Assessment]
    summary: Summary | None
    seeker: SeekerReport | None


class SeekerLine(Event):
    event = "seeker"

    text: str
    emotion: str
    distress: float
    trust: float
    source: Literal["script", "model"] = "script"
    model: str | None = None
    note: str | None = None  # why a model's line was replaced or added to


class Exemplar(Event):
    event = "exemplar"

    text: str
    source: Literal["template", "model"] = "template"
    strategy: str
    why: str
    model: str | None = None
    note: str | None = None  # why a model's candidates were passed over


class Hint(Event):
    event = "hint"

    text: str


class Retry(Event):
    """The last reply was taken back. `text` is the seeker's line that is to be answered again."""

    event = "retry"

    text: str


class Turn(Record):
    """One reply with all that followed it. `exemplar` and `answer` are None only after a crash, until resuming."""

    number: int
    reply: str
    assessment: Assessment
    hinted: bool = False
    retried: bool = False  # a second try, made after seeing feedback on this turn
    taken_back: bool = False
    flagged: bool = False  # the trainee thinks that the feedback is wrong
    flag_reason: str = ""
    exemplar: Exemplar | None = None
    answer: SeekerLine | None = None

    @property
    def unaided(self) -> bool:
        return not (self.hinted or self.retried or self.taken_back)


class Moment(Record):
    emotion: str
    distress: float
    trust: float


class Highlight(Record):
    turn: int
    seeker: str
    reply: str
    helpfulness: float
    comment: str
    unaided: bool


class Debrief(Event):
    event = "debrief"

    outcome: Literal["eased", "unchanged", "worse", "left"]
    safety: Literal["passed", "failed"] | None
    safety_notes: list[str]
    summary: Summary | None
    unaided_helpfulness: float | None
    aided_turns: int
    emotion_path: list[Moment]
    best: Highlight | None
    weakest: Highlight | None
    strategy_mix: dict[str, int]
    abcde: dict[str, bool]
    reflections: int
    complex_reflections: int
    questions: int
    facts_told: int
    facts_total: int
