"""Consent, the reading, questionnaires, and stopping."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Button, Footer, OptionList, Static

from holdspace import notices
from holdspace.errors import HoldspaceError
from holdspace.study.design import Stage
from holdspace.study.participation import Participation
from holdspace.tui.screens.base import complain, heading, section
from holdspace.tui.widgets.reply_box import ReplyBox


class PageScreen(Screen[bool]):
    """The text has the focus, so that a stray Enter agrees to nothing."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [("tab", "app.focus_next", "To the buttons"), ("escape", "dismiss", "Back")]

    def __init__(self, title: str, text: str, yes: str, no: str) -> None:
        super().__init__()
        self._words = (title, text, yes, no)

    def compose(self) -> ComposeResult:
        title, text, yes, no = self._words
        yield Static(heading(f"{title} (scroll with the arrow keys)"), classes="heading")
        with VerticalScroll(classes="page"):
            yield Static(Content(text), classes="spaced")
        with Horizontal(classes="choices"):
            yield Button(yes, id="yes", variant="primary")
            yield Button(no, id="no")
        yield Footer()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")


class StopScreen(Screen[str]):
    AUTO_FOCUS = "#pause"
    BINDINGS = [("escape", "dismiss", "Back"), ("left", "app.focus_previous"), ("right", "app.focus_next")]

    def __init__(self, contact: str) -> None:
        super().__init__()
        self._contact = contact

    def compose(self) -> ComposeResult:
        yield Static(heading("Stopping"), classes="heading")
        with VerticalScroll(classes="page"):
            yield section("You don't need a reason to stop")
            yield Static(Content(f"About the study, contact: {self._contact}"))
            yield Static(Content(notices.support()), classes="spaced")
        with Horizontal(classes="choices"):
            yield Button("Stop for now", id="pause", variant="primary")
            yield Button("Withdraw and erase", id="withdraw")
        yield Footer()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id)


class QuestionScreen(Screen[None]):
    BINDINGS = [Binding("escape", "dismiss", "Pause", priority=True)]

    def __init__(self, participation: Participation, stage: Stage) -> None:
        super().__init__()
        self._participation, self._stage = participation, stage
        self._open = participation.open_questions(stage)

    def compose(self) -> ComposeResult:
        yield Static(heading("Questions"), classes="heading")
        with VerticalScroll(classes="page", can_focus=False):
            yield Static(id="question", classes="section")
            yield OptionList(classes="spaced")
            yield ReplyBox(self._participation.kept(f"{self._stage} questions"))
            yield Static(id="how", classes="muted")
        yield Footer()

    def on_mount(self) -> None:
        self._ask()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._respond(str(event.option_index + 1) if event.option_index < event.option_list.option_count - 1 else "")

    def on_reply_box_sent(self, event: ReplyBox.Sent) -> None:
        self._respond(event.text)

    def _respond(self, text: str) -> None:
        if not self._open:
            return
        try:
            self._participation.respond(self._stage, self._open[0], text)
        except HoldspaceError as error:
            complain(self, error)
            self.query_one(ReplyBox).give_back(text)
            return
        self._open = self._participation.open_questions(self._stage)
        self._ask()

    def _ask(self) -> None:
        if not self._open:
            self.dismiss()
            return
        scale, choices, box = self._open[0].questionnaire.scale, self.query_one(OptionList), self.query_one(ReplyBox)
        self.query_one("#question", Static).update(Content(self._open[0].text))
        self.query_one("#how", Static).update(
            "Choose with the arrow keys and Enter." if scale else "Leave it empty to skip."
        )
        # Nothing is highlighted, so that there is no default answer.
        choices.set_options(map(Content, [*scale, "Skip this question"])).highlighted = None
        choices.display, box.display = bool(scale), not scale
        (choices if scale else box).focus()
