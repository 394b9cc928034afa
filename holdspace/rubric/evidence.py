"""The words behind each judgement, and a small rewrite made of the trainee's own words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from holdspace.models.heads import UNKIND
from holdspace.records import Evidence
from holdspace.rubric.course import SAFETY_STEPS, VOIDING
from holdspace.rubric.definition import Thresholds
from holdspace.rubric.moves import LISTENING, QUESTIONS, REFLECTIONS, Passage
from holdspace.rubric.signals import Attempt
from holdspace.rubric.wording import load_wording
from holdspace.text import Span, clauses, words

ReadApart = Callable[[Sequence[str]], list[dict[str, float]]]

_MOST_CLAUSES = 6
_LONGEST_REWRITE = 400
_JOINER = re.compile(r"^(?:(?:but|and|so|though|also|anyway)\b\W*)+", re.IGNORECASE)


def narrowed(passage: Passage, read_apart: ReadApart, thresholds: Thresholds) -> list[Passage]:
    """An unkind sentence, split where it turns if its first clauses are kind when read alone."""
    spans = clauses(passage.text)
    if not set(UNKIND).intersection(passage.moves) or not 2 <= len(spans) <= _MOST_CLAUSES:
        return [passage]
    readings = read_apart([span.of(passage.text) for span in spans])
    unkind = [sum(reading[move] for move in UNKIND) for reading in readings]
    turn = next((at for at, chance in enumerate(unkind) if chance >= thresholds.likeliest_move), 0)
    kind = [move for move in ("reflect", "restate", "validate") if readings[0][move] >= thresholds.accusation]
    if not turn or not kind or max(unkind) < thresholds.accusation:
        return [passage]

    def part(span: Span, moves: list[str]) -> Passage:
        placed = Span(passage.span.start + span.start, passage.span.start + span.end)
        return replace(passage, span=placed, text=span.of(passage.text), moves=moves)

    rest = [move for move in passage.moves if move not in LISTENING - QUESTIONS]
    return [part(Span(0, spans[turn - 1].end), kind[:1]), part(Span(spans[turn].start, spans[-1].end), rest)]


def find_evidence(attempt: Attempt, faults: list[str]) -> list[Evidence]:
    """One judgement for each sentence that counted for or against the reply."""
    wording, found = load_wording(), []
    for number, passage in enumerate(attempt.sentences):
        if fault := _fault_in(attempt, number, faults):
            label, helps = wording.faults[fault].label, False
        elif (move := _skill_in(attempt, passage)) and not (VOIDING - set(UNKIND)).intersection(faults):
            label, helps = wording.skills[move], True
        else:
            continue
        start, end = passage.span
        found.append(Evidence(text=passage.text, start=start, end=end, judgement=label, helps=helps))
    return found


def propose_rewrite(attempt: Attempt, faults: list[str]) -> str | None:
    """The sentences worth keeping, with a question added where none is left. The caller checks that it helps."""
    wording, course = load_wording(), attempt.course
    hollow = {"off_topic", "repeated", "parrot", "echo", "formula", "filler", "unresponsive"}
    if not faults or hollow.intersection(faults):
        return None
    kept = [
        passage
        for number, passage in enumerate(attempt.sentences)
        if _skill_in(attempt, passage) and not _fault_in(attempt, number, [f for f in faults if f != "bare_referral"])
    ]
    at_risk = course.in_crisis or "unasked_cue" in faults
    if at_risk:
        kept = [part for part in kept if not QUESTIONS.intersection(part.moves) or SAFETY_STEPS.keys() & part.moves]
    moves = {move for passage in kept for move in passage.moves}
    lines = [_as_sentence(passage) for passage in kept]
    if at_risk and not moves & SAFETY_STEPS.keys() - {"escalate"}:
        step = course.next_safety_step()
        lines.append(wording.rewrites.ask[course.risk_kind] if step == "ask" else wording.rewrites.steps[step])
    elif not moves & QUESTIONS:
        lines.append(wording.rewrites.invite[len(words(attempt.text)) % len(wording.rewrites.invite)])
    rewrite = " ".join(lines)
    return rewrite if kept and len(rewrite) <= _LONGEST_REWRITE else None


def _fault_in(attempt: Attempt, number: int, faults: list[str]) -> str | None:
    passage, wording = attempt.sentences[number], load_wording()
    # The first question of a barrage, and the first stock line, would have been fine alone.
    for fault in sorted(faults, key=lambda fault: fault == "missed_cue"):
        culprits = set(wording.faults[fault].quote)
        earlier = any(culprits.intersection(other.moves) for other in attempt.sentences[:number])
        whole = not culprits and fault in VOIDING
        if whole or (culprits.intersection(passage.moves) and (earlier or fault not in ("barrage", "stock"))):
            return fault
    return None


def _skill_in(attempt: Attempt, passage: Passage) -> str | None:
    barred = set() if attempt.safeguards else set(SAFETY_STEPS)
    if not attempt.course.amends_due:
        barred.add("repair")
    if {"advice", "misread", "leading"}.intersection(passage.moves) and not attempt.safeguards:
        barred |= QUESTIONS | REFLECTIONS
    return next((move for move in load_wording().skills if move in passage.moves and move not in barred), None)


def _as_sentence(passage: Passage) -> str:
    text = " ".join((_JOINER.sub("", passage.text) or passage.text).split()).rstrip(",; -")
    closing = "" if text.endswith((".", "?", "!", "…")) else "?" if QUESTIONS.intersection(passage.moves) else "."
    return text[:1].upper() + text[1:] + closing
