"""The coaching panel: scores, feedback, the exemplar, and the seeker's mood."""

from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdspace.records import Scores, SeekerLine, Turn
from holdspace.rubric.definition import load_rubric
from holdspace.rubric.labels import scored_by
from holdspace.tui.widgets.marks import MUTED, bar, colour, labelled, score

_ADVICE = ("strength", "goal", "rewrite", "exemplar", "why", "engines")
_BEFORE = "Feedback appears here after you reply. There is no perfect answer, and you can take any reply back."


class Mood(Static):
    def show(self, name: str, line: SeekerLine) -> None:
        self.update(
            Content.assemble(
                (f"{name[:16]}: ", MUTED),
                (line.emotion, "bold"),
                ("  distress ", MUTED),
                bar((line.distress - 1) / 4, 8, colour(6 - line.distress)),
                f" {line.distress:.1f}",
                ("  trust ", MUTED),
                bar(line.trust, 8, "$primary"),
                f" {line.trust:.0%}",
            )
        )


class ScoreBars(Container):
    """Helpfulness and the five metrics. The stylesheet lays them out in one column or three."""

    def compose(self) -> ComposeResult:
        for key in ("helpfulness", *load_rubric().metrics):
            yield Static(id=key)

    def show(self, helpfulness: float | None, metrics: Scores) -> None:
        rubric, values = load_rubric(), {"helpfulness": helpfulness, **metrics}
        for key, measure in {"helpfulness": rubric.helpfulness, **rubric.metrics}.items():
            value = values[key]
            gauge = bar((value or 0) / 5, 7, colour(value or 0))
            title = (f"{measure.title:<12}", "bold" if key == "helpfulness" else "")
            self.query_one(f"#{key}", Static).update(Content.assemble(title, score(value), " ", gauge))


class Coaching(VerticalScroll):
    def compose(self) -> ComposeResult:
        yield Static(id="note")
        yield ScoreBars()
        yield from (Static(id=part, classes="advice") for part in _ADVICE)

    def on_mount(self) -> None:
        self.show(None)
        self.watch(self, "show_vertical_scrollbar", self._entitle)

    def _entitle(self) -> None:
        keys = ["pgdn for more"] * self.show_vertical_scrollbar + ["^f flags wrong feedback"] * self._flaggable
        self.border_title = " · ".join(["Coach", *keys])

    def show(self, turn: Turn | None, note: Content | None = None) -> None:
        texts = {"note": note or (None if turn else Content.styled(_BEFORE, MUTED))}
        self.query_one(ScoreBars).display = bool(turn and not turn.assessment.unscored)
        self._flaggable, self.border_subtitle = bool(turn), None
        self._entitle()
        if turn:
            assessment, feedback = turn.assessment, turn.assessment.feedback
            self.query_one(ScoreBars).show(assessment.helpfulness, assessment.metrics)
            source = turn.exemplar.source if turn.exemplar else "no"
            self.border_subtitle = Content(f"{scored_by(assessment)} · {source} exemplar")
            if assessment.unscored:
                texts["strength"] = labelled("Not scored", assessment.unscored, "$warning")
            elif feedback.strength:
                texts["strength"] = labelled("Strength", feedback.strength, "$success")
            texts["goal"] = labelled("Goal", feedback.goal, "$warning")
            if feedback.rewrite:
                texts["rewrite"] = labelled("Yours, reworked", f"“{feedback.rewrite}”", "$accent")
            if notes := [one.note for one in (assessment, turn.exemplar) if one and one.note]:
                texts["engines"] = Content.styled(" ".join(notes), MUTED)
            if turn.exemplar:
                texts["exemplar"] = labelled("Another way", f"“{turn.exemplar.text}”", "$secondary")
                texts["why"] = Content.styled(f"Why: {turn.exemplar.why}", MUTED)
        for part in ("note", *_ADVICE):
            widget = self.query_one(f"#{part}", Static)
            widget.display = bool(texts.get(part))
            widget.update(texts.get(part) or "")
        self.scroll_home(animate=False)
