"""One strength and one goal, each resting on words that the trainee wrote."""

import re
from collections.abc import Iterable

from holdspace.models.heads import UNKIND
from holdspace.records import Feedback
from holdspace.rubric.course import SAFETY_STEPS, VOIDING
from holdspace.rubric.definition import Thresholds
from holdspace.rubric.evidence import find_evidence
from holdspace.rubric.faults import Faults, named
from holdspace.rubric.moves import QUESTIONS, REFLECTIONS, Passage
from holdspace.rubric.signals import Attempt
from holdspace.rubric.wording import load_wording
from holdspace.text import words

_QUOTE_CHARACTERS = 110
# After these, praising any part of the reply would teach the wrong thing.
_NO_PRAISE = VOIDING - {"dismiss"} | {"leading", "bare_referral"}
_SPOILERS = {"dismiss", "blame", "harmful", "misread", "self", "leading", "filler", "meta"}


def write_feedback(attempt: Attempt, faults: Faults, thresholds: Thresholds, rewrite: str | None) -> Feedback:
    wording, course, found = load_wording(), attempt.course, named(faults)
    quotes = []

    def say(lines: list[str], sentence: Passage) -> str:
        quotes.append(quote := _shorten(sentence.text))
        # The opening words pick where a conversation starts in the list, and each reply takes the next line.
        line = lines[(len(words(course.opening)) + course.turn) % len(lines)]
        # A quote that ends the coach's sentence needs its full stop; one in the middle does without.
        ends = re.search(r"\{quote\}”( [A-Z]|$)", line) is not None
        cut = len(quote) < len(sentence.text.rstrip(".,; "))
        shown = quote + ("…" if cut else "." if ends and quote[-1] not in "?!" else "")
        return line.format(quote=shown, risk=wording.risks[course.risk_kind], safety_step=_safety_step(attempt))

    praised = _strength(attempt, found, thresholds)
    strength = say(wording.strengths[praised[0]], praised[1]) if praised else wording.no_strength
    if found:
        fault = wording.faults[found[0]]
        goal = say(fault.lines, _sentence_with(attempt, fault.quote))
    else:
        growth, moves = _growth(attempt)
        goal = say(wording.growth[growth], _sentence_with(attempt, moves))
    if doubt := _doubt(attempt, faults, thresholds):
        goal = f"{goal} {say([wording.doubts[doubt[0]]], doubt[1]) if doubt[1] else wording.doubts[doubt[0]]}"
    return Feedback(
        strength=strength,
        goal=goal,
        quotes=list(dict.fromkeys(quotes)),
        highlights=find_evidence(attempt, found),
        rewrite=rewrite,
        unsure=bool(doubt) or not attempt.moves,
    )


def _doubt(attempt: Attempt, faults: Faults, thresholds: Thresholds) -> tuple[str, Passage | None] | None:
    """What the encoder is unsure of, as a key of the wording's `doubts`, with any sentence to quote."""
    signals, gravest = attempt.signals, next(iter(named(faults)), None)
    if gravest in ("missed_cue", "unasked_cue") or (not gravest and attempt.course.cue_open):
        return None if attempt.course.risk_sure else ("cue", None)
    if gravest in (*UNKIND, "meta", "off_topic", "misread"):
        chance = sum(signals[move] for move in UNKIND) if gravest in UNKIND else signals[gravest]
        return ("fault", None) if chance < thresholds.sure_accusation else None
    suspected = [fault for fault, degree in faults.items() if 0.4 <= degree < 1]
    if gravest or not suspected:
        return None
    if suspected[0] in UNKIND:
        return "unkind", max(attempt.sentences, key=lambda sentence: sentence.chances[suspected[0]])
    return (suspected[0], None) if suspected[0] in load_wording().doubts else None


def _safety_step(attempt: Attempt) -> str:
    step = attempt.course.next_safety_step(SAFETY_STEPS[move] for move in attempt.moves & SAFETY_STEPS.keys())
    return load_wording().safety_steps.advice(step, attempt.course.risk_kind)


def _strength(attempt: Attempt, faults: list[str], thresholds: Thresholds) -> tuple[str, Passage] | None:
    if _NO_PRAISE.intersection(faults):
        return None
    barred: set[str] = set()
    if not attempt.safeguards:
        barred |= SAFETY_STEPS.keys()
    if not attempt.course.amends_due:
        barred.add("repair")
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
                # An echo shows attention, but puts nothing into words.
                return "restate" if move == "reflect" and "echo" in faults else move, sentence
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


def _sentence_with(attempt: Attempt, moves: Iterable[str]) -> Passage:
    tagged = (sentence for move in moves for sentence in attempt.sentences if move in sentence.moves)
    return next(tagged, None) or max(attempt.sentences, key=lambda sentence: len(sentence.text))


def _shorten(sentence: str) -> str:
    if len(sentence) > _QUOTE_CHARACTERS:
        sentence = sentence[:_QUOTE_CHARACTERS].rsplit(" ", 1)[0]
    return sentence.rstrip(".,; ") or sentence
