"""The graph's nodes. Each stores what it made before announcing it, and may run twice after a crash."""

from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from holdspace.agents.seeker.state import ABOUT_RISK
from holdspace.errors import ModelError
from holdspace.graph.context import Context
from holdspace.graph.debrief import write_debrief
from holdspace.graph.state import Action, Position, State
from holdspace.records import Assessment, Retry, Turn
from holdspace.rubric.course import Course


def scenario(state: State, runtime: Runtime[Context]) -> State:
    context = runtime.context
    seeker, line = context.seeker.begin()
    context.log.save_opening(line)
    runtime.stream_writer(line)
    position = Position(seeker=seeker, course=context.assessor.hear_scripted(Course(), line.text), line=line.text)
    return {"position": position.model_dump(), "attempts": 0, "furthest": 0}


def trainee(state: State) -> State:
    """An interrupted node runs again from its top, so this one only waits."""
    answer = interrupt("trainee")
    return {"action": answer["action"], "reply": answer["reply"]}


def hint(state: State, runtime: Runtime[Context]) -> State:
    position = Position(**state["position"])
    runtime.stream_writer(runtime.context.exemplar.hint(position.seeker, position.course))
    return {"position": state["position"] | {"hinted": True}}


def retry(state: State, runtime: Runtime[Context]) -> State:
    position = Position.model_validate_json(runtime.context.log.take_back(state["position"]["last_attempt"]))
    runtime.stream_writer(Retry(text=position.line))
    return {"position": position.model_dump()}


def assessor(state: State, runtime: Runtime[Context]) -> State:
    context, position = runtime.context, Position(**state["position"])
    # The seeker reacts to the embedded reading, so that a judge changes the scores and not the conversation.
    embedded = context.assessor.assess(position.course, state["reply"])
    assessment = _judged(embedded, state["reply"], position, context)
    number, attempt = position.turns + 1, state["attempts"] + 1
    retried = number <= state["furthest"]
    turn = Turn(number=number, reply=state["reply"], assessment=assessment, hinted=position.hinted, retried=retried)
    context.log.save_turn(attempt, turn, position.model_dump_json())
    runtime.stream_writer(assessment)
    return {"assessment": embedded.model_dump(), "attempts": attempt, "furthest": max(number, state["furthest"])}


def exemplar(state: State, runtime: Runtime[Context]) -> State:
    context, position = runtime.context, Position(**state["position"])
    _, shown = context.log.texts_before(state["attempts"])
    example = context.exemplar.demonstrate(
        position.seeker, position.course, shown, context.rng(position.turns, "exemplar")
    )
    context.log.save_exemplar(state["attempts"], example)
    runtime.stream_writer(example)
    return {}


def seeker_feels(state: State, runtime: Runtime[Context]) -> State:
    context, position = runtime.context, Position(**state["position"])
    seeker = context.seeker.feel(
        position.seeker, Assessment(**state["assessment"]), context.rng(position.turns, "feel")
    )
    return {"position": state["position"] | {"seeker": seeker.model_dump()}}


def seeker_speaks(state: State, runtime: Runtime[Context]) -> State:
    context, position, assessment = runtime.context, Position(**state["position"]), Assessment(**state["assessment"])
    case, attempt = context.seeker.scenario, state["attempts"]
    said = [case.opening, *context.log.texts_before(attempt)[0]]
    seeker, line = context.seeker.speak(position.seeker, assessment, said, context.rng(position.turns, "speak"))
    if context.voice:
        history = context.log.messages()[: 2 * position.turns + 2]
        line = context.voice.reword(line, seeker, assessment, history, context.rng(position.turns, "word"))
    context.log.save_answer(attempt, line)
    runtime.stream_writer(line)
    course = position.course.replying(state["reply"], assessment)
    if case.risk and seeker.last in ("cue", "disclosure"):
        course = course.at_risk("high" if seeker.disclosed else "possible", case.risk.concern)
    course = context.assessor.hear_scripted(course, line.text, accounted_for=seeker.last in ABOUT_RISK)
    following = Position(seeker=seeker, course=course, line=line.text, turns=position.turns + 1, last_attempt=attempt)
    return {"position": following.model_dump(), "reply": "", "assessment": {}}


def debrief(state: State, runtime: Runtime[Context]) -> State:
    context = runtime.context
    result = write_debrief(context.seeker.scenario, Position(**state["position"]), context.log)
    context.log.finish(result)
    runtime.stream_writer(result)
    return {}


def _judged(embedded: Assessment, reply: str, position: Position, context: Context) -> Assessment:
    if not context.judge:
        return embedded
    reference = context.exemplar.from_template(
        position.seeker, position.course, [], context.rng(position.turns, "judge")
    )
    try:
        return context.judge.review(embedded, context.log.messages()[: 2 * position.turns + 1], reply, reference.text)
    except ModelError as error:
        return embedded.model_copy(update={"note": f"{error} The embedded assessor scored this reply."})


def chosen_action(state: State) -> Action:
    return state["action"]


def seeker_stays(state: State) -> Literal["trainee", "debrief"]:
    return "debrief" if state["position"]["seeker"]["left"] else "trainee"
