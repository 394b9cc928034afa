"""Which study a command is about."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.errors import InputError

if TYPE_CHECKING:
    from holdspace.study.folder import Study

Which = Annotated[
    str | None, typer.Option("--study", metavar="NAME|FILE", help="Default: the only study in the data folder.")
]


def find_study(which: str | None) -> "Study":
    """By its name, its design, or a file from `study pack`, which is taken into the data folder."""
    from holdspace.document import read_document
    from holdspace.study.exchange import catch_up, install
    from holdspace.study.folder import Study, folder_of, study_names

    names, path = study_names(), Path(which or "").expanduser()
    if path.is_file() and path.suffix.lower() not in (".yaml", ".yml"):
        return install(path)
    if path.is_file() and isinstance(design := read_document(path).value, dict):
        which = str(design.get("name"))
    if which is None and len(names) > 1:
        raise InputError(f"There are several studies here. Choose one with --study: {', '.join(names)}.")
    if not names or (which and folder_of(which).name not in names):
        raise InputError(
            (f'There is no study "{which}".' if which else "There is no study on this computer.")
            + " Give --study the .study file that `study pack` writes, or start one with `study enrol`."
        )
    catch_up(study := Study(folder_of(which or names[0])))
    return study


def files_in(given: list[Path], *suffixes: str) -> list[Path]:
    """Each file, and those of each folder but for the lock files that office programs leave."""
    found = []
    for place in given:
        within = sorted(place.glob("[!~.]*")) if place.is_dir() else []
        if place.is_dir() and not (within := [path for path in within if path.suffix.lower() in suffixes]):
            raise InputError(f"There is no {' or '.join(suffixes)} file in {place}.")
        found += within or [place]
    return found
