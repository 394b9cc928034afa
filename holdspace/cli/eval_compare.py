"""`holdspace eval compare`."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from holdspace.cli.casting import AllowUnfit, JudgeRef, announce, ready_cast, reference_option
from holdspace.cli.console import AsJson, emit, say, table, warn
from holdspace.cli.data import Data, corpora_folder

if TYPE_CHECKING:
    from holdspace.models.chat.base import ChatModel
    from holdspace.training.eval_compare import Comparison
    from holdspace.training.figures import Figure

HeldOut = Annotated[Literal["valid", "test"], typer.Option(help="Choose between models on `valid` only.")]
Turns = Annotated[int, typer.Option(min=1, help="How many ordinary turns.")]
_MINDHEAL = "MindHeal's published figures came from another judge, and can't be compared directly with these."


def compare(
    data: Data = None,
    base: Annotated[str | None, reference_option("--model", "--base", help="The model to prompt.")] = None,
    tuned: Annotated[str | None, reference_option(help="Default: the exemplar's model, if it has one.")] = None,
    judge: JudgeRef = None,
    allow_unfit: AllowUnfit = False,
    turns: Turns = 100,
    split: HeldOut = "test",
    as_json: AsJson = False,
) -> None:
    """Compare a prompted model, the templates, the fine-tuned model and the human supporter on ESConv."""
    from holdspace.agents.judge import judge_in
    from holdspace.graph.trial import scratch_coach
    from holdspace.training import eval_compare
    from holdspace.training import turns as held_out
    from holdspace.training.corpora import Corpora

    corpora = Corpora(corpora_folder(data))
    with ExitStack() as stack:
        cast = stack.enter_context(closing(ready_cast({"exemplar": tuned, "judge": judge}, allow_unfit)))
        announce(cast)
        prompted, coach = opened(stack, base) if base else None, stack.enter_context(scratch_coach())
        if not prompted:
            warn("No --model was given, so the prompted model is left out.")
        rater = judge_in(cast, coach.assessor.rubric)
        ordinary = held_out.ordinary_turns(coach, corpora, split, turns)
        kinds = {
            "ordinary": ordinary,
            "risk, in ESConv": list(held_out.real_risk_turns(coach, corpora, split)),
            "risk, model-written": list(held_out.written_risk_turns(coach, ordinary)),
        }
        for kind, group in kinds.items():
            rows: list[Comparison] = []
            for system in eval_compare.systems(coach, prompted, cast.model("exemplar")):
                warn(f"Scoring {system.name} on {len(group)} turns ({kind}).")
                rows += filter(None, [eval_compare.compare(coach, kind, group, system, rater)])
            for row in rows if as_json else ():
                emit(row)
            if rows and not as_json:
                _show(rows)
    if not as_json:
        say(_MINDHEAL)


def opened(stack: ExitStack, reference: str) -> "ChatModel | None":
    cast = stack.enter_context(closing(ready_cast({"exemplar": reference})))
    announce(cast)
    return cast.model("exemplar")


def with_interval(figure: "Figure | None", digits: int = 2) -> str:
    if not figure:
        return "n/a"
    return f"{figure.value:.{digits}f} ({figure.ci_low:.{digits}f} to {figure.ci_high:.{digits}f})"


def _show(rows: Sequence["Comparison"]) -> None:
    from holdspace.rubric.definition import load_rubric

    rubric = load_rubric()
    say(f"\nTurns: {rows[0].turns}. Judge: {rows[0].judge}. Means with 95% intervals.")
    titles = [measure.title for measure in (rubric.helpfulness, *rubric.metrics.values())]
    cells = [
        [row.system + "*" * row.judge_chose, str(row.n), str(row.unscored), *map(with_interval, row.scores.values())]
        for row in rows
    ]
    table([["", "n", "Unscored", *titles], *cells])
    if any(row.judge_chose for row in rows):
        say("* The judge also chose among this system's candidates, which flatters it.")
