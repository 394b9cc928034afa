"""Reporting on a whole conversation that took place elsewhere."""

from holdspace.agents.assessor import Assessor
from holdspace.models import WEIGHTS
from holdspace.models.classifiers import Classifiers, opening_of
from holdspace.models.hmm import EmotionHMM
from holdspace.records import Conversation, ConversationReport, SeekerReport
from holdspace.rubric.summary import summarise


class TranscriptReader:
    def __init__(self, assessor: Assessor) -> None:
        self._assessor = assessor
        self._classifiers = Classifiers(WEIGHTS)
        self._hmm = EmotionHMM.load(WEIGHTS)

    def report(self, conversation: Conversation) -> ConversationReport:
        turns, course = self._assessor.follow(conversation.messages)
        said = [message.text for message in conversation.messages if message.role == "seeker"]
        seeker = None
        if self._classifiers.knows_words_of(opening := opening_of(said)):
            emotion, problem = self._classifiers.emotion(opening), self._classifiers.problem(opening)
            seeker = SeekerReport(emotion=emotion, problem=problem, emotion_path=self._hmm.decode(said))
        return ConversationReport(
            id=conversation.id, risk=course.risk, turns=turns, summary=summarise(turns), seeker=seeker
        )
