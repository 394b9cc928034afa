"""The conversation so far."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdspace.records import SeekerLine, Turn
from holdspace.rubric.labels import aid
from holdspace.scenarios.schema import Scenario
from holdspace.text import printable
from holdspace.tui.widgets.marks import MUTED, highlighted, labelled, score


class Transcript(VerticalScroll):
    def __init__(self) -> None:
        super().__init__()
        self.scored = True
        self._shown: list[tuple[Content, str]] = []

    def on_resize(self) -> None:
        self.scroll_end(animate=False)

    async def show(self, scenario: Scenario, opening: SeekerLine, turns: list[Turn], unanswered: str = "") -> None:
        """Redraws only from the first message that changed. `unanswered` may not be among the turns yet."""
        wanted = [(Content(scenario.situation), "situation"), (labelled(scenario.name, opening.text), "seeker")]
        for turn in turns:
            note = f" {aid(turn)}" if aid(turn) else ""
            marked = highlighted(turn.reply, turn.assessment.feedback.highlights)
            reply = Content.assemble(
                labelled("You", marked, "$accent"), "  ", score(turn.assessment.helpfulness), (note, MUTED)
            )
            wanted.append((reply if self.scored else labelled("You", turn.reply, "$accent"), "helper"))
            if turn.answer:
                wanted.append((_spoken(scenario.name, turn.answer), "seeker"))
        if unanswered and not (turns and turns[-1].reply == printable(unanswered).strip()):
            wanted.append((labelled("You", printable(unanswered), "$accent"), "helper"))
        if unanswered and wanted[-1][1] == "helper":
            wanted.append((Content.styled(f"{scenario.name} is typing…", MUTED), "seeker"))
        same = next((at for at, old in enumerate(self._shown) if wanted[at : at + 1] != [old]), len(self._shown))
        self._shown = wanted
        await self.remove_children(self.children[same:])
        await self.mount_all(Static(content, classes=kind) for content, kind in wanted[same:])
        self.scroll_end(animate=False)


def _spoken(name: str, line: SeekerLine) -> Content:
    mark = f"\n{line.note}" if line.note else "  model" if line.source == "model" else ""
    return Content.assemble(labelled(name, line.text), (mark, MUTED))
