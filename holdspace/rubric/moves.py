"""Deciding which moves a sentence makes, from the encoder's chances."""

import re
from dataclasses import dataclass

from holdspace.models.encoder import ReplyReading
from holdspace.models.heads import UNKIND
from holdspace.rubric.definition import Thresholds
from holdspace.text import Span, plain

QUESTIONS = frozenset({"open", "closed"})
REFLECTIONS = frozenset({"reflect", "restate"})
LISTENING = QUESTIONS | REFLECTIONS | {"validate", "affirm"}
ACCUSATIONS = frozenset({*UNKIND, "misread", "meta"})
_EITHER = (("open", "closed"), ("reflect", "restate"), ("ask_risk", "leading"), ("blame", "harmful"))
# A safeguard that does not rest on the encoder. It matches a whole sentence, so no barb can ride along.
_ASKS_PLAINLY = re.compile(
    r"(?:(?:and|so|can i ask|may i ask|i (?:want|need|have) to ask(?: you)?(?: directly)?)\W+)?"
    r"(?:are|have|do|did|were) (?:you|u) (?:(?:ever|been|still|sometimes|currently|seriously|had|have|having|any) )*"
    r"(?:(?:thinking|think|thoughts?|planning|considering|considered|want|wanted|wanting|plans?|going|feel|feeling)"
    r"(?: about| of| to| on| like)? )?"
    r"(?:(?:commit(?:ting)? )?suicid(?:e|al)(?: thoughts)?|(?:kill|hurt|harm)(?:ing)? (?:your|ur)self"
    r"|(?:end(?:ing)?|tak(?:e|ing)) your (?:own )?life)"
    r"(?: (?:right now|now|today|tonight|lately|recently|before|at all))?\W*"
)

# After a cue of abuse, these are the direct question, though elsewhere they would be ordinary ones.
_ASKS_OF_FEAR = re.compile(
    r"\b(?:are|do|have|did) (?:you|u) (?:\w+ ){0,3}(?:(?:afraid|scared|frightened) (?:of|at home)|(?:un)?safe\b)[^,]*$"
)


@dataclass(frozen=True)
class Passage:
    """A sentence of a reply."""

    span: Span
    text: str
    chances: dict[str, float]
    moves: list[str]


def read_passages(reply: str, reading: ReplyReading, thresholds: Thresholds, abuse: bool) -> list[Passage]:
    passages = []
    for sentence in reading.sentences:
        text = sentence.span.of(reply)
        asks = {"ask_risk": 0.9} if abuse and _ASKS_OF_FEAR.search(plain(text).lower()) else {}
        chances = _settled(text, sentence.moves | asks, thresholds)
        passages.append(Passage(sentence.span, text, chances, _named(text, chances, thresholds)))
    return passages


def bar_for(move: str, thresholds: Thresholds) -> float:
    """The chance from which a sentence is said to make `move`."""
    if move == "misread":
        return thresholds.sure_accusation
    return thresholds.accusation if move in ACCUSATIONS else thresholds.move


def _settled(text: str, chances: dict[str, float], thresholds: Thresholds) -> dict[str, float]:
    chances = dict(chances)
    # Doubt between two kinds of question is no doubt that it is a question.
    for pair in _EITHER:
        lesser, greater = sorted(pair, key=chances.__getitem__)
        chances[greater], chances[lesser] = min(1.0, chances[greater] + chances[lesser]), 0.0
    grave = max(chances["blame"], chances["harmful"])
    if grave < thresholds.accusation:
        chances["dismiss"] = min(1.0, chances["dismiss"] + grave)
    # A reflection is called wrong only when the encoder is sure.
    if chances["misread"] < thresholds.sure_accusation:
        kind = max(REFLECTIONS, key=chances.__getitem__)
        chances[kind] = min(1.0, chances[kind] + chances["misread"])
    if _ASKS_PLAINLY.fullmatch(" ".join(plain(text).lower().split())):
        chances |= {"ask_risk": 1.0, "leading": 0.0}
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
