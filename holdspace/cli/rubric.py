"""`holdspace rubric`: read the rubric, and check changes to it."""

from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import say

app = typer.Typer(help="Read the rubric, and check your changes to it.", no_args_is_help=True)


@app.command()
def show() -> None:
    """Print the built-in rubric with its comments."""
    from holdspace.rubric.definition import BUILT_IN

    say(BUILT_IN.read_text("utf-8").rstrip())


@app.command()
def check(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Default: the data folder's rubric.yaml.")
    ] = None,
) -> None:
    """Check a file of changes to the rubric, and list what it changes."""
    from holdspace.rubric.definition import override_path, read_rubric
    from holdspace.rubric.override import differences

    place = override_path()
    if file is None and not place.exists():
        say(f"The built-in rubric is in force. To change it, write the keys that differ in {place}")
        return
    changes = list(differences(read_rubric(None).model_dump(), read_rubric(file or place).model_dump()))
    say(
        "\n".join(["The file is valid. It changes:", *changes]) if changes else "The file is valid and changes nothing."
    )
    say("It is in force." if (file or place).resolve() == place.resolve() else f"To use it, save it as {place}")
