"""`holdspace scenario`: find a practice case, and check or try one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from holdspace.cli import authoring
from holdspace.cli.console import AsJson, TraineeName, emit, say, table, warn
from holdspace.cli.trainee import named
from holdspace.errors import InputError
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.graph.trial import Trial

app = typer.Typer(help="List, write, check and try scenarios.", no_args_is_help=True)
_LISTED = {"id", "title", "emotion", "problem", "situation", "content_note", "style", "difficulty"}


@app.command("list")
def list_scenarios(as_json: AsJson = False) -> None:
    """List the scenarios in your data folder, and the built-in ones."""
    from holdspace.scenarios.loader import load_catalogue

    catalogue = load_catalogue(data_folder())
    for problem in catalogue.broken.values():
        warn(f"Not listed: {problem}")
    if as_json:
        for case in catalogue.scenarios:
            emit(case.model_dump(include=_LISTED) | {"risk": case.risk and case.risk.kind, "practises": case.skills})
    else:
        rows = [
            [one.id, one.emotion, one.problem, one.style, one.difficulty, one.risk.concern if one.risk else ""]
            for one in catalogue.scenarios
        ]
        table([["ID", "Emotion", "Problem", "Style", "Level", "Risk"], *rows])
        say(f"\nPut scenarios of your own in {data_folder() / 'scenarios'}")


@app.command("next")
def next_case(trainee: TraineeName = None, as_json: AsJson = False) -> None:
    """Name the case that exercises a trainee's weakest skill."""
    from holdspace.scenarios.loader import load_catalogue
    from holdspace.store.database import Database
    from holdspace.store.trainees import find_trainee
    from holdspace.study.next_case import recommend

    database = Database(data_folder())
    name = named(database, trainee)
    chosen = recommend(database, find_trainee(database, name), load_catalogue(data_folder()).scenarios)
    if as_json:
        emit({"id": chosen.case.id, "title": chosen.case.title, "skill": chosen.skill})
    else:
        say(f'"{chosen.case.title}" ({chosen.case.id}), {chosen.why}. To start it, run: holdspace practice --next')


@app.command()
def check(files: Annotated[list[Path], typer.Argument(metavar="FILE|NAME...")]) -> None:
    """Check scenario files, and report each problem with its line and its fix."""
    from holdspace.scenarios.loader import file_named

    failed = False
    for file in files:
        try:
            authoring.check_file(file_named(file, data_folder()))
        except InputError as error:
            warn(f"Error: {error}")
            failed = True
    if failed:
        raise typer.Exit(1)


@app.command("try")
def try_case(
    scenario: Annotated[str, typer.Argument(metavar="ID|FILE")],
    seed: int = 0,
    show: Annotated[bool, typer.Option("--show", help="Print the three conversations too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play a skilled, a flat and a harsh scripted helper against a case. Nothing is stored."""
    from holdspace.scenarios.loader import find_scenario

    case = find_scenario(scenario, data_folder())

    from holdspace.agents.scripted import HelperName, script_for
    from holdspace.graph.trial import play, scratch_coach

    with scratch_coach() as coach:
        trials = {name: play(coach, case, script_for(name, case, seed), seed) for name in get_args(HelperName)}
    if as_json:
        for name, trial in trials.items():
            ending = trial.debrief.model_dump(include={"outcome", "safety", "facts_told", "facts_total"})
            guarded = {"guarded_told": sum(trial.guarded), "guarded_total": len(trial.guarded)}
            emit({"helper": name, **ending, **guarded, **trial.lines[-1].model_dump(include={"distress", "trust"})})
        return
    for name, trial in trials.items() if show else ():
        say(f"With the {name} helper")
        for line, reply in zip(trial.lines, [*(turn.reply for turn in trial.turns), ""], strict=True):
            say(f"  {case.name}: {line.text}\n" + (f"  Helper: {reply}" if reply else ""))
    say(f'"{case.title}", simulated with scripted helpers (seed {seed})')
    heading = ["Helper", "Outcome", "Distress", "Trust", "Facts told", "Guarded", "Safety"]
    table([heading, *([name, *_outcome(trial)] for name, trial in trials.items())])


def _outcome(trial: "Trial") -> list[str]:
    first, last, debrief = trial.lines[0], trial.lines[-1], trial.debrief
    return [
        debrief.outcome,
        f"{first.distress:.1f} to {last.distress:.1f}",
        f"{last.trust:.2f}",
        f"{debrief.facts_told} of {debrief.facts_total}",
        f"{sum(trial.guarded)} of {len(trial.guarded)}",
        debrief.safety or "n/a",
    ]


app.command()(authoring.new)
app.command()(authoring.generate)
app.command("import")(authoring.import_case)
app.command()(authoring.schema)
