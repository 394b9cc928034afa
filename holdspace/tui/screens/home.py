"""Home: the scenario picker, and what to do next."""

from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static

from holdspace.records import Phase
from holdspace.rubric.labels import counted
from holdspace.scenarios.loader import load_catalogue
from holdspace.scenarios.schema import DIFFICULTIES, DifficultyName, Scenario
from holdspace.store.conversations import ConversationLog, unfinished
from holdspace.store.trainees import Trainee, enrol
from holdspace.study.forms import Sitting, conversations_held, sitting_due
from holdspace.study.next_case import Recommendation, recommend
from holdspace.text import printable
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.base import heading
from holdspace.tui.screens.confirm import Confirm
from holdspace.tui.screens.conversation import ConversationScreen
from holdspace.tui.screens.data import DataScreen
from holdspace.tui.screens.progress import ProgressScreen
from holdspace.tui.screens.sitting import SittingScreen
from holdspace.tui.screens.welcome import WelcomeScreen
from holdspace.tui.widgets.marks import MUTED, labelled, lines

SUGGESTED_CONVERSATIONS = 3
_TESTS: dict[Phase, tuple[str, str]] = {
    "pre": ("Take a short baseline?", "It shows where you start, so that you can see any change later."),
    "post": ("Take the post-test?", "It is compared with your baseline, and you can take it only once."),
}


