"""`holdspace history`: a trainee's conversations."""

from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.console import AsJson, emit, say, warn
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.store.conversations import ConversationLog


def history(
    trainee: Annotated[str, typer.Option(metavar="NAME", help="Whose conversations to print.")], as_json: AsJson = False
) -> None:
    """Print a trainee's conversations, oldest first."""
    from holdspace.store.conversations import conversations_of
    from holdspace.store.database import Database
    from holdspace.store.trainees import find_trainee
    from holdspace.study.dossier import conversation_record

    database = Database(data_folder())
    known = find_trainee(database, trainee)
    logs = conversations_of(database, known) if known else []
    if not logs:
        warn(f'"{trainee}" has no conversations. To see every trainee, run: holdspace progress')
    for log in logs:
        if as_json:
            emit(conversation_record(log))
        else:
            _show(log)


def _show(log: "ConversationLog") -> None:
    from holdspace.rubric.labels import aid, figure, protocol

    conversation = log.conversation()
    name = conversation.scenario.get("name", "Seeker")
    outcome = conversation.debrief.outcome if conversation.debrief else "unfinished"
    say(f"{conversation.scenario['title']}, {conversation.started_at[:10]} ({outcome})")
    if conversation.opening:
        say(f"{name}: {conversation.opening.text}")
    for turn in log.turns():
        marks = [
            figure(turn.assessment.helpfulness),
            "taken back" if turn.taken_back else aid(turn),
            "flagged" * turn.flagged,
        ]
        say(f"You ({', '.join(filter(None, marks))}): {turn.reply}")
        say(f"  Goal: {turn.assessment.feedback.goal}")
        if turn.answer and not turn.taken_back:
            say(f"{name}: {turn.answer.text}")
    if (debrief := conversation.debrief) and debrief.safety:
        say(" ".join([protocol(debrief), *debrief.safety_notes]))
    say()
