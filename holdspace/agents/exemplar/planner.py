"""Choosing the exemplar's move from the seeker's state and the stage of the conversation."""

from holdspace.agents.seeker.feelings import WOUNDS
from holdspace.agents.seeker.recall import CONFIDED
from holdspace.agents.seeker.state import SeekerState
from holdspace.rubric.course import Course
from holdspace.scenarios.schema import Fact

_STEADY = 2.8  # distress at which a seeker can think about action


def stage_of(state: SeekerState, course: Course) -> str:
    """Hill's stages: explore, then comfort or insight, then action."""
    if course.understood < 2:
        return "explore"
    return "action" if state.distress <= _STEADY and course.ready_for_advice else "comfort"


def choose_plan(state: SeekerState, course: Course, latest: Fact | None) -> str:
    """A key of templates.yaml's `plans`. `latest` is what the seeker's last line told, if anything."""
    if state.cue_said and not state.disclosed:
        return "ask"
    if course.in_crisis:
        step = course.next_safety_step()
        if step != "done" or state.effect == "protected":
            return step
        return "explore" if latest else "invite"  # safe for now, but no time for disputing or advice
    if state.effect in (*WOUNDS, "misread") and latest is None:
        return "repair"
    if course.advice_welcome:
        return "suggest"
    if follow_up := {"withheld": "wait", "doubt": "new_belief", "new_belief": "next_step"}.get(state.last):
        return follow_up
    stage = stage_of(state, course)
    if latest is None or latest.about == "detail":
        return "suggest" if stage == "action" and "advice" not in course.last_moves else "invite"
    cases = {
        "explore": stage == "explore",
        "dispute": latest.doubt or latest.exemplar.challenge,
        "suggest": latest.exemplar.suggestion and stage == "action",
        "reassure": latest.exemplar.reassurance and state.distress > _STEADY,
        "inform": latest.exemplar.information,
        "stay": latest.trust >= CONFIDED,
    }
    return next((plan for plan, fits in cases.items() if fits), "explore")
