"""`holdspace train`: fit the models that ship in the package."""

import random
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from holdspace.cli.console import say
from holdspace.errors import HoldspaceError
from holdspace.settings import data_folder

app = typer.Typer(help="Train the embedded models on the public corpora.", no_args_is_help=True)

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder of corpora; see docs/models.md.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="Default: `trained` in the data folder.")]
CORPORA = Path("../shared/data")


@app.command()
def assessor(
    data: Data = CORPORA,
    out: Out = None,
    seed: int = 0,
    steps: Annotated[int | None, typer.Option(min=1, help="A shorter run, to try the pipeline.")] = None,
    base: Annotated[str | None, typer.Option(help="A DeBERTa or BERT-type model's name or folder.")] = None,
) -> None:
    """Fine-tune the assessor's encoder. An interrupted run resumes from its checkpoint."""
    _need_extra("assessor")
    from holdspace.training.corpora import Corpora
    from holdspace.training.fit_assessor import Recipe, fit_assessor
    from holdspace.training.fit_probe import fit_probe, validation_rows
    from holdspace.training.mixture import build_mixture
    from holdspace.training.network import BASE_MODEL
    from holdspace.training.relabelled import read_labels
    from holdspace.training.written import read_written

    corpora, written, labels = Corpora(data), read_written(), read_labels()
    laps = build_mixture(corpora, written, labels, random.Random(seed))
    out = _folder(out)
    fit_assessor(laps, Recipe(out, base or BASE_MODEL, seed, steps), say)
    say("Fitting the linear probe, which takes a few minutes.")
    fit_probe([example for lap in laps for example in lap], validation_rows(corpora, written, labels), written, out)
    say(f"Wrote the assessor to {out}. To measure it, run: holdspace eval assessor --weights {out}")


@app.command()
def seeker(data: Data = CORPORA, out: Out = None, seed: int = 0) -> None:
    """Fit the emotion HMM and the emotion and problem classifiers on ESConv."""
    from holdspace.training.corpora import Corpora
    from holdspace.training.fit_classifiers import fit_classifiers, save_classifiers
    from holdspace.training.fit_hmm import fit_hmm

    corpora = Corpora(data)
    chats = [chat for chat in corpora.esconv if chat.split == "train"]
    out = _folder(out)
    fit_hmm(chats, corpora.goemotions()).save(out)
    save_classifiers(fit_classifiers(chats, seed), out)
    say(f"Wrote the seeker's models to {out}. To measure them, run: holdspace eval seeker --weights {out}")


@app.command()
def matcher(out: Out = None, seed: int = 0) -> None:
    """Fine-tune the model that finds the fact which a question asks for. It needs no corpora."""
    _need_extra("matcher")
    from holdspace.training.fit_matcher import fit_matcher
    from holdspace.training.questions import library_interviews, small_interviews

    out = _folder(out)
    fit_matcher([*small_interviews("train"), *library_interviews("train")], out, seed, say)
    say(f"Wrote the matcher to {out}. To measure it, run: holdspace eval seeker --only questions --weights {out}")


def _need_extra(model: str) -> None:
    if not all(map(find_spec, ("torch", "transformers", "onnx"))):
        raise HoldspaceError(f'Training the {model} needs the "train" extra. In a clone, run: pip install ".[train]"')


def _folder(out: Path | None) -> Path:
    out = out or data_folder() / "trained"
    out.mkdir(parents=True, exist_ok=True)
    return out
