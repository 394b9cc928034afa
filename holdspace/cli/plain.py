"""Events as plain sentences, for the plain mode and for `assess`."""

from holdspace.records import Assessment, Debrief, Event, Exemplar, Hint, Retry, Scores, SeekerLine
from holdspace.rubric import labels
from holdspace.rubric.definition import load_rubric


def describe(event: Event, name: str) -> str:
    match event:
        case SeekerLine():
            worded = ", worded by a model" if event.source == "model" else ""
            return f"\n{name} ({event.emotion}, distress {event.distress:.1f} of 5{worded}): {event.text}"
        case Assessment():
            return describe_assessment(event)
        case Exemplar():
            return f"  Another way ({event.source}): {event.text}\n  Why: {event.why}"
        case Hint():
            return f"  Hint: {event.text}"
        case Retry():
            return f"\nYour last reply is taken back. {name} said: {event.text}"
        case Debrief():
            return _debrief(event, name)
    raise TypeError(event)


def describe_assessment(assessment: Assessment) -> str:
    if assessment.unscored:
        goal = f"\n  {assessment.note} Goal: {assessment.feedback.goal}" if assessment.note else ""
        return f"  Not scored. {assessment.unscored}{goal}"
    feedback = assessment.feedback
    lines = [
        f"Helpfulness {labels.figure(assessment.helpfulness)} of 5 ({labels.scored_by(assessment)}). "
        + describe_metrics(assessment.metrics),
        *([f"Strength: {feedback.strength}"] if feedback.strength else []),
        f"Goal: {feedback.goal}",
    ]
    for title, helps in (("Helped", True), ("Hindered", False)):
        if marked := [f"“{one.text}” ({one.judgement})" for one in feedback.highlights if one.helps is helps]:
            lines.append(f"{title}: {', '.join(marked)}")
    if feedback.quotes and not feedback.highlights:
        lines.append("Rests on: " + ", ".join(f"“{quote}”" for quote in feedback.quotes))
    if feedback.rewrite:
        lines.append(f"Yours, reworked: {feedback.rewrite}")
    return "\n".join(f"  {line}" for line in lines)


def describe_metrics(metrics: Scores) -> str:
    return (
        ", ".join(f"{measure.title} {labels.figure(metrics[key])}" for key, measure in load_rubric().metrics.items())
        + "."
    )


def _debrief(debrief: Debrief, name: str) -> str:
    lines = ["", "Debrief", labels.OUTCOMES[debrief.outcome].format(name=name), labels.overall(debrief)]
    if debrief.safety:
        lines.append(" ".join([labels.protocol(debrief), *debrief.safety_notes]))
    lines.append(
        "Emotion path: " + ", ".join(f"{one.emotion} {one.distress:.1f}" for one in debrief.emotion_path) + "."
    )
    for title, turn in (("Best", debrief.best), ("Weakest", debrief.weakest)):
        if turn:
            lines.append(f"{title} turn ({turn.turn}, scored {turn.helpfulness:.1f}): {turn.reply}\n  {turn.comment}")
    if debrief.strategy_mix:
        covered = [load_rubric().steps[step][3:] for step, reached in debrief.abcde.items() if reached]
        lines.append("Strategies: " + ", ".join(f"{key} {count}" for key, count in debrief.strategy_mix.items()) + ".")
        lines += [f"ABCDE steps covered: {', '.join(covered) or 'none'}.", labels.balance(debrief)]
    return "\n".join(lines)
