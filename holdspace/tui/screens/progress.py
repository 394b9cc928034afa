"""Progress: helpfulness before and after, and practice over time."""

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from holdspace.store.database import Database
from holdspace.store.trainees import Trainee
from holdspace.study.progress import Estimate, Progress, SittingResult, progress_of
from holdspace.study.tables import conversation_rows, sitting_notes
from holdspace.tui.screens.base import heading, section
from holdspace.tui.widgets.marks import MUTED, labelled, lines

_SCALE_CELLS = 21
_KEY = (
    "Hinted and retried turns are left out. Warmth, insight and exploring run from 0 to 1. Diversity is the "
    "effective number of strategies used, from 1 to 8; more is not always better."
)


class ProgressScreen(Screen[None]):
    BINDINGS = [("escape", "dismiss", "Home")]

    def __init__(self, database: Database, trainee: Trainee) -> None:
        super().__init__()
        self._progress = progress_of(database, trainee)

    def compose(self) -> ComposeResult:
        progress = self._progress
        yield Static(heading(f"Progress of {progress.trainee}"), classes="heading")
        with VerticalScroll(classes="page broad"):
            yield section("Helpfulness before and after")
            change = (
                [labelled("Change   ", progress.change.describe(signed=True), "$accent")] if progress.change else []
            )
            yield Static(lines(_sitting("Baseline ", progress.pre), _sitting("Post-test", progress.post), *change))
            yield Static(progress.verdict, classes="spaced")
            yield section("Practice")
            if not progress.conversations:
                yield Static("Your conversations will appear here.", classes="muted")
            else:
                yield Static(_table(progress))
                yield Static(_KEY, classes="spaced muted")
            scores = [one.helpfulness for one in progress.conversations if one.helpfulness is not None]
            if len(scores) > 1:
                from holdspace.tui.widgets.chart import ScaleChart  # plotext is slow to import

                yield section("Unaided helpfulness, conversation by conversation")
                yield ScaleChart(scores, 1)
        yield Footer()


def _sitting(title: str, result: SittingResult | None) -> Content:
    if result is None:
        return labelled(title, "not finished", "$accent")
    score = result.helpfulness
    figures = Content.assemble(
        labelled(title, "", "$accent"), *((_interval(score), "   ", score.describe()) if score else ["n/a"])
    )
    return lines(figures, Content.styled(f"{'':10}{sitting_notes(result)}", MUTED))


def _interval(estimate: Estimate) -> Content:
    """The mean and its interval, drawn on the scale of 1 to 5."""
    ends = (estimate.ci_low or estimate.mean, estimate.mean, estimate.ci_high or estimate.mean)
    low, mean, high = (round((value - 1) / 4 * (_SCALE_CELLS - 1)) for value in ends)
    span = "━" * (mean - low) + "●" + "━" * (high - mean)
    return Content.assemble(
        (f"1 {'─' * low}", MUTED), (span, "$primary"), (f"{'─' * (_SCALE_CELLS - 1 - high)} 5", MUTED)
    )


def _table(progress: Progress) -> Table:
    header, *rows = conversation_rows(progress)
    table = Table(box=None, pad_edge=False, collapse_padding=True)
    for title in header:
        table.add_column(title, no_wrap=title != "Scenario")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
