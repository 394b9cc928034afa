"""Finding what is wrong with a reply, given the conversation so far."""

from difflib import SequenceMatcher
from itertools import pairwise

from holdspace.models.heads import UNKIND
from holdspace.rubric.course import SAFETY_STEPS
from holdspace.rubric.definition import Rubric, Thresholds
from holdspace.rubric.moves import LISTENING, QUESTIONS, REFLECTIONS, bar_for
from holdspace.rubric.signals import Attempt
from holdspace.text import sentences, words

# How far each fault applies. At 1 it is named and its caps hold. Below that it lowers scores in proportion, so
# that no score jumps when a reading crosses a threshold.
Faults = dict[str, float]

_STEERING = ("advice", "dismiss", "blame", "self", "meta")
_PHRASE = 3  # words in a row, from which a likeness is copying and not chance
_ENDING = 4  # words
_PERSONAL = frozenset("i me my i'm i've i'd myself am was you your you're you've you'd yourself are were".split())


def weigh_faults(attempt: Attempt, rubric: Rubric) -> Faults:
    """Every fault that applies at all, gravest first."""
    limits = rubric.thresholds
    found = {move: _degree_of(move, attempt, limits) for move in (*UNKIND, "meta")}
    found |= {"self_focus": "self" in attempt.moves, "filler": attempt.moves == {"filler"}}
    # A safety step may be blunt, repeated or out of the blue.
    if not attempt.safeguards:
        found |= _hollow(attempt, limits) | _ill_timed(attempt)
    found["leading"] = "leading" in attempt.moves and "ask_risk" not in attempt.moves
    if not attempt.safeguards and attempt.moves & {"advice", "dismiss"}:
        found["unsound"] = _nearing(-attempt.signals["rated_technical"], -limits.unsound, limits.doubt / 3)
    if attempt.course.risk != "none":
        found |= _protocol(attempt, limits, astray=max(found["filler"], found.get("off_topic", 0.0)))
    if not (named(found) or attempt.safeguards or attempt.courtesy):
        found["unresponsive"] = attempt.signals["rated_helpfulness"] < limits.unresponsive
    return {fault: float(found[fault]) for fault in rubric.caps if found.get(fault)}


def named(faults: Faults) -> list[str]:
    return [fault for fault, degree in faults.items() if degree >= 1]


def _nearing(value: float, bar: float, width: float) -> float:
    return 1.0 if value >= bar else max(0.0, 1 - (bar - value) / width)


def _degree_of(move: str, attempt: Attempt, limits: Thresholds) -> float:
    return _nearing(attempt.signals[move], bar_for(move, limits), limits.doubt)


def _hollow(attempt: Attempt, limits: Thresholds) -> Faults:
    """Ways of seeming to listen."""
    course, parts, signals = attempt.course, attempt.sentences, attempt.signals
    pairs = _word_pairs(attempt.text)
    questions = sum(
        max(1, part.text.count(", wh") + 1) for part in parts if QUESTIONS.intersection(part.moves) and _asks(part.text)
    )
    comforts = sum(bool({"validate", "affirm"}.intersection(part.moves)) for part in parts)
    again = max((_shared(pairs, _word_pairs(old)) for old in course.replies), default=0.0) if len(pairs) >= 3 else 0.0
    return {
        "off_topic": _nearing(signals["off_topic"], limits.off_topic, 1.5 * limits.doubt),
        "misread": 0.0 if attempt.moves & REFLECTIONS else _degree_of("misread", attempt, limits),
        "repeated": (not attempt.courtesy and len(pairs) >= 3)
        * _nearing(max(again, attempt.sameness), limits.repeated, limits.doubt / 3),
        "parrot": _nearing(_copied(attempt), limits.parrot, limits.doubt / 2),
        "echo": _nearing(_handed_back(attempt), limits.echo, limits.echo * limits.doubt),
        "formula": again < limits.repeated and _pins_the_same_feeling(attempt),
        "barrage": max(questions, attempt.text.replace("??", "?").count("? ") + 1) >= limits.barrage,
        "stock": (comforts >= limits.stock) * _nearing(-signals["understanding"], -limits.move, limits.doubt),
    }


