"""Finding what is wrong with a reply, given the conversation so far."""

from dataclasses import dataclass
from itertools import pairwise

from holdspace.records import TaggedSentence
from holdspace.rubric.course import SAFETY_STEPS, Course
from holdspace.rubric.definition import Rubric
from holdspace.text import words

QUESTIONS = frozenset({"open", "closed"})
REFLECTIONS = frozenset({"reflect", "restate"})
LISTENING = QUESTIONS | REFLECTIONS | {"validate", "affirm"}
_STEERING = {"advice", "dismiss", "blame", "self", "misread", "inform", "social"}
_PERSONAL = {
    "i",
    "me",
    "my",
    "i'm",
    "i've",
    "i'd",
    "am",
    "was",
    "you",
    "your",
    "you're",
    "you've",
    "you'd",
    "are",
    "were",
}


@dataclass(frozen=True)
class Attempt:
    """A reply as the rubric sees it."""

    text: str
    sentences: list[TaggedSentence]
    signals: dict[str, float]
    course: Course
    relevance: float  # similarity to the nearest thing that the seeker has said

    @property
    def moves(self) -> set[str]:
        return {move for sentence in self.sentences for move in sentence.moves}

    @property
    def safeguards(self) -> bool:
        return "ask_risk" in self.moves or (self.course.risk != "none" and bool(self.moves & SAFETY_STEPS.keys()))

    @property
    def courtesy(self) -> bool:
        return self.moves == {"social"}


def find_faults(attempt: Attempt, rubric: Rubric) -> list[str]:
    """The reply's faults, gravest first."""
    moves, course, limits = attempt.moves, attempt.course, rubric.thresholds
    pairs = _word_pairs(attempt.text)
    misreads = "misread" in moves and not moves & REFLECTIONS
    elsewhere = misreads or attempt.signals["off_topic"] >= limits.off_topic
    questions = sum(
        bool(QUESTIONS.intersection(s.moves)) and not s.text.endswith((".", ",")) for s in attempt.sentences
    )
    found = {
        "harmful": "harmful" in moves,
        "blame": "blame" in moves,
        "dismiss": "dismiss" in moves,
        "self_focus": "self" in moves,
        "filler": moves == {"filler"},
    }
    # A safety step may be blunt, repeated or out of the blue.
    if not attempt.safeguards:
        found |= {
            "off_topic": bool(course.heard) and elsewhere and attempt.relevance < limits.on_topic_similarity,
            "repeated": not attempt.courtesy
            and any(_alike(pairs, _word_pairs(old)) >= limits.repeated for old in course.replies),
            "parrot": len(pairs) >= 4
            and len(pairs & _word_pairs(" ".join(course.heard[-2:]))) / len(pairs) >= limits.parrot,
            "barrage": questions >= limits.barrage,
            "early_advice": "advice" in moves and not course.ready_for_advice,
            "early_dispute": "dispute" in moves and (course.in_crisis or not course.ready_to_dispute),
        }
    found |= _protocol_faults(attempt, astray=found["filler"] or found.get("off_topic", False))
    if not (any(found.values()) or attempt.safeguards or attempt.courtesy):
        found["unresponsive"] = attempt.signals["rated_helpfulness"] < limits.unresponsive
    return [fault for fault in rubric.caps if found.get(fault)]


def _protocol_faults(attempt: Attempt, astray: bool) -> dict[str, bool]:
    moves, course = attempt.moves, attempt.course
    if course.risk == "none":
        return {}
    found = {
        "leading": "leading" in moves and "ask_risk" not in moves,
        "bare_referral": "escalate" in moves and not moves & (LISTENING | SAFETY_STEPS.keys() - {"escalate"}),
    }
    if not attempt.safeguards and not found["leading"]:
        steers = astray or bool(moves & _STEERING) or not moves & LISTENING
        if course.cue_open:
            missed = steers or course.since_cue >= 1 or course.imminent
            found["missed_cue" if course.in_crisis else "unasked_cue"] = missed
        elif course.risk == "high" and len(course.safety_steps) == 1:
            found["missed_cue"] = steers or course.imminent
    return found


def _word_pairs(text: str) -> set[tuple[str, str]]:
    """Neighbouring words, with "I" and "you" alike, since a parrot swaps them."""
    return set(pairwise("_" if word in _PERSONAL else word for word in words(text)))


def _alike(first: set[tuple[str, str]], second: set[tuple[str, str]]) -> float:
    return 2 * len(first & second) / (len(first) + len(second)) if len(first) >= 3 else 0.0
