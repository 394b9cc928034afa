"""The `holdspace` command."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from holdspace import __version__
from holdspace.errors import HoldspaceError
from holdspace.text import printable

# Each is a module here, holding a function of that name or else an `app` of subcommands.
_COMMANDS = "practice test assess history progress doctor scenario study model rubric data train eval".split()


def root(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Rehearse supporting someone in distress. With no command, opens the TUI."""
    if version:
        print(f"holdspace {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from holdspace.cli.casting import ready_cast
        from holdspace.cli.screen import open_tui
        from holdspace.settings import data_folder
        from holdspace.store.database import Database

        open_tui(Database(data_folder()), ready_cast({"seeker": None, "exemplar": None, "judge": None}))


def build_app(arguments: list[str]) -> typer.Typer:
    """With only the command that is asked for, since loading them all would slow every start."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(root)
    for name in arguments[:1] if set(arguments[:1]) <= set(_COMMANDS) else _COMMANDS:
        module = import_module(f"holdspace.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(getattr(module, name))
    return app


def main() -> None:
    os.umask(0o077)  # whatever it writes may hold what a trainee typed
    gc.set_threshold(100_000)  # by default, a fifth of start-up goes on looking for garbage among the imports
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        build_app(sys.argv[1:])(prog_name="holdspace")
    except (HoldspaceError, OSError) as error:
        print(printable(f"Error: {error}"), file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # and a tenth on looking again at exit
