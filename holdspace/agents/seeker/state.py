"""What the seeker feels and has told so far."""

from dataclasses import dataclass, field
from typing import Any

from holdspace.records import Record

# The values of `last` for a line whose risk, or lack of it, the scenario has settled.
ABOUT_RISK = ("cue", "disclosure", "risk_answer", "no_risk")


class SeekerState(Record):
    emotion: str
    distress: float
    trust: float
    effect: str | None = None  # how the last reply landed: a key of prior.yaml's `effects`
    wounds: int = 0
    sore: int = 0  # replies for which a misstep can still be repaired
    understood: int = 0
    left: bool = False
    told: list[int] = []  # positions in the seeker's facts, with the latest spoken of last
    elaborated: list[int] = []  # those whose `more` has been said
    withheld: int | None = None  # asked for, but not yet earned
    doubted: list[int] = []
    rethought: list[int] = []
    cue_said: bool = False
    disclosed: bool = False
    risk_answered: list[str] = []
    # What the last line held: opening, fact, more, doubt, new_belief, withheld, nothing new, or one of ABOUT_RISK.
    last: str = "opening"


@dataclass(frozen=True)
class Plan:
    """The parts of the next line, and what saying it changes in the state."""

    parts: list[str]
    changes: dict[str, Any] = field(default_factory=dict)
