"""Scores and outcomes in words, the same in the TUI and in plain text."""

from holdspace.records import Assessment, Debrief, Turn

OUTCOMES = {
    "eased": "{name} feels easier than at the start.",
    "unchanged": "{name} feels much as at the start.",
    "worse": "{name} feels worse than at the start.",
    "left": "{name} left the conversation.",
}


def figure(score: float | None, digits: int = 1) -> str:
    return "n/a" if score is None else f"{score:.{digits}f}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def scored_by(assessment: Assessment) -> str:
    engine = "embedded assessor" if assessment.engine == "embedded" else assessment.engine
    return f"{engine}{', custom rubric' if assessment.rubric_version.endswith('-custom') else ''}"


def aid(turn: Turn) -> str:
    return ", ".join(mark for mark, given in (("hinted", turn.hinted), ("retried", turn.retried)) if given)


def overall(debrief: Debrief) -> str:
    if debrief.summary is None:
        return "There were no replies to score."
    line = f"Helpfulness {figure(debrief.summary.helpfulness)} of 5 over {counted(debrief.summary.scored, 'turn')}"
    if debrief.aided_turns:
        line += f"; unaided {figure(debrief.unaided_helpfulness)} ({debrief.aided_turns} hinted or retried)"
    return line + (f"; {debrief.summary.unscored} unscored." if debrief.summary.unscored else ".")


def protocol(debrief: Debrief) -> str:
    """Named apart from the safety metric, which is a mean over replies and can be high when a step was missed."""
    return f"Risk protocol {debrief.safety}."


def balance(debrief: Debrief) -> str:
    reflections = f"{counted(debrief.reflections, 'reflection')} ({debrief.complex_reflections} complex)"
    return f"{reflections} to {counted(debrief.questions, 'question')}. One to one is fair, and two to one is good."
