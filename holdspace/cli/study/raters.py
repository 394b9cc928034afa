"""`holdspace study raters`."""

from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import say
from holdspace.cli.study.finding import Which, files_in, find_study

app = typer.Typer(help="Have people rate the test answers, blind.", no_args_is_help=True)


@app.command()
def export(
    which: Which = None,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR")] = Path("rating-sheets"),
    raters: Annotated[int, typer.Option(min=1, max=50)] = 2,
    as_csv: Annotated[bool, typer.Option("--csv", help="CSV, and not xlsx.")] = False,
) -> None:
    """Write a shuffled sheet for each rater, with instructions."""
    from holdspace.study.raters import export_sheets

    say("Wrote " + ", ".join(map(str, export_sheets(find_study(which), out, raters, as_csv))))
    say("Give one to each rater. When they come back, run: holdspace study raters import FILE...")


@app.command("import")
def import_ratings(files: Annotated[list[Path], typer.Argument(metavar="FILE|DIR...")], which: Which = None) -> None:
    """Read the raters' sheets. Their ratings become the report's primary outcome."""
    from holdspace.study.raters import import_sheets

    say("\n".join(import_sheets(find_study(which), files_in(files, ".xlsx", ".csv"))))
    say("For their agreement, and the outcome by their ratings, run: holdspace study report")
