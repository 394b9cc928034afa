"""Statistics as rows of text, the same in the terminal and on the page."""

from dataclasses import dataclass, field

from holdspace.study.analysis.scores import Outcome
from holdspace.study.analysis.within import Change, Interval

Table = list[list[str]]  # its first row is the header


@dataclass
class Section:
    title: str
    text: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    plot: str = ""  # SVG


def shown(figure: Interval | None, style: str = ".2f", unit: str = "") -> str:
    if figure is None:
        return "n/a"
    bounds = "" if figure.low is None else f" [{figure.low:z{style}}, {figure.high:z{style}}]"
    return f"{figure.value:z{style}}{unit}{bounds}"


def p_value(p: float | None) -> str:
    return "n/a" if p is None else "<.001" if p < 0.001 else f"{p:.3f}".removeprefix("0")


def p_is(p: float | None) -> str:
    return "no test" if p is None else "p < .001" if p < 0.001 else f"p = {p_value(p)}"


def gain_of(change: Change) -> Interval | None:
    return None if change.gain is None else Interval(value=change.gain, low=change.ci_low, high=change.ci_high)


def outcome_section(title: str, outcome: Outcome) -> Section:
    """The arms are columns, so that it fits a terminal."""
    rows = {
        "People with both scores": [str(one.n) for one in outcome.arms],
        "Left out, lacking one": [str(one.incomplete) for one in outcome.arms],
        "Before": [shown(one.pre) for one in outcome.arms],
        "After": [shown(one.post) for one in outcome.arms],
        "Gain": [shown(gain_of(one)) for one in outcome.arms],
        "Percent gain": [shown(one.percent_gain, ".1f", "%") for one in outcome.arms],
        "Paired t test": [
            f"t({one.n - 1}) = {one.t:.2f}, {p_is(one.p)}" if one.t is not None else "n/a" for one in outcome.arms
        ],
        "Effect size, dz": [shown(one.effect_size) for one in outcome.arms],
        "Median gain": [shown(one.median_gain) for one in outcome.arms],
        "Wilcoxon test": [p_is(one.wilcoxon_p) for one in outcome.arms],
    }
    section = Section(title, [f"{one.arm}: {one.note}" for one in outcome.arms if one.note])
    section.tables.append([["", *(one.arm for one in outcome.arms)], *([name, *cells] for name, cells in rows.items())])
    between = outcome.between
    if between.contrasts:
        cells = [
            [f"{one.arm} minus {one.against}", shown(one.difference), shown(one.effect_size), p_value(one.p_holm)]
            for one in between.contrasts
        ]
        section.tables.append(
            [["Adjusted for baseline", "Difference", "Effect size, d", "p (Holm)" if cells[1:] else "p"], *cells]
        )
    if between.df:
        section.text.append(
            f"ANCOVA for arm: F({between.df[0]}, {between.df[1]}) = {between.f:.2f}, {p_is(between.p)}."
        )
    section.text += filter(None, [between.note])
    return section
