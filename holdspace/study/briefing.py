"""What a participant is told before each step."""

from holdspace.scenarios.schema import Scenario
from holdspace.study.participation import Participation, Step

_ABOUT = {
    "consent": "First, please read what the study involves.",
    "questions": "A few questions. You may skip any of them.",
    "test": "You answer {items} short messages, once each, with no feedback.",
    "practice": "You talk with a simulated person. Write at least {replies} replies.",
    "reading": "Please read a short text about supporting someone.",
    "wait": "The next test opens on {until}. You may quit now, and come back with the same command.",
    "done": "You have finished. Thank you. To practise with the coach whenever you like, run: holdspace",
}


def about(participation: Participation, step: Step) -> str:
    plan, until = participation.plan, step.until and f"{step.until.astimezone():%d %B at %H:%M}"
    text = _ABOUT[step.kind].format(items=len(plan.forms["A"]), replies=plan.design.replies, until=until)
    if step.kind == "test" and (answered := len(participation.result.answers_at(step.stage))):
        text += f" You have answered {answered}."
    if step.kind == "practice" and isinstance(case := participation.conversation(), Scenario):
        note = case.content_note or (case.risk and case.risk.kind)
        text += f"\nContent note: {note}" if note else ""
    return text
