"""The seeker's shared lines, and choosing among lines without repeating one."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from holdspace.files import read_data
from holdspace.records import Record
from holdspace.scenarios.schema import Fact, Scenario


class Phrasebook(Record):
    lines: dict[str, list[str]]
    invitations: list[str]
    farewells: list[str]
    asks: dict[str, list[str]]
    stock: dict[str, list[Fact]]


@cache
def load_phrasebook() -> Phrasebook:
    return Phrasebook.model_validate(read_data(Path(__file__).with_name("phrasebook.yaml")))


def facts_of(scenario: Scenario) -> list[Fact]:
    """The scenario's facts, then stock ones for the kinds it lacks, so that a small case can carry a conversation."""
    stock, covered = load_phrasebook().stock, {fact.about for fact in scenario.facts}
    return [*scenario.facts, *(fact for fact in stock[scenario.emotion] + stock["any"] if fact.about not in covered)]


class Phrases:
    """Chooses the words of one line, given every line said before it."""

    def __init__(self, scenario: Scenario, said: Sequence[str], rng: random.Random) -> None:
        self._voice = scenario.voice
        self._said = set(said)
        self._history = "\n".join(said)
        self._rng = rng

    def pick(self, kind: str) -> str:
        """An unused phrase, in the scenario's own voice if one is left; else the one used longest ago."""
        own, shared = getattr(self._voice, kind, []), load_phrasebook().lines[kind]
        choices = [*self._rng.sample(own, len(own)), *self._rng.sample(shared, len(shared))]
        return str(min(choices, key=self._history.rfind))

    def line(self, parts: Sequence[str], emotion: str) -> str:
        """Join the parts, adding how the seeker feels until the line is one that has not been said."""
        line = " ".join(part for part in parts if part)
        moods = load_phrasebook().lines[emotion]
        while not line or line in self._said:
            fresh = [mood for mood in moods if mood not in line] or moods
            line = f"{line} {min(self._rng.sample(fresh, len(fresh)), key=self._history.rfind)}".strip()
        return line
