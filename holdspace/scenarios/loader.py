"""Loading scenarios by file or by id."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from holdspace.document import Document, nearest, read_document
from holdspace.errors import InputError
from holdspace.fields import validated
from holdspace.files import read_data
from holdspace.scenarios.schema import Scenario

LIBRARY = Path(__file__).parent / "library"
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Catalogue:
    scenarios: list[Scenario]
    broken: dict[Path, str]  # each file that would not load, with the reason


def load_scenario(path: Path) -> Scenario:
    return scenario_in(read_document(path))


def scenario_in(document: Document) -> Scenario:
    if not isinstance(document.value, dict):
        raise InputError(f"{document.path} is not a scenario. For a file to start from, run: holdspace scenario new")
    return validated(document, Scenario)


@cache
def load_library() -> tuple[Scenario, ...]:
    """The built-in cases, with the risk cases last."""
    cases = (_built_in(path) for path in sorted(LIBRARY.glob("*.yaml")))
    return tuple(sorted(cases, key=lambda case: case.risk is not None))


def any_ordinary_case(seed: int | None) -> Scenario:
    """From the library, with no risk. Only that one is parsed."""
    paths = [path for path in sorted(LIBRARY.glob("*.yaml")) if "\nrisk:" not in path.read_text("utf-8")]
    return _built_in(random.Random(seed).choice(paths))


def load_catalogue(data_folder: Path) -> Catalogue:
    """The files in the data folder's `scenarios` and in its subfolders, then the built-in library."""
    own, broken = _own(data_folder)
    # A trainer's id wins, so that a case added to the library never displaces theirs.
    return Catalogue([*own.values(), *(case for case in load_library() if case.id not in own)], broken)


def _own(data_folder: Path) -> tuple[dict[str, Scenario], dict[Path, str]]:
    own: dict[str, Scenario] = {}
    files: dict[str, Path] = {}
    folder = data_folder / "scenarios"
    broken = {path: f"{path}: take .txt off the end of its name." for path in folder.rglob("*.y*ml.txt")}
    paths = (path for path in folder.rglob("[!.~]*") if path.suffix.lower() in _SUFFIXES)
    for path in sorted(paths, key=lambda path: (len(path.parts), path.with_suffix(""))):
        try:
            # An archive from someone else may hold a pipe that never ends, or a link to a private file.
            if not path.is_file():
                raise InputError(f"{path} is not an ordinary file. Remove it.")
            scenario = load_scenario(path)
        except InputError as error:
            broken[path] = (
                f"{path} links to something that is not a sound scenario." if path.is_symlink() else str(error)
            )
            continue
        if own.setdefault(scenario.id.casefold(), scenario) is not scenario:
            other = files[scenario.id.casefold()].name
            broken[path] = f'{path}: the id "{scenario.id}" is taken by {other}. Choose a new one.'
        files.setdefault(scenario.id.casefold(), path)
    return own, broken


def find_scenario(reference: str, data_folder: Path) -> Scenario:
    """`reference` is a scenario's id or the path of its file."""
    path = Path(reference).expanduser()
    if path.suffix.lower() in _SUFFIXES or path.name != reference:
        return load_scenario(path)
    (own, broken), wanted = _own(data_folder), reference.casefold()
    known = {file.stem: file for file in LIBRARY.glob("*.yaml")}  # a built-in case's file is named by its id
    if wanted in own or wanted in known:
        return own.get(wanted) or _built_in(known[wanted])
    if path.is_file():
        return load_scenario(path)
    if problem := next((problem for file, problem in broken.items() if file.stem.casefold() == wanted), None):
        raise InputError(problem)
    raise InputError(
        f'There is no scenario "{reference}".{nearest(reference, [*own, *known])} See: holdspace scenario list'
    )


def file_named(path: Path, data_folder: Path) -> Path:
    """That file, or else the case with that file name in the data folder or the library."""
    folders = () if path.exists() else (data_folder / "scenarios", LIBRARY)
    files = (file for folder in folders for file in folder.rglob("*") if file.suffix.lower() in _SUFFIXES)
    return next((file for file in files if str(path).casefold() == file.stem.casefold()), path)


def _built_in(path: Path) -> Scenario:
    """Through libyaml, which is ten times as fast but gives no line numbers."""
    return Scenario.model_validate(read_data(path))
