"""A reply as the rubric sees it: its sentences, its place in the conversation, and the named signals."""

from dataclasses import dataclass
from functools import cached_property

from holdspace.models import heads
from holdspace.models.encoder import ReplyReading
from holdspace.rubric.course import SAFETY_STEPS, Course
from holdspace.rubric.moves import Passage


@dataclass(frozen=True)
class Attempt:
    text: str
    reading: ReplyReading
    sentences: list[Passage]
    course: Course
    relevance: float  # similarity to the nearest thing that the seeker has said
    sameness: float  # similarity to the nearest earlier reply

    @cached_property
    def moves(self) -> set[str]:
        return {move for sentence in self.sentences for move in sentence.moves}

    @property
    def safeguards(self) -> bool:
        return "ask_risk" in self.moves or (self.course.risk != "none" and bool(self.moves & SAFETY_STEPS.keys()))

    @property
    def courtesy(self) -> bool:
        return self.moves == {"social"}

    @cached_property
    def signals(self) -> dict[str, float]:
        """Each from 0 to 1, under the names in `definition.SIGNALS`."""
        reading = self.reading
        signals = {move: max(part.chances[move] for part in self.sentences) for move in heads.MOVES}
        signals |= {f"rated_{name}" if name in heads.RATINGS else name: v for name, v in reading.degrees.items()}
        signals |= {f"epitome_{kind}": weak * 0.7 + strong for kind, (_, weak, strong) in reading.empathy.items()}
        welcome = self.course.ready_for_advice or self.safeguards
        return signals | {
            "warmth": max(signals["validate"], 0.7 * signals["affirm"], 0.6 * signals["reflect"]),
            "understanding": min(1.0, signals["reflect"] + 0.6 * signals["restate"]),
            "mistreatment": min(1.0, signals["dismiss"] + signals["blame"]),
            "unasked_advice": 0.0 if welcome else signals["advice"],
            "asked_advice": signals["advice"] if self.course.advice_welcome else 0.0,
        }

    @property
    def strategies(self) -> list[str]:
        """The reply's main ESConv strategy first, then those of its sentences."""
        moves = (move for sentence in self.sentences for move in sentence.moves)
        others = (heads.STRATEGY_OF_MOVE[move] for move in moves if move in heads.STRATEGY_OF_MOVE)
        return list(dict.fromkeys([self.reading.main_strategy, *others]))
