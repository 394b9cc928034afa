"""Looking at a study's people: where they are, how they did, and what they flagged."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from holdspace.cli.console import AsJson, emit, say, table, warn
from holdspace.cli.study.finding import Which, find_study
from holdspace.cli.study.running import Code
from holdspace.rubric.labels import aid, figure
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.study.results import Talk


def status(which: Which = None, as_json: AsJson = False) -> None:
    """Who is where."""
    from holdspace.study.participation import next_step, standing_of

    study, rows = find_study(which), []
    for code, allocation in study.plan.participants.items():
        step = next_step(study.plan, result := study.result(code))
        at = standing_of(study.plan, result)
        answered = (
            f"{len(result.answers_at(step.stage))} of {len(study.plan.forms['A'])}" if step.kind == "test" else ""
        )
        until = f"until {step.until.astimezone():%d %b %H:%M}" if step.until else ""
        rows.append({"code": code, "arm": allocation.arm, "at": at, "detail": answered or until})
    _list(rows, as_json)
    if not as_json:
        counts = Counter(row["at"] for row in rows)
        say(f"\n{'Simulated. ' * study.plan.design.simulated}" + ", ".join(f"{at}: {n}" for at, n in counts.items()))


def cohort(which: Which = None, as_json: AsJson = False) -> None:
    """Each person's tests and practice, by the coach's score."""
    from holdspace.rubric.summary import summarise
    from holdspace.study.analysis.gathering import gather

    study, rows = find_study(which), []
    for one in (one for one in gather(study).people if one.consented):
        scores, talks = one.measures.get("helpfulness", {}), study.result(one.code).talks
        turns = [turn for talk in talks for turn in talk.turns]
        practice = summarise([turn.assessment for turn in turns if turn.unaided])
        faults = Counter(fault for turn in turns for fault in turn.assessment.faults)
        rows.append(
            {
                "code": one.code,
                "arm": one.allocation.arm,
                **{str(stage): scores.get(stage) for stage in study.plan.design.stages},
                "conversations": len(talks),
                "practice": practice and practice.helpfulness,
                "commonest_fault": next((fault for fault, _ in faults.most_common(1)), ""),
                "flagged": sum(turn.flagged for turn in turns),
            }
        )
    _list(rows, as_json)


def read(code: Code, which: Which = None, as_json: AsJson = False) -> None:
    """One person's conversations, with the coach's scores and feedback."""
    from holdspace.cli.plain import describe_assessment

    study = find_study(which)
    if not (talks := study.result(study.code(code)).talks):
        warn(f"{code} has had no conversation.")
    for talk in talks:
        if as_json:
            emit(talk)
            continue
        say(f"\n{talk.case}{'' if talk.finished else ' (unfinished)'}\n{talk.name}: {talk.opening.text}")
        for turn in talk.turns:
            marks = ", ".join(filter(None, [aid(turn), "taken back" * turn.taken_back, "flagged" * turn.flagged]))
            say(f"Trainee{f' ({marks})' if marks else ''}: {turn.reply}\n{describe_assessment(turn.assessment)}")
            if turn.exemplar:
                say(f"  Another way: {turn.exemplar.text}")
            if turn.answer and not turn.taken_back:
                say(f"{talk.name}: {turn.answer.text}")


def flagged(which: Which = None, as_json: AsJson = False) -> None:
    """Feedback that was flagged as wrong: in a study, and by anyone who practises on this computer."""
    from holdspace.cli.plain import describe_assessment

    count = 0
    for who, talk in _talks(which):
        line = talk.opening.text
        for turn in talk.turns:
            count += turn.flagged
            if turn.flagged and as_json:
                emit(
                    {
                        "who": who,
                        "case": talk.case,
                        "seeker": line,
                        **turn.model_dump(include={"reply", "assessment", "exemplar", "flag_reason"}),
                    }
                )
            elif turn.flagged:
                say(f"{who}, in {talk.case}\n{talk.name}: {line}\nTrainee: {turn.reply}")
                say(f"Flagged because: {turn.flag_reason or 'no reason given'}")
                say(describe_assessment(turn.assessment))
                say(f"  Another way: {turn.exemplar.text}\n" if turn.exemplar else "")
            line = turn.answer.text if turn.answer and not turn.taken_back else line
    if not count:
        warn("Nothing has been flagged. Ctrl+F flags the feedback on screen.")


def _talks(which: str | None) -> Iterator[tuple[str, "Talk"]]:
    from holdspace.store.conversations import conversations_of
    from holdspace.store.database import Database
    from holdspace.store.trainees import all_trainees
    from holdspace.study.folder import study_names
    from holdspace.study.participation import talk_in

    for name in [which] if which else study_names():
        yield from ((result.code, talk) for result in find_study(name).results() for talk in result.talks)
    if not which:
        for trainee in all_trainees(database := Database(data_folder())):
            yield from ((trainee.name, talk) for talk in map(talk_in, conversations_of(database, trainee)) if talk)


def _list(rows: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        for row in rows:
            emit(row)
    elif rows:
        cells = [
            [figure(cell, 2) if isinstance(cell, float | None) else str(cell) for cell in row.values()] for row in rows
        ]
        table([[name.replace("_", " ").capitalize() for name in rows[0]], *cells])
    else:
        warn("No one is taking part yet.")
