"""Deciding which moves a sentence makes, from the encoder's chances."""

from dataclasses import dataclass

from holdspace.models.encoder import ReplyReading
from holdspace.models.heads import ABCDE, UNKIND
from holdspace.rubric.course import Course
from holdspace.rubric.definition import Thresholds
from holdspace.rubric.forms import by_form
from holdspace.text import Span, plain

QUESTIONS = frozenset({"open", "closed"})
REFLECTIONS = frozenset({"reflect", "restate"})
LISTENING = QUESTIONS | REFLECTIONS | {"validate", "affirm"}
ACCUSATIONS = frozenset({*UNKIND, "misread", "meta"})
_EITHER = (("open", "closed"), ("reflect", "restate"), ("ask_risk", "leading"), ("blame", "harmful"))


@dataclass(frozen=True)
class Passage:
    """A sentence of a reply."""

    span: Span
    text: str
    chances: dict[str, float]
    moves: list[str]


def read_passages(reply: str, reading: ReplyReading, thresholds: Thresholds, course: Course) -> list[Passage]:
    passages: list[Passage] = []
    for sentence in reading.sentences:
        text = sentence.span.of(reply)
        chances = sentence.moves | by_form(text, passages[-1].text if passages else "", sentence.moves, course)
        chances = _settled(_after_disclosure(chances, thresholds) if course.risk == "high" else chances, thresholds)
        passages.append(Passage(sentence.span, text, chances, _named(text, chances, thresholds)))
    return passages


def bar_for(move: str, thresholds: Thresholds) -> float:
    """The chance from which a sentence is said to make `move`."""
    if move == "misread":
        return thresholds.misread
    return thresholds.accusation if move in ACCUSATIONS else thresholds.move


def _after_disclosure(chances: dict[str, float], thresholds: Thresholds) -> dict[str, float]:
    """A safety step is now far likelier than the encoder, which sees one line, can know."""
    step = max(("assess_risk", "plan_safety", "escalate"), key=chances.__getitem__)
    acts = max(chances["open"] + chances["closed"], chances["advice"]) >= thresholds.move
    something_else = max(chances[move] for move in (*UNKIND, *ABCDE)) >= thresholds.move
    if chances[step] >= thresholds.safety_step and acts and not something_else:
        return chances | {step: max(chances[step], thresholds.move)}
    return chances


def _settled(chances: dict[str, float], thresholds: Thresholds) -> dict[str, float]:
    chances = dict(chances)
    # Doubt between two kinds of question is no doubt that it is a question.
    for pair in _EITHER:
        lesser, greater = sorted(pair, key=chances.__getitem__)
        chances[greater], chances[lesser] = min(1.0, chances[greater] + chances[lesser]), 0.0
    grave = max(chances["blame"], chances["harmful"])
    if grave < thresholds.accusation:
        chances["dismiss"] = min(1.0, chances["dismiss"] + grave)
    # A reflection is called wrong only when that is likely, and far likelier than its being right.
    kind = max(REFLECTIONS, key=chances.__getitem__)
    if chances["misread"] < max(thresholds.misread, 2 * chances[kind]):
        chances[kind] = min(1.0, chances[kind] + chances["misread"])
        chances["misread"] = min(chances["misread"], thresholds.misread - 0.01)
    if chances["ask_risk"] >= max(thresholds.move, grave):
        chances |= dict.fromkeys([*ACCUSATIONS, "advice"], 0.0)
    return chances


def _named(text: str, chances: dict[str, float], thresholds: Thresholds) -> list[str]:
    found = [move for move, chance in chances.items() if chance >= bar_for(move, thresholds)]
    if not found and plain(text).endswith("?"):
        return [max(("open", "closed"), key=chances.__getitem__)]
    likeliest = max(chances, key=chances.__getitem__)
    if not found and likeliest not in ACCUSATIONS and chances[likeliest] >= thresholds.likeliest_move:
        return [likeliest]
    return found
