"""The conversation, with the coach beside it."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace.errors import HoldspaceError
from holdspace.notices import FLAGGED
from holdspace.records import MAX_MESSAGE_CHARACTERS, Event, Hint, Retry, Turn
from holdspace.scenarios.schema import Scenario
from holdspace.store.conversations import ConversationLog
from holdspace.store.trainees import Trainee
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.base import complain, heading
from holdspace.tui.screens.debrief import DebriefScreen
from holdspace.tui.widgets.coaching import Coaching, Mood
from holdspace.tui.widgets.marks import labelled
from holdspace.tui.widgets.reply_box import ReplyBox
from holdspace.tui.widgets.transcript import Transcript

if TYPE_CHECKING:
    from holdspace.graph.practice import Coach, Practice


class ConversationScreen(Screen[None]):
    class Advanced(Message):
        """Part of a turn is stored, and a model is at work on the rest."""

    coached = True  # without it, nothing on screen says how a reply did
    AUTO_FOCUS = "ReplyBox"
    BINDINGS = [
        Binding("ctrl+t", "hint", "Hint", priority=True),
        Binding("ctrl+r", "retry", "Retry", priority=True),
        Binding("ctrl+f", "flag", "Flag", priority=True, show=False),
        Binding("pagedown", "scroll_coach(1)", priority=True, show=False),
        Binding("pageup", "scroll_coach(-1)", priority=True, show=False),
        Binding("ctrl+e", "end", "End", priority=True),
        Binding("escape", "dismiss", "Pause", priority=True),
    ]

    def __init__(
        self, backstage: Backstage, trainee: Trainee, target: Scenario | ConversationLog, seed: int | None = None
    ) -> None:
        super().__init__()
        self._backstage = backstage
        self._trainee = trainee
        self._log = (
            ConversationLog.create(backstage.database, trainee, target, seed)
            if isinstance(target, Scenario)
            else target
        )
        self._practice: Practice | None = None
        self._drawing = asyncio.Lock()
        self._shown: Turn | None = None
        self._slow = bool(backstage.cast.references)
        self._unanswered = ""  # a reply that a model is still working on

    def compose(self) -> ComposeResult:
        with Horizontal(classes="heading"):
            yield Static(heading("Loading the coach…"), id="title")
            yield Mood()
        if self._backstage.sent_away:
            yield Static(self._backstage.sent_away, id="sent-away", markup=False)
        with Container(id="room"):
            yield Transcript()
            yield Coaching()
        yield ReplyBox(self._log)
        yield Footer()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.coached or action not in ("hint", "retry", "flag")

    def on_mount(self) -> None:
        self.query_one(Mood).display = self.query_one(Coaching).display = self.query_one(Transcript).scored = (
            self.coached
        )
        self._act(lambda practice: practice.begin())

    def on_reply_box_sent(self, event: ReplyBox.Sent) -> None:
        first, _, reason = event.text.strip().partition(" ")
        if first.lower() == "/flag" and self.coached:
            self.action_flag(reason[:MAX_MESSAGE_CHARACTERS])
        elif (word := event.text.strip().lower()) in ("/hint", "/retry", "/flag", "/end"):
            if self.check_action(word[1:], ()):
                getattr(self, f"action_{word[1:]}")()
        elif self._practice and self._practice.finished:
            self.action_end()
        elif self._unanswered:
            self.query_one(ReplyBox).give_back(event.text)
            self.notify("They are still answering. Your reply is kept in the box.", timeout=3)
        else:
            self._unanswered = event.text.strip() if self._slow else ""
            self._act(lambda practice: practice.reply(event.text), typed=event.text)

    async def on_conversation_screen_advanced(self) -> None:
        if self._practice and self._unanswered:
            await self._draw(self._practice, [])

    def action_scroll_coach(self, pages: int) -> None:
        panel = self.query_one(Transcript if self.query_one(Transcript).has_focus or not self.coached else Coaching)
        panel.scroll_relative(y=pages * panel.size.height, animate=False)

    def action_hint(self) -> None:
        self._act(lambda practice: practice.hint())

    def action_retry(self) -> None:
        self._act(lambda practice: practice.retry())

    def action_flag(self, reason: str = "") -> None:
        if self._practice and self._shown:
            self._practice.flag(self._shown, reason)
            self.notify(FLAGGED, timeout=4)
        else:
            self.notify("There is no feedback on screen to flag.", timeout=3)

    def action_end(self) -> None:
        self._act(lambda practice: [] if practice.finished else practice.end(), then_debrief=True)

    @work
    async def _act(
        self, action: Callable[["Practice"], list[Event]], typed: str = "", then_debrief: bool = False
    ) -> None:
        if typed and self._unanswered:
            self.post_message(self.Advanced())
        if not await self._perform(action, typed):
            self.query_one(ReplyBox).give_back(typed)
        elif (
            then_debrief
            and self._practice
            and self.is_active
            and (debrief := self._practice.log.conversation().debrief)
        ):
            if self.coached:
                self.app.switch_screen(DebriefScreen(self._practice.scenario, debrief))
            else:
                self.dismiss()

    async def _perform(self, action: Callable[["Practice"], list[Event]], typed: str = "") -> bool:
        def job(coach: "Coach") -> tuple["Practice", list[Event]]:
            self._practice = self._practice or coach.open(self._trainee, self._log)
            self._practice.listener = (lambda _: self.post_message(self.Advanced())) if self._slow and typed else None
            return self._practice, action(self._practice)

        try:
            practice, events = await self._backstage.run(job)
        except HoldspaceError as error:
            complain(self, error)
            return False
        finally:
            self._unanswered = "" if typed else self._unanswered
        await self._draw(practice, events)
        return True

    async def _draw(self, practice: "Practice", events: list[Event]) -> None:
        async with self._drawing:
            await self._show(practice, events)

    async def _show(self, practice: "Practice", events: list[Event]) -> None:
        case, said, turns = practice.scenario, practice.log.seeker_lines(), practice.log.standing_turns()
        self.query_one("#title", Static).update(Content.styled(case.title, "bold $primary"))
        self.query_one(Mood).show(case.name, said[-1])
        shown, note = turns[-1] if turns else None, None
        match events[-1:]:
            case [Hint(text=text)]:
                shown, note = None, labelled("Hint", text, "$accent")
            case [Retry()]:
                # The feedback on the reply taken back is what the next try has to work with.
                shown = next(turn for turn in reversed(practice.log.turns()) if turn.number == len(turns) + 1)
                note = labelled("Taken back.", "Try again. This was the feedback:", "$accent")
        if practice.finished and (debrief := practice.log.conversation().debrief) and debrief.outcome == "left":
            note = labelled(f"{case.name} has left.", "Press Enter for the debrief.", "$error")
            if not self.coached:
                self.notify(f"{case.name} has left. Press Enter to go on.", markup=False)
        self._shown = shown
        self.query_one(Coaching).show(shown, note)
        await self.query_one(Transcript).show(case, said[0], turns, self._unanswered)
