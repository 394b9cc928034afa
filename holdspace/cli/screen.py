"""Opening the TUI from the command line."""

import sys
from typing import TYPE_CHECKING

from holdspace.errors import InputError

if TYPE_CHECKING:
    from holdspace.models.chat.cast import Cast
    from holdspace.store.database import Database
    from holdspace.tui.app import Launch


def need_terminal(otherwise: str) -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise InputError(otherwise)


def open_tui(database: "Database", cast: "Cast", launch: "Launch | None" = None) -> None:
    need_terminal("The TUI needs a terminal. To pipe replies in, run: holdspace practice --plain")
    from holdspace.rubric.definition import load_rubric
    from holdspace.tui.app import HoldspaceApp

    load_rubric()  # a broken override is reported here, before the screen is taken over
    app = HoldspaceApp(database, launch, cast)
    app.run()
    sys.exit(app.return_code)
