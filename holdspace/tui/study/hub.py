"""Where a participant is, and the way into their next step."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace.study.briefing import about
from holdspace.study.participation import Participation, StudySitting, steps_of
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.base import heading, section
from holdspace.tui.screens.sitting import AnswerScreen
from holdspace.tui.study.pages import PageScreen, QuestionScreen
from holdspace.tui.study.practice import PracticeScreen
from holdspace.tui.widgets.marks import MUTED, lines

_KEYS = {"wait": "", "done": "\nPress Enter to leave.", "practice": "\nPress Enter to go on, and Ctrl+E to end."}


class HubScreen(Screen[None]):
    BINDINGS = [("enter", "go_on", "Continue")]

    def __init__(self, backstage: Backstage, participation: Participation) -> None:
        super().__init__()
        self._backstage, self._participation = backstage, participation
        self._step = participation.step()

    def compose(self) -> ComposeResult:
        design = self._participation.plan.design
        yield Static(heading(f"{design.title} · {self._participation.code}"), classes="heading")
        with VerticalScroll(classes="page"):
            yield Static(id="step", classes="section")
            yield Static(id="about")
            yield Static(id="steps", classes="spaced")
            yield section("You can stop, or withdraw, at any time with F3")
            yield Static(Content(f"Contact: {design.contact}"))
        yield Footer()

    def on_mount(self) -> None:
        self.set_interval(5, lambda: self.on_screen_resume() if self.is_active and self._step.kind == "wait" else None)

    def on_screen_resume(self) -> None:
        participation = self._participation
        self._step = step = participation.step()
        self.query_one("#step", Static).update(Content(step.title if step.kind == "done" else f"Next: {step.title}"))
        keys = _KEYS.get(step.kind, "\nPress Enter to go on.")
        self.query_one("#about", Static).update(Content(about(participation, step) + keys))
        # Their arm is not given away before the first test is done.
        steps = list(steps_of(participation.plan, participation.result))
        done = [
            Content.styled(f"✓ {one.title}", "$success")
            for one in steps[: steps.index(step) if step in steps else None]
        ]
        left = (
            ""
            if step.stage == "pre" and step.kind in ("consent", "questions", "test")
            else f"{len(steps) - len(done)} to go"
        )
        self.query_one("#steps", Static).update(lines(*done, Content.styled("" if step.finished else left, MUTED)))

    def action_go_on(self) -> None:
        participation, step, plan = self._participation, self._step, self._participation.plan
        match step.kind:
            case "consent":
                text = f"{plan.design.consent}\n\nContact: {plan.design.contact}"
                self.app.push_screen(PageScreen("Consent", text, "I agree", "I don't agree"), self._consented)
            case "reading":
                page = PageScreen("Reading", plan.reading, "I have read it", "Not yet")
                self.app.push_screen(page, lambda yes: participation.finish_reading() if yes else None)
            case "questions":
                self.app.push_screen(QuestionScreen(participation, step.stage))
            case "test":
                self.app.push_screen(AnswerScreen(self._backstage, StudySitting(participation, step.stage)))
            case "practice":
                self.app.push_screen(PracticeScreen(self._backstage, participation))
            case "done":
                self.app.exit()
            case _:
                self.on_screen_resume()

    def _consented(self, yes: bool | None) -> None:
        if yes:
            self._participation.consent()
        elif yes is False:
            self._participation.decline()
            self.app.exit()
