"""A question with two answers."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, Footer, Static

from holdspace.tui.screens.base import section


class Confirm(Screen[bool]):
    """Not a modal screen, which would hide the key for support."""

    BINDINGS = [
        ("escape", "dismiss(False)", "Not now"),
        ("left", "app.focus_previous"),
        ("right", "app.focus_next"),
    ]

    def __init__(self, title: str, text: str, yes: str, cautious: bool = False) -> None:
        super().__init__()
        self._words = (title, text, yes)
        self._first = "#no" if cautious else "#yes"

    def compose(self) -> ComposeResult:
        title, text, yes = self._words
        with Vertical(classes="dialog"):
            yield section(title)
            with VerticalScroll(can_focus=False):
                yield Static(text, markup=False)
            with Horizontal():
                yield Button(yes, id="yes", variant="primary")
                yield Button("Not now", id="no")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(self._first).focus()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
