"""From the encoder's raw predictions to the named signals and tagged sentences that the rubric speaks of."""

from holdspace.models import heads
from holdspace.models.encoder import ReplyReading
from holdspace.records import TaggedSentence
from holdspace.rubric.course import Course
from holdspace.rubric.definition import Thresholds
from holdspace.text import plain

UNKIND = ("dismiss", "blame", "harmful")
_ACCUSATIONS = {*UNKIND, "misread"}
_EITHER = (("open", "closed"), ("reflect", "restate"), ("ask_risk", "leading"))


def tag_sentences(reply: str, reading: ReplyReading, thresholds: Thresholds) -> list[TaggedSentence]:
    return [
        TaggedSentence(text=part.span.of(reply), moves=_moves(part.span.of(reply), part.moves, thresholds))
        for part in reading.sentences
    ]


def _moves(text: str, chances: dict[str, float], thresholds: Thresholds) -> list[str]:
    chances = dict(chances)
    # The encoder is poor at telling a wrong reflection from a right one, so the trainee gets the benefit of the doubt.
    if chances["misread"] < thresholds.sure_accusation or chances["reflect"] >= thresholds.move:
        chances["reflect"], chances["misread"] = max(chances["reflect"], chances["misread"]), 0.0
    # Doubt between two kinds of question is no doubt that it is a question.
    for pair in _EITHER:
        lesser, greater = sorted(pair, key=chances.__getitem__)
        chances[greater], chances[lesser] = chances[greater] + chances[lesser], 0.0
    found = [
        m
        for m, chance in chances.items()
        if chance >= (thresholds.accusation if m in _ACCUSATIONS else thresholds.move)
    ]
    if not set(found) & set(UNKIND) and sum(chances[move] for move in UNKIND) >= thresholds.accusation:
        found.append(max(UNKIND, key=chances.__getitem__))
    if not found and plain(text).endswith("?"):
        found.append(max(("open", "closed"), key=chances.__getitem__))
    likeliest = max(chances, key=chances.__getitem__)
    if not found and likeliest not in _ACCUSATIONS and chances[likeliest] >= thresholds.likeliest_move:
        found.append(likeliest)
    if "ask_risk" in found:
        return [move for move in found if move not in _ACCUSATIONS]
    return found


def read_signals(reading: ReplyReading, course: Course) -> dict[str, float]:
    signals = {move: max(part.moves[move] for part in reading.sentences) for move in heads.MOVES}
    signals |= {f"rated_{name}" if name in heads.RATINGS else name: value for name, value in reading.degrees.items()}
    signals |= {f"epitome_{kind}": weak * 0.7 + strong for kind, (_, weak, strong) in reading.empathy.items()}
    return signals | {
        "warmth": max(signals["validate"], 0.7 * signals["affirm"], 0.6 * signals["reflect"]),
        "understanding": min(1.0, signals["reflect"] + 0.6 * signals["restate"]),
        "mistreatment": min(1.0, signals["dismiss"] + signals["blame"]),
        "unasked_advice": 0.0 if course.ready_for_advice else signals["advice"],
    }


def name_strategies(reading: ReplyReading, moves: list[str]) -> list[str]:
    """The reply's main ESConv strategy first, then those of its sentences."""
    others = (heads.STRATEGY_OF_MOVE[move] for move in moves if move in heads.STRATEGY_OF_MOVE)
    return list(dict.fromkeys([reading.main_strategy, *others]))
