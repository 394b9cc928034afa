"""What the commands share: their common options, and printing."""

import json
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from holdspace.records import Record
from holdspace.text import printable

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines and nothing else.")]
TraineeName = Annotated[str | None, typer.Option("--trainee", metavar="NAME", help="The trainee's name or nickname.")]


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def emit(value: Record | dict[str, Any]) -> None:
    print(json.dumps(value.model_dump(mode="json") if isinstance(value, Record) else value), flush=True)


def table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
