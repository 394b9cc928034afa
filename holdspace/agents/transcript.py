"""Reporting on a whole conversation that took place elsewhere."""

from holdspace.agents.assessor import Assessor
from holdspace.agents.judge import Judge
from holdspace.errors import ModelError
from holdspace.models import WEIGHTS
from holdspace.models.classifiers import Classifiers, opening_of
from holdspace.models.hmm import EmotionHMM
from holdspace.records import Assessment, Conversation, ConversationReport, Message, SeekerReport
from holdspace.rubric.summary import summarise


class TranscriptReader:
    def __init__(self, assessor: Assessor, judge: Judge | None = None) -> None:
        self._judge = judge
        self._assessor = assessor
        self._classifiers = Classifiers(WEIGHTS)
        self._hmm = EmotionHMM.load(WEIGHTS)

    def report(self, conversation: Conversation) -> ConversationReport:
        turns, course = self._assessor.follow(conversation.messages)
        if self._judge:
            turns = judged(self._judge, turns, conversation.messages)
        said = [message.text for message in conversation.messages if message.role == "seeker"]
        seeker = None
        if self._classifiers.knows_words_of(opening := opening_of(said)):
            emotion, problem = self._classifiers.emotion(opening), self._classifiers.problem(opening)
            seeker = SeekerReport(emotion=emotion, problem=problem, emotion_path=self._hmm.decode(said))
        return ConversationReport(
            id=conversation.id, risk=course.risk, turns=turns, summary=summarise(turns), seeker=seeker
        )


def judged(judge: Judge, turns: list[Assessment], messages: list[Message]) -> list[Assessment]:
    """A reply that the judge can't be reached for is unscored, so that one summary never mixes two scales by chance."""
    places = [at for at, message in enumerate(messages) if message.role == "helper"]
    return [reviewed(judge, turn, messages[:at], messages[at].text) for at, turn in zip(places, turns, strict=True)]


def reviewed(judge: Judge, embedded: Assessment, history: list[Message], reply: str) -> Assessment:
    try:
        return judge.review(embedded, history, reply)
    except ModelError as error:
        return judge.unscored(embedded, error)
