"""The assessor: the trained encoder's reading of a reply, scored by the rubric."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from holdspace.models import WEIGHTS
from holdspace.models.embedder import Embedder
from holdspace.models.encoder import Encoder
from holdspace.models.language import reads_as_english
from holdspace.models.tokens import context_of
from holdspace.records import METRICS, SKILLS, Assessment, Feedback, Message
from holdspace.rubric.course import Course
from holdspace.rubric.definition import load_rubric
from holdspace.rubric.faults import Attempt, find_faults
from holdspace.rubric.feedback import load_wording, write_feedback
from holdspace.rubric.scoring import score_reply, score_skills
from holdspace.rubric.signals import name_strategies, read_signals, tag_sentences
from holdspace.text import words

ENGINE = "embedded"


class Assessor:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.encoder = Encoder(weights)
        self.embedder = Embedder(weights, self.encoder.tokens)
        self.rubric = load_rubric()

    def hear(self, course: Course, text: str) -> Course:
        """The course of the conversation once the seeker has said `text`."""
        return course.hearing(text, self.encoder.read_seeker(text), self.rubric.thresholds)

    def hear_scripted(self, course: Course, text: str) -> Course:
        """For a line whose author marks any cue. Only an outright statement of risk is taken from the encoder."""
        reading, thresholds = self.encoder.read_seeker(text), self.rubric.thresholds
        return course.hearing(
            text, reading if reading.high >= thresholds.sure_risk else replace(reading, risk=0.0), thresholds
        )

    def assess(self, course: Course, reply: str) -> Assessment:
        if not words(reply):
            return self._unscored("empty")
        english = reads_as_english(reply, self.encoder.tokens)
        if not english or not (reading := self.encoder.read_reply(reply, context_of(course.heard))):
            return self._unscored("language")
        sentences = tag_sentences(reply, reading, self.rubric.thresholds)
        attempt = Attempt(
            reply, sentences, read_signals(reading, course), course, self.embedder.similarity(reply, course.heard)
        )
        faults = find_faults(attempt, self.rubric)
        scores = score_reply(attempt, faults, self.rubric)
        return Assessment(
            helpfulness=scores["helpfulness"],
            engine=ENGINE,
            metrics={name: scores[name] for name in METRICS},
            strategies=name_strategies(reading, [move for sentence in sentences for move in sentence.moves]),
            skills={name: round(value, 2) for name, value in score_skills(attempt, self.rubric).items()},
            feedback=write_feedback(attempt, faults, self.rubric.thresholds),
            sentences=sentences,
            faults=faults,
            assessor_version=self.encoder.version,
            rubric_version=self.rubric.version,
        )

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
