"""`holdspace eval`: measure models on held-out data."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from holdspace.cli.console import AsJson, emit, say
from holdspace.cli.data import Data, corpora_folder
from holdspace.cli.eval_compare import HeldOut, compare
from holdspace.cli.eval_exemplar import exemplar
from holdspace.models import WEIGHTS

if TYPE_CHECKING:
    from holdspace.training.figures import Figure

app = typer.Typer(help="Measure models on held-out data.", no_args_is_help=True)
app.command()(compare)
app.command()(exemplar)

Weights = Annotated[Path, typer.Option(metavar="DIR", help="Default: the models in the package.", show_default=False)]
Part = Literal["heads", "helpfulness", "annomi", "risk", "checks"]
SeekerPart = Literal["models", "questions", "generator", "risk", "conversations"]


@app.command()
def assessor(
    data: Data = None,
    weights: Weights = WEIGHTS,
    split: HeldOut = "test",
    only: Annotated[Part | None, typer.Option(help="One part. `checks` needs no corpora.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure the assessor beside the floor method and a length-only baseline."""
    from holdspace.agents.assessor import Assessor
    from holdspace.training.corpora import Corpora
    from holdspace.training.eval_assessor import evaluate_assessor

    _report(
        evaluate_assessor(Assessor(weights), Corpora(corpora_folder(data)), split, [only] if only else get_args(Part)),
        as_json,
    )


@app.command()
def seeker(
    data: Data = None,
    weights: Weights = WEIGHTS,
    split: HeldOut = "test",
    only: Annotated[SeekerPart | None, typer.Option(help="One part. Only `models` needs the corpora.")] = None,
    seeds: Annotated[int, typer.Option(min=1, help="Conversations for each case and helper.")] = 20,
    as_json: AsJson = False,
) -> None:
    """Measure the seeker's models, simulated conversations with it, and the generator."""
    from holdspace.graph.trial import scratch_coach
    from holdspace.training import eval_practice
    from holdspace.training.corpora import Corpora
    from holdspace.training.eval_seeker import evaluate_seeker

    with scratch_coach(weights=weights) as coach:
        parts = {
            "models": evaluate_seeker(weights, Corpora(corpora_folder(data)), split),
            "questions": eval_practice.questions(coach, split),
            "generator": eval_practice.generator(coach, weights),
            "risk": eval_practice.risk(coach, split, seeds),
            "conversations": eval_practice.conversations(coach, split, seeds),
        }
        for part in [only] if only else parts:
            _report(parts[part], as_json)


@app.command()
def critic(weights: Weights = WEIGHTS, as_json: AsJson = False) -> None:
    """Measure the critic of a very small exemplar model on the validation cases, beside the assessor."""
    from holdspace.agents.assessor import Assessor
    from holdspace.models.critic import Critic
    from holdspace.training.eval_critic import evaluate_critic
    from holdspace.training.rated import read_rated

    _report(evaluate_critic(Critic(weights), Assessor(), read_rated("valid")), as_json)


def _report(figures: Iterable["Figure"], as_json: bool) -> None:
    for figure in figures:
        if as_json:
            emit(figure)
        else:
            others = "".join(f"; {name} {value:.3f}" for name, value in figure.baselines.items())
            say(
                f"{figure.name}: {figure.value:.3f} ({figure.ci_low:.3f} to {figure.ci_high:.3f}, n={figure.n}){others}"
            )
