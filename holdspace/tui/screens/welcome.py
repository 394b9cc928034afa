"""The first run: what the tool is and is not, and who is practising."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from holdspace import notices
from holdspace.errors import InputError
from holdspace.store.trainees import DEFAULT_NAME, tidy_name
from holdspace.tui.screens.base import complain, heading, section


class WelcomeScreen(Screen[str]):
    AUTO_FOCUS = "Input"
    BINDINGS = [("escape", "back", "Back")]

    def __init__(self, name: str, sent_away: str, can_go_back: bool = False) -> None:
        super().__init__()
        self._trainee = name
        self._privacy = sent_away or notices.STAYS_HERE
        self._can_go_back = can_go_back

    def compose(self) -> ComposeResult:
        yield Static(heading("Welcome"), classes="heading")
        with VerticalScroll(classes="page", can_focus=False):
            yield section("What this is")
            yield Static(f"{notices.WHAT_IT_IS} {self._privacy}", markup=False)
            yield section("What it is not")
            yield Static(notices.WHAT_IT_IS_NOT)
            yield Static("If you are struggling yourself, press F2 at any time.", classes="spaced")
            yield section("What shall we call you? A nickname is fine.")
            yield Input(self._trainee, placeholder="Type a name and press Enter")
        yield Footer()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or self._can_go_back

    def action_back(self) -> None:
        self.dismiss()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(tidy_name(event.value.strip() or DEFAULT_NAME))
        except InputError as error:
            complain(self, error)
