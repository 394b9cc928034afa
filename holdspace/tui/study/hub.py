"""Where a participant is, and the way into their next step."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace.scenarios.schema import Scenario
from holdspace.study.participation import Participation, Step, StudySitting, steps_of
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.base import heading, section
from holdspace.tui.screens.sitting import AnswerScreen
from holdspace.tui.study.pages import PageScreen, QuestionScreen
from holdspace.tui.study.practice import PracticeScreen
from holdspace.tui.widgets.marks import MUTED, lines

_ABOUT = {
    "consent": "First, please read what the study involves.",
    "questions": "A few questions. You may skip any of them.",
    "test": "You answer {items} short messages, once each, with no feedback.",
    "practice": "You talk with a simulated person. Write at least {replies} replies, and then end with Ctrl+E.",
    "reading": "Please read a short text about supporting someone.",
    "wait": "The next test opens on {until}. You may quit now, and come back with the same command.",
    "done": "You have finished. Thank you. To practise with the coach whenever you like, run: holdspace",
}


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
        self.query_one("#about", Static).update(Content(self._about(step)))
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

    def _about(self, step: Step) -> str:
        plan, until = self._participation.plan, step.until and f"{step.until.astimezone():%d %B at %H:%M}"
        about = _ABOUT[step.kind].format(items=len(plan.forms["A"]), replies=plan.design.replies, until=until)
        if step.kind == "test" and (answered := len(self._participation.result.answers_at(step.stage))):
            about += f" You have answered {answered}."
        if step.kind == "practice" and isinstance(case := self._participation.conversation(), Scenario):
            note = case.content_note or (case.risk and case.risk.kind)
            about += f"\nContent note: {note}" if note else ""
        return about + {"wait": "", "done": "\nPress Enter to leave."}.get(step.kind, "\nPress Enter to go on.")
