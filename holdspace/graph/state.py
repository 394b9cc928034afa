"""The graph's state. Every checkpoint repeats it, so it holds JSON values of bounded size and no transcript."""

from typing import Any, Literal, TypedDict

from holdspace.agents.seeker.state import SeekerState
from holdspace.records import Record
from holdspace.rubric.course import Course

Action = Literal["reply", "hint", "retry", "end"]


class Position(Record):
    """Where the conversation stands. Taking a turn back restores the position from before it."""

    seeker: SeekerState
    course: Course
    line: str  # what the seeker said last
    turns: int = 0
    last_attempt: int | None = None
    hinted: bool = False


class State(TypedDict, total=False):
    position: dict[str, Any]
    attempts: int  # replies made, taken back or not
    furthest: int  # the latest turn that has had feedback; answering it or an earlier one again is a retry
    action: Action
    reply: str
    assessment: dict[str, Any]
