"""Enrolling from a roster. Names go to a key file that the facilitator keeps, and never into the study."""

from dataclasses import dataclass
from pathlib import Path

from holdspace.errors import InputError
from holdspace.sheets import Row, Sheet, folded, read_sheet, write_csv
from holdspace.study.folder import Study

_COLUMNS = {
    "name": ("full name", "participant name", "student name", "participant", "student", "trainee"),
    "first": ("first name", "given name", "forename"),
    "last": ("last name", "surname", "family name"),
    "email": ("email address", "mail"),
    "id": ("student id", "participant id", "student number", "staff id"),
}


@dataclass(frozen=True)
class Person:
    name: str
    email: str
    id: str

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Person) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> str:
        """The key file guards text that looks like a formula with an apostrophe."""
        return " ".join(folded(part).lstrip("'") for part in ([self.email] if self.email else [self.name, self.id]))


def read_roster(path: Path) -> list[Person]:
    sheet = read_sheet(path, _COLUMNS, ["name|first|last|email"])
    people: dict[Person, Row] = {}
    for row in sheet.rows:
        person = _person(sheet, row)
        # The same name twice may be two people, but not with the same email or id.
        first = people.setdefault(person, row)
        if first is not row and not (
            (person.email or person.id) and folded(_person(sheet, first).name) == folded(person.name)
        ):
            fix = "Delete one row, or if they are two people, give each an email or an id of their own"
            raise sheet.refuse(row, f'"{person.name or person.email}" is on row {first.number} too. {fix}.')
    return list(people)


def enrol_people(study: Study, people: list[Person], key: Path) -> int:
    """How many were new. Those already in the key keep their codes."""
    known = _read_key(key, study) if key.exists() else {}
    new = [person for person in people if person not in known]
    plan, codes = study.plan.enrolling(len(new))
    known |= dict(zip(new, codes, strict=True))
    if new:
        write_csv(
            key,
            [["code", "name", "email", "id"], *([code, one.name, one.email, one.id] for one, code in known.items())],
        )
        study.save_plan(plan)
    return len(new)


def _read_key(key: Path, study: Study) -> dict[Person, str]:
    sheet = read_sheet(key, {"code": (), "name": (), "email": (), "id": ()}, ["code", "name"])
    if stranger := next((row for row in sheet.rows if row["code"] not in study.plan.participants), None):
        raise InputError(
            f"{key} is the key of another study (see its row {stranger.number}). Choose a file with --key."
        )
    return {_person(sheet, row): row["code"] for row in sheet.rows}


def _person(sheet: Sheet, row: Row) -> Person:
    parts = [row["first"], row["last"]] if row["first"] else [row["name"], row["last"]]
    person = Person(" ".join(" ".join(parts).split()), row["email"], row["id"])
    if not (any(map(str.isalnum, person.name)) or person.email) or folded(person.name).strip(":") == "total":
        raise sheet.refuse(row, "this has no name or email. Fill one in, or delete the row.")
    return person
