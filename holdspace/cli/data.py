"""`holdspace data`: a trainee's own data, and the public corpora."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import TraineeName, say, table, warn
from holdspace.cli.screen import need_terminal
from holdspace.cli.trainee import known_trainee
from holdspace.errors import InputError
from holdspace.settings import data_folder

app = typer.Typer(help="Export or delete a trainee's data, or get the public corpora.", no_args_is_help=True)

Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The folder of corpora. Default: where `data fetch` puts them.")
]


def corpora_folder(given: Path | None) -> Path:
    """Beside a clone, ../shared/data serves when nothing has been fetched."""
    fetched, beside = data_folder() / "corpora", Path("../shared/data")
    return given or (beside if beside.is_dir() and not fetched.is_dir() else fetched)


@app.command()
def export(
    trainee: TraineeName = None,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE|DIR")] = Path(),
) -> None:
    """Write all that is stored about a trainee as one JSON file."""
    from holdspace.study.dossier import write_dossier

    warn(f"Wrote {write_dossier(*known_trainee(trainee), out)}")


@app.command()
def delete(
    trainee: Annotated[str, typer.Option(metavar="NAME", help="Whose data to erase.")],
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask.")] = False,
) -> None:
    """Erase a trainee's conversations, test answers and scores for good."""
    from holdspace.notices import ERASING
    from holdspace.store.erasure import erase

    database, known = known_trainee(trainee)
    if not yes:
        need_terminal("This can't be undone. To go ahead, add --yes.")
        typer.confirm(f"{ERASING}\nErase {known.name}?", abort=True)
    erase(database, known)
    say(f"{known.name} is erased. Any export or backup that you made is yours to delete.")


@app.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(metavar="[CORPUS]...", help="Default: all.")] = None,
    data: Data = None,
    accept: Annotated[bool, typer.Option("--accept-terms", "--yes", help="Don't ask.")] = False,
    mirror: Annotated[str, typer.Option(metavar="URL")] = "https://raw.githubusercontent.com",
) -> None:
    """Show the corpora's terms, and download them once you agree. An interrupted download resumes."""
    from holdspace.training.sources import load_sources

    sources, folder = load_sources(), data or data_folder() / "corpora"
    if unknown := [name for name in names or () if name not in sources]:
        raise InputError(f'There is no corpus "{unknown[0]}". Choose from: {", ".join(sources)}.')
    wanted = {name: sources[name] for name in names or sources}
    table([["Corpus", "Source", "Terms"], *([name, one.credit, one.terms] for name, one in wanted.items())])
    say("\nModels trained on these are bound by their terms too. The text includes accounts of suicidal thoughts.")
    if not (accept or (sys.stdin and sys.stdin.isatty() and typer.confirm("Download them on these terms?"))):
        raise InputError("Nothing was downloaded. To agree to the terms, add --accept-terms.")
    for name, source in wanted.items():
        source.fetch(mirror, folder / name)
        say(f"{name}: {f'has no public address. {source.by_hand}' if source.by_hand else folder / name}")
