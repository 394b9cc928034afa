"""`holdspace model`: get language models, and check them."""

import shlex
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from holdspace.cli.casting import ready_cast
from holdspace.cli.console import AsJson, emit, say, table, warn
from holdspace.errors import HoldspaceError, InputError

app = typer.Typer(help="Get language models, and check them.", no_args_is_help=True)

Precision = Annotated[Literal["f16", "q8_0", "q4_0"], typer.Option(case_sensitive=False, help="Of a converted model.")]


def need_llm_extra() -> None:
    if not all(map(find_spec, ("llama_cpp", "gguf", "safetensors"))):
        from holdspace.models.chat.local import NEEDS_EXTRA

        raise HoldspaceError(NEEDS_EXTRA)


@app.command()
def setup(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[REF]", help="hf:OWNER/REPO/FILE to download; hf:OWNER/REPO or a folder to convert."),
    ] = None,
    adapter: Annotated[Path | None, typer.Option(metavar="DIR", help="A LoRA adapter to merge.")] = None,
    precision: Precision = "q8_0",
) -> None:
    """With no REF, build the fine-tuned exemplar and turn it on."""
    from holdspace.models.chat.reference import hub_parts, models_folder

    if source and source.lower().endswith(".gguf"):
        reference = ready_cast({"seeker": source}).references["seeker"]
        return say(f"{reference} is ready. To see what it is fit for, run: {_check_command(str(reference))}")
    if source and source.lower().startswith(("http:", "https:")):
        raise InputError(f"A server needs no setting up. To check it, run: {_check_command(source)}")
    need_llm_extra()
    from holdspace.models.download import checkpoint
    from holdspace.models.gguf.convert import convert
    from holdspace.models.gguf.exemplar import build_exemplar

    if not source:
        return _report_exemplar(build_exemplar(adapter, precision, say))
    folder = checkpoint("/".join(hub_parts(source)) if source.lower().startswith("hf:") else source)
    out = models_folder() / f"{folder.name}{f'-{adapter.resolve().name}' if adapter else ''}-{precision}.gguf"
    say("Converting to GGUF.")
    convert(folder, out, adapter, precision)
    return say(f"Wrote {out}\nTo see what it is fit for, run: {_check_command(str(out))}")


@app.command("list")
def list_models(as_json: AsJson = False) -> None:
    """What plays each role, and the GGUF files in the data folder."""
    from holdspace.models.chat.cast import ROLES, Cast
    from holdspace.models.chat.reference import File, Server, models_folder
    from holdspace.models.chat.verdicts import verdict_on
    from holdspace.rubric.definition import load_rubric

    chosen = Cast.chosen(dict.fromkeys(ROLES)).references
    files = [File(path) for path in sorted(models_folder().rglob("*.gguf"))]
    used = {one.path for one in chosen.values() if isinstance(one, File)}
    rows: list[dict[str, Any]] = []
    for reference in (None, *dict.fromkeys(chosen.values()), *(one for one in files if one.path not in used)):
        roles = [role for role in ROLES if chosen.get(role) == reference]
        if isinstance(reference, Server):
            where = "a server on this computer" if reference.on_this_computer else "another machine"
        else:
            where = "this computer" if reference is None or reference.path.is_file() else "missing"
        judge = reference and verdict_on(reference, load_rubric().version)
        rows.append({"ref": str(reference or "embedded"), "roles": roles, "where": where, "judge_check": judge})
    if as_json:
        for row in rows:
            emit(row)
    else:
        cells = [[", ".join(row["roles"]) or "-", row["where"], row["judge_check"] or "-", row["ref"]] for row in rows]
        table([["Plays", "Where", "As a judge", "Model"], *cells])


@app.command()
def check(
    reference: Annotated[str, typer.Argument(metavar="REF")],
    role: Annotated[Literal["judge", "seeker", "exemplar"], typer.Option(case_sensitive=False)],
    in_full: Annotated[bool, typer.Option("--all", help="Go on after a judge can no longer pass.")] = False,
    as_json: AsJson = False,
) -> None:
    """Run anchor cases for a role. Exits with 1 for a model that is unfit."""
    from holdspace.graph.audition import audition
    from holdspace.models.chat.cast import Cast
    from holdspace.models.chat.verdicts import remember
    from holdspace.rubric.definition import load_rubric

    if not (found := ready_cast({"seeker": reference}).references.get("seeker")):
        raise InputError("The embedded engines are measured by `holdspace eval`. Give a language model.")
    with closing(Cast({role: found})) as cast:
        verdict = audition(cast, role, warn if as_json else say, in_full)
    if role == "judge":
        remember(found, load_rubric().version, verdict.fit)
    if as_json:
        emit(verdict)
    else:
        for figure in verdict.figures:
            say(f"{figure.name.capitalize()}: {figure.passed} of {figure.of} (needs {figure.needed:.0%})")
        say(f"{verdict.model} is {'fit' if verdict.fit else 'unfit'} to be the {role}.")
    raise typer.Exit(0 if verdict.fit else 1)


def _check_command(reference: str) -> str:
    return f"holdspace model check {shlex.quote(reference)} --role seeker"


def _report_exemplar(path: Path) -> None:
    from holdspace.settings import load_settings

    if other := load_settings().models.exemplar:
        say(f'Wrote {path}\nBut settings.yaml sets the exemplar to "{other}". Remove that line to use this model.')
    else:
        say(f"Wrote {path}\nThe exemplar now uses it. Delete that file to go back to templates alone.")
