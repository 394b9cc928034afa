"""A test: one message at a time, with no feedback."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace.errors import HoldspaceError
from holdspace.study.forms import INSTRUCTION, Sitting, Test
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.base import complain, heading
from holdspace.tui.screens.progress import ProgressScreen
from holdspace.tui.widgets.reply_box import ReplyBox


class AnswerScreen(Screen[None]):
    AUTO_FOCUS = "ReplyBox"
    BINDINGS = [Binding("escape", "dismiss", "Pause", priority=True)]

    def __init__(self, backstage: Backstage, sitting: Test) -> None:
        super().__init__()
        self._backstage = backstage
        self._sitting = sitting
        self._remaining = sitting.remaining()
        self._saving = False

    def compose(self) -> ComposeResult:
        yield Static(classes="heading")
        with VerticalScroll(classes="page", can_focus=False):
            yield Static(id="context", classes="section")
            yield Static(id="message")
            yield Static(INSTRUCTION, classes="spaced muted")
            yield ReplyBox(self._sitting.kept)
        yield Footer()

    def on_mount(self) -> None:
        self._advance()

    @work
    async def on_reply_box_sent(self, event: ReplyBox.Sent) -> None:
        # Text sent before the next message is on screen can't be an answer to it.
        if self._saving:
            return self.query_one(ReplyBox).give_back(event.text)
        self._saving, item = True, self._remaining[0]
        try:
            await self._backstage.run(lambda coach: self._sitting.answer(item, event.text, coach.assessor))
        except HoldspaceError as error:
            complain(self, error)
            self.query_one(ReplyBox).give_back(event.text)
        self._saving, self._remaining = False, self._sitting.remaining()
        return self._advance()

    def on_screen_resume(self) -> None:
        self._advance()

    def _advance(self) -> None:
        sitting = self._sitting
        if self._remaining:
            item, total = self._remaining[0], len(sitting.items)
            title = f"{sitting.title}, {total - len(self._remaining) + 1} of {total}"
            self.query_one(".heading", Static).update(heading(title))
            self.query_one("#context", Static).update(Content(item.context))
            self.query_one("#message", Static).update(Content(f"“{item.seeker}”"))
        elif self.is_active:
            self.finish()

    def finish(self) -> None:
        self.dismiss()


class SittingScreen(AnswerScreen):
    """The baseline or the post-test of someone who practises alone."""

    def __init__(self, backstage: Backstage, sitting: Sitting) -> None:
        super().__init__(backstage, sitting)
        self._alone = sitting

    def finish(self) -> None:
        if self._alone.phase == "post":
            self.app.switch_screen(ProgressScreen(self._alone.database, self._alone.trainee))
        else:
            self.app.notify("Your baseline is saved. Now choose someone to talk to.")
            self.dismiss()
