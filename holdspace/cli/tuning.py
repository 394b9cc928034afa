"""The `holdspace train` commands that tune a language model."""

import logging
import warnings
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from holdspace.cli.casting import JudgeRef, announce, ready_cast
from holdspace.cli.console import say, table
from holdspace.cli.data import Data, corpora_folder
from holdspace.cli.eval_compare import with_interval
from holdspace.cli.model import Precision
from holdspace.errors import HoldspaceError, InputError
from holdspace.settings import data_folder

RunFolder = Annotated[Path | None, typer.Option(metavar="DIR", help="The run's folder. Default: in the data folder.")]
Minutes = Annotated[float | None, typer.Option(min=0, help="Stop at the first checkpoint after this long.")]


def need_train_extra(*modules: str) -> None:
    if not all(map(find_spec, ("torch", "transformers", *modules))):
        raise HoldspaceError('This training needs the "train" extra. In a clone, run: pip install ".[train]"')
    # The pinned versions warn about each other, in ways that a user can do nothing about.
    warnings.filterwarnings("ignore", message=".*(torchao|past_key_values)")
    logging.getLogger("torchao").setLevel(logging.ERROR)


def exemplar(
    data: Data = None,
    out: RunFolder = None,
    config: Annotated[
        str, typer.Option(help="smollm2-135m, llama-3b, llama-3b-distributed or a file.")
    ] = "smollm2-135m",
    changes: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change the config.")] = None,
    transcripts: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own, as `assess` reads them.")] = None,
    corpora: Annotated[bool, typer.Option(help="Learn from the public corpora too.")] = True,
    steps: Annotated[int | None, typer.Option(min=1, help="Default: the config's laps.")] = None,
    minutes: Minutes = None,
    seed: int = 0,
    precision: Precision = "q8_0",
) -> None:
    """Fine-tune the exemplar with torchtune's LoRA recipe, through to a GGUF file. Run it again to resume."""
    from holdspace.transcripts import read_conversations

    need_train_extra("torchtune", "peft", "gguf")
    own = list(read_conversations(transcripts)) if transcripts else []
    from holdspace.models.download import checkpoint
    from holdspace.training.corpora import Corpora
    from holdspace.training.tuning.lora import Run, read_config
    from holdspace.training.tuning.stages import gather_lessons, supervised

    chosen, out = read_config(config, changes or ()), _folder(out, "exemplar")
    run = Run(chosen, checkpoint(chosen["base"]), out / "lessons.jsonl", out, seed, steps, minutes)
    gather_lessons(Corpora(corpora_folder(data)) if corpora else None, own, run, say)
    _finish(out, "lora", supervised(run, precision, say))


def rlaif(
    policy: Annotated[Literal["exemplar", "t5"], typer.Option(help="`t5` repeats Kim's study.")] = "exemplar",
    reward: Annotated[
        Literal["evaluator", "emprl"], typer.Option(help="`emprl` matches the reference's empathy.")
    ] = "evaluator",
    judge: JudgeRef = None,
    data: Data = None,
    out: RunFolder = None,
    steps: Annotated[int, typer.Option(min=1, help="Each is of 4 prompts, with 8 replies to each.")] = 60,
    minutes: Minutes = None,
    seed: int = 0,
    rate: Annotated[float, typer.Option(min=0, help="The learning rate.")] = 1e-4,
    kl: Annotated[float, typer.Option(min=0, help="The penalty for each nat of divergence.")] = 0.05,
    supervised_steps: Annotated[int, typer.Option(min=1, help="For t5: steps of 16 before PPO.")] = 250,
    test_size: Annotated[int, typer.Option(min=2, help="For t5: turns to measure on.")] = 300,
    precision: Precision = "q8_0",
) -> None:
    """Tune by PPO, with the embedded assessor or an LLM judge as evaluator. Run it again to resume."""
    need_train_extra("torchtune", "peft", "gguf")
    if judge and reward == "emprl":
        raise InputError("EmpRL's reward uses no judge. Leave out --judge or --reward.")
    with closing(ready_cast({"judge": judge} if judge else {})) as cast:
        announce(cast)
        from holdspace.agents.assessor import Assessor
        from holdspace.agents.judge import judge_in
        from holdspace.training.corpora import Corpora
        from holdspace.training.tuning import stages
        from holdspace.training.tuning.kim import Study
        from holdspace.training.tuning.ppo import Recipe
        from holdspace.training.tuning.rewards import Rewarder

        assessor, recipe = Assessor(), Recipe(_folder(out, policy), steps, minutes, seed, rate, kl)

        def rewarder() -> Rewarder:
            return Rewarder(assessor, judge_in(cast, assessor.rubric), empathy_match=reward == "emprl")

        if policy == "exemplar":
            return _finish(recipe.out, "ppo", stages.reinforce_exemplar(rewarder(), recipe, precision, say) >= steps)
        found = stages.reinforce_t5(
            Corpora(corpora_folder(data)), rewarder, recipe, Study(supervised_steps, test_size), say
        )
    names = [figure.name for figure in found["after PPO"]]
    cells = {row: {figure.name: with_interval(figure, 3) for figure in figures} for row, figures in found.items()}
    return table([["", *names], *([row, *(cell.get(name, "") for name in names)] for row, cell in cells.items())])


def _folder(out: Path | None, name: str) -> Path:
    out = (out or data_folder() / "trained" / name).absolute()
    out.mkdir(parents=True, exist_ok=True)
    return out


def _finish(out: Path, stage: str, complete: bool) -> None:
    if not complete:
        say("The time is up. Run the same command again to go on from here.")
    say(f"Wrote {out / stage}.gguf\nTo measure it, run: holdspace eval exemplar --run {out}")
    say(f"To use it, run: holdspace model setup --adapter {out / stage}")