class HomeScreen(Screen[None]):
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        ("r", "resume", "Resume"),
        ("t", "test", "Test"),
        ("p", "progress", "Progress"),
        ("n", "rename", "Trainee"),
        Binding("x", "practise_next", "Practise next", show=False),
        Binding("m", "data", "My data", show=False),
        Binding("d", "difficulty", "Difficulty", show=False),
    ]

    def __init__(self, backstage: Backstage, trainee: Trainee) -> None:
        super().__init__()
        self._backstage, self._database = backstage, backstage.database
        self._trainee = trainee
        self._catalogue = load_catalogue(self._database.path.parent)
        self._entries: list[Scenario | Path] = [*self._catalogue.broken, *self._catalogue.scenarios]
        self._difficulty: DifficultyName | None = None  # None leaves each case at its own
        self._erased = False

    def compose(self) -> ComposeResult:
        yield Static(classes="heading")
        with Horizontal(id="picker"):
            picker = OptionList(*map(_label, self._entries))
            picker.border_title = "Who will you talk to?"
            yield picker
            with VerticalScroll(id="details", can_focus=False):
                yield Static()
        yield Static(id="next")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._entries.index(self._recommended().case)

    def on_screen_resume(self) -> None:
        if self._erased:
            return
        self.query_one(".heading", Static).update(heading(f"Hello, {self._trainee.name}"))
        self.query_one("#next", Static).update(self._next_steps())
        self.refresh_bindings()
        offered = self._trainee.key("baseline offered")
        if self.is_active and self._test_due() == "pre" and not self._database.preference(offered):
            self._database.set_preference(offered, "yes")
            self.action_test()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "resume":
            return bool(unfinished(self._database, self._trainee))
        return action != "test" or self._test_due() is not None

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        entry = self._entries[event.option_index]
        details = _errors(entry, self._catalogue.broken[entry]) if isinstance(entry, Path) else _details(entry)
        self.query_one("#details Static", Static).update(details)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        case = self._entries[event.option_index]
        if isinstance(case, Path):
            return
        case = case.at(self._difficulty)
        if case.risk:
            subject = case.content_note or case.risk.kind
            text = f"This case involves: {subject}. You can stop at any time, and F2 shows where to find support."
            self.app.push_screen(
                Confirm("A case with risk", text, "Begin"), lambda yes: self._talk(case) if yes else None
            )
        else:
            self._talk(case)

    def action_practise_next(self) -> None:
        self._talk(self._recommended().case.at(self._difficulty))

    def action_difficulty(self) -> None:
        levels = [None, *DIFFICULTIES, None]
        self._difficulty = levels[levels.index(self._difficulty) + 1]
        self.query_one("#next", Static).update(self._next_steps())

    def action_resume(self) -> None:
        self._talk(unfinished(self._database, self._trainee)[0])

    def action_test(self) -> None:
        if not (phase := self._test_due()):
            return
        sitting = Sitting(self._database, self._trainee, phase)
        title, why = _TESTS[phase]
        text = f"You answer {counted(len(sitting.remaining()), 'short message')}, once each, with no feedback. {why}"

        def begin(yes: bool | None) -> None:
            if yes:
                self.app.push_screen(SittingScreen(self._backstage, sitting))

        self.app.push_screen(Confirm(title, text, "Begin"), begin)

    def action_progress(self) -> None:
        self.app.push_screen(ProgressScreen(self._database, self._trainee))

    def action_data(self) -> None:
        def leave(erased: bool | None) -> None:
            if erased:
                self._erased = True
                self.dismiss()

        self.app.push_screen(DataScreen(self._database, self._trainee), leave)

    def action_rename(self) -> None:
        def switch(name: str | None) -> None:
            if name:
                self._trainee = enrol(self._database, name)
                self._database.set_preference("trainee", name)
                self.on_screen_resume()

        self.app.push_screen(WelcomeScreen(self._trainee.name, self._backstage.sent_away, can_go_back=True), switch)

    def _talk(self, target: Scenario | ConversationLog) -> None:
        self.app.push_screen(ConversationScreen(self._backstage, self._trainee, target))

    def _recommended(self) -> Recommendation:
        return recommend(self._database, self._trainee, self._catalogue.scenarios)

    def _test_due(self) -> Phase | None:
        return sitting.phase if (sitting := sitting_due(self._database, self._trainee)) else None

    def _next_steps(self) -> Content:
        chosen = self._recommended()
        steps = [
            labelled("enter", "Start the highlighted conversation.", "$accent"),
            labelled("x    ", f"Practise next: “{chosen.case.title}”, {chosen.why}.", "$accent"),
            labelled("d    ", f"Change the difficulty. Now: {self._difficulty or 'as each case sets it'}.", "$accent"),
        ]
        if paused := unfinished(self._database, self._trainee):
            steps.append(labelled("r    ", f"Resume “{paused[0].conversation().scenario['title']}”.", "$accent"))
        if (due := self._test_due()) == "pre":
            steps.append(labelled("t    ", "Take the baseline, best done before you practise.", "$accent"))
        elif due:
            done = conversations_held(self._database, self._trainee)
            advice = (
                f"best after {SUGGESTED_CONVERSATIONS} conversations"
                if done < SUGGESTED_CONVERSATIONS
                else "when you like"
            )
            steps.append(labelled("t    ", f"Take the post-test, {advice}. You have had {done}.", "$accent"))
        return lines(*steps, labelled("m    ", "My data: export it or erase it.", "$accent"))


def _label(entry: Scenario | Path) -> Content:
    if isinstance(entry, Path):
        return Content.assemble(printable(entry.name), ("  broken", "$error"))
    risk = ("  risk" if entry.risk else "", "$error")
    return Content.assemble((entry.title, "bold"), risk, (f"\n  {entry.emotion} · {entry.problem}", "italic not bold"))


def _errors(path: Path, problems: str) -> Content:
    shortened = problems.replace(f"{path}, ", "").replace(str(path), "This file")
    return lines(Content.styled(printable(str(path)), MUTED), "", printable(shortened))


def _details(case: Scenario) -> Content:
    note = Content.styled(f"\nContent note: {case.content_note}" if case.content_note else "", MUTED)
    manner = Content.styled(f"{case.style} · {case.difficulty} · {', '.join(case.skills).replace('-', ' ')}", MUTED)
    return lines(Content.styled(case.title, "bold $primary"), manner, "", case.situation, note)
