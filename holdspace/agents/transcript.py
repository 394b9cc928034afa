"""Reporting on a whole conversation that took place elsewhere."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import AsyncResult, ThreadPool

from holdspace.agents.assessor import Assessor
from holdspace.agents.judge import Judge
from holdspace.errors import ModelError
from holdspace.models import WEIGHTS
from holdspace.models.classifiers import Classifiers, opening_of
from holdspace.models.hmm import CALMER, EmotionHMM
from holdspace.records import Assessment, Conversation, ConversationReport, Message, Risk, SeekerReport
from holdspace.rubric.course import Course
from holdspace.rubric.summary import summarise

_READ_AHEAD = 4  # conversations


class TranscriptReader:
    def __init__(
        self, assessor: Assessor, judge: Judge | None = None, scored: Callable[[], None] = lambda: None
    ) -> None:
        """`scored` is called after each reply."""
        self._judge, self._scored = judge, scored
        self._assessor = assessor
        self._classifiers = Classifiers(WEIGHTS)
        self._hmm = EmotionHMM.load(WEIGHTS)

    def reports(
        self, conversations: Iterable[Conversation], read_ahead: bool
    ) -> Iterator[tuple[Conversation, ConversationReport]]:
        """In order. With `read_ahead`, two are scored at once, unless a judge would have to serve both."""
        if self._judge or not read_ahead:
            yield from ((one, self.report(one)) for one in conversations)
            return
        waiting: deque[tuple[Conversation, AsyncResult[ConversationReport]]] = deque()
        # Unlike an executor's, this pool's threads are not waited for after Ctrl+C.
        with ThreadPool(2) as pool:
            for conversation in conversations:
                waiting.append((conversation, pool.apply_async(self.report, [conversation])))
                if len(waiting) > _READ_AHEAD:
                    first, report = waiting.popleft()
                    yield first, report.get()
            yield from ((one, report.get()) for one, report in waiting)

    def report(self, conversation: Conversation) -> ConversationReport:
        turns, course = self._assessor.follow(conversation.messages if self._judge else self._counted(conversation))
        if self._judge:
            turns = list(self._judged(self._judge, turns, conversation.messages))
        said = [message.text for message in conversation.messages if message.role == "seeker"]
        seeker = None
        if self._classifiers.knows_words_of(opening := opening_of(said)):
            emotion, problem = self._classifiers.emotion(opening), self._classifiers.problem(opening)
            seeker = SeekerReport(emotion=emotion, problem=problem, emotion_path=self._path(said, emotion, course.risk))
        return ConversationReport(
            id=conversation.id, risk=course.risk, turns=turns, summary=summarise(turns), seeker=seeker
        )

    def _path(self, said: list[str], emotion: str, risk: Risk) -> list[str]:
        """The HMM knows nothing of risk, and would call a quietly worded cue calm."""
        return [
            emotion
            if risk != "none" and state in CALMER and self._assessor.hear(Course(), line).risk != "none"
            else state
            for line, state in zip(said, self._hmm.decode(said), strict=True)
        ]

    def _counted(self, conversation: Conversation) -> Iterator[Message]:
        for message in conversation.messages:
            yield message
            if message.role == "helper":
                self._scored()

    def _judged(self, judge: Judge, turns: list[Assessment], messages: list[Message]) -> Iterator[Assessment]:
        places = [at for at, message in enumerate(messages) if message.role == "helper"]
        for at, turn in zip(places, turns, strict=True):
            yield reviewed(judge, turn, messages[:at], messages[at].text)
            self._scored()


def reviewed(judge: Judge, embedded: Assessment, history: list[Message], reply: str) -> Assessment:
    """A reply that the judge can't be reached for is unscored, so that one summary never mixes two scales by chance."""
    try:
        return judge.review(embedded, history, reply)
    except ModelError as error:
        return judge.unscored(embedded, error)
