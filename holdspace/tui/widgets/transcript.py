"""The conversation so far."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdspace.records import SeekerLine, Turn
from holdspace.rubric.labels import aid
from holdspace.scenarios.schema import Scenario
from holdspace.tui.widgets.marks import MUTED, highlighted, labelled, score


class Transcript(VerticalScroll):
    def __init__(self) -> None:
        super().__init__()
        self._shown: list[tuple[Content, str]] = []

    def on_resize(self) -> None:
        self.scroll_end(animate=False)

    async def show(self, scenario: Scenario, opening: SeekerLine, turns: list[Turn]) -> None:
        """Redraws only from the first message that changed."""
        wanted = [(Content(scenario.situation), "situation"), (labelled(scenario.name, opening.text), "seeker")]
        for turn in turns:
            note = f" {aid(turn)}" if aid(turn) else ""
            marked = highlighted(turn.reply, turn.assessment.feedback.highlights)
            reply = Content.assemble(
                labelled("You", marked, "$accent"), "  ", score(turn.assessment.helpfulness), (note, MUTED)
            )
            wanted.append((reply, "helper"))
            if turn.answer:
                wanted.append((labelled(scenario.name, turn.answer.text), "seeker"))
        same = next((at for at, old in enumerate(self._shown) if wanted[at : at + 1] != [old]), len(self._shown))
        self._shown = wanted
        await self.remove_children(self.children[same:])
        await self.mount_all(Static(content, classes=kind) for content, kind in wanted[same:])
        self.scroll_end(animate=False)
