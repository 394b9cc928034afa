"""`holdspace assess`: score the conversations in a file."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.casting import AllowUnfit, JudgeRef, announce, ready_cast
from holdspace.cli.console import AsJson, emit, say
from holdspace.cli.meter import Meter
from holdspace.errors import InputError
from holdspace.records import Conversation, ConversationReport


def assess(
    file: Annotated[Path, typer.Argument(metavar="FILE", help='JSON Lines, ESConv JSON, CSV, xlsx or "Name: text".')],
    helper: Annotated[str | None, typer.Option(metavar="NAME", help="Which named speaker is the helper.")] = None,
    judge: JudgeRef = None,
    allow_unfit: AllowUnfit = False,
    as_json: AsJson = False,
) -> None:
    """Score every helper message of each conversation in a file."""
    from holdspace.transcripts import read_conversations

    if not file.exists():
        raise InputError(f"Can't read {file}: there is no such file. Check the name.")
    # A file is checked to its end before any of it is scored. A pipe can be read only once.
    checked = read_conversations(file, helper) if file.is_file() else ()
    replies = [sum(message.role == "helper" for message in one.messages) for one in checked]
    cast = ready_cast({"judge": judge}, allow_unfit)
    announce(cast)

    from holdspace.agents.assessor import Assessor
    from holdspace.agents.judge import judge_in
    from holdspace.agents.transcript import TranscriptReader

    with closing(cast), closing(Meter(sum(replies))) as meter:
        # Two conversations on a thread each go half as fast again as one on two, unless one is most of the file.
        in_pairs = bool(replies) and 3 * max(replies) <= 2 * sum(replies) and "judge" not in cast.references
        assessor = Assessor(threads=1 if in_pairs else 2)
        reader = TranscriptReader(assessor, judge_in(cast, assessor.rubric), meter.count)
        for conversation, report in reader.reports(read_conversations(file, helper), read_ahead=in_pairs):
            if as_json:
                emit(report)
            else:
                _show(conversation, report)


def _show(conversation: Conversation, report: ConversationReport) -> None:
    from holdspace.cli.plain import describe_assessment, describe_metrics
    from holdspace.rubric.labels import figure

    say(f"Conversation {report.id} (risk: {report.risk})")
    assessments = iter(report.turns)
    for message in conversation.messages:
        say(f"{message.role.title()}: {message.text}")
        if message.role == "helper":
            say(describe_assessment(next(assessments)))
    if seeker := report.seeker:
        say(f"A rough guess from the seeker's opening: {seeker.emotion}, {seeker.problem}.")
        say(f"Emotion path: {', '.join(seeker.emotion_path)}.")
    if summary := report.summary:
        unscored = f" Unscored replies: {summary.unscored}." if summary.unscored else ""
        say(f"Overall helpfulness {figure(summary.helpfulness)} of 5. {describe_metrics(summary.metrics)}{unscored}\n")
    else:
        say("There is no helper message to score.\n")
