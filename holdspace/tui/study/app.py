"""The application that takes one participant through a study."""

from textual.binding import Binding

from holdspace.study.participation import Participation
from holdspace.tui.app import HoldspaceApp
from holdspace.tui.screens.confirm import Confirm
from holdspace.tui.study.hub import HubScreen
from holdspace.tui.study.pages import StopScreen

_ERASES = "All that you typed in this study will be erased, and your code will stop working. This can't be undone."


class StudyApp(HoldspaceApp):
    """Uses the embedded engines alone, so that every participant meets the same coach."""

    CSS_PATH = "../holdspace.tcss"
    BINDINGS = [Binding("f3", "stop", "Stop", priority=True), Binding("ctrl+q", "quit", show=False, priority=True)]

    def __init__(self, participation: Participation) -> None:
        super().__init__(participation.database)
        self._participation = participation
        self.withdrawing = False  # for the caller to act on, once the database is closed

    def open_first_screen(self) -> None:
        self.push_screen(HubScreen(self.backstage, self._participation))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "help"  # it explains the rubric, which would teach the control arms

    def action_stop(self) -> None:
        if not isinstance(self.screen, StopScreen):
            self.push_screen(StopScreen(self._participation.plan.design.contact), self._stopping)

    def _stopping(self, choice: str | None) -> None:
        if choice == "pause":
            self.exit()
        elif choice == "withdraw":
            self.push_screen(
                Confirm("Withdraw from the study?", _ERASES, "Erase and leave", cautious=True), self._withdraw
            )

    def _withdraw(self, yes: bool | None) -> None:
        if yes:
            self.withdrawing = True
            self.exit()
