"""The options that choose language models, and getting those models ready."""

import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.console import warn
from holdspace.errors import HoldspaceError, InputError
from holdspace.settings import load_settings

if TYPE_CHECKING:
    from holdspace.models.chat.cast import Cast, Role


def reference_option(*names: str, help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(*names, metavar="REF", help=help)
    return option


ModelRef = Annotated[str | None, reference_option("--model", help="A language model for the seeker and the exemplar.")]
SeekerRef = Annotated[str | None, reference_option("--seeker-model", help="For the seeker alone.")]
ExemplarRef = Annotated[str | None, reference_option("--exemplar-model", help="For the exemplar alone.")]
JudgeRef = Annotated[str | None, reference_option("--judge", help="An LLM judge that has passed `model check`.")]
AllowUnfit = Annotated[bool, typer.Option("--allow-unfit-judge", help="Use a judge that has not passed its check.")]


def ready_cast(flags: dict["Role", str | None], allow_unfit: bool = False) -> "Cast":
    """Downloads what is missing. One that only settings.yaml names, and that can't be had, stops nothing."""
    from holdspace.models.chat.cast import Cast, tuned_exemplar, tuned_exemplar_is_outdated
    from holdspace.models.chat.reference import File

    cast = Cast.chosen(flags)
    for role, reference in cast.references.items():
        try:
            if isinstance(reference, File) and not reference.path.is_file():
                if not reference.hub:
                    raise InputError(f"There is no model file {reference.path}. Check its name.")
                from holdspace.models.download import from_hub

                from_hub(*reference.hub)
        except HoldspaceError as error:
            if flags[role] is not None:
                raise
            warn(f"Warning: {error}")
    if File(tuned_exemplar()) in cast.references.values() and tuned_exemplar_is_outdated():
        warn("Warning: the exemplar's model is from an earlier release. To rebuild it, run: holdspace model setup")
    if "judge" in cast.references:
        cast.judge_checked = _has_passed(cast, allow_unfit or load_settings().models.allow_unfit_judge)
    return cast


def announce(cast: "Cast") -> None:
    from holdspace.notices import sent_away

    if notice := sent_away(cast.servers):
        warn(notice)


def _has_passed(cast: "Cast", allow_unfit: bool) -> bool:
    from holdspace.models.chat.verdicts import verdict_on
    from holdspace.rubric.definition import load_rubric

    reference = cast.references["judge"]
    verdict = verdict_on(reference, load_rubric().version)
    if verdict == "passed":
        return True
    command = f"holdspace model check {shlex.quote(str(reference))} --role judge"
    problem = "failed its check as a judge" if verdict == "failed" else "has not been checked as a judge"
    if not allow_unfit:
        raise InputError(
            f"{reference.name} {problem}, and wrong feedback teaches the wrong thing. To check it, run: {command}\n"
            "To do without it, give --judge embedded. To use it all the same, add --allow-unfit-judge."
        )
    warn(f"Warning: {reference.name} {problem}. Don't rely on its scores.")
    return False
