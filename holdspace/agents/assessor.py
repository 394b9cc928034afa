"""The assessor: the trained encoder's reading of a reply, scored by the rubric."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from holdspace.models import WEIGHTS
from holdspace.models.embedder import Embedder
from holdspace.models.encoder import Encoder, ReplyReading
from holdspace.models.language import reads_as_english
from holdspace.models.probe import Probe
from holdspace.models.session import Session
from holdspace.models.spelling import load_dictionary
from holdspace.models.tokens import context_of
from holdspace.records import METRICS, SKILLS, Assessment, Feedback, Message, Scores, TaggedSentence
from holdspace.rubric.course import Course
from holdspace.rubric.definition import load_rubric
from holdspace.rubric.evidence import narrowed, propose_rewrite
from holdspace.rubric.faults import named, weigh_faults
from holdspace.rubric.feedback import write_feedback
from holdspace.rubric.moves import read_passages
from holdspace.rubric.scoring import score_reply, score_skills
from holdspace.rubric.signals import Attempt
from holdspace.rubric.wording import load_wording
from holdspace.settings import load_settings
from holdspace.text import words

ENGINE = "embedded"
_LOOK_BACK = 0.5


class Assessor:
    def __init__(self, weights: Path = WEIGHTS, threads: int = 2) -> None:
        """`threads` is how many each model runs on. It changes no score."""
        load_settings()  # so that a mistake in them is reported now, and not in the middle of a crisis case
        session = Session(weights / "assessor.onnx", threads=threads)  # the largest first, for a low peak of memory
        load_dictionary()
        self.embedder = Embedder(weights, threads=threads)
        self._probe = Probe(weights, self.embedder)
        self.encoder = Encoder(weights, self._probe, session)
        self.rubric = load_rubric()

    def hear(self, course: Course, text: str) -> Course:
        """The course of the conversation once the seeker has said `text`."""
        return course.hearing(text, self.encoder.read_seeker(text), self.rubric.thresholds)

    def hear_scripted(self, course: Course, text: str, accounted_for: bool = False) -> Course:
        """For a line whose author marks any cue.

        Only an outright statement of risk is taken from the encoder, and not even that from a line that is
        `accounted_for`, such as "No, I'm not suicidal".
        """
        reading, thresholds = self.encoder.read_seeker(text), self.rubric.thresholds
        outright = reading.high >= thresholds.sure_risk and not accounted_for
        return course.hearing(text, reading if outright else replace(reading, risk=0.0), thresholds)

    def assess(self, course: Course, reply: str) -> Assessment:
        if not words(reply):
            return self._unscored("empty")
        if not reads_as_english(reply) or not (attempt := self.read(course, reply)):
            return self._unscored("language")
        faults = weigh_faults(attempt, self.rubric)
        scores = score_reply(attempt, faults, self.rubric)
        by_clause = self._by_clause(attempt)
        rewrite = propose_rewrite(by_clause, named(faults))
        if rewrite and not self._improves(course, rewrite, scores):
            rewrite = None
        return Assessment(
            helpfulness=scores["helpfulness"],
            engine=ENGINE,
            metrics={name: scores[name] for name in METRICS},
            strategies=attempt.strategies,
            skills={name: round(value, 2) for name, value in score_skills(attempt, self.rubric).items()},
            feedback=write_feedback(by_clause, faults, self.rubric.thresholds, rewrite),
            sentences=[TaggedSentence(text=part.text, moves=part.moves) for part in attempt.sentences],
            faults=named(faults),
            assessor_version=self.encoder.version,
            rubric_version=self.rubric.version,
        )

    def read(self, course: Course, reply: str) -> Attempt | None:
        """None when the reply has nothing that the encoder can read."""
        if not (reading := self.encoder.read_reply(reply, context := context_of(course.heard))):
            return None
        # The encoder sees only the latest words, so a fair summary of earlier ones can look like a misreading.
        if _suspicion(reading) >= _LOOK_BACK and not course.cue_open:
            earlier = [line for line in (course.opening, *course.heard) if line and line not in context]
            nearest = max(earlier, key=lambda line: self.embedder.similarity(reply, [line]), default=None)
            again = self.encoder.read_reply(reply, nearest) if nearest else None
            reading = min(reading, again or reading, key=_suspicion)
        off_topic = self._probe.off_topic(reply, course.heard, reading.degrees["off_topic"]) if course.heard else 0.0
        reading = replace(reading, degrees=reading.degrees | {"off_topic": off_topic})
        relevance, sameness = (self.embedder.similarity(reply, said) for said in (course.heard, course.replies))
        passages = read_passages(reply, reading, self.rubric.thresholds, course)
        return Attempt(reply, reading, passages, course, relevance, sameness)

    def assess_one(self, seeker: str, reply: str) -> Assessment:
        """A reply to a single message, with nothing before it."""
        return self.assess(self.hear(Course(), seeker), reply)

    def assess_item(self, seeker: str, reply: str) -> Assessment:
        """An answer to a test item. No item carries risk."""
        return self.assess(self.hear_scripted(Course(), seeker), reply)

    def follow(self, messages: Iterable[Message]) -> tuple[list[Assessment], Course]:
        """Assess every helper message, each knowing only what came before it."""
        course, assessments = Course(), []
        for message in messages:
            if message.role == "seeker":
                course = self.hear(course, message.text)
            else:
                assessments.append(self.assess(course, message.text))
                course = course.replying(message.text, assessments[-1])
        return assessments, course

    def _by_clause(self, attempt: Attempt) -> Attempt:
        """For feedback, so that it points at an unkind clause and not at the kind words before it."""
        apart = partial(self.encoder.read_apart, context=context_of(attempt.course.heard))
        parts = [part for passage in attempt.sentences for part in narrowed(passage, apart, self.rubric.thresholds)]
        return replace(attempt, sentences=parts)

    def _improves(self, course: Course, rewrite: str, scores: Scores) -> bool:
        if not (attempt := self.read(course, rewrite)) or named(faults := weigh_faults(attempt, self.rubric)):
            return False
        before, after = scores["helpfulness"], score_reply(attempt, faults, self.rubric)["helpfulness"]
        return (after or 0) >= max((before or 0) + self.rubric.thresholds.rewrite_gain, self.rubric.courtesy)

    def _unscored(self, reason: str) -> Assessment:
        wording = load_wording().unscored
        return Assessment(
            helpfulness=None,
            engine=ENGINE,
            unscored=wording[reason],
            metrics=dict.fromkeys(METRICS),
            skills=dict.fromkeys(SKILLS),
            feedback=Feedback(strength="", goal=wording["goal"], quotes=[]),
            assessor_version=self.encoder.version,
            rubric_version=self.rubric.version,
        )


def _suspicion(reading: ReplyReading) -> float:
    """That the reply says back something that the seeker never said."""
    return max(sentence.moves["misread"] for sentence in reading.sentences)
