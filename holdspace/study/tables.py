"""Progress as text, the same in the TUI and on the command line."""

from datetime import datetime

from holdspace.rubric.labels import counted, figure
from holdspace.study.progress import Progress, SittingResult

_SKILLS = {"emotional_reaction": "Warmth", "interpretation": "Insight", "exploration": "Explore"}


def sitting_notes(result: SittingResult) -> str:
    notes = f"Form {result.form}, after {counted(result.conversations_before, 'conversation')}."
    unscored = f" {counted(result.unscored, 'answer')} unscored." if result.unscored else ""
    stock = f" {counted(result.repeated, 'answer')} repeated another, which flatters a score." * bool(result.repeated)
    return f"{notes} Strategy diversity {figure(result.strategy_diversity)} of 8.{unscored}{stock}"


def conversation_rows(progress: Progress) -> list[list[str]]:
    rows = [["Date", "Scenario", "Unaided", "Helpful", *_SKILLS.values(), "Diversity"]]
    for one in progress.conversations:
        rows.append(
            [
                datetime.fromisoformat(one.started_at).astimezone().strftime("%d %b"),
                f"{one.title} (safety {one.safety})" if one.safety else one.title,
                f"{one.unaided_turns} of {one.unaided_turns + one.aided_turns}",
                figure(one.helpfulness),
                *(figure(one.skills[skill] if one.skills else None, 2) for skill in _SKILLS),
                figure(one.strategy_diversity),
            ]
        )
    return rows
