"""A trainee's own data: where it is, taking a copy, and erasing it."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button, Footer, Static

from holdspace import notices
from holdspace.store.database import Database
from holdspace.store.erasure import erase
from holdspace.store.trainees import Trainee
from holdspace.study.dossier import write_dossier
from holdspace.text import printable
from holdspace.tui.screens.base import heading, section
from holdspace.tui.screens.confirm import Confirm


class DataScreen(Screen[bool]):
    """Its result is whether the trainee was erased."""

    AUTO_FOCUS = "#export"
    BINDINGS = [("escape", "dismiss(False)", "Back"), ("left", "app.focus_previous"), ("right", "app.focus_next")]

    def __init__(self, database: Database, trainee: Trainee) -> None:
        super().__init__()
        self._database, self._trainee = database, trainee

    def compose(self) -> ComposeResult:
        yield Static(heading(f"The data of {self._trainee.name}"), classes="heading")
        with VerticalScroll(classes="page", can_focus=False):
            yield section("Your conversations, test answers and scores are kept in")
            yield Static(Content(printable(str(self._database.path))))
            yield Static("Anyone who uses this account on this computer can read them.", classes="spaced")
            yield Static(id="outcome", classes="spaced")
        with Horizontal(classes="choices"):
            yield Button("Export a copy", id="export", variant="primary")
            yield Button("Erase it all", id="erase")
        yield Footer()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "erase":
            question = Confirm(f"Erase {self._trainee.name}?", notices.ERASING, "Erase", cautious=True)
            self.app.push_screen(question, self._erase)
            return
        try:
            outcome = f"Wrote {write_dossier(self._database, self._trainee, Path.home())}"
        except OSError as error:
            outcome = f"Can't write in your home folder: {error.strerror}. Run: holdspace data export --out FILE"
        self.query_one("#outcome", Static).update(Content(printable(outcome)))

    def _erase(self, yes: bool | None) -> None:
        if yes:
            erase(self._database, self._trainee)
            self.app.notify("Your data is erased.")
            self.dismiss(True)
