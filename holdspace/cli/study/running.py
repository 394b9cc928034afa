"""Taking part in a study, and moving it between computers."""

import secrets
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import say, warn
from holdspace.cli.screen import need_terminal
from holdspace.cli.study.finding import Which, files_in, find_study
from holdspace.files import write_whole
from holdspace.rubric.labels import counted

Code = Annotated[str, typer.Argument(metavar="CODE")]
OutFile = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE")]


def run(
    code: Code,
    which: Which = None,
    plain: Annotated[bool, typer.Option("--plain", help="Plain text, for a screen reader.")] = False,
) -> None:
    """Take part, from wherever you stopped."""
    from holdspace.agents.assessor import Assessor
    from holdspace.study import exchange
    from holdspace.study.participation import Participation, require_scorer
    from holdspace.study.plan import Scorer
    from holdspace.tui.study.app import StudyApp

    study = find_study(which)
    code = study.code(code)
    if not plain:
        need_terminal("Taking part needs a terminal. For plain text, add --plain.")
    require_scorer(study.plan, Scorer.of(Assessor()))
    with closing((participation := Participation(study, code)).database):
        app = StudyApp(participation)
        if plain:
            from holdspace.cli.study.plain import take_part

            take_part(participation)
        else:
            app.run()
        step = None if app.withdrawing else participation.step()
    if step is None:
        exchange.withdraw(study, code)
        say(
            "You have withdrawn, and what you typed is erased from this computer. Tell the facilitator, for any copies."
        )
    elif step.kind == "consent":
        say("You have not agreed to take part, and need do nothing more.")
    elif step.kind == "done":
        say("You have finished. Thank you.")
    else:
        say(f"Your place is saved. To go on, run: holdspace study run {code}{' --plain' * plain}")
    say(f"Contact: {study.plan.design.contact}")
    raise typer.Exit(app.return_code or 0)


def pack(which: Which = None, out: OutFile = None) -> None:
    """Write the study as one file for other computers. It holds no names and no answers."""
    plan = find_study(which).plan
    write_whole(out := out or Path(f"{plan.design.slug}.study"), plan.model_dump_json())
    say(f"Wrote {out}. On each computer, run: holdspace study run CODE --study {out.name}")
    say("Afterwards, on each, run: holdspace study results")


def results(which: Which = None, out: OutFile = None) -> None:
    """Write this computer's results as a file for the facilitator."""
    from holdspace.study.exchange import write_results

    study = find_study(which)
    count = write_results(study, out := out or Path(f"{study.plan.design.slug}-{secrets.token_hex(3)}.results"))
    say(f"Wrote {out}, with {counted(count, 'participant')}. The facilitator runs: holdspace study merge {out.name}")


def merge(files: Annotated[list[Path], typer.Argument(metavar="FILE|DIR...")], which: Which = None) -> None:
    """Bring in results. Merging a file twice changes nothing."""
    from holdspace.study import exchange

    study = find_study(which)
    paths = files_in(files, ".results")
    bundles = [(path, exchange.read_results(path, study.plan)) for path in paths]
    # Withdrawals first, so that every file that still holds such a person's text is named.
    for path, bundle in sorted(bundles, key=lambda pair: -len(pair[1].withdrawn)):
        merged = exchange.merge(study, bundle)
        conflicts = counted(len(merged.conflicts), "conflict")
        say(f"{path.name}: {merged.changed} updated, {merged.unchanged} unchanged, {conflicts}.")
        for conflict in merged.conflicts:
            warn(f"Conflict: {conflict}")
        if merged.erased:
            say(f"Withdrew, and erased here too: {', '.join(merged.erased)}.")
        if merged.ignored:
            warn(f"Left out, having withdrawn: {', '.join(merged.ignored)}. Delete {path}, which holds their text.")


def withdraw(
    code: Code, which: Which = None, yes: Annotated[bool, typer.Option("--yes", help="Don't ask.")] = False
) -> None:
    """Erase a participant's text for good. No later merge brings it back."""
    from holdspace.study import exchange

    study = find_study(which)
    code = code.upper() if code.upper() in study.plan.withdrawn else study.code(code)
    if not yes:
        need_terminal("This can't be undone. To go ahead, add --yes.")
        typer.confirm(f"Erase all that {code} typed? This can't be undone.", abort=True)
    exchange.withdraw(study, code)
    say(f"{code} is erased from this computer. Only their code and arm remain, for the count of withdrawals.")
    say("Do the same on any computer that they used, or give it a new file from `study pack`.")
    say("Delete their row of the key, and any results files, reports, exports and raters' sheets made so far.")


def rescore(which: Which = None) -> None:
    """Score every test answer again with this computer's assessor and rubric, and freeze the study with those."""
    from holdspace.agents.assessor import Assessor
    from holdspace.study import participation

    study = find_study(which)
    count = participation.rescore(study, Assessor())
    say(f"Scored {counted(count, 'answer')} again. The study is frozen with {study.plan.scorer}.")
    say("If other computers are still in use, give them this release, this rubric and a new file from `study pack`.")


def simulate(
    codes: Annotated[list[str] | None, typer.Argument(metavar="[CODE]...", help="Default: everyone.")] = None,
    which: Which = None,
) -> None:
    """Play scripted participants through a study made with `init --simulated`."""
    from holdspace.agents.assessor import Assessor
    from holdspace.study import simulation
    from holdspace.study.participation import Participation

    study, assessor = find_study(which), Assessor()
    for code in codes or [result.code for result in study.results()]:
        with closing((participation := Participation(study, code)).database):
            say(f"{participation.code} (simulated): {simulation.simulate(participation, assessor).title}")
