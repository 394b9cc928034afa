"""Loading scenarios by file or by id."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from holdspace.document import nearest, read_document
from holdspace.errors import InputError
from holdspace.scenarios import schema
from holdspace.scenarios.schema import Scenario

LIBRARY = Path(__file__).parent / "library"
_SUFFIXES = (".yaml", ".yml")
_PARTS = (Scenario, schema.Fact, schema.ExemplarLines, schema.Voice, schema.RiskCase)
_KEYS = sorted({key for part in _PARTS for key in part.model_fields})


@dataclass(frozen=True)
class Catalogue:
    scenarios: list[Scenario]
    broken: dict[Path, str]  # each file that would not load, with the reason


def load_scenario(path: Path) -> Scenario:
    document = read_document(path)
    if not isinstance(document.value, dict):
        raise InputError(
            f"{path} is not a scenario. It needs id, title, emotion, problem, situation, opening and facts."
        )
    try:
        return Scenario.model_validate(document.value)
    except ValidationError as error:
        problems = sorted((document.line_of(problem["loc"]), _explain(problem)) for problem in error.errors())
        raise InputError("\n".join(f"{path}, line {line}: {problem}" for line, problem in problems)) from None


def load_catalogue(data_folder: Path) -> Catalogue:
    """The built-in library, then the files in the data folder's `scenarios`."""
    found: dict[str, Scenario] = {}
    broken = {}
    for folder in (LIBRARY, data_folder / "scenarios"):
        for path in sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in _SUFFIXES):
            try:
                scenario = load_scenario(path)
            except InputError as error:
                broken[path] = str(error)
                continue
            if found.setdefault(scenario.id.casefold(), scenario) is not scenario:
                broken[path] = f'{path}: the id "{scenario.id}" is taken by another scenario. Choose a new one.'
    return Catalogue(list(found.values()), broken)


def find_scenario(reference: str, data_folder: Path) -> Scenario:
    """`reference` is a scenario's id or the path of its file."""
    path = Path(reference).expanduser()
    if path.suffix.lower() in _SUFFIXES or path.name != reference:
        return load_scenario(path)
    known = {scenario.id.casefold(): scenario for scenario in load_catalogue(data_folder).scenarios}
    if reference.casefold() in known:
        return known[reference.casefold()]
    if path.is_file():
        return load_scenario(path)
    raise InputError(f'There is no scenario "{reference}".{nearest(reference, [*known])} See: holdspace scenario list')


def _explain(problem: ErrorDetails) -> str:
    key = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "")
    match problem["type"]:
        case "missing":
            return f'"{key}" is missing or empty. Add it.'
        case "extra_forbidden":
            return f'unknown key "{key}".{nearest(key, [k for k in _KEYS if k != key]) or " Remove or move it."}'
        case "string_type":
            return f'"{key}" must be text. Put it in quotation marks if it holds a colon or brackets.'
        case "model_type":
            return f'"{key}" must hold indented keys, such as those in docs/scenarios.md.'
        case _:
            given = f' (found "{problem["input"][:40]}")' if isinstance(problem["input"], str) else ""
            return f'"{key}": {problem["msg"].removeprefix("Value error, ")}{given}.'
