"""`holdspace eval exemplar`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from holdspace.cli.console import AsJson, emit, say, table, warn
from holdspace.cli.data import Data, corpora_folder
from holdspace.cli.eval_compare import HeldOut, Turns, with_interval
from holdspace.cli.model import need_llm_extra
from holdspace.errors import InputError
from holdspace.records import Record

if TYPE_CHECKING:
    from holdspace.training.corpora import Split
    from holdspace.training.figures import Figure

_Rows = Iterator[tuple[str, list["Figure"]]]


def exemplar(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[GGUF]...", help="Each is set against the last.")
    ] = None,
    run: Annotated[Path | None, typer.Option(metavar="DIR", help="A training run: its base, LoRA and PPO.")] = None,
    data: Data = None,
    turns: Turns = 200,
    cases: Annotated[int, typer.Option(min=1, help="How many cases to play, for the share.")] = 12,
    split: HeldOut = "test",
    only: Annotated[Literal["turns", "share"] | None, typer.Option(help="`share` needs no corpora.")] = None,
    replies: Annotated[Path | None, typer.Option(metavar="FILE", help="Add every reply to it, for reading.")] = None,
    as_json: AsJson = False,
) -> None:
    """Compare exemplar models on ESConv, and find the last one's share of the exemplars shown in new cases."""
    need_llm_extra()
    files = files or _stages(run)
    if missing := [path for path in files if not path.is_file()]:
        raise InputError(f"There is no model file {missing[0]}. Check its name, or run: holdspace model setup")
    parts = {"turns": _on_turns(files, data, split, turns, replies), "share": _share(files[-1], split, cases, replies)}
    for part in [only] if only else parts:
        columns = {}
        for model, figures in parts[part]:
            columns[model] = {figure.name: with_interval(figure, 3) for figure in figures}
            for figure in figures if as_json else ():
                emit({"model": model, **figure.model_dump()})
        if not as_json:
            names = dict.fromkeys(name for column in reversed(columns.values()) for name in column)
            table([["", *columns], *([name, *(column.get(name, "") for column in columns.values())] for name in names)])
            say()


def _stages(run: Path | None) -> list[Path]:
    from holdspace.models.chat.cast import tuned_exemplar
    from holdspace.models.gguf.exemplar import ADAPTER, build_base

    tuned = (
        [path for stage in ("lora", "ppo") if (path := run / f"{stage}.gguf").exists()] if run else [tuned_exemplar()]
    )
    if not tuned:
        raise InputError(f"{run} holds no lora.gguf. First run: holdspace train exemplar --out {run}")
    return [build_base(run / "lora" if run else ADAPTER), *tuned]


def _on_turns(files: list[Path], data: Path | None, split: "Split", count: int, replies: Path | None) -> _Rows:
    from holdspace.graph.trial import scratch_coach
    from holdspace.models.chat.cast import open_file
    from holdspace.models.chat.reference import File
    from holdspace.training.corpora import Corpora
    from holdspace.training.eval_exemplar import Answer, answer, figures_of
    from holdspace.training.turns import ordinary_turns

    with scratch_coach() as coach:
        turns = ordinary_turns(coach, Corpora(corpora_folder(data)), split, count)
        yield "human", list(figures_of([answer(None, turn, coach.assessor) for turn in turns]))
        before: list[Answer] = []
        for path in files:
            warn(f"Measuring {path.name} on {len(turns)} turns.")
            with closing(open_file(File(path.absolute()))) as model:
                answers = [answer(model, turn, coach.assessor) for turn in turns]
            _keep(answers, replies)
            yield path.name, list(figures_of(answers, before))
            before = answers


def _share(path: Path, split: "Split", cases: int, replies: Path | None) -> _Rows:
    from holdspace.graph.trial import scratch_coach
    from holdspace.models.chat.cast import Cast
    from holdspace.training.eval_exemplar import shown_exemplars
    from holdspace.training.figures import share

    warn(f"Playing {cases} cases with {path.name}.")
    with scratch_coach(cast=Cast.chosen({"exemplar": str(path)})) as coach, scratch_coach() as plain:
        shown = list(shown_exemplars(coach, plain, split, cases))
    _keep(shown, replies)
    supplied = [one.exemplar.source == "model" for one in shown]
    yield path.name, [share("share of the exemplars shown", supplied, groups=[one.case for one in shown])]


def _keep(records: Iterable[Record], path: Path | None) -> None:
    if path:
        with path.open("a", encoding="utf-8") as file:
            file.writelines(f"{record.model_dump_json()}\n" for record in records)
