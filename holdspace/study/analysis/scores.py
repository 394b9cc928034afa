"""The statistics of any set of scores by participant, arm and phase."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from holdspace.records import Record
from holdspace.sheets import Row, folded, read_sheet
from holdspace.study.analysis.between import Ancova, ancova
from holdspace.study.analysis.within import Change, change_in
from holdspace.study.design import Stage

_COLUMNS = {
    "participant": ("participant id", "participant code", "code", "subject", "person", "trainee", "id", "name"),
    "arm": ("group", "condition"),
    "phase": ("time", "timepoint", "stage", "test"),
    "score": ("helpfulness", "rating", "value"),
    "item": (),
}
_PHASES: dict[str, Stage] = {
    **dict.fromkeys(("pre", "baseline", "before"), "pre"),
    **dict.fromkeys(("post", "after"), "post"),
    **dict.fromkeys(("delayed", "followup", "delayedpost"), "delayed"),
}
_CONTROL = re.compile(r"control|ctrl|wait|reading|placebo|usual|comparison", re.IGNORECASE)


@dataclass
class Scored:
    arm: str
    scores: dict[Stage, float] = field(default_factory=dict)


class Outcome(Record):
    arms: list[Change]
    between: Ancova


class Analysis(Outcome):
    delayed: Outcome | None = None
    notes: list[str] = []


def pairs_by_arm(people: Iterable[Scored], arms: Sequence[str], later: Stage) -> dict[str, list[tuple[float, float]]]:
    pairs: dict[str, list[tuple[float, float]]] = {arm: [] for arm in arms}
    for person in people:
        if "pre" in person.scores and later in person.scores:
            pairs[person.arm].append((person.scores["pre"], person.scores[later]))
    return pairs


def outcome(people: Sequence[Scored], arms: Sequence[str], later: Stage = "post", control: str = "") -> Outcome:
    """The other arms are compared with `control`, or else with the last."""
    pairs = pairs_by_arm(people, arms, later)
    changes = [change_in(arm, pairs[arm], sum(one.arm == arm for one in people) - len(pairs[arm])) for arm in arms]
    return Outcome(arms=changes, between=ancova({arm: pairs[arm] for arm in sorted(arms, key=control.__eq__)}))


def analyse(people: Sequence[Scored], arms: Sequence[str], control: str = "", notes: Sequence[str] = ()) -> Analysis:
    delayed = outcome(people, arms, "delayed", control) if any("delayed" in one.scores for one in people) else None
    return Analysis(**dict(outcome(people, arms, "post", control)), delayed=delayed, notes=list(notes))


def likely_control(arms: Sequence[str]) -> str:
    return max(sorted(arms, key=folded, reverse=True), key=lambda arm: bool(_CONTROL.search(arm)))


def read_scores(path: Path) -> tuple[list[Scored], list[str]]:
    """The people, and notes on what was left out. With an `item` column, a phase's score is the mean of its items."""
    sheet = read_sheet(path, _COLUMNS, ("participant", "arm", "phase", "score"))
    arms: dict[str, str] = {}
    first_rows: dict[str, Row] = {}
    found: dict[tuple[str, Stage], dict[str, tuple[float, Row]]] = {}
    repeated, empty = [], []
    for row, score in zip(sheet.rows, sheet.numbers("score"), strict=True):
        if blank := next((column for column in ("participant", "arm", "phase") if not row[column]), None):
            raise sheet.refuse(row, f"the {blank} is empty. Fill it in, or delete the row.")
        if not (phase := _PHASES.get(re.sub(r"[\W_]|test$", "", folded(row["phase"])))):
            raise sheet.refuse(row, f'the phase "{row["phase"][:40]}" is not pre, post or delayed.')
        person, arm = folded(row["participant"]), folded(row["arm"])
        arms.setdefault(arm, " ".join(row["arm"].split()))
        if folded((first := first_rows.setdefault(person, row))["arm"]) != arm:
            problem = f'"{row["participant"]}" is in "{row["arm"]}" here, and in "{first["arm"]}" on row {first.number}'
            raise sheet.refuse(row, f"{problem}. Give each person one arm and a code of their own.")
        if score is None:
            empty.append(row.number)
            continue
        kept, earlier = found.setdefault((person, phase), {}).setdefault(folded(row["item"]), (score, row))
        if kept != score:
            problem = f'a duplicate: "{row["participant"]}" has another {phase} score on row {earlier.number}'
            raise sheet.refuse(row, f'{problem}. Keep one, or add an "item" column to have them averaged.')
        repeated += [row.number] * (earlier is not row)
    people = {person: Scored(arms[folded(row["arm"])]) for person, row in first_rows.items()}
    for (person, phase), items in found.items():
        people[person].scores[phase] = fmean(score for score, _ in items.values())
    left_out = {"Exact duplicate rows, counted once": repeated, "Rows with no score": empty}
    return list(people.values()), [
        f"{what}: {len(rows)}, first row {rows[0]}." for what, rows in left_out.items() if rows
    ]
