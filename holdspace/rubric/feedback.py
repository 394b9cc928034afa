"""One strength and one goal, each resting on words that the trainee wrote."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Feedback, Record, TaggedSentence
from holdspace.rubric.course import SAFETY_STEPS, VOIDING, Course
from holdspace.rubric.definition import Thresholds
from holdspace.rubric.faults import QUESTIONS, REFLECTIONS, Attempt
from holdspace.rubric.signals import UNKIND

_QUOTE_CHARACTERS = 110
# After these, praising any part of the reply would teach the wrong thing.
_NO_PRAISE = VOIDING - {"dismiss"} | {"leading", "bare_referral"}
_SPOILERS = {"dismiss", "blame", "harmful", "misread", "self", "leading", "filler"}


class _FaultWording(Record):
    quote: list[str] = []
    lines: list[str]


class _SafetyWording(Record):
    ask: dict[str, str]
    assess: str
    plan: str
    escalate: str
    imminent: str
    done: str

    def advice(self, step: str, risk_kind: str) -> str:
        return self.ask[risk_kind] if step == "ask" else str(getattr(self, step))


class Wording(Record):
    strengths: dict[str, list[str]]
    no_strength: str
    unsure: str
    faults: dict[str, _FaultWording]
    growth: dict[str, list[str]]
    risks: dict[str, str]
    safety_steps: _SafetyWording
    unscored: dict[str, str]


@cache
def load_wording() -> Wording:
    return Wording.model_validate(read_data(Path(__file__).with_name("feedback.yaml")))


def write_feedback(attempt: Attempt, faults: list[str], thresholds: Thresholds) -> Feedback:
    wording, course = load_wording(), attempt.course
    quotes = []

    def say(lines: list[str], sentence: TaggedSentence) -> str:
        quotes.append(quote := _shorten(sentence.text))
        line = lines[(len(attempt.text) + len(course.replies)) % len(lines)]
        # A quote that ends the coach's sentence needs its full stop; one in the middle does without.
        ends = re.search(r"\{quote\}”( [A-Z]|$)", line) is not None
        cut = len(quote) < len(sentence.text.rstrip(".,; "))
        shown = quote + ("…" if cut else "." if ends and quote[-1] not in "?!" else "")
        return line.format(quote=shown, risk=wording.risks[course.risk_kind], safety_step=_safety_step(attempt))

    praised = _strength(attempt, faults, thresholds)
    strength = say(wording.strengths[praised[0]], praised[1]) if praised else wording.no_strength
    if faults:
        fault = wording.faults[faults[0]]
        goal = say(fault.lines, _sentence_with(attempt, fault.quote))
        if faults[0] in UNKIND and sum(attempt.signals[move] for move in UNKIND) < thresholds.sure_accusation:
            goal = f"{goal} {wording.unsure}"
    else:
        growth, moves = _growth(attempt)
        goal = say(wording.growth[growth], _sentence_with(attempt, moves))
    return Feedback(strength=strength, goal=goal, quotes=list(dict.fromkeys(quotes)))


def next_safety_step(course: Course, taken: Iterable[str] = ()) -> str:
    done = {*course.safety_steps, *taken}
    if course.imminent and "escalate" not in done:
        return "imminent"
    if course.risk == "high" or "assess" in done:
        done.add("ask")  # they have said it already
    return next((step for step in SAFETY_STEPS.values() if step not in done), "done")


def _safety_step(attempt: Attempt) -> str:
    step = next_safety_step(attempt.course, (SAFETY_STEPS[move] for move in attempt.moves & SAFETY_STEPS.keys()))
    return load_wording().safety_steps.advice(step, attempt.course.risk_kind)


def _strength(attempt: Attempt, faults: list[str], thresholds: Thresholds) -> tuple[str, TaggedSentence] | None:
    if _NO_PRAISE.intersection(faults):
        return None
    barred: set[str] = set()
    if not attempt.safeguards:
        barred |= SAFETY_STEPS.keys()
    if faults:
        barred |= {"advice", "closed", "social", "dispute", "permission"}
    if {"barrage", "missed_cue", "early_dispute"}.intersection(faults):
        barred.add("open")
    if attempt.signals["rated_helpfulness"] < thresholds.praise:
        barred |= QUESTIONS
    for move in load_wording().strengths:
        for sentence in attempt.sentences:
            spoiled = _SPOILERS.intersection(sentence.moves) or (
                "early_advice" in faults and "advice" in sentence.moves
            )
            if move in sentence.moves and move not in barred and not spoiled:
                return move, sentence
    return None


def _growth(attempt: Attempt) -> tuple[str, Iterable[str]]:
    """What to try next, and the moves of the sentence to quote."""
    moves, course = attempt.moves, attempt.course
    asks, reflects = moves & QUESTIONS, moves & REFLECTIONS
    steps = {*course.steps, *moves}
    cases: dict[str, tuple[object, Iterable[str]]] = {
        "safety": (course.in_crisis, [*SAFETY_STEPS, "reflect"]),
        "courtesy": (attempt.courtesy, []),
        "unsure": (not moves, []),
        "check_fit": (moves & {"advice", "inform"} and not asks, ["advice", "inform"]),
        "be_specific": ("validate" in moves and not reflects and attempt.relevance < 0.35, ["validate"]),
        "add_reflection": (
            asks and not moves & {*REFLECTIONS, "validate", "affirm", "repair", "social"},
            ["open", "closed"],
        ),
        "add_feeling": (reflects == {"restate"} and "validate" not in moves, ["restate"]),
        "open_up": (asks == {"closed"} and not moves & {"ask_risk", "permission"}, ["closed"]),
        "invite": (not asks, ["reflect", "restate", "validate"]),
        **{
            step: (step not in steps, ["open", "reflect"])
            for step in ("consequence", "belief", "dispute", "new_belief")
        },
    }
    return next(((name, quoted) for name, (holds, quoted) in cases.items() if holds), ("carry_on", ["reflect"]))


def _sentence_with(attempt: Attempt, moves: Iterable[str]) -> TaggedSentence:
    tagged = (sentence for move in moves for sentence in attempt.sentences if move in sentence.moves)
    return next(tagged, None) or max(attempt.sentences, key=lambda sentence: len(sentence.text))


def _shorten(sentence: str) -> str:
    if len(sentence) > _QUOTE_CHARACTERS:
        sentence = sentence[:_QUOTE_CHARACTERS].rsplit(" ", 1)[0]
    return sentence.rstrip(".,; ") or sentence
