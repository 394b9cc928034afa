"""A study once it is frozen: all that a laptop needs to run it, and no one's name."""

import hashlib
import json
import random
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from holdspace.records import Record
from holdspace.scenarios.loader import load_library
from holdspace.scenarios.schema import Scenario
from holdspace.study.design import Arm, Design, Stage
from holdspace.study.forms import Item, load_form

if TYPE_CHECKING:
    from holdspace.agents.assessor import Assessor

FORMAT = 1
Form = Literal["A", "B"]
# No vowels or look-alikes, and a letter first, so that no spreadsheet takes a code for a number or a date.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
Code = Annotated[str, Field(pattern=r"^P[A-Z0-9]{5}$")]


class Scorer(Record):
    assessor: str
    rubric: str

    @classmethod
    def of(cls, assessor: "Assessor") -> "Scorer":
        return cls(assessor=assessor.encoder.version, rubric=assessor.rubric.version)

    def __str__(self) -> str:
        return f"assessor {self.assessor}, rubric {self.rubric}"


class Allocation(Record):
    arm: Arm
    first_form: Form

    def form(self, stage: Stage) -> Form:
        """A delayed test repeats the first form."""
        return self.first_form if stage != "post" else "B" if self.first_form == "A" else "A"


class Plan(Record):
    holdspace_study: int = FORMAT
    id: str
    revision: int = 0  # raised by each change that laptops must hear of
    design: Design
    reading: str
    cases: Annotated[list[Scenario], Field(min_length=1)]
    forms: dict[Form, list[Item]]
    scorer: Scorer
    seal: str  # over all that is frozen
    participants: dict[Code, Allocation] = {}
    withdrawn: list[Code] = []

    @property
    def forms_hash(self) -> str:
        return _digest({form: [item.model_dump() for item in items] for form, items in self.forms.items()})

    def sealed(self) -> str:
        """Defaults are left out, so that a later release's new keys don't break it."""
        return _digest(self.model_dump(include={"id", "design", "reading", "cases", "forms"}, exclude_defaults=True))

    def enrolling(self, count: int) -> tuple["Plan", list[str]]:
        participants = dict(self.participants)
        while len(participants) < len(self.participants) + count:
            code = "P" + "".join(secrets.choice(_CODE_LETTERS) for _ in range(5))
            participants.setdefault(code, allocate(self.design, len(participants)))
        return self.changed(participants=participants), list(participants)[len(self.participants) :]

    def changed(self, **fields: object) -> "Plan":
        return self.model_copy(update={**fields, "revision": self.revision + 1})


def freeze(design: Design, catalogue: Mapping[str, Scenario], scorer: Scorer) -> Plan:
    safe = [case for case in load_library() if not case.risk]
    drawn = random.Random(design.seed).sample(safe, min(design.conversations, len(safe)))
    plan = Plan(
        id=secrets.token_hex(16),
        design=design,
        reading=design.reading or Path(__file__).with_name("reading.txt").read_text("utf-8").strip(),
        cases=[catalogue[name] for name in design.cases] or drawn,
        forms={"A": load_form("A"), "B": load_form("B")},
        scorer=scorer,
        seal="",
    )
    return plan.model_copy(update={"seal": plan.sealed()})


def allocate(design: Design, place: int) -> Allocation:
    """Each block holds every arm once with each order of the forms, and each half of it holds every arm."""
    arms = design.arms
    block, at = divmod(place, 2 * len(arms))
    rng = random.Random(f"{design.seed}:{block}")
    forms: dict[Arm, list[Form]] = {arm: rng.sample(["A", "B"], 2) for arm in arms}
    halves = [
        Allocation(arm=arm, first_form=forms[arm][half]) for half in (0, 1) for arm in rng.sample(arms, len(arms))
    ]
    return halves[at]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
