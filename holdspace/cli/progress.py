"""`holdspace progress`: helpfulness before and after, and skills over time."""

from typing import TYPE_CHECKING

from holdspace.cli.console import AsJson, TraineeName, emit, say, table, warn
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.study.progress import Progress


def progress(trainee: TraineeName = None, as_json: AsJson = False) -> None:
    """Show helpfulness before and after training, and skills over time. Without --trainee, for everyone."""
    from holdspace.store.database import Database
    from holdspace.store.trainees import all_trainees, find_trainee
    from holdspace.study.progress import Progress, progress_of

    database = Database(data_folder())
    if trainee is None:
        reports = [progress_of(database, known) for known in all_trainees(database)]
        if not reports:
            warn("No one has practised here yet. To begin, run: holdspace")
    elif known := find_trainee(database, trainee):
        reports = [progress_of(database, known)]
    else:
        warn(f'"{trainee}" has not practised here. To see every trainee, leave out --trainee.')
        reports = [Progress(trainee=trainee, pre=None, post=None, change=None, conversations=[])]
    for report in reports:
        if as_json:
            emit(report)
        else:
            _show(report)


def _show(report: "Progress") -> None:
    from holdspace.study.tables import conversation_rows, sitting_notes

    say(f"Progress of {report.trainee}")
    for title, result in (("Baseline", report.pre), ("Post-test", report.post)):
        if result is None:
            say(f"{title}: not finished.")
        else:
            say(f"{title}: {result.helpfulness.describe() if result.helpfulness else 'n/a'}. {sitting_notes(result)}")
    if report.change:
        say(f"Change: {report.change.describe(signed=True)}.")
    say(report.verdict)
    if report.conversations:
        say("\nPractice, unaided turns only. Skills run from 0 to 1.")
        table(conversation_rows(report))
    say()
