"""Blind sheets for human raters, and their ratings."""

import hashlib
import random
from pathlib import Path

from holdspace.errors import InputError
from holdspace.files import write_whole
from holdspace.records import Record
from holdspace.sheets import Cell, folded, read_sheet, write_csv, write_workbook
from holdspace.study.folder import Study, read_stored
from holdspace.study.plan import Plan
from holdspace.study.results import Answer, Rating

_COLUMNS = {"id": ("reply id",), "rating": ("score", "helpfulness"), "rater": ()}


class Ratings(Record):
    by_rater: dict[str, dict[str, Rating]] = {}  # and then by reply id
    owners: dict[str, str] = {}  # each rated reply's participant, for withdrawal

    def of(self, reply: str) -> list[float]:
        return [ratings[reply] for ratings in self.by_rater.values() if reply in ratings]


def reply_id(plan: Plan, code: str, answer: Answer) -> str:
    """Tells a rater nothing. It covers the text, so that a rating can't pass to an answer that replaced it."""
    return (
        "R"
        + hashlib.sha256(f"{plan.id} {code} {answer.stage} {answer.item} {answer.text}".encode())
        .hexdigest()[:10]
        .upper()
    )


def load_ratings(study: Study) -> Ratings:
    path = study.folder / "ratings.json"
    return read_stored(path, Ratings, "a file of ratings") if path.exists() else Ratings()


def export_sheets(study: Study, folder: Path, raters: int, as_csv: bool) -> list[Path]:
    """Each rater gets every answer that they have not yet rated, in an order of their own."""
    plan, done, rows = study.plan, load_ratings(study).by_rater, []
    for result in study.results():
        for answer in result.answers:
            form = plan.forms[plan.participants[result.code].form(answer.stage)]
            item = next(item for item in form if item.id == answer.item)
            rows.append((reply_id(plan, result.code, answer), item.context, item.seeker, answer.text))
    if not rows:
        raise InputError("There are no answers to rate yet. To bring them in, run: holdspace study merge FILE...")
    paths = [folder / f"rater-{number}.{'csv' if as_csv else 'xlsx'}" for number in range(1, raters + 1)]
    if taken := next(filter(Path.exists, paths), None):
        raise InputError(f"{taken} exists, and may hold ratings. Choose another folder with --out.")
    instructions = Path(__file__).with_name("rating.txt").read_text("utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        shuffled = random.Random(f"{plan.id} {path.stem}").sample(sorted(rows), len(rows))
        table: list[list[Cell]] = [["id", "context", "message", "reply", "rating", "rater"]]
        table += ([*row, None, path.stem] for row in shuffled if row[0] not in done.get(path.stem, {}))
        if as_csv:
            write_csv(path, table)
            write_whole(folder / "instructions.txt", instructions)
        else:
            write_workbook(path, {"Instructions": [[line] for line in instructions.splitlines()], "Ratings": table})
    return paths


def import_sheets(study: Study, paths: list[Path]) -> list[str]:
    """All or none. Returns a line on each file. A rater's later rating of a reply replaces their earlier one."""
    owners = {
        reply_id(study.plan, result.code, one): result.code for result in study.results() for one in result.answers
    }
    stored, notes = load_ratings(study), []
    given: dict[tuple[str, str], tuple[float, str]] = {}
    for path in paths:
        sheet, taken, strangers = read_sheet(path, _COLUMNS, ("id", "rating")), 0, []
        named = {folded(row["rater"]) for row in sheet.rows} - {""}
        for row, rating in zip(sheet.rows, sheet.numbers("rating", (1, 5)), strict=True):
            rater = folded(row["rater"]) or (min(named) if len(named) == 1 else folded(path.stem))
            if rating is None:
                continue
            if (reply := row["id"].upper()) not in owners:
                strangers.append(row)
                continue
            first, place = given.setdefault((rater, reply), (rating, f"{path.name}, row {row.number}"))
            if first != rating:
                raise sheet.refuse(
                    row, f"{rater} also rated this reply {first:g} ({place}). Keep one, or name each rater."
                )
            taken += 1
        if strangers and not study.plan.withdrawn:
            raise sheet.refuse(strangers[0], f'"{strangers[0]["id"][:20]}" is no reply of this study. Restore the id.')
        left_out = (
            f" Left out {len(strangers)}, first on row {strangers[0].number}: withdrawn or unknown."
            if strangers
            else ""
        )
        notes.append(f"{path.name}: {taken} of {len(sheet.rows)} rows rated.{left_out}")
    for (rater, reply), (rating, _) in given.items():
        stored.by_rater.setdefault(rater, {})[reply], stored.owners[reply] = rating, owners[reply]
    write_whole(study.folder / "ratings.json", stored.model_dump_json())
    return notes


def forget_ratings(study: Study, code: str) -> None:
    stored = load_ratings(study)
    if theirs := [reply for reply, owner in stored.owners.items() if owner == code]:
        for reply in theirs:
            del stored.owners[reply]
            for ratings in stored.by_rater.values():
                ratings.pop(reply, None)
        write_whole(study.folder / "ratings.json", stored.model_dump_json())
