"""Playing a scripted helper against a case, through the real graph but leaving nothing behind."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from holdspace.agents.scripted import Script
from holdspace.agents.seeker.recall import CONFIDED
from holdspace.graph.practice import Coach
from holdspace.models import WEIGHTS
from holdspace.models.chat.cast import Cast
from holdspace.records import Debrief, SeekerLine, Turn
from holdspace.scenarios.schema import Scenario
from holdspace.store.database import Database
from holdspace.store.trainees import enrol


@dataclass(frozen=True)
class Trial:
    case: Scenario
    lines: list[SeekerLine]
    turns: list[Turn]
    debrief: Debrief

    @property
    def guarded(self) -> list[bool]:
        """Whether each of the case's guarded facts came out."""
        said = " ".join(line.text for line in self.lines)
        return [fact.text in said for fact in self.case.facts if fact.trust >= CONFIDED]


@contextmanager
def scratch_coach(weights: Path = WEIGHTS, cast: Cast | None = None) -> Iterator[Coach]:
    with (
        tempfile.TemporaryDirectory(prefix="holdspace-") as folder,
        closing(Database(Path(folder))) as database,
        closing(Coach(database, weights=weights, cast=cast)) as coach,
    ):
        yield coach


def play(coach: Coach, case: Scenario, script: Script, seed: int) -> Trial:
    practice = coach.open(enrol(coach.database, "script"), case, seed)
    events = practice.begin()
    for reply in script:
        if not isinstance(said := events[-1], SeekerLine):
            break  # they have left
        events = practice.reply(reply(said.text))
    debrief = (events if practice.finished else practice.end())[-1]
    assert isinstance(debrief, Debrief)
    return Trial(case, practice.log.seeker_lines(), practice.log.standing_turns(), debrief)
