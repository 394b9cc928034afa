"""Trainees, known by a name of their choosing."""

import unicodedata
import zlib

from holdspace.errors import InputError
from holdspace.records import Record
from holdspace.store.database import Database, now
from holdspace.text import printable

DEFAULT_NAME = "me"
MAX_NAME_CHARACTERS = 100


class Trainee(Record):
    id: int
    name: str
    first_form: str  # the test form taken as the baseline, A or B

    def key(self, what: str) -> str:
        """For a preference that is theirs alone."""
        return f"{what} to {self.id}"


def tidy_name(name: str) -> str:
    tidy = unicodedata.normalize("NFC", " ".join(printable(name).split()))
    if not 0 < len(tidy) <= MAX_NAME_CHARACTERS:
        raise InputError(f"A trainee's name needs 1 to {MAX_NAME_CHARACTERS} characters. A nickname is fine.")
    return tidy


def all_trainees(database: Database) -> list[Trainee]:
    return [Trainee(**row) for row in database.run("SELECT * FROM trainees ORDER BY id")]


def find_trainee(database: Database, name: str) -> Trainee | None:
    rows = database.run("SELECT * FROM trainees WHERE name_key = ?", tidy_name(name).casefold())
    return Trainee(**rows[0]) if rows else None


def current_name(database: Database) -> str | None:
    """The trainee last chosen in the TUI."""
    return database.preference("trainee")


def enrol(database: Database, name: str) -> Trainee:
    """The trainee of that name, created if new.

    Form order alternates within a data folder. The first trainee's comes from their name and the time, or
    everyone who practises alone would start on the same form.
    """
    name = tidy_name(name)
    with database.transaction():
        if known := find_trainee(database, name):
            return known
        previous = database.run("SELECT first_form FROM trainees ORDER BY id DESC LIMIT 1")
        form = "AB"[previous[0][0] == "A" if previous else zlib.crc32(f"{name}{now()}".encode()) % 2]
        [row] = database.run(
            "INSERT INTO trainees (name, name_key, first_form, created_at) VALUES (?, ?, ?, ?) RETURNING *",
            *(name, name.casefold(), form, now()),
        )
    return Trainee(**row)
