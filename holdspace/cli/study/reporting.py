"""A study's statistics."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli.console import AsJson, emit, say, table, warn
from holdspace.cli.study.finding import Which, find_study
from holdspace.cli.study.running import OutFile
from holdspace.errors import InputError
from holdspace.files import write_whole

if TYPE_CHECKING:
    from holdspace.study.analysis.tables import Section


def report(which: Which = None, out: OutFile = None, as_json: AsJson = False) -> None:
    """Print a summary, and write the whole report as one HTML page."""
    from holdspace.study.analysis.gathering import gather
    from holdspace.study.analysis.report import as_html, caveats, sections
    from holdspace.study.analysis.scores import analyse

    data = gather(find_study(which))
    if not data.answers:
        raise InputError("No one has finished a test yet. See `study status`, and bring results in with `study merge`.")
    parts, design = sections(data), data.plan.design
    write_whole(out := out or Path(f"{design.slug}-report.html"), as_html(data, parts))
    if as_json:
        found = analyse(data.scored(data.primary), design.arms, notes=caveats(data)).model_dump(mode="json")
        return emit(found | {"outcome": data.primary, "simulated": design.simulated, "path": str(out)})
    say("\n\n".join(textwrap.fill(text, 100) for text in (design.title, *caveats(data))))
    for part in (parts[0], *(part for part in parts if part.title in ("Raters", "Attrition"))):
        _show(part)
    return say(f"\nThe whole report, with plots and a methods paragraph: {out}")


def export(which: Which = None, out: Annotated[Path | None, typer.Option("--out", "-o", metavar="DIR")] = None) -> None:
    """Write tidy CSV files and a codebook."""
    from holdspace.study.analysis import export
    from holdspace.study.analysis.gathering import gather

    study = find_study(which)
    names = export.export(study, gather(study), out := out or Path(f"{study.plan.design.slug}-export"))
    say(f"Wrote to {out}: {', '.join(names)}")


def analyze(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV or xlsx, with participant, arm, phase and score.")],
    control: Annotated[str | None, typer.Option(metavar="ARM", help="The arm to compare the others with.")] = None,
    as_json: AsJson = False,
) -> None:
    """Do the statistics on any score sheet."""
    from holdspace.sheets import folded
    from holdspace.study.analysis.scores import analyse, likely_control, read_scores
    from holdspace.study.analysis.tables import outcome_section

    people, notes = read_scores(file)
    arms = {folded(one.arm): one.arm for one in people}
    if control and folded(control) not in arms:
        raise InputError(f'{file} has no arm "{control}". Its arms are: {", ".join(arms.values())}.')
    names = list(arms.values())
    found = analyse(people, names, arms[folded(control)] if control else likely_control(names), notes)
    for note in notes:
        warn(note)
    if as_json:
        return emit(found)
    _show(outcome_section("Pre to post, with 95% intervals", found))
    return _show(outcome_section("Pre to delayed", found.delayed)) if found.delayed else None


def _show(section: "Section") -> None:
    say(f"\n{section.title}")
    for rows in section.tables:
        table(rows)
        say()
    for paragraph in section.text:
        say(textwrap.fill(paragraph, 100))
