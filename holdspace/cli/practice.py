"""`holdspace practice`: one conversation."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from holdspace.cli.casting import AllowUnfit, ExemplarRef, JudgeRef, ModelRef, SeekerRef, announce, ready_cast
from holdspace.cli.console import AsJson, TraineeName
from holdspace.cli.screen import open_tui
from holdspace.cli.trainee import named
from holdspace.errors import InputError
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.scenarios.schema import Scenario
    from holdspace.store.conversations import ConversationLog
    from holdspace.store.database import Database


def practice(
    scenario: Annotated[str | None, typer.Option(metavar="ID|FILE", help="Default: one chosen by the seed.")] = None,
    trainee: TraineeName = None,
    seed: Annotated[int | None, typer.Option(help="One seed and the same replies give the same conversation.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Take up the latest unfinished conversation.")] = False,
    next_case: Annotated[bool, typer.Option("--next", help="The case for this trainee's weakest skill.")] = False,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None, typer.Option(case_sensitive=False, help="Default: the case's own.")
    ] = None,
    model: ModelRef = None,
    seeker_model: SeekerRef = None,
    exemplar_model: ExemplarRef = None,
    judge: JudgeRef = None,
    allow_unfit: AllowUnfit = False,
    plain: Annotated[bool, typer.Option("--plain", help="Plain text, one reply a line on standard input.")] = False,
    as_json: AsJson = False,
) -> None:
    """Hold one practice conversation."""
    from holdspace.scenarios.loader import any_ordinary_case, find_scenario, load_catalogue
    from holdspace.store.database import Database
    from holdspace.store.trainees import enrol, find_trainee
    from holdspace.study.next_case import recommend

    if plain and as_json:
        raise InputError("--plain and --json can't be used together. Choose one.")
    if next_case and (scenario or resume):
        raise InputError("--next chooses a new case, so it can't be used with --scenario or --resume. Choose one.")
    if difficulty and resume:
        raise InputError("A conversation keeps the difficulty that it began with. Leave out --difficulty.")
    case = None if scenario is None else find_scenario(scenario, data_folder())
    cast = ready_cast(
        {"seeker": seeker_model or model, "exemplar": exemplar_model or model, "judge": judge}, allow_unfit
    )
    database = Database(data_folder())
    name = named(database, trainee)
    if next_case:
        case = recommend(database, find_trainee(database, name), load_catalogue(data_folder()).scenarios).case
    target = _unfinished(database, name, case) if resume else (case or any_ordinary_case(seed)).at(difficulty)
    if not (plain or as_json):
        from holdspace.tui.app import Launch

        return open_tui(database, cast, Launch(name, target, seed))

    from holdspace.cli.dialogue import Dialogue
    from holdspace.cli.keyboard import Keyboard
    from holdspace.graph.loading import load_coach

    announce(cast)
    with closing(cast):
        conversation = load_coach(database, cast).open(enrol(database, name), target, seed)
        (dialogue := Dialogue(conversation, as_json)).hold(Keyboard(prompting=plain), at_the_end="/end")
    raise typer.Exit(dialogue.refused)


def _unfinished(database: "Database", name: str, case: "Scenario | None") -> "ConversationLog":
    from holdspace.store.conversations import unfinished
    from holdspace.store.trainees import find_trainee

    trainee = find_trainee(database, name)
    for log in unfinished(database, trainee) if trainee else []:
        if case is None or log.conversation().scenario["id"] == case.id:
            return log
    where = f' in "{case.id}"' if case else ""
    raise InputError(f'"{name}" has no unfinished conversation{where} to resume. Leave out --resume to start one.')
