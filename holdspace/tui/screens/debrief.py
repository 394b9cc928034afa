"""The debrief at the end of a conversation."""

from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace.records import Debrief, Highlight
from holdspace.rubric import labels
from holdspace.rubric.definition import load_rubric
from holdspace.scenarios.schema import Scenario
from holdspace.tui.screens.base import heading, section
from holdspace.tui.widgets.coaching import ScoreBars
from holdspace.tui.widgets.marks import MUTED, bar, labelled, lines


class DebriefScreen(Screen[None]):
    BINDINGS = [("enter", "dismiss", "Continue"), ("escape", "dismiss")]

    def __init__(self, scenario: Scenario, debrief: Debrief) -> None:
        super().__init__()
        self._scenario = scenario
        self._debrief = debrief

    def compose(self) -> ComposeResult:
        debrief, name = self._debrief, self._scenario.name
        yield Static(heading(f"Debrief: {self._scenario.title} (scroll with the arrow keys)"), classes="heading")
        with VerticalScroll(classes="page broad"):
            yield section(labels.OUTCOMES[debrief.outcome].format(name=name))
            told = f"You heard {debrief.facts_told} of the {debrief.facts_total} things that {name} had to tell."
            yield Static(lines(labels.overall(debrief), told))
            if debrief.safety:
                style = "$success" if debrief.safety == "passed" else "$error"
                yield Static(labelled(labels.protocol(debrief), " ".join(debrief.safety_notes), style))
            if debrief.summary:
                yield ScoreBars(classes="spaced")
                yield from self._details()
        yield Footer()

    def on_mount(self) -> None:
        if summary := self._debrief.summary:
            self.query_one(ScoreBars).show(summary.helpfulness, summary.metrics)

    def _details(self) -> ComposeResult:
        from holdspace.tui.widgets.chart import ScaleChart  # plotext is slow to import

        debrief, path = self._debrief, self._debrief.emotion_path
        changes = {
            turn: now.emotion for turn, now in enumerate(path) if turn == 0 or now.emotion != path[turn - 1].emotion
        }
        yield section("Emotion path: simulated distress, turn by turn")
        yield ScaleChart([moment.distress for moment in path], 0, changes)
        yield Static(Content.styled(" → ".join(changes.values()), MUTED))
        with Container(classes="columns"):
            for title, turn in (("Best turn", debrief.best), ("Weakest turn", debrief.weakest)):
                if turn:
                    mark = "" if turn.unaided else ", aided"
                    yield VerticalGroup(
                        section(f"{title}: {turn.turn}, scored {turn.helpfulness:.1f}{mark}"), self._turn(turn)
                    )
            yield VerticalGroup(section("Strategy mix"), Static(self._mix()))
            yield VerticalGroup(section("ABCDE coverage"), Static(self._coverage()))

    def _turn(self, turn: Highlight) -> Static:
        said = labelled(self._scenario.name, turn.seeker), labelled("You", turn.reply, "$accent")
        return Static(lines(*said, Content.styled(turn.comment, MUTED)))

    def _mix(self) -> Content:
        mix = self._debrief.strategy_mix
        rows = (
            Content.assemble(f"{key:<16}", bar(n / max(mix.values()), 16, "$primary"), f" {n}")
            for key, n in mix.items()
        )
        return lines(*rows, Content.styled(labels.balance(self._debrief), MUTED))

    def _coverage(self) -> Content:
        steps = load_rubric().steps
        rows = (
            Content.assemble(("✓ ", "$success"), steps[step])
            if reached
            else Content.styled(f"· {steps[step]}: not reached", MUTED)
            for step, reached in self._debrief.abcde.items()
        )
        return lines(
            *rows, Content.styled("Not every conversation should reach D and E. F1 explains the words.", MUTED)
        )