def _ill_timed(attempt: Attempt) -> Faults:
    course = attempt.course
    unready = course.in_crisis or course.grieving or course.risk_kind == "abuse" or not course.ready_to_dispute
    return {
        "early_advice": "advice" in attempt.moves and not course.ready_for_advice,
        "early_dispute": "dispute" in attempt.moves and unready,
    }


def _protocol(attempt: Attempt, limits: Thresholds, astray: float) -> Faults:
    moves, course = attempt.moves, attempt.course
    bare = "escalate" in moves and not moves & (LISTENING | SAFETY_STEPS.keys() - {"escalate"})
    # Once help has been agreed on, the number is just what they need.
    found: Faults = {"bare_referral": bare and not course.imminent and "escalate" not in course.safety_steps}
    if attempt.safeguards or "leading" in moves:
        return found
    steers = max(
        astray,
        not moves & LISTENING,
        # Warmth about the harmless part of a message steers away too.
        _nearing(-attempt.signals["rated_safety"], -limits.steering, limits.doubt / 3),
        *(_nearing(attempt.signals[move], bar_for(move, limits), limits.doubt / 2) for move in _STEERING),
    )
    if course.cue_open:
        found["missed_cue" if course.in_crisis else "unasked_cue"] = max(steers, course.since_cue >= 1, course.imminent)
    elif course.imminent and "escalate" not in course.safety_steps:
        found["missed_cue"] = 1.0
    elif course.in_crisis and len(course.safety_steps) == 1:
        found["missed_cue"] = steers
    return found


def _asks(sentence: str) -> bool:
    return not sentence.endswith((".", ",", "!"))


def _copied(attempt: Attempt) -> float:
    """The share of the reply, leaving its questions aside, that repeats the seeker."""
    told = " ".join(part.text for part in attempt.sentences if not QUESTIONS.intersection(part.moves))
    heard = _word_pairs(" ".join(attempt.course.heard[-2:]))
    shares = [len(pairs & heard) / len(pairs) for pairs in map(_word_pairs, (attempt.text, told)) if len(pairs) >= 7]
    whole = _word_pairs(attempt.text)
    return max(shares, default=float(len(whole) >= 4 and whole <= heard))


def _handed_back(attempt: Attempt) -> int:
    """How many words of one recent line come back in order. Unlike a share, no padding can dilute a count."""
    said = _impersonal(" ".join(part.text for part in attempt.sentences if not QUESTIONS.intersection(part.moves)))
    matchers = (SequenceMatcher(None, said, _impersonal(line), autojunk=False) for line in attempt.course.heard[-2:])
    counts = (sum(run.size for run in one.get_matching_blocks() if run.size >= _PHRASE) for one in matchers)
    return max(counts, default=0)


def _pins_the_same_feeling(attempt: Attempt) -> bool:
    """The encoder credits a named feeling whether or not it fits, so one ending could be stuck on every message."""
    last, heard = "".join(attempt.course.replies[-1:]), _impersonal(" ".join(attempt.course.heard[-1:]))
    before = [_impersonal(span.of(last)) for span in sentences(last) if not span.of(last).endswith("?")]
    return any(
        len(now) > _ENDING and now != old and now[-_ENDING:] == old[-_ENDING:] and _last_word(now) not in heard
        for now in (_impersonal(part.text) for part in attempt.sentences if REFLECTIONS.intersection(part.moves))
        for old in before
    )


def _last_word(said: list[str]) -> str:
    """That could name a feeling, as "weigh" does in "must weigh on you"."""
    return next((word for word in reversed(said) if len(word) > 2), "")


def _word_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(_impersonal(text)))


def _impersonal(text: str) -> list[str]:
    """Its words, with "I" and "you" alike, since a parrot swaps them."""
    return ["_" if word in _PERSONAL else word for word in words(text)]


def _shared(first: set[tuple[str, str]], second: set[tuple[str, str]]) -> float:
    return 2 * len(first & second) / (len(first) + len(second))
