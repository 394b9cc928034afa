"""`holdspace practice`: one conversation."""

import codecs
import io
import random
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from holdspace import notices
from holdspace.cli.casting import AllowUnfit, ExemplarRef, JudgeRef, ModelRef, SeekerRef, announce, ready_cast
from holdspace.cli.console import AsJson, TraineeName, emit, say, warn
from holdspace.cli.screen import open_tui
from holdspace.errors import InputError
from holdspace.records import Debrief, Event
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.graph.practice import Practice
    from holdspace.scenarios.schema import Scenario
    from holdspace.store.conversations import ConversationLog
    from holdspace.store.database import Database

_COMMANDS = "/hint, /retry, /end, /flag for wrong feedback, or /support if you are struggling yourself"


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
    from holdspace.scenarios.loader import find_scenario, load_catalogue
    from holdspace.store.database import Database
    from holdspace.store.trainees import DEFAULT_NAME, current_name, enrol, find_trainee, tidy_name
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
    name = tidy_name(trainee) if trainee is not None else current_name(database) or DEFAULT_NAME
    if next_case:
        case = recommend(database, find_trainee(database, name), load_catalogue(data_folder()).scenarios).case
    target = _unfinished(database, name, case) if resume else (case or _any_scenario(seed)).at(difficulty)
    if not (plain or as_json):
        from holdspace.tui.app import Launch

        return open_tui(database, cast, Launch(name, target, seed))

    from holdspace.graph.practice import Coach

    announce(cast)
    with closing(cast):
        return _converse(Coach(database, cast=cast).open(enrol(database, name), target, seed), as_json)


def _any_scenario(seed: int | None) -> "Scenario":
    from holdspace.scenarios.loader import load_library

    return random.Random(seed).choice([case for case in load_library() if not case.risk])


def _unfinished(database: "Database", name: str, case: "Scenario | None") -> "ConversationLog":
    from holdspace.store.conversations import unfinished
    from holdspace.store.trainees import find_trainee

    trainee = find_trainee(database, name)
    for log in unfinished(database, trainee) if trainee else []:
        if case is None or log.conversation().scenario["id"] == case.id:
            return log
    where = f' in "{case.id}"' if case else ""
    raise InputError(f'"{name}" has no unfinished conversation{where} to resume. Leave out --resume to start one.')


def _converse(conversation: "Practice", as_json: bool) -> None:
    from holdspace.cli.plain import describe

    case = conversation.scenario

    def show(event: Event) -> None:
        if note := getattr(event, "note", None):
            warn(f"Warning: {note}")
        if as_json:
            emit({"event": event.event, **event.model_dump(mode="json")})
        else:
            say(describe(event, case.name))

    if not as_json:
        note = f"\nContent note: {case.content_note}" if case.content_note else ""
        say(f"{notices.IN_BRIEF}\n\n{case.title}. {case.situation}{note}\nType one reply a line, or {_COMMANDS}.")
    # Wherever a crash stopped the last turn, the seeker opens.
    recovered = conversation.begin()
    for event in (conversation.log.seeker_lines()[-1], *(one for one in recovered if isinstance(one, Debrief))):
        show(event)
    conversation.listener = show
    lines, refused = _lines(), False
    while not conversation.finished:
        line = next(lines, "/end")
        try:
            _obey(conversation, line)
        except InputError as error:
            warn(str(error))
            refused = refused or not line.startswith("/")
    if refused:
        raise typer.Exit(1)


def _obey(conversation: "Practice", line: str) -> None:
    actions = {"/hint": conversation.hint, "/retry": conversation.retry, "/end": conversation.end}
    if action := actions.get(line.lower()):
        action()
    elif line.lower() == "/flag":
        conversation.flag()
        warn(notices.FLAGGED)
    elif line.lower() == "/support":
        warn(notices.support())
    elif re.fullmatch(r"/[a-zA-Z]+", line):
        raise InputError(f"There is no command {line}. Use {_COMMANDS}.")
    else:
        conversation.reply(line)


def _lines() -> Iterator[str]:
    """Standard input's lines that aren't blank, from a keyboard or from a file saved on any system."""
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(buffer := sys.stdin.buffer, io.BufferedReader):
        wide = not sys.stdin.isatty() and buffer.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        sys.stdin.reconfigure(
            encoding="utf-16" if wide else "utf-8-sig", errors="replace" if wide else "surrogateescape", newline=None
        )
    for line in sys.stdin or ():
        if re.search("[\udc80-\udcff]", line):
            line = line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
        if line.strip():
            yield line.strip()
