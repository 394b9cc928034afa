"""What the seeker feels and has told so far."""

from holdspace.records import Record


class SeekerState(Record):
    emotion: str
    distress: float
    trust: float
    effect: str | None = None  # how the last reply landed: a key of prior.yaml's `effects`
    wounds: int = 0
    left: bool = False
    told: list[int] = []  # positions in the seeker's facts, oldest first
    withheld: int | None = None  # asked for, but not yet earned
    doubted: list[int] = []
    rethought: list[int] = []
    cue_said: bool = False
    disclosed: bool = False
    # What the last line held: opening, fact, doubt, new_belief, cue, disclosure, withheld or nothing new.
    last: str = "opening"
