"""`holdspace scenario`: list and check practice cases."""

from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import AsJson, emit, say, table, warn
from holdspace.settings import data_folder

app = typer.Typer(help="List and check scenarios.", no_args_is_help=True)


@app.command("list")
def list_scenarios(as_json: AsJson = False) -> None:
    """List the built-in scenarios and those in your data folder."""
    from holdspace.scenarios.loader import load_catalogue

    catalogue = load_catalogue(data_folder())
    for problem in catalogue.broken.values():
        warn(f"Not listed: {problem}")
    if as_json:
        for case in catalogue.scenarios:
            fields = case.model_dump(include={"id", "title", "emotion", "problem", "situation", "content_note"})
            emit(fields | {"risk": case.risk.kind if case.risk else None})
    else:
        rows = [
            [one.id, one.title, one.emotion, one.problem, one.risk.kind if one.risk else ""]
            for one in catalogue.scenarios
        ]
        table([["ID", "Title", "Emotion", "Problem", "Risk"], *rows])
        say(f"\nPut scenarios of your own in {data_folder() / 'scenarios'}")


@app.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check a scenario file, and report each problem with its line."""
    from holdspace.rubric.labels import counted
    from holdspace.scenarios.loader import load_scenario

    case = load_scenario(file)
    risk = f", risk of {case.risk.kind}" if case.risk else ""
    say(f'"{case.title}" ({case.id}) is valid: {case.emotion}, {counted(len(case.facts), "fact")}{risk}.')
    if not case.risk:
        _warn_of_cues([case.opening, *(fact.text for fact in case.facts)])


def _warn_of_cues(lines: list[str]) -> None:
    from holdspace.agents.assessor import Assessor
    from holdspace.rubric.course import Course

    assessor = Assessor()
    for line in lines:
        if assessor.hear(Course(), line).risk != "none":
            warn(f'Note: "{line}" may read as a risk cue. If it is one, add a risk block.')
