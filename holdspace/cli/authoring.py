"""The `holdspace scenario` commands that write a case."""

import re
import secrets
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.casting import announce, ready_cast, reference_option
from holdspace.cli.console import AsJson, emit, say, warn
from holdspace.errors import InputError, ModelError
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.agents.assessor import Assessor
    from holdspace.agents.generator import Brief
    from holdspace.models.chat.cast import Cast
    from holdspace.scenarios.schema import Scenario

Out = Annotated[
    str | None,
    typer.Option(
        "--out", "-o", metavar="FILE|DIR", help="`-` prints it. Default: the data folder, so that it is in the picker."
    ),
]


def _choice(words: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="WORD", help=words)
    return option


def new(
    file: Annotated[
        str, typer.Argument(metavar="[NAME|FILE]", help="A name alone goes in the data folder.")
    ] = "my-case",
) -> None:
    """Write a commented template to start from."""
    from holdspace.scenarios.writer import SCHEMA, TEMPLATE, save

    path = Path(file).expanduser()
    if path.is_dir() and path.name != file:
        path /= "my-case"
    name = "-".join(re.findall(r"\w+", path.stem.lower())) or "my-case"
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = (_own_folder() if path.name == file else path.parent) / f"{name}.yaml"
    if path.exists():
        raise InputError(f"{path} already exists, and is left as it was. Choose another name.")
    template = TEMPLATE.read_text("utf-8").replace("id: my-case", f"id: {name}")
    save(f"# yaml-language-server: $schema={SCHEMA.as_uri()}\n{template}", path)
    say(f'Wrote {path}\nOpen it in a text editor, and then run: holdspace scenario check "{path}"')


def generate(
    sentence: Annotated[
        str | None, typer.Argument(metavar="[SENTENCE]", help="Who it is about, and their trouble.")
    ] = None,
    model: Annotated[str | None, reference_option(help="A language model, to draft the case from SENTENCE.")] = None,
    problem: Annotated[
        str | None, _choice("job, breakup, depression, friends, study, grief, caregiving, loneliness, money or health.")
    ] = None,
    persona: Annotated[str | None, _choice("student, working, retired, or a persona's name.")] = None,
    emotion: Annotated[str | None, _choice("anxiety, depression, sadness, anger, fear or shame.")] = None,
    style: Annotated[str | None, _choice("plain, guarded, upset, talkative, drifting or eager.")] = None,
    difficulty: Annotated[str | None, _choice("easy, medium or hard.")] = None,
    risk: Annotated[str | None, _choice("suicide, self-harm, violence or abuse. Default: none.")] = None,
    seed: Annotated[int | None, typer.Option(help="One seed and the same options give the same case.")] = None,
    count: Annotated[int, typer.Option(min=1, max=1000, help="How many cases, from consecutive seeds.")] = 1,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Compose a new case, or have a model draft one. The seed chooses whatever you leave out."""
    from holdspace.agents import generator
    from holdspace.scenarios.writer import as_yaml

    if count > 1 and out and _is_one_file(out):
        raise InputError("Several cases need a file each. Give --out a folder.")
    if as_json and out == "-":
        raise InputError("--json names the saved file, so it can't be used with --out -. Choose one.")
    brief, first = generator.Brief(problem, persona, emotion, style, difficulty, risk), seed
    first = secrets.randbelow(10**6) if first is None else first
    if model and not sentence:
        raise InputError(
            'A model drafts from a sentence, as in: scenario generate "A farmer has lost his herd" --model REF'
        )
    with closing(ready_cast({"generator": model} if sentence else {})) as cast:
        announce(cast)
        for number in range(first, first + count):
            case, author = _written(sentence, brief, number, cast)
            origin = f"Drafted by {author}" if author else "Composed from model-written parts"
            comment = f"{origin} with seed {number}. It has had no clinical review."
            path = _deliver(as_yaml(case, comment), case.id, out)
            if as_json:
                emit({"id": case.id, "title": case.title, "seed": number, "path": str(path), "model": author})
            elif path:
                say(f'Wrote "{case.title}" ({case.id}, seed {number}) to {path}')
                if author:
                    say(f"{origin}. Read it through before anyone practises with it.")
                    check_file(path)


def _written(sentence: str | None, brief: "Brief", seed: int, cast: "Cast") -> tuple["Scenario", str | None]:
    """A case, and the model that drafted it, if one did."""
    from holdspace.agents.generator import generate

    if not sentence:
        return generate(brief, seed), None
    from holdspace.agents.drafting import draft, nearest_brief

    problem = "Drafting from a sentence needs --model."
    if model := cast.model("generator"):
        try:
            return draft(model, sentence, brief, seed, _assessor().embedder), model.label
        except ModelError as error:
            problem = str(error)
    brief = nearest_brief(sentence, brief, _assessor().embedder)
    warn(f'Warning: {problem} This case is composed from written parts on the nearest problem, "{brief.problem}".')
    return generate(brief, seed), None


def import_case(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="ESConv.json, or one conversation from it.")],
    index: Annotated[int, typer.Option(help="Which conversation, counting from 0.")] = 0,
    out: Out = None,
) -> None:
    """Turn an ESConv conversation into a case."""
    from holdspace.scenarios.esconv import import_conversation
    from holdspace.scenarios.writer import as_yaml

    case = import_conversation(file, index)
    terms = "ESConv (Liu et al. 2021) is CC BY-NC 4.0, for academic research only."
    comment = f"Imported from a real person's words. Read it through before anyone practises with it.\n{terms}"
    if path := _deliver(as_yaml(case, comment), case.id, out):
        say(f"Wrote {path}\n{comment}")
        check_file(path)


def schema() -> None:
    """Print the JSON Schema, with which an editor can check a case as you type."""
    from holdspace.scenarios.writer import SCHEMA

    say(SCHEMA.read_text("utf-8").rstrip())


def check_file(file: Path) -> None:
    """Raises for a file that would not load, and only warns of anything else."""
    from holdspace.document import read_document
    from holdspace.scenarios.loader import scenario_in

    case = scenario_in(document := read_document(file))

    from holdspace.agents.review import review
    from holdspace.rubric.labels import counted

    risk = f", risk of {case.risk.kind}" if case.risk else ""
    say(f'"{case.title}" ({case.id}) is valid: {case.emotion}, {counted(len(case.facts), "fact")}{risk}.')
    for line, warning in sorted((document.line_of(place), warning) for place, warning in review(case, _assessor())):
        warn(f"Warning: {file}, line {line}: {warning}")


@cache
def _assessor() -> "Assessor":
    from holdspace.agents.assessor import Assessor

    return Assessor()


def _own_folder() -> Path:
    return data_folder() / "scenarios"


def _is_one_file(out: str) -> bool:
    return out == "-" or Path(out).suffix.lower() in (".yaml", ".yml")


def _deliver(text: str, name: str, out: str | None) -> Path | None:
    from holdspace.scenarios.writer import save

    if out == "-":
        say(text.rstrip())
        return None
    place = Path(out).expanduser() if out else _own_folder()
    save(text, path := place if out and _is_one_file(out) else place / f"{name}.yaml")
    return path
