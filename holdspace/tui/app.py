"""The Textual application."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.theme import Theme
from textual.widgets import Static

from holdspace.errors import HoldspaceError
from holdspace.models.chat.cast import Cast
from holdspace.store.database import Database
from holdspace.store.trainees import current_name, enrol
from holdspace.text import printable
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.base import heading

if TYPE_CHECKING:
    from holdspace.scenarios.schema import Scenario
    from holdspace.store.conversations import ConversationLog

THEME = Theme(
    name="holdspace",
    primary="#7fb8c9",
    secondary="#b4a7d6",
    accent="#e6b980",
    success="#9ccc9c",
    warning="#e6c880",
    error="#e8908a",
    foreground="#e2e5e9",
    background="#171b21",
    surface="#1f252d",
    panel="#2a323c",
)


@dataclass(frozen=True)
class Launch:
    """A conversation to go straight into."""

    trainee: str
    target: "Scenario | ConversationLog"
    seed: int | None = None


class HoldspaceApp(App[None]):
    TITLE = "Holdspace"
    CSS_PATH = "holdspace.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    BINDINGS = [
        Binding("f1", "help", "Help", priority=True),
        Binding("f2", "support", "I need support", priority=True),
        Binding("ctrl+q", "quit", "Quit", priority=True),
    ]

    def __init__(self, database: Database, launch: Launch | None = None, cast: Cast | None = None) -> None:
        super().__init__()
        self.database = database
        self.backstage = Backstage(database, cast or Cast())
        self._launch = launch
        self.register_theme(THEME)
        self.theme = THEME.name

    def compose(self) -> ComposeResult:
        """Painted before any screen is imported or any case is read."""
        yield Static(heading("Opening…"), classes="heading")

    def on_mount(self) -> None:
        self.call_after_refresh(self._open)

    def _open(self) -> None:
        self.open_first_screen()
        self.call_after_refresh(self.backstage.warm_up)

    def open_first_screen(self) -> None:
        from holdspace.tui.screens.welcome import WelcomeScreen

        known = current_name(self.database)
        name = self._launch.trainee if self._launch else known
        if known and name:
            self._enter(name)
        else:
            self.push_screen(WelcomeScreen(name or "", self.backstage.sent_away), self._welcomed)

    def on_unmount(self) -> None:
        self.backstage.close()

    def action_help(self) -> None:
        from holdspace.tui.screens.help import HelpScreen

        if not isinstance(self.screen, HelpScreen):
            self.push_screen(HelpScreen())

    def action_support(self) -> None:
        from holdspace.tui.screens.help import SupportScreen

        if not isinstance(self.screen, SupportScreen):
            self.push_screen(SupportScreen())

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public hook for this. It would print a traceback where a message will do."""
        cause = getattr(error, "error", error)  # a worker wraps it
        if isinstance(cause, HoldspaceError | OSError):
            self.exit(return_code=1)
            self.panic(Text(printable(f"Error: {cause}")))
        else:
            super()._handle_exception(error)

    def _welcomed(self, name: str | None) -> None:
        if name:
            self.database.set_preference("trainee", name)
            self._enter(name)

    def _enter(self, name: str) -> None:
        from holdspace.tui.screens.conversation import ConversationScreen
        from holdspace.tui.screens.home import HomeScreen

        trainee = enrol(self.database, name)
        launch, self._launch = self._launch, None
        self.push_screen(HomeScreen(self.backstage, trainee), lambda _: self.open_first_screen())
        if launch:
            self.push_screen(ConversationScreen(self.backstage, trainee, launch.target, launch.seed))
