"""Designing a study, and enrolling people in it."""

import math
import secrets
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.console import AsJson, emit, say, warn
from holdspace.cli.study.finding import find_study
from holdspace.errors import InputError
from holdspace.settings import data_folder

if TYPE_CHECKING:
    from holdspace.study.folder import Study

_DESIGN = Path("study.yaml")


def init(
    file: Annotated[Path, typer.Argument(metavar="[NAME|FILE]")] = _DESIGN,
    contact: Annotated[str | None, typer.Option(help="Whom participants can contact, and how.")] = None,
    simulated: Annotated[bool, typer.Option("--simulated", help="A rehearsal, for `study simulate`.")] = False,
) -> None:
    """Write a commented design to edit."""
    import json

    from holdspace.scenarios.writer import save
    from holdspace.study.design import TEMPLATE, slug_of

    path = (
        file / _DESIGN if file.is_dir() else file if file.suffix.lower() in (".yaml", ".yml") else Path(f"{file}.yaml")
    )
    if path.exists():
        raise InputError(f"{path} already exists, and is left as it was. Choose another name.")
    name = slug_of(path.stem) if path.stem != "study" else "rehearsal" if simulated else "my-study"
    text = TEMPLATE.read_text("utf-8").replace("name: my-study", f"name: {name}")
    if contact or simulated:
        text = text.replace("\ncontact:", f"\ncontact: {json.dumps(contact or 'no one', ensure_ascii=False)}")
    seed = 1 if simulated else secrets.randbelow(9000) + 1000
    save(text.replace("seed: 1   ", f"seed: {seed:<4}") + "\nsimulated: true\n" * simulated, path)
    which = "" if path == _DESIGN else f' --study "{path}"'
    say(f"Wrote {path}. Edit it{'' if contact or simulated else ', and fill in `contact`'}.")
    say(f"Then run: holdspace study enrol ROSTER{which}")


def power(
    effect: Annotated[float, typer.Option(min=0.01, max=10, help="The smallest effect worth finding, in SDs.")] = 0.5,
    power: Annotated[float, typer.Option(min=0.5, max=0.999)] = 0.8,
    alpha: Annotated[float, typer.Option(min=0.0001, max=0.2)] = 0.05,
    correlation: Annotated[float, typer.Option(min=0, max=0.99, help="Between the two tests.")] = 0.5,
    dropout: Annotated[float, typer.Option(min=0, max=0.9, help="The share expected not to finish.")] = 0.1,
    as_json: AsJson = False,
) -> None:
    """How many people to enrol."""
    from holdspace.study.analysis.power import people_for_change, people_per_arm

    if math.isnan(effect + power + alpha + correlation + dropout):
        raise InputError("Each option must be a number.")
    single = people_for_change(effect / math.sqrt(2 * (1 - correlation)), power, alpha)
    each = people_per_arm(effect, power, alpha, correlation)
    enrol_single, enrol_each = (math.ceil(round(count / (1 - dropout), 6)) for count in (single, each))
    if as_json:
        return emit({"one_arm": single, "one_arm_enrol": enrol_single, "per_arm": each, "per_arm_enrol": enrol_each})
    say(f"To find an effect of {effect:g} SD with power {power:.0%}, at a two-sided alpha of {alpha:g}:")
    say(f"Between two arms: {each} must finish in each. Enrol {enrol_each} an arm, {2 * enrol_each} in all.")
    say(f"Before and after in one arm: {single} must finish. Enrol {enrol_single}.")
    return say(f"This assumes that the tests correlate at {correlation:g}, and that {dropout:.0%} drop out.")


def enrol(
    roster: Annotated[
        Path | None, typer.Argument(metavar="[ROSTER]", help="CSV or xlsx, with names or emails.")
    ] = None,
    which: Annotated[str | None, typer.Option("--study", metavar="FILE|NAME", help="Default: study.yaml.")] = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: NAME-key.csv beside the roster.")] = None,
    count: Annotated[int | None, typer.Option(min=1, max=100_000, help="With no roster: this many codes.")] = None,
) -> None:
    """Give people codes and allocate them. The first enrolment freezes the study."""
    from holdspace.study.design import NO_FEEDBACK_WARNING
    from holdspace.study.roster import enrol_people, read_roster

    if bool(roster) == bool(count):
        raise InputError("Give a roster, or else --count N for codes with no names.")
    people = read_roster(roster) if roster else []
    study = _frozen(which)
    if roster:
        usual = roster.with_name(f"{study.plan.design.slug}-key.csv")
        if study.plan.participants and not key and not usual.exists():
            raise InputError(f"{usual} is not there, so people could be enrolled twice. Give its place with --key.")
        new = enrol_people(study, people, key or usual)
        say(f"Enrolled {new}; {len(people) - new} had a code already. Codes are in {key or usual}.")
        say("Only that file links names to codes. Keep it apart from the study's data.")
    else:
        plan, codes = study.plan.enrolling(count or 0)
        study.save_plan(plan)
        say("\n".join(codes))
    sizes = Counter(one.arm for one in study.plan.participants.values())
    say("In all: " + ", ".join(f"{sizes[arm]} {arm}" for arm in study.plan.design.arms) + ".")
    say("Each person runs: holdspace study run CODE\nFor other computers, first run: holdspace study pack")
    if "no-feedback" in sizes:
        warn(f"Warning: {NO_FEEDBACK_WARNING}")


def _frozen(which: str | None) -> "Study":
    from holdspace.agents.assessor import Assessor
    from holdspace.scenarios.loader import load_catalogue
    from holdspace.study.design import read_design
    from holdspace.study.folder import Study, folder_of
    from holdspace.study.plan import Scorer, freeze

    path = Path(which).expanduser() if which else _DESIGN
    if path.suffix.lower() not in (".yaml", ".yml") or not (which or path.exists()):
        return find_study(which)
    cases = {case.id: case for case in load_catalogue(data_folder()).scenarios}
    design = read_design(path, set(cases))
    if (folder_of(design.name) / "study.json").exists() and (study := Study(folder_of(design.name))).plan.participants:
        if study.plan.design != design:
            raise InputError(
                f"{path} has changed since the study was frozen. Undo the change, or give it a new name to start "
                f"another study. To enrol in the study as it was, give --study {design.slug}."
            )
        return study
    return Study.create(freeze(design, cases, Scorer.of(Assessor())))
