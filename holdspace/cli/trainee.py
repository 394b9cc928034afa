"""Finding the trainee that a command is about."""

from typing import TYPE_CHECKING

from holdspace.errors import InputError
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.store.database import Database
    from holdspace.store.trainees import Trainee


def named(database: "Database", name: str | None) -> str:
    """By default, the trainee last chosen in the TUI."""
    from holdspace.store.trainees import DEFAULT_NAME, current_name, tidy_name

    return tidy_name(name) if name is not None else current_name(database) or DEFAULT_NAME


def known_trainee(name: str | None) -> tuple["Database", "Trainee"]:
    from holdspace.store.database import Database
    from holdspace.store.trainees import find_trainee

    database = Database(data_folder())
    if not (known := find_trainee(database, name := named(database, name))):
        raise InputError(f'"{name}" has not practised here. To see every trainee, run: holdspace progress')
    return database, known
