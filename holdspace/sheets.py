"""Spreadsheets: reading them as people save them, and writing them so that text stays text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from holdspace.errors import InputError
from holdspace.files import MAX_FILE_MB, decoded, read_bytes
from holdspace.streams import lines_of
from holdspace.text import printable

Columns = Mapping[str, Sequence[str]]  # each column's name, and its other headings, likeliest first
Cell = str | int | float | None
_Grid = Iterable[tuple[int, list[str]]]

_TITLE_ROWS = 100
_WIDEST = 500
_LISTED = 20  # rows in one message
_PIECE = 2**16  # characters
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "missing", "-", "--", ".", "\u2013", "\u2014"}
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?")
_MAY_BE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Sheet:
    path: Path
    columns: list[str]
    rows: list[Row]
    delimiter: str = ""

    def refuse(self, row: Row, problem: str) -> InputError:
        return InputError(f"{self.path}, row {row.number}: {problem}")

    def numbers(self, column: str, scale: tuple[int, int] | None = None) -> list[float | None]:
        """Each row's number, or None where it is left out. A decimal comma is taken unless it could mark thousands."""
        texts = [re.sub(r"^'|\s", "", folded(row[column])).replace("\u2212", "-") for row in self.rows]
        decimal = self.delimiter == ";" or any("," in text and not _MAY_BE_THOUSANDS.fullmatch(text) for text in texts)
        values: list[float | None] = []
        faults = []
        for row, text in zip(self.rows, texts, strict=True):
            named, mend = f'the {column} "{row[column][:40]}"', "Mend it, or leave it empty."
            if text in _MISSING:
                values.append(None)
            elif not _NUMBER.fullmatch(text) or re.search(r"\d\s+\d", row[column]):
                faults.append((row, f"{named} is not a number. {mend}"))
            elif not decimal and _MAY_BE_THOUSANDS.fullmatch(text):
                faults.append((row, f'"{text}" could be a decimal or thousands. Write it with a point, or no comma.'))
            elif abs(value := float(text.replace(",", "."))) > 1e12:
                faults.append((row, f"{named} is too large. {mend}"))
            elif scale and not scale[0] <= value <= scale[1]:
                faults.append((row, f"{named} is not from {scale[0]} to {scale[1]}. {mend}"))
            else:
                values.append(value)
        if faults:
            (row, problem), others = faults[0], [str(row.number) for row, _ in faults[1:]]
            listed = ", ".join(others[:_LISTED]) + (" and more" if others[_LISTED:] else "")
            raise self.refuse(row, problem + (f" Other rows to mend: {listed}." if others else ""))
        return values


