"""`holdspace train`: fit the models that ship in the package."""

import random
from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import say
from holdspace.cli.data import Data, corpora_folder
from holdspace.cli.tuning import exemplar, need_train_extra, rlaif
from holdspace.settings import data_folder

app = typer.Typer(help="Train models on the public corpora.", no_args_is_help=True)
app.command()(exemplar)
app.command()(rlaif)

Out = Annotated[Path | None, typer.Option(metavar="DIR", help="Default: `trained` in the data folder.")]


@app.command()
def assessor(
    data: Data = None,
    out: Out = None,
    seed: int = 0,
    steps: Annotated[int | None, typer.Option(min=1, help="A shorter run, to try the pipeline.")] = None,
    base: Annotated[str | None, typer.Option(help="A DeBERTa or BERT-type model's name or folder.")] = None,
) -> None:
    """Fine-tune the assessor's encoder. An interrupted run resumes from its checkpoint."""
    need_train_extra("onnx")
    from holdspace.training.corpora import Corpora
    from holdspace.training.fit_assessor import Recipe, fit_assessor
    from holdspace.training.fit_probe import fit_probe, validation_rows
    from holdspace.training.mixture import build_mixture
    from holdspace.training.network import BASE_MODEL
    from holdspace.training.relabelled import read_labels
    from holdspace.training.written import read_written

    corpora, written, labels = Corpora(corpora_folder(data)), read_written(), read_labels()
    laps = build_mixture(corpora, written, labels, random.Random(seed))
    out = _folder(out)
    fit_assessor(laps, Recipe(out, base or BASE_MODEL, seed, steps), say)
    say("Fitting the linear probe, which takes a few minutes.")
    fit_probe([example for lap in laps for example in lap], validation_rows(corpora, written, labels), written, out)
    say(f"Wrote the assessor to {out}. To measure it, run: holdspace eval assessor --weights {out}")


@app.command()
def seeker(data: Data = None, out: Out = None, seed: int = 0) -> None:
    """Fit the emotion HMM and the emotion and problem classifiers on ESConv."""
    from holdspace.training.corpora import Corpora
    from holdspace.training.fit_classifiers import fit_classifiers, save_classifiers
    from holdspace.training.fit_hmm import fit_hmm

    corpora = Corpora(corpora_folder(data))
    chats = [chat for chat in corpora.esconv if chat.split == "train"]
    out = _folder(out)
    fit_hmm(chats, corpora.goemotions()).save(out)
    save_classifiers(fit_classifiers(chats, seed), out)
    say(f"Wrote the seeker's models to {out}. To measure them, run: holdspace eval seeker --weights {out}")


@app.command()
def matcher(out: Out = None, seed: int = 0) -> None:
    """Fine-tune the model that finds the fact which a question asks for. It needs no corpora."""
    need_train_extra("onnx")
    from holdspace.training.fit_matcher import fit_matcher
    from holdspace.training.questions import library_interviews, small_interviews

    out = _folder(out)
    fit_matcher([*small_interviews("train"), *library_interviews("train")], out, seed, say)
    say(f"Wrote the matcher to {out}. To measure it, run: holdspace eval seeker --only questions --weights {out}")


@app.command()
def critic(out: Out = None, seed: int = 0) -> None:
    """Fine-tune the model that vets a very small exemplar model's reflections. It needs no corpora."""
    need_train_extra("onnx")
    from holdspace.training.fit_critic import fit_critic
    from holdspace.training.rated import read_rated

    out = _folder(out)
    fit_critic(read_rated("train"), out, seed, say)
    say(f"Wrote the critic to {out}. To measure it, run: holdspace eval critic --weights {out}")


@app.command()
def vectors(out: Out = None) -> None:
    """Work out the vectors of the built-in lines. Put the files among the weights after changing a line."""
    from holdspace.models import WEIGHTS
    from holdspace.models.embedder import Embedder
    from holdspace.training.lines import built_in_lines

    out = _folder(out)
    for model, lines in built_in_lines().items():
        Embedder(WEIGHTS, model).make_ready(lines, out)
    say(f"Wrote the vectors to {out}.")


def _folder(out: Path | None) -> Path:
    out = out or data_folder() / "trained"
    out.mkdir(parents=True, exist_ok=True)
    return out
