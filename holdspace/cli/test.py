"""`holdspace test`: the baseline or the post-test, in plain text."""

from holdspace.cli.console import TraineeName, say
from holdspace.cli.trainee import named
from holdspace.errors import InputError
from holdspace.settings import data_folder


def test(trainee: TraineeName = None) -> None:
    """Take the baseline, or later the post-test, in plain text."""
    from holdspace.agents.assessor import Assessor
    from holdspace.cli.dialogue import sit
    from holdspace.cli.keyboard import Keyboard
    from holdspace.store.database import Database
    from holdspace.store.trainees import enrol
    from holdspace.study.forms import conversations_held, sitting_due

    database = Database(data_folder())
    known = enrol(database, named(database, trainee))
    if not (sitting := sitting_due(database, known)):
        if conversations_held(database, known):
            raise InputError(f"{known.name} has taken both tests. To see the results, run: holdspace progress")
        raise InputError("The post-test opens after a conversation. To hold one, run: holdspace practice --plain")
    if not sit(sitting, Assessor(), Keyboard()):
        say("\nYour place is saved. To go on, run the same command.")
    elif sitting.phase == "pre":
        say("\nYour baseline is saved. To hold a conversation, run: holdspace practice --plain --next")
    else:
        say("\nYour post-test is saved. To see the change, run: holdspace progress")