def folded(text: str) -> str:
    """For comparing what was typed, whatever its case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", re.sub("[\u200b\ufeff]", "", text)).casefold().split())


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheet(
    path: Path,
    columns: Columns,
    required: Sequence[str],
    content: bytes | str | None = None,
    vetted: Callable[[Iterator[Row]], Iterable[Row]] = iter,
) -> Sheet:
    """CSV with any usual separator, or xlsx. The header is the first row with every `required` column.

    An entry of `required` such as "name|email" asks for either. `content` is a workbook's bytes or a text, if the
    file has been read. `vetted` sees the rows as they come, and so can refuse a huge sheet early.
    """
    if content is None:
        content = read_bytes(path, MAX_FILE_MB)
        content = content if is_workbook(content) else decoded(content, path)
    workbook = isinstance(content, bytes)
    grids = _worksheets(path, content) if isinstance(content, bytes) else _separated(path, content)
    found, nearest = {}, list(required)
    for name, grid in grids:
        rows = iter(grid)
        for number, cells in islice((row for row in rows if any(row[1])), _TITLE_ROWS):
            places = _places(cells, columns)
            missing = [wanted for wanted in required if not set(wanted.split("|")) & places.keys()]
            nearest = min(nearest, missing, key=len)
            if not missing:
                if twice := next((column for column, at in places.items() if len(at) > 1), None):
                    raise InputError(f'{path}, row {number}: two columns could be "{twice}". Rename or delete one.')
                header = cells + [""] * (_WIDEST if workbook else 0)  # a workbook's cells can't run over
                body = list(vetted(_body(path, rows, header, {column: at for column, (at,) in places.items()})))
                found[name] = Sheet(path, list(places), body, name)
                break
        if found and not workbook:
            break
    if not found:
        wanted = ", ".join(required).replace("|", " or ")
        raise InputError(f'{path} has no column "{nearest[0].split("|")[0]}". Its header row must name: {wanted}.')
    filled = {name: sheet for name, sheet in found.items() if sheet.rows}
    if len(filled) > 1:
        raise InputError(f"{path} has several sheets that could be meant: {', '.join(filled)}. Keep one.")
    if not filled:
        raise InputError(f"{path} has a header and no rows.")
    return next(iter(filled.values()))


def write_csv(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """With the mark that tells Excel it is UTF-8. Text that it would run as a formula gets an apostrophe."""
    path.touch(mode=0o600)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([_inert(cell) for cell in row] for row in rows)


def write_workbook(path: Path, sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    del book[book.sheetnames[0]]
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for y, row in enumerate(rows, 1):
            for x, value in enumerate(row, 1):
                cell = sheet.cell(
                    y, x, re.sub("[\ufffe\uffff]", "", printable(value)) if isinstance(value, str) else value
                )
                cell.alignment, cell.data_type = wrapped, "s" if isinstance(value, str) else cell.data_type
        for x, column in enumerate(zip(*rows, strict=True), 1):
            sheet.cell(1, x).font = Font(bold=True)
            longest = max(len(str(value or "")) for value in column)
            sheet.column_dimensions[get_column_letter(x)].width = min(50 if len(rows[0]) > 1 else 110, longest + 3)
        sheet.freeze_panes = "A2"
    path.touch(mode=0o600)
    book.save(path)


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in ("=", "+", "-", "@") else cell


def _heading(text: str) -> str:
    return re.sub(r"\(.*\)|[\W_]+", "", folded(text))


def _places(cells: list[str], columns: Columns) -> dict[str, list[int]]:
    headings, places = [_heading(cell) for cell in cells], {}
    for column, others in columns.items():
        if name := next((name for name in map(_heading, (column, *others)) if name in headings), None):
            places[column] = [at for at, heading in enumerate(headings) if heading == name]
    return places


def _body(path: Path, rows: _Grid, header: list[str], places: dict[str, int]) -> Iterator[Row]:
    width = max(at for at, cell in enumerate(header) if cell) + 1
    for number, cells in rows:
        if any(cells[len(header) :]) or (
            width - 1 in places.values() and "".join(cells[width : width + 1]).isdecimal()
        ):
            raise InputError(
                f"{path}, row {number}: more cells than headings. Put quotation marks round a cell with a comma."
            )
        if any(cells) and [cell.casefold() for cell in cells[:width]] != [cell.casefold() for cell in header[:width]]:
            yield Row(number, {column: cells[at] for column, at in places.items() if at < len(cells)})


def _separated(path: Path, text: str) -> Iterator[tuple[str, _Grid]]:
    """The file under each separator, likeliest first."""

    def grid(delimiter: str) -> _Grid:
        pieces = (text[at : at + _PIECE].rstrip("\x1a") for at in range(0, len(text), _PIECE))
        lines, number = (f"{line}\n" for line in lines_of(pieces, path)), 0
        try:
            for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1):
                # An unclosed quotation mark swallows the rows that follow it.
                if any(cell.count("\n") and cell.count(delimiter) > 1 for cell in cells) and not balanced:
                    raise InputError(f"{path}, row {number}: a quotation mark is never closed. Close or delete it.")
                yield number, [printable(cell).strip() for cell in cells]
        except csv.Error as error:
            raise InputError(f"{path}, row {number + 1}: can't be read ({error}). Check its quotation marks.") from None

    balanced, lines = text.count('"') % 2 == 0, re.sub(r'"[^"]*"', "", text[:20_000]).splitlines()
    delimiters = sorted("\t;,|", key=lambda delimiter: -sum(delimiter in line for line in lines))
    return ((delimiter, grid(delimiter)) for delimiter in delimiters)


def _worksheets(path: Path, data: bytes) -> Iterator[tuple[str, _Grid]]:
    from openpyxl import load_workbook

    def text(value: object) -> str:
        whole = isinstance(value, float) and value.is_integer()
        return "" if value is None else printable(f"{value:.0f}" if whole else str(value)).strip()

    def grid(sheet: Any) -> _Grid:
        sheet.reset_dimensions()  # some programs save wrong ones
        with _as_workbook(path):
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
                yield number, [text(value) for value in row[:_WIDEST]]

    with _as_workbook(path), warnings.catch_warnings(action="ignore"):
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_FILE_MB * 2**20:
            raise InputError(f"{path} unpacks to more than the limit of {MAX_FILE_MB} MB. Split it.")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        yield from ((sheet.title, grid(sheet)) for sheet in book.worksheets if sheet.sheet_state == "visible")


@contextmanager
def _as_workbook(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl's errors share no base class
        raise InputError(f"{path} can't be read as a workbook. Save it as .xlsx or CSV, with no password.") from error
