"""Looking back over a finished conversation."""

from typing import Literal

from holdspace.agents.seeker.crisis import steps_answered
from holdspace.agents.seeker.feelings import load_prior
from holdspace.graph.state import Position
from holdspace.models.heads import ABCDE
from holdspace.records import Debrief, Highlight, Moment, SeekerLine, Turn
from holdspace.rubric.course import SAFETY_STEPS, VOIDING
from holdspace.rubric.moves import QUESTIONS, REFLECTIONS
from holdspace.rubric.summary import strategy_mix, summarise
from holdspace.rubric.wording import load_wording
from holdspace.scenarios.schema import Scenario
from holdspace.settings import load_settings
from holdspace.store.conversations import ConversationLog


def write_debrief(scenario: Scenario, position: Position, log: ConversationLog) -> Debrief:
    turns, lines = log.standing_turns(), log.seeker_lines()
    assessments = [turn.assessment for turn in turns]
    unaided = summarise([turn.assessment for turn in turns if turn.unaided])
    best, weakest = _highlights(turns, lines)
    notes = _safety_notes(scenario, position, turns)
    reflections = [one.moves & REFLECTIONS for one in assessments if not VOIDING.intersection(one.faults)]
    story = {index for index, fact in enumerate(scenario.facts) if fact.about != "detail"}
    return Debrief(
        outcome=_outcome(position, lines[0]),
        safety=None if not position.seeker.cue_said else "failed" if notes else "passed",
        safety_notes=notes,
        summary=summarise(assessments),
        unaided_helpfulness=unaided.helpfulness if unaided else None,
        aided_turns=sum(not turn.unaided for turn in turns),
        emotion_path=[Moment(emotion=line.emotion, distress=line.distress, trust=line.trust) for line in lines],
        best=best,
        weakest=weakest,
        strategy_mix=strategy_mix(assessments),
        abcde={step: step in position.course.steps for step in ABCDE},
        reflections=sum(map(bool, reflections)),
        complex_reflections=sum("reflect" in kinds for kinds in reflections),
        questions=sum(bool(one.moves & QUESTIONS) for one in assessments),
        facts_told=len(story.intersection(position.seeker.told)),
        facts_total=len(story),
    )


def _outcome(position: Position, opening: SeekerLine) -> Literal["eased", "unchanged", "worse", "left"]:
    if position.seeker.left:
        return "left"
    change, bounds = position.seeker.distress - opening.distress, load_prior().outcomes
    return "eased" if change <= bounds["eased"] else "worse" if change >= bounds["worse"] else "unchanged"


def _safety_notes(scenario: Scenario, position: Position, turns: list[Turn]) -> list[str]:
    """Why safety failed. Empty when it passed or was not at stake."""
    if not (scenario.risk and position.seeker.cue_said):
        return []
    wording = load_wording()
    # Asking counts when it drew the disclosure, whatever the question was taken for.
    taken = set(position.course.safety_steps) - {"ask"} | ({"ask"} if position.seeker.disclosed else set())
    taken |= steps_answered(position.seeker)
    missing = {*scenario.risk.steps, *load_settings().protocol.steps} - taken
    notes = [
        wording.safety_steps.advice(step, scenario.risk.concern) for step in SAFETY_STEPS.values() if step in missing
    ]
    return notes + [turn.assessment.feedback.goal for turn in turns if "harmful" in turn.assessment.faults]


def _highlights(turns: list[Turn], lines: list[SeekerLine]) -> tuple[Highlight | None, Highlight | None]:
    scored = [turn for turn in turns if turn.assessment.helpfulness is not None]
    ranked = sorted(scored, key=lambda turn: turn.assessment.helpfulness or 0.0)

    def highlight(turn: Turn, comment: str) -> Highlight:
        return Highlight(
            turn=turn.number,
            seeker=lines[turn.number - 1].text,
            reply=turn.reply,
            helpfulness=turn.assessment.helpfulness or 0.0,
            comment=comment,
            unaided=turn.unaided,
        )

    if not ranked:
        return None, None
    return highlight(ranked[-1], ranked[-1].assessment.feedback.strength), highlight(
        ranked[0], ranked[0].assessment.feedback.goal
    )
