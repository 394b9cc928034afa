"""The `holdspace` command."""

import io
import os
import sys
from typing import Annotated

import typer

from holdspace import __version__
from holdspace.cli import (
    assess,
    data,
    doctor,
    eval,
    history,
    model,
    practice,
    progress,
    rubric,
    scenario,
    sitting,
    study,
    train,
)
from holdspace.cli.casting import ready_cast
from holdspace.cli.console import say, warn
from holdspace.cli.screen import open_tui
from holdspace.errors import HoldspaceError
from holdspace.settings import data_folder

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(practice.practice)
app.command()(sitting.test)
app.command()(assess.assess)
app.command()(history.history)
app.command()(progress.progress)
app.command()(doctor.doctor)
app.add_typer(scenario.app, name="scenario")
app.add_typer(study.app, name="study")
app.add_typer(model.app, name="model")
app.add_typer(rubric.app, name="rubric")
app.add_typer(data.app, name="data")
app.add_typer(train.app, name="train")
app.add_typer(eval.app, name="eval")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Rehearse supporting someone in distress. With no command, opens the TUI."""
    if version:
        say(f"holdspace {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from holdspace.store.database import Database

        open_tui(Database(data_folder()), ready_cast({"seeker": None, "exemplar": None, "judge": None}))


def main() -> None:
    os.umask(0o077)  # whatever it writes may hold what a trainee typed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="holdspace")
    except (HoldspaceError, OSError) as error:
        warn(f"Error: {error}")
        sys.exit(1)
